//! Pictures, in the style of the DOT.
//!
//! A [`Drawing`](crate::Drawing) or a [`Diagram`] is put on a `Canvas`, which is all that the
//! writers of SVG, PNG, PDF and TikZ see.

mod canvas;
mod diagram;
#[cfg(any(feature = "pdf", feature = "png"))]
mod font;
mod gallery;
mod graph;
mod network;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
pub(crate) mod pieces;
#[cfg(feature = "png")]
mod png;
mod position;
mod roles;
mod shading;
mod stage;
mod svg;
mod tikz;
mod tree;

pub use diagram::Diagram;
pub use page::{LegendPlace, Picture};
pub use roles::{Ending, Tint};
pub use tree::Node;

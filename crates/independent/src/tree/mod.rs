//! The search tree of Bron–Kerbosch, run on the complement without building it.
//!
//! A node holds the vertices *taken* (R), the *candidates* that could join them (P), and those that
//! are still *undominated* (P and X together). A [`Rule`] names the node's *branches*: candidates of
//! which every wanted set below the node holds at least one. Each branch is taken in turn, and is
//! then no candidate for the later ones. The rules differ only in how they keep the branches few.
//!
//! Most nodes lie in small subtrees, and three searches that are made for vectors take those over:
//! `grid` under a tight cover, [`narrow`](crate::narrow) for a largest set, and `endgame` for the maximal sets.

mod absorb;
mod at_least;
mod bit_tree;
mod bits;
mod build;
mod colouring;
mod cursor;
mod dominate;
mod endgame;
mod estimate;
mod gauge;
mod goal;
mod grid;
mod hex_set;
mod lanes;
mod minimal;
mod output;
mod pivot;
mod population;
mod rule;
mod spans;
#[cfg(test)]
mod tests;
mod walk;

use bit_tree::BitTree;
use bits::{Bits, Fixed};
pub(crate) use build::build;
pub(crate) use estimate::Estimate;
pub(crate) use gauge::Gauge;
pub(crate) use goal::{Goal, Needless, Stage, Subtree, TreeParts};
pub(crate) use output::{Collect, Output, SetMapping};
pub(crate) use population::Descents;
use rule::{Branches, Node, Rule, Wanted};
pub(crate) use walk::{Tree, Walker};

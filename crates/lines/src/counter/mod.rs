//! The counter: one piece in each row of a board of up to 32×32, for any piece that moves as a rook.
//!
//! It counts, lists and draws heatmaps. Each job places pieces one by one, until at most 14 rows
//! and 16 columns are open, and the vector [kernel](crate::kernel) does the rest. Counts start from the `centre`.

mod border;
mod centre;
mod classes;
mod count;
mod engine;
mod gather;
mod heatmap;

mod lanes;
mod list;
mod moves;

mod position;
mod puzzle;
mod units;

pub use engine::Counter;

//! Puzzles in which each row, column and perhaps region holds the same number of stars.
//!
//! `rules` says what follows in one unit, and in a band of lines. `search` finds every solution, by
//! those rules and by guessing.

mod rules;
mod search;

pub use rules::{Band, Position, Rules};
pub use search::{Stars, random_solution};

/// Runs `$body` with `$words` as a constant that is enough for a board of this side.
#[macro_export]
macro_rules! with_words {
    ($side:expr, $words:ident => $body:expr) => {
        match $side {
            0..=11 => {
                const $words: usize = 2;
                $body
            }
            12..=16 => {
                const $words: usize = 4;
                $body
            }
            _ => {
                const $words: usize = 16;
                $body
            }
        }
    };
}

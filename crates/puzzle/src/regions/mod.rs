//! Puzzles in which each row, column and perhaps region holds the same number of stars.
//!
//! | module | job |
//! |---|---|
//! | `cells` | sets of squares |
//! | `rules` | what follows in one unit, and in a band of lines |
//! | `search` | every solution, by those rules and by guessing |
//! | `deduce`, `explanation` | the same rules as a person uses them, without guessing |
//! | `make`, `shaping` | new puzzles |

mod cells;
mod deduce;
mod explanation;
mod make;
mod rules;
mod search;
mod shaping;

pub use deduce::Difficulty;
pub use explanation::{Deduction, Explanation};
pub use make::{Maker, Puzzle};
pub(crate) use search::Stars;

/// Runs `$body` with `$words` as a constant that is enough for a board of this side.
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
use with_words;

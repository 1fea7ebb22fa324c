//! Colourings with the fewest colours.
//!
//! | module | job |
//! |---|---|
//! | `colourer` | the question, its answer, and fixed colours |
//! | `bounds` | the best colouring so far and the lower bound, and the turns that close the gap |
//! | `greedy`, `patterns`, `queens` | colourings at once, and those of the Queens graph |
//! | `attempt` | one number of colours, on what is left once the easy vertices are set aside |
//! | `evictions`, `tabu`, `formula` | an attempt's two local searches, and its SAT solver |
//! | `mycielski`, `exact_cover` | lower bounds past the largest clique |
//! | `invariants` | the chromatic number and the chromatic index |

mod attempt;
mod bounds;
mod colourer;
mod evictions;
mod exact_cover;
mod formula;
mod greedy;
mod invariants;
mod mycielski;
mod patterns;
mod queens;
mod tabu;
#[cfg(test)]
mod tests;

use crate::lists::{self, NONE};
pub use colourer::{Colourer, Colouring, clashes};
pub(crate) use invariants::{chromatic_index, chromatic_number};

/// The colour of each vertex, from 0.
type Colours = Vec<u32>;

/// The colours up to the highest.
fn count(colours: &Colours) -> usize {
    colours.iter().max().map_or(0, |&highest| highest as usize + 1)
}

//! The one portfolio, which finds every optimum.
//!
//! Each connected component is a *contest*. Its *incumbent* is the best set so far, with a proven bound
//! on the other side, and its *competitors* take turns at closing the gap. Every optimum is a heaviest
//! set here: in a largest set each vertex weighs 1, and in a smallest one −1.
//!
//! | module | job |
//! |---|---|
//! | `jobs` | the ways in: an optimum, a set that is good enough, or the size of an optimum |
//! | `contest` | shares the time between the components and the competitors |
//! | `largest`, `smallest`, `minimal` | the first incumbent and the competitors, for each kind of optimum |
//! | `walk`, `swept` | Bron–Kerbosch and the sweep, which compete for all |
//! | `local_search`, `branch`, `dense`, `tight`, `bounds` | for the heaviest independent set |
//! | `covered`, `by_lines`, `connected` | for the smallest or lightest dominating set |

mod bounds;
mod branch;
mod by_lines;
mod connected;
mod contest;
mod covered;
mod dense;

mod jobs;
mod largest;
mod local_search;
mod minimal;
mod smallest;
mod swept;
#[cfg(test)]
mod tests;
mod tight;
mod walk;

pub(crate) use contest::{Incumbent, Lineup};
pub(crate) use dense::{Dense, Event, STRETCH};
pub(crate) use jobs::{Optima, at_least, at_most, optimum};
pub(crate) use largest::heaviest;

//! The engines against brute force, petgraph and each other.

mod automorphisms;
mod brute_force;
mod counter;
mod empty_lines;
mod estimates;
mod large;
mod methods;
mod optimum;
mod random;
mod stored;
mod sweep;
mod two_colours;
mod vectors;

use proptest::test_runner::{Config, RngSeed};
use queens_engine::Method;
use queens_independent::Search;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn by<'g>(method: Method, search: &Search<'g>) -> Search<'g> {
    search.clone().method(method)
}

//! The engines against brute force, petgraph and each other.

mod brute_force;
mod large;
mod optimum;
mod stored;
mod sweep;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

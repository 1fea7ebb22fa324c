//! This test counts the threads of its process, so it has one to itself.

#![cfg(target_os = "linux")]

use std::{fs, time::Duration};

use queens_engine::Control;
use queens_graph::Graph;
use queens_structure::{Invariant, Structure};

/// The kernel lists a thread for a moment after it has been joined, with the flag `PF_EXITING`.
fn living_threads() -> usize {
    let is_living = |stat: &String| {
        let flags = stat.rsplit(") ").next().and_then(|fields| fields.split(' ').nth(6));
        flags.is_some_and(|flags| flags.parse::<u64>().unwrap() & 4 == 0)
    };
    let tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
    tasks
        .filter_map(|task| fs::read_to_string(task.path().join("stat")).ok())
        .filter(is_living)
        .count()
}

#[test]
fn no_thread_outlives_a_stopped_call() {
    let (graph, before) = (Graph::queens(40).unwrap(), living_threads());
    for &invariant in Invariant::ALL {
        let control = Control::new().threads(8).time_limit(Duration::from_millis(60));
        Structure::new(&graph).control(&control).find(invariant);
        assert_eq!(living_threads(), before, "{invariant}");
    }
}

//! The tree alone, with no local search to find its sets for it.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{Control, schedule};
use queens_graph::{BitGraph, Graph};

use super::{Collect, Goal, Output};
use crate::plan::{Problem, Splitter, singletons};

/// The size of the largest set, each of which is checked, and the number of subtrees that were searched.
fn largest(graph: &Graph, control: &Control, breaks_symmetry: bool) -> (usize, usize) {
    let problem = &Problem::largest_set(BitGraph::new(graph).unwrap(), control);
    let (goal, all) =
        (Goal { smallest: 1, ..Goal::INDEPENDENT }, Vec::from_iter(0..graph.vertex_count()));
    let collect = Collect::Improvements(problem.bare_mapping());
    let (tree, root) = &problem.tree(&[problem.stage(singletons(&all), goal)], goal, collect);
    let splitter = Splitter { problem, tree, goal, is_kept: false };
    let parts = breaks_symmetry.then(|| splitter.up_to_automorphisms(root, 1e9).unwrap().unwrap());
    let walkers = Vec::from_iter(
        parts
            .iter()
            .flatten()
            .chain(parts.is_none().then_some(root))
            .map(|part| tree.clone().walker(part)),
    );
    let (subtrees, mut largest) = (walkers.len(), 0);
    schedule::run(walkers, control, |output: Output| {
        for set in output.batch.sets() {
            assert!(
                set.iter()
                    .all(|&a| set.iter().all(|&b| graph.edge(a as usize, b as usize).is_none()))
            );
            largest = largest.max(set.len());
        }
        ControlFlow::<()>::Continue(())
    });
    (largest, subtrees)
}

/// In tests the narrow search soon gives up, so most of its trails are taken over.
#[test]
fn leaps_and_orbits_lose_no_largest_set() {
    let (rng, control) = (&mut Rng::with_seed(1), Control::new().threads(1));
    for case in 0..60 {
        let (count, density) = [(70, 0.1), (100, 0.25), (150, 0.5), (280, 0.7)][case % 4];
        // Turning the circle by two places is an automorphism.
        let is_circulant = case % 3 == 0;
        let table = Vec::from_iter((0..count * count).map(|_| rng.f64() < density));
        let is_edge = |&(a, b): &(usize, usize)| {
            let key = |a: usize, b: usize| a % 2 * count + (count + b - a) % count;
            table[if is_circulant { key(a, b).min(key(b, a)) } else { a * count + b }]
        };
        let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
        let graph = &Graph::from_edges(count, pairs.filter(is_edge)).unwrap();
        let expected = largest(graph, &control.clone().plain(), false).0;
        let (size, subtrees) = largest(graph, &control, true);
        assert_eq!((size, subtrees > 1), (expected, is_circulant));
    }
}

//! Each reduction and each method alone, against a plain recursion.

use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};
use queens_engine::{Control, store::Checkpointer};
use std::rc::Rc;

use super::{
    bounds::{better_cover, clique_cover, greedy_set},
    branch::Branch,
    contest::{Competitor, Incumbent, Turn},
    dense::Dense,
    largest::{heaviest, swept},
    local_search::LocalSearch,
    tight::Tight,
};
use crate::{reducer::Reducer, sparse::Sparse};

/// Random edges, or those between near points, or those between two sides. A few vertices are twins.
fn graphs(sizes: std::ops::Range<usize>) -> impl Strategy<Value = Sparse> {
    let heaviest = prop::sample::select(vec![1, 1, 2, 5, 200, 1 << 90]);
    (sizes, 1.0..7.0, 0..3, heaviest, any::<u64>()).prop_map(|(n, degree, kind, heaviest, seed)| {
        let (mut rng, chance) = (Rng::with_seed(seed), degree / n as f64);
        let points = Vec::from_iter((0..n).map(|_| (rng.f64(), rng.f64())));
        let mut rows = vec![vec![false; n]; n];
        for a in 0..n {
            let twin = (a > 0 && rng.u8(..10) == 0).then(|| rng.usize(..a));
            for b in 0..a {
                let distance = (points[a].0 - points[b].0).hypot(points[a].1 - points[b].1);
                let is_edge = match (twin, kind) {
                    (Some(twin), _) => rows[twin][b],
                    (_, 0) => rng.f64() < chance,
                    (_, 1) => distance.powi(2) < chance / 2.0,
                    _ => a % 2 != b % 2 && rng.f64() < 2.0 * chance,
                };
                (rows[a][b], rows[b][a]) = (is_edge, is_edge);
            }
        }
        let mut graph = Sparse::new();
        for row in rows {
            graph.push(rng.i128(1..=heaviest), (0..n as u32).filter(|&b| row[b as usize]));
        }
        graph
    })
}

/// The heaviest set of the vertices in `free`, which takes its first vertex or does not.
fn plain(graph: &Sparse, free: u64) -> (Vec<u32>, i128) {
    if free == 0 {
        return (Vec::new(), 0);
    }
    let first = free.trailing_zeros();
    let around = graph.neighbours(first).iter().fold(1 << first, |all, other| all | 1 << other);
    let (without, (mut set, weight)) =
        (plain(graph, free ^ 1 << first), plain(graph, free & !around));
    set.push(first);
    std::cmp::max_by_key(without, (set, weight + graph.weight(first)), |(_, weight)| *weight)
}

fn optimum(graph: &Sparse) -> (Vec<u32>, i128) {
    plain(graph, (1 << graph.len()) - 1)
}

fn checked_weight(graph: &Sparse, set: &[u32]) -> i128 {
    assert!(set.iter().all(|&v| graph.neighbours(v).iter().all(|other| !set.contains(other))));
    graph.weight_of(set)
}

fn take_turn(method: &mut dyn Competitor, incumbent: &mut Incumbent, nanoseconds: f64) {
    let control = Control::new();
    method
        .advance(Turn { incumbent, nanoseconds, saved: &mut Checkpointer::plain(&control) })
        .unwrap();
}

fn by(method: &mut dyn Competitor, graph: &Sparse, turns: usize) -> Incumbent {
    let mut incumbent = Incumbent::new(Vec::new(), 0, i128::MAX);
    for turn in 0..turns {
        if !incumbent.is_settled() {
            take_turn(method, &mut incumbent, 1e4 * 2_f64.powi(turn as i32));
        }
    }
    assert_eq!(checked_weight(graph, &incumbent.set), incumbent.weight);
    incumbent
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

#[test]
fn each_reduction_alone_and_all_together_keep_an_optimum() {
    let rules: [fn(&mut Reducer, u32) -> bool; 5] = [
        |reducer, vertex| reducer.apply_struction(vertex, true),
        Reducer::remove_if_unconfined,
        Reducer::merge_twin,
        |reducer, _| reducer.apply_flow(&Control::new()).unwrap(),
        |reducer, _| reducer.reduce(&Control::new()).is_ok() && !reducer.is_untouched(),
    ];
    for rule in rules {
        let uses = std::cell::Cell::new(0);
        proptest!(seeded(1000), |(graph in graphs(1..19))| {
            let mut reducer = Reducer::new(&graph);
            for vertex in graph.vertices() {
                if reducer.kernel().iter().any(|part| part.vertices.contains(&vertex)) {
                    uses.set(uses.get() + usize::from(rule(&mut reducer, vertex)));
                }
            }
            let (mut set, mut weight) = (Vec::new(), reducer.trail.offset);
            for part in reducer.kernel() {
                let (own, own_weight) = optimum(&part.graph);
                set.extend(part.outside(&own));
                weight += own_weight;
            }
            assert_eq!(weight, optimum(&graph).1);
            assert_eq!(checked_weight(&graph, &reducer.trail.lift(set)), weight);
        });
        assert!(uses.get() > 100);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_flow_alone_settles_a_bipartite_graph(whole in graphs(2..60)) {
        let mut graph = Sparse::new();
        for v in whole.vertices() {
            graph.push(whole.weight(v), whole.neighbours(v).iter().copied().filter(|w| (v ^ w) & 1 == 1));
        }
        let mut reducer = Reducer::new(&graph);
        reducer.apply_flow(&Control::new()).unwrap();
        assert!(reducer.kernel().is_empty());
        assert_eq!(reducer.trail.offset, by(&mut Dense::new(&graph, 0), &graph, 40).weight);
    }

    #[test]
    fn small_graphs_agree_with_the_recursion(graph in graphs(1..21)) {
        let weight = optimum(&graph).1;
        assert_eq!(by(&mut Dense::new(&graph, 0), &graph, 40).bound, weight);
        assert_eq!(by(&mut LocalSearch::new(&Rc::new(graph.clone())), &graph, 6).weight, weight);
        assert!(checked_weight(&graph, &greedy_set(&graph)) <= weight);
        assert!((weight..=graph.weights.iter().sum()).contains(&clique_cover(&graph)));
    }

    /// With no other competitor, the narrow search must find each set itself. In tests it soon gives up.
    #[test]
    fn a_search_that_leaps_agrees_with_one_that_does_not(graph in graphs(50..75)) {
        let weight = |control: &Control| {
            let (mut dense, mut best, mut work) = (Dense::new(&graph, 0), None, i64::MAX);
            assert!(dense.improve(&mut best, &mut work, control));
            checked_weight(&graph, &best.unwrap())
        };
        assert_eq!(weight(&Control::new()), weight(&Control::new().plain()));
    }

    #[test]
    fn the_methods_agree_on_larger_graphs(graph in graphs(50..85)) {
        let graph = Rc::new(graph);
        let weight = by(&mut Dense::new(&graph, 0), &graph, 40).bound;
        assert_eq!(by(&mut Branch::new(&graph), &graph, 40).bound, weight);
        assert!([weight, i128::MAX].contains(&by(&mut *swept(&graph, &Control::new()).2, &graph, 11).bound));
        if graph.common_weight() == Some(1) {
            let cover = better_cover(&graph).0;
            let mut incumbent = Incumbent::new(Vec::new(), cover - 1, cover);
            take_turn(&mut Tight::new(&graph), &mut incumbent, 1e12);
            assert_eq!(incumbent.bound == cover, weight == cover);
            assert_eq!(checked_weight(&graph, &incumbent.set) == cover, weight == cover);
        }
        let solved = heaviest(&graph, &Control::new()).unwrap();
        assert_eq!((checked_weight(&graph, &solved.set), solved.bound), (weight, weight));

        let control = Control::new();
        control.cancel();
        let stopped = heaviest(&graph, &control).unwrap();
        assert!((checked_weight(&graph, &stopped.set)..=stopped.bound).contains(&weight));
    }
}

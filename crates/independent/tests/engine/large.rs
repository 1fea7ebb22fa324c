//! Graphs past the reach of brute force: wide sets, deep trees and many threads.

use std::{collections::BTreeSet, ops::ControlFlow, time::Duration};

use proptest::prelude::*;
use queens_engine::{Control, ErrorKind, Method, Question, Stop};
use queens_graph::{Board, Graph, Piece, petgraph::algo::maximal_cliques};
use queens_independent::Search;

pub fn random_graph(n: usize, density: f64, seed: u64) -> Graph {
    let mut rng = fastrand::Rng::with_seed(seed);
    let pairs = (0..n).flat_map(|b| (0..b).map(move |a| (a, b)));
    Graph::from_edges(n, pairs.filter(|_| rng.f64() < density)).unwrap()
}

fn listed(search: &Search) -> Vec<Vec<usize>> {
    search.to_vec().unwrap()
}

/// Every question about maximal sets, against petgraph's cliques of the complement.
fn agrees_with_petgraph(graph: &Graph) {
    let cliques = maximal_cliques(&graph.clone().complement().to_ungraph().unwrap());
    let sorted = |clique: &_| {
        BTreeSet::from_iter(clique)
            .into_iter()
            .map(|v: &queens_graph::petgraph::graph::NodeIndex| v.index())
            .collect()
    };
    let expected: BTreeSet<Vec<usize>> = cliques.iter().map(sorted).collect();
    let sizes: BTreeSet<_> = expected.iter().map(Vec::len).collect();
    let largest = *sizes.last().unwrap();
    let questions = sizes.iter().map(|&size| (Question::MaximalOfSize(size), Some(size)));
    let others = [
        (Question::Maximal, None),
        (Question::Maximum, Some(largest)),
        (Question::Size(largest), Some(largest)),
    ];
    for (question, size) in questions.chain(others) {
        let expected = Vec::from_iter(
            expected.iter().filter(|set| size.is_none_or(|size| set.len() == size)).cloned(),
        );
        let search = Search::new(graph).question(question);
        let mut sets = listed(&search);
        sets.sort();
        assert_eq!(sets, expected, "{question:?}");
        assert_eq!(search.count().unwrap(), expected.len() as u64, "{question:?}");
        assert!(expected.contains(&search.first().unwrap().unwrap()), "{question:?}");
    }
}

proptest! {
    #![proptest_config(super::seeded(60))]

    #[test]
    fn sparse_graphs_agree_with_petgraph(n in 15..40usize, density in 0.1..0.5, seed: u64) {
        agrees_with_petgraph(&random_graph(n, density, seed));
    }

    #[test]
    fn dense_graphs_agree_with_petgraph(n in 40..90usize, density in 0.5..0.9, seed: u64) {
        agrees_with_petgraph(&random_graph(n, density, seed));
    }
}

#[test]
fn every_width_of_set_agrees_with_petgraph() {
    for (n, density) in
        [(64, 0.4), (129, 0.7), (256, 0.85), (257, 0.85), (512, 0.93), (513, 0.93), (700, 0.96)]
    {
        agrees_with_petgraph(&random_graph(n, density, 7));
    }
}

#[test]
fn the_order_is_the_same_on_any_threads_and_instruction_set() {
    let (eleven, nine) = (Graph::queens(11).unwrap(), Graph::queens(9).unwrap());
    for search in [Search::new(&eleven), Search::new(&nine).question(Question::Maximal)] {
        let expected: Vec<_> = search.iter().unwrap().map(Result::unwrap).collect();
        for (control, threads) in
            Control::new().per_instruction_set().into_iter().cycle().zip([1, 2, 3, 8])
        {
            assert!(listed(&search.clone().control(&control.threads(threads))) == expected);
        }
    }
}

#[test]
fn wide_lanes_agree_with_the_rule_for_any_width() {
    // Rows of 17 or 32 squares take the wide lanes. Those of 33 take none, and nor do all the sets.
    for columns in [17, 32, 33] {
        let graph = Graph::new(Board::new(4, columns).unwrap(), Piece::queen());
        let all = Search::new(&graph).question(Question::All).count_by_size().unwrap();
        for control in Control::new().per_instruction_set() {
            assert_eq!(Search::new(&graph).control(&control).count().unwrap(), all.get(4));
        }
    }
}

/// Ever longer limits stop each count at many points on its way, the last of them near its end.
#[test]
fn a_stopped_count_is_an_error_and_never_too_high() {
    let (queens, kings) =
        (Graph::queens(12).unwrap(), Graph::new(Board::new(7, 7).unwrap(), Piece::king()));
    for search in [
        Search::new(&queens).method(Method::BronKerbosch),
        Search::new(&queens).method(Method::BronKerbosch).unique(),
        Search::new(&kings).question(Question::Maximal).method(Method::BronKerbosch).unique(),
        Search::new(&Graph::queens(15).unwrap()),
        Search::new(&Graph::queens(15).unwrap()).unique(),
    ] {
        let total = search.count().unwrap();
        let limits = std::iter::successors(Some(Duration::from_micros(20)), |limit| {
            Some(limit.mul_f32(1.4))
        });
        let counts =
            limits.map(|limit| search.clone().control(&Control::new().time_limit(limit)).count());
        let errors = Vec::from_iter(counts.map_while(Result::err));
        assert!(!errors.is_empty());
        for error in errors {
            let ErrorKind::Stopped { reason: Stop::TimeLimit, at_least, .. } = error.kind() else {
                panic!("{error}")
            };
            assert!(*at_least <= total, "{at_least} of {total}");
        }
    }
}

#[test]
fn a_listing_can_be_cancelled_from_within() {
    let graph = Graph::queens(27).unwrap();
    let control = Control::new();
    let cancel = |_: &[usize]| {
        control.cancel();
        ControlFlow::<()>::Continue(())
    };
    let outcome = Search::new(&graph).control(&control).for_each(cancel);
    assert_eq!(outcome.unwrap_err().stop(), Some(Stop::Cancelled));
}

#[test]
fn a_limit_gives_a_prefix() {
    let graph = Graph::queens(10).unwrap();
    let all = listed(&Search::new(&graph));
    for limit in [0, 1, 723, 724, 725] {
        let search = Search::new(&graph).limit(limit as u64);
        assert_eq!(listed(&search), all[..limit.min(724)]);
        assert_eq!(search.count().unwrap(), limit.min(724) as u64);
    }
}

#[test]
fn a_size_is_settled_one_component_at_a_time() {
    // Each pentagon holds two, and its cliques allow three.
    let pentagons = Graph::from_edges(500, (0..500).map(|v| (v, v / 5 * 5 + (v + 1) % 5))).unwrap();
    let of_size = |size| Search::new(&pentagons).question(Question::Size(size));
    assert_eq!(of_size(201).first().unwrap(), None);
    for size in [199, 200] {
        let sets = listed(&of_size(size).limit(1000));
        assert_eq!(BTreeSet::from_iter(&sets).len(), 1000);
        assert!(sets.iter().all(|set| of_size(size).check(set).unwrap().is_empty()));
    }
}

//! Every method against the others, under random constraints.

use std::ops::ControlFlow;

use proptest::{prelude::*, test_runner::RngSeed};
use queens_engine::{ErrorKind, Method, Question, Turn};
use queens_graph::{Board, Graph, Piece, Placement};
use queens_independent::Search;

use crate::random::constrained;

const EXHAUSTIVE: [Method; 5] =
    [Method::Auto, Method::Backtrack, Method::Propagate, Method::Permutations, Method::Sat];

fn sets(search: &Search, method: Method) -> Vec<Vec<usize>> {
    let mut sets = Vec::new();
    let search = search.clone().method(method);
    let collect = |set: &[usize]| {
        sets.push(set.to_vec());
        ControlFlow::<()>::Continue(())
    };
    assert!(search.for_each(collect).unwrap().is_continue());
    sets.sort();
    sets
}

fn agree(search: &Search, methods: &[Method]) {
    let expected = sets(search, Method::BronKerbosch);
    for &method in methods {
        let search = search.clone().method(method);
        assert_eq!(sets(&search, method), expected, "{method}");
        assert_eq!(search.count().unwrap(), expected.len() as u64, "{method}");
        assert_eq!(
            search.first().unwrap().map(|set| expected.contains(&set)),
            expected.first().map(|_| true),
            "{method}"
        );
    }
}

#[test]
fn the_exhaustive_methods_agree_on_bare_boards() {
    for n in 0..=9 {
        let graph = Graph::queens(n).unwrap();
        agree(&Search::new(&graph), &EXHAUSTIVE);
        agree(&Search::new(&graph).unique(), &EXHAUSTIVE);
        agree(&Search::new(&graph).symmetric(Turn::Half), &EXHAUSTIVE);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_exhaustive_methods_agree_under_constraints(
        n in 1..=9usize,
        wider in -1..=1isize,
        placed in 0..3usize,
        blocked in 0..6usize,
        symmetries in prop::sample::select(vec![1, 1, 4, 8]),
        seed: u64,
        unique: bool,
        variant in 0..8,
    ) {
        let board = Board::new(n, n.saturating_add_signed(wider).min(9))?;
        let board = if variant == 0 { board.torus() } else { board };
        let graph = Graph::new(board, if variant == 1 { Piece::amazon() } else { Piece::queen() });
        let search = constrained(&graph, placed, blocked, symmetries, seed);
        let search = if unique { search.unique() } else { search };
        agree(&search, &EXHAUSTIVE);
        assert_eq!(
            search.clone().seed(seed).first()?.is_some(),
            search.first()?.is_some()
        );

    }

    #[test]
    fn sat_answers_other_questions(
        n in 0..=4usize,
        size in 0..6usize,
        kind in 0..4usize,
        blocked in 0..3usize,
        seed: u64,
    ) {
        let graph = Graph::new(Board::new(n, 3)?, Piece::knight());
        let question =
            [Question::Size(size), Question::MaximalOfSize(size), Question::Maximal, Question::All]
                [kind];
        agree(&constrained(&graph, 1, blocked, 1, seed).question(question), &[Method::Sat]);
    }
}

#[test]
fn the_construction_solves_every_board_that_search_does() {
    for n in 0..500 {
        let graph = Graph::queens(n).unwrap();
        let found = Search::new(&graph).method(Method::Construct).first().unwrap();
        if n <= 12 {
            assert_eq!(
                found.is_some(),
                Search::new(&graph).method(Method::BronKerbosch).first().unwrap().is_some()
            );
        }
        assert_eq!(
            found.map(|set| (set.len(), Placement::new(&graph, &set).unwrap().is_independent())),
            (n != 2 && n != 3).then_some((n, true))
        );
    }
}

#[test]
fn local_search_follows_its_seed_and_proves_nothing() {
    let solve =
        |graph: &Graph, seed| Search::new(graph).method(Method::LocalSearch).seed(seed).first();
    for n in (0..120).filter(|n| ![2, 3].contains(n)).chain([5000]) {
        let graph = Graph::queens(n).unwrap();
        assert_eq!(solve(&graph, 1).unwrap(), solve(&graph, 1).unwrap());
        assert!(n < 12 || solve(&graph, 1).unwrap() != solve(&graph, 2).unwrap());
    }
    assert_eq!(solve(&Graph::queens(3).unwrap(), 1).unwrap_err().kind(), &ErrorKind::Unsupported);
}

#[test]
fn a_large_board_is_completed_or_proved_impossible() {
    let graph = Graph::queens(1000).unwrap();
    let mut queens = Search::new(&graph).seed(1).first().unwrap().unwrap();
    fastrand::Rng::with_seed(1).shuffle(&mut queens);
    for placed in [500, 900, 975, 999] {
        let search = Search::new(&graph).place(queens[..placed].iter().copied());
        assert!(search.first().unwrap().is_some());
    }
    // Forty rows that share thirty-nine columns.
    let graph = Graph::queens(100).unwrap();
    let blocked = (0..4000).filter(|vertex| vertex % 100 >= 39);
    assert_eq!(Search::new(&graph).block(blocked).first().unwrap(), None);
}

#[test]
fn a_method_that_cannot_finish_says_so() {
    let graph = Graph::queens(40).unwrap();
    for method in
        [Method::Permutations, Method::Backtrack, Method::Propagate, Method::Sat, Method::Construct]
    {
        let outcome = Search::new(&graph).method(method).count();
        assert_eq!(outcome.unwrap_err().kind(), &ErrorKind::Unsupported, "{method}");
    }
}

#[test]
fn polyas_theorem_agrees_with_search() {
    for n in (0..=12).chain([1001, 1002]) {
        for wrap in [Board::torus, Board::cylinder] {
            let graph = Graph::new(wrap(Board::new(n, n).unwrap()), Piece::queen());
            let bare = Search::new(&graph);
            let expected =
                if n <= 12 { !sets(&bare, Method::BronKerbosch).is_empty() } else { n == 1001 };
            assert_eq!(bare.first().unwrap().is_some(), expected, "{graph}");
            if (2..=12).contains(&n) {
                agree(&bare.block([0, n + 1]), &[Method::Auto]);
            }
        }
    }
}

/// The formulas for rooks, and Hales's theorem for kings on a torus.
#[test]
fn the_formulas_agree_with_search() {
    let plain =
        (0..=5).flat_map(|rows| (0..=5).map(move |columns| Board::new(rows, columns).unwrap()));
    for graph in plain.map(|board| Graph::new(board, Piece::rook())) {
        for question in [
            Question::Maximum,
            Question::Maximal,
            Question::All,
            Question::Size(2),
            Question::Dominating,
        ] {
            let search = Search::new(&graph).question(question);
            let corner = (graph.vertex_count() > 0).then_some(0);
            for search in [search.clone(), search.clone().place(corner), search.unique()] {
                agree(&search, &[Method::Auto]);
                let all = sets(&search, Method::BronKerbosch);
                assert!(search.sample(5).unwrap().iter().all(|set| all.contains(set)));
            }
        }
    }
    for (rows, columns) in (1..=9).flat_map(|rows| (1..=9).map(move |columns| (rows, columns))) {
        let graph = Graph::new(Board::new(rows, columns).unwrap().torus(), Piece::king());
        let [by_theorem, by_search] = [Method::Auto, Method::Sweep].map(|method| {
            Search::new(&graph)
                .question(Question::Maximum)
                .method(method)
                .first()
                .unwrap()
                .unwrap()
                .len()
        });
        assert_eq!(by_theorem, by_search, "{graph}");
    }
}

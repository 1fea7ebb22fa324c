//! Every method against the others, under random constraints.

mod random;

use std::ops::ControlFlow;

use proptest::{prelude::*, test_runner::RngSeed};
use queens_graph::{Board, Graph, Piece, Placement};
use queens_independent::{Question, Search, Turn};
use queens_puzzle::{Error, Fate, Ladder, Method, PermutationProduct, Solver, Trace};
use random::constrained;

const EXHAUSTIVE: [Method; 5] =
    [Method::Auto, Method::Backtrack, Method::Propagate, Method::Permutations, Method::Sat];

fn sets(search: &Search, method: Method) -> Vec<Vec<usize>> {
    let mut sets = Vec::new();
    let solver = Solver::new(search.clone()).method(method);
    let collect = |set: &[usize]| {
        sets.push(set.to_vec());
        ControlFlow::<()>::Continue(())
    };
    assert!(solver.for_each(collect).unwrap().is_continue());
    sets.sort();
    sets
}

fn agree(search: &Search, methods: &[Method]) {
    let expected = sets(search, Method::BronKerbosch);
    for &method in methods {
        let solver = Solver::new(search.clone()).method(method);
        assert_eq!(sets(search, method), expected, "{method}");
        assert_eq!(solver.count().unwrap(), expected.len() as u64, "{method}");
        assert_eq!(
            solver.first().unwrap().map(|set| expected.contains(&set)),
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
            Solver::new(search.clone()).seed(seed).first()?.is_some(),
            search.first()?.is_some()
        );
        if !unique {
            assert_eq!(
                search.count()?,
                Trace::new(&search, Method::BronKerbosch, 0)?.solutions().unwrap()
            );
        }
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
        let found = Solver::new(Search::new(&graph)).method(Method::Construct).first().unwrap();
        if n <= 12 {
            assert_eq!(found.is_some(), Search::new(&graph).first().unwrap().is_some());
        }
        assert_eq!(
            found.map(|set| (set.len(), Placement::new(&graph, &set).unwrap().is_independent())),
            (n != 2 && n != 3).then_some((n, true))
        );
    }
}

#[test]
fn local_search_follows_its_seed_and_proves_nothing() {
    let solve = |graph: &Graph, seed| {
        Solver::new(Search::new(graph)).method(Method::LocalSearch).seed(seed).first()
    };
    for n in (0..120).filter(|n| ![2, 3].contains(n)).chain([5000]) {
        let graph = Graph::queens(n).unwrap();
        assert_eq!(solve(&graph, 1).unwrap(), solve(&graph, 1).unwrap());
        assert!(n < 12 || solve(&graph, 1).unwrap() != solve(&graph, 2).unwrap());
    }
    assert!(matches!(solve(&Graph::queens(3).unwrap(), 1), Err(Error::Unsuitable { .. })));
}

#[test]
fn a_large_board_is_completed_or_proved_impossible() {
    let graph = Graph::queens(1000).unwrap();
    let mut queens = Solver::new(Search::new(&graph)).seed(1).first().unwrap().unwrap();
    fastrand::Rng::with_seed(1).shuffle(&mut queens);
    for placed in [500, 900, 975, 999] {
        let search = Search::new(&graph).place(queens[..placed].iter().copied());
        assert!(Solver::new(search).first().unwrap().is_some());
    }
    // Forty rows that share thirty-nine columns.
    let graph = Graph::queens(100).unwrap();
    let blocked = (0..4000).filter(|vertex| vertex % 100 >= 39);
    assert_eq!(Solver::new(Search::new(&graph).block(blocked)).first().unwrap(), None);
}

#[test]
fn a_method_that_cannot_finish_says_so() {
    let graph = Graph::queens(40).unwrap();
    for method in
        [Method::Permutations, Method::Backtrack, Method::Propagate, Method::Sat, Method::Construct]
    {
        let outcome = Solver::new(Search::new(&graph)).method(method).count();
        assert!(matches!(outcome, Err(Error::Unsuitable { .. })), "{method}");
    }
}

#[test]
fn traces_tell_the_textbook_story() {
    let (four, eight) = (Graph::queens(4).unwrap(), Graph::queens(8).unwrap());
    let summary = Trace::new(&Search::new(&eight), Method::Backtrack, 10).unwrap().to_string();
    assert!(
        summary.contains(
            "first dead end: 1 3 5 2 4, at step 5\nfirst solution: 1 5 8 6 3 7 2 4, at step 113"
        ),
        "{summary}"
    );

    let halved = Trace::new(&Search::new(&four).unique(), Method::Backtrack, 100).unwrap();
    assert_eq!((halved.nodes_by_level().unwrap()[1], halved.solutions()), (2, Some(1)));

    let propagated = Trace::new(&Search::new(&four), Method::Propagate, 100).unwrap();
    assert_eq!(propagated.steps()[1].struck(), [4, 5, 8, 10, 12, 15]);
    assert!(propagated.steps().iter().any(|step| step.to_string() == "d2 is forced"));

    let cut = Trace::new(&Search::new(&eight), Method::BronKerbosch, 100).unwrap();
    assert!(cut.steps().iter().any(|step| step.fate() == Fate::Cut));

    let ladder = Ladder::new(&Search::new(&eight)).unwrap();
    let sizes: Vec<_> =
        ladder.rungs().iter().map(|(_, size)| size.as_ref().unwrap().to_u64().unwrap()).collect();
    assert_eq!((&sizes[..4], sizes[6]), (&[178_462_987_637_760, 16_777_216, 40_320, 2057][..], 92));
}

#[test]
fn the_product_is_the_one_that_is_defined() {
    let graph = Graph::queens(6).unwrap();
    for step in
        Trace::new(&Search::new(&graph), Method::Permutations, 720).unwrap().steps().iter().skip(1)
    {
        let q: Vec<_> = step.queens().iter().map(|vertex| (vertex % 6) as i64).collect();
        let pairs = (0..6).flat_map(|i| (0..6).map(move |j| (i, j))).filter(|(i, j)| i != j);
        let product: i64 = pairs
            .map(|(i, j): (usize, usize)| i.abs_diff(j) as i64 - (q[i] - q[j]).abs())
            .product();
        assert_eq!(
            *PermutationProduct::new(&graph, step.queens()).unwrap().value(),
            product as u64
        );
        assert_eq!(step.fate() == Fate::Solution, product != 0);
    }
}

#[test]
fn polyas_theorem_agrees_with_search() {
    for n in (0..=12).chain([1001, 1002]) {
        for wrap in [Board::torus, Board::cylinder] {
            let graph = Graph::new(wrap(Board::new(n, n).unwrap()), Piece::queen());
            let bare = Search::new(&graph);
            let expected = if n <= 12 { bare.first().unwrap().is_some() } else { n == 1001 };
            assert_eq!(Solver::new(bare.clone()).first().unwrap().is_some(), expected, "{graph}");
            if (2..=12).contains(&n) {
                agree(&bare.block([0, n + 1]), &[Method::Auto]);
            }
        }
    }
}

#[test]
fn the_trace_of_any_graph_finds_the_sets_that_the_search_does() {
    use queens_graph::Graph;
    use queens_independent::{Question, Search};
    use queens_puzzle::{Fate, Method, Trace};
    for seed in 0..300 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (count, density) = (rng.usize(2..13), rng.f32());
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let graph = Graph::from_edges(count, Vec::from_iter(pairs.filter(|_| rng.f32() < density)))
            .unwrap();
        let question =
            [Question::Maximal, Question::Maximum, Question::MaximalOfSize(3)][rng.usize(..3)];
        let search = Search::new(&graph)
            .question(question)
            .place(rng.bool().then_some(0))
            .block(rng.bool().then_some(1));
        let trace = Trace::new(&search, Method::BronKerbosch, Trace::MAX_STEPS).unwrap();
        let solutions = trace.steps().iter().filter(|step| step.fate() == Fate::Solution);
        let (mut traced, mut listed) = (
            Vec::from_iter(solutions.map(|step| step.queens().to_vec())),
            search.to_vec().unwrap(),
        );
        traced.sort();
        listed.sort();
        assert_eq!(traced, listed, "seed {seed}");
    }
}

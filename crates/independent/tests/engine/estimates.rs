//! Estimates, approximate samples and small sets, against exact counts. Each has its seed, and none its time.

use std::collections::HashMap;

use proptest::prelude::*;
use queens_engine::{Census, Control, Method, Question, Turn};
use queens_graph::{Board, Graph, Piece, Square};
use queens_independent::Search;

use crate::{by, random::constrained, seeded};

fn random_graph(vertices: usize, density: f64, seed: u64) -> Graph {
    let mut rng = fastrand::Rng::with_seed(seed);
    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    Graph::from_edges(vertices, pairs.filter(|_| rng.f64() < density)).unwrap()
}

#[test]
fn over_many_seeds_the_interval_holds_the_count() {
    let (board, small) = (Graph::queens(13).unwrap(), Graph::queens(6).unwrap());
    let (wide, network) =
        (Graph::new(Board::new(12, 9).unwrap(), Piece::queen()), random_graph(40, 0.2, 1));
    let searches = [
        (Search::new(&board), 32),
        (Search::new(&board).unique(), 32),
        (Search::new(&wide).place([3]).block([20, 21, 50]), 16),
        (Search::new(&small).question(Question::Maximal).unique(), 16),
        (Search::new(&small).question(Question::All).symmetric(Turn::Half), 2),
        (Search::new(&network).question(Question::All), 32),
        (Search::new(&network).sizes(10..=10), 32),
        (Search::new(&small).question(Question::AllTotalDominating).sizes(..=6), 16),
    ];
    let by_tree =
        searches.clone().map(|(search, width)| (by(Method::BronKerbosch, &search), width));
    for (at, (search, width)) in searches.into_iter().chain(by_tree).enumerate() {
        let (search, seeds) = (search.control(&Control::new().threads(1)), 60);
        let count = search.count().unwrap().to_f64();
        let estimates = (0..seeds)
            .filter_map(|seed| search.clone().seed(seed).estimate_by_runs(32, width).unwrap());
        let estimates = Vec::from_iter(estimates);
        let held = estimates.iter().filter(|own| (own.low()..=own.high()).contains(&count)).count();
        assert!(
            estimates.len() > 45 && held * 100 >= estimates.len() * 85,
            "search {at}: {held} of {}",
            estimates.len()
        );
    }
}

/// Pearson's statistic, as standard deviations from what uniform draws would give.
fn unevenness(search: &Search, sample: impl Fn(usize) -> Vec<Vec<usize>>) -> f64 {
    let mut times =
        HashMap::<_, f64>::from_iter(search.to_vec().unwrap().into_iter().map(|set| (set, 0.0)));
    let (each, freedom) = (12.0, times.len() as f64 - 1.0);
    sample(12 * times.len())
        .iter()
        .for_each(|set| *times.get_mut(set).expect("it is one of the sets") += 1.0);
    let statistic: f64 = times.values().map(|times| (times - each).powi(2) / each).sum();
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn chi_squared_accepts_approximate_samples() {
    let [six, nine, ten] = [6, 9, 10].map(|side| Graph::queens(side).unwrap());
    let maximal = Search::new(&six).question(Question::Maximal);
    for search in [
        Search::new(&ten),
        Search::new(&ten).unique(),
        by(Method::BronKerbosch, &Search::new(&nine)),
        maximal,
    ] {
        let search = search.seed(1).control(&Control::new().threads(1));
        let score = unevenness(&search, |draws| search.approximate_sample(draws).unwrap());
        assert!(score.abs() < 3.0, "{score}");
        let threaded = search.clone().control(&Control::new().threads(3));
        assert_eq!(threaded.approximate_sample(9), search.approximate_sample(9));
    }
    assert_eq!(Search::new(&Graph::queens(3).unwrap()).approximate_sample(1), Ok(Vec::new()));
}

#[test]
fn chi_squared_accepts_samples_of_small_sets() {
    let graph = Graph::queens(33).unwrap();
    let corners =
        [0, 1, 34, 68, 544].iter().flat_map(|&own| graph.images(&graph.symmetries(), &[own]));
    let search = Search::new(&graph).within(corners.flatten()).unwrap().sizes(..=3);
    for search in [search.clone(), search.unique()] {
        let control = Control::new();
        let score =
            unevenness(&search, |draws| search.clone().control(&control).sample(draws).unwrap());
        assert!(score.abs() < 3.0, "{score}");
        assert_eq!(control.engine().unwrap(), "edges, paths and triangles");
    }
}

fn board(rows: usize, columns: usize, piece: &str, shape: usize) -> Graph {
    let board = Board::new(rows, columns).unwrap();
    let holed =
        board.clone().without([Square::new(0, 0), Square::new(rows - 1, columns - 1)]).unwrap();
    let shapes = [board.clone().torus(), board.clone().cylinder(), holed, board];
    let graph = Graph::new(shapes[shape % 4].clone(), piece.parse().unwrap());
    if shape >= 4 { graph.complement() } else { graph }
}

fn pieces() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["queen", "king", "bishop", "amazon", "nightrider"])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_census_counts_as_the_tree_does(rows in 1..8usize, columns in 2..8usize, piece in pieces(), shape in 0..8usize, absence in 0.0..0.8, seed: u64) {
        for graph in [board(rows, columns, piece, shape), random_graph(rows * columns, absence, seed)] {
            let (mut rng, control) = (fastrand::Rng::with_seed(seed), Control::new());
            let absent = Vec::from_iter((0..graph.vertex_count()).filter(|_| rng.f64() < absence - 0.2));
            let counts = Search::new(&graph).question(Question::All).sizes(..=3).block(absent.clone()).count_by_size()?;
            for size in 0..=3 {
                prop_assert_eq!(Census::new(&graph, &absent, &control).independent_sets(size).ok(), counts.get(size).to_u128());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn small_sets_of_a_large_board_are_counted_as_the_tree_does(
        columns in 33..35usize, piece in pieces(), shape in 0..8usize, placed in 0..2usize, unique: bool, seed: u64,
    ) {
        let graph = board(33, columns, piece, shape);
        let search = constrained(&graph, placed, 9, 8, seed);
        let placed = search.spec().constraints.placed.len();
        let search = search.question(Question::All).sizes(placed..=placed + 3);
        let search = if unique { search.unique() } else { search };
        prop_assert_eq!(search.count_by_size(), by(Method::BronKerbosch, &search).count_by_size());
    }
}

#[test]
fn a_symmetry_of_order_three_fixes_sets_of_three() {
    let graph = Graph::new(Board::hexagon(19).unwrap(), Piece::king());
    let search = Search::new(&graph).sizes(3..=3).unique();
    assert_eq!(search.count(), by(Method::BronKerbosch, &search).count());
}

#[test]
fn the_one_small_set_of_a_dense_graph_is_not_sought_by_chance() {
    let pairs = (3..1500).flat_map(|b| (0..b).map(move |a| (a, b)));
    let (graph, control) = (Graph::from_edges(1500, pairs).unwrap(), Control::new());
    let sample = Search::new(&graph).sizes(3..=3).control(&control).sample(100);
    assert_eq!(sample, Ok(vec![vec![0, 1, 2]; 100]));
}

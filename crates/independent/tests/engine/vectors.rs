//! The searches that take over Bron–Kerbosch's subtrees, against the tree that visits each node itself.

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{Control, Error, Method, Question};
use queens_graph::{Board, Graph, Weights};
use queens_independent::Search;

use super::{large::random_graph, random::shuffled};

/// Cliques of up to `width` vertices, with random edges between them, and perhaps columns that cross them.
fn planted(rows: usize, width: usize, has_columns: bool, density: f64, seed: u64) -> Graph {
    let mut rng = Rng::with_seed(seed);
    let squares = (0..rows).flat_map(|row| (0..width).map(move |column| (row, column)));
    let squares = Vec::from_iter(squares.filter(|_| rng.u8(..12) > 0));
    let pairs = (0..squares.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let is_edge = |&(a, b): &(usize, usize)| {
        squares[a].0 == squares[b].0
            || has_columns && squares[a].1 == squares[b].1
            || rng.f64() < density
    };
    Graph::from_edges(squares.len(), Vec::from_iter(pairs.filter(is_edge))).unwrap()
}

/// Says whether the kernel had a part, which shows in the number of nodes.
fn agrees(search: &Search) -> Result<bool, Error> {
    let (search, plain) = (search.clone().method(Method::BronKerbosch), Control::new().plain());
    let mut expected = search.clone().control(&plain).to_vec()?;
    expected.sort();
    let (mut first_order, mut nodes) = (None, 0);
    for control in Control::new().per_instruction_set() {
        let (search, before) = (search.clone().control(&control), control.nodes());
        let mut sets = search.to_vec()?;
        nodes = control.nodes() - before;
        assert_eq!(sets, *first_order.get_or_insert_with(|| sets.clone()));
        sets.sort();
        assert_eq!(sets, expected);
        assert_eq!(search.count()?, expected.len() as u64);
    }
    let largest = search.question(Question::Maximum).first()?.map_or(0, |set| set.len());
    assert!(expected.iter().all(|set| set.len() <= largest));
    Ok(nodes != plain.nodes())
}

#[test]
fn the_kernel_finds_the_sets_of_a_planted_partition() {
    let uses = std::cell::Cell::new(0);
    let shapes = prop::sample::select(vec![
        (7, 7, 0.3),
        (7, 22, 0.55),
        (9, 8, 0.25),
        (11, 11, 0.2),
        (12, 12, 0.22),
        (17, 5, 0.1),
    ]);
    proptest!(super::seeded(36), |(shape in shapes, has_columns: bool, seed: u64)| {
        let (rows, width, density) = shape;
        let density = if has_columns && rows <= width { density } else { density + 0.1 * f64::from(rows <= width) };
        let graph = planted(rows, width, has_columns && rows <= width, density, seed);
        let graph = if seed % 2 == 0 { shuffled(&graph, seed) } else { graph };
        uses.set(uses.get() + usize::from(agrees(&Search::new(&graph).question(Question::Size(rows)))?));
    });
    assert!(uses.get() >= 15, "{}", uses.get());
}

#[test]
fn the_kernel_finds_the_solutions_of_a_shuffled_board() -> Result<(), Error> {
    let boards =
        [("9", "queen"), ("11", "queen"), ("7x10", "queen"), ("8", "rook"), ("12", "amazon")];
    for (seed, (size, piece)) in (0..).zip(boards) {
        let board: Board = size.parse()?;
        let question = Question::Size(board.shortest_side());
        let graph = shuffled(&Graph::new(board, piece.parse()?), seed);
        let search = Search::new(&graph).question(question);
        assert!(agrees(&search)?, "{size} {piece}");
        agrees(&search.clone().place([5]).block([6, 7, 8]))?;
        agrees(&search.unique().block([0, 1, 2]))?;
    }
    // Wider than a lane of the kernel, and too wide for a list that is sorted in vectors.
    for (side, open) in [(20, 12), (40, 12)] {
        let graph = Graph::queens(side)?;
        let solution = Search::new(&graph).first()?.expect("there is a solution");
        agrees(&Search::new(&graph).place(solution[open..].iter().copied()))?;
    }
    let graph = Graph::queens(18)?;
    let search = Search::new(&graph).place([8, 28, 41, 67]);
    assert_eq!(search.clone().method(Method::BronKerbosch).count()?, search.count()?);
    Ok(())
}

proptest! {
    #![proptest_config(super::seeded(12))]

    /// The sizes span each width of the narrow search, and one that is too wide for it.
    #[test]
    fn the_narrow_search_finds_the_optimum(
        shape in prop::sample::select(vec![(90, 0.1), (120, 0.2), (200, 0.45), (300, 0.6), (560, 0.8)]),
        is_weighted: bool,
        seed: u64,
    ) {
        let (graph, mut rng) = (random_graph(shape.0, shape.1, seed), Rng::with_seed(seed));
        let weights = Weights::new((0..shape.0).map(|_| rng.i64(0..200)))?;
        let search = if is_weighted { Search::new(&graph).heaviest(&weights) } else { Search::new(&graph) };
        let value = |control: &Control| Ok::<_, Error>(search.clone().control(control).best()?.map(|best| best.value()));
        let expected = value(&Control::new().plain())?;
        for control in Control::new().per_instruction_set() {
            assert_eq!(value(&control)?, expected);
        }
    }
}

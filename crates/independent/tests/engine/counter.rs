//! The counter against Bron–Kerbosch, on each instruction set.

use std::{ops::ControlFlow, time::Duration};

use proptest::{prelude::*, test_runner::RngSeed};
use queens_engine::{Control, Method, Record, Shard};
use queens_graph::{Board, EdgeKinds, Graph, Piece, Square};
use queens_independent::Search;

use crate::random::constrained;

fn semi_queen() -> Piece {
    Piece::queen().only("row,column,diagonal".parse::<EdgeKinds>().unwrap())
}

fn counter<'g>(search: &Search<'g>, control: &Control) -> Search<'g> {
    search.clone().control(control).method(Method::Counter)
}

/// Checks the list, its order, the heatmap, the count and the shards.
fn agrees(graph: &Graph, search: &Search, shards: usize) {
    let (mut expected, mut heatmap) = (search.to_vec().unwrap(), vec![0; graph.vertex_count()]);
    expected.sort();
    expected.iter().flatten().for_each(|&vertex| heatmap[vertex] += 1);
    let is_tall = graph.rectangle().is_some_and(|board| board.rows() > board.columns());
    for control in Control::new().per_instruction_set() {
        let solver = counter(search, &control);
        let mut listed = solver.to_vec().unwrap();
        if is_tall {
            listed.sort();
        }
        assert!(listed == expected, "{graph}");
        assert_eq!(solver.heatmap().unwrap(), heatmap, "{graph}");
        assert_eq!(solver.count().unwrap(), expected.len() as u64, "{graph}");
        assert_eq!(control.engine(), Some(format!("counter ({})", control.instruction_set())));
    }
    let solver = counter(search, &Control::new());
    let record = |index| (index, solver.count_shard(Shard::new(index, shards).unwrap()).unwrap());
    assert_eq!(Record::merge((1..=shards).map(record)).unwrap().total(), expected.len() as u64);
}

#[test]
fn boards_that_fill_every_depth_of_the_kernel_agree() {
    let square = |n| Board::new(n, n).unwrap();
    for graph in [
        Graph::new(square(12), Piece::queen()),
        Graph::new(square(14), Piece::amazon()),
        Graph::new(square(13).torus(), Piece::queen()),
        Graph::new(Board::new(11, 12).unwrap().cylinder(), Piece::queen()),
        // These have more solutions than the kernel may hold at once.
        Graph::new(square(8), Piece::rook()),
        Graph::new(square(10), semi_queen()),
    ] {
        agrees(&graph, &Search::new(&graph), 3);
        agrees(&graph, &Search::new(&graph).unique(), 3);
    }
}

#[test]
fn wide_sparse_boards_agree() {
    for (n, blocked) in [(16, 230), (18, 300), (22, 560)] {
        let graph = Graph::queens(n).unwrap();
        let searches = (0..3).map(|seed| constrained(&graph, 0, blocked, 1, seed));
        searches.for_each(|search| agrees(&graph, &search, 2));
    }
}

#[test]
fn only_a_wide_sparse_board_is_left_to_bron_kerbosch() {
    for (n, blocked, engine) in [(12, 0, "counter"), (12, 150, "counter"), (24, 900, "bron")] {
        let (graph, control) = (Graph::queens(n).unwrap(), Control::new());
        constrained(&graph, 0, blocked, 1, 1).control(&control).count().unwrap();
        assert!(control.engine().unwrap().to_lowercase().starts_with(engine));
    }
}

#[test]
fn rows_that_are_confined_to_a_few_columns_keep_them() {
    let graph = Graph::new(Board::new(20, 20).unwrap(), Piece::rook());
    let corner = (0..400).filter(|vertex| vertex / 20 >= 10 && vertex % 20 >= 10);
    let first = Search::new(&graph).block(corner).limit(1).to_vec().unwrap();
    assert_eq!(first, [Vec::from_iter((0..20).map(|row| 20 * row + (row + 10) % 20))]);
}

#[test]
fn a_count_up_to_a_limit_needs_no_order() {
    let (graph, control) = (Graph::queens(32).unwrap(), Control::new());
    assert_eq!(Search::new(&graph).limit(5).control(&control).count().unwrap(), 5);
    assert!(control.engine().unwrap().starts_with("bron-kerbosch"));
}

#[test]
fn a_position_that_is_too_large_for_one_run_is_divided() {
    let graph = Graph::new(Board::new(11, 11).unwrap(), Piece::rook());
    // With one square of the 11 in its row gone, ten elevenths of 11! are left.
    assert_eq!(Search::new(&graph).block([1]).count().unwrap(), 36_288_000);
}

#[test]
fn the_order_is_the_same_on_any_threads_and_up_to_any_limit() {
    let graph = Graph::queens(13).unwrap();
    let search = Search::new(&graph);
    let all = counter(&search, &Control::new().threads(1)).to_vec().unwrap();
    assert!(all.len() == 73_712 && all.is_sorted());
    assert!(counter(&search, &Control::new().threads(4)).to_vec().unwrap() == all);
    let lazy = search.iter().unwrap().map(Result::unwrap);
    assert!(lazy.eq(all.iter().cloned()));
    for limit in [0, 1, 5000] {
        let mut first = Vec::new();
        let _ = search.clone().limit(limit).for_each_batch(|batch| {
            batch.for_each(|set| {
                first.push(set.to_vec());
                ControlFlow::<()>::Continue(())
            })
        });
        assert!(first == all[..limit as usize]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Many queens are placed on the large boards, whose open columns then lie far apart.
    #[test]
    fn every_back_end_of_the_counter_agrees(
        n in prop_oneof![0..=11usize, 12..=32usize],
        open in 0..=12usize,
        blocked in 0..12usize,
        symmetries in prop::sample::select(vec![1, 4, 8]),
        seed: u64,
        unique: bool,
        shards in 1..6usize,
    ) {
        let graph = Graph::queens(n)?;
        let mut search = constrained(&graph, 0, blocked, symmetries, seed);
        if n > 11 {
            let mut queens = search.clone().seed(seed).first()?.unwrap_or_default();
            if seed % 2 == 0 {
                fastrand::Rng::with_seed(seed).shuffle(&mut queens)
            } else {
                queens.rotate_left(open / 2)
            }
            search = search.place(queens.into_iter().take(n - open));
        }
        let search = if unique { search.unique() } else { search };
        assert_eq!(search.clone().method(Method::Backtrack).count()?, search.count()?);
        agrees(&graph, &search, shards);
    }

    #[test]
    fn every_piece_and_board_agrees(
        rows in 1..=9usize,
        columns in prop_oneof![4 => 1..=9usize, 1 => 15..=20usize],
        is_square: bool,
        surface in 0..3usize,
        piece in 0..5usize,
        placed in prop::sample::select(vec![0, 0, 0, 1, 2]),
        blocked in prop::sample::select(vec![0, 0, 0, 1, 6]),
        holes in prop::sample::select(vec![0, 0, 0, 2]),
        symmetries in prop::sample::select(vec![1, 4, 8]),
        seed: u64,
        unique: bool,
        shards in 1..4usize,
    ) {
        // A wide board is kept low, and rooks are kept few, so that the solutions are few too.
        let most_rows = if columns > 9 && !is_square { 3 } else if piece == 0 { 5 } else { 9 };
        let rows = rows.min(most_rows);
        let columns = if is_square { rows } else if piece == 0 { columns.min(7) } else { columns };
        let board =
            if seed % 2 == 0 { Board::new(rows, columns)? } else { Board::new(columns, rows)? };
        let board = [board.clone(), board.clone().cylinder(), board.torus()][surface].clone();
        let hole = |at| Square::new((3 * at + 1) % board.rows(), at % board.columns());
        let board = board.clone().without((0..holes).map(hole))?;
        let piece = match piece {
            0 => Piece::rook(),
            1 => Piece::amazon(),
            2 => semi_queen(),
            _ => Piece::queen(),
        };
        let graph = Graph::new(board, piece);
        let search = constrained(&graph, placed, blocked, symmetries, seed);
        agrees(&graph, &if unique { search.unique() } else { search }, shards);
    }
}

#[test]
fn the_counter_resumes_within_a_unit_of_a_wide_board() {
    let (graph, folder) = (Graph::queens(22).unwrap(), tempfile::tempdir().unwrap());
    let placed = ["k1", "m2", "j3", "l4", "n8"].map(|name| graph.vertex(name).unwrap());
    let search = Search::new(&graph).place(placed);
    let mut stops = 0;
    let count = loop {
        let control = Control::new().time_limit(Duration::from_millis(stops));
        match search.clone().control(&control).checkpoint(folder.path().join("saved")).count() {
            Err(error) if error.stop().is_some() => stops += 1,
            outcome => break outcome.unwrap(),
        }
    };
    assert!(stops > 0);
    assert_eq!(count, search.count().unwrap());
}

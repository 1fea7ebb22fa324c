//! The implicit graph and the checker, against a piece that walks the board square by square.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use queens_graph::{
    BitGraph, Board, EdgeKind, EdgeKinds, Graph, Piece, Placement, Square,
    petgraph::{algo, visit::Bfs},
};

/// A leap, and whether it is repeated.
type Leap = (i64, i64, bool);

fn walked_edges(board: &Board, leaps: &[Leap]) -> BTreeMap<(usize, usize), EdgeKinds> {
    let (rows, columns) = (board.rows() as i64, board.columns() as i64);
    let mut edges = BTreeMap::<_, EdgeKinds>::new();
    let turned =
        |&(a, b, rides): &Leap| [(a, b), (-a, b), (b, a), (-b, a)].map(|step| (step, rides));
    for from in 0..board.square_count() {
        for ((across, up), rides) in leaps.iter().flat_map(turned) {
            let kind = match (across, up) {
                (_, 0) => EdgeKind::Row,
                (0, _) => EdgeKind::Column,
                _ if across == up => EdgeKind::Diagonal,
                _ if across == -up => EdgeKind::CounterDiagonal,
                _ => EdgeKind::Leap,
            };
            for steps in 1..=if rides { rows * columns } else { 1 } {
                let wrap = |value: i64, wraps, side| if wraps { value.rem_euclid(side) } else { value } as usize;
                let row =
                    wrap(board.square(from).row() as i64 + steps * up, board.wraps_upward(), rows);
                let column = wrap(
                    board.square(from).column() as i64 + steps * across,
                    board.wraps_sideways(),
                    columns,
                );
                if let Some(to) =
                    board.vertex(Square::new(row, column)).ok().filter(|&to| to != from)
                {
                    let kinds = edges.entry((from.min(to), from.max(to))).or_default();
                    *kinds = *kinds | kind;
                }
            }
        }
    }
    edges
}

fn boards() -> impl Strategy<Value = Board> {
    (0..7usize, 0..7usize, 0..3, prop::collection::vec((0..7usize, 0..7usize), 0..4)).prop_map(
        |(rows, columns, shape, holes)| {
            let holes = holes.into_iter().filter(|&(row, column)| row < rows && column < columns);
            let board = Board::new(rows, columns)
                .unwrap()
                .without(holes.map(|(r, c)| Square::new(r, c)))
                .unwrap();
            [board.clone().torus(), board.clone().cylinder(), board][shape as usize].clone()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_view_has_the_walked_edges(
        board in boards(),
        leaps in prop::collection::vec((0..4i64, 1..5i64, any::<bool>()), 1..3),
        is_complement: bool,
        chosen: u64,
    ) {
        let piece = |&(a, b, rides): &Leap| {
            let new = if rides { Piece::rider } else { Piece::leaper };
            new(a as usize, b as usize).unwrap()
        };
        let mut graph =
            Graph::new(board.clone(), leaps.iter().map(piece).reduce(|a, b| a | b).unwrap());
        let mut expected = walked_edges(&board, &leaps);
        let pairs: Vec<_> =
            (0..graph.vertex_count()).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
        if is_complement {
            graph = graph.complement();
            expected = pairs
                .iter()
                .filter(|pair| !expected.contains_key(pair))
                .map(|&pair| (pair, EdgeKinds::default()))
                .collect();
        }

        let listed = |edges: &mut dyn Iterator<Item = queens_graph::Edge>| {
            Vec::from_iter(edges.map(|e| ((e.source(), e.target()), e.kinds())))
        };
        assert_eq!(listed(&mut graph.edges()), Vec::from_iter(expected.clone()));
        assert_eq!(graph.edge_count(), expected.len() as u128);
        assert_eq!(graph.to_ungraph()?.edge_count(), expected.len());
        assert!(
            graph
                .degrees()
                .eq((0..graph.vertex_count()).map(|vertex| graph.neighbours(vertex).count()))
        );
        let (bits, symmetries) = (BitGraph::new(&graph)?, graph.symmetries());
        for &(a, b) in &pairs {
            let kinds = expected.get(&(a, b)).copied();
            assert_eq!((graph.edge(a, b), graph.edge(b, a)), (kinds, kinds));
            assert_eq!(
                (bits.row(a)[b], graph.neighbours(b).any(|v| v == a)),
                (kinds.is_some(), kinds.is_some())
            );
            assert!(
                symmetries
                    .iter()
                    .all(|&s| graph.edge(graph.image(s, a), graph.image(s, b)).is_some()
                        == kinds.is_some())
            );
        }

        let set: Vec<_> = (0..graph.vertex_count()).filter(|v| chosen >> v & 3 == 3).collect();
        expected.retain(|(a, b), _| set.contains(a) && set.contains(b));
        assert_eq!(
            listed(&mut Placement::new(&graph, &set)?.attacks(usize::MAX).into_iter()),
            Vec::from_iter(expected)
        );
    }
}

#[test]
fn vertex_20_has_the_documented_lines() {
    let line = |kind: EdgeKind| {
        let graph = Graph::new(Board::new(8, 8).unwrap(), Piece::queen().only(kind));
        graph.neighbours(graph.vertex("d3").unwrap()).map(|vertex| vertex + 1).collect::<Vec<_>>()
    };
    assert_eq!(line(EdgeKind::Row), [17, 18, 19, 21, 22, 23, 24]);
    assert_eq!(line(EdgeKind::Column), [4, 12, 28, 36, 44, 52, 60]);
    assert_eq!(line(EdgeKind::Diagonal), [2, 11, 29, 38, 47, 56]);
    assert_eq!(line(EdgeKind::CounterDiagonal), [6, 13, 27, 34, 41]);
}

#[test]
fn on_the_torus_some_edges_have_two_kinds() {
    let graph = Graph::new(Board::new(8, 8).unwrap().torus(), Piece::queen());
    assert_eq!(graph.edge_count(), 864);
    assert_eq!(graph.edges().filter(|edge| edge.kinds().iter().count() == 2).count(), 32);
}

#[test]
fn petgraph_runs_on_the_implicit_graph() {
    let knights = Graph::new(Board::new(8, 8).unwrap(), Piece::knight());
    assert_eq!(algo::dijkstra(&knights, 0, None, |_| 1)[&63], 6);
    assert!(algo::is_bipartite_undirected(&knights, 0));
    assert_eq!(algo::maximum_matching(&knights).len(), 32);
    assert_eq!(algo::maximal_cliques(&Graph::queens(8).unwrap()).len(), 310);
    assert_eq!(Bfs::new(&Graph::queens(1000).unwrap(), 0).stack.len(), 1);
}

#[test]
fn square_names_go_both_ways() {
    for (column, name) in [(0, "a1"), (25, "z1"), (26, "aa1"), (701, "zz1"), (702, "aaa1")] {
        assert_eq!(Square::new(0, column).to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(Square::new(0, column)));
    }
    for text in
        ["", "a", "1", "a0", "a-1", "é1", "a1b", "zzzzzzzzzzzzzzzz1", "a99999999999999999999"]
    {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
}

//! Shapes against plain definitions, which use only the squares' names.

use std::collections::BTreeSet;

use queens_graph::{Board, EdgeKind, Graph, Piece, Square};

const PIECES: [&str; 6] = ["queen", "king", "rook", "bishop", "knight", "nightrider"];

fn graph(shape: &str, piece: &str) -> Graph {
    Graph::try_new(shape.parse().unwrap(), piece.parse().unwrap()).unwrap()
}

fn point(name: &str) -> Vec<i64> {
    let mut parts = name.split('.');
    let square: Square = parts.next().unwrap().parse().unwrap();
    let layers = parts.map(|layer| layer.parse::<i64>().unwrap() - 1);
    [square.column() as i64, square.row() as i64].into_iter().chain(layers).collect()
}

/// `attacks` is given the two ends.
#[track_caller]
fn assert_edges(graph: &Graph, attacks: impl Fn(&[i64], &[i64]) -> bool) {
    let points = Vec::from_iter((0..graph.vertex_count()).map(|vertex| point(&graph.name(vertex))));
    for (a, from) in points.iter().enumerate() {
        let expected = (0..points.len()).filter(|&b| a != b && attacks(from, &points[b]));
        assert_eq!(Vec::from_iter(graph.neighbours(a)), Vec::from_iter(expected), "{graph}");
        assert_eq!(graph.vertex(&graph.name(a).to_uppercase()), Ok(a));
    }
}

fn in_a_box(piece: &str, from: &[i64], to: &[i64]) -> bool {
    let mut by =
        Vec::from_iter(from.iter().zip(to).map(|(a, b)| (a - b).abs()).filter(|&by| by > 0));
    by.sort_unstable();
    let is_line = by.first() == by.last();
    match piece {
        "queen" => is_line,
        "king" => by.last() == Some(&1),
        "rook" => by.len() == 1,
        "bishop" => is_line && by.len() > 1,
        "knight" => by == [1, 2],
        _ => by.len() == 2 && by[1] == 2 * by[0],
    }
}

#[test]
fn boxes() {
    for piece in PIECES {
        for shape in ["3x4x5", "1x5x1", "3x3x3x3", "2x2x2x2x2", "0x3x3"] {
            assert_edges(&graph(shape, piece), |from, to| in_a_box(piece, from, to));
        }
    }
    // Some whole number of one step leads there, round and round.
    let torus = Graph::try_new(Board::grid(&[4, 3, 5]).unwrap().torus(), Piece::queen()).unwrap();
    let fits = |from: &[i64], to: &[i64], steps: i64| {
        (0..3).all(|at| {
            [-steps, 0, steps].iter().any(|by| (from[at] + by - to[at]) % [3, 4, 5][at] == 0)
        })
    };
    assert_edges(&torus, |from, to| (1..60).any(|steps| fits(from, to, steps)));
}

#[test]
fn hexagonal_cells() {
    for (shape, cells) in
        [("hex:1", 1), ("hex:5", 61), ("triangle:2", 3), ("triangle:8", 36), ("hex:0", 0)]
    {
        for piece in PIECES {
            assert_eq!(graph(shape, piece).vertex_count(), cells);
            assert_edges(&graph(shape, piece), |from, to| {
                let (column, row) = (to[0] - from[0], to[1] - from[1]);
                let mut by = [column.abs(), row.abs(), (column - row).abs()];
                by.sort_unstable();
                match piece {
                    "queen" => by[0] == 0 || by[0] == by[1],
                    "king" => by == [0, 1, 1] || by == [1, 1, 2],
                    "rook" => by[0] == 0,
                    "bishop" => by[0] == by[1],
                    "knight" => by == [1, 2, 3],
                    _ => by[1] == 2 * by[0],
                }
            });
        }
    }
}

#[test]
fn walls_stop_riders_and_not_leapers() {
    for (size, walls, hole) in [("6x7", ["c3", "e5"], "d4"), ("4x4x4", ["b2.2", "c2.1"], "c3.3")] {
        for piece in PIECES {
            let shape =
                size.parse::<Board>().unwrap().with_walls(walls).unwrap().without([hole]).unwrap();
            assert_edges(&Graph::try_new(shape, piece.parse().unwrap()).unwrap(), |from, to| {
                let is_between = |wall: &Vec<i64>| {
                    let is_at = |part, parts| {
                        (0..from.len())
                            .all(|at| (wall[at] - from[at]) * parts == (to[at] - from[at]) * part)
                    };
                    (2..7).any(|parts| (1..parts).any(|part| is_at(part, parts)))
                };
                in_a_box(piece, from, to) && !walls.map(point).iter().any(is_between)
            });
        }
    }
}

#[test]
fn each_symmetry_keeps_the_edges_and_none_is_missing() {
    let shape = |text: &str| text.parse::<Board>().unwrap();
    for (shape, order) in [
        (shape("4x4x4"), 48),
        (shape("3x3x3x3"), 384),
        (shape("3x4x3"), 16),
        (shape("3x3x3").cylinder(), 16),
        (shape("3x3x3").with_walls(["a1.1"]).unwrap(), 6),
        (shape("3x3x3").only(EdgeKind::Row), 16),
        (shape("hex:4"), 12),
        (shape("hex:4").without(["a1"]).unwrap(), 2),
        (shape("hex:4").only(EdgeKind::Row | EdgeKind::Oblique), 4),
        (shape("triangle:6"), 6),
        (shape("5").with_walls(["c3"]).unwrap(), 8),
        (shape("5").with_walls(["b2"]).unwrap().without(["d4"]).unwrap(), 2),
    ] {
        let graph = Graph::try_new(shape, Piece::queen()).unwrap();
        let images =
            |symmetry| Vec::from_iter((0..graph.vertex_count()).map(|v| graph.image(symmetry, v)));
        let all = Vec::from_iter(graph.symmetries().into_iter().map(images));
        assert!(all[0].is_sorted());
        assert_eq!((all.len(), BTreeSet::from_iter(&all).len()), (order, order), "{graph}");
        for image in all {
            assert!(
                graph
                    .edges()
                    .all(|edge| graph.edge(image[edge.source()], image[edge.target()]).is_some())
            );
        }
    }
}

#[test]
fn edges_have_their_kinds() {
    for (shape, from, kinds) in [
        (
            "3x3x3",
            "a1.1",
            &[
                ("a1.3", "pillar"),
                ("c3.3", "space-diagonal"),
                ("c1.3", "diagonal"),
                ("b1.1", "row"),
            ][..],
        ),
        ("hex:3", "a1", &[("a3", "column"), ("e5", "diagonal"), ("c2", "oblique"), ("c1", "row")]),
    ] {
        let graph = graph(shape, "queen");
        for (to, kind) in kinds {
            let edge = graph.edge(graph.vertex(from).unwrap(), graph.vertex(to).unwrap());
            assert_eq!(edge.unwrap().to_string(), *kind);
        }
    }
}

#[test]
fn only_a_rectangle_without_walls_is_offered_to_engines_as_one() {
    let square = Board::new(4, 4).unwrap();
    let plain = square.clone().torus().without(["a1"]).unwrap();
    assert_eq!(Graph::new(plain.clone(), Piece::rook()).rectangle(), Some(&plain));
    let others = ["hex:3", "triangle:4", "4x4x1"].map(|size| size.parse().unwrap());
    for board in others.into_iter().chain([square.with_walls(["b2"]).unwrap()]) {
        let graph = Graph::new(board.clone(), Piece::rook());
        assert_eq!((graph.board(), graph.rectangle()), (Some(&board), None));
        assert_eq!(board.square_count(), graph.vertex_count());
    }
}

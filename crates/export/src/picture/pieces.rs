//! The pieces, each in a box of 100 by 100.

use queens_graph::{EdgeKind, Graph, Piece, Regions};

use super::canvas::{Canvas, Mark, Pen};
use crate::{
    curve::Point,
    palette::{self, Colour},
};

const BASE: &str = "M27 78h46q5 0 5 5v4H22v-4q0-5 5-5z";

const QUEEN: &str = "M30 74 17 33l17 21-1-29 12 27 5-31 5 31 12-27-1 29 17-21-13 41z\
    M11 28a5 5 0 1 0 10 0 5 5 0 1 0-10 0M28 20a5 5 0 1 0 10 0 5 5 0 1 0-10 0\
    M45 16a5 5 0 1 0 10 0 5 5 0 1 0-10 0M62 20a5 5 0 1 0 10 0 5 5 0 1 0-10 0\
    M79 28a5 5 0 1 0 10 0 5 5 0 1 0-10 0";
const KING: &str = "M31 74C12 56 16 39 31 39q9 0 14 8-4-11 2-16v-7h-7v-6h7v-7h6v7h7v6h-7v7q6 5 2 16 \
    5-8 14-8c15 0 19 17 0 35z";
const ROOK: &str = "M31 74l4-32-7-7V18h10v8h7v-8h10v8h7v-8h10v17l-7 7 4 32z";
const BISHOP: &str = "M33 74l7-12C25 50 36 33 50 23l6 5-9 16 4 2 9-14c10 10 12 22 0 30l7 12z\
    M44 17a6 6 0 1 0 12 0 6 6 0 1 0-12 0";
const KNIGHT: &str = "M31 74c0-14 16-17 18-29-6 6-13 5-18 11q-4 3-8 0-6-3-3-9l14-20 1-13 9 8 6-9 3 9\
    c17 4 22 27 20 52z";

const STAR: &str = "M50 12l10 28 30 1-24 18 9 29-25-17-25 17 9-29-24-18 30-1z";

/// The path of the graph's piece. One that chess lacks shows as a knight if it only leaps, and
/// otherwise as a queen. A region puzzle has queens, or stars if each region has several.
pub(crate) fn outline(graph: &Graph) -> Option<String> {
    let piece = graph.piece()?;
    let known = [(Piece::king(), KING), (Piece::rook(), ROOK), (Piece::bishop(), BISHOP)];
    let other = if piece.kinds() == EdgeKind::Leap.into() { KNIGHT } else { QUEEN };
    let own = known.into_iter().find(|(known, _)| known == piece).map_or(other, |own| own.1);
    Some(match graph.regions().map(Regions::stars) {
        Some(1) => [QUEEN, BASE].concat(),
        Some(_) => STAR.to_owned(),
        None => [own, BASE].concat(),
    })
}

/// Draws a piece about a point, with a light rim that parts it from whatever lies beneath.
pub(super) fn draw(canvas: &mut Canvas, path: &str, (x, y): Point, side: f64, colour: Colour) {
    let mut piece = Canvas::default();
    piece.stroke(path, Pen::new(palette::LIGHT_SQUARE, 4.0).round());
    piece.fill(path, colour);
    let (offset, scale) = ((x - side / 2.0, y - side / 2.0), side / 100.0);
    canvas.marks.push(Mark::Part { offset, scale, class: Some("piece"), marks: piece.marks });
}

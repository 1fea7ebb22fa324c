//! A board, and the places of its vertices and edges.

use std::fmt::Write;

use queens_graph::{Board, Edge, EdgeKinds, Graph, Square};

use super::canvas::{Anchor, Canvas, Legend, Pen};
use crate::{
    curve::{self, Point, Router, SQUARE},
    lettering::text_width,
    palette::{self, Colour},
};

pub(super) const COORDINATE_SIZE: f64 = 11.0;
/// Smaller squares are not drawn.
pub(super) const SMALLEST_SQUARE: f64 = 7.0;
/// The dashes of a side that is joined to the opposite one, and of an edge that crosses it.
pub(super) const JOINED: Option<[u8; 2]> = Some([2, 3]);
const WRAPPED: Option<[u8; 2]> = Some([5, 3]);

pub(super) struct Stage<'g> {
    pub graph: &'g Graph,
    pub canvas: Canvas,
    /// The side of a square.
    pub side: f64,
    /// The board's bottom left corner.
    pub origin: Point,
    router: Router<'g>,
}

impl<'g> Stage<'g> {
    /// Draws the chequered board of a graph that has one, perhaps with its coordinates.
    pub fn new(graph: &'g Graph, side: f64, has_coordinates: bool) -> Self {
        let (canvas, router) = (Canvas::default(), Router::new(graph));
        let mut stage = Self { graph, canvas, side, origin: (0.0, 0.0), router };
        graph.board().into_iter().for_each(|board| stage.draw_board(board, has_coordinates));
        graph.other_shape().into_iter().for_each(|shape| stage.draw_shape(shape, has_coordinates));
        stage
    }

    pub fn centre(&self, vertex: usize) -> Point {
        self.place(curve::centre_of(self.graph, vertex))
    }

    /// A point of the geometry that the DOT has.
    pub fn place(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.side / SQUARE, self.origin.1 - y * self.side / SQUARE)
    }

    /// Fills a vertex's square. A thin gap keeps squares of one colour apart.
    pub fn fill(&mut self, vertex: usize, colour: Colour) {
        let ((x, y), side) = (self.centre(vertex), self.side);
        match self.graph.other_shape() {
            Some(shape) => self.canvas.fill(self.outline(&shape.corners(), (x, y), 0.975), colour),
            None => {
                for (side, colour) in [(side, palette::DARK_SQUARE), (0.975 * side, colour)] {
                    self.canvas.rectangle((x - side / 2.0, y - side / 2.0), (side, side), colour);
                }
            }
        }
    }

    /// Draws an edge in the colours of its kinds, and says whether it wraps, and so is dashed.
    pub fn edge(&mut self, edge: Edge, width: f64, opacity: u8) -> bool {
        let (path, wraps) = self.path(edge.source(), edge.target());
        for (at, colour) in palette::of_kinds(edge.kinds()).enumerate() {
            // Each further kind shows as dots on the first.
            let dashes = if at > 0 { Some([2, 6]) } else { WRAPPED.filter(|_| wraps) };
            self.canvas.stroke(&path, Pen { opacity, dashes, ..Pen::new(colour, width) });
        }
        wraps
    }

    /// The way between two vertices, and whether it wraps.
    pub fn path(&self, a: usize, b: usize) -> (String, bool) {
        let route = self.router.route(a, b);
        (route.path(|point| self.place(point)), route.wraps)
    }

    /// The legend of these kinds of edge.
    pub fn edge_legend(kinds: EdgeKinds, wraps: bool) -> Legend {
        let line = |colour, dashes| {
            Canvas::sample(|sample| sample.stroke("M0 10H20", Pen::new(colour, 2.5).dashed(dashes)))
        };
        let kinds = kinds.iter().map(|kind| (line(palette::of_kind(kind), None), kind.to_string()));
        kinds
            .chain(wraps.then(|| (line(palette::FAINT_INK, WRAPPED), "wraps round".to_owned())))
            .collect()
    }

    /// Crosses out the square about a point.
    pub fn cross(canvas: &mut Canvas, (x, y): Point, side: f64) {
        let reach = 0.2 * side;
        if side < SMALLEST_SQUARE {
            return canvas.dot((x, y), 1.0, palette::REMOVED_SQUARE);
        }
        let (left, top, length) = (x - reach, y - reach, 2.0 * reach);
        let path = format!(
            "M{left:.1} {top:.1}l{length:.1} {length:.1}m0 -{length:.1}l-{length:.1} {length:.1}"
        );
        canvas.stroke(path, Pen::new(palette::REMOVED_SQUARE, (side / 16.0).max(1.0)).round());
    }

    fn draw_board(&mut self, board: &Board, has_coordinates: bool) {
        let (rows, columns, side) = (board.rows(), board.columns(), self.side);
        let (width, height) = (columns as f64 * side, rows as f64 * side);
        let (left, below) = match has_coordinates {
            true => (text_width(&rows.to_string(), COORDINATE_SIZE) + 6.0, 20.0),
            false => (0.0, 0.0),
        };
        (self.origin, self.canvas) = ((left, height), Canvas::new(left + width, height + below));
        self.canvas.rectangle((left, 0.0), (width, height), palette::LIGHT_SQUARE);
        if side >= SMALLEST_SQUARE && rows * columns > 0 {
            let mut path = String::new();
            for row in 0..rows {
                for column in (row % 2..columns).step_by(2) {
                    let (x, y) = (left + column as f64 * side, height - row as f64 * side);
                    let _ = write!(path, "M{x:.2} {y:.2}h{side:.2}v-{side:.2}h-{side:.2}z");
                }
            }
            self.canvas.fill(path, palette::DARK_SQUARE);
        }
        self.draw_frame(board, width);
        if has_coordinates {
            self.draw_coordinates(board);
        }
        for hole in board.removed() {
            let centre = self.place(curve::centre(hole));
            Self::cross(&mut self.canvas, centre, side);
        }
    }

    /// A side that is joined to the opposite one stays dotted.
    fn draw_frame(&mut self, board: &Board, width: f64) {
        let (left, height) = self.origin;
        let dotted = format!("M{left:.1} 0h{width:.1}v{height:.1}h-{width:.1}z");
        self.canvas.stroke(dotted, Pen::new(palette::REMOVED_SQUARE, 1.0).dashed(JOINED));
        if !board.wraps_upward() {
            let mut solid = format!("M{left:.1} 0h{width:.1}m0 {height:.1}h-{width:.1}");
            if !board.wraps_sideways() {
                let _ = write!(solid, "M{left:.1} 0v{height:.1}m{width:.1} 0v-{height:.1}");
            }
            self.canvas.stroke(solid, Pen::new(palette::REMOVED_SQUARE, 1.0));
        }
    }

    /// Where coordinates would crowd, only round ones are written.
    fn draw_coordinates(&mut self, board: &Board) {
        let ((left, height), side, ink) = (self.origin, self.side, palette::FAINT_INK);
        let spaced = |lines: usize, room: f64| {
            let mut round =
                (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
            let step = round.find(|&step| step as f64 * side >= room).unwrap_or(1);
            (step - 1..lines).step_by(step)
        };
        let is_plot = side < SMALLEST_SQUARE;
        let least_room = if is_plot { 4.0 } else { 1.0 } * COORDINATE_SIZE;
        for row in spaced(board.rows(), 1.2 * least_room) {
            let (y, text) =
                (self.place(curve::centre(Square::new(row, 0))).1, (row + 1).to_string());
            self.canvas.text((left - 5.0, y), Anchor::End, COORDINATE_SIZE, ink, &text);
        }
        let name = |column: usize| {
            if is_plot { (column + 1).to_string() } else { Square::new(0, column).column_name() }
        };
        let widest = COORDINATE_SIZE * name(board.columns().saturating_sub(1)).len() as f64;
        for column in spaced(board.columns(), widest.max(least_room)) {
            let (x, text) = (self.place(curve::centre(Square::new(0, column))).0, name(column));
            self.canvas.text((x, height + 10.0), Anchor::Middle, COORDINATE_SIZE, ink, &text);
            self.canvas.width = self.canvas.width.max(x + text_width(&text, COORDINATE_SIZE) / 2.0);
        }
    }
}

//! Where the vertices lie: on their board, or on a circle if they have none.

use std::{f64::consts::TAU, fmt::Write};

use queens_graph::{Board, Edge, EdgeKinds, Graph, Square};

use super::canvas::{Anchor, Canvas, Legend, text_width};
use crate::{
    curve::{self, Point, Router, SQUARE},
    palette,
};

pub(super) const COORDINATE_SIZE: f64 = 11.0;
const NAME_SIZE: f64 = 12.0;
/// A longer name is cut short.
const LONGEST_NAME: usize = 40;
/// Smaller squares are not drawn.
pub(super) const SMALLEST_SQUARE: f64 = 7.0;
pub(super) const ROUND_ENDS: &str = r#" stroke-linecap="round""#;
const DASHES: &str = r#" stroke-dasharray="5 3""#;

pub(super) struct Stage<'g> {
    pub graph: &'g Graph,
    pub canvas: Canvas,
    /// The side of a square, or the room of a vertex on the circle.
    pub side: f64,
    /// The board's bottom left corner, or the circle's centre.
    pub origin: Point,
    router: Option<Router<'g>>,
}

impl<'g> Stage<'g> {
    /// Draws the chequered board with its coordinates, or the names around the circle.
    pub fn new(graph: &'g Graph, side: f64) -> Self {
        let mut stage = Self {
            graph,
            canvas: Canvas::new(0.0, 0.0),
            side,
            origin: (0.0, 0.0),
            router: Router::new(graph),
        };
        match (graph.board(), graph.shape()) {
            (Some(board), _) => stage.draw_board(board),
            (_, Some(shape)) => stage.draw_shape(shape),
            (None, None) => stage.draw_names(),
        }
        stage
    }

    pub fn centre(&self, vertex: usize) -> Point {
        match curve::centre_of(self.graph, vertex) {
            Some(centre) => self.place(centre),
            None => self.on_circle(vertex, self.radius()),
        }
    }

    /// A point of the geometry that the DOT has.
    pub fn place(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.side / SQUARE, self.origin.1 - y * self.side / SQUARE)
    }

    /// Fills a vertex's square, or its disc.
    pub fn fill(&mut self, vertex: usize, colour: &str) {
        let ((x, y), side) = (self.centre(vertex), self.side);
        match self.graph.board() {
            Some(_) => {
                // A thin gap keeps squares of one colour apart.
                for (side, colour) in [(side, palette::DARK_SQUARE), (0.975 * side, colour)] {
                    self.canvas.rectangle((x - side / 2.0, y - side / 2.0), (side, side), colour);
                }
            }
            None if let Some(shape) = self.graph.shape() => {
                let path = self.outline(&shape.corners(), (x, y), 0.975);
                self.canvas.add(format_args!(r#"<path d="{path}" fill="{colour}"/>"#));
            }
            None => self.canvas.circle((x, y), 0.38 * side, colour, palette::INK),
        }
    }

    /// Draws an edge in the colours of its kinds, and says whether it wraps, and so is dashed.
    pub fn edge(&mut self, edge: Edge, width: f64, opacity: u8) -> bool {
        let (path, wraps) = self.path(edge.source(), edge.target());
        let faded = if opacity == u8::MAX {
            String::new()
        } else {
            // Plain `opacity` would make a renderer draw each edge on a layer of its own.
            format!(r#" stroke-opacity="{:.2}""#, f64::from(opacity) / 255.0)
        };
        for (at, colour) in palette::of_kinds(edge.kinds()).enumerate() {
            // Each further kind shows as dots on the first.
            let dashes = if at > 0 {
                r#" stroke-dasharray="2 6""#
            } else if wraps {
                DASHES
            } else {
                ""
            };
            self.canvas.stroke(&path, colour, width, &format!("{dashes}{faded}"));
        }
        wraps
    }

    /// The way between two vertices, and whether it wraps.
    pub fn path(&self, a: usize, b: usize) -> (String, bool) {
        let Some(route) = self.router.as_ref().map(|router| router.route(a, b)) else {
            let [(x, y), (to_x, to_y)] = [a, b].map(|vertex| self.centre(vertex));
            return (format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}"), false);
        };
        let mut path = String::new();
        for (point, command) in
            route.curves.iter().flat_map(|curve| curve.0.into_iter().zip(['M', 'C', ' ', ' ']))
        {
            let (x, y) = self.place(point);
            let _ = write!(path, "{command}{x:.1} {y:.1}");
        }
        (path, route.wraps)
    }

    /// The legend of these kinds of edge.
    pub fn edge_legend(kinds: EdgeKinds, wraps: bool) -> Legend {
        let line = |colour, dashes| {
            Canvas::sample(|sample| sample.stroke("M0 10H20", colour, 2.5, dashes))
        };
        let kinds = kinds.iter().map(|kind| (line(palette::of_kind(kind), ""), kind.to_string()));
        kinds
            .chain(wraps.then(|| (line(palette::FAINT_INK, DASHES), "wraps round".to_owned())))
            .collect()
    }

    /// Crosses out the square about a point.
    pub fn cross(canvas: &mut Canvas, (x, y): Point, side: f64) {
        let reach = 0.2 * side;
        if side < SMALLEST_SQUARE {
            return canvas.circle((x, y), 1.0, palette::REMOVED_SQUARE, "none");
        }
        let path = format!(
            "M{:.1} {:.1}l{2:.1} {2:.1}m0 -{2:.1}l-{2:.1} {2:.1}",
            x - reach,
            y - reach,
            2.0 * reach
        );
        canvas.stroke(&path, palette::REMOVED_SQUARE, (side / 16.0).max(1.0), ROUND_ENDS);
    }

    fn draw_board(&mut self, board: &Board) {
        let (rows, columns, side) = (board.rows(), board.columns(), self.side);
        let (width, height) = (columns as f64 * side, rows as f64 * side);
        let left = text_width(&rows.to_string(), COORDINATE_SIZE) + 6.0;
        (self.origin, self.canvas) = ((left, height), Canvas::new(left + width, height + 20.0));
        self.canvas.rectangle((left, 0.0), (width, height), palette::LIGHT_SQUARE);
        if side >= SMALLEST_SQUARE {
            let mut path = String::new();
            for row in 0..rows {
                for column in (row % 2..columns).step_by(2) {
                    let (x, y) = (left + column as f64 * side, height - row as f64 * side);
                    let _ = write!(path, "M{x:.2} {y:.2}h{side:.2}v-{side:.2}h-{side:.2}z");
                }
            }
            self.canvas.add(format_args!(r#"<path d="{path}" fill="{}"/>"#, palette::DARK_SQUARE));
        }
        self.draw_frame(board, width);
        self.draw_coordinates(board);
        for hole in board.removed() {
            let centre = self.place(curve::centre(hole));
            Self::cross(&mut self.canvas, centre, side);
        }
    }

    /// A side that is joined to the opposite one stays dotted.
    fn draw_frame(&mut self, board: &Board, width: f64) {
        let (left, height) = self.origin;
        let dotted = format!("M{left:.1} 0h{width:.1}v{height:.1}h-{width:.1}z");
        self.canvas.stroke(&dotted, palette::REMOVED_SQUARE, 1.0, r#" stroke-dasharray="2 3""#);
        if !board.wraps_upward() {
            let mut solid = format!("M{left:.1} 0h{width:.1}m0 {height:.1}h-{width:.1}");
            if !board.wraps_sideways() {
                let _ = write!(solid, "M{left:.1} 0v{height:.1}m{width:.1} 0v-{height:.1}");
            }
            self.canvas.stroke(&solid, palette::REMOVED_SQUARE, 1.0, "");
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

    fn radius(&self) -> f64 {
        (self.graph.vertex_count() as f64 * self.side / TAU).max(2.5 * self.side)
    }

    fn angle(&self, vertex: usize) -> f64 {
        TAU * vertex as f64 / self.graph.vertex_count() as f64
    }

    fn on_circle(&self, vertex: usize, radius: f64) -> Point {
        let (sine, cosine) = self.angle(vertex).sin_cos();
        (self.origin.0 + radius * sine, self.origin.1 - radius * cosine)
    }

    /// The names point away from the centre, so that they never meet.
    fn draw_names(&mut self) {
        let name = |vertex| {
            let name = self.graph.name(vertex);
            name.char_indices()
                .nth(LONGEST_NAME)
                .map_or_else(|| name.clone(), |(end, _)| format!("{}…", &name[..end]))
        };
        let names: Vec<_> = (0..self.graph.vertex_count()).map(name).collect();
        let inner = self.radius() + 0.55 * self.side;
        let outer =
            inner + names.iter().map(|name| text_width(name, NAME_SIZE)).fold(0.0, f64::max);
        (self.origin, self.canvas) = ((outer, outer), Canvas::new(2.0 * outer, 2.0 * outer + 6.0));
        for (vertex, name) in names.iter().enumerate() {
            let ((x, y), degrees) =
                (self.on_circle(vertex, inner), self.angle(vertex).to_degrees());
            let (turn, anchor) = if degrees < 180.0 {
                (degrees - 90.0, Anchor::Start)
            } else {
                (degrees + 90.0, Anchor::End)
            };
            self.canvas.add(format_args!(r#"<g transform="rotate({turn:.1} {x:.1} {y:.1})">"#));
            self.canvas.text((x, y), anchor, NAME_SIZE, palette::INK, name);
            self.canvas.add(format_args!("</g>"));
        }
    }
}

//! A board of any form as it is drawn, and the places of its vertices and edges.

use std::{collections::BTreeSet, fmt::Write};

use queens_graph::{Board, Content, Edge, EdgeKinds, Graph, Label, Regions, Square};

use super::canvas::{Anchor, Canvas, Legend, Outline, Pen, sample, swatch};
use crate::{
    curve::{self, Point, Router, SQUARE},
    lettering::text_width,
    palette::{self, Colour},
};

const COORDINATE_SIZE: f64 = 11.0;
/// A rectangle with smaller squares is drawn as a plot, without them.
pub(super) const SMALLEST_SQUARE: f64 = 7.0;
/// Beside smaller cells of a box, a hexagon or a triangle, rows and columns are not labelled.
const SMALLEST_LABELLED: f64 = 16.0;
/// The dashes of a side that is joined to the opposite one, and of an edge that crosses it.
const JOINED: Option<[u8; 2]> = Some([2, 3]);
const WRAPPED: Option<[u8; 2]> = Some([5, 3]);

pub(super) struct Stage<'g> {
    graph: &'g Graph,
    pub board: &'g Board,
    pub canvas: Canvas,
    /// The side of a square.
    pub side: f64,
    /// The board's bottom left corner.
    pub origin: Point,
    pub router: Router<'g>,
}

impl<'g> Stage<'g> {
    /// Draws the chequered board of a graph that has one, perhaps with its coordinates.
    pub fn new(graph: &'g Graph, side: f64, has_coordinates: bool) -> Self {
        let router = Router::new(graph).expect("the graph has a board");
        let (board, is_flat) = (router.board, router.board.is_flat_grid());
        let is_layer = |label: &Label| label.text.contains(' ');
        let is_labelled = has_coordinates && side >= SMALLEST_LABELLED;
        let mut labels = if has_coordinates && !is_flat { board.labels() } else { Vec::new() };
        labels.retain(|label| is_labelled || is_layer(label));
        let margin = if is_labelled { 0.3 * side + 8.0 } else { 4.0 };
        let [left, top, right, below] = match (is_flat, has_coordinates) {
            (true, true) => {
                [text_width(&board.rows().to_string(), COORDINATE_SIZE) + 6.0, 0.0, 0.0, 20.0]
            }
            (true, false) => [0.0; 4],
            // In a gallery, two boxes must lie further apart than two layers.
            _ if labels.iter().any(is_layer) => {
                [margin, 0.3 * side + 8.0, margin / 2.0 + 1.5 * side, margin]
            }
            _ => [margin, 1.0, margin / 2.0, margin],
        };
        let (width, height) = board.extent();
        let origin = (left, top + height * side);
        let canvas = Canvas::new(left + width * side + right, origin.1 + below);
        let mut stage = Self { graph, board, canvas, side, origin, router };
        stage.draw_cells();
        graph.regions().into_iter().for_each(|regions| stage.draw_regions(regions));
        if is_flat && has_coordinates {
            stage.draw_coordinates();
        }
        for Label { centre, text } in labels {
            let (at, size) = (stage.place(curve::scaled(centre)), COORDINATE_SIZE.min(0.7 * side));
            match format!("{text}1").parse::<Square>() {
                Ok(square) => stage.canvas.column_label(at, size, &text, square.column() + 1),
                Err(_) => stage.canvas.text(at, Anchor::Middle, size, palette::FAINT_INK, &text),
            }
        }
        for &hole in board.removed_cells() {
            let centre = stage.centre_of_cell(hole);
            Self::cross(&mut stage.canvas, centre, side);
        }
        stage
    }

    pub fn centre(&self, vertex: usize) -> Point {
        self.centre_of_cell(self.graph.cell(vertex))
    }

    fn centre_of_cell(&self, cell: usize) -> Point {
        self.place(curve::scaled(self.board.centre(cell)))
    }

    /// Where a point of the DOT's geometry lies on the canvas.
    fn place(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.side / SQUARE, self.origin.1 - y * self.side / SQUARE)
    }

    /// Fills a vertex's square. A thin gap keeps squares of one colour apart.
    pub fn fill(&mut self, vertex: usize, colour: Colour) {
        self.canvas.fill(self.outline(self.graph.cell(vertex), 0.975), colour);
    }

    /// Shades a vertex's square, and keeps the board chequered.
    pub fn shade(&mut self, vertex: usize) {
        let cell = self.graph.cell(vertex);
        self.canvas.fill(self.outline(cell, 1.0), palette::SHADED_TONES[self.board.tone(cell)]);
    }

    /// The path round a cell, scaled about its middle.
    fn outline(&self, cell: usize, scale: f64) -> String {
        let (mut path, (x, y), side) =
            (String::new(), self.centre_of_cell(cell), scale * self.side);
        for (across, up) in self.board.corners() {
            let command = if path.is_empty() { 'M' } else { 'L' };
            let _ = write!(path, "{command}{:.2} {:.2}", x + across * side, y - up * side);
        }
        path + "z"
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
        let line = |meaning, colour, dashes| {
            let pen = Pen::new(colour, 2.5).dashed(dashes);
            sample(meaning, |canvas| canvas.stroke("M0 10H20", pen))
        };
        let kinds = kinds.iter().map(|kind| line(kind.name(), palette::of_kind(kind), None));
        kinds.chain(wraps.then(|| line("wraps round", palette::FAINT_INK, WRAPPED))).collect()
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

    /// The legend's line for walls, if the board has any.
    pub fn wall_legend(&self) -> Option<(Canvas, String)> {
        self.board.walls().first().map(|_| swatch("wall", palette::WALL))
    }

    /// A ground in the lightest tone, and on it the darker cells and the walls.
    fn draw_cells(&mut self) {
        let (board, mut paths) = (self.board, [const { String::new() }; 4]);
        if self.side >= SMALLEST_SQUARE || self.graph.rectangle().is_none() {
            for cell in board.cells() {
                let is_wall = self.graph.content(cell) == Content::Wall;
                paths[if is_wall { 3 } else { board.tone(cell) }] += &self.outline(cell, 1.0);
            }
        }
        let size = (board.columns() as f64 * self.side, self.origin.1);
        if board.is_flat_grid() {
            self.canvas.rectangle((self.origin.0, 0.0), size, palette::LIGHT_SQUARE);
        } else {
            // Each cell's outline lies beneath its neighbours, and so shows only at the rim.
            let dashes = JOINED.filter(|_| board.wraps_sideways());
            self.canvas
                .stroke(paths.concat(), Pen::new(palette::REMOVED_SQUARE, 2.0).dashed(dashes));
            let seam = Pen::new(palette::LIGHT_SQUARE, 0.6);
            self.canvas.shape(Outline::Path(paths.concat()), Some(seam.colour), Some(seam));
        }
        for (path, colour) in paths.iter().zip(palette::TONES.into_iter().chain([palette::WALL])) {
            if !path.is_empty() && colour != palette::LIGHT_SQUARE {
                self.canvas.fill(path, colour);
            }
        }
        if board.is_flat_grid() {
            self.draw_frame(size);
        }
    }

    /// A side that is joined to the opposite one stays dotted.
    fn draw_frame(&mut self, (width, height): Point) {
        let (board, left) = (self.board, self.origin.0);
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
    fn draw_coordinates(&mut self) {
        let board = self.board;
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
            let (y, text) = (height - (row as f64 + 0.5) * side, (row + 1).to_string());
            self.canvas.text((left - 5.0, y), Anchor::End, COORDINATE_SIZE, ink, &text);
        }
        let name = |column: usize| {
            if is_plot { (column + 1).to_string() } else { Square::new(0, column).column_name() }
        };
        let widest = COORDINATE_SIZE * name(board.columns().saturating_sub(1)).len() as f64;
        let widest = widest.max(text_width(&board.columns().to_string(), COORDINATE_SIZE));
        for column in spaced(board.columns(), widest.max(least_room)) {
            let (x, text) = (left + (column as f64 + 0.5) * side, name(column));
            self.canvas.column_label((x, height + 10.0), COORDINATE_SIZE, &text, column + 1);
            self.canvas.width = self.canvas.width.max(x + text_width(&text, COORDINATE_SIZE) / 2.0);
        }
    }

    fn draw_regions(&mut self, regions: &Regions) {
        let (colours, side) = (palette::of_regions(regions), self.side);
        for vertex in 0..self.graph.vertex_count() {
            self.canvas.fill(self.outline(vertex, 1.0), colours[regions.of_vertex(vertex)]);
        }
        let ((left, bottom), length) = (self.origin, regions.side() as f64 * side);
        let lines = (1..regions.side()).map(|at| at as f64 * side);
        let lines = lines.map(|at| {
            let (x, y) = (left + at, bottom - at);
            format!("M{x:.1} {bottom:.1}v-{length:.1}M{left:.1} {y:.1}h{length:.1}")
        });
        self.canvas.stroke(String::from_iter(lines), Pen::new(palette::WALL, 0.5));
        self.draw_borders();
    }

    /// Writes each region's name in a corner of its top left square.
    pub fn name_regions(&mut self) {
        let Some(regions) = self.graph.regions() else { return };
        let (rows, side, mut named) = (regions.side(), self.side, BTreeSet::new());
        for vertex in (0..rows).rev().flat_map(|row| row * rows..(row + 1) * rows) {
            let (region, (x, y)) = (regions.of_vertex(vertex), self.centre(vertex));
            if named.insert(region) {
                let (at, name) = ((x - 0.41 * side, y - 0.26 * side), regions.name(region));
                self.canvas.text(at, Anchor::Start, 0.32 * side, palette::INK, name);
            }
        }
    }

    /// The borders are bold enough to tell the regions apart without their colours.
    pub fn draw_borders(&mut self) {
        let mut path = String::new();
        for ends in self.graph.regions().into_iter().flat_map(curve::borders) {
            let [(x, y), (to_x, to_y)] = ends.map(|end| self.place(end));
            let _ = write!(path, "M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
        }
        if !path.is_empty() {
            self.canvas.stroke(path, Pen::new(palette::INK, (self.side / 14.0).max(2.0)).round());
        }
    }
}

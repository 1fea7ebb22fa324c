//! A [`Diagram`] on its board.

use std::collections::BTreeSet;

use queens_graph::Edge;

use super::{
    Diagram, Tint,
    canvas::{Anchor, Canvas, Legend, Outline, Pen, sample, swatch},
    pieces,
    stage::{SMALLEST_SQUARE, Stage},
};
use crate::{lettering::text_width, palette};

/// On smaller squares, pieces become dots.
const SMALLEST_PIECE: f64 = 14.0;
/// Smaller figures could not be read.
const SMALLEST_TEXT: f64 = 5.0;

/// Vertices, each with an ink and a text.
type Texts = Vec<(usize, palette::Colour, String)>;

impl Diagram<'_> {
    pub(super) fn on_board(&self, room: f64, has_coordinates: bool, legend: &mut Legend) -> Canvas {
        let board = self.graph.board().expect("the graph has a board");
        // The layers of a box share the room, and get more of it.
        let room = if board.sizes().len() > 2 { 1.5 * room } else { room };
        let (width, height) = board.extent();
        let side = (room / width.max(height)).min(60.0).max(self.side_for_labels());
        let mut stage = Stage::new(self.graph, side, has_coordinates);
        let texts = self.draw_colours(&mut stage, legend);
        if self.has_region_names {
            stage.name_regions();
        }
        self.draw_lines(&mut stage, legend);
        write_on_squares(&mut stage, texts);
        self.draw_marks(&mut stage, legend);
        let margins = match board.is_flat_grid() {
            true => (stage.origin.0, stage.canvas.height - stage.origin.1),
            false => (0.0, 0.0),
        };
        self.frame(&mut stage.canvas, margins, 2.0);
        stage.canvas
    }

    /// The least side of a square on which its label can be read, or 0 without labels.
    fn side_for_labels(&self) -> f64 {
        let vertices = 0..if self.is_labelled { self.graph.vertex_count() } else { 0 };
        let width = |vertex| text_width(&self.graph.name(vertex), SMALLEST_TEXT);
        vertices.map(|vertex| (width(vertex) / 0.8).max(3.0 * SMALLEST_TEXT)).fold(0.0, f64::max)
    }

    /// Colours the squares, and gives what is to be written on them.
    fn draw_colours(&self, stage: &mut Stage, legend: &mut Legend) -> Texts {
        let vertices = 0..self.graph.vertex_count();
        let mut texts = Vec::new();
        let cells = self.shading.iter().flat_map(|shading| shading.cells(legend));
        for (vertex, cell) in vertices.clone().zip(cells) {
            stage.fill(vertex, cell.colour);
            texts.push((vertex, cell.ink, cell.text));
        }
        for (tint, vertices) in self.tints.iter().filter(|(_, vertices)| !vertices.is_empty()) {
            match tint.colour() {
                // Regions keep their colours, as they do when a person solves one.
                Some(_) if self.graph.regions().is_some() => {
                    let drop = if self.is_labelled { 0.32 * stage.side } else { 0.0 };
                    let radius = stage.side / if self.is_labelled { 14.0 } else { 10.0 };
                    for &vertex in vertices {
                        let (x, y) = stage.centre(vertex);
                        stage.canvas.dot((x, y + drop), radius, palette::WALL);
                    }
                    let dot = |canvas: &mut Canvas| canvas.dot((10.0, 10.0), 3.0, palette::WALL);
                    legend.push(sample(tint.meaning(), dot));
                }
                Some(colour) => {
                    for &vertex in vertices {
                        match colour {
                            palette::SHADED => stage.shade(vertex),
                            _ => stage.fill(vertex, colour),
                        }
                    }
                    legend.push(swatch(tint.meaning(), colour));
                }
                None => {}
            }
        }
        if self.shading.is_some() {
            stage.draw_borders();
        } else if self.is_labelled {
            let taken = [&self.pieces, &self.placed, &self.blocked];
            let taken = BTreeSet::from_iter(taken.into_iter().flatten());
            let empty = vertices.filter(|vertex| !taken.contains(vertex));
            texts.extend(empty.map(|vertex| (vertex, palette::INK, self.graph.name(vertex))));
        }
        texts
    }

    /// Draws the cycle and the attacks.
    fn draw_lines(&self, stage: &mut Stage, legend: &mut Legend) {
        let [thin, thick] = [24.0, 14.0].map(|parts| (stage.side / parts).max(1.0));
        for (from, to) in self.cycle_steps() {
            let (path, _) = stage.path(from, to);
            stage.canvas.stroke(path, Pen::new(palette::CHOSEN, thin).round());
        }
        let (mut wraps, lines) = (false, self.lines_of_attack(stage));
        stage.router.is_straight = true;
        lines.iter().for_each(|&edge| wraps |= stage.edge(edge, thin, 0xC0));
        stage.router.is_straight = false;
        self.attacks.iter().for_each(|&edge| wraps |= stage.edge(edge, thick, u8::MAX));
        let kinds =
            lines.iter().chain(&self.attacks).flat_map(|edge| edge.kinds().iter()).collect();
        legend.extend(Stage::edge_legend(kinds, wraps));
    }

    /// There are none where the squares are too small to follow a line, or the edges are no moves.
    fn lines_of_attack(&self, stage: &Stage) -> Vec<Edge> {
        let are_moves = !self.graph.is_complement() && self.graph.regions().is_none();
        if !self.has_lines_of_attack || !are_moves || stage.side < SMALLEST_SQUARE {
            return Vec::new();
        }
        let pieces = BTreeSet::from_iter(self.pieces.iter().chain(&self.placed));
        pieces.into_iter().flat_map(|&piece| stage.router.longest_edges(piece)).collect()
    }

    /// Draws the cycle's stops, the pivot, the pieces and the crosses.
    fn draw_marks(&self, stage: &mut Stage, legend: &mut Legend) {
        let side = stage.side;
        for &vertex in &self.cycle {
            stage.canvas.dot(stage.centre(vertex), (side / 9.0).max(1.0), palette::CHOSEN);
        }
        for vertex in self.with_tint(Tint::Pivot) {
            let ring = Outline::Circle { centre: stage.centre(vertex), radius: 0.3 * side };
            stage.canvas.shape(ring, None, Some(Tint::RING));
            legend.push(Tint::ring_legend());
        }

        let shape = pieces::outline(self.graph).filter(|_| side >= SMALLEST_PIECE);
        let draw = |canvas: &mut Canvas, at, size, dot, colour| match &shape {
            Some(piece) => pieces::draw(canvas, piece, at, size, colour),
            None => canvas.dot(at, dot, colour),
        };
        let dot = if side < SMALLEST_SQUARE {
            (60.0 / (self.pieces.len() as f64).sqrt()).clamp(0.4, 2.5)
        } else {
            0.38 * side
        };
        let groups = [
            (&self.placed, palette::CHOSEN, Some("placed")),
            (&self.found(), palette::INK, self.meaning_of_pieces()),
        ];
        for (vertices, colour, meaning) in groups.into_iter().filter(|group| !group.0.is_empty()) {
            for &vertex in vertices {
                let centre = stage.centre(vertex);
                draw(&mut stage.canvas, centre, side, dot, colour);
            }
            let piece = |canvas: &mut Canvas| draw(canvas, (10.0, 10.0), 22.1, 4.0, colour);
            legend.extend(meaning.map(|meaning| sample(meaning, piece)));
        }

        for &vertex in &self.blocked {
            let centre = stage.centre(vertex);
            Stage::cross(&mut stage.canvas, centre, side);
        }
        let has_holes = stage.board.removed().len() > 0;
        legend.extend(stage.wall_legend());
        if has_holes || !self.blocked.is_empty() {
            let meaning = match (has_holes, self.blocked.is_empty()) {
                (true, true) => "removed",
                (true, false) => "removed or blocked",
                (false, _) => "blocked",
            };
            legend.push(sample(meaning, |canvas| Stage::cross(canvas, (10.0, 10.0), 26.0)));
        }
    }
}

fn write_on_squares(stage: &mut Stage, texts: Texts) {
    let widest = texts.iter().map(|(_, _, text)| text_width(text, 1.0)).fold(0.0, f64::max);
    let size = (0.85 * stage.side / widest).min(0.36 * stage.side);
    for (vertex, ink, text) in texts.into_iter().filter(|_| size >= SMALLEST_TEXT) {
        stage.canvas.text(stage.centre(vertex), Anchor::Middle, size, ink, &text);
    }
}

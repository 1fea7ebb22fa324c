//! The cells of a board that is no plain rectangle.

use std::{collections::BTreeSet, fmt::Write};

use queens_graph::{Content, Label, Regions, Shape};

use super::{
    canvas::{Anchor, Canvas, Outline, Pen},
    stage::{COORDINATE_SIZE, JOINED, Stage},
};
use crate::{
    curve::{self, Point},
    palette,
};

/// Beside smaller cells, rows and columns are not labelled.
const SMALLEST_LABELLED: f64 = 16.0;

impl Stage<'_> {
    pub fn draw_shape(&mut self, shape: &Shape, has_coordinates: bool) {
        let (side, (width, height)) = (self.side, shape.extent());
        let is_layer = |label: &Label| label.text.contains(' ');
        let mut labels = shape.labels();
        let is_labelled = has_coordinates && side >= SMALLEST_LABELLED;
        labels.retain(|label| is_labelled || has_coordinates && is_layer(label));
        let margin = if is_labelled { 0.3 * side + 8.0 } else { 4.0 };
        // In a gallery, two boxes must lie further apart than two layers.
        let (top, right) =
            if labels.iter().any(is_layer) { (0.3 * side + 8.0, 1.5 * side) } else { (1.0, 0.0) };
        self.origin = (margin, top + height * side);
        self.canvas = Canvas::new(width * side + 1.5 * margin + right, self.origin.1 + margin);

        // Each cell's outline lies beneath its neighbours, and so shows only at the rim.
        let (corners, mut paths) = (shape.corners(), [const { String::new() }; 4]);
        let mut holes = Vec::new();
        for tile in curve::tiles(self.graph) {
            let centre = self.place(curve::scaled(tile.centre));
            let colour = if tile.content == Content::Wall { 3 } else { tile.tone };
            paths[colour] += &self.outline(&corners, centre, 1.0);
            holes.extend((tile.content == Content::Removed).then_some(centre));
        }
        let rim = Pen::new(palette::REMOVED_SQUARE, 2.0).dashed(JOINED.filter(|_| shape.wraps()));
        self.canvas.stroke(paths.concat(), rim);
        let seam = Pen::new(palette::LIGHT_SQUARE, 0.6);
        self.canvas.shape(Outline::Path(paths.concat()), Some(seam.colour), Some(seam));
        for (path, colour) in paths.iter().zip(palette::TONES.into_iter().chain([palette::WALL])) {
            if !path.is_empty() {
                self.canvas.fill(path, colour);
            }
        }
        self.graph.regions().into_iter().for_each(|regions| self.draw_regions(regions));
        holes.into_iter().for_each(|centre| Self::cross(&mut self.canvas, centre, side));
        for label in labels {
            let (at, size) =
                (self.place(curve::scaled(label.centre)), COORDINATE_SIZE.min(0.7 * side));
            self.canvas.text(at, Anchor::Middle, size, palette::FAINT_INK, &label.text);
        }
    }

    fn draw_regions(&mut self, regions: &Regions) {
        let (colours, side) = (palette::of_regions(regions), self.side);
        for vertex in 0..self.graph.vertex_count() {
            let (x, y) = self.centre(vertex);
            self.canvas.rectangle(
                (x - side / 2.0, y - side / 2.0),
                (side, side),
                colours[regions.of_vertex(vertex)],
            );
        }
        let ((left, bottom), length) = (self.origin, regions.side() as f64 * side);
        let lines = (1..regions.side()).map(|at| at as f64 * side);
        let lines = lines.map(|at| {
            format!(
                "M{:.1} {bottom:.1}v-{length:.1}M{left:.1} {:.1}h{length:.1}",
                left + at,
                bottom - at
            )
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
                let at = (x - 0.41 * side, y - 0.26 * side);
                self.canvas.text(
                    at,
                    Anchor::Start,
                    0.32 * side,
                    palette::INK,
                    regions.name(region),
                );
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

    /// The path round one cell, or round this part of it.
    pub fn outline(&self, corners: &[Point], (x, y): Point, part: f64) -> String {
        let (mut path, side) = (String::new(), part * self.side);
        for (across, up) in corners {
            let command = if path.is_empty() { 'M' } else { 'L' };
            let _ = write!(path, "{command}{:.2} {:.2}", x + across * side, y - up * side);
        }
        path + "z"
    }

    /// The legend's line for walls, if the board has any.
    pub fn wall_legend(&self) -> Option<(Canvas, String)> {
        curve::tiles(self.graph)
            .any(|tile| tile.content == Content::Wall)
            .then(|| (Canvas::swatch(palette::WALL), "wall".to_owned()))
    }
}

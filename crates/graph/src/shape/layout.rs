//! Where the cells of a shape are drawn, in a picture and in text.
//!
//! In a picture, neighbouring cells are one unit apart, and y runs upward. A box is drawn as its
//! layers: the third axis runs across, and the others downward. A cube's layers fold into a few rows.

use super::{Form, Shape, Shaped};
use crate::{Graph, Square};

/// The distance between two rows of hexagonal cells.
const HEXAGONAL_ROW: f64 = 0.866_025_403_784_438_6;
/// The room between two layers: across, and upward, where there are labels too.
const GAPS: (f64, f64) = (1.0, 1.5);

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Content {
    Vertex(usize),
    Removed,
    Wall,
}

/// A cell as it is drawn.
#[derive(Clone, Debug)]
pub struct Tile {
    /// What is on it.
    pub content: Content,
    /// Its colour, from 0 for the darkest. Cells that touch differ: squares have 0 and 2.
    pub tone: usize,
    /// Its middle.
    pub centre: (f64, f64),
}

/// Words beside the cells: a row's number, a column's letters, or a layer's name.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Label {
    pub centre: (f64, f64),
    pub text: String,
}

/// A row of cells in a text drawing.
#[derive(Clone, Debug)]
pub struct TextRow {
    /// A line that comes before it.
    pub heading: Option<String>,
    /// Its number, from 1.
    pub number: usize,
    /// The half cells by which it is set in.
    pub indent: usize,
    /// The numbers of its cells.
    pub cells: std::ops::Range<usize>,
}

#[doc(hidden)]
impl Shape {
    /// The corners of a cell, about its middle.
    pub fn corners(&self) -> Vec<(f64, f64)> {
        let (near, far) = (HEXAGONAL_ROW / 3.0, 2.0 * HEXAGONAL_ROW / 3.0);
        match self.form {
            Form::Grid => vec![(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            _ => vec![
                (0.0, -far),
                (0.5, -near),
                (0.5, near),
                (0.0, far),
                (-0.5, near),
                (-0.5, -near),
            ],
        }
    }

    /// The width and the height of all the cells.
    pub fn extent(&self) -> (f64, f64) {
        let (columns, rows) = (self.sides[0] as f64, self.sides[1] as f64);
        if self.form != Form::Grid {
            return (columns, (rows + 1.0 / 3.0) * HEXAGONAL_ROW);
        }
        let (across, up) =
            (self.layers_across(), self.layer_count().div_ceil(self.layers_across()).max(1));
        (across as f64 * (columns + GAPS.0) - GAPS.0, up as f64 * (rows + GAPS.1) - GAPS.1)
    }

    /// Whether any axis wraps.
    pub fn wraps(&self) -> bool {
        self.wrapping > 0
    }

    /// The coordinates of each layer, and its name.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels = Vec::new();
        let mut add =
            |point: &[i64], text: String| labels.push(Label { centre: self.centre(point), text });
        for row in self.text_rows() {
            let mut point = self.coordinates(row.cells.start);
            point[0] -= 1;
            add(&point, row.number.to_string());
            for mut point in row.cells.map(|cell| self.coordinates(cell)) {
                point[1] -= 1;
                if self.cell_at(&point).is_none() {
                    add(&point, Square::new(0, point[0] as usize).column_name());
                }
            }
        }
        // Each label moves a little towards its cell.
        for label in &mut labels {
            let is_number = label.text.starts_with(|c: char| c.is_ascii_digit());
            let lean = if self.form == Form::Grid { 0.0 } else { -0.1 };
            let (across, up) = if is_number { (0.25, 0.0) } else { (lean, 0.25 + lean) };
            label.centre = (label.centre.0 + across, label.centre.1 + up);
        }
        for TextRow { heading, cells, .. } in self.text_rows().filter(|_| self.sides.len() > 2) {
            let (x, y) = self.centre(&self.coordinates(cells.start));
            let centre = (x + (self.sides[0] - 1) as f64 / 2.0, y + 0.8);
            labels.extend(heading.map(|text| Label { centre, text }));
        }
        labels
    }

    /// The rows of each layer in turn, from the top.
    pub fn text_rows(&self) -> impl Iterator<Item = TextRow> {
        let (columns, rows) = (self.sides[0], self.sides[1]);
        let layers = if self.box_cells().is_empty() { 0 } else { self.layer_count() };
        let row_of = move |layer: usize, row: usize| {
            let start = (layer * rows + row) * columns;
            let (first, end, indent) = match self.form {
                Form::Grid => (0, columns, 0),
                Form::Hexagon => (
                    row.saturating_sub(rows / 2),
                    columns.min(row + rows / 2 + 1),
                    row.abs_diff(rows / 2),
                ),
                Form::Triangle => (row, columns, row),
            };
            let heading = match self.form {
                _ if row + 1 < rows => None,
                Form::Grid => {
                    self.name_of(start).split_once('.').map(|(_, layer)| format!("layer {layer}"))
                }
                Form::Hexagon | Form::Triangle => Some(self.to_string()),
            };
            TextRow { heading, number: row + 1, indent, cells: start + first..start + end }
        };
        (0..layers).flat_map(move |layer| (0..rows).rev().map(move |row| row_of(layer, row)))
    }

    /// Whether a cell of a [`TextRow`] is a wall.
    pub fn is_wall(&self, cell: usize) -> bool {
        self.walls.binary_search(&cell).is_ok()
    }

    /// The name of a cell of a [`TextRow`].
    pub fn cell_name(&self, cell: usize) -> String {
        self.name_of(cell)
    }
}

impl Shape {
    fn layer_count(&self) -> usize {
        self.sides[2..].iter().product()
    }

    fn layers_across(&self) -> usize {
        match self.sides[2..] {
            [layers] if layers > 3 => layers.div_ceil(layers.isqrt().min(layers.div_ceil(3))),
            [layers, ..] => layers.max(1),
            [] => 1,
        }
    }

    /// The point need not be a cell.
    fn centre(&self, point: &[i64]) -> (f64, f64) {
        let (column, row) = (point[0] as f64 + 0.5, point[1] as f64);
        if self.form != Form::Grid {
            let lean =
                row - if self.form == Form::Hexagon { (self.sides[0] / 2) as f64 } else { 0.0 };
            return (column - lean / 2.0, (row + 2.0 / 3.0) * HEXAGONAL_ROW);
        }
        let layer = point
            .iter()
            .zip(&self.sides)
            .skip(2)
            .rev()
            .fold(0, |layer, (&at, side)| layer * side + at as usize);
        let (across, down) = (layer % self.layers_across(), layer / self.layers_across());
        let top = self.extent().1 - down as f64 * (self.sides[1] as f64 + GAPS.1);
        (
            across as f64 * (self.sides[0] as f64 + GAPS.0) + column,
            top - self.sides[1] as f64 + row + 0.5,
        )
    }
}

impl Shaped {
    fn tile(&self, cell: usize) -> Tile {
        let (shape, point) = (&self.shape, self.shape.coordinates(cell));
        let content = match self.cells.binary_search(&cell) {
            Ok(vertex) => Content::Vertex(vertex),
            Err(_) if shape.walls.binary_search(&cell).is_ok() => Content::Wall,
            Err(_) => Content::Removed,
        };
        let sum = point.iter().sum::<i64>() as usize;
        let tone = if shape.form == Form::Grid { sum % 2 * 2 } else { sum % 3 };
        Tile { content, tone, centre: shape.centre(&point) }
    }
}

/// Each of these panics if the graph has no [shape](Graph::shape).
#[doc(hidden)]
impl Graph {
    pub fn tile_of_cell(&self, cell: usize) -> Tile {
        self.own_shape().tile(cell)
    }

    pub fn tile(&self, vertex: usize) -> Tile {
        self.tile_of_cell(self.own_shape().cells[vertex])
    }

    /// The equal steps that lead from one vertex to another. `None` if they lie in different layers.
    pub fn steps_between(&self, a: usize, b: usize) -> Option<u64> {
        let Shaped { shape, cells, .. } = self.own_shape();
        let [from, to] = [a, b].map(|vertex| shape.coordinates(cells[vertex]));
        let [across, up] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
        (from[2..] == to[2..]).then(|| num_integer::gcd(across, up))
    }

    fn own_shape(&self) -> &Shaped {
        self.shaped().expect("the graph has a shape")
    }
}

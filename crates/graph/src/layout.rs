//! Where the cells of a board are drawn, in a picture and in text.
//!
//! In a picture, neighbouring cells are one unit apart, and y runs upward. A box is drawn as its
//! layers: the third axis runs across, and the others downward. A cube's layers fold into a few rows.

use crate::{Board, Graph, Square, board::Form};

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
impl Board {
    /// The corners of a cell, about its middle.
    pub fn corners(&self) -> Vec<(f64, f64)> {
        let (near, far) = (HEXAGONAL_ROW / 3.0, 2.0 * HEXAGONAL_ROW / 3.0);
        if self.form == Form::Grid {
            return vec![(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        }
        vec![(0.0, -far), (0.5, -near), (0.5, near), (0.0, far), (-0.5, near), (-0.5, -near)]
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

    /// The coordinates of each layer, and its name.
    pub fn labels(&self) -> Vec<Label> {
        let (mut labels, lean) = (Vec::new(), if self.is_hexagonal() { -0.1 } else { 0.0 });
        // A label stands where a cell beyond the rim would, moved a little towards its own.
        let mut add = |position, (across, up): (f64, f64), text| {
            let (x, y) = self.place(position);
            labels.push(Label { centre: (x + across, y + up), text });
        };
        for TextRow { heading, number, cells, .. } in self.text_rows() {
            let [column, row, layer] = self.position(cells.start);
            add([column - 1, row, layer], (0.25, 0.0), number.to_string());
            for cell in cells {
                let mut below = self.coordinates(cell);
                below[1] -= 1;
                if self.cell_at(&below).is_none() {
                    let name = Square::new(0, below[0] as usize).column_name();
                    add([below[0], row - 1, layer], (lean, 0.25 + lean), name);
                }
            }
            if let Some(heading) = heading.filter(|_| !self.is_hexagonal()) {
                add([0, row, layer], ((self.columns() - 1) as f64 / 2.0, 0.8), heading);
            }
        }
        labels
    }

    /// The rows of each layer in turn, from the top.
    pub fn text_rows(&self) -> impl Iterator<Item = TextRow> {
        let (columns, rows) = (self.sides[0], self.sides[1]);
        let layers = if self.box_cells().is_empty() { 0 } else { self.layer_count() };
        let row_of = move |layer: usize, row: usize| {
            let (start, middle) = ((layer * rows + row) * columns, rows / 2);
            let (first, end, indent) = match self.form {
                Form::Grid => (0, columns, 0),
                Form::Hexagon if row < middle => (0, row + middle + 1, middle - row),
                Form::Hexagon => (row - middle, columns, row - middle),
                Form::Triangle => (row, columns, row),
            };
            let heading = match self.form {
                _ if row + 1 < rows => None,
                Form::Grid => {
                    self.cell_name(start).split_once('.').map(|(_, layer)| format!("layer {layer}"))
                }
                Form::Hexagon | Form::Triangle => Some(self.to_string()),
            };
            TextRow { heading, number: row + 1, indent, cells: start + first..start + end }
        };
        (0..layers).flat_map(move |layer| (0..rows).rev().map(move |row| row_of(layer, row)))
    }

    /// Every cell, in the order of [`Board::text_rows`].
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.text_rows().flat_map(|row| row.cells)
    }

    /// A cell's colour, from 0 for the darkest. Cells that touch differ: squares have 0 and 2.
    pub fn tone(&self, cell: usize) -> usize {
        let sum = self.coordinates(cell).iter().sum::<i64>() as usize;
        if self.is_hexagonal() { sum % 3 } else { sum % 2 * 2 }
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: usize) -> (f64, f64) {
        self.place(self.position(cell))
    }

    /// A cell's column, its row, and its layer counted along all the further axes.
    fn position(&self, cell: usize) -> [i64; 3] {
        let line = cell / self.columns();
        [cell % self.columns(), line % self.rows(), line / self.rows()].map(|at| at as i64)
    }

    fn layer_count(&self) -> usize {
        self.sides()[2..].iter().product()
    }

    fn layers_across(&self) -> usize {
        match self.sides()[2..] {
            [layers] if layers > 3 => layers.div_ceil(layers.isqrt().min(layers.div_ceil(3))),
            [layers, ..] => layers.max(1),
            [] => 1,
        }
    }

    /// The middle of a position, which may lie beyond the rim.
    fn place(&self, [column, row, layer]: [i64; 3]) -> (f64, f64) {
        let (column, row, layer) = (column as f64 + 0.5, row as f64, layer as usize);
        if self.form != Form::Grid {
            let lean =
                row - if self.form == Form::Hexagon { (self.sides[0] / 2) as f64 } else { 0.0 };
            return (column - lean / 2.0, (row + 2.0 / 3.0) * HEXAGONAL_ROW);
        }

        let (across, down) = (layer % self.layers_across(), layer / self.layers_across());
        let (columns, rows) = (self.columns() as f64, self.rows() as f64);
        let top = self.extent().1 - down as f64 * (rows + GAPS.1);
        (across as f64 * (columns + GAPS.0) + column, top - rows + row + 0.5)
    }
}

/// Each of these panics if the graph has no [board](Graph::board).
#[doc(hidden)]
impl Graph {
    pub fn content(&self, cell: usize) -> Content {
        let board = self.own_board();
        let vertex = match self.shaped() {
            Some(shaped) => shaped.cells.binary_search(&cell).ok(),
            None => board.vertex_of_cell(cell),
        };
        match vertex {
            Some(vertex) => Content::Vertex(vertex),
            None if board.walls.binary_search(&cell).is_ok() => Content::Wall,
            None => Content::Removed,
        }
    }

    pub fn cell(&self, vertex: usize) -> usize {
        self.shaped()
            .map_or_else(|| self.own_board().cell_of_vertex(vertex), |own| own.cells[vertex])
    }

    /// The columns and the rows from one vertex to another. `None` if they lie in different layers.
    pub fn offset(&self, a: usize, b: usize) -> Option<(i64, i64)> {
        let [from, to] = [a, b].map(|vertex| self.own_board().position(self.cell(vertex)));
        (from[2] == to[2]).then(|| (to[0] - from[0], to[1] - from[1]))
    }

    fn own_board(&self) -> &Board {
        self.board().expect("the graph has a board")
    }
}

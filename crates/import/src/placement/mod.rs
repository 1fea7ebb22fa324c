//! Placements: one set of vertices, in any form that is printed or typed.

mod cells;
mod header;
mod list;
mod pace;
mod table;

use std::io::Read;

use list::words;
use queens_graph::{Board, Graph, Piece};

use crate::{
    Error, TextFile,
    error::quote,
    grid::{self, Position},
    text::{self, number},
};

/// Reads a placement on one graph: squares or names, vertex numbers, a permutation, rows and columns
/// under a header that says so, FEN, a drawing, a grid of 0 and 1, one of PACE's solution files, or a
/// JSON object with `squares`, `names` or `numbers`.
///
/// On a board, one number for each row, none past the last column, is a permutation.
///
/// ```
/// use queens::{Graph, import::PlacementReader};
///
/// let graph = Graph::queens(4)?;
/// for text in ["B1, d2, a3, c4", "2 8 9 15", "2 4 1 3", "2Q1/Q3/3Q/1Q2"] {
///     assert_eq!(PlacementReader::new(&graph).read(text.as_bytes())?.vertices(), [1, 7, 8, 14]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PlacementReader<'g> {
    graph: &'g Graph,
    numbers_only: bool,
    kind: Option<PlacementKind>,
}

/// What a list of vertices stands for, which its text does not always show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlacementKind {
    /// The set itself.
    Set,
    /// A vertex cover: the vertices outside the set.
    Cover,
    /// A solution as the PACE challenge has it: the size of the set, and then a vertex on each line.
    Pace,
}

impl PlacementKind {
    /// The kind that a file's name promises: `.cover` or `.vc` for a cover, and `.sol` for PACE.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.to_lowercase().trim_end_matches(".gz").rsplit_once('.')?.1 {
            "cover" | "vc" => Some(Self::Cover),
            "sol" => Some(Self::Pace),
            _ => None,
        }
    }
}

/// A placement that was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    vertices: Vec<usize>,
    notes: Vec<String>,
    is_cover: bool,
}

impl Reading {
    fn new(vertices: Vec<usize>, notes: impl IntoIterator<Item = String>) -> Self {
        Self { vertices, notes: Vec::from_iter(notes), is_cover: false }
    }

    /// Whether the vertices are a vertex cover, and so are those outside the independent set.
    pub fn is_cover(&self) -> bool {
        self.is_cover
    }

    /// The vertices, which [`PlacementReader::read`] sorts. One that was given twice is here twice.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// How the text was understood, where it could have meant something else.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// A vertex by its name, or else by the name in another case or spelling, if just one has it.
fn vertex(graph: &Graph, word: &str) -> Result<usize, Error> {
    graph.vertex(word).or_else(|error| {
        if let Some(found) = number(word).and_then(|value| graph.vertex(&value.to_string()).ok()) {
            return Ok(found);
        }
        let searched = if graph.has_squares() { 0 } else { graph.vertex_count() };
        let lower = word.to_lowercase();
        let mut alike = (0..searched).filter(|&vertex| graph.name(vertex).to_lowercase() == lower);
        match (alike.next(), alike.next()) {
            (Some(found), None) => Ok(found),
            _ if word.len() > 80 => {
                Err(Error::invalid(format!("{} is no vertex; check its spelling", quote(word))))
            }
            _ => Err(error.into()),
        }
    })
}

impl<'g> PlacementReader<'g> {
    /// Reads placements on `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        Self { graph, numbers_only: false, kind: None }
    }

    /// Takes numbers as vertex numbers, even where they could be a permutation or names.
    #[must_use]
    pub fn vertex_numbers(self) -> Self {
        Self { numbers_only: true, ..self }
    }

    /// Says what the list stands for. Without this, one that could be a set or one of PACE's
    /// solutions is refused.
    #[must_use]
    pub fn kind(self, kind: PlacementKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Reads one placement.
    pub fn read(self, source: impl Read) -> Result<Reading, Error> {
        self.read_file(TextFile::read(source, None)?)
    }

    /// Reads a list of names, or of squares and vertex numbers, such as `b4 d5`, in the order given.
    /// Fails on pairs of coordinates, such as `(3,6)`, which could mean several squares.
    pub fn read_vertices(self, list: &str) -> Result<Reading, Error> {
        let list = text::cleaned(list.to_owned());
        // One name needs no quotes, whatever it holds.
        if let Ok(vertex) = self.graph.vertex(&list) {
            return Ok(Reading::new(vec![vertex], None));
        }
        let note = self.doubt_numbers(&list, words(&list))?;
        let vertices =
            words(&list).map(|word| vertex(self.graph, &word?.1)).collect::<Result<_, _>>()?;
        Ok(Reading::new(vertices, note))
    }

    /// As [`Self::read_vertices`], for the places of pieces, which may also be a permutation.
    #[doc(hidden)]
    pub fn read_pieces(self, list: &str) -> Result<Reading, Error> {
        self.read_permutation(list, words(list)).unwrap_or_else(|| self.read_vertices(list))
    }

    /// As [`Self::read`], for text that is decoded already.
    #[doc(hidden)]
    pub fn read_file(self, TextFile { text }: TextFile) -> Result<Reading, Error> {
        let is_json = text.trim_start().strip_prefix('{').is_some_and(|rest| rest.contains("\":"));
        let is_list = text.trim_start().starts_with('[');
        let mut reading = match self.graph.rectangle() {
            _ if is_json => self.read_json(&text)?,
            Some(board) if let Some(reading) = cells::read(board, words(&text), is_list) => {
                reading?
            }
            // A permutation can be long, and each test for a drawing would pass over all of it.
            Some(_) if is_only_numbers(&text) => self.read_list(&text)?,
            rectangle
                if let Some(board) = self.graph.board()
                    && (grid::is_board(&text) || rectangle.is_none() && grid::is_shaped(&text)) =>
            {
                self.read_position(grid::read(&text)?, board)?
            }
            Some(board) if let Some(row) = self.fen_row(&text, board) => {
                self.read_position(row, board)?
            }
            _ => self.read_list(&text)?,
        };
        if !reading.vertices.is_sorted() {
            reading.vertices.sort_unstable();
        }
        reading.is_cover |= self.kind == Some(PlacementKind::Cover);
        Ok(reading)
    }

    fn read_position(self, drawn: Position, board: &Board) -> Result<Reading, Error> {
        let differs = |cause: String| Err(Error::invalid(cause).advise("make them alike"));
        if let Some(wall) = drawn.walls.first().filter(|_| self.graph.rectangle().is_some()) {
            return differs(format!("the placement has a wall on {wall}, and the board none"));
        } else if drawn.board != board.resized(&board.sizes())? {
            return differs(format!(
                "the placement is drawn on {}, and the board is {board}",
                drawn.board
            ));
        }
        let vertices = drawn.pieces.iter().map(|name| self.graph.vertex(name));
        Ok(Reading::new(vertices.collect::<Result<_, _>>()?, drawn.warnings))
    }

    /// FEN for a board of one row. `b1` is a square, though it could be that too.
    fn fen_row(self, text: &str, board: &Board) -> Option<Position> {
        let row = grid::read_fen_row(text).filter(|_| !text.contains(char::is_lowercase))?;
        let is_own_piece =
            [Some(&Piece::queen()), self.graph.piece()].contains(&row.piece.as_ref());
        (is_own_piece && row.board.sizes() == board.sizes()).then_some(row)
    }

    fn read_json(self, text: &str) -> Result<Reading, Error> {
        let object: serde_json::Value = serde_json::from_str(text).map_err(|error| {
            Error::invalid(format!("this is not one JSON object ({error}); give one set"))
        })?;
        let found = ["squares", "names", "numbers"]
            .into_iter()
            .find_map(|key| Some((key, object[key].as_array()?)));
        let (key, items) = found.ok_or_else(|| {
            Error::invalid("the JSON lists no set; add `squares`, `names` or `numbers`")
        })?;
        let reader = Self { numbers_only: key == "numbers", ..self };
        let item = |item: &serde_json::Value| {
            reader.vertex(&item.as_str().map_or_else(|| item.to_string(), str::to_owned))
        };
        Ok(Reading::new(items.iter().map(item).collect::<Result<_, _>>()?, None))
    }

    fn vertex(self, word: &str) -> Result<usize, Error> {
        match number(word) {
            Some(value @ 1..) if self.numbers_only => {
                Ok(self.graph.check_vertices(&[value - 1]).map(|()| value - 1)?)
            }
            _ => vertex(self.graph, word),
        }
    }
}

fn is_only_numbers(text: &str) -> bool {
    let is_plain = |all, byte: &u8| all & matches!(byte, b'0'..=b'9' | b' ' | b'\n');
    text.as_bytes().chunks(4096).all(|chunk| chunk.iter().fold(true, is_plain))
}

//! Sets of vertices, as text.

use std::{
    fmt,
    io::{BufWriter, Write},
};

use queens_base::Error;
use queens_graph::{Board, Graph, Symmetry, Weight, Weights};

use crate::{
    board_text::Position,
    escape,
    spelling::{Spelling, json_key, word},
    words::Text,
};

/// The bytes that are gathered before they are passed on.
const BUFFER: usize = 1 << 16;

/// How a set is written. The examples show one solution of 4×4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetFormat {
    /// `b1 d2 a3 c4`. A name that is not a plain word is quoted, as in CSV.
    #[default]
    Names,
    /// `2 8 9 15`.
    Numbers,
    /// `2 4 1 3`: the column in each row, from 1, or 0 for an empty row.
    Permutation,
    /// A line of `Q`, `.` and `x` for each row from the top, and a blank line between boards. A wall
    /// is `P`. Each layer of a box has a heading, and so has a hexagon or a triangle.
    Board,
    /// As [`SetFormat::Board`], for a terminal: chequered, with glyphs and coordinates.
    ColouredBoard,
    /// `2Q1/Q3/3Q/1Q2`.
    Fen,
    /// `{"size":4,"squares":["b1","d2","a3","c4"],"numbers":[2,8,9,15]}`. A graph that has no board
    /// has `names` in place of `squares`.
    Json,
    /// `a1 c1 d1 a2 …`: the names of the vertices outside the set. For an independent set they are a
    /// vertex cover.
    Cover,
    /// A row such as `1,b1` for each vertex, under the header `set,name`. The sets are numbered from 1,
    /// and an empty one has a row with no name.
    Csv,
}

impl SetFormat {
    /// One set as text, without a last line break. Fails as a [`SetWriter`] does.
    pub fn show(self, graph: &Graph, set: &[usize]) -> Result<String, Error> {
        let mut text = Vec::new();
        let mut writer = SetWriter::new(graph, self, &mut text)?;
        writer.write(set).and_then(|()| writer.finish())?;
        text.pop();
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

/// Writes sets of one graph, one after another.
///
/// ```
/// use queens::{Graph, export::{SetFormat, SetWriter}};
///
/// let (graph, mut text) = (Graph::queens(4)?, Vec::new());
/// let mut writer = SetWriter::new(&graph, SetFormat::Fen, &mut text)?;
/// writer.write(&[1, 7, 8, 14])?;
/// writer.finish()?;
/// assert_eq!(text, b"2Q1/Q3/3Q/1Q2\n");
/// # Ok::<(), queens::Error>(())
/// ```
pub struct SetWriter<'g, W: Write> {
    graph: &'g Graph,
    format: SetFormat,
    out: BufWriter<W>,
    blocked: Vec<usize>,
    /// For JSON, the symmetries by which each set's `class_size` is counted.
    symmetries: Option<Vec<Symmetry>>,
    /// For JSON, what each set's `weight` is added up from.
    weights: Option<Weights>,
    /// The quick way to write a set. It is prepared at the second set, since more may then follow.
    spelling: Option<Spelling>,
    text: Text,
    vertices: Vec<u32>,
    /// The sets that have been written one by one.
    written: u64,
}

impl<'g, W: Write> SetWriter<'g, W> {
    /// Fails if the format needs a board that the graph lacks, or would draw more than
    /// [`Graph::MAX_STORED_VERTICES`] squares.
    pub fn new(graph: &'g Graph, format: SetFormat, out: W) -> Result<Self, Error> {
        let mut writer = Self {
            graph,
            format,
            out: BufWriter::with_capacity(BUFFER, out),
            blocked: Vec::new(),
            symmetries: None,
            weights: None,
            spelling: None,
            text: Text::default(),
            vertices: Vec::new(),
            written: 0,
        };
        match format {
            SetFormat::Board | SetFormat::ColouredBoard | SetFormat::Fen => {
                writer.board()?;
                graph.check_size(Graph::MAX_STORED_VERTICES, "drawing a board")?;
            }
            SetFormat::Cover => graph.check_size(Graph::MAX_STORED_VERTICES, "a cover")?,
            SetFormat::Permutation => _ = writer.board()?,
            SetFormat::Csv => writeln!(writer.out, "set,name")?,
            SetFormat::Names | SetFormat::Numbers | SetFormat::Json => {}
        }
        Ok(writer)
    }

    /// Marks these vertices with `x` wherever a board is drawn.
    #[must_use]
    pub fn blocked(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.blocked.extend(vertices);
        self.blocked.sort_unstable();
        (self.spelling, self.written) = (None, self.written.min(1));
        self
    }

    /// Makes each set stand for its class under these symmetries. JSON gives its size as `class_size`.
    #[doc(hidden)]
    #[must_use]
    pub fn classes(self, symmetries: Vec<Symmetry>) -> Self {
        Self { symmetries: (self.format == SetFormat::Json).then_some(symmetries), ..self }
    }

    /// Gives each set's `weight` in JSON. There must be one for each vertex.
    #[doc(hidden)]
    #[must_use]
    pub fn weighed(self, weights: Option<Weights>) -> Self {
        Self { weights: weights.filter(|_| self.format == SetFormat::Json), ..self }
    }

    /// Writes one set, in ascending order. Fails if the graph lacks one of its vertices.
    pub fn write(&mut self, set: &[usize]) -> Result<(), Error> {
        if !set.is_sorted() {
            let mut sorted = set.to_vec();
            sorted.sort_unstable();
            return self.write(&sorted);
        }
        self.graph.check_vertices(set.last().map_or(&[], std::slice::from_ref))?;
        let is_plain = self.symmetries.is_none() && self.weights.is_none();
        if self.written == 1 && is_plain && self.format != SetFormat::Csv {
            self.spelling = Spelling::new(self.graph, self.format, &self.blocked);
        }
        self.written += 1;
        if let Some(spelling) = &self.spelling {
            self.vertices.clear();
            self.vertices.extend(set.iter().map(|&vertex| vertex as u32));
            if spelling.add_line(&self.vertices, &mut self.text) {
                return Ok(self.out.write_all(self.text.take())?);
            }
        }
        match self.format {
            SetFormat::Names | SetFormat::Numbers => self.write_words(set),
            SetFormat::Cover => {
                let mut inside = set.iter().copied().peekable();
                let outside = (0..self.graph.vertex_count())
                    .filter(|vertex| std::iter::from_fn(|| inside.next_if_eq(vertex)).count() == 0);
                self.write_words(&Vec::from_iter(outside))
            }
            SetFormat::Permutation => self.write_permutation(set),
            SetFormat::Json => self.write_json(set),
            SetFormat::Csv => self.write_csv(set),
            SetFormat::Board | SetFormat::ColouredBoard | SetFormat::Fen => self.draw(set),
        }
    }

    /// Writes many sets, which are ascending and hold only the graph's vertices.
    #[doc(hidden)]
    pub fn write_all<'s>(&mut self, sets: impl Iterator<Item = &'s [u32]>) -> Result<(), Error> {
        for set in sets {
            let spelling = self.spelling.as_ref();
            let is_spelt = spelling.is_some_and(|spelling| spelling.add_line(set, &mut self.text));
            if !is_spelt || self.text.len() >= BUFFER {
                self.out.write_all(self.text.take())?;
            }
            if !is_spelt {
                self.write(&Vec::from_iter(set.iter().map(|&vertex| vertex as usize)))?;
            }
        }
        Ok(self.out.write_all(self.text.take())?)
    }

    /// Passes on all that has been written so far.
    pub fn flush(&mut self) -> Result<(), Error> {
        Ok(self.out.flush()?)
    }

    /// Flushes, and gives up the writer. Dropping it flushes too, but hides an error.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush()
    }

    /// The board, if it is one that the format can show.
    fn board(&self) -> Result<&'g Board, Error> {
        let (format, board) = match self.format {
            SetFormat::Permutation => ("a permutation", self.graph.rectangle()),
            SetFormat::Fen => ("FEN", self.graph.rectangle()),
            _ => ("a drawing of squares", self.graph.board()),
        };
        board.ok_or_else(|| {
            let (need, advice) = match self.graph.board() {
                Some(_) => {
                    ("a rectangle without walls or regions", "write squares, or draw the board")
                }
                None => ("a board, and this graph has none", "choose another format"),
            };
            Error::unsupported(format!("{format} needs {need}")).advise(advice)
        })
    }

    fn write_words(&mut self, set: &[usize]) -> Result<(), Error> {
        for (at, &vertex) in set.iter().enumerate() {
            let word = word(self.graph, self.format, vertex);
            write!(self.out, "{}{word}", if at == 0 { "" } else { " " })?;
        }
        Ok(writeln!(self.out)?)
    }

    fn write_permutation(&mut self, set: &[usize]) -> Result<(), Error> {
        let board = self.board()?;
        let row = |vertex| board.square(vertex).row();
        let mut last_row = None;
        let shares_row = |&vertex: &usize| {
            let own = row(vertex);
            last_row.replace(own) == Some(own)
        };
        if let Some(at) = set.iter().position(shares_row) {
            let [first, second] = [set[at - 1], set[at]].map(|vertex| self.graph.name(vertex));
            let cause =
                format!("{first} and {second} share a row, which a permutation cannot show");
            return Err(Error::unsupported(cause).advise("write squares"));
        }
        let mut squares = set.iter().map(|&vertex| board.square(vertex)).peekable();
        let mut digits = itoa::Buffer::new();
        for row in 0..board.rows() {
            let column =
                squares.next_if(|square| square.row() == row).map_or(0, |s| s.column() + 1);
            if row > 0 {
                self.out.write_all(b" ")?;
            }
            self.out.write_all(digits.format(column).as_bytes())?;
        }
        Ok(writeln!(self.out)?)
    }

    fn write_csv(&mut self, set: &[usize]) -> Result<(), Error> {
        let names = set.iter().map(|&vertex| escape::cell(&self.graph.name(vertex)).into_owned());
        for name in names.chain(set.is_empty().then(String::new)) {
            writeln!(self.out, "{},{name}", self.written)?;
        }
        Ok(())
    }

    fn write_json(&mut self, set: &[usize]) -> Result<(), Error> {
        let key = json_key(self.graph);
        let comma = |at| if at == 0 { "" } else { "," };
        write!(self.out, r#"{{"size":{},"{key}":["#, set.len())?;
        for (at, &vertex) in set.iter().enumerate() {
            write!(self.out, "{}{}", comma(at), serde_json::Value::from(self.graph.name(vertex)))?;
        }
        write!(self.out, r#"],"numbers":["#)?;
        for (at, &vertex) in set.iter().enumerate() {
            write!(self.out, "{}{}", comma(at), vertex + 1)?;
        }
        write!(self.out, "]")?;
        if let Some(symmetries) = &self.symmetries {
            write!(self.out, r#","class_size":{}"#, self.graph.images(symmetries, set).len())?;
        }
        if let Some(weights) = &self.weights {
            let units = set.iter().map(|&vertex| weights.units()[vertex]).sum();
            write!(self.out, r#","weight":{}"#, Weight::from_units(units, weights.places()))?;
        }
        Ok(writeln!(self.out, "}}")?)
    }

    fn draw(&mut self, set: &[usize]) -> Result<(), Error> {
        if self.written > 1 && self.format != SetFormat::Fen {
            writeln!(self.out)?;
        }
        let position =
            Position { graph: self.graph, board: self.board()?, set, blocked: &self.blocked };
        Ok(match self.format {
            SetFormat::Fen => position.write_fen(&mut self.out),
            SetFormat::ColouredBoard => position.write_coloured(&mut self.out),
            _ => position.write_plain(&mut self.out),
        }?)
    }
}

impl<W: Write> fmt::Debug for SetWriter<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SetWriter").field("format", &self.format).finish_non_exhaustive()
    }
}

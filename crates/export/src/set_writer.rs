//! Sets of vertices, as text.

use std::{
    fmt,
    io::{BufWriter, Write},
};

use queens_graph::{Board, Graph};

use crate::{Error, board_text::Position, escape};

/// A graph up to this size has its names spelt once, for all its sets.
const MOST_SPELT_AHEAD: usize = 1 << 12;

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
    /// A line of `Q`, `.` and `x` for each row from the top, and a blank line between boards.
    Board,
    /// As [`SetFormat::Board`], for a terminal: chequered, with glyphs and coordinates.
    ColouredBoard,
    /// `2Q1/Q3/3Q/1Q2`.
    Fen,
    /// `{"size":4,"squares":["b1","d2","a3","c4"],"numbers":[2,8,9,15]}`. A graph that has no board
    /// has `names` in place of `squares`.
    Json,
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
/// use queens_export::{SetFormat, SetWriter};
/// use queens_graph::Graph;
///
/// let (graph, mut text) = (Graph::queens(4)?, Vec::new());
/// let mut writer = SetWriter::new(&graph, SetFormat::Fen, &mut text)?;
/// writer.write(&[1, 7, 8, 14])?;
/// writer.finish()?;
/// assert_eq!(text, b"2Q1/Q3/3Q/1Q2\n");
/// # Ok::<(), queens_export::Error>(())
/// ```
pub struct SetWriter<'g, W: Write> {
    graph: &'g Graph,
    format: SetFormat,
    out: BufWriter<W>,
    blocked: Vec<usize>,
    /// Each vertex's word and a space, if they all fit. The last byte is the length.
    words: Option<Vec<[u8; 8]>>,
    line: Vec<u8>,
    is_first: bool,
}

impl<'g, W: Write> SetWriter<'g, W> {
    /// Fails if the format needs a board that the graph lacks, or would draw more than
    /// [`Graph::MAX_STORED_VERTICES`] squares.
    pub fn new(graph: &'g Graph, format: SetFormat, out: W) -> Result<Self, Error> {
        let out = BufWriter::with_capacity(1 << 16, out);
        let (blocked, line) = (Vec::new(), Vec::new());
        let mut writer = Self { graph, format, out, blocked, words: None, line, is_first: true };
        match format {
            SetFormat::Board | SetFormat::ColouredBoard | SetFormat::Fen => {
                writer.board()?;
                graph.check_size(Graph::MAX_STORED_VERTICES, "drawing a board")?;
            }
            SetFormat::Permutation => _ = writer.board()?,
            SetFormat::Names | SetFormat::Numbers if graph.vertex_count() <= MOST_SPELT_AHEAD => {
                writer.words = (0..graph.vertex_count()).map(|v| pack(&writer.word(v))).collect();
            }
            _ => {}
        }
        Ok(writer)
    }

    /// Marks these vertices with `x` wherever a board is drawn.
    #[must_use]
    pub fn blocked(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.blocked.extend(vertices);
        self.blocked.sort_unstable();
        self
    }

    /// Writes one set, in ascending order. Fails if the graph lacks one of its vertices.
    pub fn write(&mut self, set: &[usize]) -> Result<(), Error> {
        self.write_set(set, None)
    }

    /// Writes a set that stands for a class of `class_size` sets. JSON gives that as `class_size`.
    pub fn write_class(&mut self, set: &[usize], class_size: usize) -> Result<(), Error> {
        self.write_set(set, Some(class_size))
    }

    /// Passes on all that has been written so far.
    pub fn flush(&mut self) -> Result<(), Error> {
        Ok(self.out.flush()?)
    }

    /// Flushes, and gives up the writer. Dropping it flushes too, but hides an error.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush()
    }

    fn write_set(&mut self, set: &[usize], class_size: Option<usize>) -> Result<(), Error> {
        if !set.is_sorted() {
            let mut sorted = set.to_vec();
            sorted.sort_unstable();
            return self.write_set(&sorted, class_size);
        }
        self.graph.check_vertices(set.last().map_or(&[], std::slice::from_ref))?;
        match self.format {
            SetFormat::Names | SetFormat::Numbers => self.write_words(set),
            SetFormat::Permutation => self.write_permutation(set),
            SetFormat::Json => self.write_json(set, class_size),
            SetFormat::Board | SetFormat::ColouredBoard | SetFormat::Fen => self.draw(set),
        }
    }

    fn board(&self) -> Result<&'g Board, Error> {
        let format = match self.format {
            SetFormat::Permutation => "a permutation",
            SetFormat::Fen => "FEN",
            _ => "a drawing of squares",
        };
        self.graph.board().ok_or(Error::NeedsBoard { format })
    }

    fn word(&self, vertex: usize) -> String {
        match self.format {
            SetFormat::Numbers => (vertex + 1).to_string(),
            _ if self.graph.board().is_some() => self.graph.name(vertex),
            _ => escape::field(&self.graph.name(vertex)).into_owned(),
        }
    }

    fn write_words(&mut self, set: &[usize]) -> Result<(), Error> {
        let Some(words) = &self.words else {
            for (at, &vertex) in set.iter().enumerate() {
                let word = self.word(vertex);
                write!(self.out, "{}{word}", if at == 0 { "" } else { " " })?;
            }
            return Ok(writeln!(self.out)?);
        };
        // Whole words of 8 bytes are copied, each over the tail of the one before.
        self.line.resize(8 * set.len() + 1, 0);
        let mut end = 0;
        for &vertex in set {
            self.line[end..end + 8].copy_from_slice(&words[vertex]);
            end += usize::from(words[vertex][7]);
        }
        end = end.max(1);
        self.line[end - 1] = b'\n';
        Ok(self.out.write_all(&self.line[..end])?)
    }

    fn write_permutation(&mut self, set: &[usize]) -> Result<(), Error> {
        let board = self.board()?;
        let row = |vertex| board.square(vertex).row();
        if let Some(pair) = set.windows(2).find(|pair| row(pair[0]) == row(pair[1])) {
            let [first, second] = [pair[0], pair[1]].map(|vertex| self.graph.name(vertex));
            return Err(Error::SharedRow { first, second });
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

    fn write_json(&mut self, set: &[usize], class_size: Option<usize>) -> Result<(), Error> {
        let key = if self.graph.board().is_some() { "squares" } else { "names" };
        let comma = |at| if at == 0 { "" } else { "," };
        write!(self.out, r#"{{"size":{},"{key}":["#, set.len())?;
        for (at, &vertex) in set.iter().enumerate() {
            write!(self.out, "{}{}", comma(at), serde_json::Value::from(self.graph.name(vertex)))?;
        }
        write!(self.out, r#"],"numbers":["#)?;
        for (at, &vertex) in set.iter().enumerate() {
            write!(self.out, "{}{}", comma(at), vertex + 1)?;
        }
        match class_size {
            Some(class_size) => Ok(writeln!(self.out, r#"],"class_size":{class_size}}}"#)?),
            None => Ok(writeln!(self.out, "]}}")?),
        }
    }

    fn draw(&mut self, set: &[usize]) -> Result<(), Error> {
        let Some((board, piece)) = self.graph.board().zip(self.graph.piece()) else {
            return Ok(());
        };
        let position = Position { board, piece, set, blocked: &self.blocked };
        if !std::mem::take(&mut self.is_first) && self.format != SetFormat::Fen {
            writeln!(self.out)?;
        }
        Ok(match self.format {
            SetFormat::Fen => position.write_fen(&mut self.out),
            SetFormat::ColouredBoard => position.write_coloured(&mut self.out),
            _ => position.write_plain(&mut self.out),
        }?)
    }
}

fn pack(word: &str) -> Option<[u8; 8]> {
    let mut packed = [b' '; 8];
    packed[..6].get_mut(..word.len())?.copy_from_slice(word.as_bytes());
    packed[7] = word.len() as u8 + 1;
    Some(packed)
}

impl<W: Write> fmt::Debug for SetWriter<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SetWriter").field("format", &self.format).finish_non_exhaustive()
    }
}

//! The reader of placements and its result, and how words name vertices.

use std::borrow::Cow;

use queens_graph::Graph;

use crate::{
    Result,
    error::{OnLine, quote},
    fields::{Fields, Separator},
    text::{named_vertex, number},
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
    pub(super) graph: &'g Graph,
    pub(super) numbers_only: bool,
    pub(super) kind: Option<PlacementKind>,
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
    pub(super) vertices: Vec<usize>,
    pub(super) notes: Vec<String>,
    pub(super) is_cover: bool,
}

impl Reading {
    pub(super) fn new(vertices: Vec<usize>, notes: impl IntoIterator<Item = String>) -> Self {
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
pub(super) fn vertex(graph: &Graph, word: &str) -> Result<usize> {
    named_vertex(graph, word).or_else(|error| {
        let searched = if graph.has_squares() { 0 } else { graph.vertex_count() };
        let lower = word.to_lowercase();
        let mut alike = (0..searched).filter(|&vertex| graph.name(vertex).to_lowercase() == lower);
        match (alike.next(), alike.next()) {
            (Some(found), None) => Ok(found),
            _ if word.len() > 80 => bail!("{} is no vertex; check its spelling", quote(word)),
            _ => Err(error),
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

    pub(super) fn vertex(self, word: &str) -> Result<usize> {
        match number(word) {
            Some(value @ 1..) if self.numbers_only => {
                Ok(self.graph.check_vertices(&[value - 1]).map(|()| value - 1)?)
            }
            _ => vertex(self.graph, word),
        }
    }

    /// Where no name is a number, numbers can only be those of the vertices.
    pub(super) fn read_names<'t>(self, words: impl Words<'t>) -> Result<Reading> {
        let read = |reader: Self| {
            let mut vertices = Vec::new();
            for word in words.clone() {
                let (line, word) = word?;
                match reader.vertex(&word) {
                    Ok(vertex) => vertices.push(vertex),
                    Err(error) => vertices.extend(
                        super::stretch::read(self.graph, &word).unwrap_or(Err(error)).on(line)?,
                    ),
                }
            }
            Result::Ok(vertices)
        };
        read(self).map(|vertices| Reading::new(vertices, None)).or_else(|error| {
            let graph = self.graph;
            let is_numbered = |vertex| number(&graph.name(vertex)).is_some();
            if graph.has_squares() || (0..graph.vertex_count()).any(is_numbered) {
                return Err(error);
            }
            let vertices = read(self.vertex_numbers()).map_err(|_| error)?;
            Ok(Reading::new(vertices, Some("read as vertex numbers, from 1".to_owned())))
        })
    }
}

/// A word with its line.
pub(super) type Word<'t> = Result<(usize, Cow<'t, str>)>;

/// Words that can be read more than once.
pub(super) trait Words<'t>: Iterator<Item = Word<'t>> + Clone {}
impl<'t, I: Iterator<Item = Word<'t>> + Clone> Words<'t> for I {}

pub(super) fn words(text: &str) -> impl Words<'_> {
    let (mut fields, mut line) = (Fields::new(text, Separator::List), 1);
    std::iter::from_fn(move || {
        loop {
            if let Some(word) = fields.next() {
                return Some(word.map(|word| (line, word)).on(line));
            }
            fields.rest = fields.rest.split_once('\n')?.1;
            line += 1;
        }
    })
}

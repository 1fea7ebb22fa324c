//! Placements: one set of vertices, in any form that is printed or typed.

use std::io::Read;

use queens_graph::{Board, Graph, Piece, Square};

use crate::{
    Error,
    error::quote,
    fields::{Fields, Separator},
    grid::{self, Grid},
    text::{self, number},
};

/// Reads a placement on one graph: squares or names, vertex numbers, a permutation, rows and columns
/// under a header that says so, FEN, a drawing, or a JSON object with `squares`, `names` or `numbers`.
///
/// On a board, one number for each row, none past the last column, is a permutation.
///
/// ```
/// use queens_graph::Graph;
/// use queens_import::PlacementReader;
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
}

/// A placement that was read.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    vertices: Vec<usize>,
    notes: Vec<String>,
}

impl Reading {
    /// The vertices, in ascending order. One that was given twice is here twice.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// How the text was understood, where it could have meant something else.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// The vertices in a list of names, or of squares and vertex numbers, such as `b4 d5`.
pub fn parse_vertices(graph: &Graph, list: &str) -> Result<Vec<usize>, Error> {
    let list = text::decode(list.into())?;
    // One name needs no quotes, whatever it holds.
    let whole = graph.vertex(&list).map(|vertex| vec![vertex]);
    whole.or_else(|_| words(&list).map(|word| vertex(graph, &word?.1)).collect())
}

/// Every word with its line.
fn words(
    text: &str,
) -> impl Iterator<Item = Result<(usize, std::borrow::Cow<'_, str>), Error>> + Clone {
    let (mut fields, mut line) = (Fields::new(text, Separator::List), 1);
    std::iter::from_fn(move || {
        loop {
            match fields.next() {
                Some(word) => {
                    return Some(word.map(|word| (line, word)).map_err(|error| error.on(line)));
                }
                None => fields.rest = fields.rest.split_once('\n')?.1,
            }
            line += 1;
        }
    })
}

/// A vertex by its name, or else by the name in another case or spelling, if just one has it.
fn vertex(graph: &Graph, word: &str) -> Result<usize, Error> {
    graph.vertex(word).or_else(|error| {
        if let Some(found) = number(word).and_then(|value| graph.vertex(&value.to_string()).ok()) {
            return Ok(found);
        }
        let searched = if graph.board().is_some() { 0 } else { graph.vertex_count() };
        let lower = word.to_lowercase();
        let mut alike = (0..searched).filter(|&vertex| graph.name(vertex).to_lowercase() == lower);
        match (alike.next(), alike.next()) {
            (Some(found), None) => Ok(found),
            _ if word.len() > 80 => {
                Err(Error::new(format!("{} is no vertex; check its spelling", quote(word))))
            }
            _ => Err(error.into()),
        }
    })
}

impl<'g> PlacementReader<'g> {
    /// Reads placements on `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        Self { graph, numbers_only: false }
    }

    /// Takes numbers as vertex numbers, even where they could be a permutation or names.
    #[must_use]
    pub fn vertex_numbers(self) -> Self {
        Self { numbers_only: true, ..self }
    }

    /// Reads one placement.
    pub fn read(self, source: impl Read) -> Result<Reading, Error> {
        let text = text::read(source)?;
        let is_json = text.trim_start().strip_prefix('{').is_some_and(|rest| rest.contains("\":"));
        let one_row = |board: &Board| {
            // `b1` is a square, though it could be FEN too.
            let is_own = |grid: &Grid| {
                !text.contains(char::is_lowercase)
                    && (grid.piece == Piece::queen() || Some(&grid.piece) == self.graph.piece())
            };
            Grid::from_fen_row(&text).filter(|grid| same_size(&grid.board, board) && is_own(grid))
        };
        let mut reading = match self.graph.board() {
            _ if is_json => self.read_json(&text)?,
            Some(board) if grid::is_board(&text) => on_board(Grid::parse(&text)?, board)?,
            Some(board) if let Some(grid) = one_row(board) => on_board(grid, board)?,
            _ => self.read_list(&text)?,
        };
        if !reading.vertices.is_sorted() {
            reading.vertices.sort_unstable();
        }
        Ok(reading)
    }

    fn read_json(self, text: &str) -> Result<Reading, Error> {
        let object: serde_json::Value = serde_json::from_str(text).map_err(|error| {
            Error::new(format!("this is not one JSON object ({error}); give one set"))
        })?;
        let found = ["squares", "names", "numbers"]
            .into_iter()
            .find_map(|key| Some((key, object[key].as_array()?)));
        let (key, items) = found.ok_or_else(|| {
            Error::new("the JSON lists no set; add `squares`, `names` or `numbers`")
        })?;
        let reader = Self { numbers_only: key == "numbers", ..self };
        let item = |item: &serde_json::Value| {
            reader.vertex(&item.as_str().map_or_else(|| item.to_string(), str::to_owned))
        };
        Ok(Reading {
            vertices: items.iter().map(item).collect::<Result<_, _>>()?,
            notes: Vec::new(),
        })
    }

    fn vertex(self, word: &str) -> Result<usize, Error> {
        match number(word) {
            Some(value @ 1..) if self.numbers_only => {
                Ok(self.graph.check_vertices(&[value - 1]).map(|()| value - 1)?)
            }
            _ => vertex(self.graph, word),
        }
    }

    fn read_list(self, whole: &str) -> Result<Reading, Error> {
        let titles = self.titles(whole);
        let words = words(whole).filter(|word| {
            !word.as_ref().is_ok_and(|(line, _)| *line <= titles.last().map_or(0, |title| title.0))
        });
        let mut reading = Reading::default();
        let board = self.graph.board().filter(|_| !self.numbers_only);
        if let Some((board, row_first)) =
            board.zip(titles.last().and_then(|(_, header)| is_row_first(header)))
        {
            let values = words
                .map(|word| word.map(|(line, word)| (line, number(&word))))
                .collect::<Result<Vec<_>, _>>()?;
            reading.vertices = values
                .chunks(2)
                .map(|pair| coordinates(board, pair, row_first))
                .collect::<Result<_, _>>()?;
            return Ok(reading);
        }
        if let Some((at, title)) = titles.first() {
            reading
                .notes
                .push(format!("the title or header at line {at} is skipped: {}", quote(title)));
        }
        if board.is_some() && whole.matches([')', ']']).count() > 1 {
            return Err(Error::new(
                "these look like pairs; write squares, or put them under the header `row,column`",
            ));
        }
        let values: Option<Vec<_>> = words.clone().map(|word| number(&word.ok()?.1)).collect();
        match board.zip(values) {
            Some((board, columns)) if is_permutation(board, &columns) => {
                let gaps = if columns.contains(&0) {
                    ", and 0 for an empty row; if yours count from 0, add 1 to each"
                } else {
                    ""
                };
                reading
                    .notes
                    .push(format!("read as a permutation: the column in each row, from 1{gaps}"));
                let filled = columns.into_iter().enumerate().filter(|&(_, column)| column > 0);
                let vertices =
                    filled.map(|(row, column)| board.vertex(Square::new(row, column - 1)));
                reading.vertices = vertices.collect::<Result<_, _>>()?;
            }
            Some((_, values)) => {
                drop(values);
                reading.vertices = self.vertices(words)?;
            }
            None => {
                reading.vertices = self
                    .vertices(words)
                    .or_else(|error| self.numbers_instead(whole, &mut reading.notes).ok_or(error))?
            }
        }
        Ok(reading)
    }

    fn vertices<'t>(
        self,
        words: impl Iterator<Item = Result<(usize, std::borrow::Cow<'t, str>), Error>>,
    ) -> Result<Vec<usize>, Error> {
        words
            .map(|word| {
                word.and_then(|(line, word)| self.vertex(&word).map_err(|error| error.on(line)))
            })
            .collect()
    }

    /// Where no name is a number, numbers can only be those of the vertices.
    fn numbers_instead(self, text: &str, notes: &mut Vec<String>) -> Option<Vec<usize>> {
        let graph = self.graph;
        if graph.board().is_some()
            || (0..graph.vertex_count()).any(|vertex| number(&graph.name(vertex)).is_some())
        {
            return None;
        }
        notes.push("read as vertex numbers, from 1".to_owned());
        self.vertex_numbers().vertices(words(text)).ok()
    }

    /// The lines of words that precede the last line, and name no vertex other than by a number.
    fn titles(self, text: &str) -> Vec<(usize, &str)> {
        let lines: Vec<_> =
            text::lines(text).filter(|(_, line)| !line.starts_with('#')).take(5).collect();
        let is_title = |(_, line): &(usize, &str)| {
            let Ok(words) = words(line).take(20).collect::<Result<Vec<_>, _>>() else {
                return false;
            };
            let mut names = words.iter().filter(|(_, word)| number(word).is_none()).peekable();
            let is_square =
                |word: &str| self.graph.board().is_some() && word.parse::<Square>().is_ok();
            names.peek().is_some()
                && names.all(|(_, word)| vertex(self.graph, word).is_err() && !is_square(word))
        };
        lines[..lines.len().saturating_sub(1)].iter().copied().take_while(is_title).collect()
    }
}

fn same_size(a: &Board, b: &Board) -> bool {
    (a.rows(), a.columns()) == (b.rows(), b.columns())
}

fn on_board(grid: Grid, board: &Board) -> Result<Reading, Error> {
    if !same_size(&grid.board, board) {
        let cause = format!(
            "the placement is drawn on {}, and the board is {board}; make them alike",
            grid.board
        );
        return Err(Error::new(cause));
    }
    let vertices =
        grid.pieces.into_iter().map(|square| board.vertex(square)).collect::<Result<_, _>>()?;
    Ok(Reading { vertices, notes: grid.warnings })
}

fn is_permutation(board: &Board, values: &[usize]) -> bool {
    !values.is_empty()
        && values.len() == board.rows()
        && values.iter().all(|&value| value <= board.columns())
}

/// For a header of coordinates, whether the row comes before the column.
fn is_row_first(header: &str) -> Option<bool> {
    let header = header.to_lowercase();
    match header
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()[..]
    {
        ["row", "column" | "col"] => Some(true),
        ["column" | "col", "row"] => Some(false),
        _ => None,
    }
}

fn coordinates(
    board: &Board,
    pair: &[(usize, Option<usize>)],
    row_first: bool,
) -> Result<usize, Error> {
    let [(line, Some(a @ 1..)), (_, Some(b @ 1..))] = *pair else {
        return Err(Error::at(
            pair[0].0,
            "this is no row and column; write two numbers, each from 1",
        ));
    };
    let (row, column) = if row_first { (a, b) } else { (b, a) };
    board.vertex(Square::new(row - 1, column - 1)).map_err(|error| Error::at(line, error))
}

//! Placements: one set of vertices, in any form that is printed or typed.

mod cells;
mod header;
mod list;
mod pace;
mod reader;
mod stretch;
mod table;

use std::io::Read;

use queens_graph::{Board, Piece};
pub use reader::{PlacementKind, PlacementReader, Reading};
use reader::{Word, vertex, words};

use crate::{
    Result, TextFile,
    error::quote,
    grid::{self, Position},
    text,
};

impl PlacementReader<'_> {
    /// Reads one placement.
    pub fn read(self, source: impl Read) -> Result<Reading> {
        self.read_file(TextFile::read(source, None)?)
    }

    /// Reads a list of names, or of squares and vertex numbers, such as `b4 d5`, in the order given.
    /// On a board it may hold `diagonal`, `border`, a line such as `a1-h8`, or a rectangle such as `a1:d4`.
    /// Fails on pairs of coordinates, such as `(3,6)`, which could mean several squares.
    pub fn read_vertices(self, list: &str) -> Result<Reading> {
        let list = text::cleaned(list.to_owned());
        // One name needs no quotes, whatever it holds.
        if let Ok(vertex) = self.graph.vertex(&list) {
            return Ok(Reading::new(vec![vertex], None));
        }
        let note = self.doubt_numbers(&list, words(&list))?;
        let mut vertices = Vec::new();
        for word in words(&list) {
            let word = &word?.1;
            let one = || Ok(vec![vertex(self.graph, word)?]);
            vertices.extend(stretch::read(self.graph, word).unwrap_or_else(one)?);
        }
        Ok(Reading::new(vertices, note))
    }

    /// As [`Self::read_vertices`], for the places of pieces, which may also be a permutation.
    #[doc(hidden)]
    pub fn read_pieces(self, list: &str) -> Result<Reading> {
        self.read_permutation(words(list)).unwrap_or_else(|| self.read_vertices(list))
    }

    /// As [`Self::read`], for text that is decoded already.
    #[doc(hidden)]
    pub fn read_file(self, TextFile { text }: TextFile) -> Result<Reading> {
        let body = text::below_comments(&text).trim_start();
        let is_json = body.strip_prefix('{').is_some_and(|rest| rest.contains("\":"));
        let is_list = body.starts_with('[');
        let mut reading = match self.graph.rectangle() {
            _ if is_json => self.read_json(body)?,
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

    fn read_list(self, text: &str) -> Result<Reading> {
        if let Some(reading) = self.read_pace_cover(text) {
            return reading;
        }
        // One of PACE's comments is no title.
        let header = self.header(text).filter(|(_, title)| !title.starts_with("c "));
        let first_line = header.map_or(1, |(line, _)| line + 1);
        let is_title = |word: &Word| word.as_ref().is_ok_and(|(line, _)| *line < first_line);
        let words = words(text).filter(|word| !is_title(word));
        let Some((line, title)) = header else { return self.read_words(text, words) };
        if let Some(reading) = self.read_table(text, line, words.clone()) {
            return reading;
        }
        let grid =
            self.graph.rectangle().and_then(|board| cells::read(board, words.clone(), false));
        let mut reading = grid.unwrap_or_else(|| self.read_words(text, words))?;
        let note =
            format!("the title or header at line {line} is skipped: {}", quote(title.trim()));
        reading.notes.insert(0, note);
        Ok(reading)
    }

    fn read_position(self, drawn: Position, board: &Board) -> Result<Reading> {
        let own = &drawn.board;
        if let Some(wall) = drawn.walls.first().filter(|_| self.graph.rectangle().is_some()) {
            bail!("the placement has a wall on {wall}, and the board none; make them alike");
        } else if *own != board.resized(&board.sizes())? {
            bail!("the placement is drawn on {own}, and the board is {board}; make them alike");
        }
        let vertices = drawn.pieces.iter().map(|name| self.graph.vertex(name));
        Ok(Reading::new(vertices.collect::<Result<_>>()?, drawn.warnings))
    }

    /// FEN for a board of one row. `b1` is a square, though it could be that too.
    fn fen_row(self, text: &str, board: &Board) -> Option<Position> {
        let row = grid::read_fen_row(text).filter(|_| !text.contains(char::is_lowercase))?;
        let is_own_piece =
            [Some(&Piece::queen()), self.graph.piece()].contains(&row.piece.as_ref());
        (is_own_piece && row.board.sizes() == board.sizes()).then_some(row)
    }

    fn read_json(self, text: &str) -> Result<Reading> {
        let object: serde_json::Value = serde_json::from_str(text)
            .map_err(|error| invalid!("this is not one JSON object ({error}); give one set"))?;
        let list = |key| Some((key, object[key].as_array()?));
        let Some((key, items)) = ["squares", "names", "numbers"].into_iter().find_map(list) else {
            bail!("the JSON lists no set; add `squares`, `names` or `numbers`");
        };
        let reader = Self { numbers_only: key == "numbers", ..self };
        let vertices = items.iter().map(|item| reader.vertex(&crate::json::text_of(item)));
        Ok(Reading::new(vertices.collect::<Result<_>>()?, None))
    }
}

fn is_only_numbers(text: &str) -> bool {
    let is_plain = |all, byte: &u8| all & matches!(byte, b'0'..=b'9' | b' ' | b'\n');
    text.as_bytes().chunks(4096).all(|chunk| chunk.iter().fold(true, is_plain))
}

//! A set on its board, in characters.

use std::io::{self, Write};

use queens_graph::{Board, Content, Graph, Piece, Square, TextRow};

/// A board with a set on it. Both lists ascend.
pub(crate) struct Position<'a> {
    pub graph: &'a Graph,
    pub board: &'a Board,
    pub set: &'a [usize],
    pub blocked: &'a [usize],
}

impl Position<'_> {
    /// What is on a cell, as a letter and as a glyph. Those of the piece are given.
    fn marks(&self, cell: usize, piece: (char, char)) -> (char, char) {
        match self.graph.content(cell) {
            Content::Vertex(vertex) if self.set.binary_search(&vertex).is_ok() => piece,
            Content::Vertex(vertex) if self.blocked.binary_search(&vertex).is_err() => ('.', ' '),
            Content::Vertex(_) | Content::Removed => ('x', '×'),
            Content::Wall => ('P', '♙'),
        }
    }

    /// The rows from the top, as `. Q x .`.
    pub fn write_plain(&self, out: &mut impl Write) -> io::Result<()> {
        let piece = symbols(self.graph);
        for TextRow { heading, indent, cells, .. } in self.board.text_rows() {
            heading.into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
            let line = String::from_iter(cells.flat_map(|cell| [self.marks(cell, piece).0, ' ']));
            writeln!(out, "{:indent$}{}", "", line.trim_end())?;
        }
        Ok(())
    }

    /// Chequered with ANSI colours, with glyphs and coordinates.
    pub fn write_coloured(&self, out: &mut impl Write) -> io::Result<()> {
        let (board, piece) = (self.board, symbols(self.graph));
        let margin = board.rows().to_string().len();
        let pad = if board.is_hexagonal() { " " } else { "" };
        for TextRow { heading, number, indent, cells } in board.text_rows() {
            heading.into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
            write!(out, "{number:margin$} {}", "  ".repeat(indent))?;
            for cell in cells {
                let (background, (_, glyph)) =
                    ([180, 223, 230][board.tone(cell)], self.marks(cell, piece));
                write!(out, "\x1b[38;5;16;48;5;{background}m {glyph} {pad}")?;
            }
            writeln!(out, "\x1b[0m")?;
        }
        if board.is_hexagonal() {
            return Ok(());
        }
        let name = |column| format!("{:^3}", Square::new(0, column).column_name());
        let names: String = (0..board.columns()).map(name).collect();
        writeln!(out, "{:margin$} {}", "", names.trim_end())
    }

    /// The placement field of FEN, for a rectangle. A blocked square shows as an empty one.
    pub fn write_fen(&self, out: &mut impl Write) -> io::Result<()> {
        let (piece @ (letter, _), columns) = (symbols(self.graph), self.board.columns());
        for row in (0..self.board.rows()).rev() {
            let cells = row * columns..(row + 1) * columns;
            let marks = Vec::from_iter(cells.map(|cell| self.marks(cell, piece)));
            for (at, gap) in marks.split(|&own| own == piece).enumerate() {
                if at > 0 {
                    write!(out, "{letter}")?;
                }
                if !gap.is_empty() {
                    write!(out, "{}", gap.len())?;
                }
            }
            if row > 0 {
                write!(out, "/")?;
            }
        }
        writeln!(out)
    }
}

/// The piece's letter and glyph. One that chess lacks shows as a queen, and so does a star.
pub(crate) fn symbols(graph: &Graph) -> (char, char) {
    let known = [
        (Piece::king(), 'K', '♚'),
        (Piece::rook(), 'R', '♜'),
        (Piece::bishop(), 'B', '♝'),
        (Piece::knight(), 'N', '♞'),
    ];
    let own = graph.piece().filter(|_| graph.regions().is_none());
    let found = known.into_iter().find(|(piece, ..)| Some(piece) == own);
    found.map_or(('Q', '♛'), |(_, letter, glyph)| (letter, glyph))
}

//! A set on its board, in characters.

use std::io::{self, Write};

use queens_graph::{Board, Content as OnCell, Graph, Piece, Square, TextRow};

/// What is on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Piece,
    Blocked,
}

/// A board with a set on it. Both lists ascend.
pub(crate) struct Position<'a> {
    pub board: &'a Board,
    pub piece: &'a Piece,
    pub set: &'a [usize],
    pub blocked: &'a [usize],
}

impl Position<'_> {
    pub fn content(&self, square: Square) -> Content {
        match self.board.vertex(square) {
            Ok(vertex) if self.set.binary_search(&vertex).is_ok() => Content::Piece,
            Ok(vertex) if self.blocked.binary_search(&vertex).is_err() => Content::Empty,
            _ => Content::Blocked,
        }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Content> {
        (0..self.board.columns()).map(move |column| self.content(Square::new(row, column)))
    }

    /// The rows from the top, as `. Q x .`.
    pub fn write_plain(&self, out: &mut impl Write) -> io::Result<()> {
        let (letter, _) = symbols(self.piece);
        for row in (0..self.board.rows()).rev() {
            for (column, content) in self.row(row).enumerate() {
                let mark = match content {
                    Content::Empty => b'.',
                    Content::Piece => letter as u8,
                    Content::Blocked => b'x',
                };
                out.write_all(&[b' ', mark][usize::from(column == 0)..])?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// Chequered with ANSI colours, with glyphs and coordinates.
    pub fn write_coloured(&self, out: &mut impl Write) -> io::Result<()> {
        let (_, glyph) = symbols(self.piece);
        let margin = self.board.rows().to_string().len();
        for row in (0..self.board.rows()).rev() {
            write!(out, "{:margin$} ", row + 1)?;
            for (column, content) in self.row(row).enumerate() {
                let background = if Square::new(row, column).is_dark() { 180 } else { 230 };
                let mark = match content {
                    Content::Empty => ' ',
                    Content::Piece => glyph,
                    Content::Blocked => '×',
                };
                write!(out, "\x1b[38;5;16;48;5;{background}m {mark} ")?;
            }
            writeln!(out, "\x1b[0m")?;
        }
        let name = |column| format!("{:^3}", Square::new(0, column).column_name());
        let names: String = (0..self.board.columns()).map(name).collect();
        writeln!(out, "{:margin$} {}", "", names.trim_end())
    }

    /// The placement field of FEN. A blocked square shows as an empty one.
    pub fn write_fen(&self, out: &mut impl Write) -> io::Result<()> {
        let (letter, _) = symbols(self.piece);
        for row in (0..self.board.rows()).rev() {
            let contents: Vec<_> = self.row(row).collect();
            for (at, gap) in contents.split(|&content| content == Content::Piece).enumerate() {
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

/// The piece's letter and glyph. One that chess lacks shows as a queen.
pub(crate) fn symbols(own: &Piece) -> (char, char) {
    let known = [
        (Piece::king(), 'K', '♚'),
        (Piece::rook(), 'R', '♜'),
        (Piece::bishop(), 'B', '♝'),
        (Piece::knight(), 'N', '♞'),
    ];
    let found = known.into_iter().find(|(piece, ..)| piece == own);
    found.map_or(('Q', '♛'), |(_, letter, glyph)| (letter, glyph))
}

/// A set on a graph that has a shape. Both lists ascend.
pub(crate) fn write_on_shape(
    graph: &Graph,
    set: &[usize],
    blocked: &[usize],
    is_coloured: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some((shape, piece)) = graph.other_shape().zip(graph.piece()) else { return Ok(()) };
    let ((letter, glyph), margin) =
        (symbols(piece), shape.text_rows().next().map_or(0, |top| top.number.to_string().len()));
    let (letter, glyph) =
        if graph.regions().is_some() { symbols(&Piece::queen()) } else { (letter, glyph) };
    let pad = if shape.corners().len() > 4 { " " } else { "" };
    for TextRow { heading, number, indent, cells } in shape.text_rows() {
        heading.into_iter().try_for_each(|heading| writeln!(out, "{heading}"))?;
        let mut line = match is_coloured {
            true => format!("{number:margin$} {}", "  ".repeat(indent)),
            false => " ".repeat(indent),
        };
        for tile in cells.map(|cell| graph.tile_of_cell(cell)) {
            let (plain, fancy) = match tile.content {
                OnCell::Vertex(vertex) if set.binary_search(&vertex).is_ok() => (letter, glyph),
                OnCell::Vertex(vertex) if blocked.binary_search(&vertex).is_err() => ('.', ' '),
                OnCell::Vertex(_) | OnCell::Removed => ('x', '×'),
                OnCell::Wall => ('P', '♙'),
            };
            line += &match is_coloured {
                true => format!("\x1b[38;5;16;48;5;{}m {fancy} {pad}", [180, 223, 230][tile.tone]),
                false => format!("{plain} "),
            };
        }
        if is_coloured {
            writeln!(out, "{line}\x1b[0m")
        } else {
            writeln!(out, "{}", line.trim_end())
        }?;
    }
    Ok(())
}

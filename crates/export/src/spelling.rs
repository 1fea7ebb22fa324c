//! The quick ways to write many sets of one graph.

use queens_graph::{Graph, Square};

use crate::{
    SetFormat,
    board_text::{Position, symbols},
    escape,
    words::{MOST_VERTICES, Text, Words},
};

/// A vertex in a line of names or numbers.
pub(crate) fn word(graph: &Graph, format: SetFormat, vertex: usize) -> String {
    match format {
        SetFormat::Numbers => (vertex + 1).to_string(),
        _ if graph.has_squares() => graph.name(vertex),
        _ => escape::field(&graph.name(vertex)).into_owned(),
    }
}

/// What JSON calls the names of a set's vertices.
pub(crate) fn json_key(graph: &Graph) -> &'static str {
    if graph.has_squares() { "squares" } else { "names" }
}

/// The words that a format needs for a set's line.
pub(crate) enum Spelling {
    /// One word for each vertex.
    Plain(Words),
    /// A word for each row, from the bottom or from the top, if a set has one vertex in each.
    ByRow { words: Words, row_of: Vec<u32>, rows: usize, from_top: bool },
    /// An empty board after a blank line, each vertex's place in it, and the piece's letter.
    Board { empty: Vec<u8>, places: Vec<usize>, letter: u8 },
    /// `key` stands between the size and the names.
    Json { key: String, names: Words, numbers: Words },
}

impl Spelling {
    /// `None` if the format or the graph has no quick way.
    pub fn new(graph: &Graph, format: SetFormat, blocked: &[usize]) -> Option<Self> {
        if format == SetFormat::Json {
            let name = |vertex| serde_json::Value::from(graph.name(vertex)).to_string();
            return Some(Self::Json {
                key: format!(r#","{}":["#, json_key(graph)),
                names: Words::new(graph, b',', name)?,
                numbers: Words::new(graph, b',', |vertex| (vertex + 1).to_string())?,
            });
        } else if matches!(format, SetFormat::Names | SetFormat::Numbers) {
            return Words::new(graph, b' ', |vertex| word(graph, format, vertex)).map(Self::Plain);
        }
        let board = graph.rectangle().filter(|board| board.square_count() <= MOST_VERTICES)?;
        let empty = Position { graph, board, set: &[], blocked };
        let (rows, columns, (letter, _)) = (board.rows(), board.columns(), symbols(graph));
        let squares = || (0..graph.vertex_count()).map(|vertex| board.square(vertex));
        let by_row = |separator, from_top, spell: &dyn Fn(usize) -> String| {
            let words = Words::new(graph, separator, |at| spell(board.square(at).column()))?;
            let row_of = squares().map(|square| square.row() as u32).collect();
            Some(Self::ByRow { words, row_of, rows, from_top })
        };
        match format {
            SetFormat::Permutation => by_row(b' ', false, &|column| (column + 1).to_string()),
            SetFormat::Fen => {
                let run = |length| if length == 0 { String::new() } else { format!("{length}") };
                let row = |column| format!("{}{letter}{}", run(column), run(columns - 1 - column));
                by_row(b'/', true, &row)
            }
            SetFormat::Board => {
                let mut text = vec![b'\n'];
                empty.write_plain(&mut text).ok()?;
                let place = |at: Square| 1 + 2 * ((rows - 1 - at.row()) * columns + at.column());
                let places = squares().map(place).collect();
                Some(Self::Board { empty: text, places, letter: letter as u8 })
            }
            _ => None,
        }
    }

    /// Adds the line of an ascending set of the graph's vertices, or says that it cannot.
    #[inline(always)]
    pub fn add_line(&self, set: &[u32], text: &mut Text) -> bool {
        match self {
            Self::Plain(words) => text.add_words(words, set, b'\n'),
            Self::ByRow { words, row_of, rows, from_top } => {
                let in_turn = |(row, &vertex): (u32, &u32)| row_of[vertex as usize] == row;
                if set.len() != *rows || !(0..).zip(set).all(in_turn) {
                    return false;
                } else if *from_top {
                    text.add_words(words, &Vec::from_iter(set.iter().rev().copied()), b'\n');
                } else {
                    text.add_words(words, set, b'\n');
                }
            }
            Self::Board { empty, places, letter } => {
                let board = text.add(empty);
                set.iter().for_each(|&vertex| board[places[vertex as usize]] = *letter);
            }
            Self::Json { key, names, numbers } => {
                text.add(r#"{"size":"#);
                text.add(itoa::Buffer::new().format(set.len()));
                text.add(key);
                text.add_words(names, set, b']');
                text.add(r#","numbers":["#);
                text.add_words(numbers, set, b']');
                text.add("}\n");
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use queens_graph::{Board, Piece};

    use super::*;
    use crate::SetWriter;

    /// A writer's first set is written the plain way, which is thus the reference.
    #[test]
    fn later_sets_are_written_as_a_first_one_is() {
        let holed = Board::new(3, 12).unwrap().without([Square::new(1, 2)]).unwrap();
        let graphs = [
            Graph::new(holed, Piece::rook()),
            Graph::from_edges(35, []).unwrap(),
            Graph::from_edges(35, []).unwrap().named((0..35).map(|at| format!("{at}\""))).unwrap(),
        ];
        let sets: [&[u32]; 6] = [&[4], &[0, 13, 34], &[], &[11, 14, 23], &[7, 30], &[34]];
        use SetFormat::{Board as Drawn, Fen, Json, Names, Numbers, Permutation};
        for (at, graph) in graphs.iter().enumerate() {
            let formats = [Names, Numbers, Json, Permutation, Fen, Drawn];
            for format in formats.into_iter().take(if at == 0 { 6 } else { 3 }) {
                let write = |sets: &[&[u32]]| {
                    let mut text = Vec::new();
                    let mut writer = SetWriter::new(graph, format, &mut text).unwrap().blocked([5]);
                    writer.write_all(sets.iter().copied()).and_then(|()| writer.finish()).unwrap();
                    String::from_utf8(text).unwrap()
                };
                let between = if format == Drawn { "\n" } else { "" };
                assert_eq!(write(&sets), sets.map(|set| write(&[set])).join(between));
                assert!(Spelling::new(graph, format, &[]).is_some() || at == 2);
            }
        }
    }
}

//! Words that stand for many squares: `diagonal`, `border`, a line `a1-h8` and a rectangle `a1:d4`.

use queens_graph::{Graph, Square};

use crate::{Result, error::quote};

/// The vertices of a stretch, without any squares that the board lacks. `None` if the word is no stretch,
/// or the graph has no board.
pub(super) fn read(graph: &Graph, word: &str) -> Option<Result<Vec<usize>>> {
    let board = graph.board()?;
    let (word, is_flat) = (&*word.to_lowercase(), board.is_flat_grid());
    let ends = |mark| {
        let (first, last) = word.split_once(mark)?;
        Some([first.parse::<Square>().ok()?, last.parse().ok()?])
    };
    let (line, block) = (ends('-'), ends(':'));
    if line.or(block).is_none() && !["diagonal", "border"].contains(&word) {
        return None;
    } else if !is_flat {
        return Some(Err(invalid!(
            "{} needs a board of rows and columns; name each cell",
            quote(word)
        )));
    }
    let (rows, columns) = (board.rows(), board.columns());
    let is_off = |end: &&Square| end.row() >= rows || end.column() >= columns;
    if let Some(end) = line.iter().chain(&block).flatten().find(is_off) {
        return Some(Err(invalid!(
            "{end} is off the {rows}x{columns} board; end {} on it",
            quote(word)
        )));
    }
    let Some(corner) = rows.checked_sub(1).zip(columns.checked_sub(1)) else {
        return Some(Ok(Vec::new()));
    };
    let pairs = |ends: [Square; 2]| ends.map(|end| (end.row(), end.column()));
    let squares: Result<Vec<_>> = match (line.map(pairs), block.map(pairs)) {
        (Some([first, last]), _) => between(word, first, last),
        (_, Some([first, last])) => within(word, first, last),
        _ if word == "diagonal" => {
            between(word, (0, 0), (corner.0.min(corner.1), corner.0.min(corner.1)))
        }
        _ => {
            let sides = [(0, 0), corner]
                .into_iter()
                .flat_map(|end| [(end, (0, corner.1)), (end, (corner.0, 0))]);
            sides
                .map(|(first, last)| between(word, first, last))
                .collect::<Result<Vec<_>>>()
                .map(|sides| sides.concat())
        }
    };
    Some(squares.map(|mut squares| {
        squares.sort_unstable();
        squares.dedup();
        squares
            .into_iter()
            .filter_map(|(row, column)| graph.vertex(&Square::new(row, column).to_string()).ok())
            .collect()
    }))
}

/// A row and a column.
type Spot = (usize, usize);

fn between(word: &str, first: Spot, last: Spot) -> Result<Vec<Spot>> {
    let (up, across) = (first.0.abs_diff(last.0), first.1.abs_diff(last.1));
    if up != across && up.min(across) > 0 {
        let rectangle = quote(&word.replace('-', ":"));
        bail!("{} is no row, column or diagonal; for a rectangle, write {rectangle}", quote(word));
    }
    check_size(word, up.max(across) as u128 + 1)?;
    let step = |from: usize, to: usize, steps: usize| {
        if to >= from { to.min(from + steps) } else { from - steps }
    };
    Ok((0..=up.max(across))
        .map(|steps| (step(first.0, last.0, steps), step(first.1, last.1, steps)))
        .collect())
}

fn within(word: &str, first: Spot, last: Spot) -> Result<Vec<Spot>> {
    let [rows, columns] =
        [(first.0, last.0), (first.1, last.1)].map(|(a, b)| a.min(b)..a.max(b) + 1);
    check_size(word, rows.len() as u128 * columns.len() as u128)?;
    Ok(rows.flat_map(|row| columns.clone().map(move |column| (row, column))).collect())
}

fn check_size(word: &str, squares: u128) -> Result<()> {
    let limit = Graph::MAX_STORED_VERTICES;
    if squares > limit as u128 {
        bail!("{} has {squares} squares, and the limit is {limit}; name fewer", quote(word));
    }
    Ok(())
}

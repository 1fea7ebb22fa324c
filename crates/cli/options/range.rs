//! Ranges of boards: `4..12`, `3x3..3x10`.

use queens::{Board, graph::Error};

use crate::failure::{Failure, Result};

/// Named numbers that tell one graph of a source from the others.
pub type Label = Vec<(&'static str, usize)>;

type Boards = Box<dyn Iterator<Item = (std::result::Result<Board, Error>, Label)>>;

/// The boards of a range, if the text has the shape of one.
pub fn parse(text: &str) -> Option<Result<Boards>> {
    let (low, high) = text.split_once("..")?;
    let ends = [low, high.strip_prefix('=').unwrap_or(high)];
    let boards = ends.map(str::parse::<Board>);
    if boards.iter().any(|board| matches!(board, Err(Error::BadSize { .. }))) {
        return None;
    }
    let are_square = ends.map(|end| end.bytes().all(|byte| byte.is_ascii_digit()));
    Some(match boards {
        [Err(error), _] | [_, Err(error)] => Err(error.into()),
        [Ok(low), Ok(high)] if low.rows() > high.rows() || low.columns() > high.columns() => {
            let advice = match are_square {
                [true, true] => format!("write {}..{}", ends[1], ends[0]),
                _ => "neither side may shrink".to_owned(),
            };
            Err(Failure::refused(format!("the range {text} is empty; {advice}")))
        }
        [Ok(low), Ok(high)] if are_square == [true, true] => {
            let square = |side| (Board::new(side, side), vec![("n", side)]);
            Ok(Box::new((low.rows()..=high.rows()).map(square)))
        }
        [Ok(low), Ok(high)] => Ok(rectangles(&low, &high)),
    })
}

/// Where just one side varies, it is the `n` of a sequence.
fn rectangles(low: &Board, high: &Board) -> Boards {
    let varies = (low.rows() < high.rows(), low.columns() < high.columns());
    let board = move |rows, columns| {
        let label = match varies {
            (true, true) => vec![("rows", rows), ("columns", columns)],
            (true, false) => vec![("n", rows)],
            (false, _) => vec![("n", columns)],
        };
        (Board::new(rows, columns), label)
    };
    let columns = low.columns()..=high.columns();
    let of_height = move |rows| columns.clone().map(move |columns| board(rows, columns));
    Box::new((low.rows()..=high.rows()).flat_map(of_height))
}

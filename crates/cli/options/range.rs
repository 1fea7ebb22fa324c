//! Ranges of boards: `4..12`, `3x3..3x10`, `hex:2..hex:6`.

use queens::{Board, Error};

use crate::failure::{Result, refuse};

/// Named numbers that tell one graph of a source from the others.
pub type Label = Vec<(&'static str, usize)>;

type Boards = Box<dyn Iterator<Item = (std::result::Result<Board, Error>, Label)>>;

pub fn is_range(text: &str) -> bool {
    parse(text).is_some()
}

/// The boards of a range, if the text has the shape of one.
pub fn parse(text: &str) -> Option<Result<Boards>> {
    let (low, high) = text.split_once("..")?;
    let high = high.strip_prefix('=').unwrap_or(high);
    // `hex:2..6` is short for `hex:2..hex:6`.
    let form =
        low.split_inclusive(':').next().filter(|form| form.ends_with(':') && !high.contains(':'));
    let ends = [low, &format!("{}{high}", form.unwrap_or(""))];
    if !ends.into_iter().all(Board::is_size) {
        return None;
    }
    let shapes = ends.map(str::parse::<Board>);
    let are_square = [low, high].iter().all(|end| end.bytes().all(|byte| byte.is_ascii_digit()));
    let swap = format!("write {high}..{low}");
    let advice = if are_square { &swap } else { "neither side may shrink" };
    let fault = |cause: &str| refuse(format!("the range {text} {cause}"));
    Some(match shapes {
        [Err(error), _] | [_, Err(error)] => Err(error.into()),
        [Ok(first), Ok(last)] => match (first.sizes(), last.sizes()) {
            (low, high) if low.len() != high.len() || first.resized(&high) != Ok(last) => {
                fault("has ends of different shapes; make them alike")
            }
            (low, high) if low.iter().zip(&high).any(|(low, high)| low > high) => {
                fault(&format!("is empty; {advice}"))
            }
            (low, high) if low.len() == 2 && !are_square => Ok(rectangles(&low, &high)),
            (low, high) => together(first, low, &high).map_or_else(
                || fault("has sides that vary differently; give them the same ends"),
                Ok,
            ),
        },
    })
}

/// The sides that vary are all the `n` of a sequence.
fn together(first: Board, low: Vec<usize>, high: &[usize]) -> Option<Boards> {
    let varying = Vec::from_iter((0..low.len()).filter(|&axis| low[axis] < high[axis]));
    let [from, to] = [&low[..], high].map(|sizes| sizes[varying.first().copied().unwrap_or(0)]);
    let are_alike = varying.iter().all(|&axis| (low[axis], high[axis]) == (from, to));
    let board = move |n| {
        let mut sizes = low.clone();
        varying.iter().for_each(|&axis| sizes[axis] = n);
        (first.resized(&sizes), vec![("n", n)])
    };
    are_alike.then(|| Box::new((from..=to).map(board)) as Boards)
}

/// Where just one side varies, it is the `n` of a sequence.
fn rectangles(low: &[usize], high: &[usize]) -> Boards {
    let varies = (low[0] < high[0], low[1] < high[1]);
    let board = move |rows, columns| {
        let label = match varies {
            (true, true) => vec![("rows", rows), ("columns", columns)],
            (true, false) => vec![("n", rows)],
            (false, _) => vec![("n", columns)],
        };
        (Board::grid(&[rows, columns]), label)
    };
    let columns = low[1]..=high[1];
    let of_height = move |rows| columns.clone().map(move |columns| board(rows, columns));
    Box::new((low[0]..=high[0]).flat_map(of_height))
}

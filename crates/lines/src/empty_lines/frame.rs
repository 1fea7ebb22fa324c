//! The board and the question, as this search sees them.

use queens_engine::{Batch, Classes, Constraints, Control, Error, Family, Spec};
use queens_graph::{Board, Piece};

use super::bishops::MAX_SIDE;

/// With more diagonals to spare than this, a unit has too many sets to hold or to wait for.
const MOST_SPARE: usize = 10;
/// On a smaller board, Bron–Kerbosch is as fast.
const SHORTEST_AUTOMATIC: usize = 12;

/// The rows and the columns of some queens.
pub(super) type Spots<'s> = &'s [(u8, u8)];

/// A board that is at least as tall as it is wide, and all that decides which of its sets are wanted.
pub struct Frame {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Whether the search is of the mirror image and takes no shortcut, to check another run.
    pub(super) is_mirrored: bool,
    pub(super) control: Control,
    /// Whether these rows are the board's columns.
    is_transposed: bool,
    constraints: Constraints,
    /// Each vertex's image under the turn, if there is one.
    turned: Vec<usize>,
    classes: Classes,
}

/// Whether the graph is that of queens on a whole flat rectangle.
pub fn is_plain_board(spec: &Spec) -> bool {
    plain_board(spec).is_some()
}

fn plain_board<'g>(spec: &Spec<'g>) -> Option<&'g Board> {
    let is_queen = spec.graph.piece() == Some(&Piece::queen()) && !spec.graph.is_complement();
    let board = spec.graph.rectangle().filter(|_| is_queen)?;
    let Constraints { family, ref blocked, .. } = spec.constraints;
    let covers_all = family.must_dominate(!blocked.is_empty());
    (covers_all && board.removed().len() == 0 && !board.wraps_sideways()).then_some(board)
}

/// A number of queens below which none dominate a board of any size, or 0 on another graph.
///
/// This is the bound of Spencer, and of Raghavan and Venkatesan (1987), which is (n − 1)/2 on a square. The
/// outermost crossings of the empty lines form a ring, of which a diagonal covers at most two.
pub fn fewest_queens(spec: &Spec) -> usize {
    let fewest = |board: &Board| (board.rows() + board.columns()).saturating_sub(2).div_ceil(4);
    plain_board(spec).map_or(0, |board| fewest(board).max(1).min(board.shortest_side()))
}

impl Frame {
    /// Fails if the search is not for dominating queens on a board that fits.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let fits = |board: &&Board| board.rows().max(board.columns()) <= MAX_SIDE;
        let board = plain_board(spec).filter(fits).ok_or_else(|| {
            let boards = format_args!("a whole flat rectangle of up to {MAX_SIDE}×{MAX_SIDE}");
            spec.refusal(format!("is only for queens that dominate {boards}"))
        })?;
        let turn = spec.constraints.turn.map(|turn| spec.permutation(turn.into()).to_vec());
        Ok(Self {
            rows: board.rows().max(board.columns()),
            columns: board.shortest_side(),
            is_mirrored: spec.is_mirrored,
            control: spec.control.clone(),
            is_transposed: board.columns() > board.rows(),
            constraints: spec.constraints.clone(),
            turned: turn.unwrap_or_default(),
            classes: spec.classes()?,
        })
    }

    /// Whether it can search for this many queens: they leave a row and a column empty, and few diagonals
    /// to spare.
    pub fn takes(&self, queens: usize) -> bool {
        let spare = (4 * queens.min(MAX_SIDE) + 2).saturating_sub(self.rows + self.columns);
        queens < self.columns && spare <= MOST_SPARE + self.fewest_repeats(queens)
    }

    /// Whether it is likely to be faster than Bron–Kerbosch. It goes through every set of the bare board,
    /// where that gains from each constraint.
    pub fn is_fastest(&self) -> bool {
        let Constraints { placed, blocked, turn, .. } = &self.constraints;
        let narrowing = 3 * placed.len() + 16 * blocked.len() / (self.rows * self.columns).max(1);
        self.columns >= SHORTEST_AUTOMATIC + narrowing
            && 2 * self.rows <= 3 * self.columns
            && turn.is_none()
    }

    /// A *repeat* is a queen on a line that an earlier one holds. This many must be in a wanted set.
    pub(super) fn fewest_repeats(&self, queens: usize) -> usize {
        match self.constraints.family {
            Family::Connected => queens.saturating_sub(1),
            family if family.is_total() => queens.div_ceil(2),
            _ => 0,
        }
    }

    /// Whether a wanted set has no repeat.
    pub(super) fn is_independent(&self) -> bool {
        self.constraints.family.is_independent()
    }

    /// Adds those images of a dominating set that are wanted. Each of `images` has a bit for flipping the
    /// rows, one for flipping the columns, and one for then swapping the two.
    pub(super) fn add_images(&self, spots: Spots, images: &[u8], batch: &mut Batch) {
        for image in images.iter().take_while(|_| self.is_linked(spots)) {
            let flip = |bit: u8, side: usize, at: u8| {
                if image & bit == 0 { at.into() } else { side - 1 - usize::from(at) }
            };
            let mut set = [0; MAX_SIDE];
            for (vertex, &(row, column)) in set.iter_mut().zip(spots) {
                let (row, column) = (flip(1, self.rows, row), flip(2, self.columns, column));
                let is_swapped = self.is_transposed || image & 4 != 0;
                *vertex =
                    if is_swapped { column * self.rows + row } else { row * self.columns + column };
            }
            let set = &mut set[..spots.len()];
            set.sort_unstable();
            let holds = |vertex: &usize| set.binary_search(vertex).is_ok();
            let Constraints { placed, blocked, .. } = &self.constraints;
            if placed.iter().all(holds)
                && set.iter().all(|vertex| blocked.binary_search(vertex).is_err())
                && set.iter().all(|&vertex| self.turned.get(vertex).is_none_or(holds))
                && self.classes.is_first(set)
            {
                batch.push(set.len(), set.iter().copied());
            }
        }
    }

    /// Whether the queens attack each other as much as the family asks.
    fn is_linked(&self, spots: Spots) -> bool {
        let attacks =
            |(a, b): (u8, u8), (c, d): (u8, u8)| a == c || b == d || a.abs_diff(c) == b.abs_diff(d);
        let around = |at: usize| {
            let others = spots
                .iter()
                .enumerate()
                .filter(|&(other, &spot)| other != at && attacks(spot, spots[at]));
            others.fold(0u64, |all, (other, _)| all | 1 << other)
        };
        match self.constraints.family {
            Family::Connected => {
                let spread = |reached: u64, _| {
                    queens_engine::ones(reached).fold(reached, |all, at| all | around(at))
                };
                (1..spots.len()).fold(1, spread).count_ones() as usize == spots.len()
            }
            family => !family.is_total() || (0..spots.len()).all(|at| around(at) != 0),
        }
    }
}

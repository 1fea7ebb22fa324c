//! Finding the first solution of each class without finding the others.
//!
//! The first of a class has its first row's piece as far left as any of its images has. So once
//! that piece is placed, every square that a symmetry takes further left in that row is struck out.

use super::{
    moves::{MAX_SIDE, Spot},
    position::{Columns, Placing},
    puzzle::{Mapping, Puzzle},
};

/// The solutions that lead their classes, among those with one piece in the first row.
pub(super) struct Leaders {
    /// The square that each other symmetry takes to that piece's.
    preimages: Vec<Spot>,
}

impl Leaders {
    /// For each column of the first row, from the left, the board on which its leaders lie.
    pub fn by_first_column(puzzle: &Puzzle) -> impl Iterator<Item = (Self, Placing)> {
        let Puzzle { moves, start, group, .. } = puzzle;
        let row = |row| (0..moves.columns as u8).map(move |column| (row, column));
        let spots = move || (0..moves.rows as u8).flat_map(row);
        (0..moves.columns as u8).filter_map(move |first| {
            let is_struck = |spot @ (row, column): Spot| {
                row == 0 && column != first
                    || group.iter().any(|mapping| mapping.of(spot) < (0, first))
            };
            let mut placing = *start;
            for spot @ (row, column) in spots().filter(|&spot| is_struck(spot)) {
                placing.position.free[usize::from(row)] &= !(1 << column);
                if start.has_piece(spot) {
                    return None;
                }
            }
            let preimage = |map: &Mapping| spots().find(|&spot| map.of(spot) == (0, first));
            Some((Self { preimages: group[1..].iter().filter_map(preimage).collect() }, placing))
        })
    }

    /// Whether no image of the solution comes before it. Only one that starts alike can.
    #[inline(always)]
    pub fn contain(&self, puzzle: &Puzzle, columns: &Columns) -> bool {
        let starts_alike = |&(row, column): &Spot| columns[usize::from(row) % MAX_SIDE] == column;
        for (spot, mapping) in self.preimages.iter().zip(&puzzle.group[1..]) {
            if starts_alike(spot) && precedes(puzzle, mapping, columns) {
                return false;
            }
        }
        true
    }
}

fn precedes(puzzle: &Puzzle, mapping: &Mapping, columns: &Columns) -> bool {
    let (mut image, columns) = ([0; MAX_SIDE], &columns[..puzzle.moves.rows]);
    for (row, &column) in (0..).zip(columns) {
        let (row, column) = mapping.of((row, column));
        image[usize::from(row) % MAX_SIDE] = column;
    }
    image.iter().take(columns.len()).lt(columns)
}

//! Finding the first solution of each class without finding the others.
//!
//! The first of a class has its first row's piece as far left as any of its images has. So once
//! that piece is placed, every square that a symmetry takes further left in that row is struck out.

use super::{
    position::{Columns, MAX_SIDE, Placing},
    puzzle::{Mapping, Puzzle},
};

/// The solutions that lead their classes, among those with one piece in the first row.
pub(super) struct Leaders {
    /// The squares of each row that another symmetry takes to that piece, or to the left of it.
    rivals: [u32; MAX_SIDE],
}

impl Leaders {
    /// For each column of the first row, from the left, the board on which its leaders lie.
    pub fn by_first_column(puzzle: &Puzzle) -> impl Iterator<Item = (Self, Placing)> {
        let Puzzle { moves, start, group, .. } = puzzle;
        (0..moves.columns as u8).filter_map(move |first| {
            let (mut placing, mut rivals) = (*start, [0; MAX_SIDE]);
            for (row, column) in (0..moves.rows).flat_map(|row| (0..32).map(move |at| (row, at))) {
                let images = group[1..].iter().map(|mapping| mapping.of((row as u8, column)));
                let leftmost = images.min().filter(|_| usize::from(column) < moves.columns);
                if let Some(leftmost) = leftmost {
                    rivals[row] |= u32::from(leftmost <= (0, first)) << column;
                    placing.position.free[row] &= !(u32::from(leftmost < (0, first)) << column);
                }
            }
            if start.position.rows().next() == Some(0) {
                placing.position.free[0] &= 1 << first;
            } else if start.columns[0] != first {
                return None;
            }
            Some((Self { rivals }, placing))
        })
    }

    /// Whether no image of the solution comes before it.
    #[inline(always)]
    pub fn contain(&self, puzzle: &Puzzle, columns: &Columns) -> bool {
        let rivals = self.rivals.iter().zip(columns).take(puzzle.moves.rows);
        rivals.fold(0, |any, (rivals, &column)| any | rivals >> column) & 1 == 0
            || puzzle.group[1..].iter().all(|mapping| !precedes(puzzle, mapping, columns))
    }
}

fn precedes(puzzle: &Puzzle, mapping: &Mapping, columns: &Columns) -> bool {
    let mut image = *columns;
    for (row, &column) in (0..).zip(&columns[..puzzle.moves.rows]) {
        let (row, column) = mapping.of((row, column));
        image[usize::from(row) % MAX_SIDE] = column;
    }
    image < *columns
}

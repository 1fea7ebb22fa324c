//! The units of work: one placement of the border's queens for each class under the symmetries.
//!
//! Every solution has a queen in the top and bottom rows and in the outer columns. A symmetry maps
//! the solutions with one such placement to those with another, so one placement of each class is
//! searched, and its count is weighted by the size of the class.
//!
//! Checkpoints and shards refer to units by their numbers: any change here needs a new engine name.

use std::ops::Range;

use num_integer::Integer;
use queens_graph::{Square, Symmetry};

use super::position::{Position, ones};
use crate::instance::Instance;

/// A shard is a sample of at least this many units, so that their differences even out.
const UNITS_A_SHARD: u64 = 48;

/// The living units are listed if there are this many times fewer in all than one shard has units.
const RARITY: u64 = 4;

struct Border {
    queens: Vec<Square>,
    weight: u32,
}

pub(super) struct Units {
    pub n: usize,
    start: Position,
    borders: Vec<Border>,
    /// Where there are too few borders, each is divided by the rows of this many more queens.
    depth: u32,
    /// Unit `i` is number `i * stride % count` in the natural order, in which neighbours are alike.
    stride: u64,
    /// The units that have a position, ascending, where they are too rare to be found by trying all.
    living: Option<Vec<u64>>,
}

impl Units {
    pub fn new(instance: &Instance, group: &[Symmetry], shards: usize) -> Self {
        let n = instance.upright.rows;
        let mut start = Position::empty(n);
        instance
            .blocked
            .iter()
            .for_each(|square| start.free[square.row()] &= !(1 << square.column()));
        let start = instance
            .placed
            .iter()
            .fold(start, |position, queen| position.with_queen(queen.row(), queen.column()));
        let mut units = Self { n, start, borders: Vec::new(), depth: 0, stride: 1, living: None };
        // Sorted, and padded to four.
        let image = |queens: &[Square], symmetry: &Symmetry| {
            let square =
                |at| queens.get(at).map(|&queen| symmetry.apply(instance.upright.board, queen));
            let mut image = [0, 1, 2, 3]
                .map(|at| square(at).map_or(usize::MAX, |queen| queen.row() * n + queen.column()));
            image.sort_unstable();
            image
        };
        // On a wide and sparse board the border's lines are bad ones to start with, so none is placed.
        let first_line = if !start.fits_window() && start.is_sparse() { 4 } else { 0 };
        place_border(n, &start, first_line, &mut Vec::new(), &mut |queens| {
            let own = image(queens, &Symmetry::IDENTITY);
            if group.iter().all(|symmetry| image(queens, symmetry) >= own) {
                let stabiliser =
                    group.iter().filter(|symmetry| image(queens, symmetry) == own).count();
                units.borders.push(Border {
                    queens: queens.to_vec(),
                    weight: (group.len() / stabiliser) as u32,
                });
            }
        });
        // About half of the rows that are tried for a further queen are attacked.
        while shards > 1
            && n > 2
            && (1..UNITS_A_SHARD * shards as u64)
                .contains(&(units.count() >> (2 * units.depth).min(units.depth + 2)))
        {
            units.depth += 1;
        }
        // The golden ratio spreads any range of units evenly over the natural order.
        let golden = (u128::from(units.count()) * 618_034 / 1_000_000) as u64;
        units.stride = (golden..).find(|stride| stride.gcd(&units.count()) <= 1).unwrap_or(1);
        units.living = units.find_living(units.count() / shards as u64 / RARITY);
        units
    }

    pub fn count(&self) -> u64 {
        self.borders.len() as u64 * (self.n as u64).pow(self.depth)
    }

    /// A unit's position and weight, unless it plainly has no solution.
    pub fn get(&self, unit: u64) -> Option<(Position, u32)> {
        let number =
            (u128::from(unit) * u128::from(self.stride)).checked_rem(self.count().into())? as u64;
        let (border, mut rows) = number.div_rem(&(self.n as u64).pow(self.depth));
        let border = &self.borders[border as usize];
        let mut position = self.position_of(border)?;
        for _ in 0..self.depth {
            position = self.with_further_queen(&position, (rows % self.n as u64) as usize)?;
            rows /= self.n as u64;
        }
        Some((position, border.weight))
    }

    /// Whether it is known that none of these units has a position.
    pub fn are_dead(&self, units: Range<u64>) -> bool {
        self.living.as_ref().is_some_and(|living| {
            let next = living.get(living.partition_point(|&unit| unit < units.start));
            next.is_none_or(|unit| !units.contains(unit))
        })
    }

    /// The board with a border's queens, turned so that the kernel has the least to do.
    fn position_of(&self, border: &Border) -> Option<Position> {
        let placed = border
            .queens
            .iter()
            .fold(self.start, |position, queen| position.with_queen(queen.row(), queen.column()));
        if placed.is_dead() {
            return None;
        }
        let images = [(false, false), (true, false), (false, true), (true, true)];
        let images =
            images.into_iter().map(|(flips, transposes)| placed.image(self.n, flips, transposes));
        images.min_by_key(Position::breadth)
    }

    fn with_further_queen(&self, position: &Position, row: usize) -> Option<Position> {
        match position.outer_column(self.n) {
            Some(column) => position.is_free(row, column).then(|| position.with_queen(row, column)),
            // A full board is counted once, as if all its further queens were in row 0.
            None => (row == 0).then_some(*position),
        }
    }

    /// The units that have a position, unless there are more than `most`. A small board in many
    /// shards has billions of units, and only a few of these.
    fn find_living(&self, most: u64) -> Option<Vec<u64>> {
        if self.depth == 0 || self.borders.len() as u64 > most {
            return None;
        }
        let (n, count) = (self.n as u64, i128::from(self.count()));
        let inverse = i128::from(self.stride).extended_gcd(&count).x.rem_euclid(count);
        let root = |(at, border)| Some((self.position_of(border)?, at * n.pow(self.depth), 0));
        let mut stack: Vec<_> = (0..).zip(&self.borders).filter_map(root).collect();
        let mut living = Vec::new();
        while let Some((position, number, depth)) = stack.pop() {
            if living.len() as u64 > most {
                return None;
            } else if depth == self.depth {
                living.push((u128::from(number) * inverse as u128 % count as u128) as u64);
            } else {
                stack.extend((0..n).filter_map(|row| {
                    let child = self.with_further_queen(&position, row as usize)?;
                    Some((child, number + row * n.pow(depth), depth + 1))
                }));
            }
        }
        living.sort_unstable();
        Some(living)
    }
}

/// Gives a queen to each of the border's lines from `line` on that has none.
fn place_border(
    n: usize,
    position: &Position,
    line: usize,
    queens: &mut Vec<Square>,
    visit: &mut impl FnMut(&[Square]),
) {
    if position.is_dead() {
        return;
    }
    if line == 4 || n == 0 {
        return visit(queens);
    }
    let at = [0, n - 1][line % 2];
    let squares: Vec<_> = match line {
        0 | 1 => ones(position.free[at]).map(|column| Square::new(at, column)).collect(),
        _ => (0..n)
            .filter(|&row| position.is_free(row, at))
            .map(|row| Square::new(row, at))
            .collect(),
    };
    // In a position that is not dead, a line without a free square has its queen.
    if squares.is_empty() {
        return place_border(n, position, line + 1, queens, visit);
    }
    for square in squares {
        queens.push(square);
        place_border(
            n,
            &position.with_queen(square.row(), square.column()),
            line + 1,
            queens,
            visit,
        );
        queens.pop();
    }
}

//! The units from the border, in which checkpoints of `counter/1` hold the plain puzzle.
//!
//! They are as [those of the centre](super::centre), with the top and bottom rows and the outer columns
//! in place of the middle lines. Those checkpoints refer to units by their numbers, so nothing here, and
//! no rule that it calls, may change which unit has which number.

use std::ops::Range;

use num_integer::Integer;

use super::{
    centre::{fill, stabiliser_if_first},
    moves::{MAX_SIDE, Spot},
    position::{Position, ones},
    puzzle::Puzzle,
    units::{UNITS_A_SHARD, Units, golden_stride},
};

/// The name of the step that searches these units, in stored files.
pub const STEP: &str = "counter/1";

/// The living units are listed if there are this many times fewer in all than one shard has units.
const RARITY: u64 = 4;

struct Border {
    queens: Vec<Spot>,
    weight: u32,
}

pub(super) struct BorderUnits<'p> {
    puzzle: &'p Puzzle,
    n: usize,
    borders: Vec<Border>,
    /// Where there are too few borders, each is divided by the rows of this many more queens.
    depth: u32,
    stride: u64,
    /// The units that have a position, ascending, where they are too rare to be found by trying all.
    living: Option<Vec<u64>>,
}

impl<'p> BorderUnits<'p> {
    pub fn new(puzzle: &'p Puzzle, shards: usize) -> Self {
        let (n, start) = (puzzle.moves.rows, &puzzle.start.position);
        let group = Vec::from_iter(&puzzle.group);
        let mut units = Self { puzzle, n, borders: Vec::new(), depth: 0, stride: 1, living: None };
        let last = n.saturating_sub(1);
        let lines = [(0, true), (last, true), (0, false), (last, false)];
        let lines = if is_scattered(start) { &[][..] } else { &lines };
        fill(puzzle, start, lines, &mut Vec::new(), &mut |queens| {
            if let Some(stabiliser) = stabiliser_if_first(&group, queens) {
                let weight = (group.len() / stabiliser.len()) as u32;
                units.borders.push(Border { queens: queens.to_vec(), weight });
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
        units.stride = golden_stride(units.count());
        units.living = units.find_living(units.count() / shards as u64 / RARITY);
        units
    }

    /// The board with a border's queens, turned so that its most crowded rows come first.
    fn position_of(&self, border: &Border) -> Option<Position> {
        let Puzzle { moves, start, .. } = self.puzzle;
        let placed =
            border.queens.iter().fold(start.position, |position, &at| position.with(moves, at));
        if placed.is_dead() {
            return None;
        }
        let turns = [(false, false), (true, false), (false, true), (true, true)];
        let images = turns.map(|(flips, transposes)| turned(placed, self.n, flips, transposes));
        images.into_iter().min_by_key(breadth)
    }

    /// The position with a queen in this row of the open column that is furthest from the middle.
    fn with_further_queen(&self, position: &Position, row: usize) -> Option<Position> {
        // A full board is counted once, as if all its further queens were in row 0.
        let columns = position.columns();
        let Some(right) = columns.checked_ilog2() else { return (row == 0).then_some(*position) };
        let left = columns.trailing_zeros();
        let column = if ((left + right) as usize) < self.n { left } else { right };
        (position.free[row] >> column & 1 == 1)
            .then(|| position.with(&self.puzzle.moves, (row as u8, column as u8)))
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

impl Units for BorderUnits<'_> {
    fn count(&self) -> u64 {
        self.borders.len() as u64 * (self.n as u64).pow(self.depth)
    }

    fn get(&self, unit: u64) -> Option<(Position, u32)> {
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

    fn are_dead(&self, units: Range<u64>) -> bool {
        self.living.as_ref().is_some_and(|living| {
            let next = living.get(living.partition_point(|&unit| unit < units.start));
            next.is_none_or(|unit| !units.contains(unit))
        })
    }
}

/// Whether the open rows and columns lie within 16 of each other.
fn is_compact(position: &Position) -> bool {
    let columns = position.columns();
    let gaps = position.rows().zip(position.rows().skip(1)).map(|(row, next)| next - row);
    position.open_rows() > 1
        && columns.checked_shr(columns.trailing_zeros()).is_some_and(|span| span >> u16::BITS == 0)
        && gaps.max() < Some(u16::BITS as usize)
}

/// Whether the outer lines are bad ones to fill first: the open columns lie far apart, or few of
/// the open squares are free.
fn is_scattered(position: &Position) -> bool {
    let (open, columns) = (position.open.count_ones(), position.columns());
    let free: u32 = position.free.iter().map(|free| free.count_ones()).sum();
    let fullest = (0..=u16::BITS).map(|start| ((columns >> start) as u16).count_ones()).max();
    !is_compact(position) && (4 * free < open * open || fullest < Some(12))
}

/// The same position turned or reflected, which has as many solutions.
fn turned(position: Position, n: usize, flips_rows: bool, transposes: bool) -> Position {
    let mut image = position;
    if transposes {
        let free = std::array::from_fn(|column| position.rows_of(column));
        image = Position { open: position.columns(), free };
    }
    if flips_rows && n > 0 {
        image.free[..n].reverse();
        image.open = image.open.reverse_bits() >> (MAX_SIDE - n);
    }
    image
}

/// The ways to fill all but the last few rows, if queens did not attack each other.
fn breadth(position: &Position) -> u128 {
    let first_rows = ones(position.open).take(position.open_rows().saturating_sub(4).min(24));
    first_rows.map(|row| u128::from(position.free[row].count_ones())).product()
}

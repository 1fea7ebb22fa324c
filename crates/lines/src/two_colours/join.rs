//! Counts one unit: it tallies the placements of each colour by their columns, and joins the tallies.

use std::ops::ControlFlow;

use fearless_simd::Level;

use super::{
    grid::Grid,
    kernel::{CAPACITY, Kernel},
    plan::Plan,
    units::Unit,
};

/// One thread's memory.
pub(super) struct Joiner {
    pub kernel: Kernel,
    plan: Plan,
    /// The latest placements, by key. It is emptied before an entry could overflow, and its narrow
    /// entries keep it in the first-level cache.
    tally: Box<[u16; 1 << u16::BITS]>,
    /// All the dark placements, by the unit's even columns and then by its odd ones. No unit lasts
    /// long enough to find 2⁶⁴.
    dark: Vec<u64>,
}

impl Joiner {
    pub fn new(grid: &Grid) -> Self {
        let tally = vec![0; 1 << u16::BITS].try_into().expect("it has that length");
        Self { kernel: Kernel::new(grid.side), plan: Plan::new(grid), tally, dark: Vec::new() }
    }

    /// The solutions that a unit stands for, in thirds, or `None` once `should_stop` says so.
    pub fn count(
        &mut self,
        level: Level,
        grid: &Grid,
        unit: &Unit,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<u128> {
        let (width, odd_columns) = (grid.width(1), unit.odd_columns);
        let mut dark = std::mem::take(&mut self.dark);
        dark.clear();
        dark.resize(unit.even_columns.len() * odd_columns.len(), 0);
        let found = self.tally_colour(level, grid, unit, 0, should_stop, &mut |tally| {
            for (sums, tally) in dark.chunks_mut(odd_columns.len()).zip(tally.chunks(1 << width)) {
                for (sum, choice) in sums.iter_mut().zip(odd_columns) {
                    *sum += u64::from(tally[usize::from(choice.dark)]);
                }
            }
        })?;
        let (mut solutions, first_tie) =
            (0, odd_columns.partition_point(|choice| !unit.is_tie(choice)));
        if found > 0 {
            self.tally_colour(level, grid, unit, 1, should_stop, &mut |tally| {
                let tables = dark.chunks(odd_columns.len()).zip(tally.chunks(1 << width));
                for (even, (dark, light)) in unit.even_columns.iter().zip(tables) {
                    let mut pairs = odd_columns.iter().zip(dark).map(|(odd, &dark)| {
                        (odd, u128::from(dark) * u128::from(light[usize::from(odd.dark)]))
                    });
                    solutions += unit.weight(even, None)
                        * pairs.by_ref().take(first_tie).map(|(_, pairs)| pairs).sum::<u128>();
                    solutions += pairs
                        .map(|(odd, pairs)| unit.weight(even, Some(odd)) * pairs)
                        .sum::<u128>();
                }
            })?;
        }
        self.dark = dark;
        Some(solutions)
    }

    /// Shows `add` tallies that together hold every placement of a colour, and gives their number. A key
    /// is the place of the even columns in the unit, and then a bit for each odd column that is dark.
    fn tally_colour(
        &mut self,
        level: Level,
        grid: &Grid,
        unit: &Unit,
        colour: usize,
        should_stop: &dyn Fn() -> bool,
        add: &mut dyn FnMut(&[u16]),
    ) -> Option<u64> {
        let Self { kernel, plan, tally, .. } = self;
        let (width, flips) = (grid.width(1), [0, 1].map(|parity| grid.all(parity) * colour as u16));
        plan.prepare(colour, [0, 1].map(|parity| unit.rows[parity].dark ^ flips[parity]));
        let roots = (0u32..)
            .zip(unit.even_columns)
            .map(|(at, even)| ((at << width) as u16 | flips[1], even.dark ^ flips[0]));
        let mut empty = |tally: &mut [u16]| {
            let used = &mut tally[..unit.even_columns.len() << width];
            add(used);
            used.fill(0);
        };
        let (mut found, mut latest) = (0, 0);
        let flow = kernel.list(level, plan, roots, &mut |keys| {
            keys.iter().for_each(|&key| tally[usize::from(key)] += 1);
            (found, latest) = (found + keys.len() as u64, latest + keys.len());
            let is_full = latest > usize::from(u16::MAX) - CAPACITY;
            if is_full {
                empty(&mut tally[..]);
                latest = 0;
            }
            if (is_full || keys.is_empty()) && should_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if latest > 0 {
            empty(&mut tally[..]);
        }
        flow.is_continue().then_some(found)
    }
}

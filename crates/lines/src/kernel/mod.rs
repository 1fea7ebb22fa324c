//! Backtracking without branches, on up to 32 boards at once: one piece for each of up to 14 rows.
//!
//! The classic backtracker loses most of its time to mispredicted jumps. Here the states of each
//! depth wait in a buffer. A state is a 16-bit lane for each open row, which holds its free
//! squares. A pass takes a vector of states, gives each a piece on the lowest free square of its next
//! row, and packs the states that have squares left back into their buffer and the living children
//! into the next one.
//!
//! Attacks are read from tables, so a "row" may be any clique of any graph. The counter gives it the
//! rows of a board, and Bron–Kerbosch the cliques of a tight cover.
//!
//! A solution is a *path*: four bits for each row, which give its piece's bit. The first row has the
//! highest bits, so that paths sort as permutations do.

pub(crate) mod buffers;
pub(crate) mod pack;
mod pass;
mod table;

use std::cell::RefCell;

use fearless_simd::{Level, dispatch, prelude::*};

use buffers::Levels;
use pack::lacks_shuffle;
use pass::{Buffer, CAPACITY, Pass, Step};
pub use pass::{Columns, MOST_ROWS};
pub use table::{BITS, Table};

/// The nodes after which a search is given up as too large for one run.
const MOST_NODES: u64 = 1 << 24;
/// The solutions after which one is given up as too large to hold.
pub(crate) const MOST_PATHS: usize = 1 << 14;
/// With more open rows than this, a position has more solutions than are quick to sort.
pub const MOST_SORTED_ROWS: usize = 12;

/// An open row.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// Its free squares, of which there must be one.
    pub free: u16,
    /// Rises with the squares that its pieces leave free. On a board, it is the distance from the
    /// middle in half squares.
    pub mildness: u32,
}

/// One thread's buffers. Whether it gives a search up is the same on every instruction set.
pub struct Kernel {
    /// By the number of open rows, so that the first holds solutions.
    buffers: Vec<Buffer>,
    /// The first is taken last.
    steps: [Step; MOST_ROWS],
    rows: usize,
    columns: Columns,
    paths: Vec<u64>,
    /// The pieces placed so far.
    pub nodes: u64,
}

impl Default for Kernel {
    fn default() -> Self {
        Self {
            buffers: vec![Buffer::EMPTY; MOST_ROWS + 1],
            steps: Default::default(),
            rows: 0,
            columns: Columns::default(),
            paths: Vec::new(),
            nodes: 0,
        }
    }
}

impl Kernel {
    /// Lends this thread's kernel, with its nodes at zero, to a task that has nowhere to keep one.
    pub fn lend<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static KERNEL: RefCell<Kernel> = RefCell::default());
        KERNEL.with_borrow_mut(|kernel| {
            kernel.nodes = 0;
            work(kernel)
        })
    }

    /// Sets up one search. `attacks(a, b)` gives, for each free square of row `a`, those that it
    /// attacks in row `b`.
    #[inline(always)]
    pub fn load(
        &mut self,
        rows: &[Row],
        columns: Columns,
        mut attacks: impl FnMut(usize, usize) -> Table,
    ) {
        // A crowded row has the fewest choices.
        let mut order = [0; MOST_ROWS];
        for (at, row) in rows.iter().enumerate() {
            order[at] = (4 * row.free.count_ones() + row.mildness) as usize * BITS + at;
        }
        let order = &mut order[..rows.len()];
        order.sort_unstable();
        order.reverse();
        (self.rows, self.columns) = (rows.len(), columns);
        let root = &mut self.buffers[rows.len()];
        root.choices.iter_mut().for_each(|quarter| quarter.0[0] = 0);
        for (index, step) in self.steps[..rows.len()].iter_mut().enumerate() {
            let row = order[index] % BITS;
            (root.rows[index].0[0], step.place) = (rows[row].free, rows.len() - 1 - row);
            for (table, later) in step.attacks.iter_mut().zip(&order[..index]) {
                *table = attacks(row, later % BITS);
            }
        }
    }

    /// The number of solutions of the search that was loaded, unless it is too large.
    pub fn count(&mut self, level: Level) -> Option<u64> {
        self.search(level, 0)
    }

    /// The same solutions as paths, in no order.
    pub fn list(&mut self, level: Level) -> Option<&mut Vec<u64>> {
        self.paths.clear();
        self.search(level, self.rows.div_ceil(4))?;
        Some(&mut self.paths)
    }

    #[inline(never)]
    fn search(&mut self, level: Level, quarters: usize) -> Option<u64> {
        dispatch!(level, simd => self.drain(simd, quarters))
    }

    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, quarters: usize) -> Option<u64> {
        let (mut levels, mut solutions) = (Levels::<CAPACITY>::new(self.rows, 1), 0);
        let (before, columns) = (self.nodes, self.columns);
        while let Some(stretch) = levels.next(S::u16s::LEN) {
            let left = stretch.left;
            let [children, parents] = &mut self.buffers[left..=left + 1] else { break };
            self.nodes += (stretch.end - stretch.first) as u64;
            let step = &self.steps[left];
            let pass = Pass { simd, parents, children, step, columns, stretch, quarters };
            // Nearly all nodes have few rows left, and a constant number unrolls their loops.
            let found = levels.finish(match if lacks_shuffle(simd) { MOST_ROWS } else { left } {
                0 => pass.run::<0>(0),
                1 => pass.run::<1>(1),
                2 => pass.run::<2>(2),
                3 => pass.run::<3>(3),
                4 => pass.run::<4>(4),
                5 => pass.run::<5>(5),
                6 => pass.run::<6>(6),
                7 => pass.run::<7>(7),
                8 => pass.run::<8>(8),
                _ => pass.run::<{ MOST_ROWS - 1 }>(left.min(MOST_ROWS - 1)),
            });
            solutions += found as u64;
            if quarters > 0 {
                self.buffers[0].add_paths(simd, found, &self.steps[..self.rows], &mut self.paths);
            }
            if self.nodes > before + MOST_NODES || quarters > 0 && self.paths.len() > MOST_PATHS {
                // How far it got depends on the width of the vectors, and no later decision may.
                self.nodes = before + if quarters > 0 { MOST_PATHS as u64 } else { MOST_NODES };
                return None;
            }
        }
        Some(solutions)
    }
}

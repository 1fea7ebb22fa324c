//! Hands the last cliques of a tight cover to the vector [kernel](queens_lines::kernel), as its rows.
//!
//! The kernel fills them in a fixed order and places some ten vertices in the time that the tree takes
//! for one. So it gets only roomy nodes, where choosing the emptiest clique would gain less than that.

use fearless_simd::Level;
use queens_engine::ones;
use queens_lines::kernel::{BITS, Columns, Kernel, MOST_ROWS, MOST_SORTED_ROWS, Row, Table};

use super::{Bits, Node};

/// A smaller subtree is finished before the kernel's tables are.
const FEWEST_ROWS: usize = 6;
/// The candidates that a roomy node has for each clique, on average.
const ROOMY: usize = 4;
/// The kernel's nodes that count as one of the tree's.
const NODES_AS_ONE: u64 = 16;
/// About how many times as fast as the tree it is.
pub(super) const GAIN: f64 = 8.0;

/// How the positions of a tree lie in lanes, with one clique in each.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub width: usize,
    /// Whether the positions at the same place in all the lanes are a clique too.
    pub has_columns: bool,
}

/// A node as the kernel sees it.
pub(super) struct Window {
    grid: Grid,
    rows: usize,
    columns: Columns,
    /// For each open row: its lane, its candidates, and the places that the kernel's bits stand for.
    lanes: [usize; MOST_ROWS],
    free: [u32; MOST_ROWS],
    places: [u32; MOST_ROWS],
}

impl Grid {
    /// Whether a node that has these many open lanes is worth a closer look.
    #[inline(always)]
    pub fn may_suit(node: &Node<impl Bits>, rows: usize, only_counts: bool) -> bool {
        let most = if only_counts { MOST_ROWS } else { MOST_SORTED_ROWS };
        (FEWEST_ROWS..=most).contains(&rows) && node.candidates.len() >= ROOMY * rows
    }

    /// `None` unless the node has `rows` open lanes, which fit the kernel's and force nothing.
    pub fn window(self, node: &Node<impl Bits>, rows: usize) -> Option<Window> {
        let (mut lanes, mut free, mut open) = ([0; MOST_ROWS], [0; MOST_ROWS], 0);
        for lane in 0..self.width {
            let own = self.lane(&node.candidates, lane);
            if own.is_power_of_two() {
                return None;
            } else if own != 0 {
                (*lanes.get_mut(open)?, free[open]) = (lane, own);
                open += 1;
            }
        }
        let all = free.iter().fold(0, |all, own| all | own);
        let (columns, places) = match all.count_ones() as usize {
            count if !self.has_columns || count > BITS => (Columns::Unrelated, free),
            count if count > rows => (Columns::Spare, [all; _]),
            _ => (Columns::Filled, [all; _]),
        };
        let fits = open == rows && places.iter().all(|own| own.count_ones() as usize <= BITS);
        fits.then_some(Window { grid: self, rows, columns, lanes, free, places })
    }

    fn lane(self, set: &impl Bits, lane: usize) -> u32 {
        let start = lane * self.width;
        (set.words()[start / 64] >> (start % 64) & ((1 << self.width) - 1)) as u32
    }
}

impl Window {
    /// The number of ways to fill the rows, unless they are too many for one run. Adds to `nodes`.
    pub fn count(&self, closed: &[impl Bits], level: Level, nodes: &mut usize) -> Option<u64> {
        self.search(closed, nodes, |kernel| kernel.count(level))
    }

    /// The same ways as paths, in ascending order.
    pub fn paths(&self, closed: &[impl Bits], level: Level, nodes: &mut usize) -> Option<Vec<u64>> {
        let mut paths = self.search(closed, nodes, |kernel| kernel.list(level).cloned())?;
        paths.sort_unstable();
        Some(paths)
    }

    /// For each four bits of a path, from the lowest: the position that each of their values stands for.
    pub fn key(&self) -> Vec<[u16; BITS]> {
        let positions = |row: usize| {
            let (mut own, start) = ([0; BITS], self.lanes[row] * self.grid.width);
            let places = ones(self.places[row].into());
            own.iter_mut().zip(places).for_each(|(own, place)| *own = (start + place) as u16);
            own
        };
        (0..self.rows).rev().map(positions).collect()
    }

    fn search<T>(
        &self,
        closed: &[impl Bits],
        nodes: &mut usize,
        job: impl FnOnce(&mut Kernel) -> T,
    ) -> T {
        let Self { grid, rows: count, columns, lanes, free, places } = self;
        let (mut bits, mut rows) = ([[0; 32]; MOST_ROWS], [Row::default(); MOST_ROWS]);
        for (bits, &places) in bits.iter_mut().zip(places) {
            ones(places.into()).enumerate().for_each(|(bit, place)| bits[place] = 1u16 << bit);
        }
        let narrow = |row: usize, places: u32| {
            ones((places & free[row]).into()).fold(0, |lane, place| lane | bits[row][place % 32])
        };
        for (at, row) in rows.iter_mut().enumerate() {
            // A cover has the cliques with the most neighbours first.
            *row = Row { free: narrow(at, u32::MAX), mildness: lanes[at] as u32 };
        }
        Kernel::lend(|kernel| {
            kernel.load(&rows[..*count], *columns, |from, to| {
                let mut table = Table::default();
                for place in ones(free[from].into()) {
                    let attacked = grid.lane(&closed[lanes[from] * grid.width + place], lanes[to]);
                    table.set(bits[from][place].ilog2() as usize, narrow(to, attacked));
                }
                table
            });
            let answer = job(kernel);
            *nodes += (kernel.nodes / NODES_AS_ONE) as usize;
            answer
        })
    }
}

//! Backtracking without branches, on up to 32 boards at once.
//!
//! The classic backtracker loses most of its time to mispredicted jumps. Here the states of each
//! depth wait in a buffer. A state is a 16-bit lane for each open row, which holds its free
//! squares. A [`Pass`] takes a vector of states, gives each a piece on the lowest free square of its next
//! row, and packs the states that have squares left back into their buffer and the living children
//! into the next one.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    lanes::Lanes,
    moves::{MOST_ROWS, Moves},
    pass::{Buffer, CAPACITY, Pass},
    position::Position,
};
use crate::pack::lacks_shuffle;

/// The work of one run, in pieces placed by the kernel, and what a scalar step costs in those.
pub(super) const RUN_NODES: u64 = 1 << 22;
pub(super) const SCALAR_NODES: u64 = 1 << 7;
/// The nodes after which a position is given up as too large for one run.
const MOST_NODES: u64 = 1 << 24;
/// The solutions after which one is given up as too large to hold.
pub(super) const MOST_PATHS: usize = 1 << 14;

/// One thread's buffers.
pub(super) struct Kernel {
    /// By the number of open rows, so that the first holds solutions.
    buffers: Vec<Buffer>,
    lanes: Lanes,
    paths: Vec<u64>,
    /// The pieces placed so far.
    pub nodes: u64,
}

impl Default for Kernel {
    fn default() -> Self {
        let buffers = vec![Buffer::EMPTY; MOST_ROWS + 1];
        Self { buffers, lanes: Lanes::default(), paths: Vec::new(), nodes: 0 }
    }
}

impl Kernel {
    /// The number of solutions of a position that is not dead and
    /// [suits](super::puzzle::Puzzle::suits_kernel) the kernel, unless it is too large.
    pub fn count(&mut self, level: Level, moves: &Moves, position: &Position) -> Option<u64> {
        self.search(level, moves, position, 0)
    }

    /// The same solutions, in no order, as paths and the key to them.
    pub fn list(
        &mut self,
        level: Level,
        moves: &Moves,
        position: &Position,
    ) -> Option<(&mut Vec<u64>, &Lanes)> {
        self.paths.clear();
        self.search(level, moves, position, position.open_rows().div_ceil(4))?;
        Some((&mut self.paths, &self.lanes))
    }

    #[inline(never)]
    fn search(
        &mut self,
        level: Level,
        moves: &Moves,
        position: &Position,
        quarters: usize,
    ) -> Option<u64> {
        self.lanes.prepare(moves, position);
        self.buffers.iter_mut().for_each(|buffer| buffer.len = 0);
        let top = position.open_rows();
        let root = &mut self.buffers[top];
        root.len = 1;
        root.choices.iter_mut().for_each(|quarter| quarter[0] = 0);
        for (field, step) in root.rows.iter_mut().zip(&self.lanes.steps[..top]) {
            field[0] = self.lanes.narrow(position.free[step.row]);
        }
        dispatch!(level, simd => self.drain(simd, top, quarters))
    }

    /// Works on the deepest buffer that is well filled. Only the shallowest is ever run dry.
    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, top: usize, quarters: usize) -> Option<u64> {
        let (mut open, mut shallowest, mut solutions) = (top, top, 0);
        let most_nodes = self.nodes + MOST_NODES;
        while shallowest > 0 {
            let [children, parents] = &mut self.buffers[open - 1..=open] else { break };
            if parents.len < if open == shallowest { 1 } else { CAPACITY / 4 } {
                shallowest -= usize::from(open == shallowest);
                open = shallowest.min(open + 1);
                continue;
            }
            let mut taken = parents.len.min(CAPACITY - children.len);
            if taken > S::u16s::LEN {
                taken -= taken % S::u16s::LEN;
            }
            self.nodes += taken as u64;
            let pass = Pass { simd, parents, children, lanes: &self.lanes, taken, quarters };
            // Nearly all nodes have few rows left, and a constant number unrolls their loops.
            match if lacks_shuffle(simd) { MOST_ROWS } else { open - 1 } {
                0 => pass.run::<0>(0),
                1 => pass.run::<1>(1),
                2 => pass.run::<2>(2),
                3 => pass.run::<3>(3),
                4 => pass.run::<4>(4),
                5 => pass.run::<5>(5),
                6 => pass.run::<6>(6),
                7 => pass.run::<7>(7),
                8 => pass.run::<8>(8),
                _ => pass.run::<{ MOST_ROWS - 1 }>((open - 1).min(MOST_ROWS - 1)),
            }
            let children = &mut self.buffers[open - 1];
            if self.nodes > most_nodes {
                return None;
            } else if open > 1 {
                open -= usize::from(children.len >= CAPACITY / 2);
                continue;
            }
            if quarters > 0 {
                children.add_paths(simd, &self.lanes.steps[..top], &mut self.paths);
            }
            solutions += std::mem::take(&mut children.len) as u64;
            if quarters > 0 && self.paths.len() > MOST_PATHS {
                return None;
            }
        }
        Some(solutions)
    }
}

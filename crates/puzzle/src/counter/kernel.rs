//! Backtracking without branches, on up to 32 boards at once.
//!
//! The classic backtracker loses most of its time to mispredicted jumps. Here the states of each
//! depth wait in a buffer. A state is a few 16-bit lanes: the free squares of each open row, and the
//! columns that still need a piece. A step takes a vector of states, gives each a piece on the
//! lowest free square of its next row, and packs the states that have squares left back into their
//! buffer and the living children into the next one.
//!
//! A child dies if a row has no free square, or if more than one column depends on the next row
//! alone. If just one does, that square is the row's only choice.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    lanes::{Lanes, Lookup},
    moves::Moves,
    pack::Packer,
    position::Position,
};

/// The most open rows in a position.
pub(super) const MOST_ROWS: usize = 14;
/// The nodes after which a position is given up as too large for one run.
const MOST_NODES: u64 = 1 << 24;
/// The solutions after which one is given up as too large to hold.
const MOST_PATHS: usize = 1 << 14;

/// The states in a buffer. The busy buffers together fit the first-level cache.
const CAPACITY: usize = 256;
/// The widest vector, which may be stored whole at the end of a buffer.
const SLACK: usize = 32;

type Field = [u16; CAPACITY + SLACK];
const BLANK: Field = [0; CAPACITY + SLACK];

/// The states that have the same number of open rows.
#[repr(align(64))]
#[derive(Clone)]
struct Buffer {
    /// The columns that must still get a piece.
    needed: Field,
    /// The free squares of each open row. The last is filled next.
    rows: [Field; MOST_ROWS],
    /// The quarters of a [path](Lanes), when solutions are listed.
    path: [Field; 4],
    len: usize,
}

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
        let buffer = Buffer { needed: BLANK, rows: [BLANK; MOST_ROWS], path: [BLANK; 4], len: 0 };
        let buffers = vec![buffer; MOST_ROWS + 1];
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
    ) -> Option<(&mut [u64], &Lanes)> {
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
        let needed = if moves.fills_columns() { position.columns() } else { 0 };
        (root.needed[0], root.len) = (self.lanes.narrow(needed), 1);
        root.path.iter_mut().for_each(|quarter| quarter[0] = 0);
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
            match open - 1 {
                0 => pass.run(0),
                1 => pass.run(1),
                2 => pass.run(2),
                3 => pass.run(3),
                4 => pass.run(4),
                5 => pass.run(5),
                6 => pass.run(6),
                7 => pass.run(7),
                8 => pass.run(8),
                left => pass.run(left.min(MOST_ROWS - 1)),
            }
            let children = &mut self.buffers[open - 1];
            if open > 1 {
                open -= usize::from(children.len >= CAPACITY / 2);
                continue;
            }
            let found = std::mem::take(&mut children.len);
            solutions += found as u64;
            if quarters > 0 {
                let quarter = |at: usize, state: usize| {
                    u64::from(children.path[at][state]) << (u16::BITS as usize * at)
                };
                let path = |state| (0..4).fold(0, |path, at| path | quarter(at, state));
                self.paths.extend((0..found.min(CAPACITY)).map(path));
            }
            if self.nodes > most_nodes || quarters > 0 && self.paths.len() > MOST_PATHS {
                return None;
            }
        }
        Some(solutions)
    }
}

/// Gives a piece to each of the last `taken` parents.
struct Pass<'k, S: Simd> {
    simd: S,
    parents: &'k mut Buffer,
    children: &'k mut Buffer,
    lanes: &'k Lanes,
    taken: usize,
    /// The quarters of the path that are in use.
    quarters: usize,
}

impl<S: Simd> Pass<'_, S> {
    /// The children have `left` open rows.
    #[inline(always)]
    fn run(self, left: usize) {
        let Self { simd, parents, children, lanes, taken, quarters } = self;
        let (zero, step) = (S::u16s::splat(simd, 0), &lanes.steps[left]);
        let (first, end) = (parents.len - taken, parents.len);
        let (mut kept, mut born) = (first, children.len);
        // The lanes past the end get no piece.
        zero.store_slice(&mut parents.rows[left][end..end + S::u16s::LEN]);

        let mut at = first;
        while at < end {
            let untried = load(simd, &parents.rows[left], at);
            let rest = untried & (untried - 1);
            let piece = untried ^ rest;
            let (keep, lookup) = (Packer::nonzero(simd, rest), Lookup::new(simd, piece));
            store(keep, rest, &mut parents.rows[left], kept);

            // `life` is zero in a lane that is dead.
            let (mut rows, mut life, mut reached_later) = ([zero; MOST_ROWS], piece, zero);
            for (index, row) in rows[..left].iter_mut().enumerate() {
                let free = take(simd, &mut parents.rows[index], at, keep, kept);
                *row = free & !lookup.get(&step.attacks[index]);
                life = life.min(*row);
                if index + 1 < left {
                    reached_later |= *row;
                }
            }
            let needed = take(simd, &mut parents.needed, at, keep, kept) & !piece;
            if let Some(next) = rows[..left].last_mut() {
                let forced = needed & !reached_later;
                let excess = forced & (forced - 1) | forced & !*next;
                life = excess.simd_eq(0).select(life, zero);
                *next = forced.simd_eq(0).select(*next, forced);
            }

            let living = Packer::nonzero(simd, life);
            for (row, field) in rows[..left].iter().zip(&mut children.rows) {
                store(living, *row, field, born);
            }
            if left > 0 {
                store(living, needed, &mut children.needed, born);
            }
            for quarter in 0..quarters.min(4) {
                let mut path = take(simd, &mut parents.path[quarter], at, keep, kept);
                if quarter == step.place / 4 {
                    path |= lookup.lane() << (4 * (step.place % 4) as u32);
                }
                store(living, path, &mut children.path[quarter], born);
            }
            (at, kept, born) = (at + S::u16s::LEN, kept + keep.count(), born + living.count());
        }
        (parents.len, children.len) = (kept, born);
    }
}

/// No vector starts past the capacity. Telling the compiler so removes the bounds checks.
#[inline(always)]
fn within_capacity(index: usize) -> usize {
    debug_assert!(index < CAPACITY);
    index % CAPACITY
}

#[inline(always)]
fn load<S: Simd>(simd: S, field: &Field, at: usize) -> S::u16s {
    S::u16s::from_slice(simd, &field[within_capacity(at)..][..S::u16s::LEN])
}

#[inline(always)]
fn store<S: Simd>(packer: Packer<S>, values: S::u16s, field: &mut Field, at: usize) {
    packer.store(values, &mut field[within_capacity(at)..][..SLACK]);
}

/// Loads a vector, and moves the lanes that are kept to `kept`.
#[inline(always)]
fn take<S: Simd>(simd: S, field: &mut Field, at: usize, keep: Packer<S>, kept: usize) -> S::u16s {
    let values = load(simd, field, at);
    store(keep, values, field, kept);
    values
}

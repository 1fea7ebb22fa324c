//! The kernel for plain queens on up to 16 columns that lie side by side.
//!
//! It is driven as the [general kernel](crate::counter::kernel) is, but fills the rows in turn. So a
//! state is that of the classic backtracker: the next row's open columns, and the squares that are
//! attacked along either kind of diagonal.
//!
//! ```text
//!   . . . .     the next row    leftward 0100, rightward 0010, untried 0001
//!   . Q . .     this row        after its queen: open 1011
//! ```
//!
//! A child dies if one of the next few rows has no free square. Near the end it is checked against
//! all the remaining rows, and dies too if they leave a column without a free square.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::counter::{
    pack::Packer,
    position::{Position, WINDOW, ones},
};

/// The states in a buffer. The busy buffers together fit the first-level cache.
const CAPACITY: usize = 512;
/// The widest vector, which may be stored whole at the end of a buffer.
const SLACK: usize = 32;
const DEPTHS: usize = WINDOW as usize;

#[repr(align(64))]
struct Buffer {
    open: [u16; CAPACITY + SLACK],
    leftward: [u16; CAPACITY + SLACK],
    rightward: [u16; CAPACITY + SLACK],
    untried: [u16; CAPACITY + SLACK],
    len: usize,
}

/// An open row: its free squares, and its distance from the open row before it.
#[derive(Clone, Copy, Default)]
struct Row {
    free: u16,
    gap: u32,
}

/// One thread's buffers, which are empty between counts.
pub(in crate::counter) struct MaskKernel {
    buffers: Vec<Buffer>,
    /// The queens placed so far.
    pub nodes: u64,
}

impl Default for MaskKernel {
    fn default() -> Self {
        let lanes = [0; CAPACITY + SLACK];
        let buffer =
            |_| Buffer { open: lanes, leftward: lanes, rightward: lanes, untried: lanes, len: 0 };
        Self { buffers: (0..DEPTHS).map(buffer).collect(), nodes: 0 }
    }
}

impl MaskKernel {
    /// The solutions of a position that [is compact](super::is_compact) and is not dead.
    #[inline(never)]
    pub fn count(&mut self, level: Level, position: &Position) -> u64 {
        debug_assert!(super::is_compact(position) && !position.is_dead());
        debug_assert!(self.buffers.iter().all(|buffer| buffer.len == 0));
        let columns = position.columns();
        let window = |squares: u32| (squares >> columns.trailing_zeros()) as u16;
        let (mut rows, mut depths, mut previous) = ([Row::default(); DEPTHS], 0, 0);
        for row in ones(position.open) {
            rows[depths] = Row { free: window(position.free[row]), gap: (row - previous) as u32 };
            (depths, previous) = (depths + 1, row);
        }
        let root = &mut self.buffers[0];
        (root.open[0], root.leftward[0], root.rightward[0]) = (window(columns), 0, 0);
        (root.untried[0], root.len) = (rows[0].free, 1);
        dispatch!(level, simd => self.drain(simd, &rows[..depths]))
    }

    /// Works on the deepest buffer that is well filled. Only the shallowest is ever run dry.
    #[inline(always)]
    fn drain<S: Simd>(&mut self, simd: S, rows: &[Row]) -> u64 {
        let (mut depth, mut shallowest, mut solutions) = (0, 0, 0);
        while shallowest + 1 < rows.len() {
            let [parents, children, ..] = &mut self.buffers[depth..] else { break };
            if parents.len < if depth == shallowest { 1 } else { CAPACITY / 4 } {
                shallowest += usize::from(depth == shallowest);
                depth = shallowest.max(depth.saturating_sub(1));
                continue;
            }
            let mut taken = parents.len.min(CAPACITY - children.len);
            if taken > SLACK {
                taken -= taken % S::u16s::LEN;
            }
            self.nodes += taken as u64;
            let ahead = &rows[depth + 1..];
            match ahead.len() {
                1 => solutions += pass::<S, 1, true>(simd, parents, children, ahead, taken),
                2 => _ = pass::<S, 2, true>(simd, parents, children, ahead, taken),
                3 => _ = pass::<S, 3, true>(simd, parents, children, ahead, taken),
                4 => _ = pass::<S, 4, true>(simd, parents, children, ahead, taken),
                5 => _ = pass::<S, 5, true>(simd, parents, children, ahead, taken),
                6 => _ = pass::<S, 6, true>(simd, parents, children, ahead, taken),
                7 => _ = pass::<S, 3, false>(simd, parents, children, ahead, taken),
                _ => _ = pass::<S, 1, false>(simd, parents, children, ahead, taken),
            }
            depth += usize::from(children.len >= CAPACITY / 2);
        }
        solutions
    }
}

/// Gives a queen to each of the last `taken` parents, and checks her against `LOOK` rows, which are
/// `ALL` that remain or not. A child that has a square in the only remaining row is a solution.
#[inline(always)]
fn pass<S: Simd, const LOOK: usize, const ALL: bool>(
    simd: S,
    parents: &mut Buffer,
    children: &mut Buffer,
    ahead: &[Row],
    taken: usize,
) -> u64 {
    let lanes = S::u16s::LEN;
    let ahead: [Row; LOOK] = std::array::from_fn(|at| ahead[at]);
    let (first, end) = (parents.len - taken, parents.len);
    let (mut kept, mut born, mut solutions) = (first, children.len, 0);
    // The lanes past the end get no queen.
    S::u16s::splat(simd, 0).store_slice(&mut parents.untried[end..end + lanes]);

    let mut next = first;
    while next < end {
        let at = within_capacity(next);
        next += lanes;
        let open = S::u16s::from_slice(simd, &parents.open[at..at + lanes]);
        let leftward = S::u16s::from_slice(simd, &parents.leftward[at..at + lanes]);
        let rightward = S::u16s::from_slice(simd, &parents.rightward[at..at + lanes]);
        let untried = S::u16s::from_slice(simd, &parents.untried[at..at + lanes]);
        let rest = untried & (untried - 1);
        let queen = untried ^ rest;
        kept += parents.store(kept, Packer::nonzero(simd, rest), [open, leftward, rightward, rest]);

        let open = open ^ queen;
        let leftward = (leftward | queen) << ahead[0].gap;
        let rightward = (rightward | queen) >> ahead[0].gap;
        let untried = open & ahead[0].free & !(leftward | rightward);
        // `life` is zero in a lane that is dead.
        let (mut life, mut reached) = (untried.min(queen), untried);
        let (mut far_leftward, mut far_rightward) = (leftward, rightward);
        for row in &ahead[1..] {
            (far_leftward, far_rightward) = (far_leftward << row.gap, far_rightward >> row.gap);
            let free = open & row.free & !(far_leftward | far_rightward);
            (life, reached) = (life.min(free), reached | free);
        }
        let living = if ALL {
            Packer::new(simd, life.simd_ne(0) & reached.simd_eq(open))
        } else {
            Packer::nonzero(simd, life)
        };
        if ALL && LOOK == 1 {
            solutions += living.count() as u64;
        } else {
            born += children.store(born, living, [open, leftward, rightward, untried]);
        }
    }
    (parents.len, children.len) = (kept, born);
    solutions
}

/// No vector starts past the capacity. Telling the compiler so removes the bounds checks.
#[inline(always)]
fn within_capacity(index: usize) -> usize {
    debug_assert!(index < CAPACITY);
    index % CAPACITY
}

impl Buffer {
    /// Stores the chosen lanes from `at` on, and gives their number.
    #[inline(always)]
    fn store<S: Simd>(
        &mut self,
        at: usize,
        packer: Packer<S>,
        [open, leftward, rightward, untried]: [S::u16s; 4],
    ) -> usize {
        let at = within_capacity(at);
        packer.store(open, &mut self.open[at..at + SLACK]);
        packer.store(leftward, &mut self.leftward[at..at + SLACK]);
        packer.store(rightward, &mut self.rightward[at..at + SLACK]);
        packer.store(untried, &mut self.untried[at..at + SLACK]);
        packer.count()
    }
}

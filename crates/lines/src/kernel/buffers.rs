//! The buffers in which a kernel's states wait, and the order in which they are worked on.

use fearless_simd::prelude::*;

use super::pack::Packer;

/// The widest vector, which may be stored whole at the end of a buffer.
const SLACK: usize = 32;
/// The most open rows of any kernel.
const DEEPEST: usize = 32;

/// One 16-bit lane of each state in a buffer. `LEN` is a [`field_length`].
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Field<const LEN: usize>(pub [u16; LEN]);

/// The length of a field for this many states, which is a power of two.
pub(crate) const fn field_length(capacity: usize) -> usize {
    capacity + SLACK
}

impl<const LEN: usize> Field<LEN> {
    pub const ZERO: Self = Self([0; LEN]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> S::u16s {
        S::u16s::from_slice(simd, &self.0[Self::within_capacity(at)..][..S::u16s::LEN])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, packer: Packer<S>, values: S::u16s, at: usize) {
        packer.store(values, &mut self.0[Self::within_capacity(at)..][..SLACK]);
    }

    /// Loads a vector, and moves the lanes that are kept to `kept`.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, at: usize, keep: Packer<S>, kept: usize) -> S::u16s {
        let values = self.load(simd, at);
        self.store(keep, values, kept);
        values
    }

    /// Makes the lanes past the last state zero, so that they get no piece.
    #[inline(always)]
    pub fn end_at<S: Simd>(&mut self, simd: S, end: usize) {
        S::u16s::splat(simd, 0).store_slice(&mut self.0[end..end + S::u16s::LEN]);
    }

    /// No vector starts past the capacity. Telling the compiler so removes the bounds checks.
    #[inline(always)]
    fn within_capacity(index: usize) -> usize {
        debug_assert!(index < LEN - SLACK);
        index % (LEN - SLACK)
    }
}

/// The work of one pass: the parents `first..end`, whose children go after the first `born`.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// The open rows of the children.
    pub left: usize,
    pub first: usize,
    pub end: usize,
    pub born: usize,
}

/// How full each buffer is, by the open rows of its states. The work goes to the deepest buffer that
/// is well filled, and only the shallowest is ever run dry.
pub(crate) struct Levels<const CAPACITY: usize> {
    lens: [usize; DEEPEST + 1],
    open: usize,
    shallowest: usize,
}

impl<const CAPACITY: usize> Levels<CAPACITY> {
    #[inline(always)]
    pub fn new(open: usize, roots: usize) -> Self {
        let mut lens = [0; DEEPEST + 1];
        lens[open] = roots;
        Self { lens, open, shallowest: open }
    }

    /// The next pass, on vectors of so many `lanes`. `None` once only solutions are left.
    #[inline(always)]
    pub fn next(&mut self, lanes: usize) -> Option<Stretch> {
        while self.shallowest > 0 {
            let (end, born) = (self.lens[self.open], self.lens[self.open - 1]);
            let is_shallowest = self.open == self.shallowest;
            if end >= if is_shallowest { 1 } else { CAPACITY / 4 } {
                let taken = end.min(CAPACITY - born);
                let taken = if taken > lanes { taken - taken % lanes } else { taken };
                return Some(Stretch { left: self.open - 1, first: end - taken, end, born });
            }
            self.shallowest -= usize::from(is_shallowest);
            self.open = self.shallowest.min(self.open + 1);
        }
        None
    }

    /// Notes the lengths of the two buffers after a pass, and takes out any solutions.
    #[inline(always)]
    pub fn finish(&mut self, (kept, born): (usize, usize)) -> usize {
        self.lens[self.open] = kept;
        if self.open == 1 {
            return born;
        }
        self.lens[self.open - 1] = born;
        self.open -= usize::from(born >= CAPACITY / 2);
        0
    }
}

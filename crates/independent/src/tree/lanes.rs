//! The rule for sets that take one vertex from each clique of a partition, in vector registers.
//!
//! Each clique has a lane of its own, so one vector popcount gives every clique's candidates.
//! The node is dead if too few lanes are left, and otherwise branches on the emptiest. With the
//! rows of 4×4 as the cliques, after b1:
//!
//! ```text
//! 4 | o . o o     3
//! 3 | o . o .     2
//! 2 | . . . o     1   <- the only branch is d2
//! 1 | . Q . .     0
//! ```

use fearless_simd::{prelude::*, u16x16, u32x16, u64x4, u64x8};

use super::{Branches, Fixed, Node, Rule, Wanted, grid::Grid};

pub(super) struct Lanes(pub Grid);

/// Gives each clique a lane. A vertex's place in it is its column, if there are any.
pub(super) fn layout(
    cliques: &[&Vec<usize>],
    columns: &[Vec<usize>],
    width: usize,
) -> Vec<Option<usize>> {
    let vertex = |clique: &[usize], at: usize| match columns {
        [] => clique.get(at).copied(),
        _ => columns.get(at)?.iter().copied().find(|vertex| clique.contains(vertex)),
    };
    cliques.iter().flat_map(|clique| (0..width).map(|at| vertex(clique, at))).collect()
}

/// The candidates of one lane.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    start: u32,
    members: u32,
}

impl Lane {
    #[inline(always)]
    fn at(words: &[u64], start: u32, width: u32) -> Self {
        debug_assert!((start as usize) < 64 * words.len() && start.is_multiple_of(width));
        let word = words[start as usize / 64 % words.len()];
        Self { start, members: (word >> (start % 64) & ((1 << width) - 1)) as u32 }
    }
}

impl Branches for Lane {
    fn none(_: usize) -> Self {
        Self { start: 0, members: 0 }
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.members.count_ones() as usize
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.members == 0
    }

    #[inline(always)]
    fn pop(&mut self) -> usize {
        let vertex = self.start + self.members.trailing_zeros();
        self.members &= self.members.wrapping_sub(1);
        vertex as usize
    }

    #[inline(always)]
    fn discard(&mut self, vertex: usize) {
        self.members &= !1u32.unbounded_shl((vertex as u32).wrapping_sub(self.start));
    }
}

/// The first position of each lane, laid out in words as the lanes themselves are.
const fn starts<const WORDS: usize>(width: usize) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    let mut start = 0;
    while start < 64 * WORDS {
        words[start / 64] |= (start as u64) << (start % 64);
        start += width;
    }
    words
}

// In both rules a lane's key is its count less one, above its start. An empty lane's key wraps
// round to a large value, so the least key names the emptiest lane that has a candidate.

impl Rule<Fixed<4>> for Lanes {
    type Branches = Lane;
    type Scratch = ();

    fn scratch(&self, _: usize) {}

    #[inline(always)]
    fn grid(&self) -> Option<Grid> {
        Some(self.0)
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        simd: S,
        _: &[Fixed<4>],
        node: &Node<Fixed<4>>,
        wanted: Wanted,
        (): &mut (),
        branches: &mut Lane,
    ) -> bool {
        let lanes: u16x16<S> = u64x4::simd_from(simd, node.candidates.0).bitcast();
        let empty = lanes.simd_eq(0).to_bitmask().count_ones() as usize;
        if empty + wanted.needed > 16 {
            return false;
        }
        let starts: u16x16<S> = u64x4::simd_from(simd, const { starts(16) }).bitcast();
        let least = ((lanes.count_ones() - 1) << 8 | starts).reduce_min();
        *branches = Lane::at(&node.candidates.0, u32::from(least & 0xff), 16);
        true
    }
}

impl Rule<Fixed<16>> for Lanes {
    type Branches = Lane;
    type Scratch = ();

    fn scratch(&self, _: usize) {}

    #[inline(always)]
    fn grid(&self) -> Option<Grid> {
        Some(self.0)
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        simd: S,
        _: &[Fixed<16>],
        node: &Node<Fixed<16>>,
        wanted: Wanted,
        (): &mut (),
        branches: &mut Lane,
    ) -> bool {
        let starts: [u64; 16] = const { starts(32) };
        let (mut empty, mut least) = (0, u32x16::splat(simd, u32::MAX));
        for half in [0..8, 8..16] {
            let lanes: u32x16<S> =
                u64x8::from_slice(simd, &node.candidates.0[half.clone()]).bitcast();
            let starts: u32x16<S> = u64x8::from_slice(simd, &starts[half]).bitcast();
            empty += lanes.simd_eq(0).to_bitmask().count_ones() as usize;
            least = least.min((lanes.count_ones() - 1) << 16 | starts);
        }
        if empty + wanted.needed > 32 {
            return false;
        }
        *branches = Lane::at(&node.candidates.0, least.reduce_min() & 0xffff, 32);
        true
    }
}

//! Counting the maximal sets below a node that has few undominated vertices, as most nodes have.
//!
//! The vertices are renumbered so that a set is one word and the whole graph is two vectors. One
//! vector popcount then finds the [pivot](super::pivot), and no jump depends on the node.

use fearless_simd::{prelude::*, u8x32, u32x16};

use super::{Bits, Node};

/// The most undominated vertices.
pub(super) const WIDTH: usize = 32;

/// The frames that take a step together, so that their latencies overlap.
const BATCH: usize = 8;
/// A child lies at most `BATCH` places above its parent, and a set has at most `WIDTH` vertices.
const STACK: usize = 2 * BATCH * WIDTH;

#[derive(Clone, Copy, Default)]
struct Frame {
    candidates: u32,
    undominated: u32,
    branches: u32,
    size: u32,
}

/// Turns a set into a word, with a bit for each of some vertices.
struct Numbering<'m, S: Simd> {
    simd: S,
    members: &'m [usize],
    /// For each of them, its byte of a set and its bit in that byte.
    bytes: u8x32<S>,
    bits: u8x32<S>,
}

impl<'m, S: Simd> Numbering<'m, S> {
    #[inline(always)]
    fn new(simd: S, members: &'m [usize]) -> Self {
        let (mut bytes, mut bits) = ([0; WIDTH], [0; WIDTH]);
        for (at, vertex) in members.iter().enumerate() {
            (bytes[at], bits[at]) = ((vertex / 8) as u8, 1 << (vertex % 8));
        }
        Self {
            simd,
            members,
            bytes: u8x32::from_slice(simd, &bytes),
            bits: u8x32::from_slice(simd, &bits),
        }
    }

    /// A set that fits one vector takes one shuffle.
    #[inline(always)]
    fn apply(&self, set: &impl Bits) -> u32 {
        let Ok(words) = <[u64; 4]>::try_from(set.words()) else {
            return self.members.iter().rev().fold(0, |word, &v| word << 1 | u32::from(set.has(v)));
        };
        let bytes = u8x32::from_slice(self.simd, words.map(u64::to_le_bytes).as_flattened());
        (bytes.swizzle_dyn(self.bytes) & self.bits).simd_ne(0).to_bitmask() as u32
    }
}

/// The renumbered graph.
struct Small<S: Simd> {
    rows: [u32; WIDTH],
    /// For each half of the vertices: their rows, their numbers and their bits.
    halves: [[u32x16<S>; 3]; 2],
}

impl<S: Simd> Small<S> {
    #[inline(always)]
    fn new(simd: S, rows: [u32; WIDTH]) -> Self {
        let numbers: [u32; WIDTH] = std::array::from_fn(|vertex| vertex as u32);
        let columns = [rows, numbers, numbers.map(|vertex| 1 << vertex)];
        let mut halves = [[u32x16::splat(simd, 0); 3]; 2];
        for at in 0..6 {
            halves[at / 3][at % 3] =
                u32x16::from_slice(simd, &columns[at % 3][at / 3 * 16..][..16]);
        }
        Self { rows, halves }
    }

    /// Counts a node if it is a maximal set, and gives it its branches.
    #[inline(always)]
    fn enter(&self, candidates: u32, undominated: u32, size: u32, counts: &mut [u32; 64]) -> Frame {
        debug_assert!(size as usize <= WIDTH && candidates & !undominated == 0);
        counts[size as usize % 64] += u32::from(undominated == 0);
        let mut least = self.halves[0][0] | u32::MAX;
        for [rows, numbers, bits] in self.halves {
            let keys = (rows & candidates).count_ones() << 5 | numbers;
            least = (bits & undominated).simd_eq(0).select(least, least.min(keys));
        }
        let branches = candidates & self.rows[least.reduce_min() as usize % WIDTH];
        Frame { candidates, undominated, branches, size }
    }
}

/// Counts the maximal sets by the number of vertices that they add, and gives the nodes visited.
#[inline(always)]
pub(super) fn count<B: Bits, S: Simd>(
    simd: S,
    closed: &[B],
    node: &Node<B>,
    counts: &mut [u32; 64],
) -> usize {
    let (mut members, mut count) = ([0; WIDTH], 0);
    for vertex in node.undominated.members() {
        members[count] = vertex;
        count += 1;
    }
    let members = &members[..count];
    let numbering = Numbering::new(simd, members);
    let mut rows = [0; WIDTH];
    for (row, &vertex) in rows.iter_mut().zip(members) {
        *row = numbering.apply(&closed[vertex]);
    }
    let small = Small::new(simd, rows);

    let mut stack = [Frame::default(); STACK];
    stack[0] = small.enter(
        numbering.apply(&node.candidates),
        numbering.apply(&node.undominated),
        0,
        counts,
    );
    let (mut depth, mut nodes) = (usize::from(stack[0].branches != 0), 0);
    while depth > 0 {
        // Taking indices modulo `STACK` only spares their bounds checks.
        debug_assert!(depth + BATCH < STACK);
        let (first, end) = (depth.saturating_sub(BATCH), depth);
        let mut children = [Frame::default(); BATCH];
        depth = first;
        for (at, child) in (first..end).zip(&mut children) {
            let Frame { candidates, undominated, branches, size } = stack[at % STACK];
            let taken = branches & branches.wrapping_neg();
            let row = rows[branches.trailing_zeros() as usize % WIDTH];
            *child = small.enter(candidates & !row, undominated & !row, size + 1, counts);
            stack[depth % STACK] = Frame {
                candidates: candidates ^ taken,
                undominated,
                branches: branches ^ taken,
                size,
            };
            depth += usize::from(branches != taken);
        }
        for child in children {
            stack[depth % STACK] = child;
            depth += usize::from(child.branches != 0);
        }
        nodes += end - first;
    }
    nodes
}

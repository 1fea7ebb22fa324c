//! Numbering some vertices anew, so that a set of them fits a few words.

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u8x16};
use queens_engine::Words;

pub(crate) const MOST_CANDIDATES: usize = 512;

/// The words of each vertex's neighbours, among which it may be itself.
pub(crate) type Rows<'r> = &'r dyn Fn(usize) -> &'r [u64];

/// The least member of a set that has one, without a jump.
#[inline(always)]
pub(super) fn first<const W: usize>(set: Words<W>) -> usize {
    let own = |at: usize| 64 * at + set.0[at].trailing_zeros() as usize;
    (0..W - 1).rfold(own(W - 1), |later, at| select_unpredictable(set.0[at] != 0, own(at), later))
}

#[inline(always)]
pub(super) fn last<const W: usize>(set: Words<W>) -> usize {
    let own = |at: usize| 64 * at + (set.0[at] | 1).ilog2() as usize;
    (1..W).fold(own(0), |earlier, at| select_unpredictable(set.0[at] != 0, own(at), earlier))
}

/// Puts the members into a good order, and gives the neighbours of each by their places in it.
#[inline(always)]
pub(super) fn renumber<S: Simd, const W: usize>(
    simd: S,
    rows: Rows,
    members: &mut Vec<usize>,
) -> Vec<Words<W>> {
    let mut graph = vec![Words::EMPTY; 64 * W];
    // As a loop, this has only one copy of `induce`.
    for is_ordered in [false, true] {
        induce(simd, rows, members, &mut graph);
        if !is_ordered {
            *members = by_degeneracy(simd, &graph, members);
        }
    }
    graph
}

/// Writes the edges between the members, each of which is numbered by its place. Byte shuffles bring
/// each member's bit of a row to that place.
#[inline(always)]
fn induce<S: Simd, const W: usize>(simd: S, rows: Rows, members: &[usize], graph: &mut [Words<W>]) {
    const BLOCK: usize = 128;
    graph[..members.len()].fill(Words::EMPTY);
    let mut sources = [&[][..]; MOST_CANDIDATES];
    sources.iter_mut().zip(members).for_each(|(source, &vertex)| *source = rows(vertex));
    let sources = &sources[..members.len()];
    for (part, own) in members.chunks(S::u8s::LEN).enumerate() {
        let (word, shift) = (part * S::u8s::LEN / 64 % W, part * S::u8s::LEN % 64);
        let (least, most) = own.iter().fold((usize::MAX, 0), |(a, b), &v| (a.min(v), b.max(v)));
        for block in least / BLOCK..=most / BLOCK {
            let (mut bytes, mut bits) = ([0; 64], [0; 64]);
            for (at, vertex) in own.iter().enumerate() {
                bytes[at] = (vertex % BLOCK / 8) as u8;
                bits[at] = u8::from(vertex / BLOCK == block) << (vertex % 8);
            }
            let bytes = S::u8s::from_slice(simd, &bytes[..S::u8s::LEN]);
            let bits = S::u8s::from_slice(simd, &bits[..S::u8s::LEN]);
            for (row, source) in graph.iter_mut().zip(sources) {
                let words = [source[2 * block], source.get(2 * block + 1).copied().unwrap_or(0)];
                let source = u8x16::from_slice(simd, words.map(u64::to_le_bytes).as_flattened());
                let moved = S::u8s::block_splat(source).swizzle_dyn_within_blocks(bytes);
                row.0[word] |= (moved & bits).simd_ne(0).to_bitmask() << shift;
            }
        }
    }
    graph[..members.len()].iter_mut().enumerate().for_each(|(at, row)| row.put(at, false));
}

/// The members in an order in which each has the most neighbours among those up to it.
#[inline(always)]
fn by_degeneracy<S: Simd, const W: usize>(
    simd: S,
    graph: &[Words<W>],
    members: &[usize],
) -> Vec<usize> {
    // A key is the degree among the rest, then the whole degree, and then the place.
    let (mut keys, mut order) = ([-1; MOST_CANDIDATES], members.to_vec());
    for (at, key) in keys[..members.len()].iter_mut().enumerate() {
        *key = (graph[at].len() << 20 | graph[at].len() << 10 | at) as i32;
    }
    let keys = &mut keys[..64 * W];
    let mut most = keys.iter().copied().max().unwrap_or(0);
    for slot in order.iter_mut().rev() {
        let (at, mut next) = (most as usize % 1024, S::i32s::splat(simd, -1));
        *slot = members[at];
        for (part, keys) in keys.chunks_exact_mut(S::i32s::LEN).enumerate() {
            let (start, own) = (part * S::i32s::LEN, S::i32s::from_slice(simd, keys));
            let around = S::mask32s::from_bitmask(simd, graph[at].0[start / 64] >> (start % 64));
            let own = own.simd_eq(most).select(own | -1, around.select(own - (1 << 20), own));
            own.store_slice(keys);
            next = next.max(own);
        }
        most = next.reduce_max();
    }
    order
}

//! The bound without weights: cliques, and [unit propagation](crate::tree) on them.
//!
//! The cliques lie side by side in vectors, so that one step of propagation looks at them all at once.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use queens_engine::Words;

use super::renumber::{MOST_CANDIDATES, first};

/// The most vertices that a set may still need, since the cliques are the bits of a word.
pub(crate) const MOST_NEEDED: usize = 64;
/// Below this many cliques, propagation costs more than the nodes that it saves.
const FEWEST_TO_ABSORB: usize = 4;
/// After this many vertices have resisted, the rest are not worth testing.
const MOST_FAILURES: usize = 5;
/// A longer propagation would use up too many cliques to be of use.
const MOST_STRIKES: usize = 24;

pub(super) struct Cliques<S: Simd> {
    simd: S,
    /// For each word of a set, that word of each clique.
    lanes: [[u64; MOST_NEEDED]; MOST_CANDIDATES / 64],
}

impl<S: Simd> Cliques<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, lanes: [[0; _]; _] }
    }

    /// The candidates that neither lie in `allowed` cliques nor are absorbed by them.
    #[inline(always)]
    pub fn branches<const W: usize>(
        &mut self,
        graph: &[Words<W>],
        candidates: Words<W>,
        allowed: usize,
    ) -> Words<W> {
        let mut rest = candidates;
        for index in 0..allowed {
            let (mut joinable, mut clique) = (rest.0, [0; W]);
            for at in 0..W {
                while joinable[at] != 0 {
                    let row = &graph[64 * at + joinable[at].trailing_zeros() as usize];
                    clique[at] |= joinable[at] & joinable[at].wrapping_neg();
                    (at..W).for_each(|word| joinable[word] &= row.0[word]);
                }
                self.lanes[at][index % MOST_NEEDED] = clique[at];
            }
            rest = rest - Words::new(clique);
            if rest.is_empty() {
                return rest;
            }
        }
        let (mut unused, mut failures) = ((1 << allowed) - 1, 0);
        let (inside, mut untested) = (candidates - rest, rest);
        let mut strikes = [(Words::EMPTY, 0); MOST_STRIKES];
        while allowed >= FEWEST_TO_ABSORB && failures < MOST_FAILURES && !untested.is_empty() {
            let vertex = first(untested);
            untested = untested - Words::one(vertex);
            match self.conflict(graph, inside - graph[vertex], unused, &mut strikes) {
                0 => failures += 1,
                used => (unused, rest) = (unused & !used, rest - Words::one(vertex)),
            }
        }
        rest
    }

    /// The `open` cliques that cannot all give a vertex that is `alive`, or 0 if propagation finds none.
    #[inline(always)]
    fn conflict<const W: usize>(
        &self,
        graph: &[Words<W>],
        mut alive: Words<W>,
        mut open: u64,
        strikes: &mut [(Words<W>, usize); MOST_STRIKES],
    ) -> u64 {
        let clique = |at: usize| Words::new(std::array::from_fn(|word| self.lanes[word][at % 64]));
        let (simd, end) = (self.simd, (u64::BITS - open.leading_zeros()) as usize);
        for count in 0..MOST_STRIKES {
            let (mut empty, mut single, mut at) = (0, 0, 0);
            while at < end {
                let mut sizes = S::u64s::splat(simd, 0);
                for (lane, word) in self.lanes.iter().zip(alive.0) {
                    let cliques = S::u64s::from_slice(simd, &lane[at % 64..][..S::u64s::LEN]);
                    sizes += (cliques & word).count_ones();
                }
                empty |= sizes.simd_eq(0).to_bitmask() << at;
                single |= sizes.simd_eq(1).to_bitmask() << at;
                at += S::u64s::LEN;
            }
            if empty & open != 0 {
                let emptied = (empty & open).trailing_zeros() as usize;
                let (mut used, mut members) = (1 << emptied, clique(emptied));
                for &(struck, cause) in strikes[..count].iter().rev() {
                    let is_cause = struck.meets(members);
                    used |= u64::from(is_cause) << cause;
                    members = members | clique(select_unpredictable(is_cause, cause, emptied));
                }
                return used;
            } else if single & open == 0 {
                break;
            }
            let cause = (single & open).trailing_zeros() as usize;
            let around = graph[first(clique(cause) & alive) % (64 * W)];
            strikes[count] = (alive & around, cause);
            (alive, open) = (alive - around, open ^ 1 << cause);
        }
        0
    }
}

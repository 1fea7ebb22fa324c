//! The rule for maximal sets: the pivot of Tomita, Tanaka and Takahashi.
//!
//! A maximal set holds each undominated vertex or one of its neighbours. The pivot is the vertex
//! for which that leaves the fewest candidates.

use fearless_simd::Simd;

use super::{Bits, Node, Rule, Wanted};

pub(super) struct Pivot;

/// The candidates that dominate the pivot, and their number.
#[inline(always)]
pub(super) fn around_pivot<B: Bits>(
    closed: &[B],
    candidates: &B,
    undominated: &B,
    branches: &mut B,
) -> usize {
    // The count stands above the vertex in one key, so that one minimum finds both.
    debug_assert!(closed.len() <= 1 << 16 && !undominated.is_empty());
    let mut least = usize::MAX;
    for vertex in undominated.members() {
        least = least.min(candidates.common(&closed[vertex]) << 16 | vertex);
        if least >> 16 <= 1 {
            break;
        }
    }
    branches.assign(candidates);
    branches.keep(&closed[least & 0xffff]);
    least >> 16
}

impl<B: Bits> Rule<B> for Pivot {
    const DOMINATING: bool = true;
    const ALL_MAXIMAL: bool = true;
    type Branches = B;
    type Scratch = ();

    fn scratch(&self, _: usize) {}

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        _: S,
        closed: &[B],
        node: &Node<B>,
        _: Wanted,
        (): &mut (),
        branches: &mut B,
    ) -> bool {
        !node.candidates.is_empty()
            && around_pivot(closed, &node.candidates, &node.undominated, branches) > 0
    }
}

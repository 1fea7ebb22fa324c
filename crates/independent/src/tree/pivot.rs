//! The rule for maximal sets: the pivot of Tomita, Tanaka and Takahashi.
//!
//! A maximal set holds each undominated vertex or one of its neighbours. The pivot is the vertex
//! for which that leaves the fewest candidates.

use fearless_simd::Simd;

use super::{Bits, Node, Rule, Wanted};

/// Where a node has more candidates than this, only the first few are tried as its pivot. Trying
/// them all would make even the first set of a large sparse graph take cubic time.
const MOST_TRIED_IN_FULL: usize = 1024;
const FEW: usize = 32;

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
    /// Room for the vertices that are tried, if they may be fewer than all.
    type Scratch = Option<B>;

    fn scratch(&self, bits: usize) -> Option<B> {
        (bits > MOST_TRIED_IN_FULL).then(|| B::zeros(bits))
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        _: S,
        closed: &[B],
        node: &Node<B>,
        _: Wanted,
        tried: &mut Option<B>,
        branches: &mut B,
    ) -> bool {
        let Node { candidates, undominated, size: _ } = node;
        let tried = match tried {
            // A vertex that is no candidate is always tried, since it may show that the node is dead.
            Some(tried) if candidates.len() > MOST_TRIED_IN_FULL => {
                tried.assign(undominated);
                tried.remove_all(candidates);
                candidates.members().take(FEW).for_each(|vertex| tried.insert(vertex));
                tried
            }
            _ => undominated,
        };
        !candidates.is_empty() && around_pivot(closed, candidates, tried, branches) > 0
    }
}

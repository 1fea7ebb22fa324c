//! The rule for maximal sets: the pivot of Tomita, Tanaka and Takahashi.
//!
//! A maximal set holds each remaining vertex or one of its neighbours. The pivot is the vertex for
//! which that leaves the fewest candidates.

use fearless_simd::Simd;

use super::{Bits, Node, Rule, Wanted, colouring::Colouring};

pub(super) struct Pivot;

pub(super) struct Scratch<B> {
    colouring: Colouring<B>,
    other: B,
}

impl<B: Bits> Rule<B> for Pivot {
    const MAXIMAL: bool = true;
    type Branches = B;
    type Scratch = Scratch<B>;

    fn scratch(&self, bits: usize) -> Scratch<B> {
        Scratch { colouring: Colouring::new(bits), other: B::zeros(bits) }
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        _: S,
        closed: &[B],
        node: &Node<B>,
        wanted: Wanted,
        Scratch { colouring, other }: &mut Scratch<B>,
        branches: &mut B,
    ) -> bool {
        if node.candidates.is_empty() {
            return false;
        }
        branches.assign(&node.candidates);
        other.assign(&node.candidates);
        other.add_all(&node.excluded);
        if wanted.room == 1 {
            // The last vertex must dominate all that remain.
            return other.members().all(|vertex| {
                branches.keep(&closed[vertex]);
                !branches.is_empty()
            });
        }

        let mut least = usize::MAX;
        for vertex in other.members() {
            least = least.min(node.candidates.common(&closed[vertex]) << 16 | vertex);
            if least >> 16 <= 1 {
                break;
            }
        }
        let (fewest, pivot) = (least >> 16, least & 0xffff);
        branches.keep(&closed[pivot]);
        if fewest > 0 && wanted.needed > 1 {
            other.assign(&node.candidates);
            colouring.strike(closed, other, wanted.needed - 1);
            if other.len() < fewest {
                branches.assign(other);
            }
            return !branches.is_empty();
        }
        fewest > 0
    }
}

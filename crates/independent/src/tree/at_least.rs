//! The rule for sets of at least a given size, in a graph of any width.

use fearless_simd::Simd;

use super::{Bits, Node, Rule, Stage, Wanted, colouring::Colouring, rule::Trail, spans::Spans};
use crate::narrow;

pub(super) struct AtLeast {
    spans: Spans,
    is_tight: bool,
    /// Where the clique of each position ends.
    clique_ends: Vec<usize>,
}

impl AtLeast {
    pub fn new(stages: &[Stage]) -> Self {
        let mut clique_ends = Vec::new();
        for clique in stages.iter().flat_map(|stage| &stage.cliques) {
            let end = clique_ends.len() + clique.len();
            clique_ends.resize(end, end);
        }
        let spans = Spans::new(stages);
        Self { is_tight: spans.are_tight(), spans, clique_ends }
    }

    /// Narrows `candidates` to the emptiest clique, or to nothing if fewer than `needed` are left.
    #[inline(always)]
    fn emptiest_clique<B: Bits>(&self, candidates: &mut B, needed: usize) {
        let (mut fewest, mut emptiest) = (usize::MAX, (0, 0));
        let (mut cliques, mut end) = (0, 0);
        while fewest > 1
            && let Some(start) = candidates.first_from(end)
        {
            end = self.clique_ends[start];
            cliques += 1;
            let count = candidates.len_in(start, end);
            if count < fewest {
                (fewest, emptiest) = (count, (start, end));
            }
        }
        // A forced move ends the scan early; a shortage then shows at the next free choice.
        if fewest > 1 && cliques < needed {
            emptiest = (0, 0);
        }
        candidates.keep_range(emptiest.0, emptiest.1);
    }
}

impl<B: Bits> Rule<B> for AtLeast {
    type Branches = B;
    type Scratch = Colouring<B>;

    fn scratch(&self, bits: usize) -> Colouring<B> {
        Colouring::new(bits)
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        _: S,
        closed: &[B],
        node: &Node<B>,
        wanted: Wanted,
        colouring: &mut Colouring<B>,
        branches: &mut B,
    ) -> bool {
        branches.assign(&node.candidates);
        let (mut needed, mut is_tight) = (wanted.needed, self.is_tight);
        if let Some(span) = self.spans.current(node.size) {
            branches.keep_range(0, span.end);
            (needed, is_tight) = (span.size_after - node.size, span.is_tight);
        }
        if needed > 1 && is_tight {
            self.emptiest_clique(branches, needed);
        } else if needed > 1 {
            colouring.strike(closed, branches, needed - 1);
        }
        !branches.is_empty()
    }

    #[inline(always)]
    fn leap<S: Simd>(
        &self,
        simd: S,
        closed: &[B],
        node: &Node<B>,
        branches: &B,
        Wanted { needed, .. }: Wanted,
    ) -> Option<(Trail<B, B>, usize)> {
        let suits = !self.is_tight
            && (2..=narrow::MOST_NEEDED).contains(&needed)
            && self.spans.current(node.size).is_none()
            && narrow::suits(node.candidates.len(), branches.len());
        let (rows, candidates) = (&|vertex: usize| closed[vertex].words(), node.candidates.words());
        let (trail, nodes) =
            suits.then(|| narrow::search(simd.level(), rows, &[], candidates, needed as i64))?;
        let set = |members| B::from_members(closed.len(), members);
        let level = |own: narrow::Descent| (set(own.candidates), set(own.branches), own.next);
        Some((trail.into_iter().map(level).collect(), nodes))
    }
}

//! The rule for sets of at least a given size, in a graph of any width.

use fearless_simd::Simd;

use super::{Bits, Node, Rule, Stage, Wanted, colouring::Colouring};

pub(super) struct AtLeast {
    stages: Vec<Span>,
    /// Where the clique of each position ends.
    clique_ends: Vec<usize>,
}

/// A [`Stage`] by its positions.
struct Span {
    end: usize,
    /// The size of a set once this stage is finished.
    size_after: usize,
    is_tight: bool,
}

impl AtLeast {
    pub fn new(stages: &[Stage]) -> Self {
        let mut rule = Self { stages: Vec::new(), clique_ends: Vec::new() };
        let mut size_after = 0;
        for stage in stages {
            for clique in &stage.cliques {
                let end = rule.clique_ends.len() + clique.len();
                rule.clique_ends.resize(end, end);
            }
            size_after += stage.takes;
            rule.stages.push(Span {
                end: rule.clique_ends.len(),
                size_after,
                is_tight: stage.is_tight(),
            });
        }
        rule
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
    const MAXIMAL: bool = false;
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
        let (needed, is_tight) = match self.stages.as_slice() {
            [only] => (wanted.needed, only.is_tight),
            stages => {
                let stage = &stages[stages.partition_point(|stage| stage.size_after <= node.size)];
                branches.keep_range(0, stage.end);
                (stage.size_after - node.size, stage.is_tight)
            }
        };
        if needed > 1 && is_tight {
            self.emptiest_clique(branches, needed);
        } else if needed > 1 {
            colouring.strike(closed, branches, needed - 1);
        }
        !branches.is_empty()
    }
}

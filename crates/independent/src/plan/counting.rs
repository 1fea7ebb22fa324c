//! Plans that count sets. Components multiply, and symmetric subtrees are searched once.

use std::ops::ControlFlow;

use super::{Cover, Remainder, Setting, split};
use crate::{
    Error, Question, SizeCounts,
    store::Ledger,
    tree::{Goal, Yield},
};

impl Setting<'_> {
    /// Counts the sets, or with `unique` the sets that each symmetry fixes, whose average is the
    /// number of classes by Burnside's lemma. Without `by_size`, only the total means anything.
    pub fn count(
        &self,
        question: Question,
        unique: bool,
        by_size: bool,
        ledger: &mut Ledger,
    ) -> Result<SizeCounts, Error> {
        let Some(whole) = Remainder::new(self, question, None) else {
            return Ok(SizeCounts::default());
        };
        let group = if unique { &self.symmetries[..] } else { &[] };
        let counted = whole.count(by_size || unique, None, ledger);
        let (mut sum, optimum) = counted
            .map_err(|error| error.with_partial(|partial| partial.divided_by(group.len() + 1)))?;
        if unique {
            let fixed = self.count_fixed(question, optimum, ledger);
            sum.add_all(&fixed.map_err(|error| {
                error.with_partial(|_| sum.total().divided_by(group.len() + 1))
            })?);
        }
        Ok(sum)
    }

    /// The sum, over the symmetries other than the identity, of the sets that each fixes.
    pub fn count_fixed(
        &self,
        question: Question,
        optimum: Option<usize>,
        ledger: &mut Ledger,
    ) -> Result<SizeCounts, Error> {
        let mut sum = SizeCounts::default();
        for remainder in self
            .symmetries
            .iter()
            .filter_map(|symmetry| Remainder::new(self, question, Some(symmetry)))
        {
            sum.add_all(&remainder.count(true, optimum, ledger)?.0);
        }
        Ok(sum)
    }
}

impl Remainder<'_> {
    /// The counts, and the size of the sets if the question is for an optimum. If that size is
    /// `known` from a wider search, no other counts.
    fn count(
        &self,
        by_size: bool,
        known: Option<usize>,
        ledger: &mut Ledger,
    ) -> Result<(SizeCounts, Option<usize>), Error> {
        let nothing = Ok((SizeCounts::default(), None));
        let question = match (self.question, known) {
            (Question::Maximum, Some(size)) => Question::Size(size),
            (question, _) => question,
        };
        let Some(mut goal) = self.goal(question) else { return nothing };
        if let Some(size) = known.filter(|_| question == Question::Dominating) {
            let Some(largest) = size.checked_sub(self.placed.len()) else { return nothing };
            goal.largest = largest;
        }
        let components = self.components();
        let covers = self.covers(&components, question, goal);
        let upper_bound: usize = covers.iter().map(Vec::len).sum();
        let forgets_sizes = !by_size && matches!(question, Question::All | Question::Maximal);

        let (mut product, mut optimum) = (SizeCounts::single(0, 1), self.placed.len());
        for (at, (component, cover)) in components.iter().zip(covers).enumerate() {
            self.setting.control.check()?;
            let own_goal = if question.is_optimum() {
                let Some(best) = self.optimum(component, &cover, goal, ledger)? else {
                    return nothing;
                };
                optimum += best.size;
                goal.of_size(best.size)
            } else {
                Goal { smallest: goal.smallest.saturating_sub(upper_bound - cover.len()), ..goal }
            };
            // The product is linear in each factor, so shards divide the largest and repeat the rest.
            let is_last = at + 1 == components.len();
            let counted = self.count_component(component, cover, own_goal, is_last, ledger);
            let is_bound = is_last && (at == 0 || goal.smallest == 0 && product.total() != 0);
            let mut factor = counted.map_err(|error| {
                error.with_partial(|partial| if is_bound { partial } else { 0.into() })
            })?;
            if forgets_sizes {
                factor = SizeCounts::single(0, factor.total());
            }
            product = product.times(&factor, goal.largest);
        }
        if components.is_empty() && ledger.shard().index() > 1 {
            product = SizeCounts::default();
        }
        let placed = SizeCounts::single(self.placed.len(), 1);
        let counts = product.at_least_size(goal.smallest).times(&placed, usize::MAX);
        Ok((counts, question.is_optimum().then_some(optimum)))
    }

    fn count_component(
        &self,
        component: &[usize],
        cover: Cover,
        goal: Goal,
        is_shared: bool,
        ledger: &mut Ledger,
    ) -> Result<SizeCounts, Error> {
        let (tree, root) = self.tree(&[self.stage(cover, goal)], goal, Yield::Counts);
        let shards = if is_shared { ledger.shard().total() } else { 1 };
        let subtrees = || {
            let group = self.group_of(component);
            let splitter = split::Splitter { remainder: self, tree: &*tree, goal };
            splitter.for_shards(splitter.by_orbits(root, group), shards)
        };
        let control = self.setting.control;
        ledger.step(
            self.step_key("count", component, goal),
            is_shared,
            subtrees,
            |subtree| tree.clone().walker(&subtree),
            |harvest, counts| {
                control.report_nodes(harvest.nodes);
                harvest.add_counts_to(counts);
                ControlFlow::Continue(())
            },
        )
    }
}

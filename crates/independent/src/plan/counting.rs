//! Plans that count sets. Components multiply, and symmetric subtrees are searched once.

use std::ops::ControlFlow;

use queens_engine::{Error, Family, Size, SizeCounts, store::Checkpointer};
use queens_sweep::Wanted;

use super::{Cover, Problem, Subproblem, race::Rival, split};
use crate::tree::{Collect, Goal};

impl Problem<'_> {
    /// Counts the sets, or if they are to be unique the sets that each symmetry fixes, whose average
    /// is the number of classes by Burnside's lemma. Without `by_size`, only the total means anything.
    pub fn count(&self, by_size: bool, saved: &mut Checkpointer) -> Result<SizeCounts, Error> {
        let Some(whole) = Subproblem::new(self, None) else { return Ok(SizeCounts::default()) };
        let counted = whole.count(by_size, None, saved);
        let (mut sum, optimum) = counted
            .map_err(|error| error.with_partial(|partial| partial.divided_by(self.divisor())))?;
        if self.unique {
            let fixed = self
                .count_fixed(by_size, optimum, saved)
                .map_err(|error| error.with_partial(|_| sum.total().divided_by(self.divisor())))?;
            sum.add_all(&fixed);
        }
        // Without sizes, the terms are alike only in total.
        Ok(if by_size { sum } else { SizeCounts::single(0, sum.total()) })
    }

    /// The sum, over the symmetries other than the identity, of the sets that each fixes.
    pub fn count_fixed(
        &self,
        by_size: bool,
        optimum: Option<usize>,
        saved: &mut Checkpointer,
    ) -> Result<SizeCounts, Error> {
        let mut sum = SizeCounts::default();
        for symmetry in self.group.others() {
            if let Some(fixed) = Subproblem::new(self, Some(symmetry)) {
                sum.add_all(&fixed.count(by_size, optimum, saved)?.0);
            }
        }
        Ok(sum)
    }
}

impl Subproblem<'_> {
    /// The counts, and the size of the sets if the question is for an optimum. If that size is
    /// `known` from a wider search, no other counts.
    fn count(
        &self,
        by_size: bool,
        known: Option<usize>,
        saved: &mut Checkpointer,
    ) -> Result<(SizeCounts, Option<usize>), Error> {
        let nothing = Ok((SizeCounts::default(), None));
        let size = match (self.problem.family, known) {
            (Family::Independent, Some(size)) => Size::Exactly(size),
            _ => self.problem.size,
        };
        let Some(mut goal) = self.goal(size) else { return nothing };
        if let Some(size) = known.filter(|_| goal.dominating) {
            let Some(largest) = size.checked_sub(self.choices.placed.len()) else { return nothing };
            goal.largest = largest;
        }
        let components = self.components();
        let covers = self.covers(&components, goal);
        let upper_bound: usize = covers.iter().map(Vec::len).sum();
        let forgets_sizes = !by_size && size == Size::Any;

        let (mut product, mut optimum) = (SizeCounts::single(0, 1), self.choices.placed.len());
        for (at, (component, cover)) in components.iter().zip(covers).enumerate() {
            self.problem.control.check()?;
            let smallest = goal.smallest.saturating_sub(upper_bound - cover.len());
            let own_size =
                if size == Size::Optimum { size } else { Size::between(smallest, goal.largest) };
            let wanted = if forgets_sizes { Wanted::Count } else { Wanted::CountBySize };
            let rival = &mut Rival::new(self, component, own_size, wanted);
            let own_goal = if size == Size::Optimum {
                let Some(best) = self.optimum(component, &cover, goal, rival, saved)? else {
                    return nothing;
                };
                optimum += best.size;
                goal.of_size(best.size)
            } else {
                Goal { smallest, ..goal }
            };
            // The product is linear in each factor, so shards divide the largest and repeat the rest.
            let is_last = at + 1 == components.len();
            let counted = self.count_component(component, cover, own_goal, is_last, rival, saved);
            let is_bound = is_last && (at == 0 || goal.smallest == 0 && product.total() != 0);
            let mut factor = counted.map_err(|error| {
                error.with_partial(|partial| if is_bound { partial } else { 0.into() })
            })?;
            if forgets_sizes {
                factor = SizeCounts::single(0, factor.total());
            }
            product = product.times(&factor, goal.largest);
        }
        if components.is_empty() && saved.shard().index() > 1 {
            product = SizeCounts::default();
        }
        let placed = SizeCounts::single(self.choices.placed.len(), 1);
        let counts = product.at_least_size(goal.smallest).times(&placed, usize::MAX);
        Ok((counts, (size == Size::Optimum).then_some(optimum)))
    }

    fn count_component(
        &self,
        component: &[usize],
        cover: Cover,
        goal: Goal,
        is_shared: bool,
        rival: &mut Rival,
        saved: &mut Checkpointer,
    ) -> Result<SizeCounts, Error> {
        let (tree, root) = self.tree(&[self.stage(cover, goal)], goal, Collect::Counts);
        let shards = if is_shared { saved.shard().total() } else { 1 };
        let is_kept = shards > 1 || saved.path().is_some();
        let subtrees = || {
            let group = self.group_of(component);
            let splitter = split::Splitter { subproblem: self, tree: &tree, goal, is_kept };
            splitter.for_shards(splitter.by_orbits(root.clone(), group), shards)
        };
        let control = self.problem.control;
        let mut race = rival.against(&tree, &root);
        let counts = saved.race(
            self.step_key("count", component, goal),
            is_shared,
            subtrees,
            |subtree| tree.clone().walker(&subtree),
            |output, counts| {
                control.report_nodes(output.batch.nodes);
                output.add_counts_to(counts);
                ControlFlow::Continue(())
            },
            &mut |nodes, saved| race.turn(nodes, saved),
        )?;
        rival.note_winner();
        Ok(counts.or_else(|| rival.counts().cloned()).unwrap_or_default())
    }
}

//! Plans that count sets. Components multiply, and symmetric subtrees are searched once.

use std::ops::ControlFlow;

use super::{Cover, Problem, Setting, orbits};
use crate::{
    Question, SizeCounts, Stop,
    schedule::{self, Ending},
    tree::{Goal, Yield},
};

/// Counts that are complete unless `stop` says why not. Even then, none is too high.
#[derive(Default)]
pub(crate) struct Tally {
    pub counts: SizeCounts,
    pub stop: Option<Stop>,
}

impl Setting<'_> {
    /// Counts the sets. Without `by_size`, only the total of the counts means anything.
    pub fn count(&self, mut question: Question, unique: bool, by_size: bool) -> Tally {
        let count = |question, fixed_by| {
            let problem = Problem::new(self, question, fixed_by);
            problem
                .map_or_else(Tally::default, |problem| problem.count(question, by_size || unique))
        };
        let mut tally = count(question, None);
        if !unique {
            return tally;
        }
        if question == Question::Maximum
            && let Some((size, _)) = tally.counts.iter().next()
        {
            question = Question::Size(size);
        }
        // Burnside's lemma: the classes are as many as the sets that a symmetry fixes on average.
        for symmetry in &self.symmetries {
            if tally.stop.is_none() {
                let fixed = count(question, Some(symmetry));
                tally.counts.add_all(&fixed.counts);
                tally.stop = fixed.stop;
            }
        }
        Tally { counts: tally.counts.divided_by(self.symmetries.len() + 1), ..tally }
    }
}

impl Problem<'_> {
    fn count(&self, question: Question, by_size: bool) -> Tally {
        let Some(goal) = self.goal(question) else { return Tally::default() };
        let components = self.components();
        let covers = match question {
            Question::Maximum => {
                components.iter().map(|component| self.cover(component, 0)).collect()
            }
            _ => self.covers(&components, goal),
        };
        let upper_bound: usize = covers.iter().map(Vec::len).sum();
        let forgets_sizes = !by_size && matches!(question, Question::All | Question::Maximal);

        let mut product = Tally { counts: SizeCounts::single(0, 1), stop: None };
        for (component, cover) in components.iter().zip(covers) {
            if let Some(stop) = product.stop.or(self.setting.control.check().err()) {
                return Tally { stop: Some(stop), ..Tally::default() };
            }
            let own_goal = if question == Question::Maximum {
                match self.largest(component, &cover) {
                    Ok(set) => Goal::size(set.len()),
                    Err(stop) => return Tally { stop: Some(stop), ..Tally::default() },
                }
            } else {
                Goal { smallest: goal.smallest.saturating_sub(upper_bound - cover.len()), ..goal }
            };
            let mut factor = self.count_component(component, cover, own_goal);
            if forgets_sizes {
                factor.counts = SizeCounts::single(0, factor.counts.total());
            }
            product =
                Tally { counts: product.counts.times(&factor.counts, goal.largest), ..factor };
        }
        let placed = SizeCounts::single(self.placed.len(), 1);
        Tally {
            counts: product.counts.at_least_size(goal.smallest).times(&placed, usize::MAX),
            ..product
        }
    }

    fn count_component(&self, component: &[usize], cover: Cover, goal: Goal) -> Tally {
        let (tree, root) = self.tree(&[self.stage(cover, goal.smallest)], goal, Yield::Counts);
        let keeps_component =
            |symmetry: &&Vec<usize>| component.binary_search(&symmetry[component[0]]).is_ok();
        let group = self
            .setting
            .symmetries
            .iter()
            .filter(keeps_component)
            .filter(|_| self.cycles.is_none());
        let subtrees = orbits::split(self.graph(), &*tree, root, group.collect());
        let share = 1.0 / subtrees.len() as f64;
        let walkers = subtrees.iter().map(|subtree| tree.clone().walker(subtree, share)).collect();

        let (control, mut counts) = (self.setting.control, SizeCounts::default());
        let ending = schedule::run(walkers, control, |harvest| {
            control.report_nodes(harvest.nodes);
            harvest.add_counts_to(&mut counts);
            ControlFlow::<()>::Continue(())
        });
        Tally {
            counts,
            stop: if let Ending::Stopped(stop, _) = ending { Some(stop) } else { None },
        }
    }
}

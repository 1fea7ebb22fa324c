//! Plans that list sets.

use std::cmp::Ordering;

use super::{Cover, Remainder, Setting};
use crate::{
    Error, Question,
    store::Ledger,
    tree::{Goal, Listing, Stage, Walker, Yield},
};

/// The optimum of a component up to this size costs next to nothing.
const MOST_SETTLED_AHEAD: usize = 64;

impl Setting<'_> {
    /// The walker that lists the sets, or `None` if it is plain that there are none.
    pub fn list(&self, question: Question, unique: bool) -> Result<Option<Walker>, Error> {
        let Some(remainder) = Remainder::new(self, question, None) else { return Ok(None) };
        let Some(mut goal) = remainder.goal(question) else { return Ok(None) };
        let Some(stages) = remainder.stages(goal)? else { return Ok(None) };
        if question.is_optimum() {
            goal = goal.of_size(stages.iter().map(|stage| stage.takes).sum());
        }
        let symmetries = if unique { self.symmetries.clone() } else { Vec::new() };
        let listing =
            Listing { placed: remainder.placed.clone(), symmetries, ..remainder.bare_listing() };
        let (tree, root) = remainder.tree(&stages, goal, Yield::Sets(listing));
        Ok(Some(tree.walker(&root)))
    }

    /// One optimum set, without the second search that listing them takes.
    pub fn one_optimum(&self, question: Question) -> Result<Option<Vec<usize>>, Error> {
        let Some(remainder) = Remainder::new(self, question, None) else { return Ok(None) };
        let Some(goal) = remainder.goal(question) else { return Ok(None) };
        let (components, ledger) = (remainder.components(), &mut Ledger::plain(self.control));
        let mut set = remainder.placed.clone();
        for (component, cover) in
            components.iter().zip(remainder.covers(&components, question, goal))
        {
            let Some(best) = remainder.optimum(component, &cover, goal, ledger)? else {
                return Ok(None);
            };
            set.extend(best.set);
        }
        set.sort_unstable();
        Ok(Some(set))
    }
}

impl Remainder<'_> {
    /// A stage for each component where it is known how much a set takes from each, and otherwise
    /// one for all. `None` if there is no set.
    fn stages(&self, goal: Goal) -> Result<Option<Vec<Stage>>, Error> {
        let components = self.components();
        let covers = self.covers(&components, self.question, goal);
        let ledger = &mut Ledger::plain(self.setting.control);
        let mut takes = Vec::new();
        if self.question.is_optimum() {
            for (component, cover) in components.iter().zip(&covers) {
                let Some(best) = self.optimum(component, cover, goal, ledger)? else {
                    return Ok(None);
                };
                takes.push(best.size);
            }
        } else if components.len() > 1 && goal.smallest > 0 && !goal.dominating {
            // Covers that are each a little too large would add up to an exponential search.
            for (component, cover) in components.iter().zip(&covers) {
                takes.push(self.ceiling(component, cover, ledger)?);
            }
            match takes.iter().sum::<usize>().cmp(&goal.smallest) {
                Ordering::Less => return Ok(None),
                Ordering::Equal => {}
                Ordering::Greater => takes.clear(),
            }
        }
        if takes.is_empty() {
            return Ok(Some(vec![self.stage(covers.concat(), goal)]));
        }
        let stage = |(cover, takes)| self.stage(cover, goal.of_size(takes));
        // A later stage is searched again for each set of the earlier ones, so the largest is first.
        Ok(Some(covers.into_iter().zip(takes).rev().map(stage).collect()))
    }

    /// A size that no independent set of `component` exceeds.
    fn ceiling(
        &self,
        component: &[usize],
        cover: &Cover,
        ledger: &mut Ledger,
    ) -> Result<usize, Error> {
        if component.len() > MOST_SETTLED_AHEAD {
            return Ok(cover.len());
        }
        Ok(self.optimum(component, cover, Goal::INDEPENDENT, ledger)?.map_or(0, |best| best.size))
    }
}

//! Plans that list sets.

use std::{cmp::Ordering, sync::Arc};

use queens_engine::{Control, Error, Group, Size, store::Checkpointer};

use super::{Cover, Problem, Subproblem, race::Rival};
use crate::tree::{Collect, Estimate, Goal, SetMapping, Stage, Subtree, Tree, Walker};

/// The optimum of a component up to this size costs next to nothing.
const MOST_SETTLED_AHEAD: usize = 64;

/// The tree of a listing, which has not been walked yet.
pub(crate) struct ListingTree {
    tree: Arc<dyn Tree>,
    root: Subtree,
    /// Whether each set takes a vertex from every clique of a cover, which leaves few dead ends.
    pub is_tight: bool,
}

impl ListingTree {
    pub fn estimate(&self, control: &Control) -> Result<Estimate, Error> {
        let mut estimate = Estimate::default();
        estimate.refine(&self.tree, &self.root, 0.0, control)?;
        Ok(estimate)
    }

    pub fn walker(self) -> Walker {
        self.tree.walker(&self.root)
    }
}

impl Problem<'_> {
    /// The tree that lists the sets, or `None` if it is plain that there are none.
    pub fn list(&self) -> Result<Option<ListingTree>, Error> {
        let Some(subproblem) = Subproblem::new(self, None) else { return Ok(None) };
        let Some(mut goal) = subproblem.goal(self.size) else { return Ok(None) };
        let Some(stages) = subproblem.stages(goal)? else { return Ok(None) };
        if self.size == Size::Optimum || stages.len() > 1 {
            goal = goal.of_size(stages.iter().map(|stage| stage.takes).sum());
        }
        let group = if self.unique { self.group.clone() } else { Group::default() };
        let mapping = SetMapping {
            placed: subproblem.choices.placed.clone(),
            group,
            ..subproblem.bare_mapping()
        };
        let (tree, root) = subproblem.tree(&stages, goal, Collect::Sets(mapping));
        Ok(Some(ListingTree {
            tree,
            root,
            is_tight: stages.iter().all(Stage::is_tight) && goal.independent,
        }))
    }

    /// One optimum set, without the second search that listing them takes. If a search for a smallest
    /// set is stopped, no set has less than `fewest` vertices.
    pub fn one_optimum(&self, fewest: &mut usize) -> Result<Option<Vec<usize>>, Error> {
        let Some(subproblem) = Subproblem::new(self, None) else { return Ok(None) };
        let Some(goal) = subproblem.goal(self.size) else { return Ok(None) };
        let (components, saved) = (subproblem.components(), &mut Checkpointer::plain(self.control));
        let mut set = subproblem.choices.placed.clone();
        for (component, cover) in components.iter().zip(subproblem.covers(&components, goal)) {
            let rival = &mut Rival::for_one_set(&subproblem, component);
            let best = subproblem.optimum(component, &cover, goal, rival, saved);
            *fewest = set.len() + self.size_reached.take();
            let Some(best) = best? else { return Ok(None) };
            set.extend(best.set);
        }
        set.sort_unstable();
        Ok(Some(set))
    }
}

impl Subproblem<'_> {
    /// A stage for each component where it is known how much a set takes from each, and otherwise
    /// one for all. `None` if there is no set.
    fn stages(&self, goal: Goal) -> Result<Option<Vec<Stage>>, Error> {
        let components = self.components();
        let covers = self.covers(&components, goal);
        let saved = &mut Checkpointer::plain(self.problem.control);
        let mut takes = Vec::new();
        if self.problem.size == Size::Optimum {
            for (component, cover) in components.iter().zip(&covers) {
                let rival = &mut Rival::for_one_set(self, component);
                let Some(best) = self.optimum(component, cover, goal, rival, saved)? else {
                    return Ok(None);
                };
                takes.push(best.size);
            }
        } else if components.len() > 1 && goal.smallest > 0 && !goal.dominating {
            // Covers that are each a little too large would add up to an exponential search.
            for (component, cover) in components.iter().zip(&covers) {
                takes.push(self.ceiling(component, cover, saved)?);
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
        saved: &mut Checkpointer,
    ) -> Result<usize, Error> {
        if component.len() > MOST_SETTLED_AHEAD {
            return Ok(cover.len());
        }
        let rival = &mut Rival::for_one_set(self, component);
        Ok(self
            .optimum(component, cover, Goal::INDEPENDENT, rival, saved)?
            .map_or(0, |best| best.size))
    }
}

//! One optimum set of a component: a maximum independent set, or a smallest dominating one.

use std::ops::ControlFlow;

use queens_engine::{Count, Error, Group, store::Checkpointer};

use super::{Cover, Subproblem, local_search, race::Rival, split::Splitter};
use crate::tree::{Collect, Goal};

pub(super) struct Best {
    pub size: usize,
    /// Of that size, unless the job is a count.
    pub set: Vec<usize>,
}

impl From<Vec<usize>> for Best {
    fn from(set: Vec<usize>) -> Self {
        Self { size: set.len(), set }
    }
}

impl Subproblem<'_> {
    /// The best set of `component`, which `cover` covers, that meets `goal`.
    pub(super) fn optimum(
        &self,
        component: &[usize],
        cover: &Cover,
        goal: Goal,
        rival: &mut Rival,
        saved: &mut Checkpointer,
    ) -> Result<Option<Best>, Error> {
        self.problem.control.check()?;
        let best = if goal.dominating {
            self.smallest(component, cover, goal, rival, saved)?
        } else {
            Some(self.largest(component, cover, rival, saved)?)
        };
        rival.note_winner();
        Ok(best)
    }

    fn largest(
        &self,
        component: &[usize],
        cover: &Cover,
        rival: &mut Rival,
        saved: &mut Checkpointer,
    ) -> Result<Best, Error> {
        // The heuristics know nothing of orbits.
        let guesses = self.choices.orbits.next().is_none();
        let mut best =
            if guesses { local_search::greedy(self.graph(), component) } else { Vec::new() };
        // Meeting every clique is the quickest question by far, whatever its answer.
        if best.len() < cover.len()
            && let Some(found) = self.best_set(
                component,
                cover,
                Goal::INDEPENDENT.of_size(cover.len()),
                rival,
                saved,
            )?
        {
            return Ok(found);
        }
        let largest = cover.len() - 1;
        if guesses && best.len() < largest {
            best = local_search::improve(self.graph(), component, best, largest);
        }
        let goal = Goal { smallest: best.len() + 1, largest, ..Goal::INDEPENDENT };
        let better = if best.len() < largest {
            self.best_set(component, cover, goal, rival, saved)?
        } else {
            None
        };
        Ok(better.unwrap_or_else(|| best.into()))
    }

    /// Tries each size in turn, since a small size limit is what prunes this search.
    fn smallest(
        &self,
        component: &[usize],
        cover: &Cover,
        goal: Goal,
        rival: &mut Rival,
        saved: &mut Checkpointer,
    ) -> Result<Option<Best>, Error> {
        let graph = self.graph();
        let is_hopeless = |&v: &usize| {
            self.choices.undominated[v]
                && (goal.total || !self.choices.candidates[v])
                && graph.row(v).is_disjoint(&self.choices.candidates)
        };
        if component.iter().any(is_hopeless) {
            return Ok(None);
        }
        for size in self.fewest_to_dominate(component)..=goal.largest.min(component.len()) {
            self.problem.size_reached.set(size);
            let found = self.best_set(component, cover, goal.of_size(size), rival, saved)?;
            if found.is_some() || rival.counts().is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    pub(super) fn fewest_to_dominate(&self, component: &[usize]) -> usize {
        let undominated =
            component.iter().filter(|&&vertex| self.choices.undominated[vertex]).count();
        let most =
            component.iter().map(|&vertex| self.graph().row(vertex).count_ones(..) + 1).max();
        undominated.div_ceil(most.unwrap_or(1))
    }

    /// The largest set that meets `goal`, if there is one. Where the rival finishes first, this is
    /// its optimum instead.
    pub(super) fn best_set(
        &self,
        component: &[usize],
        cover: &Cover,
        goal: Goal,
        rival: &mut Rival,
        saved: &mut Checkpointer,
    ) -> Result<Option<Best>, Error> {
        let (tree, root) = self.tree(
            &[self.stage(cover.clone(), goal)],
            goal,
            Collect::Improvements(self.bare_mapping()),
        );
        let is_kept = saved.path().is_some();
        let splitter = Splitter { subproblem: self, tree: &tree, goal, is_kept };
        // Symmetry shortens a proof that there is none, and a tight search needs no help.
        let group =
            if goal.smallest == cover.len() { Group::default() } else { self.group_of(component) };
        let subtrees = || splitter.for_shards(splitter.by_orbits(root.clone(), group), 1);
        let mut best = Vec::new();
        let mut race = rival.against(&tree, &root);
        let sizes = saved.race(
            self.step_key("record", component, goal),
            false,
            subtrees,
            |subtree| tree.clone().walker(&subtree),
            |output, sizes| {
                self.problem.control.report_nodes(output.batch.nodes);
                output.batch.for_each(|set| {
                    sizes.add(set.len(), &Count::from(1));
                    if set.len() > best.len() {
                        best = set.to_vec();
                    }
                    if best.len() == goal.largest {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                })
            },
            &mut |nodes, saved| race.turn(nodes, saved),
        );
        let Some(sizes) = sizes.map_err(|error| error.with_partial(|_| Count::default()))? else {
            return rival.best();
        };
        Ok(sizes.iter().next_back().map(|(size, _)| Best { size, set: best }))
    }
}

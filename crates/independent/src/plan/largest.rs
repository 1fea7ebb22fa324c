//! One maximum set of a component.

use std::ops::ControlFlow;

use super::{Cover, Problem, local_search};
use crate::{
    Stop,
    schedule::{self, Ending},
    tree::{Goal, Yield},
};

impl Problem<'_> {
    /// A maximum set of `component`, which `cover` covers.
    pub(super) fn largest(&self, component: &[usize], cover: &Cover) -> Result<Vec<usize>, Stop> {
        self.setting.control.check()?;
        // The heuristics know nothing of orbits.
        let guesses = self.cycles.is_none();
        let mut best =
            if guesses { local_search::greedy(self.graph(), component) } else { Vec::new() };
        // Meeting every clique is the quickest question by far, whatever its answer.
        if best.len() < cover.len() {
            self.beat(&mut best, cover, Goal::size(cover.len()))?;
        }
        let largest = cover.len() - 1;
        if guesses && best.len() < largest {
            best = local_search::improve(self.graph(), component, best, largest);
        }
        if best.len() < largest {
            let goal = Goal { smallest: best.len() + 1, largest, maximal: false };
            self.beat(&mut best, cover, goal)?;
        }
        Ok(best)
    }

    /// Replaces `best` by the largest set that meets `goal`, if there is one.
    fn beat(&self, best: &mut Vec<usize>, cover: &Cover, goal: Goal) -> Result<(), Stop> {
        let stage = self.stage(cover.clone(), goal.smallest);
        let (tree, root) = self.tree(&[stage], goal, Yield::Records(self.bare_listing()));
        let control = self.setting.control;
        let ending = schedule::run(vec![tree.walker(&root, 1.0)], control, |harvest| {
            control.report_nodes(harvest.nodes);
            harvest.for_each(|set| {
                if set.len() > best.len() {
                    *best = set.to_vec();
                }
                if best.len() == goal.largest {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        match ending {
            Ending::Stopped(stop, _) => Err(stop),
            Ending::Finished | Ending::Broken(()) => Ok(()),
        }
    }
}

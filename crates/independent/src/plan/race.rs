//! The sweep as the rival of a component's trees.
//!
//! Neither engine's cost is known ahead, but each has a forecast. The sweep gets a budget, which is
//! the trees' time so far, or their estimated whole time if they must be walked to the end. It goes
//! on only while its own forecast is within that. Its tables grow so fast that it has spent a small
//! part of the budget when it pauses, so a race that the trees win is hardly slower.

use std::{ops::ControlFlow, sync::Arc};

use queens_engine::{
    Error, Size, SizeCounts,
    store::{Checkpointer, RivalTurn},
};
use queens_sweep::{Budget, Halt, Sweep, Wanted};

use super::{Subproblem, optimum::Best};
use crate::tree::{Estimate, Subtree, Tree};

/// A smaller component is not worth a race.
const FEWEST_VERTICES: usize = 16;
/// The trees run at most this many times as long as they have before the rival's next turn.
const PATIENCE: f64 = 8.0;

pub(super) struct Rival<'a> {
    subproblem: &'a Subproblem<'a>,
    component: &'a [usize],
    size: Size,
    wanted: Wanted,
    sweep: Option<Sweep>,
    /// The least budget with which it would go on. Infinite once it has given up.
    needs: f64,
    /// The nanoseconds of the component's trees so far.
    spent: f64,
    counts: Option<SizeCounts>,
}

/// A rival, and the tree that it is up against.
pub(super) struct Race<'r, 'a> {
    rival: &'r mut Rival<'a>,
    tree: &'r Arc<dyn Tree>,
    root: &'r Subtree,
    estimate: Estimate,
    spent_before: f64,
}

impl<'a> Rival<'a> {
    pub fn new(
        subproblem: &'a Subproblem,
        component: &'a [usize],
        size: Size,
        wanted: Wanted,
    ) -> Self {
        let mut needs = f64::INFINITY;
        if subproblem.problem.races && component.len() >= FEWEST_VERTICES {
            let degree = |&vertex: &usize| subproblem.graph().row(vertex).count_ones(..) as u128;
            needs = Sweep::least_budget(
                component.len(),
                component.iter().map(degree).sum::<u128>() / 2,
            );
        }
        Self { subproblem, component, size, wanted, sweep: None, needs, spent: 0.0, counts: None }
    }

    /// A rival in the search for one optimum.
    pub fn for_one_set(subproblem: &'a Subproblem, component: &'a [usize]) -> Self {
        Self::new(subproblem, component, Size::Optimum, Wanted::OneSet)
    }

    pub fn against<'r>(&'r mut self, tree: &'r Arc<dyn Tree>, root: &'r Subtree) -> Race<'r, 'a> {
        Race { spent_before: self.spent, rival: self, tree, root, estimate: Estimate::default() }
    }

    /// Its answer, if it has won.
    pub fn counts(&self) -> Option<&SizeCounts> {
        self.counts.as_ref()
    }

    /// The optimum of a rival that has won.
    pub fn best(&mut self) -> Result<Option<Best>, Error> {
        let sweep = self.sweep.take().filter(|_| self.wanted == Wanted::OneSet);
        let set = sweep.map(|sweep| sweep.one_set(self.subproblem.problem.control)).transpose()?;
        let size = self.counts().and_then(|counts| counts.iter().next());
        Ok(size.map(|(size, _)| Best { size, set: set.flatten().unwrap_or_default() }))
    }

    pub fn note_winner(&self) {
        let problem = self.subproblem.problem;
        let mut winners = problem.winners.get();
        winners[usize::from(self.counts.is_some())] |= self.component.len() >= FEWEST_VERTICES;
        if problem.winners.replace(winners) != winners {
            problem.report_engine();
        }
    }

    fn try_within(&mut self, budget: f64, saved: &mut Checkpointer) -> Result<(), Error> {
        let Self {
            subproblem: Subproblem { problem, choices, .. }, component, size, wanted, ..
        } = *self;
        let sweep = self
            .sweep
            .get_or_insert_with(|| Sweep::new(problem.spec, choices, component, size, wanted));
        match sweep.advance(Budget::Nanoseconds(budget), problem.control, saved) {
            Ok(counts) => self.counts = Some(counts),
            Err(Halt::Paused(needs)) => self.needs = self.needs.max(1.5 * needs).max(2.0 * budget),
            Err(Halt::TooWide | Halt::OutOfMemory(_)) => {
                (self.sweep, self.needs) = (None, f64::INFINITY)
            }
            Err(Halt::Failed(error)) => return Err(error),
        }
        Ok(())
    }
}

impl Race<'_, '_> {
    /// Gives the rival its turn, after the tree has visited this many nodes.
    pub fn turn(&mut self, nodes: u64, saved: &mut Checkpointer) -> Result<RivalTurn, Error> {
        let (rival, node_cost) = (&mut *self.rival, self.tree.node_cost());
        rival.spent = self.spent_before + nodes as f64 * node_cost;
        if rival.counts.is_none() && rival.needs.is_finite() {
            let mut budget = rival.spent;
            if rival.wanted != Wanted::OneSet {
                self.estimate.refine(
                    self.tree,
                    self.root,
                    rival.spent,
                    rival.subproblem.problem.control,
                )?;
                let symmetries = rival.subproblem.group_of(rival.component).order();
                budget = budget.max(self.estimate.nanoseconds() / symmetries as f64);
            }
            if budget >= rival.needs {
                rival.try_within(budget, saved)?;
            } else if rival.sweep.is_none() && saved.path().is_some() {
                // The checkpoint may hold a sweep that has gone far, or to the end.
                rival.try_within(0.0, saved)?;
            }
        }
        if rival.counts.is_some() {
            return Ok(ControlFlow::Break(()));
        }
        let is_refined = rival.wanted != Wanted::OneSet && nodes > 0;
        let next = if is_refined { rival.needs.min(PATIENCE * rival.spent) } else { rival.needs };
        let nodes = ((next - self.spent_before) / node_cost) as u64;
        Ok(ControlFlow::Continue(rival.needs.is_finite().then_some(nodes.saturating_add(1))))
    }
}

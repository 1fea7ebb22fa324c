//! Plans that list sets.

use super::{Problem, Setting};
use crate::{
    Error, Question,
    store::Ledger,
    tree::{Listing, Walker, Yield},
};

impl Setting<'_> {
    /// The walker that lists the sets, or `None` if it is plain that there are none.
    pub fn list(&self, question: Question, unique: bool) -> Result<Option<Walker>, Error> {
        let Some(problem) = Problem::new(self, question, None) else { return Ok(None) };
        let Some(mut goal) = problem.goal(question) else { return Ok(None) };
        let components = problem.components();
        let covers = problem.covers(&components, question, goal);
        let mut stages = Vec::new();
        if question.is_optimum() {
            let ledger = &mut Ledger::plain(self.control);
            for (component, cover) in components.iter().zip(covers) {
                let Some(best) = problem.optimum(component, &cover, goal, ledger)? else {
                    return Ok(None);
                };
                stages.push(problem.stage(cover, goal.of_size(best.size)));
            }
            goal = goal.of_size(stages.iter().map(|stage| stage.takes).sum());
        } else {
            stages.push(problem.stage(covers.concat(), goal));
        }
        let symmetries = if unique { self.symmetries.clone() } else { Vec::new() };
        let listing =
            Listing { placed: problem.placed.clone(), symmetries, ..problem.bare_listing() };
        let (tree, root) = problem.tree(&stages, goal, Yield::Sets(listing));
        Ok(Some(tree.walker(&root)))
    }

    /// One optimum set, without the second search that listing them takes.
    pub fn one_optimum(&self, question: Question) -> Result<Option<Vec<usize>>, Error> {
        let Some(problem) = Problem::new(self, question, None) else { return Ok(None) };
        let Some(goal) = problem.goal(question) else { return Ok(None) };
        let (components, ledger) = (problem.components(), &mut Ledger::plain(self.control));
        let mut set = problem.placed.clone();
        for (component, cover) in components.iter().zip(problem.covers(&components, question, goal))
        {
            let Some(best) = problem.optimum(component, &cover, goal, ledger)? else {
                return Ok(None);
            };
            set.extend(best.set);
        }
        set.sort_unstable();
        Ok(Some(set))
    }
}

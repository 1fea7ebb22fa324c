//! Plans that list sets.

use super::{Problem, Setting};
use crate::{
    Question, Stop,
    tree::{Goal, Listing, Walker, Yield},
};

impl Setting<'_> {
    /// The walker that lists the sets, or `None` if it is plain that there are none.
    pub fn list(&self, question: Question, unique: bool) -> Result<Option<Walker>, Stop> {
        let Some(problem) = Problem::new(self, question, None) else { return Ok(None) };
        let Some(mut goal) = problem.goal(question) else { return Ok(None) };
        let components = problem.components();
        let mut stages = Vec::new();
        if question == Question::Maximum {
            for component in &components {
                let cover = problem.cover(component, 0);
                let size = problem.largest(component, &cover)?.len();
                stages.push(problem.stage(cover, size));
            }
            goal = Goal::size(stages.iter().map(|stage| stage.takes).sum());
        } else {
            stages.push(problem.stage(problem.covers(&components, goal).concat(), goal.smallest));
        }
        let symmetries = if unique { self.symmetries.clone() } else { Vec::new() };
        let listing =
            Listing { placed: problem.placed.clone(), symmetries, ..problem.bare_listing() };
        let (tree, root) = problem.tree(&stages, goal, Yield::Sets(listing));
        Ok(Some(tree.walker(&root, 1.0)))
    }

    /// One maximum set, without the second search that listing them takes.
    pub fn one_maximum(&self) -> Result<Option<Vec<usize>>, Stop> {
        let Some(problem) = Problem::new(self, Question::Maximum, None) else { return Ok(None) };
        let mut set = problem.placed.clone();
        for component in problem.components() {
            set.extend(problem.largest(&component, &problem.cover(&component, 0))?);
        }
        set.sort_unstable();
        Ok(Some(set))
    }
}

//! A smallest set as far as time allows: a good set, and a proven bound on the other side.

use queens_engine::{Error, Size, store::Checkpointer};

use super::{Problem, Subproblem, cover, local_search, race::Rival};
use crate::tree::Goal;

/// The optimum's size lies between the set's and the bound.
#[derive(Clone, Debug, Default)]
pub struct Bounds {
    /// The best that was found, in ascending order.
    pub set: Vec<usize>,
    /// No set is better than this size.
    pub bound: usize,
    /// Whether any part of the bound took a search. If not, it is the number of vertices over
    /// the most that one can dominate.
    pub is_searched: bool,
}

impl Problem<'_> {
    pub fn bounds(&self) -> Bounds {
        let mut whole = Bounds::default();
        for subproblem in Subproblem::new(self, None).iter() {
            for component in subproblem.components() {
                let part = match subproblem.goal(Size::Optimum) {
                    Some(goal) if component.len() > 1 => {
                        subproblem.bounds_on_smallest(&component, goal)
                    }
                    _ => Bounds { set: component, bound: 1, is_searched: false },
                };
                whole.set.extend(part.set);
                whole.bound += part.bound;
                whole.is_searched |= part.is_searched;
            }
        }
        whole.set.sort_unstable();
        whole
    }
}

impl Subproblem<'_> {
    fn bounds_on_smallest(&self, component: &[usize], goal: Goal) -> Bounds {
        let runs = if self.problem.control.check().is_ok() { 4 * component.len() } else { 1 };
        let set = local_search::dominating(self.graph(), component, goal, runs);
        let mut bounds =
            Bounds { set, bound: self.fewest_to_dominate(component), is_searched: false };
        let (cover, saved) =
            (cover::singletons(component), &mut Checkpointer::plain(self.problem.control));
        let rival = &mut Rival::for_one_set(self, component);
        while bounds.bound < bounds.set.len() {
            let mut search = || -> Result<_, Error> {
                self.problem.control.check()?;
                self.best_set(component, &cover, goal.of_size(bounds.bound), rival, saved)
            };
            match search() {
                Ok(Some(best)) => {
                    bounds.is_searched |= best.size > bounds.bound;
                    (bounds.bound, bounds.set) = (best.size, best.set);
                }
                Ok(None) => (bounds.bound, bounds.is_searched) = (bounds.bound + 1, true),
                Err(_) => break,
            }
        }
        rival.note_winner();
        bounds
    }
}

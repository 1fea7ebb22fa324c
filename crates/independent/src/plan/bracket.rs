//! An optimum as far as time allows: a good set, and a proven bound on the other side.

use super::{Remainder, Setting, cover, local_search};
use crate::{Error, Question, store::Ledger, tree::Goal};

/// Which optimum to bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimum {
    /// The largest independent set.
    Independent,
    /// The smallest dominating set.
    Dominating,
    /// The smallest set that is both.
    IndependentDominating,
}

/// The optimum's size lies between the set's and the bound.
#[derive(Clone, Debug, Default)]
pub struct Bracket {
    /// The best that was found, in ascending order.
    pub set: Vec<usize>,
    /// No set is better than this size.
    pub bound: usize,
    /// Whether any part of the bound took a search. If not, it is a partition into cliques, or the number of
    /// vertices over the most that one can dominate.
    pub is_searched: bool,
}

impl Setting<'_> {
    pub fn bracket(&self, optimum: Optimum) -> Bracket {
        let question = match optimum {
            Optimum::Independent => Question::Maximum,
            Optimum::Dominating => Question::Dominating,
            Optimum::IndependentDominating => Question::Maximal,
        };
        let mut whole = Bracket::default();
        for remainder in Remainder::new(self, question, None).iter() {
            for component in remainder.components() {
                let part = match remainder.goal(question) {
                    _ if component.len() == 1 => {
                        Bracket { set: component, bound: 1, is_searched: false }
                    }
                    Some(goal) if goal.dominating => remainder.bracket_smallest(&component, goal),
                    _ => remainder.bracket_largest(&component),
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

impl Remainder<'_> {
    fn bracket_largest(&self, component: &[usize]) -> Bracket {
        let (cover, ledger) = (self.cover(component, 0), &mut Ledger::plain(self.setting.control));
        match self.optimum(component, &cover, Goal::INDEPENDENT, ledger) {
            Ok(Some(best)) => {
                Bracket { is_searched: best.size < cover.len(), bound: best.size, set: best.set }
            }
            _ => {
                let set = local_search::improve(
                    self.graph(),
                    component,
                    local_search::greedy(self.graph(), component),
                    cover.len(),
                );
                Bracket { set, bound: cover.len(), is_searched: false }
            }
        }
    }

    fn bracket_smallest(&self, component: &[usize], goal: Goal) -> Bracket {
        let runs = if self.setting.control.check().is_ok() { 4 * component.len() } else { 1 };
        let set = local_search::dominating(self.graph(), component, goal.independent, runs);
        let mut bracket =
            Bracket { set, bound: self.fewest_to_dominate(component), is_searched: false };
        let (cover, ledger) =
            (cover::singletons(component), &mut Ledger::plain(self.setting.control));
        while bracket.bound < bracket.set.len() {
            let mut search = || -> Result<_, Error> {
                self.setting.control.check()?;
                self.record(component, &cover, goal.of_size(bracket.bound), ledger)
            };
            match search() {
                Ok(Some(best)) => bracket.set = best.set,
                Ok(None) => (bracket.bound, bracket.is_searched) = (bracket.bound + 1, true),
                Err(_) => break,
            }
        }
        bracket
    }
}

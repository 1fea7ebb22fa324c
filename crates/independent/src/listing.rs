//! Listing by Bron–Kerbosch.

use std::{cmp::Ordering, rc::Rc, sync::Arc};

use queens_engine::{Choices, Control, Error, Lister, Listing, Size, Spec, store::Checkpointer};

use crate::{
    plan::Problem,
    portfolio::{Lineup, Optima},
    race::Sweeper,
    tree::{Collect, Descents, Estimate, Goal, SetMapping, Stage, Subtree, Tree},
};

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
    /// `None` if it is plain that there is no set. The `lineup` finds the size of any optimum.
    pub fn new(spec: &Spec, lineup: Lineup) -> Result<Option<Self>, Error> {
        let level = spec.control.instruction_set();
        spec.control.report_engine(format_args!("bron-kerbosch ({level})"));
        // The share of its branches that a tree has done says little.
        spec.control.overrule_progress(Some(0.0));
        let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
        let problem = &Rc::new(Problem::new(spec, choices)?);
        let Some(mut goal) = problem.goal(problem.size) else { return Ok(None) };
        let Some(stages) = stages(Optima { spec, problem, lineup }, goal)? else { return Ok(None) };
        if problem.size == Size::Optimum || stages.len() > 1 {
            goal = goal.of_size(stages.iter().map(|stage| stage.takes).sum());
        }
        let (placed, classes) = (problem.choices.placed.clone(), spec.classes()?);
        let mapping = SetMapping { placed, classes, ..problem.bare_mapping() };
        let (tree, root) = problem.tree(&stages, goal, Collect::Sets(mapping));
        let is_tight = stages.iter().all(Stage::is_tight) && goal.independent;
        Ok(Some(Self { tree, root, is_tight }))
    }

    pub fn estimate(&self, control: &Control) -> Result<Estimate, Error> {
        let mut estimate = Estimate::default();
        estimate.refine(&self.tree, &self.root, 0.0, control)?;
        Ok(estimate)
    }

    pub fn listing<'s>(tree: Option<Self>) -> Listing<'s> {
        let walker = tree.map(|own| own.tree.walker(&own.root) as Box<dyn Lister>);
        Listing::Tasks(Vec::from_iter(walker))
    }

    pub fn descents(self, only_counts: bool) -> Descents {
        Descents { tree: self.tree, root: self.root, only_counts }
    }
}

/// A stage for each component where it is known how much a set takes from each, and otherwise one for
/// all. `None` if there is no set.
fn stages(optima: Optima, goal: Goal) -> Result<Option<Vec<Stage>>, Error> {
    let Optima { spec, problem, .. } = optima;
    let components = problem.choices.components(spec.graph);
    let (covers, mut takes) = (problem.covers(&components, goal), Vec::new());
    let optimum = |component: &[usize]| {
        let saved = &mut Checkpointer::plain(&spec.control);
        optima.size_in(component, usize::MAX, &mut Sweeper::absent(), saved)
    };
    if problem.size == Size::Optimum {
        for component in &components {
            let Some(size) = optimum(component)? else { return Ok(None) };
            takes.push(size);
        }
    } else if components.len() > 1 && goal.smallest > 0 && !goal.dominating {
        // Covers that are each a little too large would add up to an exponential search.
        for (component, cover) in components.iter().zip(&covers) {
            let exact =
                if component.len() <= MOST_SETTLED_AHEAD { optimum(component)? } else { None };
            takes.push(exact.unwrap_or(cover.len()));
        }
        match takes.iter().sum::<usize>().cmp(&goal.smallest) {
            Ordering::Less => return Ok(None),
            Ordering::Equal => {}
            Ordering::Greater => takes.clear(),
        }
    }
    if takes.is_empty() {
        return Ok(Some(vec![problem.stage(covers.concat(), goal)]));
    }
    if !problem.choices.forced.is_clear() {
        // The root holds those vertices already, so it would be in several stages at once.
        return Ok(Some(vec![problem.stage(covers.concat(), goal.of_size(takes.iter().sum()))]));
    }
    let stage = |(cover, takes)| problem.stage(cover, goal.of_size(takes));
    // A later stage is searched again for each set of the earlier ones, so the largest is first.
    Ok(Some(covers.into_iter().zip(takes).rev().map(stage).collect()))
}

//! Bron–Kerbosch as a competitor. Each of its searches is a step that a checkpoint can keep.
//!
//! For a largest set, it first asks whether one meets every clique of a cover, which is the quickest
//! question by far. Then it looks for ever larger sets. For a smallest set, it tries each size in turn
//! from the bound up, since a small size is what prunes that search.

use std::{ops::ControlFlow, rc::Rc, sync::Arc};

use queens_engine::{
    Count, Error, Group, Size,
    store::{Checkpointer, Step},
};

use super::contest::{Competitor, Turn};
use crate::{
    narrow::MOST_NEEDED,
    plan::{Cover, Problem, Splitter, singletons},
    sparse::places_in,
    tree::{Collect, Goal, Subtree, Tree, Walker},
};

/// A search looks for automorphisms once it has run this many times as long as the look may take.
const SYMMETRY_PATIENCE: f64 = 2.0;
/// No other competitor gains from symmetry, so a search that does takes this many times its turn.
const SYMMETRIC_SHARE: f64 = 48.0;
/// The nanoseconds of the first look, for each vertex.
const FIRST_LOOK: f64 = 3000.0;

/// Gives the problem, which may be costly to set up and is often not needed.
pub(super) type Source<'a> = Rc<dyn Fn() -> Result<Rc<Problem>, Error> + 'a>;

pub(super) struct Walk<'a> {
    source: Source<'a>,
    /// The problem's vertex at each place of the component, ascending.
    component: Rc<[usize]>,
    /// The weight of every vertex.
    unit: i128,
    /// The least turn that is worth setting the problem up for.
    pub needs: f64,
    cover: Option<Cover>,
    search: Option<Search>,
}

struct Search {
    tree: Arc<dyn Tree>,
    step: Step<Walker>,
    goal: Goal,
    is_tight: bool,
    /// About the nanoseconds of a node.
    node_cost: f64,
    root: Subtree,
    /// The nanoseconds for the next look at the graph's automorphisms, if there is to be one.
    symmetry_effort: Option<f64>,
    /// What its turns are multiplied by.
    share: f64,
}

impl<'a> Walk<'a> {
    pub fn new(source: Source<'a>, component: Rc<[usize]>, unit: i128) -> Self {
        Self { source, component, unit, needs: 0.0, cover: None, search: None }
    }

    /// The next search for a larger set, unless the cover shows that there is none.
    fn for_larger(&mut self, turn: &mut Turn) -> Result<Option<Search>, Error> {
        let problem = &(self.source)()?;
        if problem.family.is_minimal() {
            return self.for_larger_minimal(problem, turn).map(Some);
        }
        let (Turn { incumbent, saved, .. }, component, unit) =
            (&mut *turn, &self.component, self.unit);
        let found = (incumbent.to_beat() / unit) as usize;
        let cover = self.cover.get_or_insert_with(|| problem.cover(component, found));
        incumbent.tighten(cover.len() as i128 * unit);
        if incumbent.is_settled() {
            return Ok(None);
        }
        let most = (incumbent.bound / unit) as usize;
        let is_tight = most == cover.len();
        let mut named = Goal::INDEPENDENT.of_size(most);
        if !is_tight {
            // The step's name must not depend on the other competitors, whose luck varies from run to run.
            let from = |smallest| Goal { smallest, largest: cover.len() - 1, ..named };
            let key = |goal: &Goal| problem.step_key("record", component, *goal);
            let sizes = (1..cover.len()).take_while(|_| saved.has_steps());
            let stored = sizes.map(from).find(|goal| saved.has_step(key(goal), false));
            named = stored.unwrap_or(from(found + 1));
            incumbent.floor = incumbent.floor.max((named.smallest as i128 - 1) * unit);
        }
        let (cover, goal) = (cover.clone(), Goal { largest: most, ..named });
        let search = self.begin(cover, named, goal, turn)?;
        let size = named.smallest as f64;
        let node_cost = match named.smallest {
            _ if is_tight => 10.0 + 3.0 * size,
            ..=MOST_NEEDED => 300.0 + 0.7 * size * size,
            _ => 1.3 * size * size,
        };
        Ok(Some(Search { node_cost, ..search }))
    }

    /// The search for ever larger minimal dominating sets.
    fn for_larger_minimal(&self, problem: &Problem, turn: &mut Turn) -> Result<Search, Error> {
        let any = problem.goal(Size::Any).expect("some size is wanted");
        let goal = Goal { smallest: (turn.incumbent.to_beat() + 1) as usize, ..any };
        self.begin(singletons(&self.component), goal, goal, turn)
    }

    /// The next search for a smaller set. Where only one size matters, it goes straight to that.
    fn for_smaller(&self, turn: &mut Turn) -> Result<Search, Error> {
        let (problem, incumbent) = ((self.source)()?, &turn.incumbent);
        let goal = problem.goal(Size::Optimum).expect("an optimum may have any size");
        let goal = match incumbent.floor > incumbent.weight {
            true => Goal { largest: (-incumbent.floor - 1) as usize, ..goal },
            false => goal.of_size(-incumbent.bound as usize),
        };
        self.begin(singletons(&self.component), goal, goal, turn)
    }

    /// Goes on with a search, and says whether it is finished.
    fn go_on(&self, search: &mut Search, turn: &mut Turn) -> Result<bool, Error> {
        let (Search { tree, step, goal, node_cost, share, .. }, one) = (search, Count::from(1));
        let Turn { incumbent, nanoseconds, saved } = turn;
        let control = saved.control();
        // The step keeps the sizes of its sets, and not the sets.
        let stored = step.counts.iter().map(|(size, _)| size as i128 * self.unit).max();
        incumbent.floor = incumbent.floor.max(stored.unwrap_or(i128::MIN));
        let found = (incumbent.to_beat() / self.unit) as usize;
        if self.unit > 0 && incumbent.to_beat() >= 0 && found >= goal.smallest {
            // What is cut for another competitor's set must be remembered with the step.
            step.counts.add(found, &one);
            tree.raise_smallest(found + 1);
        }
        let nodes = (*nanoseconds * *share * control.thread_count() as f64 / *node_cost) as u64;
        let last_node = step.nodes.saturating_add(nodes.max(1));
        saved.advance(step, Some(last_node), |output, sizes| {
            control.report_nodes(output.batch.nodes);
            for set in output.batch.sets() {
                sizes.add(set.len(), &one);
                let places = places_in(&self.component, set.iter().map(|&vertex| vertex as usize));
                incumbent.offer(places, set.len() as i128 * self.unit);
            }
            let is_done = incumbent.is_settled() || self.unit < 0 && output.batch.len() > 0;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// Once a search has run for a while, starts it again without its symmetric parts, if it has any.
    fn break_symmetry(&self, search: &mut Search) -> Result<(), Error> {
        let spent = search.step.nodes as f64 * search.node_cost;
        let Some(effort) = search.symmetry_effort.filter(|own| own * SYMMETRY_PATIENCE <= spent)
        else {
            return Ok(());
        };
        let (problem, Search { tree, goal, root, step, symmetry_effort, .. }) =
            (&*(self.source)()?, &mut *search);
        let splitter = Splitter { problem, tree, goal: *goal, is_kept: false };
        let parts = splitter.up_to_automorphisms(root, spent / SYMMETRY_PATIENCE)?;
        *symmetry_effort = parts.is_none().then_some(2.0 * effort.max(spent / SYMMETRY_PATIENCE));
        if let Some(parts) = parts.filter(|parts| parts.len() > 1) {
            let parts = splitter.for_shards(parts, 1);
            step.restart(parts.iter().map(|part| tree.clone().walker(part)).collect());
            search.share = SYMMETRIC_SHARE;
        }
        Ok(())
    }

    /// Begins or resumes the search for `goal`, as the step that `named` describes.
    fn begin(
        &self,
        cover: Cover,
        named: Goal,
        goal: Goal,
        turn: &mut Turn,
    ) -> Result<Search, Error> {
        let (problem, component, saved) = (&*(self.source)()?, &self.component, &mut turn.saved);
        let is_tight = goal.smallest == cover.len();
        let collect = Collect::Improvements(problem.bare_mapping());
        let (tree, root) = problem.tree(&[problem.stage(cover, goal)], goal, collect);
        let splitter = Splitter { problem, tree: &tree, goal, is_kept: saved.path().is_some() };
        // Symmetry shortens a proof that there is none, and a tight search needs no help.
        let group = if is_tight { Group::default() } else { problem.group_of(component) };
        let key = || problem.step_key("record", component, named);

        // Starting again would lose the work of a checkpoint. And what is left of the graph does not show
        // which sets are minimal or connected.
        let is_local = !problem.family.is_minimal() && !goal.connected;
        let may_restart =
            is_local && !is_tight && group.is_trivial() && !saved.has_step(key(), false);
        let symmetry_effort = (may_restart && problem.may_have_automorphisms(component))
            .then_some(FIRST_LOOK * component.len() as f64);
        let step = saved.begin(
            key(),
            false,
            || splitter.for_shards(splitter.by_orbits(root.clone(), group), 1),
            |subtree| tree.clone().walker(&subtree),
        )?;
        Ok(Search {
            node_cost: tree.node_cost(),
            tree,
            step,
            goal,
            is_tight,
            root,
            symmetry_effort,
            share: 1.0,
        })
    }
}

impl Competitor for Walk<'_> {
    fn advance(&mut self, mut turn: Turn) -> Result<(), Error> {
        while !turn.incumbent.is_settled() && turn.nanoseconds >= self.needs {
            turn.saved.control().check()?;
            let search = match self.search.take() {
                None if self.unit > 0 => self.for_larger(&mut turn)?,
                None => Some(self.for_smaller(&mut turn)?),
                begun => begun,
            };
            let Some(mut search) = search else { break };
            self.break_symmetry(&mut search)?;
            let is_finished = self.go_on(&mut search, &mut turn);
            if !is_finished.map_err(|error| error.with_partial(|_| Count::default()))? {
                self.search = Some(search);
                break;
            }
            let Search { goal, is_tight, step, .. } = search;
            let (has_none, incumbent) = (step.counts.total().is_zero(), &mut turn.incumbent);
            match self.unit {
                ..0 if has_none => incumbent.tighten(-(goal.largest as i128) - 1),
                ..0 => {}
                unit if is_tight && has_none => {
                    incumbent.tighten((goal.smallest as i128 - 1) * unit)
                }
                _ => incumbent.settle(),
            }
        }
        Ok(())
    }
}

/// A walk through a graph that is not the search's own, so that a checkpoint could mistake its steps.
pub(super) struct Unsaved<'a>(pub Walk<'a>);

impl Competitor for Unsaved<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        self.0.advance(Turn {
            incumbent,
            nanoseconds,
            saved: &mut Checkpointer::plain(saved.control()),
        })
    }
}

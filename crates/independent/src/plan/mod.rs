//! From a question to search trees: constraints are applied, the graph falls into components, and
//! each gets the bounds and the order that suit it.

mod bounds;
mod counting;
mod cover;
mod listing;
mod local_search;
mod matching;
mod optimum;
mod orbits;
mod order;
mod split;

use std::{cell::OnceCell, sync::Arc};

use fixedbitset::FixedBitSet;
use queens_engine::{
    Constraints, Control, Error, Family, Group, Permutation, Size, Spec, store::WHOLE_SHARE,
};
use queens_graph::BitGraph;
use serde::Serialize;

use crate::tree::{self, Collect, Goal, SetMapping, Stage, Subtree, Tree, TreeParts};
pub use bounds::Bounds;
use cover::Cover;

/// A graph as rows of bits, and the constraints on its sets.
pub(crate) struct Problem<'a> {
    graph: BitGraph,
    control: &'a Control,
    family: Family,
    size: Size,
    /// Apart from `blocked`, and independent if the sets must be.
    placed: &'a [usize],
    blocked: &'a [usize],
    /// The symmetries that preserve all of the above.
    group: Group,
    /// The symmetry that must fix each set.
    turn: Option<Permutation>,
    unique: bool,
}

impl<'a> Problem<'a> {
    pub fn new(spec: &'a Spec) -> Result<Self, Error> {
        let Constraints { family, size, ref placed, ref blocked, turn, unique } = spec.constraints;
        let (graph, group, control) = (BitGraph::new(spec.graph)?, spec.group()?, &spec.control);
        let turn = turn.map(|turn| spec.permutation(turn.into()));
        control.report_engine(format_args!("bron-kerbosch ({})", control.instruction_set()));
        Ok(Self { graph, control, family, size, placed, blocked, group, turn, unique })
    }

    /// What the sum of [`Problem::count`] is to be divided by.
    pub fn divisor(&self) -> usize {
        if self.unique { self.group.order() } else { 1 }
    }
}

/// What is left to decide once the constraints are applied.
struct Subproblem<'a> {
    problem: &'a Problem<'a>,
    placed: Vec<usize>,
    candidates: FixedBitSet,
    /// The vertices that a wanted set must hold or be adjacent to, and the placed ones are not.
    undominated: FixedBitSet,
    /// The next vertex in each vertex's orbit, where the sets must be fixed by some symmetries.
    cycles: Option<Vec<usize>>,
    whole_cover: OnceCell<Cover>,
}

impl<'a> Subproblem<'a> {
    /// The sets that the turn and `also_fixed_by` fix. `None` if the constraints leave no set.
    fn new(problem: &'a Problem<'a>, also_fixed_by: Option<&Permutation>) -> Option<Self> {
        let graph = &problem.graph;
        let generators: Vec<_> = problem.turn.iter().chain(also_fixed_by).collect();
        let cycles = (!generators.is_empty()).then(|| orbits::cycles(&generators));
        let orbit = |vertex| orbits::cycle(cycles.as_deref(), vertex);

        let mut free = FixedBitSet::with_capacity(graph.vertex_count());
        free.insert_range(..);
        problem.blocked.iter().for_each(|&vertex| free.remove(vertex));
        let mut placed: Vec<_> = problem.placed.iter().flat_map(|&vertex| orbit(vertex)).collect();
        placed.sort_unstable();
        placed.dedup();
        let is_independent = problem.family.is_independent();
        let mut undominated = free.clone();
        if problem.family.must_dominate(true) {
            undominated.insert_range(..);
        }
        for &vertex in &placed {
            if !free[vertex] {
                return None;
            }
            free.remove(vertex);
            undominated.remove(vertex);
            undominated.difference_with(graph.row(vertex));
            if is_independent {
                free.difference_with(graph.row(vertex));
            }
        }
        if !problem.family.must_dominate(false) {
            undominated.clear();
        }

        let mut candidates = free.clone();
        for vertex in free.ones() {
            if orbit(vertex).any(|other| !free[other] || is_independent && graph.row(vertex)[other])
            {
                candidates.remove(vertex);
            }
        }
        let whole_cover = OnceCell::new();
        Some(Self { problem, placed, candidates, undominated, cycles, whole_cover })
    }

    fn graph(&self) -> &BitGraph {
        &self.problem.graph
    }

    /// The goal for the vertices still to take. `None` if too many are placed already.
    /// An optimum has no size until it is found, and gets the widest goal.
    fn goal(&self, size: Size) -> Option<Goal> {
        let goal = match self.problem.family {
            Family::Independent => Goal::INDEPENDENT,
            Family::Maximal => Goal { dominating: true, ..Goal::INDEPENDENT },
            Family::Dominating => {
                Goal { dominating: true, independent: false, ..Goal::INDEPENDENT }
            }
        };
        match size {
            Size::Any | Size::Optimum => Some(goal),
            // No graph that can be searched has this many vertices.
            Size::Exactly(size) => Some(
                goal.of_size(size.checked_sub(self.placed.len())?.min(BitGraph::MAX_VERTICES + 1)),
            ),
        }
    }

    /// The symmetries that map `component` to itself, where a search of it can use them.
    fn group_of(&self, component: &[usize]) -> Group {
        self.problem.group.stabiliser(|symmetry| {
            self.cycles.is_none() && component.binary_search(&symmetry[component[0]]).is_ok()
        })
    }

    /// The vertices of each connected component, with whole orbits, the smallest component first.
    fn components(&self) -> Vec<Vec<usize>> {
        let mut unseen = &self.candidates | &self.undominated;
        let mut components = Vec::new();
        while let Some(start) = unseen.minimum() {
            unseen.remove(start);
            let (mut component, mut next) = (vec![start], 0);
            while let Some(&vertex) = component.get(next) {
                next += 1;
                let mut reached = unseen.clone();
                reached.intersect_with(self.graph().row(vertex));
                reached
                    .extend(orbits::cycle(self.cycles.as_deref(), vertex).filter(|&v| unseen[v]));
                unseen.difference_with(&reached);
                component.extend(reached.ones());
            }
            component.sort_unstable();
            components.push(component);
        }
        components.sort_by_key(Vec::len);
        components
    }

    /// A partition of a component into few cliques. `enough` is a number that need not be beaten.
    fn cover(&self, component: &[usize], enough: usize) -> Cover {
        let graph = self.graph();
        let own = cover::find(graph, component, enough);
        if own.len() <= enough.max(1)
            || self.problem.placed.is_empty() && self.problem.blocked.is_empty()
        {
            return own;
        }
        // Constraints cut cliques short, after which they are harder to find.
        let everything: Vec<_> = (0..graph.vertex_count()).collect();
        let whole = self.whole_cover.get_or_init(|| cover::find(graph, &everything, 0));
        let inside = |clique: &Vec<usize>| {
            let kept: Vec<_> =
                clique.iter().copied().filter(|v| component.binary_search(v).is_ok()).collect();
            (!kept.is_empty()).then_some(kept)
        };
        let inherited: Cover = whole.iter().filter_map(inside).collect();
        if inherited.len() < own.len() { inherited } else { own }
    }

    /// Covers for the components, as good as `goal` needs them.
    fn covers(&self, components: &[Vec<usize>], goal: Goal) -> Vec<Cover> {
        let enough = if components.len() == 1 { goal.smallest } else { 0 };
        let needs_bound = goal.smallest > 0 && goal.independent
            || self.problem.size == Size::Optimum && !goal.dominating;
        let cover = |component: &Vec<usize>| {
            if needs_bound { self.cover(component, enough) } else { cover::singletons(component) }
        };
        components.iter().map(cover).collect()
    }

    fn stage(&self, cover: Cover, Goal { smallest: takes, independent, .. }: Goal) -> Stage {
        let cliques = if independent { order::arrange(self.graph(), cover, takes) } else { cover };
        Stage { cliques, takes }
    }

    /// The tree over the stages' vertices, and its root.
    fn tree(&self, stages: &[Stage], mut goal: Goal, collect: Collect) -> (Arc<dyn Tree>, Subtree) {
        // A set that meets every clique dominates them all.
        goal.dominating &= !(goal.independent && stages.iter().all(Stage::is_tight));
        let mut vertices: Vec<_> = stages.iter().flat_map(|stage| stage.cliques.concat()).collect();
        vertices.sort_unstable();
        let among = |set: &FixedBitSet| vertices.iter().copied().filter(|&v| set[v]).collect();
        let root = Subtree {
            taken: Vec::new(),
            candidates: among(&self.candidates),
            undominated: if goal.dominating { among(&self.undominated) } else { Vec::new() },
            entered: false,
            weight: 1,
            share: WHOLE_SHARE,
        };
        let control = self.problem.control;
        let (graph, cycles, level) = (self.graph(), self.cycles.as_deref(), control.level());
        (tree::build(TreeParts { graph, stages, goal, cycles, collect, level }), root)
    }

    /// All that a step's counts depend on, beyond the search's graph and constraints.
    fn step_key(&self, kind: &'static str, component: &[usize], goal: Goal) -> impl Serialize {
        let largest = goal.largest.min(component.len());
        let class = |&vertex: &usize| {
            let orbit = orbits::cycle(self.cycles.as_deref(), vertex).min();
            (vertex, orbit, self.candidates[vertex], self.undominated[vertex])
        };
        (kind, goal.smallest, largest, Vec::from_iter(component.iter().map(class)))
    }

    /// Lists the tree's own vertices and no others.
    fn bare_mapping(&self) -> SetMapping {
        SetMapping { vertex_count: self.graph().vertex_count(), ..SetMapping::default() }
    }
}

fn vertex_set(graph: &BitGraph, vertices: &[usize]) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(graph.vertex_count());
    set.extend(vertices.iter().copied());
    set
}

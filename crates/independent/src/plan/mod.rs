//! From a question to search trees: constraints are applied, the graph falls into components, and
//! each gets the bounds and the order that suit it.

mod bounds;
mod counting;
mod cover;
mod listing;
mod local_search;
mod matching;
mod optimum;
mod order;
mod race;
mod resumable;
mod split;

use std::{
    cell::{Cell, OnceCell},
    sync::Arc,
};

use fixedbitset::FixedBitSet;
use queens_engine::{
    Choices, Constraints, Control, Error, Family, Group, Permutation, Size, Spec,
    store::WHOLE_SHARE,
};
use queens_graph::BitGraph;
use serde::Serialize;

use crate::tree::{self, Collect, Goal, Needless, SetMapping, Stage, Subtree, Tree, TreeParts};
pub use bounds::Bounds;
use cover::Cover;
pub(crate) use listing::ListingTree;
pub(crate) use resumable::Largest;

/// A search, with its graph as rows of bits.
pub(crate) struct Problem<'a> {
    spec: &'a Spec<'a>,
    graph: BitGraph,
    control: &'a Control,
    family: Family,
    size: Size,
    /// The symmetries that preserve the constraints.
    group: Group,
    unique: bool,
    /// Whether the sweep may try each component too.
    races: bool,
    /// Whether a tree has finished a search, and whether a sweep has.
    winners: Cell<[bool; 2]>,
    /// The size that the search for a component's smallest set has reached.
    size_reached: Cell<usize>,
}

impl<'a> Problem<'a> {
    pub fn new(spec: &'a Spec, races: bool) -> Result<Self, Error> {
        // Weights have been refused, and the rest is left to `Choices`.
        let Constraints {
            family,
            size,
            placed: _,
            blocked: _,
            turn: _,
            unique,
            weights: _,
            stars: _,
        } = spec.constraints;
        let (graph, group, control) = (BitGraph::new(spec.graph)?, spec.group()?, &spec.control);
        let problem = Self {
            spec,
            graph,
            control,
            family,
            size,
            group,
            unique,
            races,
            winners: Cell::default(),
            size_reached: Cell::default(),
        };
        problem.report_engine();
        Ok(problem)
    }

    /// What the sum of [`Problem::count`] is to be divided by.
    pub fn divisor(&self) -> usize {
        if self.unique { self.group.order() } else { 1 }
    }

    fn report_engine(&self) {
        let tree = format!("bron-kerbosch ({})", self.control.instruction_set());
        self.control.report_engine(match self.winners.get() {
            [_, false] => tree,
            [false, true] => "sweep".to_owned(),
            [true, true] => format!("sweep and {tree}"),
        });
    }
}

/// What is left to decide once the constraints are applied.
struct Subproblem<'a> {
    problem: &'a Problem<'a>,
    choices: Choices,
    whole_cover: OnceCell<Cover>,
}

impl<'a> Subproblem<'a> {
    /// The sets that the turn and `also_fixed_by` fix. `None` if the constraints leave no set.
    fn new(problem: &'a Problem<'a>, also_fixed_by: Option<&Permutation>) -> Option<Self> {
        let choices = Choices::new(problem.spec, also_fixed_by)?;
        Some(Self { problem, choices, whole_cover: OnceCell::new() })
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
            Family::Dominating { is_total, is_minimal } => Goal {
                dominating: true,
                independent: false,
                total: is_total,
                needless: match size {
                    _ if is_minimal => Needless::Forbidden,
                    Size::Optimum => Needless::Impossible,
                    Size::Any | Size::Exactly(_) | Size::Between(..) => Needless::Allowed,
                },
                ..Goal::INDEPENDENT
            },
        };
        // No graph that can be searched has this many vertices.
        let clamp = |size: usize| size.min(BitGraph::MAX_VERTICES + 1);
        Some(match size.less(self.choices.placed.len())? {
            Size::Any | Size::Optimum => goal,
            Size::Exactly(size) => goal.of_size(clamp(size)),
            Size::Between(least, most) => {
                Goal { smallest: clamp(least), largest: clamp(most), ..goal }
            }
        })
    }

    /// The symmetries that map `component` to itself, where a search of it can use them.
    fn group_of(&self, component: &[usize]) -> Group {
        self.problem.group.stabiliser(|symmetry| {
            self.choices.orbits.next().is_none()
                && component.binary_search(&symmetry[component[0]]).is_ok()
        })
    }

    /// The vertices of each connected component, with whole orbits, the smallest component first.
    fn components(&self) -> Vec<Vec<usize>> {
        let mut unseen = &self.choices.candidates | &self.choices.undominated;
        let mut components = Vec::new();
        while let Some(start) = unseen.minimum() {
            unseen.remove(start);
            let (mut component, mut next) = (vec![start], 0);
            while let Some(&vertex) = component.get(next) {
                next += 1;
                let mut reached = unseen.clone();
                reached.intersect_with(self.graph().row(vertex));
                reached.extend(self.choices.orbits.of(vertex).filter(|&v| unseen[v]));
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
        let (graph, constraints) = (self.graph(), &self.problem.spec.constraints);
        let own = cover::find(graph, component, enough);
        if own.len() <= enough.max(1)
            || constraints.placed.is_empty() && constraints.blocked.is_empty()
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
        let everything = Subtree {
            taken: Vec::new(),
            candidates: among(&self.choices.candidates),
            undominated: if goal.dominating {
                among(&self.choices.undominated)
            } else {
                Vec::new()
            },
            entered: false,
            weight: 1,
            share: WHOLE_SHARE,
        };
        let forced: Vec<_> = among(&self.choices.forced);
        let root = self.child(&everything, goal, &forced, &forced);
        let control = self.problem.control;
        let (graph, cycles, level) = (self.graph(), self.choices.orbits.next(), control.level());
        (tree::build(TreeParts { graph, stages, goal, cycles, collect, level }), root)
    }

    /// The subtree that takes `chosen`, and none of `passed_over` other than those.
    fn child(
        &self,
        parent: &Subtree,
        goal: Goal,
        chosen: &[usize],
        passed_over: &[usize],
    ) -> Subtree {
        let touches =
            |v: usize, other: usize| v == other && !goal.total || self.graph().row(v)[other];
        let is_free = |vertex: &usize| chosen.iter().all(|&v| !touches(v, *vertex));
        let is_candidate = |vertex: &usize| {
            !passed_over.contains(vertex) && (!goal.independent || is_free(vertex))
        };
        Subtree {
            taken: [&parent.taken, chosen].concat(),
            candidates: parent.candidates.iter().copied().filter(is_candidate).collect(),
            undominated: parent.undominated.iter().copied().filter(is_free).collect(),
            entered: false,
            ..*parent
        }
    }

    /// All that a step's counts depend on, beyond the search's graph and constraints.
    fn step_key(&self, kind: &'static str, component: &[usize], goal: Goal) -> impl Serialize {
        let largest = goal.largest.min(component.len());
        let class = |&vertex: &usize| {
            let orbit = self.choices.orbits.of(vertex).min();
            (vertex, orbit, self.choices.candidates[vertex], self.choices.undominated[vertex])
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

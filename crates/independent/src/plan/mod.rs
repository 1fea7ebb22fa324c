//! From a question to search trees: constraints are applied, the graph falls into components, and
//! each gets the bounds and the order that suit it.

mod bracket;
mod counting;
mod cover;
mod dice;
mod listing;
mod local_search;
mod matching;
mod optimum;
mod orbits;
mod order;
mod split;

use std::{cell::OnceCell, sync::Arc};

use fixedbitset::FixedBitSet;
use queens_graph::BitGraph;
use serde::Serialize;

use crate::{
    Control, Question,
    store::WHOLE_SHARE,
    tree::{self, Blueprint, Goal, Listing, Stage, Subtree, Tree, Yield},
};
pub use bracket::{Bracket, Optimum};
use cover::Cover;
pub use dice::mix;

/// A symmetry, as the image of each vertex.
pub(crate) type Permutation = Vec<usize>;

/// A graph and the constraints on its sets.
pub(crate) struct Setting<'a> {
    pub graph: BitGraph,
    pub control: &'a Control,
    /// Independent, and apart from `blocked`.
    pub placed: &'a [usize],
    pub blocked: &'a [usize],
    /// The symmetries that preserve all of the above, without the identity.
    pub symmetries: Vec<Permutation>,
    /// The symmetry that must fix each set.
    pub turn: Option<Permutation>,
}

/// What is left to decide once the constraints are applied.
struct Remainder<'a> {
    setting: &'a Setting<'a>,
    question: Question,
    placed: Vec<usize>,
    candidates: FixedBitSet,
    /// The vertices that a wanted set must hold or be adjacent to, and the placed ones are not.
    undominated: FixedBitSet,
    /// The next vertex in each vertex's orbit, where the sets must be fixed by some symmetries.
    cycles: Option<Vec<usize>>,
    whole_cover: OnceCell<Cover>,
}

impl<'a> Remainder<'a> {
    /// The sets that the turn and `also_fixed_by` fix. `None` if the constraints leave no set.
    fn new(
        setting: &'a Setting<'a>,
        question: Question,
        also_fixed_by: Option<&Permutation>,
    ) -> Option<Self> {
        let graph = &setting.graph;
        let generators: Vec<_> = setting.turn.iter().chain(also_fixed_by).collect();
        let cycles = (!generators.is_empty()).then(|| orbits::cycles(&generators));
        let orbit = |vertex| orbits::cycle(cycles.as_deref(), vertex);

        let mut free = FixedBitSet::with_capacity(graph.vertex_count());
        free.insert_range(..);
        setting.blocked.iter().for_each(|&vertex| free.remove(vertex));
        let mut placed: Vec<_> = setting.placed.iter().flat_map(|&vertex| orbit(vertex)).collect();
        placed.sort_unstable();
        placed.dedup();
        let is_independent = question != Question::Dominating;
        let mut undominated = free.clone();
        if !is_independent {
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
        if is_independent && !question.is_maximal() {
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
        Some(Self { setting, question, placed, candidates, undominated, cycles, whole_cover })
    }

    fn graph(&self) -> &BitGraph {
        &self.setting.graph
    }

    /// The goal for the vertices still to take. `None` if too many are placed already.
    /// An optimum has no size until it is found, and gets the widest goal.
    fn goal(&self, question: Question) -> Option<Goal> {
        let maximal = Goal { dominating: true, ..Goal::INDEPENDENT };
        let sized = |goal: Goal, size: usize| {
            // No graph that can be searched has this many vertices.
            Some(goal.of_size(size.checked_sub(self.placed.len())?.min(BitGraph::MAX_VERTICES + 1)))
        };
        match question {
            Question::Size(size) => sized(Goal::INDEPENDENT, size),
            Question::MaximalOfSize(size) => sized(maximal, size),
            Question::Maximal => Some(maximal),
            Question::All | Question::Maximum => Some(Goal::INDEPENDENT),
            Question::Dominating => Some(Goal { independent: false, ..maximal }),
        }
    }

    /// The symmetries that map `component` to itself, where a search of it can use them.
    fn group_of(&self, component: &[usize]) -> Vec<&Permutation> {
        let keeps =
            |symmetry: &&Permutation| component.binary_search(&symmetry[component[0]]).is_ok();
        self.setting.symmetries.iter().filter(keeps).filter(|_| self.cycles.is_none()).collect()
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
            || self.setting.placed.is_empty() && self.setting.blocked.is_empty()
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
    fn covers(&self, components: &[Vec<usize>], question: Question, goal: Goal) -> Vec<Cover> {
        let enough = if components.len() == 1 { goal.smallest } else { 0 };
        let needs_bound = goal.smallest > 0 || question == Question::Maximum;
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
    fn tree(&self, stages: &[Stage], mut goal: Goal, yields: Yield) -> (Arc<dyn Tree>, Subtree) {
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
        let control = self.setting.control;
        let (graph, cycles, level) = (self.graph(), self.cycles.as_deref(), control.level());
        (tree::build(Blueprint { graph, stages, goal, cycles, yields, level }), root)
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
    fn bare_listing(&self) -> Listing {
        Listing { vertex_count: self.graph().vertex_count(), ..Listing::default() }
    }
}

fn vertex_set(graph: &BitGraph, vertices: &[usize]) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(graph.vertex_count());
    set.extend(vertices.iter().copied());
    set
}

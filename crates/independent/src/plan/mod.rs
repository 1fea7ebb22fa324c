//! From a question to search trees: constraints are applied, the graph falls into components, and
//! each gets the bounds and the order that suit it.

mod counting;
mod cover;
mod largest;
mod listing;
mod local_search;
mod matching;
mod orbits;
mod order;

use std::{cell::OnceCell, sync::Arc};

use fixedbitset::FixedBitSet;
use queens_graph::BitGraph;

use crate::{
    Control, Question,
    tree::{self, Blueprint, Goal, Listing, Stage, Subtree, Tree, Yield},
};
pub(crate) use counting::Tally;
use cover::Cover;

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
struct Problem<'a> {
    setting: &'a Setting<'a>,
    placed: Vec<usize>,
    candidates: FixedBitSet,
    /// Vertices that no wanted set can take, but that a maximal one must dominate.
    excluded: FixedBitSet,
    /// The next vertex in each vertex's orbit, where the sets must be fixed by some symmetries.
    cycles: Option<Vec<usize>>,
    whole_cover: OnceCell<Cover>,
}

impl<'a> Problem<'a> {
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
        for &vertex in &placed {
            if !free[vertex] {
                return None;
            }
            free.remove(vertex);
            free.difference_with(graph.row(vertex));
        }

        let mut candidates = free.clone();
        for vertex in free.ones() {
            if orbit(vertex).any(|other| !free[other] || graph.row(vertex)[other]) {
                candidates.remove(vertex);
            }
        }
        let mut excluded = free;
        excluded.difference_with(&candidates);
        if !matches!(question, Question::Maximal | Question::MaximalOfSize(_)) {
            excluded.clear();
        }
        Some(Self { setting, placed, candidates, excluded, cycles, whole_cover: OnceCell::new() })
    }

    fn graph(&self) -> &BitGraph {
        &self.setting.graph
    }

    /// The goal for the vertices still to take. `None` if too many are placed already.
    /// [`Question::Maximum`] has no goal until its size is known, and gets the widest.
    fn goal(&self, question: Question) -> Option<Goal> {
        let any = Goal { smallest: 0, largest: usize::MAX, maximal: false };
        let sized = |size: usize| size.checked_sub(self.placed.len()).map(Goal::size);
        match question {
            Question::Size(size) => sized(size),
            Question::MaximalOfSize(size) => Some(Goal { maximal: true, ..sized(size)? }),
            Question::Maximal => Some(Goal { maximal: true, ..any }),
            Question::All | Question::Maximum => Some(any),
        }
    }

    /// The vertices of each connected component, with whole orbits, the smallest component first.
    fn components(&self) -> Vec<Vec<usize>> {
        let mut unseen = &self.candidates | &self.excluded;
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
    fn covers(&self, components: &[Vec<usize>], goal: Goal) -> Vec<Cover> {
        let enough = if components.len() == 1 { goal.smallest } else { 0 };
        let cover = |component: &Vec<usize>| match goal.smallest {
            0 => cover::singletons(component),
            _ => self.cover(component, enough),
        };
        components.iter().map(cover).collect()
    }

    fn stage(&self, cover: Cover, takes: usize) -> Stage {
        Stage { cliques: order::arrange(self.graph(), cover, takes), takes }
    }

    /// The tree over the stages' vertices, and its root.
    fn tree(&self, stages: &[Stage], mut goal: Goal, yields: Yield) -> (Arc<dyn Tree>, Subtree) {
        // A set that meets every clique dominates them all.
        goal.maximal &= !stages.iter().all(Stage::is_tight);
        let mut vertices: Vec<_> = stages.iter().flat_map(|stage| stage.cliques.concat()).collect();
        vertices.sort_unstable();
        let (candidates, excluded) =
            vertices.into_iter().partition(|&vertex| self.candidates[vertex]);
        let root = Subtree { taken: Vec::new(), candidates, excluded, entered: false, weight: 1 };
        let control = self.setting.control;
        let (graph, cycles, level) = (self.graph(), self.cycles.as_deref(), control.level());
        (tree::build(Blueprint { graph, stages, goal, cycles, yields, level }), root)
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

use std::{cell::OnceCell, rc::Rc, sync::Arc};

use fixedbitset::FixedBitSet;
use queens_engine::store::WHOLE_SHARE;
use queens_engine::{
    Automorphisms, Choices, Constraints, Control, Error, Family, Group, Permutation, Size, Spec,
    Stop,
};
use queens_graph::BitGraph;
use serde::Serialize;

use super::{
    cover::{self, Cover},
    order,
};
use crate::tree::{self, Collect, Goal, Needless, SetMapping, Stage, Subtree, Tree, TreeParts};

/// A smaller component is searched before its automorphisms would be found.
const FEWEST_FOR_AUTOMORPHISMS: usize = 40;
/// About the nanoseconds that each member of a group takes to list and to use, for each vertex.
const MEMBER_COST: f64 = 20.0;
/// A group of up to this order is always worth listing, once it is found.
const FEWEST_MEMBERS: usize = 16;

/// What is left to decide once the constraints are applied, with the graph as rows of bits.
#[derive(Clone)]
pub(crate) struct Problem {
    pub graph: Rc<BitGraph>,
    pub choices: Choices,
    pub control: Control,
    pub family: Family,
    pub size: Size,
    /// The symmetries that preserve the constraints.
    pub group: Group,
    is_constrained: bool,
    whole_cover: OnceCell<Cover>,
}

impl Problem {
    pub fn new(spec: &Spec, choices: Choices) -> Result<Self, Error> {
        let Constraints { family, size, ref placed, ref blocked, .. } = spec.constraints;
        let is_constrained = placed.len() + blocked.len() > 0;
        let plain = Self::largest_set(BitGraph::new(spec.graph)?, &spec.control);
        Ok(Self { choices, family, size, group: spec.group()?, is_constrained, ..plain })
    }

    /// The search for a largest independent set, with no constraint and no symmetry.
    pub fn largest_set(graph: BitGraph, control: &Control) -> Self {
        Self {
            choices: Choices::free(graph.vertex_count()),
            graph: Rc::new(graph),
            control: control.clone(),
            family: Family::Independent,
            size: Size::Optimum,
            group: Group::default(),
            is_constrained: false,
            whole_cover: OnceCell::new(),
        }
    }

    /// The search for the sets that `symmetry` fixes too. `None` if the constraints leave none.
    pub fn fixed_by(&self, spec: &Spec, symmetry: &Permutation) -> Option<Self> {
        Some(Self { choices: Choices::new(spec, Some(symmetry))?, ..self.clone() })
    }

    /// The goal for the vertices still to take. `None` if too many are placed already.
    /// An optimum has no size until it is found, and gets the widest goal.
    pub fn goal(&self, size: Size) -> Option<Goal> {
        let goal = match self.family {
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
            Family::Connected => Goal {
                dominating: true,
                independent: false,
                connected: true,
                needless: Needless::Allowed,
                ..Goal::INDEPENDENT
            },
        };
        // No graph that can be searched has this many vertices.
        let clamp = |size: usize| size.min(BitGraph::MAX_VERTICES + 1);
        Some(match size.less(self.choices.placed.len())? {
            Size::Any | Size::Optimum => goal,
            Size::Exactly(size) => goal.of_size(clamp(size)),
            Size::Between(low, high) => Goal { smallest: clamp(low), largest: clamp(high), ..goal },
        })
    }

    /// The symmetries that map `component` to itself, where a search of it can use them.
    pub fn group_of(&self, component: &[usize]) -> Group {
        self.group.stabiliser(|symmetry| {
            self.choices.orbits.next().is_none()
                && component.binary_search(&symmetry[component[0]]).is_ok()
        })
    }

    /// Whether a search of this component could use its automorphisms, and is large enough to gain.
    pub fn may_have_automorphisms(&self, component: &[usize]) -> bool {
        (FEWEST_FOR_AUTOMORPHISMS..=Automorphisms::MAX_VERTICES).contains(&component.len())
            && self.choices.orbits.next().is_none()
    }

    /// As large a group of the component's automorphisms as these nanoseconds find and list.
    pub fn automorphisms_of(
        &self,
        component: &[usize],
        mut effort: f64,
    ) -> Result<Option<Group>, Stop> {
        let Choices { forced, candidates, undominated, .. } = &self.choices;
        let role = |&v: &usize| {
            [forced, candidates, undominated]
                .iter()
                .fold(0, |role, set| 2 * role + u64::from(set[v]))
        };
        let (colours, vertex_count) =
            (Vec::from_iter(component.iter().map(role)), self.graph.vertex_count());
        let Some(chain) = self.automorphisms(component, &colours).within(&mut effort)? else {
            return Ok(None);
        };
        self.control.report_symmetries(chain.order());
        let affordable = (effort / (MEMBER_COST * vertex_count as f64)) as usize;
        let most =
            affordable.clamp(FEWEST_MEMBERS, Group::most_listed(vertex_count).max(FEWEST_MEMBERS));
        Ok(Some(chain.listed(most, vertex_count)))
    }

    /// The search for the automorphisms of some vertices, which must ascend.
    pub fn automorphisms<'a>(
        &'a self,
        vertices: &'a [usize],
        colours: &'a [u64],
    ) -> Automorphisms<'a> {
        let (graph, control) = (&*self.graph, &self.control);
        Automorphisms { graph, vertices, colours, is_ascending: false, control }
    }

    /// Twice the number of edges at these vertices.
    pub fn arcs_of(&self, vertices: &[usize]) -> usize {
        vertices.iter().map(|&vertex| self.graph.row(vertex).count_ones(..)).sum()
    }

    /// A partition of a component into few cliques. `enough` is a number that need not be beaten.
    pub fn cover(&self, component: &[usize], enough: usize) -> Cover {
        let (graph, level) = (&*self.graph, self.control.level());
        let own = cover::find(graph, component, enough, level);
        if own.len() <= enough.max(1) || !self.is_constrained {
            return own;
        }
        // Constraints cut cliques short, after which they are harder to find.
        let everything: Vec<_> = (0..graph.vertex_count()).collect();
        let whole = self.whole_cover.get_or_init(|| cover::find(graph, &everything, 0, level));
        let inside = |clique: &Vec<usize>| {
            let kept: Vec<_> =
                clique.iter().copied().filter(|v| component.binary_search(v).is_ok()).collect();
            (!kept.is_empty()).then_some(kept)
        };
        let inherited: Cover = whole.iter().filter_map(inside).collect();
        if inherited.len() < own.len() { inherited } else { own }
    }

    /// Covers for the components, as good as `goal` needs them.
    pub fn covers(&self, components: &[Vec<usize>], goal: Goal) -> Vec<Cover> {
        let enough = if components.len() == 1 { goal.smallest } else { 0 };
        let needs_bound =
            goal.smallest > 0 && goal.independent || self.size == Size::Optimum && !goal.dominating;
        let cover = |component: &Vec<usize>| {
            if needs_bound { self.cover(component, enough) } else { cover::singletons(component) }
        };
        components.iter().map(cover).collect()
    }

    pub fn stage(&self, cover: Cover, Goal { smallest: takes, independent, .. }: Goal) -> Stage {
        let cliques = if independent { order::arrange(&self.graph, cover, takes) } else { cover };
        Stage { cliques, takes }
    }

    /// The tree over the stages' vertices, and its root.
    pub fn tree(&self, stages: &[Stage], goal: Goal, collect: Collect) -> (Arc<dyn Tree>, Subtree) {
        // A set that meets every clique dominates them all.
        let is_tight = goal.independent && stages.iter().all(Stage::is_tight);
        let goal = Goal { dominating: goal.dominating && !is_tight, ..goal };
        let mut vertices: Vec<_> = stages.iter().flat_map(|stage| stage.cliques.concat()).collect();
        vertices.sort_unstable();
        let among = |set: &FixedBitSet| vertices.iter().copied().filter(|&v| set[v]).collect();
        let Choices { candidates, undominated, forced, orbits, .. } = &self.choices;
        let everything = Subtree {
            taken: Vec::new(),
            candidates: among(candidates),
            undominated: if goal.dominating { among(undominated) } else { Vec::new() },
            entered: false,
            weight: 1,
            share: WHOLE_SHARE,
        };
        let forced: Vec<_> = among(forced);
        let root = self.child(&everything, goal, &forced, &forced);
        let (graph, cycles, control) = (&*self.graph, orbits.next(), &self.control);
        let columns = &|most| match stages {
            [Stage { cliques, .. }] if cycles.is_none() => {
                order::columns(graph, cliques, most, control.level())
            }
            _ => Cover::new(),
        };
        (tree::build(TreeParts { graph, stages, goal, cycles, columns, collect, control }), root)
    }

    /// A stored subtree, for the tree of this `root`. One that was stored under a tight cover does not
    /// say what is undominated, which under another cover the tree must know.
    pub fn restored(&self, mut subtree: Subtree, root: &Subtree, goal: Goal) -> Subtree {
        if goal.independent && subtree.undominated.is_empty() && !root.undominated.is_empty() {
            subtree.undominated = self.child(root, goal, &subtree.taken, &[]).undominated;
        }
        subtree
    }

    /// The subtree that takes `chosen`, and no other vertex of `tried`.
    pub fn child(
        &self,
        parent: &Subtree,
        goal: Goal,
        chosen: &[usize],
        tried: &[usize],
    ) -> Subtree {
        let touches =
            |v: usize, other: usize| v == other && !goal.total || self.graph.row(v)[other];
        let is_free = |vertex: &usize| chosen.iter().all(|&v| !touches(v, *vertex));
        let is_candidate =
            |vertex: &usize| !tried.contains(vertex) && (!goal.independent || is_free(vertex));
        Subtree {
            taken: [&parent.taken, chosen].concat(),
            candidates: parent.candidates.iter().copied().filter(is_candidate).collect(),
            undominated: parent.undominated.iter().copied().filter(is_free).collect(),
            entered: false,
            ..*parent
        }
    }

    /// All that a step's counts depend on, beyond the search's graph and constraints.
    pub fn step_key(&self, kind: &'static str, component: &[usize], goal: Goal) -> impl Serialize {
        let largest = goal.largest.min(component.len());
        let class = |&vertex: &usize| {
            let orbit = self.choices.orbits.of(vertex).min();
            (vertex, orbit, self.choices.candidates[vertex], self.choices.undominated[vertex])
        };
        (kind, goal.smallest, largest, Vec::from_iter(component.iter().map(class)))
    }

    /// Lists the tree's own vertices and no others.
    pub fn bare_mapping(&self) -> SetMapping {
        SetMapping { vertex_count: self.graph.vertex_count(), ..SetMapping::default() }
    }
}

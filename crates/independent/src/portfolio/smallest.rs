//! The contests for a smallest dominating set, which may have to be total or independent.

use std::rc::Rc;

use queens_engine::{Choices, Control, Spec};
use queens_graph::BitGraph;

use super::{
    contest::{BRON_KERBOSCH, Contest, Entry, Incumbent, LOCAL_SEARCH, Lineup},
    dominate::Domination,
    swept::{Swept, sweep_for_one},
    walk::{Source, Walk},
};
use crate::race::Sweeper;
use crate::sparse::{Sparse, places_in};

/// Local search cannot prove anything, and the tree soon finds a set of the right size by itself.
const LOCAL_SEARCH_SHARE: f64 = 0.2;
/// About the nanoseconds that the tree takes to set up, for each pair of vertices.
const SETUP_COST: f64 = 1.0;
/// Local search holds each arc in two lists, which double as they grow.
const BYTES_AN_ARC: usize = 16;

/// The contest for the vertices of `component`, which ascend.
pub(super) fn contest<'a>(
    spec: &'a Spec,
    choices: &'a Choices,
    component: &[usize],
    degree: &dyn Fn(usize) -> usize,
    source: Source<'a>,
    lineup: Lineup,
) -> Contest<'a> {
    let (graph, vertices) = (spec.graph, component.len());
    let degrees = component.iter().map(|&vertex| degree(vertex));
    let (arcs, most) = degrees.fold((0, 0), |(sum, most), own| (sum + own, own.max(most)));
    let needs = component.iter().filter(|&&vertex| choices.undominated[vertex]).count();
    let bound = -(needs.div_ceil(most + 1) as i128);
    // Until there is a set, the weight is that of one vertex too many.
    let mut incumbent = Incumbent::new(Vec::new(), -1 - vertices as i128, bound);
    let can_be_dominated = |&vertex: &usize| {
        graph.neighbours(vertex).chain([vertex]).any(|other| choices.candidates[other])
    };
    let is_independent = spec.constraints.family.is_independent();
    match first_fit(spec, choices, component) {
        Some(set) => incumbent.offer(places_in(component, set.clone()), -(set.len() as i128)),
        // First fit can be unlucky only with an independent set, whose members rule others out.
        None if is_independent && component.iter().all(can_be_dominated) => {}
        None => incumbent.settle(),
    }
    let component: Rc<[usize]> = component.into();
    Contest::new(incumbent, vertices, arcs, move || {
        let mut entries: Vec<Entry> = Vec::new();
        // Running out of memory would lose the set that there is already.
        let is_roomy = || BYTES_AN_ARC * arcs < 2 * Control::default_memory();
        let fits = || arcs < 1 << 22 || spec.control.is_repeatable() || is_roomy();
        if arcs as u128 <= 2 * Sparse::MAX_EDGES && fits() {
            let search = Domination::new(spec, choices, &component);
            entries.push((LOCAL_SEARCH, LOCAL_SEARCH_SHARE, Box::new(search)));
        }
        let too_large = graph.check_size(BitGraph::MAX_VERTICES, "a search").err();
        if lineup == Lineup::All {
            let [own, weighed] = [&component; 2].map(Rc::clone);
            let sweeper = Sweeper::new(vertices, arcs, move || sweep_for_one(spec, choices, &own));
            let weigh = move |set: Vec<_>| (places_in(&weighed, set.clone()), -(set.len() as i128));
            // Under a time limit, local search may have all the time.
            let refusal = too_large.clone().filter(|_| spec.control.time_to_plan_for().is_none());
            entries.push(Swept::entry(sweeper, Box::new(weigh), refusal));
        }
        if too_large.is_none() {
            let mut walk = Walk::new(source, component, -1);
            walk.needs = SETUP_COST * (vertices as f64).powi(2);
            entries.push((BRON_KERBOSCH, 1.0, Box::new(walk)));
        }
        entries
    })
}

/// A set at once, however large the graph: each vertex that is still undominated takes the first
/// candidate that would dominate it. `None` if one finds none.
fn first_fit(spec: &Spec, choices: &Choices, component: &[usize]) -> Option<Vec<usize>> {
    let family = spec.constraints.family;
    let reach = |vertex| {
        (!family.is_total()).then_some(vertex).into_iter().chain(spec.graph.neighbours(vertex))
    };
    let (mut set, mut undominated) = (Vec::new(), choices.undominated.clone());
    for &need in component {
        if undominated[need] {
            let is_free = |&vertex: &usize| {
                choices.candidates[vertex] && (undominated[vertex] || !family.is_independent())
            };
            for vertex in choices.orbits.of(reach(need).find(is_free)?) {
                set.push(vertex);
                reach(vertex).for_each(|other| undominated.remove(other));
            }
        }
    }
    Some(set)
}

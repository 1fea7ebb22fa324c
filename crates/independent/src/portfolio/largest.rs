//! The contests for a largest or a heaviest independent set.

use std::rc::Rc;

use queens_engine::{Choices, Constraints, Control, Error, Family, Size, Spec};
use queens_graph::{BitGraph, Weights};

use super::{
    bounds::{better_cover, greedy_set},
    branch::Branch,
    contest::{BRON_KERBOSCH, Contest, Entry, Incumbent, LOCAL_SEARCH, Lineup, Portfolio},
    dense::Dense,
    local_search::LocalSearch,
    swept::{Swept, sweep_for_one},
    tight::Tight,
    walk::{Source, Walk},
};
use crate::{
    plan::{self, Problem},
    race::Sweeper,
    reducer::Reducer,
    sparse::{Part, Sparse, places_in},
};

/// On a larger component, a search on rows of bits seldom ends.
const MOST_FOR_BITS: usize = 8192;
/// A clause for each edge of a denser one is slower than those rows.
const MOST_DEGREE_FOR_SAT: f64 = 40.0;
/// A smaller one is settled before any other competitor could be set up.
const FEWEST_FOR_A_RACE: usize = 64;
/// A component that is held as rows of bits is copied into lists only up to this size.
const MOST_COPIED_ARCS: usize = 1 << 22;

/// The heaviest independent set, or the best that is known when the control says stop.
pub(crate) fn heaviest(graph: &Sparse, control: &Control) -> Result<Incumbent, Error> {
    reduce_and_search(graph, None, None, control)
}

/// Reduces the graph, holds a contest for each component of its kernel, and lifts the sets back.
///
/// If nothing is reduced, the `original` problem's symmetries still apply, so the tree searches that. It
/// comes with the vertex that each of the graph's stands for.
pub(super) fn reduce_and_search(
    graph: &Sparse,
    original: Option<(Source, Rc<[usize]>)>,
    enough: Option<i128>,
    control: &Control,
) -> Result<Incumbent, Error> {
    let mut reducer = Reducer::new(graph);
    // Reductions that were stopped still hold, and the contests see the stop too.
    let _ = reducer.reduce(control);
    let (mut parts, is_reduced) = (reducer.kernel(), !reducer.is_untouched());
    let original = original.filter(|_| !is_reduced && parts.len() == 1);
    if original.is_some() {
        parts = vec![Part { graph: graph.clone(), vertices: graph.vertices().collect() }];
    }
    let trail = std::mem::take(&mut reducer.trail);
    drop(reducer);
    let of_part = |Part { graph, vertices }| {
        (contest(Rc::new(graph), original.clone(), Lineup::All, control), vertices)
    };
    let (contests, vertices): (_, Vec<_>) = parts.into_iter().rev().map(of_part).unzip();
    let mut portfolio = Portfolio::new(contests, enough.map(|weight| weight - trail.offset));
    let total = portfolio.run("reduce", control)?;
    let sets = portfolio.contests.iter().map(|own| &own.incumbent.set).zip(&vertices);
    let set = trail.lift(sets.flat_map(|(set, all)| set.iter().map(|&at| all[at as usize])));
    let (weight, bound) = (trail.offset + total.weight, trail.offset + total.bound);
    Ok(Incumbent { set, weight, bound, is_searched: total.is_searched || is_reduced, ..total })
}

/// The contest for a component of a problem as it stands, without reductions.
pub(super) fn unreduced<'a>(
    problem: &'a Rc<Problem>,
    component: &[usize],
    lineup: Lineup,
) -> Contest<'a> {
    let (source, vertices): (Source, Rc<[usize]>) =
        (Rc::new(|| Ok(Rc::clone(problem))), component.into());
    let (arcs, has_orbits) = (problem.arcs_of(component), problem.choices.orbits.next().is_some());
    if !has_orbits && arcs <= MOST_COPIED_ARCS {
        let graph = Rc::new(Sparse::induced(&problem.graph, component));
        return contest(graph, Some((source, vertices)), lineup, &problem.control);
    }
    // The other competitors know nothing of orbits.
    let greedy = plan::greedy_set(&problem.graph, if has_orbits { &[] } else { component });
    let (weight, bound) = (greedy.len() as i128, component.len() as i128);
    let incumbent = Incumbent::new(places_in(component, greedy), weight, bound);
    Contest::new(incumbent, component.len(), arcs, || {
        vec![(BRON_KERBOSCH, 1.0, Box::new(Walk::new(source, vertices, 1)))]
    })
}

fn contest<'a>(
    graph: Rc<Sparse>,
    original: Option<(Source<'a>, Rc<[usize]>)>,
    lineup: Lineup,
    control: &'a Control,
) -> Contest<'a> {
    let set = greedy_set(&graph);
    let (weight, bound) = (graph.weight_of(&set), better_cover(&graph).0);
    Contest::new(Incumbent::new(set, weight, bound), graph.len(), graph.targets.len(), move || {
        let (vertices, unit) = (graph.len(), graph.common_weight());
        let by_bits = |share: f64| -> Entry {
            let Some(unit) = unit.filter(|_| vertices >= FEWEST_FOR_A_RACE) else {
                return (BRON_KERBOSCH, share, Box::new(Dense::new(&graph, 0)));
            };
            let (source, all) = original.clone().unwrap_or_else(|| as_problem(&graph, control));
            (BRON_KERBOSCH, share, Box::new(Walk::new(source, all, unit)))
        };
        if vertices < FEWEST_FOR_A_RACE {
            return vec![by_bits(f64::INFINITY)];
        }
        let degree = graph.targets.len() as f64 / vertices as f64;
        let mut entries: Vec<Entry> = vec![(LOCAL_SEARCH, 1.0, Box::new(LocalSearch::new(&graph)))];
        if lineup == Lineup::Tree {
            entries.push(by_bits(2.0));
            return entries;
        }
        entries.extend((lineup == Lineup::All).then(|| swept(&graph, control)));
        if unit.is_some() && degree < MOST_DEGREE_FOR_SAT {
            entries.push(("sat", 1.0, Box::new(Tight::new(&graph))));
        }
        // An exact search is less likely to end on a larger graph, and branching needs a sparse one.
        let smallness = (1000.0 / vertices as f64).min(1.0);
        let sparseness = (6.0 / degree).powi(3).min(1.0);
        if vertices <= MOST_FOR_BITS || lineup == Lineup::WithoutSweep {
            entries.push(by_bits(2.0 * smallness * (1.1 - sparseness)));
        }
        if sparseness > 0.01 {
            entries.push(("branching", smallness * sparseness, Box::new(Branch::new(&graph))));
        }
        entries
    })
}

fn as_problem<'a>(graph: &Sparse, control: &Control) -> (Source<'a>, Rc<[usize]>) {
    let bits = BitGraph::from_lists(graph.len(), |vertex| {
        graph.neighbours(vertex as u32).iter().map(|&other| other as usize)
    });
    let problem = Rc::new(Problem::largest_set(bits, control));
    (Rc::new(move || Ok(Rc::clone(&problem))), (0..graph.len()).collect())
}

pub(super) fn swept<'a>(graph: &Rc<Sparse>, control: &'a Control) -> Entry<'a> {
    let [own, weighed] = [graph; 2].map(Rc::clone);
    let start = move || {
        let mut constraints = Constraints::new(Family::Independent, Size::Optimum);
        constraints.weights =
            own.common_weight().is_none().then(|| Weights::from_units(own.weights.clone(), 0));
        let plain = own.to_graph();
        let (spec, all) = (&Spec::new(&plain, constraints, control), Vec::from_iter(0..own.len()));
        sweep_for_one(spec, &Choices::free(all.len()), &all)
    };
    let weigh = move |set: Vec<usize>| {
        let set = Vec::from_iter(set.into_iter().map(|vertex| vertex as u32));
        let weight = weighed.weight_of(&set);
        (set, weight)
    };
    Swept::entry(Sweeper::new(graph.len(), graph.targets.len(), start), Box::new(weigh), None)
}

//! The contest for a largest minimal dominating set.

use std::rc::Rc;

use queens_engine::{Choices, Spec};
use queens_graph::BitGraph;
use queens_lines::formula::dominators;

use super::{
    contest::{BRON_KERBOSCH, Contest, Entry, Incumbent, Lineup},
    smallest::first_fit,
    swept::{Swept, sweep_for_one},
    walk::{Source, Walk},
};
use crate::{race::Sweeper, sparse::places_in};

/// The contest for the vertices of `component`, which ascend.
pub(super) fn contest<'a>(
    spec: &'a Spec,
    choices: &'a Choices,
    component: Rc<[usize]>,
    arcs: usize,
    source: Source<'a>,
    lineup: Lineup,
) -> Contest<'a> {
    // Each vertex of the set needs a private neighbour.
    let most = component.iter().filter(|&&vertex| choices.undominated[vertex]).count();
    let mut incumbent = Incumbent::without_set(-1, most as i128);
    match first_fit(spec, choices, &component) {
        None => incumbent.settle(),
        Some(set) if choices.forced.is_clear() && choices.orbits.next().is_none() => {
            let set = places_in(&component, pruned(spec, &component, set));
            incumbent.offer(set.clone(), set.len() as i128);
        }
        Some(_) => {}
    }
    Contest::new(incumbent, component.len(), arcs, move || {
        let too_large = spec.graph.check_size(BitGraph::MAX_VERTICES, "a search").err();
        let [swept, weighed] = [&component; 2].map(Rc::clone);
        let sweeper =
            Sweeper::new(component.len(), arcs, move || sweep_for_one(spec, choices, &swept));
        let weigh = move |set: Vec<_>| (places_in(&weighed, set.clone()), set.len() as i128);
        let walk = too_large
            .is_none()
            .then(|| (BRON_KERBOSCH, 1.0, Box::new(Walk::new(source, component, 1)) as _));
        let sweep: Option<Entry> =
            (lineup == Lineup::All).then(|| Swept::entry(sweeper, Box::new(weigh), too_large));
        sweep.into_iter().chain(walk).collect()
    })
}

/// Drops each vertex in turn that the set does not need.
fn pruned(spec: &Spec, component: &[usize], mut set: Vec<usize>) -> Vec<usize> {
    let dominated = |vertex| places_in(component, dominators(spec, vertex));
    let mut counts = vec![0u32; component.len()];
    set.iter().flat_map(|&vertex| dominated(vertex)).for_each(|at| counts[at as usize] += 1);
    set.retain(|&vertex| {
        let places = dominated(vertex);
        let is_needed = places.iter().any(|&at| counts[at as usize] == 1);
        places.iter().for_each(|&at| counts[at as usize] -= u32::from(!is_needed));
        is_needed
    });
    set
}

//! A random set, quickly and unevenly: the first one of the graph with its vertices shuffled.

use fastrand::Rng;
use queens_engine::{Best, Constraints, Error, Family, Features, Size, Spec};
use queens_graph::{Graph, Weights};

/// A shuffled graph has no board to turn.
pub(super) fn check(spec: &Spec) -> Result<(), Error> {
    spec.constraints.turn.map_or(Ok(()), |_| Err(spec.lack(Features::SEED)))
}

pub(super) fn best(
    spec: &Spec,
    seed: u64,
    find: impl FnOnce(&Spec) -> Result<Option<Best>, Error>,
) -> Result<Option<Best>, Error> {
    let Constraints { family, size, placed, blocked, weights, is_lightest, .. } = &spec.constraints;
    let (mut new, mut rng) = (Vec::from_iter(0..spec.graph.vertex_count()), Rng::with_seed(seed));
    rng.shuffle(&mut new);
    let edges = spec.graph.edges().map(|edge| (new[edge.source()], new[edge.target()]));
    let shuffled = Graph::from_edges(new.len(), edges)?;
    let [placed, blocked] = [placed, blocked].map(|vertices| {
        let mut renumbered: Vec<_> = vertices.iter().map(|&vertex| new[vertex]).collect();
        renumbered.sort_unstable();
        renumbered
    });
    let weights = weights.as_ref().map(|weights| {
        let mut units = vec![0; new.len()];
        new.iter().zip(weights.units()).for_each(|(&vertex, &weight)| units[vertex] = weight);
        Weights::from_units(units, weights.places())
    });
    let constraints = Constraints {
        placed,
        blocked,
        weights,
        is_lightest: *is_lightest,
        ..Constraints::new(*family, *size)
    };
    // Threads would race to different optima.
    let control = spec.control.clone().repeatable();
    let control = if *size == Size::Optimum { control.threads(1) } else { control };
    let shuffled = Spec::new(&shuffled, constraints, &control);
    let Some(set) = find(&shuffled)?.map(Best::into_optimum).transpose()? else { return Ok(None) };
    let holds = with_spare_vertices(&shuffled, &set, &mut rng);
    Ok(Some(Best::proved(spec, (0..new.len()).filter(|&vertex| holds[new[vertex]]).collect())))
}

/// A search stops at the least set that will do, which may be the same in any order, as the empty
/// one is. So each vertex that can join it does so by the toss of a coin.
fn with_spare_vertices(spec: &Spec, set: &[usize], rng: &mut Rng) -> Vec<bool> {
    let Constraints { family, size, blocked, .. } = &spec.constraints;
    let graph = spec.graph;
    let mut holds = vec![false; graph.vertex_count()];
    set.iter().for_each(|&vertex| holds[vertex] = true);
    let can_grow = *size != Size::Optimum && *family != Family::Maximal && !family.is_minimal();
    let mut room = if can_grow { size.range().end() - set.len() } else { 0 };
    for vertex in (0..holds.len()).filter(|vertex| blocked.binary_search(vertex).is_err()) {
        let is_attacked = || family.is_independent() && graph.neighbours(vertex).any(|v| holds[v]);
        if room > 0 && !holds[vertex] && rng.bool() && !is_attacked() {
            (holds[vertex], room) = (true, room - 1);
        }
    }
    holds
}

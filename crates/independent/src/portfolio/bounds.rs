//! Quick bounds on the heaviest independent set, from below and from above.

use crate::sparse::Sparse;

/// With unequal weights a vertex is in many cliques, and larger ones would take cubic time.
const LARGEST_SHARED_CLIQUE: usize = 64;
/// A careful search orders the neighbours of a vertex only if they are at most this many.
const MOST_FOR_CARE: usize = 64;

/// A greedy set, in descending order of weight ÷ (degree + 1).
pub(crate) fn greedy_set(graph: &Sparse) -> Vec<u32> {
    let worth = |v: u32| graph.weight(v) as f32 / (graph.neighbours(v).len() + 1) as f32;
    let mut order = Vec::from_iter(graph.vertices().map(|v| (!worth(v).to_bits(), v)));
    order.sort_unstable();
    let mut is_free = vec![true; graph.len()];
    let take = |(_, vertex): (u32, u32)| {
        is_free[vertex as usize].then(|| {
            graph.neighbours(vertex).iter().for_each(|&other| is_free[other as usize] = false);
            vertex
        })
    };
    order.into_iter().filter_map(take).collect()
}

/// A set takes at most one vertex from a clique, so it weighs no more than a cover by cliques does.
pub(crate) fn clique_cover(graph: &Sparse) -> i128 {
    for_each_clique(graph, false, |_| {})
}

/// Gives weights to cliques until each vertex is covered by its own weight, and adds them up. A
/// careful search takes longer, and starts each clique with the neighbour that allows the most others.
pub(crate) fn for_each_clique(
    graph: &Sparse,
    is_careful: bool,
    mut visit: impl FnMut(&[u32]),
) -> i128 {
    let largest = if graph.common_weight().is_some() { usize::MAX } else { LARGEST_SHARED_CLIQUE };
    let degree = |vertex: &u32| graph.neighbours(*vertex).len() as u32;
    let mut order = Vec::from_iter(graph.vertices());
    order.sort_by_key(degree);
    let (mut uncovered, mut seen_at) = (graph.weights.clone(), vec![0_u64; graph.len()]);
    let (mut clique, mut joinable, mut total, mut now) = (Vec::new(), Vec::new(), 0, 0);
    let mut around = Vec::<u32>::new();
    for first in order {
        around.clear();
        if uncovered[first as usize] > 0 {
            around.extend(graph.neighbours(first).iter().filter(|&&v| uncovered[v as usize] > 0));
            around.sort_unstable_by_key(|vertex| !degree(vertex));
        }
        if is_careful && (3..=MOST_FOR_CARE).contains(&around.len()) {
            now += 1;
            around.iter().for_each(|&vertex| seen_at[vertex as usize] = now);
            around.sort_by_cached_key(|&vertex| {
                let sample = graph.neighbours(vertex).iter().take(4 * MOST_FOR_CARE);
                sample.filter(|&&other| seen_at[other as usize] == now).count()
            });
        }
        while uncovered[first as usize] > 0 {
            around.retain(|&other| uncovered[other as usize] > 0);
            joinable.clone_from(&around);
            clique.push(first);
            while let Some(vertex) = joinable.pop().filter(|_| clique.len() < largest) {
                clique.push(vertex);
                if !joinable.is_empty() {
                    now += 1;
                    graph.neighbours(vertex).iter().for_each(|&v| seen_at[v as usize] = now);
                    joinable.retain(|&other| seen_at[other as usize] == now);
                }
            }
            let share = clique.iter().map(|&vertex| uncovered[vertex as usize]).min().unwrap_or(0);
            visit(&clique);
            clique.drain(..).for_each(|vertex| uncovered[vertex as usize] -= share);
            total += share;
        }
    }
    total
}

/// The weight of the better of the two covers, and whether that is the careful one.
pub(crate) fn better_cover(graph: &Sparse) -> (i128, bool) {
    let cover = |is_careful| (for_each_clique(graph, is_careful, |_| {}), is_careful);
    cover(false).min(cover(true))
}

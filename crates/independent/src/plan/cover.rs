//! Partitions into few cliques, found from the graph alone.
//!
//! An independent set takes at most one vertex from a clique, so a partition bounds its size. On a
//! Queens graph, however its vertices are numbered, this finds the rows or the columns. Effort is
//! counted and the random numbers are seeded, so the result is the same on every run.

use fearless_simd::{Level, dispatch};
use fixedbitset::FixedBitSet;
use queens_engine::{Matching, SplitMix64};
use queens_graph::BitGraph;

/// Disjoint cliques.
pub(crate) type Cover = Vec<Vec<usize>>;

/// The word operations that may be spent on improving a cover.
const EFFORT: usize = 4_000_000;
const RESTARTS: usize = 8;
const REGROUPINGS: usize = 12;

pub(crate) fn singletons(vertices: &[usize]) -> Cover {
    vertices.iter().map(|&vertex| vec![vertex]).collect()
}

/// Covers `vertices`, and stops improving at `enough` cliques, or where it cannot.
pub(super) fn find(graph: &BitGraph, vertices: &[usize], enough: usize, level: Level) -> Cover {
    let mut best = first_fit(graph, vertices);
    if best.len() <= enough.max(1) {
        return best;
    }
    if let Some(cover) = by_matching(graph, vertices) {
        return cover;
    }
    let enough = enough.max(greedy_set(graph, vertices).len());
    let mut search = Improver { graph, rng: SplitMix64::default(), effort: EFFORT, level };
    for _ in 0..RESTARTS {
        let found = if best.len() > enough { search.largest_first(vertices) } else { None };
        if let Some(cover) = found.filter(|cover| cover.len() < best.len()) {
            best = cover;
        }
    }
    // Culberson's iterated greedy: first fit, given whole cliques in any order, never does worse.
    for round in 0..REGROUPINGS.min(EFFORT / (vertices.len() * best.len())) {
        if best.len() <= enough {
            break;
        }
        let mut shuffled = best.clone();
        match round % 2 {
            0 => shuffled.reverse(),
            _ => search.rng.shuffle(&mut shuffled),
        }
        let regrouped = first_fit(graph, &shuffled.concat());
        if regrouped.len() < best.len() {
            best = regrouped;
        }
    }
    best
}

pub(super) fn vertex_set(graph: &BitGraph, vertices: &[usize]) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(graph.vertex_count());
    set.extend(vertices.iter().copied());
    set
}

/// A greedy independent set, in ascending order of degree. No cover is smaller.
pub(crate) fn greedy_set(graph: &BitGraph, vertices: &[usize]) -> Vec<usize> {
    let (mut free, mut order) = (vertex_set(graph, vertices), vertices.to_vec());
    order.sort_by_cached_key(|&vertex| graph.row(vertex).intersection_count(&free));
    order.retain(|&vertex| {
        let is_free = free[vertex];
        if is_free {
            free.difference_with(graph.row(vertex));
        }
        is_free
    });
    order
}

/// The least cover of `vertices`, if they are bipartite. By König's theorem, the edges of a maximum
/// matching and the vertices that it misses are as many as a maximum independent set has.
fn by_matching(graph: &BitGraph, vertices: &[usize]) -> Option<Cover> {
    let mut unseen = vertex_set(graph, vertices);
    let mut sides = [(); 2].map(|()| FixedBitSet::with_capacity(graph.vertex_count()));
    while let Some(start) = unseen.minimum() {
        unseen.remove(start);
        let mut pending = vec![(start, 0)];
        while let Some((vertex, side)) = pending.pop() {
            if !sides[side].is_disjoint(graph.row(vertex)) {
                return None;
            }
            sides[side].insert(vertex);
            let reached = &unseen & graph.row(vertex);
            unseen.difference_with(&reached);
            pending.extend(reached.ones().map(|other| (other, 1 - side)));
        }
    }
    let ([left, right], mut matching) = (&sides, Matching::new(vec![0; graph.vertex_count()]));
    for start in left.ones() {
        matching.augment(start, |vertex| (right & graph.row(vertex)).into_ones());
    }
    let with_mate = |vertex| [vertex].into_iter().chain(matching.mate(vertex)).collect();
    let unmatched = right.ones().filter(|&vertex| !matching.is_taken(vertex));
    Some(left.ones().map(with_mate).chain(unmatched.map(|vertex| vec![vertex])).collect())
}

/// Puts each vertex in turn into the first clique that it fits.
fn first_fit(graph: &BitGraph, order: &[usize]) -> Cover {
    let mut rank = vec![0u16; graph.vertex_count()];
    order.iter().enumerate().for_each(|(at, &vertex)| rank[vertex] = at as u16);
    let mut rest = vertex_set(graph, order);
    let mut cover = Cover::new();
    for &start in order {
        if !rest[start] {
            continue;
        }
        let mut joinable = &rest & graph.row(start);
        let mut queue: Vec<_> = joinable.ones().collect();
        queue.sort_unstable_by_key(|&vertex| rank[vertex]);
        let mut clique = vec![start];
        for vertex in queue {
            if joinable[vertex] {
                joinable.intersect_with(graph.row(vertex));
                clique.push(vertex);
            }
        }
        clique.iter().for_each(|&vertex| rest.remove(vertex));
        cover.push(clique);
    }
    cover
}

struct Improver<'g> {
    graph: &'g BitGraph,
    rng: SplitMix64,
    effort: usize,
    level: Level,
}

impl Improver<'_> {
    /// Again and again, takes out the largest clique that it finds around the vertex with the fewest
    /// neighbours left. `None` once the effort is spent.
    fn largest_first(&mut self, vertices: &[usize]) -> Option<Cover> {
        let mut rest = vertex_set(self.graph, vertices);
        let mut cover = Cover::new();
        while !rest.is_clear() {
            let start = self.by_degree(&rest)?[0]?;
            let around = &rest & self.graph.row(start);
            let mut partners: Vec<_> = around.ones().collect();
            self.rng.shuffle(&mut partners);
            let (mut best, mut tried) = (vec![start], FixedBitSet::with_capacity(rest.len()));
            for partner in partners {
                let joinable = &around & self.graph.row(partner);
                if !tried[partner] && joinable.count_ones(..) + 2 > best.len() {
                    let clique = self.grow(vec![start, partner], joinable)?;
                    tried.extend(clique.iter().copied());
                    if clique.len() > best.len() {
                        best = clique;
                    }
                }
            }
            best.iter().for_each(|&vertex| rest.remove(vertex));
            cover.push(best);
        }
        Some(cover)
    }

    /// Adds the joinable vertex that keeps the most others joinable, until none is left.
    fn grow(&mut self, mut clique: Vec<usize>, mut joinable: FixedBitSet) -> Option<Vec<usize>> {
        loop {
            let [_, Some(vertex)] = self.by_degree(&joinable)? else { return Some(clique) };
            clique.push(vertex);
            joinable.intersect_with(self.graph.row(vertex));
        }
    }

    /// The first member with the fewest neighbours within `set`, and the last with the most.
    fn by_degree(&mut self, set: &FixedBitSet) -> Option<[Option<usize>; 2]> {
        let (mut least, mut most, mut count) = ((usize::MAX, None), (0, None), 0);
        dispatch!(self.level, _ => {
            for vertex in set.ones() {
                let mut degree = 0;
                for (a, b) in self.graph.row(vertex).as_slice().iter().zip(set.as_slice()) {
                    degree += (a & b).count_ones() as usize;
                }
                least = if degree < least.0 { (degree, Some(vertex)) } else { least };
                most = if degree >= most.0 { (degree, Some(vertex)) } else { most };
                count += 1;
            }
        });
        self.effort = self.effort.checked_sub((count + 1) * (set.len() / 64 + 4))?;
        Some([least.1, most.1])
    }
}

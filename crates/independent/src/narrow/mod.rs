//! The search for one large or heavy enough set among at most 512 candidates.
//!
//! The tree and [`Dense`](crate::portfolio::Dense) hand it their subtrees. It has their bounds, but is
//! several times as fast, since it renumbers the candidates whenever they fit fewer words, and reorders
//! them wherever a node has many branches.
//!
//! It recurses, and so cannot pause. When it finds a set or has spent its nodes, it hands back its
//! *trail*, which is what each level has left to do.

mod cliques;
mod renumber;
mod shares;

use std::ops::ControlFlow;

use fearless_simd::{Level, prelude::*};
use queens_engine::{Words, break_if, dispatch_wide};

use cliques::Cliques;
pub(crate) use cliques::MOST_NEEDED;
use renumber::{MOST_CANDIDATES, Rows, last, renumber};
use shares::Shares;

/// A node with fewer branches is not worth renumbering into fewer words.
const FEWEST_BRANCHES: usize = 4;
/// A node with this many is worth a new order, even in as many words.
const BRANCHES_TO_REORDER: usize = 12;
/// The nodes after which it hands its trail back, which take some milliseconds.
const MOST_NODES: usize = if cfg!(test) { 1 << 5 } else { 1 << 13 };

/// A node on the trail. The search had gone on with `next`, which is still among the `branches`.
pub(crate) struct Descent {
    pub candidates: Vec<usize>,
    pub branches: Vec<usize>,
    pub next: usize,
}

/// Whether a node with so many candidates and branches should be handed over.
#[inline(always)]
pub(crate) fn suits(candidates: usize, branches: usize) -> bool {
    branches >= FEWEST_BRANCHES && candidates <= MOST_CANDIDATES
}

/// What is left to do below a node, from the node down, and the nodes that were visited. The trail is
/// empty if no independent candidates weigh as much as is `needed`. Without `weights`, each weighs 1 and
/// from 2 to [`MOST_NEEDED`] are needed.
#[inline(never)]
pub(crate) fn search(
    level: Level,
    rows: Rows,
    weights: &[i64],
    candidates: &[u64],
    needed: i64,
) -> (Vec<Descent>, usize) {
    dispatch_wide!(level, simd => {
        let (cliques, trail) = (Cliques::new(simd), Vec::new());
        let mut search = Search { simd, nodes: 0, trail, cliques, shares: Shares::EMPTY };
        let _ = search.renumbered(rows, weights, candidates, needed);
        search.trail.reverse();
        (search.trail, search.nodes)
    })
}

struct Search<S: Simd> {
    simd: S,
    nodes: usize,
    /// The deepest level first.
    trail: Vec<Descent>,
    cliques: Cliques<S>,
    shares: Shares,
}

/// Some vertices in a numbering of their own.
struct Part<const W: usize> {
    neighbours: Vec<Words<W>>,
    weights: Vec<i64>,
}

impl<S: Simd> Search<S> {
    /// Goes on in the fewest words that hold the candidates.
    #[inline(never)]
    fn renumbered(
        &mut self,
        rows: Rows,
        weights: &[i64],
        candidates: &[u64],
        needed: i64,
    ) -> ControlFlow<()> {
        let mut members = members_of(candidates);
        let flow = match members.len() {
            0..=128 => self.in_words::<2>(rows, weights, &mut members, needed),
            129..=256 => self.in_words::<4>(rows, weights, &mut members, needed),
            _ => self.in_words::<8>(rows, weights, &mut members, needed),
        };
        for Descent { candidates, branches, next } in &mut self.trail {
            candidates.iter_mut().chain(branches).chain([next]).for_each(|at| *at = members[*at]);
        }
        flow
    }

    /// Leaves `members` in their new order.
    fn in_words<const W: usize>(
        &mut self,
        rows: Rows,
        weights: &[i64],
        members: &mut Vec<usize>,
        needed: i64,
    ) -> ControlFlow<()> {
        let simd = self.simd;
        let neighbours = simd.vectorize(
            #[inline(always)]
            || renumber(simd, rows, members),
        );
        let weights = members.iter().map_while(|&vertex| weights.get(vertex).copied()).collect();
        self.node(&Part::<W> { neighbours, weights }, (0..members.len()).collect(), needed, true)
    }

    /// Breaks at a wanted set, or when the nodes are spent. Without weights it breaks one vertex short of
    /// the set, which the caller then takes.
    #[inline(never)]
    fn node<const W: usize>(
        &mut self,
        part: &Part<W>,
        mut candidates: Words<W>,
        needed: i64,
        is_fresh: bool,
    ) -> ControlFlow<()> {
        let (simd, graph, weights) = (self.simd, &part.neighbours[..64 * W], &part.weights[..]);
        self.nodes += 1;
        if needed <= i64::from(weights.is_empty()) || self.nodes > MOST_NODES && !is_fresh {
            return break_if(needed <= 0 || !candidates.is_empty());
        }
        simd.vectorize(
            #[inline(always)]
            || {
                let mut branches = match weights {
                    [] => self.cliques.branches(graph, candidates, needed as usize - 1),
                    _ => self.shares.branches(graph, weights, candidates, needed - 1),
                };
                let is_loose = W > 2 && candidates.len() <= 32 * W;
                let enough = if is_loose { FEWEST_BRANCHES } else { BRANCHES_TO_REORDER };
                if !is_fresh && branches.len() >= enough {
                    return self.renumbered(
                        &|vertex| &graph[vertex].0,
                        weights,
                        &candidates.0,
                        needed,
                    );
                }
                while !branches.is_empty() {
                    let next = last(branches);
                    let (rest, weight) =
                        (candidates - Words::one(next), weights.get(next).unwrap_or(&1));
                    if self.node(part, rest - graph[next], needed - weight, false).is_break() {
                        let [candidates, branches] =
                            [candidates, branches].map(|set| members_of(&set.0));
                        self.trail.push(Descent { candidates, branches, next });
                        return ControlFlow::Break(());
                    }
                    (candidates, branches) = (rest, branches & rest);
                }
                ControlFlow::Continue(())
            },
        )
    }
}

fn members_of(words: &[u64]) -> Vec<usize> {
    let mut members = Vec::with_capacity(MOST_CANDIDATES / 4);
    crate::rows::for_each(words, |vertex| members.push(vertex));
    members
}

//! The colouring bound. A colour class of the complement is a clique of the graph, and an
//! independent set takes at most one vertex from it. So a set that needs more than `k` vertices must
//! take one from outside any `k` cliques, and only those outside need to be branches.

use super::{Bits, absorb::Absorber};

/// Below this many cliques, absorbing costs more than the nodes that it saves.
const FEWEST_TO_ABSORB: usize = 3;
/// Above this many vertices, one node's absorbing could outlast a time limit.
const WIDEST_TO_ABSORB: usize = 4096;

pub(super) struct Colouring<B> {
    cliques: Vec<B>,
    joinable: B,
    absorber: Option<Absorber<B>>,
}

impl<B: Bits> Colouring<B> {
    pub fn new(bits: usize) -> Self {
        let absorber = (bits <= WIDEST_TO_ABSORB).then(|| Absorber::new(bits));
        Self { cliques: Vec::new(), joinable: B::zeros(bits), absorber }
    }

    /// Strikes out of `rest` vertices among which no more than `allowed` are independent.
    #[inline(always)]
    pub fn strike(&mut self, closed: &[B], rest: &mut B, allowed: usize) {
        if rest.len() <= allowed {
            return rest.clear();
        }
        let kept = if self.absorber.is_some() { allowed } else { 1 };
        if self.cliques.len() < kept {
            self.cliques.resize(kept, self.joinable.clone());
        }
        for index in 0..allowed {
            let clique = &mut self.cliques[index.min(kept - 1)];
            clique.assign(rest);
            self.joinable.assign(rest);
            while let Some(vertex) = self.joinable.last() {
                self.joinable.keep(&closed[vertex]);
                self.joinable.remove(vertex);
                rest.remove(vertex);
            }
            clique.remove_all(rest);
            if rest.is_empty() {
                return;
            }
        }
        if allowed >= FEWEST_TO_ABSORB
            && let Some(absorber) = &mut self.absorber
        {
            absorber.absorb(closed, &mut self.cliques[..allowed], rest);
        }
    }
}

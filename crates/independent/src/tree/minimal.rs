//! Minimal dominating sets, in which each vertex has a *private* neighbour that no other dominates.
//!
//! Private neighbours are only ever lost as a set grows. So a node is dead once a taken vertex has
//! none, and a candidate is useless if it would take the last ones away. Murakami and Uno (2014)
//! list minimal hitting sets in this way.

use super::Bits;

pub(super) struct Privates<B> {
    once: B,
    twice: B,
    private: B,
    fatal: B,
}

impl<B: Bits> Privates<B> {
    pub fn new(bits: usize) -> Self {
        let [once, twice, private, fatal] = [(); 4].map(|()| B::zeros(bits));
        Self { once, twice, private, fatal }
    }

    /// Strikes the useless candidates. False if the node is dead.
    #[inline(always)]
    pub fn narrow(&mut self, closed: &[B], taken: &[u16], candidates: &mut B) -> bool {
        let Self { once, twice, private, fatal } = self;
        let rows = || taken.iter().map(|&vertex| &closed[usize::from(vertex)]);
        once.clear();
        twice.clear();
        for row in rows() {
            private.assign(row);
            private.keep(once);
            twice.add_all(private);
            once.add_all(row);
        }
        for row in rows() {
            private.assign(row);
            private.remove_all(twice);
            if private.is_empty() {
                return false;
            }
            fatal.assign(candidates);
            for vertex in private.members() {
                fatal.keep(&closed[vertex]);
            }
            candidates.remove_all(fatal);
        }
        true
    }
}

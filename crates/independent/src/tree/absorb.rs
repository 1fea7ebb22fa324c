//! Unit propagation on top of the colouring bound, after Li and Quan's MaxSAT reasoning.
//!
//! Suppose that a set took a vertex `v` from outside the cliques, and one from each clique too.
//! Taking `v` strikes out its neighbours; a clique with one vertex left must give that one, which
//! strikes out more. If some clique runs empty, then `v` and the cliques that led there cannot all
//! give a vertex. They absorb `v`: the bound holds with it, and it need not be a branch. Each clique
//! serves in one such argument only.

use super::Bits;

/// As a cause: the vertex under test itself.
const TESTED: u16 = u16::MAX;

/// After this many vertices have resisted, the rest are not worth testing.
const MOST_FAILURES: usize = 4;

pub(super) struct Absorber<B> {
    /// By vertex.
    clique_of: Vec<u16>,
    /// By vertex: the clique whose last vertex struck it out.
    cause: Vec<u16>,
    /// By clique.
    sizes: Vec<u16>,
    left: Vec<u16>,
    /// The cliques that are down to one vertex, in the order in which they got there.
    units: Vec<u16>,
    /// The vertices of the cliques that have not served yet.
    unused: B,
    alive: B,
    struck: B,
    untested: B,
}

impl<B: Bits> Absorber<B> {
    pub fn new(bits: usize) -> Self {
        let (numbers, set) = (vec![0; bits + 1], B::zeros(bits));
        Self {
            clique_of: numbers.clone(),
            cause: numbers.clone(),
            sizes: numbers.clone(),
            left: numbers.clone(),
            units: numbers,
            unused: set.clone(),
            alive: set.clone(),
            struck: set.clone(),
            untested: set,
        }
    }

    /// Removes from `rest` the vertices that the cliques can absorb.
    #[inline(always)]
    pub fn absorb(&mut self, closed: &[B], cliques: &mut [B], rest: &mut B) {
        self.unused.clear();
        for (index, clique) in cliques.iter().enumerate() {
            self.unused.add_all(clique);
            self.sizes[index] = clique.len() as u16;
            for vertex in clique.members() {
                self.clique_of[vertex] = index as u16;
            }
        }
        self.untested.assign(rest);
        let mut failures = 0;
        while failures < MOST_FAILURES
            && let Some(vertex) = self.untested.last()
        {
            self.untested.remove(vertex);
            match self.propagate(closed, cliques, vertex) {
                Some(emptied) => {
                    self.use_up(cliques, emptied);
                    rest.remove(vertex);
                }
                None => failures += 1,
            }
        }
    }

    /// Takes `tested`, and all that it forces. Returns a clique that runs empty, if one does.
    #[inline(always)]
    fn propagate(&mut self, closed: &[B], cliques: &[B], tested: usize) -> Option<usize> {
        self.left[..cliques.len()].copy_from_slice(&self.sizes[..cliques.len()]);
        self.alive.assign(&self.unused);
        let (mut next, mut found) = (0, 0);
        let mut singles = 0..cliques.len();
        let (mut vertex, mut cause) = (tested, TESTED);
        loop {
            self.struck.assign(&self.alive);
            self.struck.keep(&closed[vertex]);
            self.alive.remove_all(&self.struck);
            self.struck.remove(vertex);
            for struck in self.struck.members() {
                let clique = self.clique_of[struck];
                self.cause[struck] = cause;
                let left = &mut self.left[usize::from(clique)];
                *left -= 1;
                if *left == 0 {
                    return Some(clique.into());
                }
                self.units[found] = clique;
                found += usize::from(*left == 1);
            }
            if next < found {
                cause = self.units[next];
                next += 1;
            } else {
                // Cliques that were single from the start come last, so that few are used up.
                cause = singles.find(|&clique| self.sizes[clique] == 1)? as u16;
            }
            self.struck.assign(&cliques[usize::from(cause)]);
            self.struck.keep(&self.alive);
            vertex = self.struck.first()?;
            self.cause[vertex] = TESTED;
        }
    }

    /// Marks as used the emptied clique and those that led to it.
    #[inline(always)]
    fn use_up(&mut self, cliques: &[B], emptied: usize) {
        self.units[0] = emptied as u16;
        self.sizes[emptied] = 0;
        let mut pending = 1;
        while pending > 0 {
            pending -= 1;
            let clique = &cliques[usize::from(self.units[pending])];
            self.unused.remove_all(clique);
            for vertex in clique.members() {
                let cause = self.cause[vertex];
                if cause != TESTED && self.sizes[usize::from(cause)] != 0 {
                    self.sizes[usize::from(cause)] = 0;
                    self.units[pending] = cause;
                    pending += 1;
                }
            }
        }
    }
}

//! The bound with weights, which is that of [`Dense`](crate::portfolio::Dense).

use queens_engine::Words;

use super::renumber::MOST_CANDIDATES;

pub(super) struct Shares {
    /// By vertex: the weight that no clique has covered yet.
    uncovered: [i64; MOST_CANDIDATES],
    clique: [u16; MOST_CANDIDATES],
}

impl Shares {
    pub const EMPTY: Self = Self { uncovered: [0; _], clique: [0; _] };

    /// The candidates that are not wholly covered once the `gap` is spent on cliques.
    #[inline(always)]
    pub fn branches<const W: usize>(
        &mut self,
        graph: &[Words<W>],
        weights: &[i64],
        candidates: Words<W>,
        mut gap: i64,
    ) -> Words<W> {
        let (Self { uncovered, clique }, mut rest) = (self, candidates.0);
        uncovered[..weights.len()].copy_from_slice(weights);
        while gap > 0 && !Words::<W>::new(rest).is_empty() {
            let (mut joinable, mut size, mut share) = (rest, 0, gap);
            for at in 0..W {
                while joinable[at] != 0 {
                    let vertex = 64 * at + joinable[at].trailing_zeros() as usize;
                    (at..W).for_each(|word| joinable[word] &= graph[vertex].0[word]);
                    (clique[size % MOST_CANDIDATES], size) = (vertex as u16, size + 1);
                    share = share.min(uncovered[vertex]);
                }
            }
            gap -= share;
            for vertex in clique[..size].iter().map(|&vertex| usize::from(vertex) % (64 * W)) {
                uncovered[vertex] -= share;
                rest[vertex / 64] &= !(u64::from(uncovered[vertex] == 0) << (vertex % 64));
            }
        }
        Words::new(rest)
    }
}

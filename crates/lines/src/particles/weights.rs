//! A small whole weight for each square of a row, kept as planes of bits.

use fastrand::Rng;

const PLANES: usize = 4;
const HEAVIEST: f32 = ((1 << PLANES) - 1) as f32;

/// For each 64 squares, a word for each binary digit of their weights. So four counts of bits weigh
/// any set of them. A square that may not be used weighs 0, and any other at least 1.
pub(super) struct RowWeights(Vec<[u64; PLANES]>);

impl RowWeights {
    /// Roughly in proportion to `chances`.
    pub fn new(chances: &[f32]) -> Self {
        let scale = HEAVIEST / chances.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let planes = |chances: &[f32]| {
            let mut planes = [0; PLANES];
            for (bit, &chance) in chances.iter().enumerate() {
                let weight = ((chance * scale + 0.5) as u32).max(u32::from(chance > 0.0));
                planes = std::array::from_fn(|at| planes[at] | u64::from(weight >> at & 1) << bit);
            }
            planes
        };
        Self(chances.chunks(64).map(planes).collect())
    }

    /// Those of these squares that may be used.
    #[inline(always)]
    pub fn allowed(&self, squares: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
        squares
            .zip(&self.0)
            .map(|(word, planes)| word & planes.iter().fold(0, |all, plane| all | plane))
    }

    /// The weight of these squares together.
    #[inline(always)]
    pub fn of(&self, squares: impl Iterator<Item = u64>) -> u32 {
        squares.zip(&self.0).map(|(word, planes)| weigh(word, planes)).sum()
    }

    /// One of these squares, which weigh `total` together, with a chance in proportion to its weight.
    /// Gives its column and that weight.
    #[inline(always)]
    pub fn draw(
        &self,
        squares: impl Iterator<Item = u64>,
        total: u32,
        rng: &mut Rng,
    ) -> (usize, u32) {
        let mut left = rng.u32(..total);
        for (at, (word, planes)) in squares.zip(&self.0).enumerate() {
            if let Some(rest) = left.checked_sub(weigh(word, planes)) {
                left = rest;
                continue;
            }
            for (digit, plane) in planes.iter().enumerate().rev() {
                if let Some(rest) = left.checked_sub((word & plane).count_ones() << digit) {
                    left = rest;
                    continue;
                }
                let from_it = (0..left >> digit).fold(word & plane, |bits, _| bits & (bits - 1));
                let bit = from_it.trailing_zeros() as usize;
                return (64 * at + bit, weigh(1 << bit, planes));
            }
        }
        unreachable!("the squares weigh `total`")
    }
}

#[inline(always)]
fn weigh(word: u64, planes: &[u64; PLANES]) -> u32 {
    (0..PLANES).map(|digit| (word & planes[digit]).count_ones() << digit).sum()
}

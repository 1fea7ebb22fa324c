//! The random numbers of the heuristics.
//!
//! They shape the trees, and so decide what each shard counts and which steps a checkpoint holds.
//! A library may change its stream in any version, which would part new shards from old ones.

const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64, after Steele, Lea and Flood (2014), from the seed 0.
#[derive(Debug, Default)]
pub struct SplitMix64(u64);

impl SplitMix64 {
    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
    }

    fn next(&mut self) -> u64 {
        let word = mix(self.0);
        self.0 = self.0.wrapping_add(STEP);
        word
    }
}

/// The number that SplitMix64 gives from `state`, which also serves as a hash.
#[inline]
pub fn mix(state: u64) -> u64 {
    let stir = |word: u64, shift: u32| word ^ word >> shift;
    let word = stir(state.wrapping_add(STEP), 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    stir(stir(word, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
}

//! Storing the chosen lanes of a vector side by side.
//!
//! AVX-512 has an instruction for this. Elsewhere each block of 8 lanes is shuffled by a table and
//! stored on its own, and the shuffle is looked up once for all the vectors of a state.

use fearless_simd::prelude::*;

const BLOCK: usize = 8;

/// For each choice of a block's lanes, the bytes of the chosen ones.
static SHUFFLES: [[u8; 2 * BLOCK]; 1 << BLOCK] = {
    let mut shuffles = [[0; 2 * BLOCK]; 1 << BLOCK];
    let mut choice = 0;
    while choice < 1 << BLOCK {
        let (mut rest, mut at) = (choice, 0);
        while rest != 0 {
            let lane = (rest as u8).trailing_zeros() as u8;
            (shuffles[choice][at], shuffles[choice][at + 1]) = (2 * lane, 2 * lane + 1);
            (rest, at) = (rest & (rest - 1), at + 2);
        }
        choice += 1;
    }
    shuffles
};

#[derive(Clone, Copy)]
pub(crate) struct Packer<S: Simd> {
    mask: S::mask16s,
    bits: u32,
    shuffle: S::u8s,
}

impl<S: Simd> Packer<S> {
    const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    pub fn new(simd: S, mask: S::mask16s) -> Self {
        let bits = mask.to_bitmask() as u32;
        let mut bytes = [0; 64];
        for block in 0..Self::LANES / BLOCK {
            let shuffle = &SHUFFLES[usize::from((bits >> (BLOCK * block)) as u8)];
            bytes[2 * BLOCK * block..][..2 * BLOCK].copy_from_slice(shuffle);
        }
        Self { mask, bits, shuffle: S::u8s::from_slice(simd, &bytes[..2 * Self::LANES]) }
    }

    #[inline(always)]
    pub fn nonzero(simd: S, values: S::u16s) -> Self {
        Self::new(simd, values.simd_ne(0))
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Overwrites up to a whole vector of `target`.
    #[inline(always)]
    pub fn store(self, values: S::u16s, target: &mut [u16]) {
        if Self::LANES > 2 * BLOCK {
            // The form that fills up with zeros waits for its register on AMD, which is five times as slow.
            let packed = values.compress_merge(self.mask, values);
            return packed.store_slice(&mut target[..Self::LANES]);
        }
        let packed = values.swizzle_dyn_within_blocks(self.shuffle);
        let (low, high) = packed.as_slice().split_at(BLOCK);
        target[..BLOCK].copy_from_slice(low);
        target[(self.bits as u8).count_ones() as usize..][..high.len()].copy_from_slice(high);
    }
}

/// Whether bytes are shuffled one by one, as under SSE2. A kernel is then too slow to gain from being
/// unrolled, and would be slow to compile.
#[inline(always)]
pub(crate) fn lacks_shuffle<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_none();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    simd.level().is_fallback()
}

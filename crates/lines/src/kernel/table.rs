//! Tables that a vector reads at the one bit that is set in each of its lanes.

use fearless_simd::prelude::*;

/// The bits of a lane.
pub const BITS: usize = u16::BITS as usize;

/// Multiplied by this de Bruijn sequence, each bit of a lane gives four high bits of its own.
const SEQUENCE: u16 = 0x09af;

/// A value for each bit of a lane.
#[derive(Clone, Copy, Default)]
pub struct Table([u16; BITS]);

impl Table {
    const BIT_NUMBERS: Self = {
        let (mut table, mut bit) = (Self([0; BITS]), 0);
        while bit < BITS {
            table.set(bit, bit as u16);
            bit += 1;
        }
        table
    };

    #[inline(always)]
    pub const fn set(&mut self, bit: usize, value: u16) {
        self.0[(SEQUENCE << bit >> 12) as usize] = value;
    }
}

/// Where each lane reads a [`Table`]. A byte shuffle reaches half a table.
#[derive(Clone, Copy)]
pub(super) struct Lookup<S: Simd> {
    simd: S,
    bytes: S::u8s,
    is_lower: S::mask16s,
}

impl<S: Simd> Lookup<S> {
    #[inline(always)]
    pub fn new(simd: S, bits: S::u16s) -> Self {
        let slots = (bits * SEQUENCE) >> 12;
        let bytes = ((slots & 7) * 0x0202 + u16::from_ne_bytes([0, 1])).to_bytes();
        Self { simd, bytes, is_lower: (slots & 8).simd_eq(0) }
    }

    #[inline(always)]
    pub fn get(self, table: &Table) -> S::u16s {
        let (lower, upper) = table.0.split_at(BITS / 2);
        self.is_lower.select(self.half(lower), self.half(upper))
    }

    /// The number of each lane's bit.
    #[inline(always)]
    pub fn bit_number(self) -> S::u16s {
        self.get(&Table::BIT_NUMBERS)
    }

    #[inline(always)]
    fn half(self, half: &[u16]) -> S::u16s {
        let block = fearless_simd::u16x8::from_slice(self.simd, half);
        S::u16s::block_splat(block).swizzle_dyn_within_blocks(self.bytes)
    }
}

//! The bits of a state.

use std::ops::{BitAnd, BitOr, Not};

/// The place of a bit in a key.
pub(crate) type Slot = u16;

/// The most words of a key.
pub(crate) const MOST_WORDS: usize = 16;

/// A set of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Key<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(slots: impl IntoIterator<Item = Slot>) -> Self {
        let mut key = Self::EMPTY;
        slots.into_iter().for_each(|slot| key.put(slot, true));
        key
    }

    /// The key at the start of `words`.
    #[inline(always)]
    pub fn read(words: &[u64]) -> Self {
        Self(*words.first_chunk().expect("an entry starts with its key"))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn has(self, slot: Slot) -> bool {
        debug_assert!(usize::from(slot) < 64 * WORDS);
        self.0[usize::from(slot / 64) % WORDS] >> (slot % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn put(&mut self, slot: Slot, is_set: bool) {
        debug_assert!(usize::from(slot) < 64 * WORDS);
        let word = &mut self.0[usize::from(slot / 64) % WORDS];
        *word = *word & !(1 << (slot % 64)) | u64::from(is_set) << (slot % 64);
    }

    /// Removes the lowest slot.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Slot> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let slot = 64 * at as Slot + word.trailing_zeros() as Slot;
        *word &= *word - 1;
        Some(slot)
    }
}

impl<const WORDS: usize> BitAnd for Key<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const WORDS: usize> BitOr for Key<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const WORDS: usize> Not for Key<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(std::array::from_fn(|at| !self.0[at]))
    }
}

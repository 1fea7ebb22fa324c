//! Sets of small numbers in a fixed number of words, for the inner loops.

use std::ops::{BitAnd, BitOr, Not, Sub};

/// The positions of a word's ones, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// A bit for each number below `64 * W`. It is aligned at least as `Align` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Words<const W: usize, Align = ()>(pub [u64; W], [Align; 0]);

impl<const W: usize, Align: Copy> Words<W, Align> {
    /// No number.
    pub const EMPTY: Self = Self::new([0; W]);
    /// Every number.
    pub const ALL: Self = Self::new([u64::MAX; W]);

    /// The set of these words' bits.
    #[inline(always)]
    pub const fn new(words: [u64; W]) -> Self {
        Self(words, [])
    }

    /// The set at the start of `words`.
    #[inline(always)]
    pub fn read(words: &[u64]) -> Self {
        Self::new(*words.first_chunk().expect("the set is within the words"))
    }

    /// The set of one number.
    #[inline(always)]
    pub fn one(member: usize) -> Self {
        Self::new(std::array::from_fn(|at| u64::from(at == member / 64) << (member % 64)))
    }

    /// Whether it has no number.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the two have a number in common.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// How many numbers it has.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has this number.
    #[inline(always)]
    pub fn has(self, member: impl Into<usize>) -> bool {
        let member = member.into();
        debug_assert!(member < 64 * W);
        self.0[member / 64 % W] >> (member % 64) & 1 == 1
    }

    /// Adds or removes a number.
    #[inline(always)]
    pub fn put(&mut self, member: impl Into<usize>, is_set: bool) {
        let member = member.into();
        debug_assert!(member < 64 * W);
        let word = &mut self.0[member / 64 % W];
        *word = *word & !(1 << (member % 64)) | u64::from(is_set) << (member % 64);
    }

    /// Removes the lowest number.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let member = 64 * at + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(member)
    }

    /// The numbers, lowest first.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const W: usize, Member: Into<usize>> FromIterator<Member> for Words<W> {
    fn from_iter<I: IntoIterator<Item = Member>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.put(member, true));
        set
    }
}

macro_rules! word_by_word {
    ($($trait:ident $method:ident $operation:expr;)*) => {$(
        impl<const W: usize, Align: Copy> $trait for Words<W, Align> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(std::array::from_fn(|at| $operation(self.0[at], other.0[at])))
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand u64::bitand;
    BitOr bitor u64::bitor;
    Sub sub |a: u64, b: u64| a & !b;
}

impl<const W: usize, Align: Copy> Not for Words<W, Align> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

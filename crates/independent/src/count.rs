//! Exact counts, in all and by size.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Mul},
};

use num_bigint::BigUint;

/// A whole number of any size, so that a count never wraps.
///
/// ```
/// use queens_independent::Count;
///
/// let big = Count::from(u64::MAX) * Count::from(4);
/// assert_eq!(big.to_string(), "73786976294838206460");
/// assert_eq!(big.to_u64(), None);
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The count, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The count, if it fits in 128 bits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    pub(crate) fn parse(digits: &str) -> Option<Self> {
        digits.parse().ok().map(Self)
    }

    /// Rounds down.
    #[doc(hidden)]
    #[must_use]
    pub fn divided_by(self, divisor: usize) -> Self {
        Self(self.0 / divisor)
    }

    /// A count that may be past 64 bits.
    pub fn from_u128(count: u128) -> Self {
        Self(count.into())
    }

    fn is_zero(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How many sets there are of each size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SizeCounts {
    /// Ascending by size, and no count is zero.
    terms: Vec<(usize, Count)>,
}

impl SizeCounts {
    /// The number of sets of this size.
    pub fn get(&self, size: usize) -> Count {
        let found = self.terms.binary_search_by_key(&size, |term| term.0);
        found.map_or_else(|_| Count::default(), |at| self.terms[at].1.clone())
    }

    /// The sizes that occur, ascending, each with its count.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (usize, &Count)> {
        self.terms.iter().map(|(size, count)| (*size, count))
    }

    /// The number of sets of all sizes.
    pub fn total(&self) -> Count {
        self.terms.iter().map(|(_, count)| count.clone()).sum()
    }

    #[doc(hidden)]
    pub fn single(size: usize, count: impl Into<Count>) -> Self {
        let mut counts = Self::default();
        counts.add(size, &count.into());
        counts
    }

    #[doc(hidden)]
    pub fn add(&mut self, size: usize, count: &Count) {
        match self.terms.binary_search_by_key(&size, |term| term.0) {
            Ok(at) => self.terms[at].1 += count,
            Err(_) if count.is_zero() => {}
            Err(at) => self.terms.insert(at, (size, count.clone())),
        }
    }

    #[doc(hidden)]
    pub fn add_all(&mut self, other: &Self) {
        other.iter().for_each(|(size, count)| self.add(size, count));
    }

    /// The counts of the unions of one set from each, up to the size `largest`.
    pub(crate) fn times(&self, other: &Self, largest: usize) -> Self {
        let mut product = Self::default();
        for (size, count) in self.iter() {
            for (more, factor) in other.iter().take_while(|(more, _)| size + more <= largest) {
                product.add(size + more, &Count(&count.0 * &factor.0));
            }
        }
        product
    }

    pub(crate) fn at_least_size(mut self, smallest: usize) -> Self {
        self.terms.retain(|&(size, _)| size >= smallest);
        self
    }

    /// Divides every count, rounding down.
    pub(crate) fn divided_by(mut self, divisor: usize) -> Self {
        self.terms.iter_mut().for_each(|(_, count)| count.0 /= divisor);
        self.terms.retain(|(_, count)| !count.is_zero());
        self
    }
}

use std::{iter, slice};

use crate::Count;

/// How many sets there are of each size.
///
/// ```
/// use queens::{Graph, Question, Search};
///
/// let counts = Search::new(&Graph::queens(3)?).question(Question::All).count_by_size()?;
/// let terms: Vec<_> = counts.iter().map(|(size, count)| format!("{count}x^{size}")).collect();
/// assert_eq!(terms.join(" + "), "1x^0 + 9x^1 + 8x^2");
/// # Ok::<(), queens::Error>(())
/// ```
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
    pub fn iter(&self) -> Sizes<'_> {
        self.terms.iter().map(|(size, count)| (*size, count))
    }

    /// The number of sets of all sizes.
    pub fn total(&self) -> Count {
        self.terms.iter().map(|(_, count)| count.clone()).sum()
    }
}

/// The arithmetic that engines need, and users do not.
#[doc(hidden)]
impl SizeCounts {
    pub fn single(size: usize, count: impl Into<Count>) -> Self {
        let mut counts = Self::default();
        counts.add(size, &count.into());
        counts
    }

    pub fn add(&mut self, size: usize, count: &Count) {
        match self.terms.binary_search_by_key(&size, |term| term.0) {
            Ok(at) => self.terms[at].1 += count,
            Err(_) if count.is_zero() => {}
            Err(at) => self.terms.insert(at, (size, count.clone())),
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        other.iter().for_each(|(size, count)| self.add(size, count));
    }

    /// The counts of the unions of one set from each, up to the size `largest`.
    #[must_use]
    pub fn times(&self, other: &Self, largest: usize) -> Self {
        let mut product = Self::default();
        for (size, count) in self {
            for (more, factor) in other.iter().take_while(|(more, _)| size + more <= largest) {
                product.add(size + more, &(count * factor));
            }
        }
        product
    }

    #[must_use]
    pub fn at_least_size(mut self, smallest: usize) -> Self {
        self.terms.retain(|&(size, _)| size >= smallest);
        self
    }

    /// Divides every count, rounding down.
    #[must_use]
    pub fn divided_by(mut self, divisor: usize) -> Self {
        for (_, count) in &mut self.terms {
            *count = std::mem::take(count).divided_by(divisor);
        }
        self.terms.retain(|(_, count)| !count.is_zero());
        self
    }
}

/// Each size with its count: see [`SizeCounts::iter`].
pub type Sizes<'c> =
    iter::Map<slice::Iter<'c, (usize, Count)>, fn(&(usize, Count)) -> (usize, &Count)>;

impl<'c> IntoIterator for &'c SizeCounts {
    type Item = (usize, &'c Count);
    type IntoIter = Sizes<'c>;

    fn into_iter(self) -> Sizes<'c> {
        self.iter()
    }
}

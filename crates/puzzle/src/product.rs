use std::fmt;

use queens_engine::Count;
use queens_graph::Graph;

/// The test of the permutation method: the product over all i ≠ j of |i − j| − |qᵢ − qⱼ|, where qᵢ
/// is the column in row i. It is zero just when two queens share a diagonal.
///
/// It is shown as its exact value, or as 0 with the factors that are zero.
///
/// ```
/// use queens::{Graph, puzzle::PermutationProduct};
///
/// let graph = Graph::queens(4)?;
/// let product = PermutationProduct::new(&graph, &[1, 7, 8, 14]).expect("2 4 1 3 is a permutation");
/// assert_eq!(product.value(), &16);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PermutationProduct {
    value: Count,
    /// The rows i < j, from 1.
    zeros: Vec<(usize, usize)>,
}

impl PermutationProduct {
    /// The most queens, at which the product has some 60,000 digits.
    pub const MAX_QUEENS: usize = 200;

    /// `None` unless `set` has one square in each row of a board and no two in a column, and has at
    /// most [`PermutationProduct::MAX_QUEENS`].
    pub fn new(graph: &Graph, set: &[usize]) -> Option<Self> {
        let fits = |rows| rows == set.len() && rows <= Self::MAX_QUEENS;
        let board = graph.rectangle().filter(|board| fits(board.rows()))?;
        graph.check_vertices(set).ok()?;
        let mut queens: Vec<_> = set.iter().map(|&vertex| board.square(vertex)).collect();
        queens.sort_unstable();
        let mut product = Self { value: 1.into(), zeros: Vec::new() };
        for (at, a) in queens.iter().enumerate() {
            for b in &queens[at + 1..] {
                let (rows, columns) = (b.row() - a.row(), b.column().abs_diff(a.column()));
                if rows == 0 || columns == 0 {
                    return None;
                }
                // (i, j) and (j, i) give the same factor.
                product.value = product.value * (rows.abs_diff(columns) as u64).pow(2).into();
                product.zeros.extend((rows == columns).then_some((a.row() + 1, b.row() + 1)));
            }
        }
        Some(product)
    }

    /// The exact value, which is never negative.
    pub fn value(&self) -> &Count {
        &self.value
    }
}

impl fmt::Display for PermutationProduct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 30;
        write!(f, "{}", self.value)?;
        for (at, (i, j)) in self.zeros.iter().take(MOST_SHOWN).enumerate() {
            let lead = if at == 0 { ", with zero factors at (i, j) =" } else { "," };
            write!(f, "{lead} ({i}, {j})")?;
        }
        match self.zeros.len().saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

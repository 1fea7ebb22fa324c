//! The rows that are still to fill, and one numbering of all the other lines.

use queens_graph::Square;

/// The columns, the diagonals and the counter-diagonals.
pub(super) const FAMILIES: usize = 3;

/// The columns come first, and then the two kinds of diagonal. In each family, the lines through
/// a row's squares have consecutive numbers, so that its free squares are three shifted sets of bits.
pub(super) struct Layout {
    pub height: usize,
    pub width: usize,
    /// The open rows, in the order in which they are filled.
    pub rows: Vec<usize>,
    /// A bit for each line that no placed queen has taken, and a spare word.
    pub open: Vec<u64>,
    /// Ascending.
    blocked: Vec<Square>,
}

impl Layout {
    /// The board is no taller than it is wide.
    pub fn new(height: usize, width: usize, placed: &[Square], blocked: Vec<Square>) -> Self {
        let mut layout =
            Self { height, width, rows: Vec::from_iter(0..height), open: Vec::new(), blocked };
        // The outer rows have the shortest diagonals, so they are the likeliest to have room at the end.
        layout.rows.sort_by_key(|row| (2 * row + 1).abs_diff(height));
        let mut open = vec![u64::MAX; layout.lines() / 64 + 2];
        for queen in placed {
            layout.rows.retain(|&row| row != queen.row());
            layout.take(&mut open, queen.row(), queen.column());
        }
        Self { open, ..layout }
    }

    pub fn lines(&self) -> usize {
        3 * self.width + 2 * self.height
    }

    /// The words of one row's squares.
    pub fn words(&self) -> usize {
        self.width.div_ceil(64)
    }

    /// The lines through a row's first square.
    #[inline(always)]
    pub fn starts(&self, row: usize) -> [usize; FAMILIES] {
        [0, self.width + row, 2 * (self.width + self.height) - 1 - row]
    }

    /// Whether every line of this family gets a queen.
    pub fn must_fill(&self, family: usize) -> bool {
        family == 0 && self.height == self.width
    }

    pub fn is_open(&self, line: usize) -> bool {
        self.open[line / 64] >> (line % 64) & 1 == 1
    }

    pub fn blocked_in(&self, row: usize) -> impl Iterator<Item = usize> {
        let first = self.blocked.partition_point(|square| square.row() < row);
        let squares = self.blocked[first..].iter().take_while(move |square| square.row() == row);
        squares.map(|square| square.column())
    }

    /// Strikes the lines through a square from a set of open ones.
    #[inline(always)]
    pub fn take(&self, open: &mut [u64], row: usize, column: usize) {
        for start in self.starts(row) {
            open[(start + column) / 64] &= !(1 << ((start + column) % 64));
        }
    }

    /// The squares of a row whose lines are all open, 64 at a time. Blocked ones and those past the
    /// edge are among them.
    #[inline(always)]
    pub fn unattacked<'a>(&self, open: &'a [u64], row: usize) -> impl Iterator<Item = u64> + 'a {
        let words = self.words();
        let from = move |start: usize| {
            let pairs = open[start / 64..][..words + 1].windows(2);
            pairs.map(move |pair| {
                ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (start % 64)) as u64
            })
        };
        let [_, rising, falling] = self.starts(row);
        open.iter().zip(from(rising)).zip(from(falling)).map(|((a, b), c)| a & b & c)
    }
}

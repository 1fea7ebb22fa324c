//! The exact count of a particle's completions, once its free squares fit in one word.

use queens_engine::ones;

use super::layout::Layout;

const MOST_SQUARES: usize = 64;

/// The free squares of the last rows. A set of them is a word, with a bit for each.
pub(super) struct Endgame {
    /// Each square's row and column.
    squares: Vec<(usize, usize)>,
    rows: Vec<u64>,
    /// Each square with those that it attacks.
    attacks: [u64; MOST_SQUARES],
    /// The squares on each of the layout's lines. All are empty between calls.
    lines: Vec<u64>,
}

impl Endgame {
    pub fn new(layout: &Layout) -> Self {
        let lines = vec![0; layout.lines()];
        Self { squares: Vec::new(), rows: Vec::new(), attacks: [0; MOST_SQUARES], lines }
    }

    /// Takes each row's free squares, 64 at a time. False if they are too many.
    #[inline(always)]
    pub fn load(
        &mut self,
        layout: &Layout,
        rows: impl Iterator<Item = (usize, impl Iterator<Item = u64>)>,
    ) -> bool {
        let Self { squares, rows: by_row, attacks, lines } = self;
        squares.clear();
        by_row.clear();
        for (row, words) in rows {
            let (first, mut own) = (squares.len(), 0);
            for (at, word) in words.enumerate() {
                if squares.len() + word.count_ones() as usize > MOST_SQUARES {
                    return false;
                }
                for bit in ones(word) {
                    own |= 1 << squares.len();
                    squares.push((row, 64 * at + bit));
                }
            }
            attacks[first..squares.len()].fill(own);
            by_row.push(own);
        }
        let through =
            |&(row, column): &(usize, usize)| layout.starts(row).map(|start| start + column);
        for (at, square) in squares.iter().enumerate() {
            through(square).into_iter().for_each(|line| lines[line] |= 1 << at);
        }
        for (attacked, square) in attacks.iter_mut().zip(squares.iter()) {
            through(square).into_iter().for_each(|line| *attacked |= lines[line]);
        }
        squares.iter().flat_map(through).for_each(|line| lines[line] = 0);
        true
    }

    /// Shows `visit` each completion. It fills first the row that has the fewest squares left.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(u64)) {
        if self.rows.contains(&0) {
            return;
        }
        // The squares taken, those that are free, and a bit for each open row.
        let mut stack = [(0u64, 0u64, 0u64); MOST_SQUARES + 1];
        let all = |count: usize| u64::MAX.unbounded_shr((MOST_SQUARES - count) as u32);
        stack[0] = (0, all(self.squares.len()), all(self.rows.len()));
        let mut depth = 1;
        while depth > 0 {
            depth -= 1;
            let (taken, free, open) = stack[depth];
            let by_room =
                |row: usize| (self.rows[row] & free).count_ones() as usize * MOST_SQUARES + row;
            let Some(row) = ones(open).map(by_room).min().map(|key| key % MOST_SQUARES) else {
                visit(taken);
                continue;
            };
            for square in ones(self.rows[row] & free) {
                stack[depth] = (taken | 1 << square, free & !self.attacks[square], open ^ 1 << row);
                depth += 1;
            }
        }
    }

    /// The rows and columns of a completion.
    pub fn squares_of(&self, completion: u64) -> impl Iterator<Item = (usize, usize)> {
        ones(completion).map(|square| self.squares[square])
    }
}

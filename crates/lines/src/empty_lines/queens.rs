//! Step 4: the queens that have exactly some given lines.

use queens_engine::ones;

use super::{
    bishops::{EVEN, MAX_SIDE, back},
    frame::Spots,
};

/// How many queens each line is to hold.
pub(super) struct Lines {
    rows: [u8; MAX_SIDE],
    columns: [u8; MAX_SIDE],
    /// For the sums and the differences: those that hold any, and how many more than one each holds.
    pub diagonals: [u64; 2],
    repeats: [[u8; 64]; 2],
}

impl Lines {
    pub const EMPTY: Self = Self::new([0; _], [0; _], [0; 2]);

    #[inline(always)]
    pub const fn new(rows: [u8; MAX_SIDE], columns: [u8; MAX_SIDE], diagonals: [u64; 2]) -> Self {
        Self { rows, columns, diagonals, repeats: [[0; _]; _] }
    }

    #[inline(always)]
    pub fn add(&mut self, side: usize, bit: usize) {
        self.repeats[side][bit % 64] += (self.diagonals[side] >> bit & 1) as u8;
        self.diagonals[side] |= 1 << bit;
    }

    #[inline(always)]
    pub fn remove(&mut self, side: usize, bit: usize) {
        let repeats = &mut self.repeats[side][bit % 64];
        self.diagonals[side] ^= u64::from(*repeats == 0) << bit;
        *repeats = repeats.saturating_sub(1);
    }

    /// Whether as many sums as differences are dark, as they must be.
    #[inline(always)]
    pub fn has_even_colours(&self) -> bool {
        let dark = |side: usize, bits: u64| {
            ones(self.diagonals[side] & bits).map(|bit| 1 + self.repeats[side][bit]).sum::<u8>()
        };
        dark(0, EVEN) == dark(1, EVEN << (back(0) % 2))
    }

    /// Shows `visit` each way to place the queens, and gives the nodes that it took.
    pub fn place_queens(&mut self, visit: &mut dyn FnMut(Spots)) -> u64 {
        let (mut spots, mut count) = ([(0, 0); MAX_SIDE], 0);
        for (column, &queens) in (0..).zip(&self.columns) {
            spots[count..][..queens.into()].fill((0, column));
            count += usize::from(queens);
        }
        let open =
            self.rows.iter().rev().fold(0, |open, &queens| open << 1 | u64::from(queens > 0));
        self.place_from(0, open, &mut spots[..count], visit)
    }

    fn place_from(
        &mut self,
        at: usize,
        open_rows: u64,
        spots: &mut [(u8, u8)],
        visit: &mut dyn FnMut(Spots),
    ) -> u64 {
        let Some(&(_, column)) = spots.get(at) else {
            visit(spots);
            return 1;
        };
        let mut free = open_rows & self.diagonals[0] >> column & self.diagonals[1] >> back(column);
        if let Some(&(below, _)) = spots[..at].last().filter(|earlier| earlier.1 == column) {
            free &= !1 << below;
        }
        let mut nodes = 1;
        for row in ones(free) {
            let bits = [column, back(column)].map(|shift| row + usize::from(shift));
            spots[at].0 = row as u8;
            self.rows[row] -= 1;
            (0..2).for_each(|side| self.remove(side, bits[side]));
            nodes += self.place_from(
                at + 1,
                open_rows ^ u64::from(self.rows[row] == 0) << row,
                spots,
                visit,
            );
            (0..2).for_each(|side| self.add(side, bits[side]));
            self.rows[row] += 1;
        }
        nodes
    }
}

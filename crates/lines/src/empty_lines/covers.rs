//! Step 2: the minimal sets of diagonals that cover the crossings of a shape.
//!
//! The two colours share no diagonal, so each has a list, and a whole cover is one from each.

use fearless_simd::Simd;
use queens_engine::ones;

use super::bishops::{Bishops, EVEN, back};

/// Some sums and differences, with their number and the totals of their values and of their squares.
#[derive(Clone, Copy, Default)]
pub(super) struct Cover {
    pub diagonals: [u64; 2],
    pub counts: [i32; 2],
    pub totals: [i32; 2],
    pub squares: i32,
}

impl Cover {
    #[inline(always)]
    fn new(diagonals: [u64; 2]) -> Self {
        let mut cover = Self { diagonals, ..Self::default() };
        for (side, origin) in [0, i32::from(back(0))].into_iter().enumerate() {
            for value in ones(diagonals[side]).map(|bit| bit as i32 - origin) {
                cover.counts[side] += 1;
                cover.totals[side] += value;
                cover.squares += value * value;
            }
        }
        cover
    }

    /// The fewest queens that have these diagonals, if they are of one colour.
    #[inline(always)]
    pub fn queens(&self) -> i32 {
        self.counts[0].max(self.counts[1])
    }

    #[inline(always)]
    pub fn with(&self, other: &Self) -> Self {
        let add = |a: [i32; 2], b: [i32; 2]| [a[0] + b[0], a[1] + b[1]];
        Self {
            diagonals: [0, 1].map(|side| self.diagonals[side] | other.diagonals[side]),
            counts: add(self.counts, other.counts),
            totals: add(self.totals, other.totals),
            squares: self.squares + other.squares,
        }
    }
}

pub(super) struct Covers {
    /// For each colour. The second is in ascending order of its queens.
    pub lists: [Vec<Cover>; 2],
    /// The sums that have a crossing, and for each sum the differences of its crossings.
    sums: u64,
    crossings: [u64; 64],
    /// For each sum: the differences of the bishops of its colour, on it and on the later sums.
    bishops_from: [u64; 66],
    nodes: u64,
}

impl Default for Covers {
    fn default() -> Self {
        Self {
            lists: Default::default(),
            sums: 0,
            crossings: [0; _],
            bishops_from: [0; _],
            nodes: 0,
        }
    }
}

impl Covers {
    /// Lists the covers that so many queens could have, and gives the nodes that it took.
    #[inline(always)]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        bishops: &Bishops,
        [rows, columns]: [u32; 2],
        queens: usize,
    ) -> u64 {
        (self.sums, self.crossings, self.bishops_from, self.nodes) = (0, [0; _], [0; _], 0);
        for column in ones(columns.into()) {
            self.sums |= u64::from(rows) << column;
            for row in ones(rows.into()) {
                self.crossings[(row + column) % 64] |= 1 << back(column as u8) << row;
            }
        }
        for (sum, difference) in bishops.diagonals() {
            self.bishops_from[sum % 64] = 1 << difference;
        }
        (0..64).rev().for_each(|sum| self.bishops_from[sum] |= self.bishops_from[sum + 2]);
        self.lists.iter_mut().for_each(Vec::clear);
        let mut others = self.bishops_from[1].count_ones().div_ceil(2);
        for colour in 0..2 {
            self.extend(simd, colour, self.sums & EVEN << colour, [0; 2], queens as u32 - others);
            let Some(fewest) = self.lists[colour].iter().map(Cover::queens).min() else { break };
            others = fewest as u32;
        }
        self.lists[1].sort_unstable_by_key(Cover::queens);
        self.nodes
    }

    /// The differences that must be taken along with these sums.
    #[inline(always)]
    pub fn differences_beside(&self, sums: u64) -> u64 {
        ones(self.sums & !sums).fold(0, |all, sum| all | self.crossings[sum])
    }

    /// Takes each `open` sum in turn, or else the differences of all its crossings.
    #[inline(never)]
    fn extend<S: Simd>(
        &mut self,
        simd: S,
        colour: usize,
        mut open: u64,
        [sums, mut differences]: [u64; 2],
        most: u32,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                while differences.count_ones() <= most {
                    let is_needed = |sum: usize| self.crossings[sum % 64] & !differences != 0;
                    let Some(sum) = ones(open).find(|&sum| is_needed(sum)) else {
                        if ones(sums).all(is_needed) {
                            self.lists[colour].push(Cover::new([sums, differences]));
                        }
                        return;
                    };
                    self.nodes += 1;
                    // Each bishop that is left takes a diagonal of its own.
                    if sums.count_ones() + (differences | self.bishops_from[sum]).count_ones()
                        > 2 * most
                    {
                        return;
                    }
                    open &= !1 << sum;
                    if sums.count_ones() < most {
                        self.extend(simd, colour, open, [sums | 1 << sum, differences], most);
                    }
                    differences |= self.crossings[sum % 64];
                }
            },
        )
    }
}

//! The order in which the rows of one colour are filled, and how each attacks the later ones.

use std::cmp::Reverse;

use super::grid::{Grid, Lines, MAX_SIDE};

/// A queen's lane `q` attacks `q * factor | q >> 1 >> shift` in another row.
#[derive(Clone, Copy, Default)]
pub(super) struct Attack {
    pub factor: u16,
    pub shift: u16,
}

/// The filling of one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub free: Lines,
    /// All the bits if the row's squares are in the odd columns, and otherwise none.
    pub odd: Lines,
    /// On each of the rows that are filled later.
    pub attacks: [Attack; MAX_SIDE],
}

pub(super) struct Plan {
    /// The first is taken last.
    steps: [Step; MAX_SIDE],
    len: usize,
    /// By parity, the rows in the order of the steps.
    order: [Vec<usize>; 2],
    /// By colour, the free squares of each row.
    free: [[Lines; MAX_SIDE]; 2],
    /// By the parity of the queen's column, for the rows from `MAX_SIDE` below her to as many above.
    attacks: [[Attack; 2 * MAX_SIDE]; 2],
}

impl Plan {
    pub fn new(grid: &Grid) -> Self {
        let order = [0, 1].map(|parity| {
            let mut rows = Vec::from_iter((parity..grid.side).step_by(2));
            // A queen near the middle attacks the most.
            rows.sort_by_key(|row| Reverse((2 * row + 1).abs_diff(grid.side)));
            if grid.is_mirrored {
                // Another order gives another tree, and not only the reflection of the same one.
                rows.chunks_mut(2).for_each(<[_]>::reverse);
            }
            rows
        });
        let free =
            [0, 1].map(|colour| std::array::from_fn(|row| grid.half_row(row, (row + colour) % 2)));
        let attacks = [0, 1].map(|parity| {
            std::array::from_fn(|at| attack(grid, parity, at as isize - MAX_SIDE as isize))
        });
        Self { steps: [Step::default(); _], len: 0, order, free, attacks }
    }

    /// Plans for the queens of a colour, 0 for dark, in these even rows and odd rows.
    pub fn prepare(&mut self, colour: usize, rows: [Lines; 2]) {
        let mut chosen = [0; MAX_SIDE];
        self.len = 0;
        // The even columns are filled first, since a unit leaves them few choices.
        for column_parity in [1, 0] {
            let parity = (column_parity + colour) % 2;
            for &row in self.order[parity].iter().filter(|&&row| rows[parity] >> (row / 2) & 1 == 1)
            {
                let step = &mut self.steps[self.len];
                (step.free, step.odd) =
                    (self.free[colour][row], Lines::MAX * column_parity as Lines);
                for (attack, later) in step.attacks.iter_mut().zip(&chosen[..self.len]) {
                    *attack = self.attacks[column_parity][MAX_SIDE + later - row];
                }
                chosen[self.len] = row;
                self.len += 1;
            }
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.len]
    }
}

/// What a queen in a column of this parity attacks, on her own colour, so many rows above her.
fn attack(grid: &Grid, parity: isize, rise: isize) -> Attack {
    let mut attack = Attack { factor: u16::from(rise % 2 == 0), shift: 15 };
    for (across, is_attacked) in [rise, -rise].into_iter().zip(grid.diagonals) {
        let places = (parity + across).div_euclid(2);
        let [own, other] = [parity, parity + across]
            .map(|column| grid.width(column.rem_euclid(2) as usize) as isize);
        match if grid.is_mirrored { other - own - places } else { places } {
            _ if !is_attacked => {}
            up @ 0..16 => attack.factor |= 1 << up,
            down @ -16..0 => attack.shift = (-1 - down) as u16,
            _ => {}
        }
    }
    attack
}

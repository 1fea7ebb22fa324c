//! The units of work, which between them hold each division of the lines once, up to symmetry.
//!
//! A division is a set of dark lines for each of the four [classes](Class), and each
//! symmetry turns one of the classes into the even rows. Of all the images of a division, only those
//! count whose even rows make the greatest number, and if several tie, they share its weight.
//!
//! A unit fixes the rows, and a few choices for the even columns. The search finds the odd columns.
//! Checkpoints and shards refer to units by their numbers: any change here needs a new stored name.

use num_integer::Integer;

use super::grid::{Class, Grid, Lines};

/// Three images may tie, so weights and counts are in thirds.
pub(super) const THIRDS: usize = 3;

/// A unit has as many choices for the even columns as make a table of this many bits.
const TABLE_BITS: usize = 14;

/// The golden ratio less one, in units of 2⁻⁶⁴.
const GOLDEN_FRACTION: u128 = 0x9e37_79b9_7f4a_7c15;

/// The dark lines of one class.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// For columns, as a [lane](Grid::lane).
    pub dark: Lines,
    /// The greatest even rows that a symmetry makes of them, and how many symmetries do.
    rank: Lines,
    ties: u8,
    /// 2 if the choice also stands for its mirror image.
    copies: u8,
}

pub(super) struct Unit<'u> {
    /// The even rows and the odd rows.
    pub rows: [Choice; 2],
    pub even_columns: &'u [Choice],
    /// Those that count, with the ones that tie last.
    pub odd_columns: &'u [Choice],
    order: usize,
}

impl Unit<'_> {
    /// Whether this choice of another class ties with the even rows.
    pub fn is_tie(&self, choice: &Choice) -> bool {
        choice.rank == self.rows[0].rank && choice.ties > 0
    }

    /// The divisions that one stands for, in thirds. Odd columns that do not tie need not be given.
    pub fn weight(&self, even_columns: &Choice, odd_columns: Option<&Choice>) -> u128 {
        let choices = self.rows.iter().chain([even_columns]).chain(odd_columns);
        let ties: u8 = choices.filter(|choice| self.is_tie(choice)).map(|choice| choice.ties).sum();
        u128::from(even_columns.copies) * (THIRDS * self.order / usize::from(ties)) as u128
    }
}

pub(super) struct Units {
    /// By class and by the number of dark lines, in the order of their ranks.
    choices: [Vec<Vec<Choice>>; 4],
    /// Each choice for the even rows that counts, after the number of units before it.
    starts: Vec<(u64, Choice)>,
    count: u64,
    stride: u64,
    /// The choices for the even columns in a unit.
    batch: usize,
    /// How many more even lines than odd ones are dark.
    surplus: usize,
    order: usize,
}

impl Units {
    pub fn new(grid: &Grid) -> Self {
        let mut units = Self {
            choices: Class::ALL.map(|class| choices(grid, class)),
            starts: Vec::new(),
            count: 0,
            stride: 1,
            batch: 1 << TABLE_BITS.saturating_sub(grid.width(1)),
            surplus: grid.side % 2,
            order: grid.group.len(),
        };
        let leaders = units.choices[0][units.surplus..].concat();
        for even_rows in leaders.into_iter().filter(|choice| choice.rank == choice.dark) {
            let [odd_rows, even_columns, odd_columns] = units.below(&even_rows).map(<[_]>::len);
            units.starts.push((units.count, even_rows));
            units.count +=
                (odd_rows * even_columns.div_ceil(units.batch) * odd_columns.min(1)) as u64;
        }
        // Neighbouring places are alike, and the golden ratio spreads any range of numbers evenly over them.
        let golden = (u128::from(units.count) * GOLDEN_FRACTION) >> u64::BITS;
        units.stride = (golden as u64..).find(|stride| stride.gcd(&units.count) <= 1).unwrap_or(1);
        units
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The unit of a number below the count.
    pub fn get(&self, number: u64) -> Unit<'_> {
        let place = (u128::from(number) * u128::from(self.stride) % u128::from(self.count)) as u64;
        let (start, even_rows) =
            self.starts[self.starts.partition_point(|&(start, _)| start <= place) - 1];
        let ([odd_rows, even_columns, odd_columns], at) =
            (self.below(&even_rows), (place - start) as usize);
        let even_columns = &even_columns[at / odd_rows.len() * self.batch..];
        Unit {
            rows: [even_rows, odd_rows[at % odd_rows.len()]],
            even_columns: &even_columns[..self.batch.min(even_columns.len())],
            odd_columns,
            order: self.order,
        }
    }

    /// The choices for the other classes that fit these even rows, and do not outrank them.
    fn below(&self, even_rows: &Choice) -> [&[Choice]; 3] {
        let size = even_rows.dark.count_ones() as usize;
        [1, 2, 3].map(|class| {
            let all = &self.choices[class][size - self.surplus * Class::ALL[class].parity];
            &all[..all.partition_point(|choice| choice.rank <= even_rows.rank)]
        })
    }
}

fn choices(grid: &Grid, class: Class) -> Vec<Vec<Choice>> {
    let ([may_be_dark, may_be_light], all) = (grid.usable(class), grid.all(class.parity));
    let has_images = class.is_column && class.parity == 0 && grid.mirror_keeps_rows();
    let mut by_size = vec![Vec::new(); grid.width(class.parity) + 1];
    for dark in (0..=all).filter(|dark| dark & !may_be_dark == 0 && dark | may_be_light == all) {
        let image = if has_images { grid.reversed(0, dark) } else { dark };
        if image <= dark {
            let rank = grid.as_even_rows(class, dark).max().unwrap_or(0);
            let ties = grid.as_even_rows(class, dark).filter(|&rows| rows == rank).count() as u8;
            let copies = 1 + u8::from(image != dark);
            let dark = if class.is_column { grid.lane(class.parity, dark) } else { dark };
            by_size[dark.count_ones() as usize].push(Choice { dark, rank, ties, copies });
        }
    }
    by_size.iter_mut().for_each(|choices| choices.sort_by_key(|choice| choice.rank));
    by_size
}

/// The number of divisions that give every line a free square, symmetric ones included.
pub(super) fn divisions(grid: &Grid) -> f64 {
    let ways = |class: Class, size: usize| {
        let [may_be_dark, may_be_light] = grid.usable(class);
        let [forced, open] = [may_be_dark & !may_be_light, may_be_dark & may_be_light]
            .map(|lines| lines.count_ones() as usize);
        size.checked_sub(class.parity * (grid.side % 2) + forced)
            .map_or(0, |more| num_integer::binomial(open, more)) as f64
    };
    (0..=grid.width(0))
        .map(|size| Class::ALL.map(|class| ways(class, size)).iter().product::<f64>())
        .sum()
}

//! The weights by which queens are drawn, and by which the particles are judged on the way.

use queens_engine::{Control, Stop};

use super::{
    density::{self, ByLine, add, row_chances},
    layout::Layout,
    weights::RowWeights,
};

/// The share of the open rows that is filled between two reviews.
const STRIDE: f64 = 0.15;
/// The last review comes once a typical particle has this few free squares.
const LAST_SQUARES: f32 = 50.0;
/// A line that is all but sure to be taken by now must not get a boundless factor.
const LEAST_FREE: f32 = 0.01;

pub(super) struct Plan {
    /// For each of the layout's rows, as it is when its turn comes.
    pub draws: Vec<RowWeights>,
    pub reviews: Vec<Review>,
}

/// A guess at the number of a particle's completions, up to a factor that all particles share. It is the
/// product of the weights of each later row's free squares, and of a price for each line that is taken.
pub(super) struct Review {
    /// The rows that have been filled.
    pub step: usize,
    pub later_rows: Vec<RowWeights>,
    /// As logarithms.
    pub prices: ByLine,
}

impl Plan {
    pub fn new(layout: &Layout, control: &Control) -> Result<Self, Stop> {
        let first_factors = density::factors(layout, control)?;
        let mut chances = vec![0.0; layout.width];
        let mut add_row = |loads: &mut ByLine, row| {
            row_chances(layout, &first_factors, row, &mut chances);
            layout.starts(row).into_iter().for_each(|start| add(&mut loads[start..], &chances));
        };
        // The chance that each line is taken in the end, and that it is taken so far.
        let (mut final_loads, mut loads) = (vec![0f32; layout.lines()], vec![0f32; layout.lines()]);
        layout.rows.iter().for_each(|&row| add_row(&mut final_loads, row));

        let (mut plan, mut next_review) = (Self { draws: Vec::new(), reviews: Vec::new() }, 0);
        for (step, &row) in layout.rows.iter().enumerate() {
            control.check()?;
            let free = Vec::from_iter(loads.iter().map(|load| (1.0 - load).max(LEAST_FREE)));
            // The later rows' chances, given that a square's lines are still free.
            let factors = Vec::from_iter(first_factors.iter().zip(&free).map(|(a, b)| a / b));
            let mut chances = vec![0.0; layout.width];
            let mut weights = |&row: &usize| {
                row_chances(layout, &factors, row, &mut chances);
                RowWeights::new(&chances)
            };
            plan.draws.push(weights(&row));
            if step == next_review {
                let later = &layout.rows[step..];
                let price = |line: usize| {
                    factors[line].ln() + (final_loads[line] - loads[line]) / free[line]
                };
                let prices = (0..layout.lines()).map(price).collect();
                plan.reviews.push(Review {
                    step,
                    later_rows: later.iter().map(weights).collect(),
                    prices,
                });
                if free_squares(layout, later, &free) > LAST_SQUARES {
                    next_review += (later.len() as f64 * STRIDE).ceil() as usize;
                }
            }
            add_row(&mut loads, row);
        }
        Ok(plan)
    }
}

/// The squares of these rows that a typical particle has left, if each line is free with this chance.
fn free_squares(layout: &Layout, rows: &[usize], free: &[f32]) -> f32 {
    let chance = |line| if layout.is_open(line) { free[line] } else { 0.0 };
    let square = |row, column| {
        layout.starts(row).map(|start| chance(start + column)).iter().product::<f32>()
    };
    let squares = rows.iter().flat_map(|&row| (0..layout.width).map(move |column| (row, column)));
    squares.map(|(row, column)| square(row, column)).sum()
}

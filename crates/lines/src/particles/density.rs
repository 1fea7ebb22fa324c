//! Where the queens of a typical solution stand.
//!
//! Each square gets a *chance* of holding a queen. The chances of a row add up to 1, and those of any
//! other line to at most 1. Among such tables, Simkin (2021) showed that large solutions follow the one
//! of most entropy, in which a square's chance is a product of one factor for each line through it.
//! Sinkhorn's scaling finds those factors, a family of lines at a time.

use queens_engine::{Control, Stop};

use super::layout::{FAMILIES, Layout};

/// The scaling ends once no factor changes by more than this share.
const TOLERANCE: f32 = 0.002;
const MOST_ROUNDS: usize = 40;
/// Keeps the factors finite where the constraints leave no solution.
const LEAST: f32 = 1e-6;

/// A number for each line, in the [layout](Layout)'s order.
pub(super) type ByLine = Vec<f32>;

/// Each line's factor, which is 0 if a placed queen has taken it.
pub(super) fn factors(layout: &Layout, control: &Control) -> Result<ByLine, Stop> {
    let mut factors =
        Vec::from_iter((0..layout.lines()).map(|line| f32::from(layout.is_open(line))));
    let mut chances = vec![0.0; layout.width];
    for _ in 0..MOST_ROUNDS {
        let mut change = 0f32;
        for family in 0..FAMILIES {
            control.check()?;
            let mut loads = vec![0.0; layout.lines()];
            for &row in &layout.rows {
                row_chances(layout, &factors, row, &mut chances);
                add(&mut loads[layout.starts(row)[family]..], &chances);
            }
            for (factor, load) in factors.iter_mut().zip(loads).filter(|(_, load)| *load > 0.0) {
                // A line that may stay empty has the chance of that as its factor.
                let slack = if layout.must_fill(family) { 0.0 } else { *factor };
                *factor = (*factor / (load + slack)).clamp(LEAST, 1.0 / LEAST);
                change = change.max((load + slack - 1.0).abs());
            }
        }
        if change < TOLERANCE {
            break;
        }
    }
    Ok(factors)
}

/// Sets `chances` to those of a row's squares under these factors, which add up to 1 unless none is free.
pub(super) fn row_chances(layout: &Layout, factors: &[f32], row: usize, chances: &mut [f32]) {
    let [columns, rising, falling] = layout.starts(row).map(|start| &factors[start..]);
    for (((chance, a), b), c) in chances.iter_mut().zip(columns).zip(rising).zip(falling) {
        *chance = a * b * c;
    }
    layout.blocked_in(row).for_each(|column| chances[column] = 0.0);
    // Eight sums, so that the compiler may use vectors.
    let mut sums = [0.0; 8];
    chances.chunks(8).for_each(|chunk| add(&mut sums, chunk));
    let scale = 1.0 / sums.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    chances.iter_mut().for_each(|chance| *chance *= scale);
}

#[inline]
pub(super) fn add(sums: &mut [f32], more: &[f32]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

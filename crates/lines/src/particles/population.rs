//! The particles of one run, which fill the rows in step.

use fastrand::Rng;
use queens_engine::{
    Control, Stop,
    estimate::{Run, resample},
};

use super::{
    endgame::Endgame,
    layout::Layout,
    plan::{Plan, Review},
};

/// The placements that a particle may stand for grow fast, so a product is folded into a logarithm at this.
const LARGEST_PRODUCT: f64 = 1e200;

/// Partial placements, each of which stands for many.
#[derive(Default)]
struct Population {
    /// Each particle's open lines, one after another.
    open: Vec<u64>,
    /// Each particle's column in each of the layout's rows, likewise.
    columns: Vec<u16>,
    /// The logarithm of the number of placements that each stands for.
    weights: Vec<f64>,
}

/// A product of many factors.
struct Product {
    logarithm: f64,
    rest: f64,
}

impl Product {
    const ONE: Self = Self { logarithm: 0.0, rest: 1.0 };

    #[inline(always)]
    fn multiply(&mut self, factor: f64) {
        self.rest *= factor;
        if self.rest > LARGEST_PRODUCT {
            *self = Self { logarithm: self.ln(), rest: 1.0 };
        }
    }

    #[inline(always)]
    fn ln(&self) -> f64 {
        self.logarithm + self.rest.ln()
    }
}

pub(super) struct Walk<'a> {
    pub layout: &'a Layout,
    pub plan: &'a Plan,
    pub control: &'a Control,
    pub rng: &'a mut Rng,
}

impl Walk<'_> {
    /// The logarithm of an unbiased estimate from this many particles, and the rows and columns of
    /// one completion, drawn by its share of that estimate.
    #[inline(always)]
    pub fn run(&mut self, width: usize) -> Result<(f64, Vec<(usize, usize)>), Stop> {
        let (layout, rows) = (self.layout, self.layout.rows.len());
        let (mut all, mut spare) = (Population::default(), Population::default());
        (all.open, all.columns) = (layout.open.repeat(width), vec![0; rows * width]);
        all.weights = vec![-(width as f64).ln(); width];
        let (mut step, mut worths) = (0, Vec::new());
        for review in self.plan.reviews.iter().skip(1) {
            worths.clear();
            for (at, (open, columns, weight)) in all.each(layout).enumerate() {
                self.check(at)?;
                *weight += self.fill(open, columns, step..review.step);
                worths.push(if weight.is_finite() {
                    *weight + self.guess(review, open, columns)
                } else {
                    *weight
                });
            }
            spare.resample(&all, &worths, width, self.rng);
            std::mem::swap(&mut all, &mut spare);
            step = review.step;
        }
        self.finish(all, step)
    }

    /// Completes each particle in every way, after drawing more of its rows if it has too many free squares.
    #[inline(always)]
    fn finish(
        &mut self,
        mut all: Population,
        from: usize,
    ) -> Result<(f64, Vec<(usize, usize)>), Stop> {
        let (layout, draws) = (self.layout, &self.plan.draws);
        let (mut endgame, mut total, mut drawn) = (Endgame::new(layout), Run::EMPTY, Vec::new());
        for (at, (open, columns, weight)) in all.each(layout).enumerate() {
            self.check(at)?;
            let mut step = from;
            while weight.is_finite() {
                let later = layout.rows[step..].iter().zip(&draws[step..]);
                if endgame.load(
                    layout,
                    later.map(|(&row, own)| (row, own.allowed(layout.unattacked(open, row)))),
                ) {
                    break;
                }
                *weight += self.fill(open, columns, step..step + 1);
                step += 1;
            }
            let (mut count, mut completion) = (0, 0);
            if weight.is_finite() {
                endgame.for_each(|found| {
                    count += 1;
                    completion = if self.rng.u64(..count) == 0 { found } else { completion };
                });
            }
            if count > 0 && total.add(*weight + (count as f64).ln(), self.rng) {
                let filled = layout.rows.iter().zip(&columns[..step]);
                drawn = filled.map(|(&row, &column)| (row, column.into())).collect();
                drawn.extend(endgame.squares_of(completion));
            }
        }
        Ok((total.ln_count, drawn))
    }

    /// Draws a queen for each of these steps, and gives the logarithm of the odds against that draw,
    /// or of 0 at a dead end.
    #[inline(always)]
    fn fill(
        &mut self,
        open: &mut [u64],
        columns: &mut [u16],
        steps: std::ops::Range<usize>,
    ) -> f64 {
        let mut odds = Product::ONE;
        for step in steps {
            let (row, weights) = (self.layout.rows[step], &self.plan.draws[step]);
            let total = weights.of(self.layout.unattacked(open, row));
            if total == 0 {
                return f64::NEG_INFINITY;
            }
            let (column, weight) = weights.draw(self.layout.unattacked(open, row), total, self.rng);
            self.layout.take(open, row, column);
            columns[step] = column as u16;
            odds.multiply(f64::from(total) / f64::from(weight));
        }
        odds.ln()
    }

    /// The logarithm of the review's guess for one particle.
    #[inline(always)]
    fn guess(&self, review: &Review, open: &[u64], columns: &[u16]) -> f64 {
        let (filled, later) = self.layout.rows.split_at(review.step);
        let (mut room, mut price) = (Product::ONE, 0.0);
        for (&row, weights) in later.iter().zip(&review.later_rows) {
            room.multiply(weights.of(self.layout.unattacked(open, row)).into());
        }
        for (&row, &column) in filled.iter().zip(columns) {
            let [a, b, c] =
                self.layout.starts(row).map(|start| review.prices[start + usize::from(column)]);
            price += f64::from(a + b + c);
        }
        room.ln() + price
    }

    #[inline(always)]
    fn check(&self, particle: usize) -> Result<(), Stop> {
        if particle.is_multiple_of(64) { self.control.check() } else { Ok(()) }
    }
}

impl Population {
    #[inline(always)]
    fn each(
        &mut self,
        layout: &Layout,
    ) -> impl Iterator<Item = (&mut [u64], &mut [u16], &mut f64)> {
        let (open, columns) =
            (self.open.chunks_mut(layout.open.len()), self.columns.chunks_mut(layout.rows.len()));
        open.zip(columns)
            .zip(&mut self.weights)
            .map(|((open, columns), weight)| (open, columns, weight))
    }

    /// Becomes `width` copies of the old particles, in proportion to their `worths`, which are logarithms.
    /// Each old particle keeps its expected weight.
    fn resample(&mut self, old: &Self, worths: &[f64], width: usize, rng: &mut Rng) {
        self.open.clear();
        self.columns.clear();
        self.weights.clear();
        let [words, rows] =
            [old.open.len(), old.columns.len()].map(|all| all / worths.len().max(1));
        for (at, ln_copies) in resample(worths, width, rng) {
            self.open.extend_from_slice(&old.open[at * words..][..words]);
            self.columns.extend_from_slice(&old.columns[at * rows..][..rows]);
            self.weights.push(old.weights[at] - ln_copies);
        }
    }
}

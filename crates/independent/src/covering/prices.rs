//! The Lagrangian bound on a covering, which comes near its linear relaxation.
//!
//! Give each need a *price*. A choice's *excess* is its weight less the prices of its needs. A cover pays
//! every price at least once, so it weighs at least the sum of the prices and of the negative excesses.
//! The prices move along a smoothed subgradient, as in Barahona and Anbil's volume algorithm (2000).

use super::Covering;

/// The part of a bound that may be rounding.
const ROUNDING: f64 = 1e-9;
/// A step goes this part of the way to the upper bound at first, and the search ends below the second.
const FIRST_STRIDE: f64 = 0.5;
const LEAST_STRIDE: f64 = 0.01;
/// The stride grows with each gain, and shrinks after some steps without one.
const GROWTH: f64 = 1.1;
const SHRINKAGE: f64 = 0.6;
const PATIENCE: usize = 3;
/// The part of the last direction that the next keeps.
const MEMORY: f64 = 0.9;

/// The best prices that were found.
pub(crate) struct Pricing {
    pub prices: Vec<f64>,
    pub excesses: Vec<f64>,
    /// How often each choice had a negative excess lately, which tends to the relaxation's solution.
    pub uses: Vec<f64>,
    bound: f64,
    /// More than the rounding of the bound.
    margin: f64,
    /// The steps that it took.
    pub steps: usize,
}

impl Pricing {
    /// Prices with which no excess is negative.
    pub fn first_prices(Covering { choices, needs, .. }: &Covering) -> Vec<f64> {
        let share =
            |&choice: &u32| choices.weight(choice) as f64 / choices.neighbours(choice).len() as f64;
        needs
            .vertices()
            .map(|need| needs.neighbours(need).iter().map(share).fold(f64::MAX, f64::min))
            .collect()
    }

    /// Improves `prices` until they show that no cover is lighter than `upper`, or for up to so many steps.
    pub fn new(covering: &Covering, prices: Vec<f64>, upper: i128, most_steps: usize) -> Self {
        let Covering { choices, needs, .. } = covering;
        let weights = Vec::from_iter(choices.weights.iter().map(|&weight| weight as f64));
        let (excesses, mut lacks) = (weights.clone(), vec![0.0; needs.len()]);
        let mut best = Self {
            prices,
            excesses,
            uses: vec![0.0; choices.len()],
            bound: f64::MIN,
            margin: 0.0,
            steps: 0,
        };
        let (mut prices, mut excesses) = (best.prices.clone(), weights.clone());
        let (mut stride, mut failures) = (FIRST_STRIDE, 0);
        while best.steps < most_steps && stride > LEAST_STRIDE {
            let memory = (1.0 - 1.0 / (best.steps + 1) as f64).min(MEMORY);
            let (paid, fresh) = (prices.iter().sum::<f64>(), 1.0 - memory);
            let mut bound = paid;
            lacks.iter_mut().for_each(|lack| *lack = memory * *lack + fresh);
            for (choice, excess) in choices.vertices().zip(&mut excesses) {
                let met = choices.neighbours(choice);
                *excess = weights[choice as usize]
                    - met.iter().map(|&need| prices[need as usize]).sum::<f64>();
                best.uses[choice as usize] *= memory;
                if *excess < 0.0 {
                    bound += *excess;
                    best.uses[choice as usize] += fresh;
                    met.iter().for_each(|&need| lacks[need as usize] -= fresh);
                }
            }
            best.steps += 1;
            if bound > best.bound {
                (best.bound, best.margin) = (bound, ROUNDING * (2.0 * paid - bound));
                best.prices.copy_from_slice(&prices);
                best.excesses.copy_from_slice(&excesses);
                (stride, failures) = ((stride * GROWTH).min(2.0), 0);
                if best.lower(0.0) >= upper {
                    break;
                }
            } else if failures == PATIENCE {
                (stride, failures) = (stride * SHRINKAGE, 0);
            } else {
                failures += 1;
            }
            let moving =
                lacks.iter().zip(&best.prices).filter(|&(&lack, &price)| lack > 0.0 || price > 0.0);
            let norm: f64 = moving.map(|(lack, _)| lack * lack).sum();
            let step = stride * (upper as f64 - best.bound).min(0.2 * best.bound.abs() + 1.0)
                / norm.max(1e-3);
            for ((price, base), lack) in prices.iter_mut().zip(&best.prices).zip(&lacks) {
                *price = (base + step * lack).max(0.0);
            }
        }
        best
    }

    /// A weight that no cover is below, if it must also pay this much more.
    pub fn lower(&self, more: f64) -> i128 {
        (self.bound + more * (1.0 - ROUNDING) - self.margin).ceil() as i128
    }
}

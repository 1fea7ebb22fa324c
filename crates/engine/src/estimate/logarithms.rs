//! Weights that are too large for floating point, and so are kept as their natural logarithms.

use fastrand::Rng;

/// The logarithm of a sum, from those of its terms.
#[inline]
pub fn ln_sum(a: f64, b: f64) -> f64 {
    let (low, high) = (a.min(b), a.max(b));
    if low == f64::NEG_INFINITY { high } else { high + (low - high).exp().ln_1p() }
}

/// Systematic resampling: draws this many of the items, in proportion to their weights and as evenly as
/// can be. Each draw is an item's index, with the logarithm of the number of times that it is expected.
pub fn resample(weights: &[f64], draws: usize, rng: &mut Rng) -> Vec<(usize, f64)> {
    let most = weights.iter().copied().fold(f64::MIN, f64::max);
    let shares = Vec::from_iter(weights.iter().map(|weight| (weight - most).exp()));
    let gap = shares.iter().sum::<f64>() / draws as f64;
    let (mut drawn, mut ahead, ln_gap) =
        (Vec::with_capacity(draws), gap * rng.f64(), most + gap.ln());
    for (at, share) in shares.into_iter().enumerate() {
        ahead -= share;
        while ahead < 0.0 {
            drawn.push((at, weights[at] - ln_gap));
            ahead += gap;
        }
    }
    drawn
}

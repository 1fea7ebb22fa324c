//! A total that is estimated from some of its shards.

use std::fmt;

use crate::Error;

/// With fewer shards, their spread is too uncertain for an honest interval.
const FEWEST_SHARDS: usize = 10;
/// The normal distribution has 95% of its weight within this many standard deviations.
const NORMAL_QUANTILE: f64 = 1.959_964;

/// An estimate of a count, with an interval that holds the truth about 95% of the time.
///
/// It is shown as the value and the two ends, such as `2.39e17 2.34e17 2.44e17`, which nobody can take
/// for an exact count.
///
/// ```
/// use queens::{Graph, Record, Search, Shard};
///
/// let graph = Graph::queens(13)?;
/// let record = |index| Ok((index, Search::new(&graph).count_shard(Shard::new(index, 40)?)?));
/// let estimate = Record::estimate((1..=20).map(record).collect::<Result<Vec<_>, queens::Error>>()?)?;
/// assert!(estimate.low() < 73_712.0 && 73_712.0 < estimate.high());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    low: f64,
    high: f64,
}

impl Estimate {
    /// The likeliest count.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The lower end of the interval.
    pub fn low(self) -> f64 {
        self.low
    }

    /// The upper end of the interval.
    pub fn high(self) -> f64 {
        self.high
    }

    /// Student's interval for the sum of `total` shares, of which these were drawn without replacement.
    pub(super) fn of_sum(shares: &[f64], total: usize) -> Result<Self, Error> {
        let is_too_few = shares.iter().filter(|&&share| share > 0.0).count() < FEWEST_SHARDS;
        if is_too_few && shares.len() < total {
            let cause =
                format!("an estimate needs at least {FEWEST_SHARDS} shards that found a solution");
            return Err(Error::invalid(cause).advise("run more of them"));
        }
        let (sum, drawn, total) = (shares.iter().sum::<f64>(), shares.len() as f64, total as f64);
        let freedom = (drawn - 1.0).max(1.0);
        let variance =
            shares.iter().map(|share| (share - sum / drawn).powi(2)).sum::<f64>() / freedom;
        let margin =
            student_quantile(freedom) * (variance * total * (total - drawn) / drawn).sqrt();
        let value = sum * total / drawn;
        Ok(Self { value, low: (value - margin).max(sum), high: value + margin })
    }
}

/// Fisher's expansion, which is right to three digits from 9 degrees of freedom.
fn student_quantile(freedom: f64) -> f64 {
    let z = NORMAL_QUANTILE;
    z + (z.powi(3) + z) / (4.0 * freedom)
        + (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / (96.0 * freedom.powi(2))
}

/// With as many digits as the interval deserves. Its ends are rounded outwards.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, low, high } = *self;
        let magnitude = |number: f64| number.max(1.0).log10().floor();
        let decimals = (magnitude(value) - magnitude(high - low) + 1.0).clamp(2.0, 8.0);
        let rounded = |number: f64, round: fn(f64) -> f64| {
            let unit = 10f64.powf(magnitude(number) - decimals);
            format!("{:.*e}", decimals as usize, round(number / unit) * unit)
        };
        write!(
            f,
            "{} {} {}",
            rounded(value, f64::round),
            rounded(low, f64::floor),
            rounded(high, f64::ceil)
        )
    }
}

//! An estimate, and the interval that the spread of its parts gives it.

use std::{f64::consts::LN_10, fmt, time::Duration};

use super::ln_sum;
use crate::{Count, Error};

/// With fewer shards or runs, their spread is too uncertain for an honest interval.
const FEWEST_SHARDS: usize = 10;
const FEWEST_RUNS: usize = 20;
/// Runs whose mean has a greater standard error, as a share of it, are too skewed for Student's interval.
const MOST_ERROR: f64 = 0.125;
/// The rule of three: an event that n trials never saw has a chance below 3/n, with 95% confidence.
const UNSEEN: f64 = 3.0;
/// The normal distribution has 95% of its weight within this many standard deviations.
const NORMAL_QUANTILE: f64 = 1.959_964;

/// An estimate of a count, with an interval that holds the truth about 95% of the time.
///
/// It is shown as the value and the two ends, such as `2.39e17 2.34e17 2.44e17`, which nobody can take
/// for an exact count. An exact count is shown as the same whole number three times.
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
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    logarithms: [f64; 3],
    exact: Option<Count>,
}

impl Estimate {
    /// The time that an estimate takes unless it has a time limit.
    pub const USUAL_TIME: Duration = Duration::from_secs(5);

    /// The likeliest count. Like the two ends, it is infinite past about 10³⁰⁸.
    pub fn value(&self) -> f64 {
        self.number(0)
    }

    /// The lower end of the interval.
    pub fn low(&self) -> f64 {
        self.number(1)
    }

    /// The upper end of the interval.
    pub fn high(&self) -> f64 {
        self.number(2)
    }

    /// The logarithms to base 10 of the value and the two ends, which suit counts of any size.
    pub fn log10(&self) -> [f64; 3] {
        self.logarithms
    }

    /// The count, if it is known exactly.
    pub fn exact(&self) -> Option<&Count> {
        self.exact.as_ref()
    }

    fn number(&self, which: usize) -> f64 {
        self.exact.as_ref().map_or(10f64.powf(self.logarithms[which]), Count::to_f64)
    }

    /// Student's interval for the sum of `total` shares, of which these were drawn without replacement.
    pub(crate) fn of_sum(shares: &[f64], total: usize) -> Result<Self, Error> {
        if shares.iter().filter(|&&share| share > 0.0).count() < FEWEST_SHARDS {
            let cause =
                format!("an estimate needs at least {FEWEST_SHARDS} shards that found a solution");
            return Err(Error::invalid(cause).advise("run more of them"));
        }
        let (sum, drawn, total) = (shares.iter().sum::<f64>(), shares.len() as f64, total as f64);
        let squares = shares.iter().map(|share| (share - sum / drawn).powi(2)).sum::<f64>();
        let error = (squares / (drawn - 1.0) * total * (total - drawn) / drawn).sqrt();
        let (value, margin) = (sum * total / drawn, student_quantile(drawn - 1.0) * error);
        let logarithms = [value, (value - margin).max(sum), value + margin].map(f64::log10);
        Ok(Self { logarithms, exact: None })
    }
}

/// What some independent runs show.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    runs: usize,
    width: usize,
    /// The natural logarithm of their mean.
    pub ln_mean: f64,
    /// The standard error of that mean, as a share of it. It is no number if no run found a set.
    pub error: f64,
    /// The logarithm of the runs' lower quartile. Runs are unbiased, so they fail by being mostly
    /// too low, and of two estimators the better has the higher quartile.
    pub ln_quartile: f64,
}

impl Spread {
    /// From the natural logarithm of each run's estimate.
    pub(super) fn new(mut runs: Vec<f64>, width: usize) -> Self {
        runs.sort_by(f64::total_cmp);
        let count = runs.len() as f64;
        let ln_mean = runs.iter().copied().fold(f64::NEG_INFINITY, ln_sum) - count.ln();
        let squares = runs.iter().map(|run| (run - ln_mean).exp_m1().powi(2)).sum::<f64>();
        let ln_quartile = runs.get(runs.len() / 4).copied().unwrap_or(f64::NEG_INFINITY);
        Self {
            runs: runs.len(),
            width,
            ln_mean,
            error: (squares / (count - 1.0) / count).sqrt(),
            ln_quartile,
        }
    }

    /// Student's interval, taken on the scale of logarithms, so that it reaches further up than down, as the
    /// runs do. `None` if it would not be honest.
    pub fn estimate(self) -> Option<Estimate> {
        let Self { runs, width, ln_mean, error, .. } = self;
        let margin =
            (student_quantile(runs as f64 - 1.0) * error).max(UNSEEN / (runs * width) as f64);
        let logarithms = [ln_mean, ln_mean - margin, ln_mean + margin].map(|ln| ln / LN_10);
        (runs >= FEWEST_RUNS && error <= MOST_ERROR).then_some(Estimate { logarithms, exact: None })
    }
}

impl From<Count> for Estimate {
    fn from(count: Count) -> Self {
        let digits = count.to_string();
        let fraction: f64 = format!("0.{digits}").parse().expect("these are digits");
        Self { logarithms: [fraction.log10() + digits.len() as f64; 3], exact: Some(count) }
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
        if let Some(count) = &self.exact {
            return write!(f, "{count} {count} {count}");
        }
        let [value, low, high] = self.logarithms;
        let width = 10f64.powf(high - value.floor()) - 10f64.powf(low - value.floor());
        let decimals = (1.0 - width.log10().floor()).clamp(2.0, 8.0) as usize;
        let rounded = |logarithm: f64, round: fn(f64) -> f64| {
            let (power, scale) = (logarithm.floor(), 10f64.powi(decimals as i32));
            let digits = round(10f64.powf(logarithm - power) * scale) / scale;
            let (digits, power) = if digits < 10.0 { (digits, power) } else { (1.0, power + 1.0) };
            format!("{digits:.decimals$}e{}", power as i64)
        };
        let (low, high) = (rounded(low, f64::floor), rounded(high, f64::ceil));
        write!(f, "{} {low} {high}", rounded(value, f64::round))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_size_are_shown_with_their_ends_rounded_outwards() {
        let shown = |numbers: [f64; 3], power: f64| {
            Estimate { logarithms: numbers.map(|own| own.log10() + power), exact: None }.to_string()
        };
        assert_eq!(shown([2.391, 2.247, 2.532], 117.0), "2.39e117 2.24e117 2.54e117");
        assert_eq!(shown([9.9999, 9.9512, 10.0412], 2157.0), "1.000e2158 9.951e2157 1.005e2158");
        assert_eq!(Estimate::from(Count::from(92)).to_string(), "92 92 92");
        assert!((Estimate::from(Count::from(1000)).log10()[0] - 3.0).abs() < 1e-12);
    }

    #[test]
    fn runs_that_are_few_or_uneven_or_empty_give_no_interval() {
        let of_runs = |runs: &[f64]| Spread::new(runs.to_vec(), 1).estimate();
        assert!(of_runs(&[1.0; 20]).is_some());
        assert!(of_runs(&[1.0; 19]).is_none());
        assert!(of_runs(&[f64::NEG_INFINITY; 50]).is_none());
        assert!(of_runs(&[&[1.0; 49][..], &[5.0]].concat()).is_none());
    }
}

//! Exact weights for the vertices.

use std::{cmp::Ordering, fmt, str::FromStr, sync::Arc};

use crate::Error;

/// The most digits of all the weights added up, from the first digit to the finest decimal place.
pub(crate) const MOST_DIGITS: u32 = 30;
const LIMIT: i128 = 10_i128.pow(MOST_DIGITS);

/// An exact decimal number, which is the weight of a vertex or of a set.
///
/// ```
/// use queens_graph::Weight;
///
/// assert_eq!("2.50".parse::<Weight>()?.to_string(), "2.5");
/// assert_eq!("-1e3".parse(), Ok(Weight::from(-1000)));
/// assert!("-0.25".parse::<Weight>()? > "-0.3".parse()? && Weight::from(2) > "1.99".parse()?);
/// # Ok::<(), queens_graph::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Weight {
    /// With decimal places, this does not end in 0.
    units: i128,
    places: u32,
}

impl Weight {
    /// The number `units / 10^places`.
    #[doc(hidden)]
    pub fn from_units(mut units: i128, mut places: u32) -> Self {
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        Self { units, places }
    }

    /// The number, as nearly as a float can hold it.
    pub fn to_f64(self) -> f64 {
        self.units as f64 / 10_f64.powi(self.places as i32)
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Weight {
            fn from(number: $integer) -> Self {
                Self { units: number as i128, places: 0 }
            }
        }
    )*};
}

from_integers!(i32, i64, u32, u64, usize);

impl Ord for Weight {
    fn cmp(&self, other: &Self) -> Ordering {
        // Scaling a whole weight to the finer places could overflow, but its fraction cannot.
        let parts = |weight: &Self| {
            let (one, missing) = (10_i128.pow(weight.places), MOST_DIGITS - weight.places);
            (weight.units / one, weight.units % one * 10_i128.pow(missing))
        };
        parts(self).cmp(&parts(other))
    }
}

impl PartialOrd for Weight {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads a decimal point or comma, and an exponent as in `1.5e-3`.
impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = || Error::BadWeight { text: text.chars().take(40).collect() };
        let (number, exponent) = text.trim().split_once(['e', 'E']).unwrap_or((text.trim(), "0"));
        let exponent = exponent.parse::<i16>().map_err(|_| bad())?;
        let digits = number.strip_prefix(['-', '−', '+']).unwrap_or(number);
        let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let all = || whole.bytes().chain(fraction.bytes());
        if all().next().is_none() || !all().all(|byte| byte.is_ascii_digit()) {
            return Err(bad());
        }
        let zeros = all().rev().take_while(|&byte| byte == b'0').count();
        let append = |units: i128, digit: u8| {
            Some(10 * units + i128::from(digit - b'0')).filter(|&units| units < LIMIT)
        };
        let units = all().take(whole.len() + fraction.len() - zeros).try_fold(0, append);
        let power = i64::from(exponent) + zeros as i64 - fraction.len() as i64;
        let units =
            units.and_then(|units| (0..power).try_fold(units, |units, _| append(units, b'0')));
        let places = if units == Some(0) { 0 } else { (-power).max(0) };
        let units = units.filter(|_| places <= MOST_DIGITS.into()).ok_or(Error::WeightsTooLong)?;
        let sign = if number.starts_with(['-', '−']) { -1 } else { 1 };
        Ok(Self { units: sign * units, places: places as u32 })
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let mut digits = format!("{:01$}", self.units.unsigned_abs(), places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        f.pad_integral(self.units >= 0, "", &digits)
    }
}

/// A weight for each vertex of a graph, in order. Clones share them.
///
/// ```
/// use queens_graph::{Weight, Weights};
///
/// let weights = Weights::new(["0.1".parse::<Weight>()?, "0.2".parse()?, (-7).into()])?;
/// assert_eq!(weights.total(&[0, 1]).to_string(), "0.3");
/// # Ok::<(), queens_graph::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// As multiples of the finest decimal place that any has.
    units: Arc<[i128]>,
    places: u32,
}

impl Weights {
    /// Fails if their sum, without signs, would need more than 30 digits.
    pub fn new(weights: impl IntoIterator<Item = impl Into<Weight>>) -> Result<Self, Error> {
        let weights = Vec::from_iter(weights.into_iter().map(Into::<Weight>::into));
        let (places, mut room) = (weights.iter().map(|w| w.places).max().unwrap_or(0), LIMIT);
        let scaled = |weight: &Weight| {
            let units = weight.units.checked_mul(10_i128.pow(places - weight.places))?;
            room -= units.checked_abs()?;
            (room > 0).then_some(units)
        };
        let units = weights.iter().map(scaled).collect::<Option<_>>();
        Ok(Self { units: units.ok_or(Error::WeightsTooLong)?, places })
    }

    /// The sum of these vertices' weights.
    ///
    /// # Panics
    ///
    /// If one of them has no weight.
    pub fn total(&self, vertices: &[usize]) -> Weight {
        Weight::from_units(vertices.iter().map(|&vertex| self.units[vertex]).sum(), self.places)
    }
}

/// What engines need, and users do not.
#[doc(hidden)]
impl Weights {
    pub fn from_units(units: Vec<i128>, places: u32) -> Self {
        Self { units: units.into(), places }
    }

    pub fn units(&self) -> &[i128] {
        &self.units
    }

    pub fn places(&self) -> u32 {
        self.places
    }
}

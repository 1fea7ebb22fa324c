//! Weights for the vertices, which are added as whole numbers of their finest decimal place.

use std::{cmp::Ordering, fmt, str::FromStr, sync::Arc};

use queens_base::Error;

/// The most digits of all the weights added up, from the first digit to the finest decimal place.
const MOST_DIGITS: u32 = 30;
const LIMIT: i128 = 10_i128.pow(MOST_DIGITS);
/// The most significant digits with which a float is printed. A longer weight is never rounded.
const FLOAT_DIGITS: i32 = 21;
/// The significant digits of a total that are right after the weights have been rounded.
const SURE_DIGITS: i32 = 15;
/// Rounded weights serve while a set can hold one that is within this factor of the largest.
const MOST_SHORTFALL: i128 = 100_000;

/// An exact decimal number, which is the weight of a vertex or of a set.
///
/// ```
/// use queens::Weight;
///
/// assert_eq!("2.50".parse::<Weight>()?.to_string(), "2.5");
/// assert_eq!("-1e3".parse(), Ok(Weight::from(-1000)));
/// assert!("-0.25".parse::<Weight>()? > "-0.3".parse()? && Weight::from(2) > "1.99".parse()?);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Weight {
    /// This does not end in 0, unless both fields are 0.
    units: i128,
    /// Negative for a multiple of ten.
    places: i32,
}

impl Weight {
    /// The number `units / 10^places`.
    #[doc(hidden)]
    pub fn from_units(mut units: i128, mut places: i32) -> Self {
        if units == 0 {
            return Self::default();
        }
        while units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        Self { units, places }
    }

    /// The number, as nearly as a float can hold it.
    pub fn to_f64(self) -> f64 {
        format!("{}e{}", self.units, -self.places).parse().expect("this is a float's spelling")
    }

    /// The significant digits.
    fn digits(self) -> i32 {
        self.units.unsigned_abs().checked_ilog10().map_or(0, |log| log as i32 + 1)
    }

    /// The exponent of the least power of ten that is greater than the number without its sign.
    fn magnitude(self) -> i32 {
        self.digits() - self.places
    }

    /// The nearest number of units of `10^-places`, or `None` if there are too many.
    fn units_at(self, places: i32) -> Option<i128> {
        let scale = 10_i128.checked_pow(places.abs_diff(self.places));
        match scale {
            _ if self.units == 0 => Some(0),
            _ if places >= self.places => self.units.checked_mul(scale?),
            Some(scale) => Some((self.units + self.units.signum() * (scale / 2)) / scale),
            None => Some(0),
        }
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Weight {
            fn from(number: $integer) -> Self {
                Self::from_units(number as i128, 0)
            }
        }
    )*};
}

from_integers!(i32, i64, u32, u64, usize);

impl Ord for Weight {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |weight: &Self| {
            let missing = self.digits().max(other.digits()) - weight.digits();
            let scale = 10_u128.pow(missing as u32);
            (weight.magnitude(), weight.units.unsigned_abs().saturating_mul(scale))
        };
        self.units.signum().cmp(&other.units.signum()).then_with(|| match self.units < 0 {
            true => size(other).cmp(&size(self)),
            false => size(self).cmp(&size(other)),
        })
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
        let bad = || {
            let text = String::from_iter(text.chars().take(40));
            Error::invalid(format!("`{text}` is not a weight"))
                .advise("write a number like 7, -2.5 or 1e-3")
        };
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
        let places = i16::try_from(-power).map_err(|_| bad())?;
        let sign = if number.starts_with(['-', '−']) { -1 } else { 1 };
        Ok(Self::from_units(sign * units.ok_or_else(too_long)?, places.into()))
    }
}

/// Writes an exponent only where more than 30 digits would stand on one side of the point.
impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_exponent = self.places.max(self.magnitude()) > MOST_DIGITS as i32;
        let places = if has_exponent { self.digits() - 1 } else { self.places };
        let width = places.max(0) as usize + 1;
        let mut digits = format!("{:0width$}", self.units.unsigned_abs());
        if places > 0 {
            digits.insert(digits.len() - places as usize, '.');
        } else {
            digits += &"0".repeat(places.unsigned_abs() as usize);
        }
        if has_exponent {
            digits += &format!("e{}", self.magnitude() - 1);
        }
        f.pad_integral(self.units >= 0, "", &digits)
    }
}

/// A weight for each vertex of a graph, in order. Clones share them.
///
/// ```
/// use queens::{Weight, Weights};
///
/// let weights = Weights::new(["0.1".parse::<Weight>()?, "0.2".parse()?, (-7).into()])?;
/// assert_eq!(weights.total(&[0, 1]).to_string(), "0.3");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// As multiples of the finest decimal place that any has.
    units: Arc<[i128]>,
    places: i32,
    is_rounded: bool,
}

impl Weights {
    /// The weights are exact if their sum, without signs, fits in 30 digits.
    ///
    /// Floats may lie further apart, as 0.6 and 1e-300 do. They are then compared to 30 digits of that
    /// sum, which is some 14 more than a float holds, and none becomes 0. A weight of more than 21
    /// significant digits is no float, and is never rounded: this fails instead.
    pub fn new(weights: impl IntoIterator<Item = impl Into<Weight>>) -> Result<Self, Error> {
        let weights = Vec::from_iter(weights.into_iter().map(Into::<Weight>::into));
        let places = weights.iter().map(|weight| weight.places).fold(0, i32::max);
        let mut room = LIMIT;
        let scaled = |weight: &Weight| {
            let units = weight.units_at(places)?;
            room -= units.checked_abs()?;
            (room > 0).then_some(units)
        };
        match weights.iter().map(scaled).collect() {
            Some(units) => Ok(Self { units, places, is_rounded: false }),
            None if weights.iter().all(|weight| weight.digits() <= FLOAT_DIGITS) => {
                Ok(Self::rounded(weights))
            }
            None => Err(too_long()),
        }
    }

    fn rounded(mut weights: Vec<Weight>) -> Self {
        let top = close_gaps(&mut weights);
        let share = |weight: &Weight| weight.units.abs() as f64 * 10_f64.powi(-weight.places - top);
        let sum: f64 = weights.iter().filter(|weight| weight.units != 0).map(share).sum();
        // The margin leaves room for the errors of this sum, and for rounding up.
        let carry = (1.001 * sum).log10().floor() as i32 + 1;
        let places = MOST_DIGITS as i32 - top - carry;
        let scaled = |weight: &Weight| match weight.units_at(places) {
            Some(0) => weight.units.signum(),
            units => units.expect("the sum fits"),
        };
        Self { units: weights.iter().map(scaled).collect(), places, is_rounded: true }
    }

    /// The sum of these vertices' weights. If the weights were rounded, it has 15 significant digits.
    ///
    /// # Panics
    ///
    /// If one of them has no weight.
    pub fn total(&self, vertices: &[usize]) -> Weight {
        let units = vertices.iter().map(|&vertex| self.units[vertex]).sum();
        let total = Weight::from_units(units, self.places);
        let places = SURE_DIGITS - total.magnitude();
        let shortened = total.units_at(places).filter(|_| self.is_rounded);
        shortened.map_or(total, |units| Weight::from_units(units, places))
    }
}

/// Scales up each group of weights whose sum is below the last digit of all the larger ones, until it
/// is just below it. Such a group only breaks the ties between the larger ones, so every two sets
/// compare as before, in fewer digits. Gives the magnitude of the largest weight.
fn close_gaps(weights: &mut [Weight]) -> i32 {
    let mut sorted = Vec::from_iter(weights.iter_mut().filter(|weight| weight.units != 0));
    sorted.sort_unstable_by_key(|weight| -weight.magnitude());
    let (count, top) = (sorted.len(), sorted.first().map_or(0, |weight| weight.magnitude()));
    // Nothing is raised to where it would show in a total.
    let (mut finest, mut shift) = (FLOAT_DIGITS - top, 0);
    for (at, weight) in sorted.into_iter().enumerate() {
        let carry = (count - at).ilog10() as i32 + 1;
        shift = shift.max(-finest - carry - weight.magnitude());
        weight.places -= shift;
        finest = finest.max(weight.places);
    }
    top
}

/// What engines need, and users do not.
#[doc(hidden)]
impl Weights {
    pub fn from_units(units: Vec<i128>, places: i32) -> Self {
        Self { units: units.into(), places, is_rounded: false }
    }

    pub fn units(&self) -> &[i128] {
        &self.units
    }

    pub fn places(&self) -> i32 {
        self.places
    }

    /// Fails if the weights were rounded. A lightest set avoids the large ones, so the rounding of the
    /// small ones could decide it.
    pub fn check_exact(&self) -> Result<(), Error> {
        if self.is_rounded { Err(too_long()) } else { Ok(()) }
    }

    /// Fails if the weights were rounded for the sake of large ones that no set can use, since the
    /// rounding could then decide the answer.
    pub fn check_precision(&self, is_usable: impl Fn(usize) -> bool) -> Result<(), Error> {
        if !self.is_rounded {
            return Ok(());
        }
        let least = self.units.iter().map(|units| units.abs()).max().unwrap_or(0) / MOST_SHORTFALL;
        let usable = self.units.iter().enumerate().filter(|&(vertex, _)| is_usable(vertex));
        match usable.map(|(_, &units)| units).max() {
            Some(most) if (1..least).contains(&most) => Err(too_long()),
            _ => Ok(()),
        }
    }
}

fn too_long() -> Error {
    Error::too_large(format!("the weights need more than {MOST_DIGITS} digits to be added exactly"))
        .advise("round them")
}

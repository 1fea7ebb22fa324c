use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Mul},
    str::FromStr,
};

use num_bigint::BigUint;

use crate::Error;

/// A whole number of any size, so that a count never wraps.
///
/// ```
/// use queens::Count;
///
/// let big = Count::from(u64::MAX) * Count::from(4);
/// assert_eq!(big, "73786976294838206460".parse::<Count>()?);
/// assert_eq!(big.to_u64(), None);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The count, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The count, if it fits in 128 bits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The count as a floating-point number, which is infinite past about 10³⁰⁸.
    pub fn to_f64(&self) -> f64 {
        self.to_string().parse().unwrap_or(f64::INFINITY)
    }

    /// A count that may be past 64 bits.
    pub fn from_u128(count: u128) -> Self {
        Self(count.into())
    }
}

/// The arithmetic that engines need, and users do not.
#[doc(hidden)]
impl Count {
    /// Rounds down.
    #[must_use]
    pub fn divided_by(self, divisor: usize) -> Self {
        Self(self.0 / divisor)
    }

    pub fn is_zero(&self) -> bool {
        self.0 == BigUint::ZERO
    }

    pub fn from_big(count: BigUint) -> Self {
        Self(count)
    }

    pub fn as_big(&self) -> &BigUint {
        &self.0
    }

    /// Each number below this one, which is not zero, with the same chance.
    #[must_use]
    pub fn random_below(&self, rng: &mut fastrand::Rng) -> Self {
        let bits = self.0.bits();
        loop {
            let digits = (0..bits.div_ceil(32)).map(|_| rng.u32(..)).collect();
            let number = BigUint::new(digits) >> (bits.next_multiple_of(32) - bits);
            if number < self.0 {
                return Self(number);
            }
        }
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl Mul for &Count {
    type Output = Count;

    fn mul(self, other: Self) -> Count {
        Count(&self.0 * &other.0)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads decimal digits, however many.
impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        let count = text.parse().ok().filter(|_| is_digits);
        count.map(Self).ok_or_else(|| {
            Error::invalid(format!("`{text}` is no count")).advise("write digits alone")
        })
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

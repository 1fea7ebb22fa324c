use std::{fmt, ops::RangeInclusive};

use num_bigint::{BigInt, Sign};
use queens_engine::Count;

/// What is known of an invariant.
///
/// It is shown bare: a list has a line for each entry, and a range is `LOW..HIGH`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(Count),
    /// Not settled in time, but proven to lie in this range.
    Range(RangeInclusive<usize>),
    /// No finite number will do.
    Infinite,
    /// Yes or no.
    Truth(bool),
    /// A fraction.
    Real(f64),
    /// Each degree that occurs, ascending, with the number of vertices that have it.
    Degrees(Vec<(usize, usize)>),
    /// The coefficients, from the constant one.
    Polynomial(Vec<Count>),
    /// The same, where they may be negative.
    SignedPolynomial(Vec<Integer>),
    /// The different eigenvalues, ascending.
    Spectrum(Vec<Eigenvalue>),
    /// Not known, since the time ran out or the search was cancelled.
    Stopped,
    /// Not known, since the graph is past the limit of the method.
    TooLarge,
}

/// A whole number of any size and either sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Integer(pub(crate) BigInt);

impl Integer {
    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        self.0.sign() == Sign::Minus
    }

    /// The number without its sign.
    pub fn magnitude(&self) -> Count {
        Count::from_big(self.0.magnitude().clone())
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An eigenvalue with its multiplicity. Both are proved for an integer, and found in floating point for any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eigenvalue {
    pub(crate) value: f64,
    pub(crate) multiplicity: usize,
    pub(crate) is_integer: bool,
}

impl Eigenvalue {
    /// The value, to within 10⁻⁸.
    pub fn value(self) -> f64 {
        self.value
    }

    /// How many times it occurs.
    pub fn multiplicity(self) -> usize {
        self.multiplicity
    }

    /// The value, if it is an integer.
    pub fn integer(self) -> Option<i64> {
        self.is_integer.then_some(self.value as i64)
    }
}

/// The value alone: an integer as it is, and any other to nine decimal places.
impl fmt::Display for Eigenvalue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.integer() {
            Some(integer) => integer.fmt(f),
            None => write!(f, "{:.9}", self.value),
        }
    }
}

impl Value {
    /// The value, if it is a settled whole number that fits.
    pub fn to_u64(&self) -> Option<u64> {
        if let Self::Number(number) = self { number.to_u64() } else { None }
    }

    /// Whether this is the exact value.
    pub fn is_settled(&self) -> bool {
        !matches!(self, Self::Range(_) | Self::Stopped | Self::TooLarge)
    }

    /// Whether nothing at all is known of it.
    pub fn is_skipped(&self) -> bool {
        matches!(self, Self::Stopped | Self::TooLarge)
    }

    pub(crate) fn number(number: usize) -> Self {
        Self::Number((number as u64).into())
    }

    pub(crate) fn between(low: usize, high: usize) -> Self {
        if low == high { Self::number(low) } else { Self::Range(low..=high) }
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Number(number) => number.to_string(),
            Self::Range(range) => format!("{}..{}", range.start(), range.end()),
            Self::Infinite => "infinite".to_owned(),
            Self::Truth(truth) => truth.to_string(),
            Self::Real(real) => real.to_string(),
            Self::Degrees(degrees) => {
                joined(degrees.iter().map(|(degree, count)| format!("{degree} {count}")), "\n")
            }
            Self::Polynomial(coefficients) => joined(coefficients, " "),
            Self::SignedPolynomial(coefficients) => joined(coefficients, " "),
            Self::Spectrum(spectrum) => {
                joined(spectrum.iter().map(|one| format!("{one} {}", one.multiplicity)), "\n")
            }
            Self::Stopped | Self::TooLarge => "skipped".to_owned(),
        })
    }
}

//! Arithmetic modulo primes of 26 bits, and whole numbers from their remainders.

use std::sync::Mutex;

use num_bigint::BigInt;
use queens_engine::{Control, Pool, Stop, lock};

/// Each prime has more than this many bits, and is below 2²⁶. So 4,096 products add up within 64 bits.
const BITS: f64 = 25.9;

#[derive(Clone, Copy)]
pub(super) struct Prime(pub u64);

impl Prime {
    /// From the largest down.
    pub fn all() -> impl Iterator<Item = Self> {
        let is_prime = |n: &u32| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        (0..1 << 26).rev().filter(is_prime).map(|prime| Self(prime.into()))
    }

    #[inline(always)]
    pub fn reduce(self, number: u64) -> u32 {
        (number % self.0) as u32
    }

    pub fn of_signed(self, number: i64) -> u32 {
        number.rem_euclid(self.0 as i64) as u32
    }

    /// The number nearest to 0 that has this remainder.
    pub fn signed(self, remainder: u32) -> i64 {
        i64::from(remainder) - if u64::from(remainder) > self.0 / 2 { self.0 as i64 } else { 0 }
    }

    #[inline(always)]
    pub fn negative(self, a: u32) -> u32 {
        if a == 0 { 0 } else { self.0 as u32 - a }
    }

    #[inline(always)]
    pub fn times(self, a: u32, b: u32) -> u32 {
        self.reduce(u64::from(a) * u64::from(b))
    }

    /// By Fermat's little theorem.
    pub fn inverse(self, a: u32) -> u32 {
        (0..26).rev().fold(1, |power, bit| {
            self.times(self.times(power, power), if (self.0 - 2) >> bit & 1 == 1 { a } else { 1 })
        })
    }
}

/// Adds a multiple of a row to sums that are reduced later.
#[inline(always)]
pub(super) fn add_multiple(sums: &mut [u64], row: &[u32], factor: u32) {
    if factor != 0 {
        sums.iter_mut().zip(row).for_each(|(sum, &own)| *sum += u64::from(own) * u64::from(factor));
    }
}

/// The numbers whose `remainders` these are, if none has a size above 2 to the power `bits`.
pub(super) fn by_remainders(
    bits: f64,
    control: &Control,
    remainders: impl Fn(Prime) -> Result<Vec<u32>, Stop> + Sync,
) -> Result<Vec<BigInt>, Stop> {
    // One more bit holds the sign.
    let primes = ((bits + 1.0) / BITS) as usize + 1;
    let known = Mutex::new((Vec::<BigInt>::new(), BigInt::from(1)));
    let include = |prime: Prime, (): &mut ()| {
        let remainders = remainders(prime)?;
        let (numbers, modulus) = &mut *lock(&known);
        let small = |big: &BigInt| i64::try_from(big % prime.0).expect("it is below the prime");
        let inverse = prime.inverse(small(modulus) as u32);
        numbers.resize(remainders.len(), BigInt::ZERO);
        for (number, remainder) in numbers.iter_mut().zip(remainders) {
            let lack = prime.of_signed(i64::from(remainder) - small(number));
            *number += &*modulus * prime.signed(prime.times(lack, inverse));
        }
        *modulus *= prime.0;
        Ok(())
    };
    Pool::new(control.thread_count().min(primes) - 1).try_for_each(
        Prime::all().take(primes),
        || (),
        include,
    )?;
    Ok(std::mem::take(&mut lock(&known).0))
}

//! Counts as they lie in a table: 64 bits to a limb, the lowest first, and all of one length.
//!
//! A `BigUint` for each state would cost an allocation for each. The caller sees to it that every
//! result fits.

use num_bigint::BigUint;

/// `from` is no longer than `into`.
#[inline(always)]
pub(crate) fn add(into: &mut [u64], from: &[u64]) {
    let (low, high) = into.split_at_mut(from.len());
    let mut carry = false;
    for (sum, &term) in low.iter_mut().zip(from) {
        (*sum, carry) = sum.carrying_add(term, carry);
    }
    for sum in high {
        (*sum, carry) = sum.overflowing_add(carry.into());
    }
    debug_assert!(!carry);
}

/// Adds `a * b`. Either factor may have more limbs than it needs.
pub(crate) fn add_product(into: &mut [u64], a: &[u64], b: &[u64]) {
    let (a, b) = (trimmed(a), trimmed(b));
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    for (at, &factor) in short.iter().enumerate() {
        let (low, high) = into[at..].split_at_mut(long.len());
        let mut carry = 0;
        for (sum, &limb) in low.iter_mut().zip(long) {
            (*sum, carry) = limb.carrying_mul_add(factor, *sum, carry);
        }
        for sum in high {
            let (limb, overflows) = sum.overflowing_add(carry);
            (*sum, carry) = (limb, overflows.into());
            if !overflows {
                break;
            }
        }
        debug_assert_eq!(carry, 0);
    }
}

pub(crate) fn trimmed(limbs: &[u64]) -> &[u64] {
    &limbs[..limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)]
}

/// A table that does not count has no limbs, and each of its entries stands for one set.
pub(crate) fn to_big(limbs: &[u64]) -> BigUint {
    if limbs.is_empty() {
        return 1u8.into();
    }
    BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}

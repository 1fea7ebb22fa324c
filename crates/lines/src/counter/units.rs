//! The numbered parts of a count, which shards share out and checkpoints refer to.

use std::ops::Range;

use num_integer::Integer;

use super::position::Position;

/// A shard is a sample of at least this many units, so that their differences even out.
pub(super) const UNITS_A_SHARD: u64 = 48;

pub(super) trait Units: Sync {
    fn count(&self) -> u64;

    /// A unit's position, and the number of positions that it stands for, unless it plainly has
    /// no solution.
    fn get(&self, unit: u64) -> Option<(Position, u32)>;

    /// Whether it is known that none of these units has a position.
    fn are_dead(&self, _units: Range<u64>) -> bool {
        false
    }
}

/// Unit `i` is number `i * stride % count` in the natural order, in which neighbours are alike. The
/// golden ratio spreads any range of units evenly over that order.
pub(super) fn golden_stride(count: u64) -> u64 {
    let golden = (u128::from(count) * 618_034 / 1_000_000) as u64;
    (golden..).find(|stride| stride.gcd(&count) <= 1).unwrap_or(1)
}

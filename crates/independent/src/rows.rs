//! Sets of small numbers, as rows of words that lie side by side.

#[inline(always)]
pub(crate) fn insert(row: &mut [u64], at: usize) {
    row[at / 64] |= 1 << (at % 64);
}

#[inline(always)]
pub(crate) fn remove(row: &mut [u64], at: usize) {
    row[at / 64] &= !(1 << (at % 64));
}

#[inline(always)]
pub(crate) fn has(row: &[u64], at: usize) -> bool {
    row[at / 64] >> (at % 64) & 1 == 1
}

/// Makes the row hold `0..count`.
pub(crate) fn fill(row: &mut [u64], count: usize) {
    row.fill(0);
    (0..count).for_each(|at| insert(row, at));
}

#[inline(always)]
pub(crate) fn pop_last(row: &mut [u64]) -> Option<usize> {
    let word = row.iter().rposition(|&word| word != 0)?;
    let last = 64 * word + row[word].ilog2() as usize;
    remove(row, last);
    Some(last)
}

#[inline(always)]
pub(crate) fn common(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

#[inline(always)]
pub(crate) fn for_each(row: &[u64], mut visit: impl FnMut(usize)) {
    for (at, &word) in row.iter().enumerate() {
        for bit in queens_engine::ones(word) {
            visit(64 * at + bit);
        }
    }
}

//! Sets of vertices for the inner loops: whole vectors where the graph is small enough.

use std::hint::select_unpredictable;

use queens_engine::Words;

const WORD: usize = u64::BITS as usize;

/// A set of small numbers. All operands of one operation have the same width.
pub(crate) trait Bits: Clone + Send + Sync + 'static {
    fn zeros(bits: usize) -> Self;
    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];

    fn from_members(bits: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::zeros(bits);
        for member in members {
            set.words_mut()[member / WORD] |= 1 << (member % WORD);
        }
        set
    }

    #[inline(always)]
    fn assign(&mut self, other: &Self) {
        self.combine(other, |_, b| b);
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for (a, &b) in self.words_mut().iter_mut().zip(other.words()) {
            *a = operation(*a, b);
        }
    }

    #[inline(always)]
    fn keep(&mut self, other: &Self) {
        self.combine(other, |a, b| a & b);
    }

    #[inline(always)]
    fn add_all(&mut self, other: &Self) {
        self.combine(other, |a, b| a | b);
    }

    #[inline(always)]
    fn remove_all(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    #[inline(always)]
    fn insert(&mut self, member: usize) {
        self.words_mut()[member / WORD] |= 1 << (member % WORD);
    }

    #[inline(always)]
    fn remove(&mut self, member: usize) {
        self.words_mut()[member / WORD] &= !(1 << (member % WORD));
    }

    #[inline(always)]
    fn has(&self, member: usize) -> bool {
        self.words()[member / WORD] >> (member % WORD) & 1 == 1
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.words_mut().fill(0);
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The size of the intersection.
    #[inline(always)]
    fn common(&self, other: &Self) -> usize {
        self.words().iter().zip(other.words()).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    #[inline(always)]
    fn first(&self) -> Option<usize> {
        self.first_from(0)
    }

    #[inline(always)]
    fn last(&self) -> Option<usize> {
        let at = self.words().iter().rposition(|&word| word != 0)?;
        Some(at * WORD + self.words()[at].ilog2() as usize)
    }

    /// The least member that is at least `start`.
    #[inline(always)]
    fn first_from(&self, start: usize) -> Option<usize> {
        let mut at = start / WORD;
        let mut word = self.words().get(at)? & !0 << (start % WORD);
        while word == 0 {
            at += 1;
            word = *self.words().get(at)?;
        }
        Some(at * WORD + word.trailing_zeros() as usize)
    }

    /// Removes every member outside `start..end`.
    #[inline(always)]
    fn keep_range(&mut self, start: usize, end: usize) {
        for (at, word) in self.words_mut().iter_mut().enumerate() {
            *word &= below(end, at) & !below(start, at);
        }
    }

    /// The number of members in `start..end`.
    #[inline(always)]
    fn len_in(&self, start: usize, end: usize) -> usize {
        let inside = |at| self.words()[at] & below(end, at) & !below(start, at);
        (start / WORD..end.div_ceil(WORD)).map(|at| inside(at).count_ones() as usize).sum()
    }

    #[inline(always)]
    fn members(&self) -> impl Iterator<Item = usize> {
        // `flat_map` is not always inlined, and then runs without the processor's best instructions.
        let words = self.words();
        let (mut at, mut rest) = (0, words.first().copied().unwrap_or(0));
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while rest == 0 {
                    at += 1;
                    rest = *words.get(at)?;
                }
                let member = at * WORD + rest.trailing_zeros() as usize;
                rest &= rest - 1;
                Some(member)
            },
        )
    }
}

/// The bits of word `at` that stand for numbers below `end`.
#[inline(always)]
fn below(end: usize, at: usize) -> u64 {
    match end.saturating_sub(at * WORD) {
        bits @ 0..WORD => (1 << bits) - 1,
        _ => !0,
    }
}

impl Bits for Vec<u64> {
    fn zeros(bits: usize) -> Self {
        vec![0; bits.div_ceil(WORD)]
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self
    }
}

/// A set of at most 16 words, aligned so that no vector load straddles two cache lines.
pub(crate) type Fixed<const WORDS: usize> = Words<WORDS, VectorAlign>;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct VectorAlign;

/// Row `b` has bit `b` set in its middle word, so a window on it is any one-member set.
static SINGLES: [[u64; 32]; WORD] = {
    let mut singles = [[0; 32]; WORD];
    let mut bit = 0;
    while bit < WORD {
        singles[bit][16] = 1 << bit;
        bit += 1;
    }
    singles
};

/// Changing one word and then loading the whole vector stalls the processor, so single members come
/// and go by whole-vector operations too.
#[inline(always)]
fn single<const WORDS: usize>(member: usize) -> Fixed<WORDS> {
    debug_assert!(member < WORD * WORDS);
    Fixed::read(&SINGLES[member % WORD][16 - member / WORD % WORDS..])
}

/// Bit `i` says whether word `i` has a member.
#[inline(always)]
fn occupied<const WORDS: usize>(set: &Fixed<WORDS>) -> u32 {
    (0..WORDS).fold(0, |mask, at| mask | u32::from(set.0[at] != 0) << at)
}

impl<const WORDS: usize> Bits for Fixed<WORDS> {
    #[inline(always)]
    fn zeros(_: usize) -> Self {
        Self::EMPTY
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        let (a, b) = (self.0, other.0);
        self.0 = std::array::from_fn(|at| operation(a[at], b[at]));
    }

    #[inline(always)]
    fn insert(&mut self, member: usize) {
        self.add_all(&single(member));
    }

    #[inline(always)]
    fn remove(&mut self, member: usize) {
        self.remove_all(&single(member));
    }

    #[inline(always)]
    fn first(&self) -> Option<usize> {
        let at = occupied(self).trailing_zeros() as usize;
        Some(at * WORD + self.0.get(at)?.trailing_zeros() as usize)
    }

    #[inline(always)]
    fn last(&self) -> Option<usize> {
        let at = occupied(self).checked_ilog2()? as usize % WORDS;
        Some(at * WORD + (self.0[at] | 1).ilog2() as usize)
    }

    /// It moves on to the next word without a jump, which would often be mispredicted.
    #[inline(always)]
    fn members(&self) -> impl Iterator<Item = usize> {
        let (mut occupied, mut at, mut rest) = (occupied(self), 0, 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if rest | u64::from(occupied) == 0 {
                    return None;
                }
                let next = occupied.trailing_zeros() as usize % WORDS;

                let is_done = rest == 0;
                at = select_unpredictable(is_done, next, at);
                rest = select_unpredictable(is_done, self.0[next], rest);
                occupied &= occupied.wrapping_sub(is_done.into());
                let member = at * WORD + rest.trailing_zeros() as usize;
                rest &= rest - 1;
                Some(member)
            },
        )
    }
}

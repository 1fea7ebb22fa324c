//! The rule for dominating sets, which if they are `INDEPENDENT` are maximal sets.
//!
//! A candidate's *gain* is the number of undominated vertices that it would dominate. With room for
//! `r` more vertices, the `r` best gains must add up to all that is undominated. That rules out the
//! weakest candidates, and shows that the set holds one of the strongest. The branches are those,
//! or the candidates around the [pivot](super::pivot), whichever are fewer. A connected set must
//! also go on beside the part of it that it has, which may give fewer still.

use fearless_simd::Simd;

use super::{
    Bits, Goal, Needless, Node, Rule, Stage, Wanted, colouring::Colouring, pivot::around_pivot,
    spans::Spans,
};

pub(super) struct Dominate<const INDEPENDENT: bool> {
    spans: Spans,
    needless: Needless,
    is_connected: bool,
}

pub(super) struct Scratch<B> {
    colouring: Colouring<B>,
    usable: B,
    undominated: B,
    other: B,
    /// By candidate, in ascending order of the candidates.
    gains: Vec<(u16, u16)>,
    /// The number of candidates with each gain. All zero between nodes.
    histogram: Vec<u16>,
}

impl<const INDEPENDENT: bool> Dominate<INDEPENDENT> {
    pub fn new(stages: &[Stage], goal: Goal) -> Self {
        Self { spans: Spans::new(stages), needless: goal.needless, is_connected: goal.connected }
    }
}

impl<B: Bits> Scratch<B> {
    /// Sets `other` to the first vertex's part of a set, and all its neighbours. True if that is all the set.
    #[inline(always)]
    fn explore(&mut self, closed: &[B], taken: &[u16]) -> bool {
        let Self { usable: unreached, other: reached, undominated: next, .. } = self;
        unreached.clear();
        reached.clear();
        taken.iter().for_each(|&vertex| unreached.insert(vertex.into()));
        let mut found = taken.first().map(|&vertex| usize::from(vertex));
        while let Some(vertex) = found {
            unreached.remove(vertex);
            reached.add_all(&closed[vertex]);
            next.assign(unreached);
            next.keep(reached);
            found = next.first();
        }
        unreached.is_empty()
    }

    /// Narrows `usable`, and sets `other` to the strongest candidates. No vertex of a set gains less
    /// than `least`.
    #[inline(always)]
    fn weigh(&mut self, closed: &[B], room: usize, least: usize) {
        let wanted = self.undominated.len();
        self.gains.clear();
        for vertex in self.usable.members() {
            let gain = self.undominated.common(&closed[vertex]);
            self.gains.push((vertex as u16, gain as u16));
            self.histogram[gain] += 1;
        }
        let histogram = &mut self.histogram[..=wanted];
        // The sum of the best `count` gains that are at most `ceiling`.
        let best = |ceiling: usize, mut count: usize| {
            let mut sum = 0;
            for gain in (1..=ceiling).rev() {
                let taken = count.min(histogram[gain].into());
                (sum, count) = (sum + taken * gain, count - taken);
                if count == 0 {
                    break;
                }
            }
            sum
        };
        let highest = self.gains.iter().map(|&(_, gain)| usize::from(gain)).max().unwrap_or(0);
        let weakest = wanted.saturating_sub(best(highest, room - 1)).max(least);
        let strongest =
            (wanted.div_ceil(room)..=highest).find(|&ceiling| best(ceiling, room) >= wanted);
        histogram[..=highest].fill(0);

        self.usable.clear();
        self.other.clear();
        let Some(strongest) = strongest else { return };
        let (usable, other) = (self.usable.words_mut(), self.other.words_mut());
        for &(vertex, gain) in &self.gains {
            let (word, bit) = (usize::from(vertex) / 64, vertex % 64);
            usable[word] |= u64::from(usize::from(gain) >= weakest) << bit;
            other[word] |= u64::from(usize::from(gain) >= strongest) << bit;
        }
    }
}

impl<B: Bits, const INDEPENDENT: bool> Rule<B> for Dominate<INDEPENDENT> {
    const DOMINATING: bool = true;
    const INDEPENDENT: bool = INDEPENDENT;
    type Branches = B;
    type Scratch = Scratch<B>;

    fn scratch(&self, bits: usize) -> Scratch<B> {
        let set = B::zeros(bits);
        Scratch {
            colouring: Colouring::new(bits),
            usable: set.clone(),
            undominated: set.clone(),
            other: set,
            gains: Vec::with_capacity(bits),
            histogram: vec![0; bits + 1],
        }
    }

    #[inline(always)]
    fn is_joined(&self, closed: &[B], taken: &[u16], scratch: &mut Scratch<B>) -> bool {
        INDEPENDENT || !self.is_connected || scratch.explore(closed, taken)
    }

    #[inline(always)]
    fn rejoin(
        &self,
        closed: &[B],
        taken: &[u16],
        node: &Node<B>,
        scratch: &mut Scratch<B>,
        branches: &mut B,
    ) -> bool {
        if !INDEPENDENT && self.is_connected && !taken.is_empty() {
            scratch.explore(closed, taken);
            scratch.other.keep(&node.candidates);
            if scratch.other.len() < branches.len() {
                branches.assign(&scratch.other);
            }
        }
        !branches.is_empty()
    }

    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        _: S,
        closed: &[B],
        node: &Node<B>,
        wanted: Wanted,
        scratch: &mut Scratch<B>,
        branches: &mut B,
    ) -> bool {
        scratch.usable.assign(&node.candidates);
        scratch.undominated.assign(&node.undominated);
        let mut room = wanted.room;
        if let Some(span) = self.spans.current(node.size) {
            if node.undominated.first().is_some_and(|vertex| vertex < span.start) {
                return false;
            }
            scratch.usable.keep_range(span.start, span.end);
            scratch.undominated.keep_range(span.start, span.end);
            room = span.size_after - node.size;
        }
        let needless = if INDEPENDENT { Needless::Impossible } else { self.needless };
        let is_too_small = match needless {
            Needless::Impossible => false,
            Needless::Allowed => wanted.needed > scratch.usable.len(),
            Needless::Forbidden => wanted.needed.min(room) > scratch.undominated.len(),
        };
        if is_too_small || scratch.undominated.is_empty() {
            branches.assign(&scratch.usable);
            return needless == Needless::Allowed && !is_too_small && !branches.is_empty();
        }
        if room == 1 {
            branches.assign(&scratch.usable);
            return scratch.undominated.members().all(|vertex| {
                branches.keep(&closed[vertex]);
                !branches.is_empty()
            });
        }

        // With room for a vertex for each that is undominated, the gains rule nothing out.
        if needless != Needless::Impossible && room >= scratch.undominated.len() {
            return around_pivot(closed, &scratch.usable, &scratch.undominated, branches) > 0;
        }
        scratch.weigh(closed, room, usize::from(needless != Needless::Allowed));
        let Scratch { colouring, usable, undominated, other, .. } = scratch;
        if other.is_empty() {
            return false;
        }
        if around_pivot(closed, usable, undominated, branches) > other.len() {
            branches.assign(other);
        }
        // Later stages supply what this one has no room for.
        let needed = wanted.needed.min(room);
        if INDEPENDENT && needed > 2 && !branches.is_empty() {
            other.assign(usable);
            colouring.strike(closed, other, needed - 1);
            if other.len() < branches.len() {
                branches.assign(other);
            }
        }
        !branches.is_empty()
    }
}

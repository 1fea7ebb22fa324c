//! Regions around a chosen solution.
//!
//! Each region grows from its own stars. Then squares change hands along the borders, one at a time. A
//! change is kept unless the deductions then leave more squares undecided, until they leave none. If the
//! puzzle is then too easy, a change is kept unless it makes it easier still.

use std::cmp::Reverse;

use fastrand::Rng;
use queens_engine::{Control, Stop, Words};
use queens_lines::regions::{Position, Rules};

use super::deduce::{Difficulty, End, deduce};

/// The changes that may fail to help, for each square, before the regions are grown again.
const PATIENCE: usize = 6;

pub(super) struct Shaper<'r, const W: usize> {
    /// The puzzle without regions.
    lines: &'r Rules<W>,
    solution: Words<W>,
    /// For each square, those beside it.
    beside: Vec<Words<W>>,
    regions: Vec<Words<W>>,
}

impl<'r, const W: usize> Shaper<'r, W> {
    /// `None` if the stars could not be gathered into good regions.
    pub fn new(lines: &'r Rules<W>, solution: Words<W>, rng: &mut Rng) -> Option<Self> {
        let side = lines.side;
        let beside = |at: usize| {
            let is_beside = |&other: &usize| {
                (at / side).abs_diff(other / side) + (at % side).abs_diff(other % side) == 1
            };
            (at.saturating_sub(side)..(at + side + 1).min(side * side)).filter(is_beside).collect()
        };
        let beside = (0..side * side).map(beside).collect();
        let regions = solution.iter().map(Words::one).collect();
        let mut shaper = Self { lines, solution, beside, regions };
        shaper.grow(rng);
        shaper.gather(rng)?;
        shaper.regions.iter().all(|&region| shaper.looks_drawn(region)).then_some(shaper)
    }

    /// The regions, once they make a puzzle of just this difficulty. `None` if they never do.
    pub fn refine(
        mut self,
        wanted: Difficulty,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Option<Vec<Words<W>>>, Stop> {
        let (mut best, mut stale) = ((usize::MAX, Reverse(0)), 0);
        while stale < PATIENCE * self.beside.len() {
            control.check()?;
            stale += 1;
            let old = self.regions.clone();
            if !self.move_a_square(rng) {
                continue;
            }
            // Long trials are too slow to make after each change, so a hard puzzle is steered as a medium one.
            let guide = wanted.min(Difficulty::Medium);
            let (left, steps) = self.outcome(guide);
            let score =
                (left, Reverse(if left == 0 { steps[Difficulty::Medium as usize] } else { 0 }));
            let is_worth_trials = guide < wanted && left > 0 && (score < best || best.0 == 0);
            if left == 0 && steps[wanted as usize] > 0
                || is_worth_trials && self.outcome(wanted).0 == 0
            {
                return Ok(Some(self.regions));
            } else if score > best {
                self.regions = old;
            } else {
                (stale, best) = (if score < best { 0 } else { stale }, score);
            }
        }
        Ok(None)
    }

    /// The squares that the deductions leave undecided, and how many they were of each difficulty.
    fn outcome(&self, most: Difficulty) -> (usize, [usize; 3]) {
        let mut rules = self.lines.clone();
        rules.units.extend(&self.regions);
        for &region in self.regions.iter().filter(|_| rules.stars == 1) {
            for at in region.iter() {
                rules.attacks[at] = (rules.attacks[at] | region) - Words::one(at);
            }
        }
        let mut position = Position { stars: Words::EMPTY, open: (0..self.beside.len()).collect() };
        let mut steps = [0; 3];
        let end = deduce(&rules, &mut position, most, &mut |reason, _| {
            steps[reason.difficulty() as usize] += 1
        });
        debug_assert!(!matches!(end, End::Impossible(_)));
        (position.open.len(), steps)
    }

    fn around(&self, area: Words<W>) -> Words<W> {
        area.iter().fold(Words::EMPTY, |all, at| all | self.beside[at]) - area
    }

    /// Grows a patch from each star, each at its own rate. A patch prefers squares that it already
    /// borders on several sides.
    fn grow(&mut self, rng: &mut Rng) {
        let mut free = Words::from_iter(0..self.beside.len()) - self.solution;
        let rates = Vec::from_iter(self.regions.iter().map(|_| rng.u8(2..8)));
        while !free.is_empty() {
            let at = rng.usize(..self.regions.len());
            let patch = self.regions[at];
            if patch.len() < 3 || rng.u8(..8) < rates[at] {
                let contact =
                    |&square: &usize| (self.beside[square] & patch).len() + rng.usize(..3);
                let next = Words::from_iter((self.around(patch) & free).iter().max_by_key(contact));
                (self.regions[at], free) = (patch | next, free - next);
            }
        }
    }

    /// Joins neighbouring patches until each has all its stars, the most hemmed in first.
    fn gather(&mut self, rng: &mut Rng) -> Option<()> {
        let mut patches = std::mem::take(&mut self.regions);
        rng.shuffle(&mut patches);
        while !patches.is_empty() {
            let mut region = Words::EMPTY;
            for _ in 0..self.lines.stars {
                let others = |&at: &usize| {
                    patches.iter().filter(|&&other| self.around(patches[at]).meets(other)).count()
                };
                let near = (0..patches.len())
                    .filter(|&at| region.is_empty() || self.around(region).meets(patches[at]));
                let next = near.min_by_key(others)?;
                region = region | patches.swap_remove(next);
            }
            self.regions.push(region);
        }
        Some(())
    }

    /// Gives a square to a region beside it, unless that would spoil either.
    fn move_a_square(&mut self, rng: &mut Rng) -> bool {
        let to = rng.usize(..self.regions.len());
        let choices = self.around(self.regions[to]) - self.solution;
        let square = Words::from_iter(choices.iter().nth(rng.usize(..choices.len().max(1))));
        let Some(from) = self.regions.iter().position(|region| region.meets(square)) else {
            return false;
        };
        let (smaller, larger) = (self.regions[from] - square, self.regions[to] | square);
        let fits = self.looks_drawn(smaller) && self.looks_drawn(larger);
        if fits {
            (self.regions[from], self.regions[to]) = (smaller, larger);
        }
        fits
    }

    /// Whether a region is connected, is neither tiny nor huge, and is no strip. On the smallest boards a
    /// puzzle needs strips.
    fn looks_drawn(&self, region: Words<W>) -> bool {
        let Rules { side, stars, ref units, .. } = *self.lines;
        let is_strip = units.iter().any(|&line| (region - line).is_empty());
        let sizes = if side < 6 { 2 } else { 1 + 2 * stars }..=5 * side / 2;
        let mut reached = Words::from_iter(region.iter().next());
        while self.around(reached).meets(region) {
            reached = reached | self.around(reached) & region;
        }
        reached == region && sizes.contains(&region.len()) && (side < 6 || !is_strip)
    }
}

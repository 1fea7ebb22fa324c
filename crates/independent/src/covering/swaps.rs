//! Light covers without a proof.
//!
//! A greedy cover is the start for swaps in a set that is just too light. A need that stays unmet grows in
//! urgency, as in the row weighting of Gao, Yao, Weise and Li (2015).

use std::{collections::BinaryHeap, mem::replace};

use fastrand::Rng;

use super::Covering;

/// The members of the set among which the one to drop is chosen.
const SAMPLES: usize = 50;
/// A place in the set has at most this many bits.
const PLACE_BITS: u32 = 22;

pub(crate) struct Swaps {
    /// For each need: the choices in the set that meet it, and its urgency.
    met: Vec<(u32, i64)>,
    /// Needs that have been unmet since they were last looked at.
    unmet: Vec<u32>,
    /// For each choice: the urgency that its flip would meet or leave unmet, and when it last flipped.
    scores: Vec<(i64, u64)>,
    set: Vec<u32>,
    is_inside: Vec<bool>,
    weight: i128,
    /// The inverses of the choices' weights.
    cheapness: Vec<f32>,
    /// The lightest set that met every need, or `None` while that is the present one.
    best: Option<Vec<u32>>,
    pub best_weight: i128,
    now: u64,
    pub work: usize,
}

fn cheapness(weight: i128) -> f32 {
    1.0 / (weight as f32).max(1e-9)
}

/// An amount for each unit of a weight, as a number that sorts as the quotient does.
#[inline]
fn rate(amount: f32, cheapness: f32) -> u32 {
    (amount * cheapness).to_bits()
}

impl Covering {
    /// Again and again, takes the choice that meets the most needs for its weight. Every run but the first
    /// starts at random. `None` if it cannot meet them all, as when the set must stay independent.
    pub fn greedy(
        &self,
        is_independent: bool,
        rng: &mut Rng,
        work: &mut usize,
    ) -> Option<Vec<u32>> {
        let Self { choices, needs, homes } = self;
        let worth = |at: u32, gain: u32| rate(gain as f32, cheapness(choices.weight(at)));
        let start = (*work > 0 && choices.len() > 0).then(|| rng.u32(choices.vertices()));
        let mut gains =
            Vec::from_iter(choices.vertices().map(|at| choices.neighbours(at).len() as u32));
        let rank = |at: u32| {
            (
                if Some(at) == start { u32::MAX } else { worth(at, gains[at as usize]) },
                rng.u32(..),
                at,
            )
        };
        let mut queue = BinaryHeap::from_iter(choices.vertices().map(rank));
        let mut is_met = vec![false; needs.len()];
        let mut set = Vec::new();
        while let Some((promised, tie, choice)) = queue.pop() {
            *work += 20;
            match gains[choice as usize] {
                0 => {}
                _ if is_independent && is_met[homes[choice as usize] as usize] => {}
                gain if worth(choice, gain) < promised && promised != u32::MAX => {
                    queue.push((worth(choice, gain), tie, choice))
                }
                _ => {
                    set.push(choice);
                    let is_new = |need: &&u32| !replace(&mut is_met[**need as usize], true);
                    for &need in choices.neighbours(choice).iter().filter(is_new) {
                        needs.neighbours(need).iter().for_each(|&other| gains[other as usize] -= 1);
                    }
                }
            }
        }
        *work += 1 + needs.targets.len();
        is_met.into_iter().all(|is_met| is_met).then_some(set)
    }
}

impl Swaps {
    /// Starts from a set that meets every need.
    pub fn new(covering: &Covering, set: &[u32]) -> Self {
        let choices = &covering.choices;
        let mut swaps = Self {
            met: vec![(0, 1); covering.needs.len()],
            unmet: Vec::new(),
            scores: choices.vertices().map(|at| (choices.neighbours(at).len() as i64, 0)).collect(),
            set: set.to_vec(),
            is_inside: vec![false; choices.len()],
            weight: 0,
            cheapness: choices.weights.iter().copied().map(cheapness).collect(),
            best: None,
            best_weight: choices.weight_of(set),
            now: 0,
            work: 0,
        };
        set.iter().for_each(|&choice| swaps.flip(covering, choice));
        swaps
    }

    /// The lightest cover so far.
    pub fn best(&self) -> &[u32] {
        self.best.as_ref().unwrap_or(&self.set)
    }

    /// Drops choices until the set is lighter than the best, and adds one that meets an unmet need.
    pub fn swap(&mut self, covering: &Covering, rng: &mut Rng) {
        let needs = &covering.needs;
        while self.weight >= self.best_weight && !self.set.is_empty() {
            let (len, mut least) = (self.set.len() as u64, u64::MAX);
            for _ in 0..SAMPLES.min(2 * self.set.len()) {
                let at = (u64::from(rng.u32(..)) * len) >> 32;
                least = least.min(self.loss(self.set[at as usize]) << PLACE_BITS | at);
            }
            let at = (least % (1 << PLACE_BITS)) as usize;
            // The best set is copied only when it is about to be lost.
            if self.best.is_none() && self.scores[self.set[at] as usize].0 > 0 {
                self.best = Some(self.set.clone());
            }
            let choice = self.set.swap_remove(at);
            self.flip(covering, choice);
            self.work += 2 * SAMPLES;
            if self.best.is_none() {
                break;
            }
        }
        self.unmet.retain(|&need| self.met[need as usize].0 == 0);
        self.unmet.sort_unstable();
        self.unmet.dedup();
        if self.unmet.is_empty() {
            (self.best, self.best_weight) = (None, self.weight);
            return;
        }
        let worth = |choice: &u32| {
            let (score, flipped) = self.rated(*choice);
            (flipped + 3 <= self.now, score, !flipped)
        };
        let choices = needs.neighbours(self.unmet[rng.usize(..self.unmet.len())]);
        let choice = choices.iter().copied().max_by_key(worth).unwrap_or(0);
        self.set.push(choice);
        self.flip(covering, choice);
        for &need in &self.unmet {
            if let (0, urgency) = &mut self.met[need as usize] {
                *urgency += 1;
                needs.neighbours(need).iter().for_each(|&other| self.scores[other as usize].0 += 1);
                self.work += needs.neighbours(need).len();
            }
        }
    }

    /// Sorts the members of the set by their scores, and then from the oldest. The newest is last.
    #[inline]
    fn loss(&self, choice: u32) -> u64 {
        let (score, flipped) = self.rated(choice);
        let age = ((self.now - flipped) as f32).to_bits() >> 18;
        if age == 0 {
            u64::MAX >> PLACE_BITS
        } else {
            u64::from(score >> 2) << 13 | u64::from(!age % (1 << 13))
        }
    }

    /// A choice's score for each unit of its weight, and when it last flipped.
    #[inline]
    fn rated(&self, choice: u32) -> (u32, u64) {
        let (score, flipped) = self.scores[choice as usize];
        (rate(score as f32, self.cheapness[choice as usize]), flipped)
    }

    fn flip(&mut self, Covering { choices: graph, needs, .. }: &Covering, choice: u32) {
        let Self { met, scores, is_inside, .. } = self;
        is_inside[choice as usize] ^= true;
        let sign = if is_inside[choice as usize] { 1 } else { -1 };
        self.weight += i128::from(sign) * graph.weight(choice);
        self.now += 1;
        scores[choice as usize].1 = self.now;
        for &need in graph.neighbours(choice) {
            let (count, urgency) = &mut met[need as usize];
            let others = *count - u32::from(sign < 0);
            *count = others + u32::from(sign > 0);
            self.unmet.extend((*count == 0).then_some(need));
            self.work += 1 + if others < 2 { needs.neighbours(need).len() } else { 0 };
            // If no other choice meets the need, this flip changes what they would all gain.
            // If one does, it changes what that one would lose.
            for &other in needs.neighbours(need).iter().take_while(|_| others < 2) {
                if other != choice && (others == 0 || is_inside[other as usize]) {
                    scores[other as usize].0 -= i64::from(sign) * *urgency;
                }
            }
        }
    }
}

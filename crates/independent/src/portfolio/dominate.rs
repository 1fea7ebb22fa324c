//! Small dominating sets without a proof, and a size below which there is none.
//!
//! This is set cover. A *choice* is a vertex or an orbit, and a *need* is a vertex that must be
//! dominated. Two heuristics share the time, since each sometimes wins:
//!
//! - Greedy runs with random ties. They alone can keep a set independent.
//! - Swaps in a set that is just too small. A need that stays unmet grows in urgency, as in the row
//!   weighting of Gao, Yao, Weise and Li (2015).

use std::{collections::BinaryHeap, mem::replace, rc::Rc};

use fastrand::Rng;
use queens_engine::{Choices, Error, Spec, Stop};
use queens_lines::formula::dominators;

use super::contest::{Competitor, Incumbent, Turn};
use crate::sparse::{NONE, Sparse, places_in};

/// The members of the set among which the one to drop is chosen.
const SAMPLES: usize = 50;
/// About the nanoseconds of looking at one choice of one need.
const WORK_COST: f64 = 2.0;
/// The work after which greedy runs seldom beat the swaps.
const GREEDY_EFFORT: usize = 8_000_000;

pub(super) struct Domination<'a> {
    spec: &'a Spec<'a>,
    given: &'a Choices,
    component: Rc<[usize]>,
    /// Both are made at the first turn. There are no swaps for an independent set.
    covering: Option<Covering>,
    swaps: Option<Swaps>,
    greedy_work: usize,
    rng: Rng,
}

/// Choices and needs are numbered by the places of their vertices in the component.
struct Covering {
    /// Each choice's size and needs.
    choices: Sparse,
    /// Each need's choices.
    needs: Sparse,
}

struct Swaps {
    /// For each need: the choices in the set that meet it, and its urgency.
    met: Vec<(u32, i64)>,
    /// Needs that have been unmet since they were last looked at.
    unmet: Vec<u32>,
    /// For each choice: the urgency that its flip would meet or leave unmet, and when it last flipped.
    scores: Vec<(i64, u64)>,
    set: Vec<u32>,
    is_inside: Vec<bool>,
    size: i128,
    /// The smallest set that met every need, or `None` while that is the present one.
    best: Option<Vec<u32>>,
    best_size: i128,
    now: u64,
    work: usize,
}

impl<'a> Domination<'a> {
    pub fn new(spec: &'a Spec, given: &'a Choices, component: &Rc<[usize]>) -> Self {
        let (component, rng) = (Rc::clone(component), Rng::with_seed(1));
        Self { spec, given, component, covering: None, swaps: None, greedy_work: 0, rng }
    }
}

impl Competitor for Domination<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let Self { spec, given, component, covering, swaps, greedy_work, rng } = self;
        let (control, is_independent) = (saved.control(), spec.constraints.family.is_independent());
        let covering = match covering {
            Some(covering) => covering,
            none => {
                let covering = none.insert(Covering::new(spec, given, component)?);
                incumbent.tighten(-(covering.fewest() as i128));
                covering
            }
        };
        let offer = |incumbent: &mut Incumbent, set: &[u32]| {
            let size = covering.choices.weight_of(set);
            if -size > incumbent.weight {
                let orbits = set.iter().flat_map(|&at| given.orbits.of(component[at as usize]));
                incumbent.offer(places_in(component, orbits), -size);
            }
        };
        let work = (nanoseconds / WORK_COST) as usize;
        let (share, most) =
            if is_independent { (work, usize::MAX) } else { (work / 4, GREEDY_EFFORT) };
        let end = most.min(*greedy_work + share);
        while *greedy_work <= end && !incumbent.is_settled() {
            control.check()?;
            if let Some(set) = covering.greedy(is_independent, rng, greedy_work) {
                offer(incumbent, &set);
                if !is_independent && swaps.is_none() {
                    *swaps = Some(Swaps::new(covering, &set));
                }
            }
        }
        let Some(swaps) = swaps else { return Ok(()) };
        let (end, mut outcome) = (swaps.work.saturating_add(work), Ok(()));
        let is_open = !incumbent.is_settled();
        while is_open && swaps.work < end && -swaps.best_size < incumbent.bound && outcome.is_ok() {
            swaps.swap(covering, rng);
            outcome = if rng.u8(..16) == 0 { control.check() } else { Ok(()) };
        }
        offer(incumbent, swaps.best.as_ref().unwrap_or(&swaps.set));
        Ok(outcome?)
    }
}

impl Covering {
    fn new(spec: &Spec, given: &Choices, component: &[usize]) -> Result<Self, Stop> {
        let reach = |vertex| dominators(spec, vertex);
        // The number of each vertex as a need, and that of its orbit as a choice.
        let mut numbers = vec![[NONE; 2]; spec.graph.vertex_count()];
        for (&vertex, place) in component.iter().zip(0..) {
            numbers[vertex][0] = if given.undominated[vertex] { place } else { NONE };
            if given.candidates[vertex] && numbers[vertex][1] == NONE {
                given.orbits.of(vertex).for_each(|other| numbers[other][1] = place);
            }
        }
        let (mut choices, mut needs) = (Sparse::new(), Sparse::new());
        let has_repeats = given.orbits.next().is_some();
        for (&vertex, place) in component.iter().zip(0..) {
            if place % 256 == 255 {
                spec.control.check()?;
            }
            let [is_need, is_choice] = numbers[vertex].map(|number| number == place);
            let orbit = || given.orbits.of(vertex).filter(|_| is_choice);
            let met = orbit().flat_map(reach).map(|other| numbers[other][0]);
            choices.push_numbered(orbit().count() as i128, met, has_repeats);
            let meeting = is_need.then_some(vertex).into_iter().flat_map(reach);
            needs.push_numbered(1, meeting.map(|other| numbers[other][1]), has_repeats);
        }
        Ok(Self { choices, needs })
    }

    /// A lower bound on the size: needs that share no choice take one each.
    fn fewest(&self) -> usize {
        let apart = |needs: &[&[u32]]| {
            let mut is_used = vec![false; self.choices.len()];
            let is_apart = |choices: &&&[u32]| {
                let is_new = choices.iter().all(|&choice| !is_used[choice as usize]);
                if is_new {
                    choices.iter().for_each(|&choice| is_used[choice as usize] = true);
                }
                is_new
            };
            needs.iter().filter(is_apart).count()
        };
        let mut order = Vec::from_iter(self.needs.vertices().map(|at| self.needs.neighbours(at)));
        order.retain(|choices| !choices.is_empty());
        // Those with few choices first is the better order on most graphs, and the given one on boards.
        let given = apart(&order);
        order.sort_by_key(|choices| choices.len());
        given.max(apart(&order))
    }

    /// Again and again, takes the choice that meets the most needs. Every run but the first starts at
    /// random. `None` if it cannot keep the set independent.
    fn greedy(&self, is_independent: bool, rng: &mut Rng, work: &mut usize) -> Option<Vec<u32>> {
        let Self { choices, needs } = self;
        let start = (*work > 0).then(|| rng.u32(choices.vertices()));
        let mut gains =
            Vec::from_iter(choices.vertices().map(|at| choices.neighbours(at).len() as u32));
        let rank = |at: u32| {
            (if Some(at) == start { u32::MAX } else { gains[at as usize] }, rng.u32(..), at)
        };
        let mut queue = BinaryHeap::from_iter(choices.vertices().map(rank));
        let mut is_met = Vec::from_iter(needs.vertices().map(|at| needs.neighbours(at).is_empty()));
        let mut set = Vec::new();
        while let Some((old_gain, tie, choice)) = queue.pop() {
            *work += 20;
            match gains[choice as usize] {
                0 => {}
                _ if is_independent && is_met[choice as usize] => {}
                gain if gain < old_gain && old_gain != u32::MAX => queue.push((gain, tie, choice)),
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
    fn new(covering: &Covering, set: &[u32]) -> Self {
        let choices = &covering.choices;
        let mut swaps = Self {
            met: vec![(0, 1); choices.len()],
            unmet: Vec::new(),
            scores: choices.vertices().map(|at| (choices.neighbours(at).len() as i64, 0)).collect(),
            set: set.to_vec(),
            is_inside: vec![false; choices.len()],
            size: 0,
            best: None,
            best_size: choices.weight_of(set),
            now: 0,
            work: 0,
        };
        set.iter().for_each(|&choice| swaps.flip(covering, choice));
        swaps
    }

    /// Drops choices until the set is smaller than the best, and adds one that meets an unmet need.
    fn swap(&mut self, covering: &Covering, rng: &mut Rng) {
        let needs = &covering.needs;
        while self.size >= self.best_size {
            let samples = (0..SAMPLES.min(2 * self.set.len())).map(|_| rng.usize(..self.set.len()));
            let is_fresh = |choice: u32| self.scores[choice as usize].1 == self.now;
            let loss = |&at: &usize| (is_fresh(self.set[at]), self.scores[self.set[at] as usize]);
            let at = samples.min_by_key(loss).unwrap_or(0);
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
            (self.best, self.best_size) = (None, self.size);
            return;
        }
        let worth = |choice: &u32| {
            let (score, flipped) = self.scores[*choice as usize];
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

    fn flip(&mut self, Covering { choices: graph, needs }: &Covering, choice: u32) {
        let Self { met, scores, is_inside, .. } = self;
        is_inside[choice as usize] ^= true;
        let sign = if is_inside[choice as usize] { 1 } else { -1 };
        self.size += i128::from(sign) * graph.weight(choice);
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

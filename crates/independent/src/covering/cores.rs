//! The bound from unsatisfiable cores: the method OLL of Andres and others (2012), as MaxSAT solvers have it.
//!
//! A *soft* variable costs its weight if it is true. The solver is asked for a cover in which none is. If it
//! answers with a *core*, which is some of them that cannot all be false, their least weight is paid. A new
//! soft variable then says that two of them are true, and once that is in a core, another says that three are.

use std::collections::BTreeMap;

use queens_engine::{
    Control, Stop,
    sat::{Answer, Sat},
};

use super::Covering;

/// The decisions of one call, and of one that tries to make a core smaller.
const STEPS: i64 = 4000;
const SHRINKING_STEPS: i64 = 30;
/// Needs with up to this many choices serve as the first cores.
const LARGEST_FIRST_CORE: usize = 3;
/// The lighter soft variables are let in by levels that fall by this factor.
const LEVEL_STEP: i128 = 8;

/// A further condition on a cover. Choice `c` is the variable `c + 1`.
pub(crate) type Clause = Vec<i32>;

/// What a step has shown.
pub(crate) enum Progress {
    /// Nothing, or a higher [`Cores::lower`].
    Bound,
    /// These choices are a cover. Unless it is the lightest, the next step goes on.
    Cover(Vec<u32>),
    /// No cover is lighter than the upper bound.
    Exhausted,
}

/// A node of a totalizer. Its output `j` is true if more than `j` of its inputs are.
struct Counter {
    inputs: usize,
    halves: Option<[usize; 2]>,
    outputs: Vec<i32>,
}

pub(crate) struct Cores {
    sat: Sat,
    choices: u32,
    /// The weight that has been paid.
    pub lower: i128,
    soft: BTreeMap<i32, i128>,
    /// Only the soft variables of at least this weight are held false.
    level: i128,
    counters: Vec<Counter>,
    /// The counter and the output that a variable is.
    outputs: BTreeMap<i32, (usize, usize)>,
    /// Cores that get their new variables only when no other is left, which keeps them small.
    waiting: Vec<(Clause, i128)>,
}

impl Cores {
    pub fn new(Covering { choices, needs, .. }: &Covering, control: &Control) -> Self {
        let weights = (1..).zip(choices.weights.iter().copied());
        let mut cores = Self {
            sat: Sat::incremental(choices.len(), control),
            choices: choices.len() as u32,
            lower: 0,
            soft: weights.filter(|&(_, weight)| weight > 0).collect(),
            level: (choices.weights.iter().max().unwrap_or(&0) / LEVEL_STEP).max(1),
            counters: Vec::new(),
            outputs: BTreeMap::new(),
            waiting: Vec::new(),
        };
        let mut order = Vec::from_iter(needs.vertices().map(|need| needs.neighbours(need)));
        order.sort_by_key(|choices| choices.len());
        for choices in order {
            let clause = Clause::from_iter(choices.iter().map(|&choice| choice as i32 + 1));
            let is_held =
                |variable| cores.soft.get(variable).is_some_and(|&weight| weight >= cores.level);
            match (1..=LARGEST_FIRST_CORE).contains(&clause.len()) && clause.iter().all(is_held) {
                true => cores.pay(clause),
                false => cores.require(&clause),
            }
        }
        cores
    }

    pub fn require(&mut self, clause: &[i32]) {
        self.sat.add(clause);
    }

    /// About the nanoseconds that the solver has taken.
    pub fn spent(&self) -> f64 {
        self.sat.spent()
    }

    /// Asks the solver once. Only covers that are lighter than `upper` are of use, now and later.
    pub fn step(&mut self, upper: i128) -> Result<Progress, Stop> {
        let (room, Self { sat, soft, .. }) = (upper - self.lower, &mut *self);
        if room <= 0 {
            return Ok(Progress::Exhausted);
        }
        soft.extract_if(.., |_, weight| *weight >= room)
            .for_each(|(variable, _)| sat.add(&[-variable]));
        let held = self.soft.iter().filter(|&(_, &weight)| weight >= self.level);
        Ok(
            match self
                .sat
                .solve_without(&Vec::from_iter(held.map(|(&variable, _)| variable)), STEPS)?
            {
                Answer::Unknown => Progress::Bound,
                Answer::Core(core) => match self.shrink(core)? {
                    core if core.is_empty() => Progress::Exhausted,
                    core => {
                        self.pay(core);
                        Progress::Bound
                    }
                },
                Answer::Model => {
                    let cover = (0..self.choices)
                        .filter(|&choice| self.sat.is_true(choice as i32 + 1))
                        .collect();
                    if self.waiting.is_empty() {
                        let below =
                            self.soft.values().copied().filter(|&weight| weight < self.level).max();
                        self.level = below.map_or(1, |weight| (weight / LEVEL_STEP).max(1));
                    }
                    std::mem::take(&mut self.waiting)
                        .into_iter()
                        .for_each(|(core, weight)| self.relax(&core, weight));
                    Progress::Cover(cover)
                }
            },
        )
    }

    /// Leaves out each variable in turn, if the solver soon sees that the rest are a core too.
    fn shrink(&mut self, mut core: Clause) -> Result<Clause, Stop> {
        let mut at = 0;
        while at < core.len() && core.len() > 1 {
            let rest = [&core[..at], &core[at + 1..]].concat();
            match self.sat.solve_without(&rest, SHRINKING_STEPS)? {
                Answer::Core(smaller) => {
                    at = core[..at].iter().filter(|variable| smaller.contains(variable)).count();
                    core = smaller;
                }
                Answer::Model | Answer::Unknown => at += 1,
            }
        }
        Ok(core)
    }

    fn pay(&mut self, core: Clause) {
        let least = core.iter().map(|variable| self.soft[variable]).min().unwrap_or(0);
        for variable in &core {
            match self.soft[variable] - least {
                0 => self.soft.remove(variable),
                left => self.soft.insert(*variable, left),
            };
        }
        self.lower += least;
        self.sat.add(&core);
        self.waiting.push((core, least));
    }

    /// One variable of the core has been paid for. Each further one must cost as much again.
    fn relax(&mut self, core: &[i32], weight: i128) {
        let earlier = core.iter().filter_map(|variable| self.outputs.get(variable).copied());
        for (counter, output) in Vec::from_iter(earlier).into_iter().chain([(self.count(core), 0)])
        {
            if let Some(next) = self.output(counter, output + 1) {
                *self.soft.entry(next).or_insert(0) += weight;
                self.outputs.insert(next, (counter, output + 1));
            }
        }
    }

    fn count(&mut self, inputs: &[i32]) -> usize {
        let (first, second) = inputs.split_at(inputs.len() / 2);
        let halves = (inputs.len() > 1).then(|| [self.count(first), self.count(second)]);
        let outputs = if halves.is_some() { Vec::new() } else { inputs.to_vec() };
        self.counters.push(Counter { inputs: inputs.len(), halves, outputs });
        self.counters.len() - 1
    }

    /// Makes a counter's outputs up to this one, which it lacks if it has too few inputs.
    fn output(&mut self, counter: usize, wanted: usize) -> Option<i32> {
        let Counter { inputs, halves, ref outputs } = self.counters[counter];
        for output in outputs.len()..inputs.min(wanted + 1) {
            let (halves, variable) = (halves?, self.sat.fresh());
            halves.iter().for_each(|&half| _ = self.output(half, output));
            self.counters[counter].outputs.push(variable);
            for first in 0..=output + 1 {
                // That a half has at least this many is a premise, unless the number is 0.
                let premise = |half: usize, least: usize| match least.checked_sub(1) {
                    Some(at) => self.counters[half].outputs.get(at).map(|&own| Some(-own)),
                    None => Some(None),
                };
                if let Some((a, b)) =
                    premise(halves[0], first).zip(premise(halves[1], output + 1 - first))
                {
                    self.sat.add(&Clause::from_iter(a.into_iter().chain(b).chain([variable])));
                }
            }
        }
        self.counters[counter].outputs.get(wanted).copied()
    }
}

//! A plan, carried out step by step.

use std::sync::Arc;

use queens_engine::{Control, Size};

use crate::{
    Halt,
    buffer::{Claim, Meter},
    fill::Filler,
    kernel,
    model::Model,
    plan::{Op, Plan},
    sizes::Sizes,
    step::{Step, Steps},
    table::{Matching, Table},
};

/// In a smaller table, working out what follows from needs costs more than it saves.
const FEWEST_FOR_NEEDS: usize = 200;
/// The bits that each further unit of width adds to a table. It is set low, since a sweep that is
/// given up on this forecast must be sure to have failed.
const BITS_A_WIDTH: f64 = 0.35;
/// In nanoseconds: a step apart from its states, and one word of one child.
const STEP_COST: f64 = 700.0;
const WORD_COST: f64 = 1.5;
/// For one child, and one supporter of one need.
const SUPPORTER_COST: f64 = 0.3;
/// About what a kept step takes, apart from its tables.
const STAGE_BYTES: usize = 600;

/// What a sweep is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The number of sets. Sizes are told apart only if the question is about them.
    Count,
    /// The number of sets of each size.
    CountBySize,
    /// One set, for which nothing need be counted.
    OneSet,
    /// Any set by its number.
    EverySet,
}

impl Wanted {
    pub(crate) fn keeps_tables(self) -> bool {
        matches!(self, Self::OneSet | Self::EverySet)
    }
}

/// A step that is kept, with the tables that it was applied to.
pub(crate) struct Stage {
    pub step: Step,
    pub main: Table,
    pub side: Option<Table>,
}

pub(crate) struct Run {
    pub plan: Plan,
    pub sizes: Sizes,
    pub steps: Steps,
    /// The number of steps that are done.
    pub done: usize,
    pub tables: Vec<Table>,
    /// Every step but the starts, if the way back is wanted.
    pub stages: Vec<Stage>,
    /// The estimated nanoseconds so far.
    pub spent: f64,
    pub most_states: usize,
    wanted: Wanted,
    key_words: usize,
    /// The doubtful supporters that the last step had to look at.
    supporters: usize,
    /// From each step on: the sum of the tables' forecast sizes, and the largest.
    outlook: Vec<(f64, f64)>,
    meter: Arc<Meter>,
    claim: Claim,
}

impl Run {
    pub fn new(model: &Model, plan: Plan, size: Size, wanted: Wanted, meter: &Arc<Meter>) -> Self {
        let sizes = Sizes::new(model, &plan.ops, size, wanted == Wanted::CountBySize);
        let mut outlook = vec![(0.0, 0.0); plan.ops.len() + 1];
        for (at, &width) in plan.widths.iter().enumerate().rev() {
            let ((sum, most), own) = (outlook[at + 1], forecast(width));
            outlook[at] = (sum + own, own.max(most));
        }
        Self {
            steps: Steps::new(model, &plan.ops, &sizes),
            plan,
            sizes,
            done: 0,
            tables: Vec::new(),
            stages: Vec::new(),
            spent: 0.0,
            most_states: 0,
            wanted,
            key_words: 1,
            supporters: 0,
            outlook,
            meter: Arc::clone(meter),
            claim: Claim::new(meter),
        }
    }

    pub fn filler(&self) -> Filler {
        Filler::new(&self.meter, Matching::new(self.sizes.keep, self.sizes.mask()))
    }

    /// Whether every step is done, or no state is left.
    pub fn is_finished(&self) -> bool {
        self.done == self.plan.ops.len() || self.tables.last().is_some_and(|top| top.len() == 0)
    }

    /// The size, the state and the count of each entry that a finished run is left with.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &[u64], &[u64])> {
        let entries = self.tables.last().into_iter().flat_map(states_and_counts);
        let size = |state: &[u64]| (state[0] & self.sizes.mask()) as usize;
        let answers = entries.map(move |(state, count)| (size(state), state, count));
        answers.filter(|(size, _, _)| self.sizes.wanted.contains(size))
    }

    /// Adds a table from a checkpoint.
    pub fn restore(&mut self, table: Table) {
        self.key_words = table.shape.key;
        self.tables.push(table);
    }

    /// Does the next step. After a failure the run cannot go on.
    pub fn step(
        &mut self,
        model: &Model,
        filler: &mut Filler,
        control: &Control,
    ) -> Result<(), Halt> {
        let (now, op) = (self.done, self.plan.ops[self.done]);
        if op == Op::Start {
            self.steps.start(now);
            let is_counting = self.wanted != Wanted::OneSet;
            self.tables.push(Table::unit(&self.meter, self.key_words, is_counting)?);
            self.done += 1;
            return Ok(());
        }
        let is_large = self.tables.last().is_some_and(|top| top.len() >= FEWEST_FOR_NEEDS);
        let step = self.steps.next(model, &self.plan.ops, &self.sizes, now, is_large)?;
        self.supporters = step.needs.iter().map(|need| need.doubtful.len()).sum();
        if self.steps.words() > self.key_words {
            self.widen(self.steps.words())?;
        }
        let mut side = self.tables.pop_if(|_| op == Op::Join);
        let mut main = self.tables.pop().expect("a plan begins with a start");
        let kernel = kernel::new(model, &self.sizes, &step, &main, side.as_ref());
        let state = kernel::state_words(model, &main, side.as_ref());
        let draft = filler.expand(&*kernel, &main, side.as_ref(), state, control)?;
        let pairs = main.len() as f64 * kernel.side_count() as f64;
        self.spent += STEP_COST + pairs * self.child_cost(model, &main);
        drop(kernel);
        if self.wanted.keeps_tables() {
            self.claim.add(STAGE_BYTES)?;
            let tables = side.iter_mut().chain([&mut main]);
            tables.flat_map(|table| &mut table.parts).for_each(|part| part.shrink());
            self.stages.push(Stage { step, main, side });
        } else {
            filler.recycle(main);
        }
        let table = filler.finish(draft, control)?;
        self.most_states = self.most_states.max(table.len());
        self.tables.push(table);
        self.done += 1;
        Ok(())
    }

    /// A low estimate of the nanoseconds and the further bytes that the rest will take.
    pub fn forecast(&self, model: &Model) -> (f64, f64) {
        let steps = STEP_COST * (self.plan.ops.len() - self.done) as f64;
        let Some(top) = self.tables.last() else { return (steps, 0.0) };
        // A join's width is that of its pairs, and says little about the table that it leaves.
        let scale = top.len() as f64 / forecast(self.plan.widths[self.done - 1]);
        let (sum, most) = self.outlook[self.done];
        let mut time = 2.0 * scale * sum * self.child_cost(model, top);
        if let ([.., main, _], Some(Op::Join)) = (&self.tables[..], self.plan.ops.get(self.done)) {
            time += (main.len() * top.len()) as f64 * self.child_cost(model, main);
        }
        let held =
            if self.wanted.keeps_tables() { scale * sum } else { scale * most - top.len() as f64 };
        (steps + time, held * (8 * top.shape.entry()) as f64)
    }

    fn child_cost(&self, model: &Model, parents: &Table) -> f64 {
        let needs = if model.family.must_dominate(false) { 8.0 } else { 0.0 };
        let supporters = SUPPORTER_COST * (self.supporters * parents.shape.key) as f64;
        2.0 + needs + supporters + WORD_COST * parents.shape.entry() as f64
    }

    fn widen(&mut self, words: usize) -> Result<(), Halt> {
        self.key_words = words;
        let kept =
            self.stages.iter_mut().flat_map(|stage| stage.side.iter_mut().chain([&mut stage.main]));
        kept.chain(&mut self.tables).try_for_each(|table| table.widen(words, &self.meter))
    }
}

/// Each entry of a table, as its state and its count.
pub(crate) fn states_and_counts(table: &Table) -> impl Iterator<Item = (&[u64], &[u64])> {
    table.entries().map(|entry| entry.split_at(table.shape.state))
}

fn forecast(width: u8) -> f64 {
    (BITS_A_WIDTH * f64::from(width)).exp2()
}

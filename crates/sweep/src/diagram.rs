//! The way back through the tables of a finished sweep.
//!
//! No entry points to its parents. Each step is applied again, and the children that are wanted
//! show which parents are.

use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;
use queens_engine::{Control, Count};

use crate::{
    Halt,
    buffer::{Buffer, Meter},
    kernel::{self, Children},
    limbs,
    model::Model,
    plan::Op,
    run::{Run, Stage, states_and_counts},
    table::{Index, Matching, Shape, Table},
};

pub(crate) struct Diagram {
    model: Model,
    run: Run,
    meter: Arc<Meter>,
    /// Tracing sets takes little memory, and must not fail for want of it.
    unmetered: Arc<Meter>,
}

/// A set that is being traced back: its entry's state, its number in that entry, and its index.
struct Trace<'d> {
    state: &'d [u64],
    number: BigUint,
    set: usize,
}

/// An entry of a step's main table and a side, whose child is wanted.
struct Link<'d> {
    /// The places of the child among the wanted ones, of the parent and of the side.
    child: usize,
    parent: usize,
    side: usize,
    /// The parent's state and count, and the side's. A node's side has no state.
    main: (&'d [u64], &'d [u64]),
    other: (&'d [u64], &'d [u64]),
    takes: bool,
}

impl Diagram {
    pub fn new(model: Model, run: Run, meter: Arc<Meter>) -> Self {
        Self { model, run, meter, unmetered: Meter::new(&Control::new().memory_limit(usize::MAX)) }
    }

    pub fn count(&self) -> Count {
        Count::from_big(self.run.answers().map(|(_, _, count)| limbs::to_big(count)).sum())
    }

    /// The set of each number, in no order. Each number is below the count.
    pub fn sets(&self, numbers: &[Count], control: &Control) -> Result<Vec<Vec<usize>>, Halt> {
        let answers = self.run.answers().map(|(_, state, count)| (state, limbs::to_big(count)));
        let answers = Vec::from_iter(answers);
        let trace = |(set, number): (usize, &Count)| {
            let mut number = number.as_big().clone();
            for (state, count) in &answers {
                if number < *count {
                    return Trace { state, number, set };
                }
                number -= count;
            }
            unreachable!("a number is below the count")
        };
        let mut sets = vec![Vec::new(); numbers.len()];
        let last: Vec<_> = numbers.iter().enumerate().map(trace).collect();
        self.walk_back(last, |op, stage, mut traces| {
            // The traces of one state share out its numbers among its links, in order.
            traces.sort_unstable_by(|a, b| (a.state, &b.number).cmp(&(b.state, &a.number)));
            let (mut wanted, mut waiting) = (Vec::new(), Vec::<(BigUint, Vec<Trace>)>::new());
            for trace in traces {
                if !wanted.ends_with(trace.state) {
                    wanted.extend(trace.state);
                    waiting.push(Default::default());
                }
                waiting.last_mut().expect("one has been pushed").1.push(trace);
            }
            let (mut mains, mut sides) = (Vec::new(), Vec::new());
            self.links(stage, &wanted, 0, control, &mut |link| {
                let (passed, traces) = &mut waiting[link.child];
                if !traces.is_empty() {
                    let side_count = limbs::to_big(link.other.1);
                    let end = limbs::to_big(link.main.1) * &side_count + &*passed;
                    while let Some(trace) = traces.pop_if(|trace| trace.number < end) {
                        let (set, mut number) = (trace.set, trace.number - &*passed);
                        if let Op::Decide(node) = op {
                            sets[set].extend(self.model.vertices(node).filter(|_| link.takes));
                        } else {
                            let rest;
                            (number, rest) = number.div_rem(&side_count);
                            sides.push(Trace { state: link.other.0, number: rest, set });
                        }
                        mains.push(Trace { state: link.main.0, number, set });
                    }
                    *passed = end;
                }
                mains.len() < numbers.len()
            })?;
            Ok((mains, sides))
        })?;
        Ok(sets)
    }

    /// Adds to each vertex the number of sets that hold it.
    ///
    /// Each entry that leads to a set gets its number of completions, in the place of its count.
    pub fn heatmap(&self, counts: &mut [Count], control: &Control) -> Result<(), Halt> {
        let length = self.count().as_big().iter_u64_digits().len().max(1);
        let mut last = Buffer::new(&self.meter);
        for (_, state, _) in self.run.answers() {
            let entry = last.add_zeros(state.len() + length)?;
            entry[..state.len()].copy_from_slice(state);
            entry[state.len()] = 1;
        }
        self.walk_back(last, |op, stage, wanted| {
            let mut mains = Buffer::zeros(&self.meter, stage.main.len() * length)?;
            let side = stage.side.as_ref();
            let mut sides = Buffer::zeros(&self.meter, side.map_or(0, Table::len) * length)?;
            let (mut holding, words) = (vec![0; length], self.state_words(stage) + length);
            self.links(stage, &wanted, length, control, &mut |link| {
                let completions = &wanted[(link.child + 1) * words - length..][..length];
                let main = &mut mains[link.parent * length..][..length];
                if op == Op::Join {
                    limbs::add_product(main, completions, link.other.1);
                    let side = &mut sides[link.side * length..][..length];
                    limbs::add_product(side, completions, link.main.1);
                } else {
                    limbs::add(main, completions);
                    if link.takes {
                        limbs::add_product(&mut holding, completions, link.main.1);
                    }
                }
                true
            })?;
            if let Op::Decide(node) = op {
                let holding = Count::from_big(limbs::to_big(&holding));
                self.model.vertices(node).for_each(|vertex| counts[vertex] += &holding);
            }
            let with_completions = |table: Option<&Table>, all: &[u64]| {
                let mut wanted = Buffer::new(&self.meter);
                let entries = table.into_iter().flat_map(states_and_counts);
                for ((state, _), completions) in entries.zip(all.chunks_exact(length)) {
                    if !limbs::trimmed(completions).is_empty() {
                        wanted.make_room(state.len() + length)?;
                        wanted.extend_from_slice(state);
                        wanted.extend_from_slice(completions);
                    }
                }
                Ok::<_, Halt>(wanted)
            };
            Ok((with_completions(Some(&stage.main), &mains)?, with_completions(side, &sides)?))
        })
    }

    /// Undoes the steps. `undo` is given what is wanted of a step's result, and says what is then
    /// wanted of its main table and of its side.
    fn walk_back<'d, T>(
        &'d self,
        last: T,
        mut undo: impl FnMut(Op, &'d Stage, T) -> Result<(T, T), Halt>,
    ) -> Result<(), Halt> {
        let (mut stack, mut stages) = (vec![last], self.run.stages.iter());
        for &op in self.run.plan.ops.iter().rev() {
            let wanted = stack.pop().expect("each step leaves a table");
            if op != Op::Start {
                let stage = stages.next_back().expect("each step is kept");
                let (main, side) = undo(op, stage, wanted)?;
                stack.extend([main].into_iter().chain((op == Op::Join).then_some(side)));
            }
        }
        Ok(())
    }

    fn state_words(&self, stage: &Stage) -> usize {
        kernel::state_words(&self.model, &stage.main, stage.side.as_ref())
    }

    /// Shows `visit` each way in which a step makes one of the `wanted` entries, until it says false.
    fn links<'d>(
        &self,
        stage: &'d Stage,
        wanted: &[u64],
        limbs: usize,
        control: &Control,
        visit: &mut dyn FnMut(Link<'d>) -> bool,
    ) -> Result<(), Halt> {
        let Stage { step, main, side } = stage;
        let kernel = kernel::new(&self.model, &self.run.sizes, step, main, side.as_ref());
        let shape = Shape { state: self.state_words(stage), limbs, ..main.shape };
        let mut index = Index::new(if limbs == 0 { &self.unmetered } else { &self.meter });
        let room = wanted.len() / shape.entry() + 64.min(main.len());
        index.rebuild(wanted, room, shape, Matching::EXACT)?;
        let others = Vec::from_iter(side.iter().flat_map(states_and_counts));
        let (mut children, mut first) = (Children::default(), 0);
        for batch in main.batches() {
            for side in 0..kernel.side_count() {
                control.check()?;
                kernel.expand(batch, side, &mut children);
                let other = others.get(side).copied().unwrap_or_default();
                let takes = kernel.takes(side);
                let states = children.states.chunks_exact(shape.state);
                for (state, &at) in states.zip(&children.parents) {
                    if let Ok(child) = index.find(wanted, state, shape, Matching::EXACT) {
                        let (at, words) = (usize::from(at), main.shape.entry());
                        let main = batch[at * words..][..words].split_at(main.shape.state);
                        if !visit(Link { child, parent: first + at, side, main, other, takes }) {
                            return Ok(());
                        }
                    }
                }
            }
            first += batch.len() / main.shape.entry();
        }
        Ok(())
    }
}

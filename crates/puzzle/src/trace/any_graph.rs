//! Bron–Kerbosch in its textbook form, with Tomita's pivot, on any small graph.
//!
//! R is the set so far, P the vertices that could join it, and X those that could but have had their
//! turn. A maximal set holds the pivot or one of its neighbours, so only those are branches. Where
//! the sets must have some size, a node is cut when R and P together are smaller.

use std::ops::{ControlFlow, RangeInclusive};

use fixedbitset::FixedBitSet;
use queens_engine::{Constraints, Control, Family, Size, Stop};
use queens_independent::Search;

use super::{Fate, MOST_SOUGHT, Step, Trace};
use crate::Error;

/// Each step keeps its sets, and a larger graph's would be too long to read.
const MOST_VERTICES: usize = 200;

impl<'g> Trace<'g> {
    pub(super) fn of_any_graph(mut self, search: &Search<'g>, limit: usize) -> Result<Self, Error> {
        let (spec, count) = (search.spec(), self.graph.vertex_count());
        if count > MOST_VERTICES {
            return Err(self.method.refusal(format!(
                "is traced on graphs of up to {MOST_VERTICES} vertices, and this one has {count}; use a smaller one"
            )));
        }
        let sizes = self.wanted_sizes(search)?;
        if spec.constraints.size == Size::Optimum {
            let size = sizes.start();
            self.note = Some(format!("the trace is told that the largest size is {size}"));
        }
        let set = |vertices: &mut dyn Iterator<Item = usize>| {
            let mut set = FixedBitSet::with_capacity(count);
            set.extend(vertices);
            set
        };
        let around = |vertex| set(&mut self.graph.neighbours(vertex).chain([vertex]));
        let around = Vec::from_iter((0..count).map(around));
        let chosen = spec.constraints.placed.clone();
        let mut candidates = set(&mut (0..count).filter(|v| !spec.constraints.blocked.contains(v)));
        chosen.iter().for_each(|&vertex| candidates.difference_with(&around[vertex]));
        let mut walk = Walk { trace: self, around, chosen, sizes, limit, control: &spec.control };
        match walk.extend(0, candidates, FixedBitSet::with_capacity(count)) {
            ControlFlow::Break(Some(stop)) => Err(queens_engine::Error::from(stop).into()),
            flow => Ok(Self { is_whole: flow.is_continue(), ..walk.trace }),
        }
    }

    /// The sizes of the maximal sets that answer the search.
    fn wanted_sizes(&self, search: &Search) -> Result<RangeInclusive<usize>, Error> {
        let Constraints { family, size, placed: _, blocked: _, turn, unique, weights, stars } =
            &search.spec().constraints;
        let is_plain =
            turn.is_none() && !unique && weights.is_none() && stars.is_none_or(|k| k == 1);
        match (family, size) {
            (Family::Independent, Size::Optimum) if is_plain => {
                let size = search.first()?.map_or(0, |set| set.len());
                Ok(size..=size)
            }
            (Family::Maximal, Size::Any | Size::Exactly(_) | Size::Between(..)) if is_plain => Ok(size.range()),
            // A star in each row leaves no room for another.
            (Family::Independent, Size::Exactly(_)) if is_plain && stars.is_some() => Ok(size.range()),
            _ => Err(self.method.refusal(
                "is traced only for the maximal or the largest sets of a graph, and without weights or classes; ask for --maximal or --maximum",
            )),
        }
    }
}

struct Walk<'g, 'c> {
    trace: Trace<'g>,
    /// For each vertex, itself and its neighbours.
    around: Vec<FixedBitSet>,
    /// R, in the order in which it grew.
    chosen: Vec<usize>,
    sizes: RangeInclusive<usize>,
    limit: usize,
    control: &'c Control,
}

impl Walk<'_, '_> {
    /// Breaks with no stop when the tree is too large to count.
    fn extend(
        &mut self,
        depth: usize,
        mut candidates: FixedBitSet,
        mut excluded: FixedBitSet,
    ) -> ControlFlow<Option<Stop>> {
        let (size, least) = (self.chosen.len(), *self.sizes.start());
        let bound = size + candidates.count_ones(..);
        let choices = candidates.ones().chain(excluded.ones());
        let pivot = choices.min_by_key(|&pivot| candidates.intersection_count(&self.around[pivot]));
        let branches = Vec::from_iter(
            pivot.iter().flat_map(|&pivot| candidates.intersection(&self.around[pivot])),
        );
        let (fate, why) = match pivot {
            None if self.sizes.contains(&size) => {
                (Fate::Solution, "P and X are empty, so R is maximal".to_owned())
            }
            None => (Fate::DeadEnd, format!("R is maximal, but has size {size}")),
            _ if bound == size => (Fate::DeadEnd, "P is empty and X is not".to_owned()),
            _ if bound < least => (Fate::Cut, format!("R and P hold {bound} vertices of {least}")),
            _ if branches.is_empty() => (Fate::DeadEnd, "the pivot leaves no branch".to_owned()),
            _ => (Fate::Open, String::new()),
        };
        let mut set = self.chosen.clone();
        set.sort_unstable();
        self.trace.count(depth, fate, || (set.clone(), None));
        if self.trace.steps.len() <= self.limit {
            let mut sets = vec![
                ("R", set.clone()),
                ("P", candidates.ones().collect()),
                ("X", excluded.ones().collect()),
            ];
            if let Some(pivot) = pivot.filter(|_| bound > size && bound >= least) {
                sets.extend([("pivot", vec![pivot]), ("branches", branches.clone())]);
            }
            let added = self
                .chosen
                .last()
                .filter(|_| depth > 0)
                .map(|&vertex| self.trace.graph.name(vertex));
            let action = added.as_ref().map_or("start".to_owned(), |name| format!("add {name}"));
            let sentence = if why.is_empty() { action } else { format!("{action}: {why}") };
            let (label, details) = (added.unwrap_or("start".to_owned()), String::new());
            let step = Step {
                depth,
                fate,
                queens: set,
                label,
                sentence,
                details,
                sets,
                stuck: Vec::new(),
            };
            self.trace.steps.push(step.with_details(self.trace.graph));
        } else if self.trace.nodes() > MOST_SOUGHT && self.control.time_left().is_none() {
            return ControlFlow::Break(None);
        }
        if let Err(stop) = self.control.check() {
            return ControlFlow::Break(Some(stop));
        }

        for vertex in branches.into_iter().filter(|_| fate == Fate::Open) {
            let [own_candidates, own_excluded] = [&candidates, &excluded].map(|set| {
                let mut set = set.clone();
                set.difference_with(&self.around[vertex]);
                set
            });
            self.chosen.push(vertex);
            self.extend(depth + 1, own_candidates, own_excluded)?;
            self.chosen.pop();
            candidates.remove(vertex);
            excluded.insert(vertex);
        }
        ControlFlow::Continue(())
    }
}

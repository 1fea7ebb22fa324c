//! Counting by Bron–Kerbosch. Components multiply, and symmetric subtrees are searched once.

use std::{mem::replace, ops::ControlFlow, rc::Rc};

use queens_engine::{
    Choices, Count, Engine, Error, Question, Size, SizeCounts, Spec,
    store::{Checkpointer, Finished},
};
use queens_sweep::{Sweep, Wanted};

use crate::{
    plan::{Cover, Problem, Splitter},
    portfolio::{Lineup, Optima},
    race::Sweeper,
    tree::{Collect, Descents, Estimate, Gauge, Goal},
};

/// A tree runs at most this many times as long as it has before the sweep's next turn.
const PATIENCE: f64 = 8.0;
/// The part of a tree's estimated time that may go to finding its symmetries, and the most nanoseconds.
const SYMMETRY_SHARE: f64 = 0.04;
const MOST_FOR_SYMMETRY: f64 = 1e9;

/// The counts, and the size of the sets if the question is for an optimum.
type Counted = (SizeCounts, Option<usize>);

struct Counting<'a, 'c> {
    spec: &'a Spec<'a>,
    /// Without sizes, only the total means anything.
    by_size: bool,
    /// Whether the sweep may try each component too.
    races: bool,
    /// Whether a tree has finished a component that was raced, and whether a sweep has.
    winners: [bool; 2],
    saved: &'a mut Checkpointer<'c>,
}

/// Counts the sets, or if they are to be unique the sets that each symmetry fixes, whose average is the
/// number of classes by Burnside's lemma.
pub(crate) fn count(
    spec: &Spec,
    by_size: bool,
    races: bool,
    mut saved: Checkpointer,
) -> Result<Finished, Error> {
    let mut counting = Counting { spec, by_size, races, winners: [false; 2], saved: &mut saved };
    counting.report_engine();
    let Some(choices) = Choices::new(spec, None) else {
        return saved.finish(SizeCounts::default(), 1);
    };
    let mut problem = Problem::new(spec, choices)?;
    if spec.constraints.unique {
        problem.group = spec.listed_classes()?.expect("`by` lists the classes of a larger group");
    }
    let (sum, divisor) = counting.sum(problem)?;
    saved.finish(sum, divisor)
}

/// Counts by any engine. If that knows nothing of classes, the trees add the other terms of the lemma.
/// If those are too many, the classes are listed.
pub(crate) fn by(
    engine: &dyn Engine,
    spec: &Spec,
    by_size: bool,
    mut saved: Checkpointer,
) -> Result<Finished, Error> {
    let is_by_automorphisms = spec.constraints.unique && !spec.graph.has_squares();
    if is_by_automorphisms && spec.listed_classes()?.is_none() {
        return saved.finish_whole(engine.list(spec)?.count(spec)?, 1);
    } else if engine.counts_classes() || !spec.constraints.unique {
        return engine.count(spec, by_size, saved);
    }
    let (fixed, order) = (symmetric_solutions(spec, &mut saved)?, spec.symmetries()?.len());
    let all = engine.count(spec, by_size, saved).map_err(|error| divided(error, order))?;
    Ok(all.up_to_symmetry(&fixed, order))
}

/// The terms of Burnside's lemma other than the identity's, for the classic puzzle. Few solutions are
/// symmetric, so these cost little beside the count of them all.
fn symmetric_solutions(spec: &Spec, saved: &mut Checkpointer) -> Result<SizeCounts, Error> {
    let mut spec = spec.clone();
    spec.constraints.ask(Question::default_for(spec.graph));
    let Some(choices) = Choices::new(&spec, None) else { return Ok(SizeCounts::default()) };
    let mut counting =
        Counting { spec: &spec, by_size: true, races: false, winners: [false; 2], saved };
    let fixed = counting.fixed(&Problem::new(&spec, choices)?, None);
    fixed.map_err(|error| error.with_partial(|_| Count::default()))
}

/// Turns a stopped search's count of sets into a lower bound on their classes.
fn divided(error: Error, order: usize) -> Error {
    error.with_partial(|partial| partial.divided_by(order))
}

impl Counting<'_, '_> {
    /// The sum of Burnside's lemma, and what it is to be divided by.
    fn sum(&mut self, problem: Problem) -> Result<(SizeCounts, usize), Error> {
        let (problem, unique) = (&Rc::new(problem), self.spec.constraints.unique);
        let divisor = if unique { problem.group.order() } else { 1 };
        let (mut sum, optimum) =
            self.count(problem, None).map_err(|error| divided(error, divisor))?;
        if unique {
            let so_far = |error: Error| error.with_partial(|_| sum.total().divided_by(divisor));
            let fixed = self.fixed(problem, optimum).map_err(so_far)?;
            sum.add_all(&fixed);
        }
        // Without sizes, the terms are alike only in total.
        Ok((if self.by_size { sum } else { SizeCounts::single(0, sum.total()) }, divisor))
    }

    /// The sum, over the symmetries other than the identity, of the sets that each fixes.
    fn fixed(&mut self, problem: &Problem, optimum: Option<usize>) -> Result<SizeCounts, Error> {
        let (mut sum, spec) = (SizeCounts::default(), self.spec);
        for (symmetry, copies) in problem.group.conjugates() {
            if let Some(fixed) = problem.fixed_by(spec, symmetry) {
                let counts = self.count(&Rc::new(fixed), optimum)?.0;
                sum.add_all(&counts.times(&SizeCounts::single(0, copies), usize::MAX));
            }
        }
        Ok(sum)
    }

    /// If the size of the optimum is `known` from a wider search, sets of no other size count.
    fn count(&mut self, problem: &Rc<Problem>, known: Option<usize>) -> Result<Counted, Error> {
        let (spec, nothing) = (self.spec, Ok((SizeCounts::default(), None)));
        let placed = problem.choices.placed.len();
        let size = match (problem.family, known) {
            (family, Some(size)) if !family.seeks_least() => Size::Exactly(size),
            _ => problem.size,
        };
        let Some(mut goal) = problem.goal(size) else { return nothing };
        if let Some(size) = known.filter(|_| problem.family.seeks_least()) {
            let Some(largest) = size.checked_sub(placed) else { return nothing };
            goal.largest = largest;
        }
        let components = problem.choices.components(spec.graph);
        let covers = problem.covers(&components, goal);
        let upper_bound: usize = covers.iter().map(Vec::len).sum();
        let forgets_sizes = !self.by_size && size == Size::Any;
        let wanted = if forgets_sizes { Wanted::Count } else { Wanted::CountBySize };
        let lineup = if self.races { Lineup::WithoutSweep } else { Lineup::Tree };
        let optima = Optima { spec, problem, lineup };

        let (mut product, mut optimum) = (SizeCounts::single(0, 1), placed);
        for (at, (component, cover)) in components.iter().zip(covers).enumerate() {
            problem.control.check()?;
            let smallest = goal.smallest.saturating_sub(upper_bound - cover.len());
            let own_size =
                if size == Size::Optimum { size } else { Size::between(smallest, goal.largest) };
            let start = || Some(Sweep::new(spec, &problem.choices, component, own_size, wanted));
            let sweeper = &mut match self.races && !goal.connected {
                true => Sweeper::new(component.len(), problem.arcs_of(component), start),
                false => Sweeper::absent(),
            };
            let (is_raced, saved) = (sweeper.needs.is_finite(), &mut *self.saved);
            let own_goal = if size == Size::Optimum {
                let best = optima.size_in(component, goal.largest, sweeper, saved)?;
                let Some(best) = best else { return nothing };
                optimum += best;
                goal.of_size(best)
            } else {
                Goal { smallest, ..goal }
            };
            // The product is linear in each factor, so shards divide the largest and repeat the rest.
            let is_last = at + 1 == components.len();
            let counted =
                count_component(problem, component, cover, own_goal, is_last, sweeper, saved);
            let has_won = &mut self.winners[usize::from(sweeper.counts.is_some())];
            if is_raced && !replace(has_won, true) {
                self.report_engine();
            }
            let is_bound = is_last && (at == 0 || goal.smallest == 0 && product.total() != 0);
            let bound = |partial| if is_bound { partial } else { Count::default() };
            let mut factor = counted.map_err(|error| error.with_partial(bound))?;
            if forgets_sizes {
                factor = SizeCounts::single(0, factor.total());
            }
            product = product.times(&factor, goal.largest);
        }
        if components.is_empty() && self.saved.shard().index() > 1 {
            product = SizeCounts::default();
        }
        let placed = SizeCounts::single(placed, 1);
        let counts = product.at_least_size(goal.smallest).times(&placed, usize::MAX);
        Ok((counts, (size == Size::Optimum).then_some(optimum)))
    }

    fn report_engine(&self) {
        let control = &self.spec.control;
        let tree = format!("bron-kerbosch ({})", control.instruction_set());
        control.report_engine(match self.winners {
            [_, false] => tree,
            [false, true] => "sweep".to_owned(),
            [true, true] => format!("sweep and {tree}"),
        });
    }
}

/// Counts a component by its tree, unless the sweep finishes first.
fn count_component(
    problem: &Problem,
    component: &[usize],
    cover: Cover,
    goal: Goal,
    is_shared: bool,
    sweeper: &mut Sweeper,
    saved: &mut Checkpointer,
) -> Result<SizeCounts, Error> {
    let key = || problem.step_key("count", component, goal);
    if let Some(counts) = sweeper.counts.clone().or_else(|| saved.recorded(key(), is_shared)) {
        return Ok(counts);
    }
    let (tree, root) = problem.tree(&[problem.stage(cover, goal)], goal, Collect::Counts);
    let (mut group, control) = (problem.group_of(component), &problem.control);
    let shards = if is_shared { saved.shard().total() } else { 1 };
    let splitter =
        Splitter { problem, tree: &tree, goal, is_kept: shards > 1 || saved.path().is_some() };
    let (mut begun, mut estimate, mut spent) = (None, Estimate::default(), 0.0);
    if problem.may_have_automorphisms(component) {
        estimate.refine(&tree, &root, spent, control)?;
        let effort =
            MOST_FOR_SYMMETRY.min(SYMMETRY_SHARE * estimate.nanoseconds() / group.order() as f64);
        if sweeper.try_within(effort, saved)? {
            return Ok(sweeper.counts.clone().unwrap_or_default());
        }
        let found = problem.automorphisms_of(component, effort)?;
        group = found.filter(|found| found.order() > group.order()).unwrap_or(group);
    }
    control.report_symmetries((group.order() as u64).into());
    let descents = Descents { tree: tree.clone(), root: root.clone(), only_counts: true };
    let mut gauge = Gauge::new(descents, shards, control);
    loop {
        control.overrule_progress(None);
        if sweeper.needs.is_finite() {
            estimate.refine(&tree, &root, spent, control)?;
            let budget = spent.max(estimate.nanoseconds() / group.order() as f64);
            if sweeper.try_within(budget, saved)? {
                return Ok(sweeper.counts.clone().unwrap_or_default());
            }
        }
        let step = match &mut begun {
            Some(step) => step,
            none => none.insert(saved.begin(
                key(),
                is_shared,
                || splitter.for_shards(splitter.by_orbits(root.clone(), group.clone()), shards),
                |subtree| tree.clone().walker(&problem.restored(subtree, &root, goal)),
            )?),
        };
        let needs = sweeper.needs;
        let next_turn = if spent > 0.0 { needs.min(PATIENCE * spent) } else { needs };
        let last_node =
            needs.is_finite().then(|| ((next_turn / tree.node_cost()) as u64).saturating_add(1));
        let is_finished = saved.advance(step, last_node, |output, counts| {
            control.report_nodes(output.batch.nodes);
            output.add_counts_to(counts);
            gauge.show(counts);
            ControlFlow::Continue(())
        })?;
        if is_finished {
            return Ok(std::mem::take(&mut step.counts));
        }
        spent = step.nodes as f64 * tree.node_cost();
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::{Constraints, Control, Family, Group, Permutation};
    use queens_graph::Graph;

    use super::*;
    use crate::Search;

    /// The graph of a cube of any dimension, and all its rotations and reflections.
    fn cube(axes: usize) -> (Graph, Group) {
        let corners = 0..1usize << axes;
        let edges = corners.clone().flat_map(|v| (0..axes).map(move |axis| (v, v ^ 1 << axis)));
        let mut orders = vec![Vec::new()];
        for axis in 0..axes {
            let longer = |order: Vec<usize>| {
                (0..=axis).rev().map(move |at| [&order[..at], &[axis], &order[at..]].concat())
            };
            orders = orders.into_iter().flat_map(longer).collect();
        }
        let symmetry = |order: &[usize], flips: usize| -> Permutation {
            let turned = |v: usize| (0..axes).map(|at| (v >> at & 1) << order[at]).sum::<usize>();
            corners.clone().map(|vertex| turned(vertex) ^ flips).collect()
        };
        let members =
            orders.iter().flat_map(|order| corners.clone().map(|flips| symmetry(order, flips)));
        (Graph::from_edges(corners.len(), edges).unwrap(), Group::new(members))
    }

    /// Under a tight cover a stored subtree says nothing of domination, and under singletons it must.
    #[test]
    fn a_checkpoint_resumes_under_another_cover() {
        let (graph, folder) = (Graph::queens(12).unwrap(), tempfile::tempdir().unwrap());
        let mut spec = Spec::new(
            &graph,
            Constraints::new(Family::Maximal, Size::Exactly(12)),
            &Control::new(),
        );
        spec.checkpoint = Some(folder.path().join("saved"));
        let (problem, all) = (
            Problem::new(&spec, Choices::new(&spec, None).unwrap()).unwrap(),
            Vec::from_iter(0..144),
        );
        let goal = problem.goal(problem.size).unwrap();
        let count = |spec: &Spec, cover| {
            let saved = &mut Checkpointer::open(spec, &["test"], None)?;
            count_component(&problem, &all, cover, goal, true, &mut Sweeper::absent(), saved)
        };
        let stopped = Spec { control: Control::new(), ..spec.clone() };
        stopped.control.cancel();
        assert!(
            count(&stopped, all.chunks(12).map(<[usize]>::to_vec).collect())
                .unwrap_err()
                .stop()
                .is_some()
        );
        assert_eq!(count(&spec, crate::plan::singletons(&all)).unwrap().total(), 14_200);
    }

    #[test]
    fn groups_of_any_order_count_sets_and_classes() {
        for (axes, order) in [(3, 48), (4, 384), (5, 3840)] {
            let (graph, group) = cube(axes);
            assert_eq!(group.order(), order);
            for (family, size) in
                [(Family::Maximal, Size::Any), (Family::DOMINATING, Size::Optimum)]
            {
                let control = Control::new();
                let spec = Spec::new(&graph, Constraints::new(family, size), &control);
                let count = |group: &Group, unique| {
                    let mut problem =
                        Problem::new(&spec, Choices::new(&spec, None).unwrap()).unwrap();
                    let mut spec = spec.clone();
                    (problem.group, spec.constraints.unique) = (group.clone(), unique);
                    let saved = &mut Checkpointer::plain(&control);
                    let mut counting = Counting {
                        spec: &spec,
                        by_size: true,
                        races: false,
                        winners: [false; 2],
                        saved,
                    };
                    let (sum, divisor) = counting.sum(problem).unwrap();
                    sum.divided_by(divisor)
                };
                assert_eq!(count(&group, false), count(&Group::default(), false));
                if axes < 5 {
                    let image = |set: &[usize], symmetry: &Permutation| {
                        set.iter().map(|&vertex| 1u32 << symmetry[vertex]).sum::<u32>()
                    };
                    let is_least = |set: &&Vec<usize>| {
                        let own: u32 = set.iter().map(|vertex| 1 << vertex).sum();
                        group.others().iter().all(|symmetry| image(set, symmetry) >= own)
                    };
                    let question =
                        if size == Size::Any { Question::Maximal } else { Question::Dominating };
                    let classes = Search::new(&graph)
                        .question(question)
                        .to_vec()
                        .unwrap()
                        .iter()
                        .filter(is_least)
                        .count();
                    assert_eq!(count(&group, true).total(), classes as u64);
                }
            }
        }
    }
}

//! The ways into the portfolio.

use std::{cell::LazyCell, collections::BTreeSet, rc::Rc};

use queens_engine::{
    Best, Choices, Error, Family, Question, SizeCounts, Spec, store::Checkpointer,
};
use queens_graph::BitGraph;

use super::{
    contest::{BRON_KERBOSCH, Incumbent, Lineup, Portfolio},
    largest, minimal,
    smallest::{self, Placed},
    walk::Source,
};
use crate::{
    plan::Problem,
    race::Sweeper,
    sparse::{Part, Sparse},
    tree::Goal,
};

/// A count by trees costs many times the proof of its size, so its sweep may take that much longer.
const COUNTING_SWEEP_SHARE: f64 = 32.0;
/// The nanoseconds within which most small optima are proved, before a sweep could even be planned.
const HEAD_START: f64 = 1e6;

/// The vertices of a set other than the placed ones, if there is a set.
type Chosen = Option<Vec<usize>>;
/// The best set so far, and how good it is.
type Found = (Chosen, Incumbent);

/// An optimum, or the best set so far if the search is stopped. `None` if there is provably no set.
pub(crate) fn optimum(spec: &Spec, lineup: Lineup) -> Result<Option<Best>, Error> {
    let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
    let is_largest = spec.constraints.family == Family::Independent;
    let reduces = is_largest && lineup == Lineup::All && Sparse::check_size(spec.graph).is_ok();
    let (set, total) = match reduces {
        true => reduced(spec, &choices, None)?,
        false => by_components(spec, &choices, None, lineup)?,
    };
    match (set, total.stop) {
        (Some(set), _) => Ok(Some(total.to_best(spec, choices.with_placed(set)))),
        (None, stop) => stop.map_or(Ok(None), |stop| Err(stop.into())),
    }
}

/// An independent set of at least this many candidates, or `None` if there is provably none.
pub(crate) fn at_least(spec: &Spec, choices: &Choices, least: usize) -> Result<Chosen, Error> {
    let mut largest = spec.clone();
    largest.constraints.ask(Question::Maximum);
    if_enough(reduced(&largest, choices, Some(least as i128))?, least as i128)
}

/// A dominating set of at most this many candidates, or `None` if there is provably none.
pub(crate) fn at_most(spec: &Spec, choices: &Choices, most: usize) -> Result<Chosen, Error> {
    let enough = -(most.min(spec.graph.vertex_count()) as i128);
    if_enough(by_components(spec, choices, Some(enough), Lineup::All)?, enough)
}

/// The optima of a problem's components, whose sizes a count or a list must know first.
#[derive(Clone, Copy)]
pub(crate) struct Optima<'a> {
    pub spec: &'a Spec<'a>,
    pub problem: &'a Rc<Problem>,
    pub lineup: Lineup,
}

impl Optima<'_> {
    /// `None` if the component has no set, or no dominating one of up to `most` vertices. A `sweeper`
    /// that counts the optima may finish first.
    pub fn size_in(
        self,
        component: &[usize],
        most: usize,
        sweeper: &mut Sweeper,
        saved: &mut Checkpointer,
    ) -> Result<Option<usize>, Error> {
        let Self { spec, problem, lineup } = self;
        let key = || problem.step_key("optimum", component, Goal::INDEPENDENT);
        let size_of =
            |counts: &SizeCounts| Some(counts.iter().next()?.0).filter(|&size| size <= most);
        if let Some(recorded) = saved.recorded(key(), false) {
            return Ok(size_of(&recorded));
        }
        let degree = |vertex| problem.graph.row(vertex).count_ones(..);
        let source: Source = Rc::new(|| Ok(Rc::clone(problem)));
        let contests = match problem.family {
            Family::Independent => vec![largest::unreduced(problem, component, lineup)],
            _ => {
                let placed = dominating(
                    spec,
                    &problem.choices,
                    &[component.to_vec()],
                    &degree,
                    &source,
                    lineup,
                );
                placed.into_iter().map(|(contest, _)| contest).collect()
            }
        };
        let (mut portfolio, mut spent) = (Portfolio::new(contests, None), Some(0.0));
        while let Some(nanoseconds) = spent {
            if -portfolio.total().bound > most as i128 {
                return Ok(None);
            } else if sweeper
                .try_within(COUNTING_SWEEP_SHARE * (nanoseconds - HEAD_START).max(0.0), saved)?
            {
                return Ok(sweeper.counts.as_ref().and_then(size_of));
            }
            spent = portfolio.round(saved)?;
        }
        let incumbents = || portfolio.contests.iter().map(|contest| &contest.incumbent);
        let size = incumbents().map(|own| own.to_beat().unsigned_abs() as usize).sum();
        let found =
            SizeCounts::single(size, u64::from(incumbents().all(|own| own.to_beat() > own.no_set)));
        saved.record(key(), &found)?;
        Ok(size_of(&found))
    }
}

fn if_enough((set, total): Found, enough: i128) -> Result<Chosen, Error> {
    match (set.filter(|_| total.weight >= enough), total.stop) {
        (None, Some(stop)) if total.bound >= enough => Err(stop.into()),
        (set, _) => Ok(set),
    }
}

fn lazy_problem<'a>(spec: &'a Spec, choices: &'a Choices) -> Source<'a> {
    let problem = LazyCell::new(|| Problem::new(spec, choices.clone()).map(Rc::new));
    Rc::new(move || (*problem).clone())
}

fn reduced(spec: &Spec, choices: &Choices, enough: Option<i128>) -> Result<Found, Error> {
    let part = Part::of(spec, choices);
    let is_plain =
        choices.orbits.next().is_none() && spec.graph.vertex_count() <= BitGraph::MAX_VERTICES;
    let vertices = || part.vertices.iter().map(|&vertex| vertex as usize).collect();
    let original = is_plain.then(|| (lazy_problem(spec, choices), vertices()));
    let total = largest::reduce_and_search(&part.graph, original, enough, &spec.control)?;
    Ok((Some(part.chosen(choices, &total.set).collect()), total))
}

fn by_components(
    spec: &Spec,
    choices: &Choices,
    enough: Option<i128>,
    lineup: Lineup,
) -> Result<Found, Error> {
    let mut components = choices.components(spec.graph);
    // Only the trees gain much from components, and each has a cost that grows with the whole graph.
    if spec.graph.vertex_count() > BitGraph::MAX_VERTICES {
        components = vec![(&choices.candidates | &choices.undominated).ones().collect()];
    }
    let (source, degrees) = (lazy_problem(spec, choices), Vec::from_iter(spec.graph.degrees()));
    let problem = (spec.constraints.family == Family::Independent).then(&*source).transpose()?;
    let degree = |vertex: usize| degrees[vertex];
    let placed = match &problem {
        Some(problem) => components
            .iter()
            .map(|own| (largest::unreduced(problem, own, lineup), own[..].into()))
            .collect(),
        None => dominating(spec, choices, &components, &degree, &source, lineup),
    };
    let (contests, vertices): (_, Vec<_>) = placed.into_iter().unzip();
    let mut portfolio = Portfolio::new(contests, enough);
    let has_set = |own: &Incumbent| own.weight > own.no_set;
    if portfolio.contests.iter().any(|own| own.incumbent.is_settled() && !has_set(&own.incumbent)) {
        return Ok((None, portfolio.total()));
    }
    let first = if lineup == Lineup::Tree { BRON_KERBOSCH } else { "reduce" };
    let total = portfolio.run(first, &spec.control)?;
    let incumbents = || portfolio.contests.iter().map(|contest| &contest.incumbent);
    let members = incumbents()
        .zip(&vertices)
        .flat_map(|(own, all)| own.set.iter().map(|&at| all[at as usize]));
    let set = BTreeSet::from_iter(members.flat_map(|vertex| choices.orbits.of(vertex)));
    Ok((incumbents().all(has_set).then(|| Vec::from_iter(set)), total))
}

/// The contests for the optimum of any family that must dominate.
fn dominating<'a>(
    spec: &'a Spec,
    choices: &'a Choices,
    components: &[Vec<usize>],
    degree: &dyn Fn(usize) -> usize,
    source: &Source<'a>,
    lineup: Lineup,
) -> Vec<Placed<'a>> {
    if spec.constraints.family.seeks_least() {
        return smallest::contests(spec, choices, components, degree, source, lineup);
    }
    let contest = |component: &Vec<usize>| {
        let (vertices, arcs) =
            (Rc::from(&component[..]), component.iter().map(|&v| degree(v)).sum());
        (
            minimal::contest(spec, choices, Rc::clone(&vertices), arcs, Rc::clone(source), lineup),
            vertices,
        )
    };
    components.iter().map(contest).collect()
}

//! The engine that counts and lists the lightest dominating sets.
//!
//! A narrow graph goes to the sweep. On any other, the portfolio is asked for the lightest set that differs
//! most from a known one. If that is another, a vertex in which they differ parts the sets into two kinds,
//! each with a known set. So each set costs two searches for an optimum.

use queens_engine::{
    Best, Count, Engine, Error, Features, Job, Listing, Numbered, Offer, Spec, Visitor,
    store::{Checkpointer, Finished},
};
use queens_graph::Weights;
use queens_sweep::Jobs;

use super::{
    heaviest::unweighted,
    sweep_or_tree::{SweepOrTree, within},
};
use crate::{
    portfolio::{self, Lineup},
    sparse::Sparse,
};

/// The nanoseconds within which the sweep must expect to finish.
const SWEEP_BUDGET: f64 = 3e8;

pub(super) struct Lightest;

impl Engine for Lightest {
    fn supports(&self) -> Features {
        Features::GENERAL | Features::WEIGHTS | Features::LIGHTEST
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let is_own = spec.constraints.is_lightest && job != Job::First;
        is_own.then(|| Sparse::check_size(spec.graph)).transpose()?;
        Ok(Offer::automatic_if(is_own))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let swept = within(spec, SWEEP_BUDGET, Jobs::list)?;
        Ok(swept.unwrap_or_else(|| one_by_one(spec)))
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        if let Some(plain) = unweighted(spec) {
            return SweepOrTree.count(&plain, by_size, saved);
        } else if by_size {
            return saved.finish(self.list(spec)?.count(spec)?, 1);
        }
        match within(spec, SWEEP_BUDGET, |jobs| jobs.count(false, &mut saved))? {
            Some((sum, divisor)) => saved.finish(sum, divisor),
            None => saved.finish(one_by_one(spec).count(spec)?, 1),
        }
    }

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        within(spec, SWEEP_BUDGET, Jobs::heatmap)?
            .map_or_else(|| one_by_one(spec).heatmap(spec), Ok)
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        within(spec, SWEEP_BUDGET, Jobs::numbered)
    }
}

fn one_by_one<'s>(spec: &'s Spec) -> Listing<'s> {
    Listing::Sequential(Box::new(|visit| for_each(spec, visit)))
}

fn for_each(spec: &Spec, visit: &mut Visitor) -> Result<(), Error> {
    // A list is the same on any number of threads.
    let mut all = Spec { control: spec.control.clone().repeatable().threads(1), ..spec.clone() };
    all.constraints.unique = false;
    let optimum =
        |spec: &Spec| portfolio::optimum(spec, Lineup::All)?.map(Best::into_optimum).transpose();
    let (classes, vertices) = (spec.classes()?, 0..spec.graph.vertex_count());
    let mut pending = Vec::from_iter(optimum(&all)?.map(|set| (all, set)));
    while let Some((mut part, known)) = pending.pop() {
        let is_known = |vertex: usize| known.binary_search(&vertex).is_ok();
        // Among equally light sets, this favours those that differ from the known one.
        let tilted = |v| {
            spec.constraints.units_of(v) * (vertices.end as i128 + 1)
                + if is_known(v) { 1 } else { -1 }
        };
        part.constraints.weights =
            Some(Weights::from_units(vertices.clone().map(tilted).collect(), 0));
        let other = optimum(&part)?.expect("the known set is one");
        let Some(vertex) =
            vertices.clone().find(|&v| is_known(v) != other.binary_search(&v).is_ok())
        else {
            if classes.is_first(&known) && visit(&known).is_break() {
                break;
            }
            continue;
        };
        for set in [other, known] {
            let mut half = part.clone();
            let list = if set.binary_search(&vertex).is_ok() {
                &mut half.constraints.placed
            } else {
                &mut half.constraints.blocked
            };
            list.insert(list.partition_point(|&own| own < vertex), vertex);
            pending.push((half, set));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use queens_engine::{Method, Question, Turn};
    use queens_graph::{Board, Graph, Piece};

    use super::*;
    use crate::Search;

    #[test]
    fn the_sets_one_by_one_are_those_of_the_sweep() -> Result<(), Error> {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..150 {
            let piece = [Piece::king(), Piece::knight(), Piece::queen()][rng.usize(..3)].clone();
            let graph = Graph::new(Board::new(rng.usize(2..5), rng.usize(2..6))?, piece);
            let weights = Weights::new(
                (0..graph.vertex_count()).map(|_| rng.i64(-1..9) / 3 + rng.i64(-1..4) / 2),
            )?;
            let question =
                if rng.bool() { Question::Dominating } else { Question::TotalDominating };
            let search = Search::new(&graph)
                .question(question)
                .lightest(&weights)
                .block(rng.bool().then_some(1));
            let search = if rng.u8(..3) == 0 { search.symmetric(Turn::Half) } else { search };
            let (mut sets, mut expected) =
                (Vec::new(), search.clone().method(Method::Sweep).to_vec()?);
            for_each(search.spec(), &mut |set| {
                sets.push(set.to_vec());
                ControlFlow::Continue(())
            })?;
            sets.sort();
            expected.sort();
            assert_eq!(sets, expected);
        }
        Ok(())
    }
}

//! The portfolio as an engine. It finds one optimum, and also one set of given sizes, since that is a
//! part of a larger independent set, or a smaller dominating set and some more.

use queens_engine::{
    Best, Choices, Constraints, Engine, Error, Family, Features, Job, Listing, Method, Offer, Size,
    Spec,
};
use queens_graph::BitGraph;

use super::{bron_kerbosch::BronKerbosch, shuffled};
use crate::{
    portfolio::{self, Lineup},
    sparse::Sparse,
};

/// On a smaller graph, a list of one set is the start of the whole list, which is as quick to find.
const FEWEST_FOR_A_LIST: usize = 257;

pub(super) struct Optimum;

/// Where the portfolio may stop.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Optimum,
    AtLeast,
    AtMost,
}

fn target(spec: &Spec) -> Option<Target> {
    let Constraints { family, size, turn, .. } = spec.constraints;
    match family {
        _ if family.is_minimal() => None,
        _ if size == Size::Optimum => Some(Target::Optimum),
        // A symmetric set cannot gain or lose one vertex.
        _ if turn.is_some() => None,
        Family::Independent => Some(Target::AtLeast),
        Family::Maximal if *size.range().end() == usize::MAX => Some(Target::AtLeast),
        Family::Maximal => (*size.range().start() == 0).then_some(Target::AtMost),
        Family::Dominating { .. } | Family::Connected => Some(Target::AtMost),
    }
}

impl Engine for Optimum {
    fn method(&self) -> Option<Method> {
        Some(Method::Reduce)
    }

    fn supports(&self) -> Features {
        (Features::GENERAL | Features::CONNECTED | Features::WEIGHTS | Features::LIGHTEST)
            - Features::MINIMAL
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let graph = spec.graph;
        let wants_one = job == Job::First || job == Job::List && spec.limit == Some(1);
        if !wants_one || target(spec).is_none() {
            let cause =
                "finds one optimum, or one set that is large or small enough, and nothing else";
            return Err(spec.refusal(cause));
        }
        if spec.constraints.family.is_independent() || graph.vertex_count() > BitGraph::MAX_VERTICES
        {
            Sparse::check_size(graph)?;
        }
        if job == Job::List {
            return Ok(Offer::automatic_if(graph.vertex_count() >= FEWEST_FOR_A_LIST));
        } else if spec.seed.is_none() {
            return Ok(Offer::Automatic);
        }
        shuffled::check(spec)?;
        Sparse::check_size(graph)?;
        // The engines that follow try the sweep, which draws more evenly.
        let is_weighted = spec.constraints.weights.is_some();
        Ok(Offer::automatic_if(is_weighted || BronKerbosch.offer(spec, job).is_err()))
    }

    /// A list is the same on any number of threads.
    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let control = spec.control.clone().repeatable().threads(1);
        let one = Spec { seed: None, control, ..spec.clone() };
        let set = self.best(&one)?.map(Best::into_optimum).transpose()?.map(spec.representative()?);
        Ok(Listing::Sequential(Box::new(move |visit| {
            set.iter().for_each(|set| _ = visit(set));
            Ok(())
        })))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        match (spec.seed, target(spec)) {
            (Some(seed), _) => shuffled::best(spec, seed, |shuffled| self.best(shuffled)),
            (None, Some(target @ (Target::AtLeast | Target::AtMost))) => {
                Ok(of_size(spec, target)?.map(|set| Best::proved(spec, set)))
            }
            (None, _) => portfolio::optimum(spec, Lineup::All),
        }
    }
}

fn of_size(spec: &Spec, target: Target) -> Result<Option<Vec<usize>>, Error> {
    let Constraints { family, size, .. } = spec.constraints;
    let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
    let Some(size) = size.less(choices.placed.len()) else { return Ok(None) };
    let (least, most) = size.range().into_inner();
    let grown = |set, limit| grow(spec, &choices, set, limit);
    let found = if target == Target::AtMost {
        portfolio::at_most(spec, &choices, most)?.map(|set| grown(set, least))
    } else {
        spec.control.report_engine("reduce (first fit)");
        let limit = if family == Family::Maximal { usize::MAX } else { least };
        match grown(Vec::new(), limit) {
            first_fit if first_fit.len() >= least => Some(first_fit),
            _ => portfolio::at_least(spec, &choices, least)?.map(|mut set| {
                set.truncate(limit);
                grown(set, limit)
            }),
        }
    };
    Ok(found.filter(|set| set.len() >= least).map(|set| choices.with_placed(set)))
}

/// Adds each candidate in turn that the family allows, until the set has `limit` vertices.
fn grow(spec: &Spec, choices: &Choices, mut set: Vec<usize>, limit: usize) -> Vec<usize> {
    let (mut free, mut next) = (choices.candidates.clone(), choices.candidates.ones());
    for at in 0..limit {
        if at == set.len() {
            set.extend(next.find(|&vertex| free[vertex]));
        }
        let Some(&vertex) = set.get(at) else { break };
        free.remove(vertex);
        if spec.constraints.family.is_independent() {
            spec.graph.neighbours(vertex).for_each(|other| free.remove(other));
        }
    }
    set
}

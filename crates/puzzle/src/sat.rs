//! The sets of a search, from the embedded SAT solver.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{Engine, Error, Family, Job, Listing, Offer, Size, Spec};
use queens_sat::{Cnf, Sat};

use crate::{
    Method,
    instance::{Instance, Upright},
    model::cnf,
    textbook::{check_feasible, first_of_each_class, wants_many},
};

/// Takes any question that has a formula.
pub(crate) struct SatEngine;

impl Engine for SatEngine {
    fn name(&self) -> &'static str {
        Method::Sat.name()
    }

    fn takes_stars(&self) -> bool {
        true
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        match (job, Upright::of(spec)) {
            (Job::First { seed: Some(_) }, _) if Instance::of(spec).is_none() => {
                return Err(Error::no_use_for_seed());
            }
            (Job::Count | Job::List | Job::Heatmap | Job::Sample, Some(upright))
                if wants_many(spec, job) =>
            {
                check_feasible(
                    spec,
                    Method::Sat,
                    upright.rows - spec.constraints.placed.len(),
                    true,
                )?;
            }
            _ => {}
        }
        Ok(Offer::OnRequest)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        cnf::check_question(spec).map_err(|_| {
            Error::unsuitable("cannot look for an optimum; ask for a --size, or use auto")
        })?;
        listing(spec, None)
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        listing(spec, seed)?.first(spec)
    }
}

fn listing<'s>(spec: &'s Spec, seed: Option<u64>) -> Result<Listing<'s>, Error> {
    let is_first = first_of_each_class(spec)?;
    Ok(Listing::Sequential(Box::new(move |visit| {
        for_each(
            spec,
            seed,
            |set| if is_first(set) { visit(set) } else { ControlFlow::Continue(()) },
        )
    })))
}

/// Shows each set to `visit`, and then forbids it. A seed shuffles the puzzle's variables.
pub(crate) fn for_each(
    spec: &Spec,
    seed: Option<u64>,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), Error> {
    spec.control.report_engine(format_args!("sat ({})", Sat::NAME));
    // The vertex of each variable, and the vertices that have none and are in every set.
    let (formula, vertices, fixed): (_, Vec<_>, &[usize]) = match Instance::of(spec) {
        Some(instance) => {
            let mut free = cnf::free_squares(&instance)?;
            seed.into_iter().for_each(|seed| Rng::with_seed(seed).shuffle(&mut free));
            let mut formula = Cnf::new(free.len());
            cnf::add_puzzle(&mut formula, &instance, free.iter().copied().zip(1..).collect());
            let vertices = free
                .iter()
                .filter_map(|square| instance.upright.vertex(square.row(), square.column()));
            (formula, vertices.collect(), &spec.constraints.placed)
        }
        None => (cnf::of_every_vertex(spec)?, (0..spec.graph.vertex_count()).collect(), &[]),
    };
    let mut sat = Sat::new(&formula, &spec.control)?;
    drop(formula);
    while let Some(chosen) = sat.solve(vertices.len())? {
        let mut set: Vec<_> = chosen
            .iter()
            .map(|variable| vertices[variable - 1])
            .chain(fixed.iter().copied())
            .collect();
        set.sort_unstable();
        if visit(&set).is_break() {
            break;
        }
        let family = spec.constraints.family;
        let has_one_size = matches!(spec.constraints.size, Size::Exactly(_) | Size::Optimum);
        let may_lie_in_another = !has_one_size && family != Family::Maximal && !family.is_minimal();
        let differs = |variable: usize| match chosen.binary_search(&variable) {
            Ok(_) => Some(-(variable as i32)),
            Err(_) => may_lie_in_another.then_some(variable as i32),
        };
        sat.add(&Vec::from_iter((1..=vertices.len()).filter_map(differs)));
    }
    Ok(())
}

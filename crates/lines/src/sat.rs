//! The sets of a search, from the embedded SAT solver.

use fastrand::Rng;
use queens_engine::sat::{Cnf, Sat};
use queens_engine::{
    Engine, Error, Family, Features, Hint, Job, Listing, Method, Offer, Setting, Size, Spec,
    Visitor,
};

use crate::{
    formula,
    instance::{Instance, Upright},
    sift::sifted,
    textbook::{check_feasible, wants_many},
};

/// Takes any question that has a formula.
pub struct SatEngine;

impl Engine for SatEngine {
    fn method(&self) -> Option<Method> {
        Some(Method::Sat)
    }

    fn supports(&self) -> Features {
        Features::GENERAL | Features::STARS
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        if formula::check_question(spec).is_err() {
            return Err(spec.refusal("cannot look for an optimum").hint(Hint::Give(Setting::Size)));
        } else if job == Job::First && spec.seed.is_some() && Instance::of(spec).is_none() {
            return Err(spec.lack(Features::SEED));
        } else if let Some(upright) = Upright::of(spec).filter(|_| wants_many(spec, job)) {
            check_feasible(spec, upright.rows - spec.constraints.placed.len(), true)?;
        }
        Ok(Offer::OnRequest)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        sifted(spec, |visit| for_each(spec, None, visit))
    }

    fn first(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        sifted(spec, |visit| for_each(spec, spec.seed, visit))?.first(spec)
    }
}

/// Shows each set to `visit`, and then forbids it. A seed shuffles the puzzle's variables.
pub(crate) fn for_each(spec: &Spec, seed: Option<u64>, visit: &mut Visitor) -> Result<(), Error> {
    spec.control.report_engine(format_args!("sat ({})", Sat::NAME));
    // The vertex of each variable, and the vertices that have none and are in every set.
    let (formula, vertices, fixed): (_, Vec<_>, &[usize]) = match Instance::of(spec) {
        Some(instance) => {
            let mut free = formula::free_squares(&instance)?;
            seed.into_iter().for_each(|seed| Rng::with_seed(seed).shuffle(&mut free));
            let mut formula = Cnf::new(free.len());
            formula::add_puzzle(&mut formula, &instance, free.iter().copied().zip(1..).collect());
            let vertices =
                free.iter().filter_map(|at| instance.upright.vertex(at.row(), at.column()));
            (formula, vertices.collect(), &spec.constraints.placed)
        }
        None => (formula::of_every_vertex(spec)?, (0..spec.graph.vertex_count()).collect(), &[]),
    };
    let mut sat = Sat::new(&formula, &spec.control)?;
    drop(formula);
    while let Some(chosen) = sat.solve(vertices.len())? {
        let mut set = Vec::from_iter(chosen.iter().map(|variable| vertices[variable - 1]));
        set.extend(fixed);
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

//! The sets of a search, from the embedded SAT solver.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_independent::{
    Spec,
    sat::{Cnf, Sat},
};

use crate::{Error, instance::Instance, model::cnf};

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
            (formula, vertices.collect(), &spec.placed)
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
        // Only among all the independent sets can one lie within another.
        let differs = |variable: usize| match chosen.binary_search(&variable) {
            Ok(_) => Some(-(variable as i32)),
            Err(_) => {
                (spec.question == queens_independent::Question::All).then_some(variable as i32)
            }
        };
        sat.add(&Vec::from_iter((1..=vertices.len()).filter_map(differs)));
    }
    Ok(())
}

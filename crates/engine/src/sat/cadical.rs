//! CaDiCaL, which needs a C++ compiler.

use super::solver::{Tuning, Watch};

pub(crate) const NAME: &str = "cadical";
pub(crate) type Solver = cadical::Solver<Watch>;

impl cadical::Callbacks for Watch {
    fn terminate(&mut self) -> bool {
        self.says_stop()
    }
}

pub(crate) fn new(watch: Watch, tuning: Tuning) -> Solver {
    // The first preset is about twice as fast as the default on blocked boards.
    let preset = if tuning == Tuning::Placements { "sat" } else { "plain" };
    let mut solver = Solver::with_config(preset).unwrap_or_default();
    solver.set_callbacks(Some(watch));
    solver
}

pub(crate) fn declare(solver: &mut Solver, variable: i32, _: Tuning) {
    solver.reserve(variable);
}

pub(crate) fn add(solver: &mut Solver, clause: &[i32]) {
    solver.add_clause(clause.iter().copied());
}

pub(crate) fn solve(solver: &mut Solver, assumed: impl Iterator<Item = i32>) -> Option<bool> {
    solver.solve_with(assumed)
}

pub(crate) fn is_true(solver: &Solver, variable: i32) -> bool {
    solver.value(variable) == Some(true)
}

pub(crate) fn has_failed(solver: &Solver, assumed: i32) -> bool {
    solver.failed(assumed)
}

/// It looks at its watch about once in ten decisions, and does not tell its propagations.
pub(crate) fn spent(_: &Solver, steps: u64) -> f64 {
    1000.0 * steps as f64
}

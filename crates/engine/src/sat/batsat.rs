//! The solver in pure Rust.

use batsat::{Lit, SolverInterface, SolverOpts, Var, lbool};

use super::solver::{Tuning, Watch};

pub(crate) const NAME: &str = "batsat";
pub(crate) type Solver = batsat::Solver<Watch>;

impl batsat::Callbacks for Watch {
    fn stop(&self) -> bool {
        self.says_stop()
    }
}

fn literal(literal: i32) -> Lit {
    Lit::new(Var::unsafe_from_idx(literal.unsigned_abs() - 1), literal > 0)
}

pub(crate) fn new(watch: Watch, tuning: Tuning) -> Solver {
    if tuning == Tuning::General {
        return Solver::new(
            SolverOpts { var_decay: 0.9, learntsize_factor: 1.0, ..SolverOpts::default() },
            watch,
        );
    }
    // In these formulas a true variable decides much and a false one little. Always trying true,
    // with a long memory and few learnt clauses, is much faster on blocked boards.
    let options = SolverOpts {
        var_decay: 0.995,
        restart_first: 1000,
        learntsize_factor: 0.1,
        learntsize_inc: 1.02,
        min_learnts_lim: 1000,
        ..SolverOpts::default()
    };
    Solver::new(options, watch)
}

pub(crate) fn declare(solver: &mut Solver, _variable: i32, tuning: Tuning) {
    solver.new_var(if tuning == Tuning::Placements { lbool::TRUE } else { lbool::UNDEF }, true);
}

pub(crate) fn add(solver: &mut Solver, clause: &[i32]) {
    solver.add_clause_reuse(&mut clause.iter().copied().map(literal).collect());
}

pub(crate) fn solve(solver: &mut Solver, assumed: impl Iterator<Item = i32>) -> Option<bool> {
    let answer = solver.solve_limited(&Vec::from_iter(assumed.map(literal)));
    (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
}

pub(crate) fn is_true(solver: &Solver, variable: i32) -> bool {
    solver.value_lit(literal(variable)) == lbool::TRUE
}

pub(crate) fn has_failed(solver: &Solver, assumed: i32) -> bool {
    solver.unsat_core_contains_lit(literal(-assumed))
}

pub(crate) fn spent(solver: &Solver, steps: u64) -> f64 {
    60.0 * (solver.num_propagations() + steps) as f64
}

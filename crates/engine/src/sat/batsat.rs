//! The solver in pure Rust.

use batsat::{Lit, SolverInterface, SolverOpts, Var, lbool};

use super::solver::Watch;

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

pub(crate) fn new(watch: Watch, variables: i32) -> Solver {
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
    let mut solver = Solver::new(options, watch);
    (0..variables).for_each(|_| _ = solver.new_var(lbool::TRUE, true));
    solver
}

pub(crate) fn add(solver: &mut Solver, clause: &[i32]) {
    solver.add_clause_reuse(&mut clause.iter().copied().map(literal).collect());
}

pub(crate) fn solve(solver: &mut Solver) -> Option<bool> {
    let answer = solver.solve_limited(&[]);
    (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
}

pub(crate) fn is_true(solver: &Solver, variable: i32) -> bool {
    solver.value_lit(literal(variable)) == lbool::TRUE
}

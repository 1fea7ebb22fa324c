//! CaDiCaL, which needs a C++ compiler.

use super::solver::Watch;

pub(crate) const NAME: &str = "cadical";
pub(crate) type Solver = cadical::Solver<Watch>;

impl cadical::Callbacks for Watch {
    fn terminate(&mut self) -> bool {
        self.says_stop()
    }
}

pub(crate) fn new(watch: Watch, variables: i32) -> Solver {
    // This preset is about twice as fast as the default on blocked boards.
    let mut solver = Solver::with_config("sat").unwrap_or_default();
    solver.set_callbacks(Some(watch));
    solver.reserve(variables);
    solver
}

pub(crate) fn add(solver: &mut Solver, clause: &[i32]) {
    solver.add_clause(clause.iter().copied());
}

pub(crate) fn solve(solver: &mut Solver) -> Option<bool> {
    solver.solve()
}

pub(crate) fn is_true(solver: &Solver, variable: i32) -> bool {
    solver.value(variable) == Some(true)
}

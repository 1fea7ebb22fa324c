//! The embedded SAT solver that the other crates share. No part of the stable interface.

use std::{fmt, io};

use crate::{Control, Stop};

/// A formula in conjunctive normal form. Variables count from 1, and a negative one is negated.
#[derive(Clone, Debug, Default)]
pub struct Cnf {
    variables: i32,
    clauses: usize,
    /// Each clause, and then a zero.
    literals: Vec<i32>,
}

impl Cnf {
    /// Up to this many literals, "at most one" is a clause for each pair, which solvers prefer.
    const MOST_PAIRWISE: usize = 64;

    /// A formula on the variables `1..=variables`, with no clause yet.
    pub fn new(variables: usize) -> Self {
        Self { variables: variables as i32, ..Self::default() }
    }

    fn fresh(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// One of these is true.
    pub fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        self.literals.extend(clause.into_iter().chain([0]));
        self.clauses += 1;
    }

    /// No two of these are true.
    pub fn at_most_one(&mut self, literals: &[i32]) {
        if literals.len() > Self::MOST_PAIRWISE {
            return self.between(0, 1, literals);
        }
        for (at, &a) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&b| self.add([-a, -b]));
        }
    }

    /// From `least` to `most` of these are true, by Sinz's sequential counter. Each new variable is
    /// defined both ways, so the formula has as many models as before.
    pub fn between(&mut self, least: usize, most: usize, literals: &[i32]) {
        // `reached[j]` says that more than `j` of the literals so far are true.
        let mut reached: Vec<i32> = Vec::new();
        for &literal in literals {
            match most.checked_sub(1).map(|last| reached.get(last)) {
                None => self.add([-literal]),
                Some(Some(&full)) => self.add([-literal, -full]),
                Some(None) => {}
            }
            let before = std::mem::take(&mut reached);
            for j in 0..most.min(before.len() + 1) {
                let (now, already, one_less) =
                    (self.fresh(), before.get(j).copied(), j.checked_sub(1).map(|j| before[j]));
                already.into_iter().for_each(|already| self.add([-already, now]));
                self.add([-literal, now].into_iter().chain(one_less.map(|one_less| -one_less)));
                [literal]
                    .into_iter()
                    .chain(one_less)
                    .for_each(|cause| self.add([-now, cause].into_iter().chain(already)));
                reached.push(now);
            }
        }
        if let Some(last) = least.checked_sub(1) {
            self.add(reached.get(last).copied());
        }
    }

    fn iter(&self) -> impl Iterator<Item = &[i32]> {
        self.literals.split(|&literal| literal == 0).take(self.clauses)
    }

    /// Writes the formula as DIMACS CNF.
    pub fn write(&self, out: &mut impl io::Write) -> io::Result<()> {
        writeln!(out, "p cnf {} {}", self.variables, self.clauses)?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }
}

/// Tells the solver when to stop.
struct Watch(Control);

/// A solver that takes more clauses between answers.
pub struct Sat {
    solver: backend::Solver,
    control: Control,
}

impl Sat {
    /// The solver's name.
    pub const NAME: &str = backend::NAME;

    /// Loads a formula.
    pub fn new(cnf: &Cnf, control: &Control) -> Result<Self, Stop> {
        let mut sat = Self {
            solver: backend::new(Watch(control.clone()), cnf.variables),
            control: control.clone(),
        };
        for (at, clause) in cnf.iter().enumerate() {
            if at % (1 << 14) == 0 {
                control.check()?;
            }
            sat.add(clause);
        }
        Ok(sat)
    }

    /// One of these is true.
    pub fn add(&mut self, clause: &[i32]) {
        backend::add(&mut self.solver, clause);
    }

    /// The variables up to `last` that are true in a model, or `None` if there is provably none.
    pub fn solve(&mut self, last: usize) -> Result<Option<Vec<usize>>, Stop> {
        loop {
            self.control.check()?;
            if let Some(has_model) = backend::solve(&mut self.solver) {
                let is_true = |&variable: &usize| backend::is_true(&self.solver, variable as i32);
                return Ok(has_model.then(|| (1..=last).filter(is_true).collect()));
            }
        }
    }
}

impl fmt::Debug for Sat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sat").finish_non_exhaustive()
    }
}

#[cfg(not(feature = "cadical"))]
mod backend {
    use batsat::{Lit, SolverInterface, SolverOpts, Var, lbool};

    use super::Watch;

    pub const NAME: &str = "batsat";
    pub(super) type Solver = batsat::Solver<Watch>;

    impl batsat::Callbacks for Watch {
        fn stop(&self) -> bool {
            self.0.check().is_err()
        }
    }

    fn literal(literal: i32) -> Lit {
        Lit::new(Var::unsafe_from_idx(literal.unsigned_abs() - 1), literal > 0)
    }

    pub(super) fn new(watch: Watch, variables: i32) -> Solver {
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

    pub(super) fn add(solver: &mut Solver, clause: &[i32]) {
        solver.add_clause_reuse(&mut clause.iter().copied().map(literal).collect());
    }

    pub(super) fn solve(solver: &mut Solver) -> Option<bool> {
        Some(solver.solve_limited(&[]))
            .filter(|&answer| answer != lbool::UNDEF)
            .map(|answer| answer == lbool::TRUE)
    }

    pub(super) fn is_true(solver: &Solver, variable: i32) -> bool {
        solver.value_lit(literal(variable)) == lbool::TRUE
    }
}

#[cfg(feature = "cadical")]
mod backend {
    use super::Watch;

    pub const NAME: &str = "cadical";
    pub(super) type Solver = cadical::Solver<Watch>;

    impl cadical::Callbacks for Watch {
        fn terminate(&mut self) -> bool {
            self.0.check().is_err()
        }
    }

    pub(super) fn new(watch: Watch, variables: i32) -> Solver {
        // This preset is about twice as fast as the default on blocked boards.
        let mut solver = Solver::with_config("sat").unwrap_or_default();
        solver.set_callbacks(Some(watch));
        solver.reserve(variables);
        solver
    }

    pub(super) fn add(solver: &mut Solver, clause: &[i32]) {
        solver.add_clause(clause.iter().copied());
    }

    pub(super) fn solve(solver: &mut Solver) -> Option<bool> {
        solver.solve()
    }

    pub(super) fn is_true(solver: &Solver, variable: i32) -> bool {
        solver.value(variable) == Some(true)
    }
}

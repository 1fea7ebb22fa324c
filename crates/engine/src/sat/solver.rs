use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use super::{Cnf, backend};
use crate::{Control, Stop};

/// Tells the solver when to stop.
#[derive(Clone)]
pub(crate) struct Watch {
    control: Control,
    /// The times that the solver may yet ask, which it does about once for each decision.
    steps_left: Arc<AtomicI64>,
}

impl Watch {
    pub fn says_stop(&self) -> bool {
        self.steps_left.fetch_sub(1, Relaxed) <= 0 || self.control.check().is_err()
    }
}

/// A solver that takes more clauses between answers.
#[expect(missing_debug_implementations, reason = "the solvers have none")]
pub struct Sat {
    solver: backend::Solver,
    watch: Watch,
}

impl Sat {
    /// The solver's name.
    pub const NAME: &str = backend::NAME;

    /// Loads a formula.
    pub fn new(cnf: &Cnf, control: &Control) -> Result<Self, Stop> {
        let watch = Watch { control: control.clone(), steps_left: Arc::default() };
        let mut sat = Self { solver: backend::new(watch.clone(), cnf.variables), watch };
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
            if let Some(answer) = self.solve_within(last, i64::MAX)? {
                return Ok(answer);
            }
        }
    }

    /// The same, or `None` if about so many decisions do not settle it. What was learnt is kept.
    pub fn solve_within(
        &mut self,
        last: usize,
        steps: i64,
    ) -> Result<Option<Option<Vec<usize>>>, Stop> {
        self.watch.control.check()?;
        self.watch.steps_left.store(steps, Relaxed);
        let answer = backend::solve(&mut self.solver);
        let is_true = |&variable: &usize| backend::is_true(&self.solver, variable as i32);
        Ok(answer.map(|has_model| has_model.then(|| (1..=last).filter(is_true).collect())))
    }
}

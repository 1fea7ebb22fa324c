use std::fmt;

use queens_engine::{Control, Stop};

use crate::{Cnf, backend};

/// Tells the solver when to stop.
pub(crate) struct Watch(pub Control);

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

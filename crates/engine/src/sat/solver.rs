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
    variables: i32,
    tuning: Tuning,
    /// The decisions and assumptions so far.
    steps: u64,
}

/// The kind of formula that a solver is set up for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tuning {
    Placements,
    General,
}

/// Whether a formula has a model in which some variables are false.
#[derive(Debug)]
pub enum Answer {
    /// It has, and [`Sat::is_true`] reads it.
    Model,
    /// It has none, even with only these of them false.
    Core(Vec<i32>),
    /// The decisions ran out.
    Unknown,
}

impl Sat {
    /// The solver's name.
    pub const NAME: &str = backend::NAME;

    /// Loads a formula.
    pub fn new(cnf: &Cnf, control: &Control) -> Result<Self, Stop> {
        let mut sat = Self::empty(cnf.variables, Tuning::Placements, control);
        for (at, clause) in cnf.iter().enumerate() {
            if at % (1 << 14) == 0 {
                control.check()?;
            }
            sat.add(clause);
        }
        Ok(sat)
    }

    /// A solver with the usual settings, whose formula has no clause yet.
    pub fn incremental(variables: usize, control: &Control) -> Self {
        Self::empty(variables as i32, Tuning::General, control)
    }

    fn empty(variables: i32, tuning: Tuning, control: &Control) -> Self {
        let watch = Watch { control: control.clone(), steps_left: Arc::default() };
        let mut sat = Self {
            solver: backend::new(watch.clone(), tuning),
            watch,
            variables: 0,
            tuning,
            steps: 0,
        };
        (0..variables).for_each(|_| _ = sat.fresh());
        sat
    }

    /// A new variable.
    pub fn fresh(&mut self) -> i32 {
        self.variables += 1;
        backend::declare(&mut self.solver, self.variables, self.tuning);
        self.variables
    }

    /// Looks for a model in which these variables are false, within about so many decisions. A core keeps
    /// their order.
    pub fn solve_without(&mut self, variables: &[i32], steps: i64) -> Result<Answer, Stop> {
        self.watch.control.check()?;
        self.watch.steps_left.store(steps, Relaxed);
        let answer = backend::solve(&mut self.solver, variables.iter().map(|variable| -variable));
        self.steps += (steps - self.watch.steps_left.load(Relaxed)) as u64 + variables.len() as u64;
        let is_to_blame = |variable: &i32| backend::has_failed(&self.solver, -variable);
        Ok(match answer {
            Some(true) => Answer::Model,
            Some(false) => Answer::Core(variables.iter().copied().filter(is_to_blame).collect()),
            None => Answer::Unknown,
        })
    }

    /// The value of a variable in the model that has just been found.
    pub fn is_true(&self, variable: i32) -> bool {
        backend::is_true(&self.solver, variable)
    }

    /// About the nanoseconds that it has taken, reckoned from its work.
    pub fn spent(&self) -> f64 {
        backend::spent(&self.solver, self.steps)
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
        Ok(match self.solve_without(&[], steps)? {
            Answer::Model => {
                Some(Some((1..=last).filter(|&variable| self.is_true(variable as i32)).collect()))
            }
            Answer::Core(_) => Some(None),
            Answer::Unknown => None,
        })
    }
}

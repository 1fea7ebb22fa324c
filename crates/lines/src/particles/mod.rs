//! Estimates for the puzzle on a board of any size, by sequential Monte Carlo.
//!
//! A *particle* is a partial solution with a weight: the number of partial solutions that it stands for.
//! All particles fill the rows in step. Each draws a free square, and multiplies its weight by the odds
//! against that draw. Now and then they are reviewed: a promising one is copied and a hopeless one is
//! dropped, in a way that keeps each one's expected weight. The last few rows are completed in every way.
//!
//! The guesses in `density` and `plan` only make a run steadier. Whatever they are, its expectation is
//! the number of solutions.

mod density;
mod endgame;
mod layout;
mod plan;
mod population;
mod weights;

use fastrand::Rng;
use queens_engine::{
    Control, Engine, Error, Features, Job, Offer, Spec, Stop, dispatch_wide,
    estimate::{Estimator, Estimators, Run, of_classes},
};

use self::{layout::Layout, plan::Plan, population::Walk};
use crate::instance::{Instance, Upright};

/// The plan takes time and memory for each square, and so does each particle's time.
pub const LONGEST_SIDE: usize = 5000;

pub struct Particles;

impl Engine for Particles {
    fn supports(&self) -> Features {
        (Features::PUZZLE - Features::ONE_SET) | Features::ESTIMATE
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        let is_open = |puzzle: &Instance| puzzle.placed.len() < puzzle.upright.rows;
        Ok(Offer::automatic_if(Instance::of(spec).is_some_and(|puzzle| is_open(&puzzle))))
    }

    fn estimators<'s>(&self, spec: &'s Spec, _: bool) -> Result<Estimators<'s>, Error> {
        let Some(Instance { upright, placed, blocked }) = Instance::of(spec) else {
            return Ok(Vec::new());
        };
        if upright.columns > LONGEST_SIDE {
            let cause = format!("an estimate takes a board of up to {LONGEST_SIDE} squares a side");
            return Err(Error::too_large(cause).advise("use a smaller one"));
        }
        spec.control.report_engine("particles");
        let layout = Layout::new(upright.rows, upright.columns, &placed, blocked);
        let plan = Plan::new(&layout, &spec.control)?;
        Ok(vec![of_classes(
            Puzzle { upright, placed: &spec.constraints.placed, layout, plan },
            spec,
        )?])
    }
}

struct Puzzle<'s> {
    upright: Upright<'s>,
    placed: &'s [usize],
    layout: Layout,
    plan: Plan,
}

impl Estimator for Puzzle<'_> {
    fn run(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop> {
        let mut walk = Walk { layout: &self.layout, plan: &self.plan, control, rng };
        let (ln_count, squares) = dispatch_wide!(control.level(), _ => walk.run(width))?;
        let drawn =
            squares.into_iter().filter_map(|(row, column)| self.upright.vertex(row, column));
        let mut set = Vec::from_iter(drawn.chain(self.placed.iter().copied()));
        set.sort_unstable();
        Ok(Run { ln_count, set })
    }

    fn bytes_a_particle(&self) -> usize {
        2 * (8 * self.layout.open.len() + 2 * self.layout.rows.len())
    }
}

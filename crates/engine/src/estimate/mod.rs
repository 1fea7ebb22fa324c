//! Estimates of a count, and nearly uniform samples, from independent runs of a random search.
//!
//! An [`Estimator`] sends a population of partial sets through the search, and each run gives a number
//! whose expectation is exactly the count. So the mean of many runs needs no correction, and their spread
//! gives its interval. A wider population makes each run steadier.

mod interval;
mod logarithms;
mod runs;

use fastrand::Rng;
pub use interval::{Estimate, Spread};
pub use logarithms::{ln_sum, resample};
pub use runs::Runs;

use crate::{Control, Error, Spec, Stop};
use queens_graph::{Graph, Symmetry};

/// What one population found.
#[derive(Clone, Debug)]
pub struct Run {
    /// The natural logarithm of its estimate.
    pub ln_count: f64,
    /// One of its sets in ascending order, drawn by its share of the estimate, if sets were asked for.
    pub set: Vec<usize>,
}

impl Run {
    /// A run that found no set.
    pub const EMPTY: Self = Self { ln_count: f64::NEG_INFINITY, set: Vec::new() };

    /// Adds sets that stand for so many, as a logarithm, and says whether one of them is now the drawn one.
    #[inline]
    pub fn add(&mut self, ln_count: f64, rng: &mut Rng) -> bool {
        self.ln_count = ln_sum(self.ln_count, ln_count);
        rng.f64() < (ln_count - self.ln_count).exp()
    }
}

/// A random search whose runs are unbiased: each set adds 1 to the expected estimate.
pub trait Estimator: Sync {
    /// One run, with about this many partial sets at each step.
    fn run(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop>;

    /// About the memory that each unit of width takes.
    fn bytes_a_particle(&self) -> usize;
}

/// Several ways to estimate one count.
pub type Estimators<'s> = Vec<Box<dyn Estimator + 's>>;

/// Makes an estimator that draws sets and knows nothing of a board's symmetries count classes, if the spec asks for them.
pub fn of_classes<'s>(
    sets: impl Estimator + 's,
    spec: &'s Spec,
) -> Result<Box<dyn Estimator + 's>, Error> {
    Ok(match spec.constraints.unique {
        true => Box::new(OfClasses { sets, graph: spec.graph, symmetries: spec.symmetries()? }),
        false => Box::new(sets),
    })
}

struct OfClasses<'s, E> {
    sets: E,
    graph: &'s Graph,
    symmetries: Vec<Symmetry>,
}

impl<E: Estimator> Estimator for OfClasses<'_, E> {
    /// The drawn set stands for all of the run's, and is one of so many in its class.
    fn run(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop> {
        let Run { ln_count, set } = self.sets.run(width, rng, control)?;
        let class_size = self.graph.images(&self.symmetries, &set).len();
        Ok(Run { ln_count: ln_count - (class_size as f64).ln(), set })
    }

    fn bytes_a_particle(&self) -> usize {
        self.sets.bytes_a_particle()
    }
}

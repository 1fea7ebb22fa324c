//! The sweep, as a method for a narrow component.

use queens_engine::{
    Choices, Constraints, Control, Error, Family, Size, Spec, Stop, store::Checkpointer,
};
use queens_graph::Weights;
use queens_sweep::{Budget, Halt, Jobs, Sweep, Wanted};

use crate::{Improver, Sparse, Standing};

pub(crate) struct Swept {
    sweep: Option<Sweep>,
    /// The least budget with which it would go on. Infinite once it has given up.
    needs: f64,
}

impl Swept {
    pub fn new(graph: &Sparse) -> Self {
        Self {
            sweep: None,
            needs: Sweep::least_budget(graph.len(), graph.targets.len() as u128 / 2),
        }
    }

    fn start(graph: &Sparse, control: &Control) -> Option<Sweep> {
        let mut constraints = Constraints::new(Family::Independent, Size::Optimum);
        if graph.common_weight().is_none() {
            constraints.weights = Some(Weights::from_units(graph.weights.clone(), 0));
        }
        let plain = graph.to_graph();
        let spec = &Spec::new(&plain, constraints, control);
        Jobs::check(spec).ok()?;
        let (choices, all) = (Choices::new(spec, None)?, Vec::from_iter(0..graph.len()));
        Some(Sweep::new(spec, &choices, &all, Size::Optimum, Wanted::OneSet))
    }
}

impl Improver for Swept {
    fn advance(
        &mut self,
        graph: &Sparse,
        standing: &mut Standing,
        nanoseconds: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        if nanoseconds < self.needs {
            return Ok(());
        }
        self.needs = f64::INFINITY;
        let Some(mut sweep) = self.sweep.take().or_else(|| Self::start(graph, control)) else {
            return Ok(());
        };
        let saved = &mut Checkpointer::plain(control);
        let found = match sweep.advance(Budget::Nanoseconds(nanoseconds), control, saved) {
            Err(Halt::Paused(needs)) => {
                (self.sweep, self.needs) = (Some(sweep), (1.5 * needs).max(2.0 * nanoseconds));
                return Ok(());
            }
            outcome => outcome.and_then(|_| sweep.one_set(control)),
        };
        match found {
            Ok(Some(set)) => {
                let set = Vec::from_iter(set.into_iter().map(|vertex| vertex as u32));
                standing.bound = graph.weight_of(&set);
                standing.offer(set, standing.bound);
                Ok(())
            }
            Err(Halt::Failed(Error::Stopped { reason, .. })) => Err(reason),
            Ok(None) | Err(_) => Ok(()),
        }
    }
}

//! The search by empty lines as a competitor, for queens that dominate a board. It tries each size in turn
//! from the bound up, and each is a step that a checkpoint can keep.

use std::{rc::Rc, sync::Arc};

use queens_engine::{Choices, Count, Error, break_if, store::Step};
use queens_lines::empty_lines::{Frame, NODE_COST, Units};

use super::contest::{Competitor, Turn};
use crate::sparse::places_in;

pub(super) struct ByLines<'a> {
    frame: Arc<Frame>,
    choices: &'a Choices,
    component: Rc<[usize]>,
    /// With the bound that it is to meet.
    step: Option<(i128, Step<Units>)>,
}

impl<'a> ByLines<'a> {
    /// The component must be all that the choices leave.
    pub fn new(frame: Frame, choices: &'a Choices, component: &Rc<[usize]>) -> Self {
        Self { frame: Arc::new(frame), choices, component: Rc::clone(component), step: None }
    }
}

impl Competitor for ByLines<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let (control, placed) = (saved.control(), &self.choices.placed);
        while !incumbent.is_settled() {
            let bound = incumbent.bound;
            let queens = placed.len() + -bound as usize;
            let mut step = match self.step.take() {
                Some((own, step)) if own == bound => step,
                _ if self.frame.takes(queens) => Units::begin(&self.frame, queens, false, saved)?,
                _ => break,
            };
            let last_node =
                step.nodes + (nanoseconds * control.thread_count() as f64 / NODE_COST) as u64 + 1;
            let is_finished = saved.advance(&mut step, Some(last_node), |batch, found| {
                control.report_nodes(batch.nodes);
                if let Some(set) = batch.sets().next() {
                    found.add(queens, &Count::from(1));
                    let chosen = set
                        .iter()
                        .map(|&vertex| vertex as usize)
                        .filter(|own| !placed.contains(own));
                    incumbent.offer(places_in(&self.component, chosen), bound);
                }
                break_if(batch.len() > 0)
            });
            if !is_finished.map_err(|error| error.with_partial(|_| Count::default()))? {
                self.step = Some((bound, step));
                break;
            } else if step.counts.total().is_zero() {
                incumbent.tighten(bound - 1);
            } else {
                // A stored step says that there is a set, and not which.
                incumbent.floor = incumbent.floor.max(bound);
            }
        }
        Ok(())
    }
}

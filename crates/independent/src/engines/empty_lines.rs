//! The search by empty lines as an engine. It is here, and not beside that search, since it leaves to the
//! trees an optimum that turns out to be too large for it.

use std::{ops::ControlFlow, sync::Arc};

use queens_engine::{
    Count, Engine, Error, Family, Features, Job, Lister, Listing, Method, Offer, Size, SizeCounts,
    Spec, break_if,
    store::{Checkpointer, Finished},
};
use queens_lines::empty_lines::{Frame, Units, fewest_queens};

use super::sweep_or_tree::SweepOrTree;
use crate::counting;

pub(super) struct EmptyLines;

impl Engine for EmptyLines {
    fn method(&self) -> Option<Method> {
        Some(Method::EmptyLines)
    }

    fn stored_names(&self) -> &'static [&'static str] {
        &["empty-lines/1"]
    }

    fn supports(&self) -> Features {
        let lacking = Features::INDEPENDENT | Features::MINIMAL | Features::SEED;
        (Features::GENERAL - lacking) | Features::CONNECTED | Features::STORED | Features::MIRROR
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let (frame, size) = (Frame::new(spec)?, spec.constraints.size);
        if !frame.takes(if size == Size::Optimum {
            fewest_queens(spec)
        } else {
            *size.range().end()
        }) {
            return Err(too_many(spec));
        }
        // The portfolio finds one set sooner, but it cannot make a maximal one larger.
        let is_for_portfolio = job == Job::First
            && (size == Size::Optimum || spec.constraints.family != Family::Maximal);
        Ok(Offer::automatic_if(frame.is_fastest() && !is_for_portfolio))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let frame = &begin(spec)?;
        let Some(sizes) = sizes(spec, frame, &mut Checkpointer::plain(&spec.control))? else {
            return SweepOrTree.list(spec);
        };
        Ok(Listing::Tasks(
            sizes.map(|queens| Box::new(Units::all(frame, queens)) as Box<dyn Lister>).collect(),
        ))
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        let (frame, mut counts) = (&begin(spec)?, SizeCounts::default());
        // A whole count shows by itself whether a size has any set.
        let counts_each = spec.constraints.size == Size::Optimum && !saved.is_shard();
        let sizes = if counts_each {
            Some(fewest_queens(spec)..usize::MAX)
        } else {
            sizes(spec, frame, &mut saved)?
        };
        for queens in sizes.unwrap_or(usize::MAX - 1..usize::MAX) {
            if !frame.takes(queens) {
                may_hand_over(spec)?;
                return counting::count(spec, by_size, !saved.is_shard(), saved);
            }
            let mut step = Units::begin(frame, queens, true, &mut saved)?;
            let counted = saved.advance(&mut step, None, |batch, counts| {
                spec.control.report_nodes(batch.nodes);
                counts.add(queens, &Count::from(batch.len() as u64));
                ControlFlow::Continue(())
            });
            counted.map_err(|error| error.with_partial(|partial| partial + counts.total()))?;
            counts.add_all(&step.counts);
            if counts_each && !counts.total().is_zero() {
                break;
            }
        }
        saved.finish(counts, 1)
    }
}

fn begin(spec: &Spec) -> Result<Arc<Frame>, Error> {
    spec.control.report_engine("empty-lines");
    Frame::new(spec).map(Arc::new)
}

fn too_many(spec: &Spec) -> Error {
    spec.refusal("takes only a few queens more than the fewest that dominate, and fewer than the board's side")
}

fn may_hand_over(spec: &Spec) -> Result<(), Error> {
    if spec.method == Method::Auto && !spec.is_mirrored { Ok(()) } else { Err(too_many(spec)) }
}

/// The sizes of the wanted sets. `None` if they are to be left to the trees.
fn sizes(
    spec: &Spec,
    frame: &Arc<Frame>,
    saved: &mut Checkpointer,
) -> Result<Option<std::ops::Range<usize>>, Error> {
    let (size, fewest) = (spec.constraints.size, fewest_queens(spec));
    if size != Size::Optimum {
        return Ok(Some(fewest.max(*size.range().start())..size.range().end() + 1));
    }
    for queens in (fewest..).take_while(|&queens| frame.takes(queens)) {
        let mut step = Units::begin(frame, queens, false, saved)?;
        let searched = saved.advance(&mut step, None, |batch, found| {
            spec.control.report_nodes(batch.nodes);
            found.add(queens, &Count::from(u64::from(batch.len() > 0)));
            break_if(batch.len() > 0)
        });
        searched.map_err(|error| error.with_partial(|_| Count::default()))?;
        if !step.counts.total().is_zero() {
            return Ok(Some(queens..queens + 1));
        }
    }
    may_hand_over(spec).map(|()| None)
}

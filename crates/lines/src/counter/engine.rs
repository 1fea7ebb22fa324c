//! The counter as an engine, and the jobs on which another is faster.

use queens_engine::{
    Count, Engine, Error, Features, Job, Listing, Method, Offer, Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::Piece;

use super::{
    count, heatmap, list,
    puzzle::{Puzzle, upright},
};
use crate::instance::Instance;

/// Past this many open rows, only plain queens are known to reach their first solution in seconds.
const MOST_ROWS_IN_ORDER: usize = 24;
const FEWEST_SWEPT_ROOKS: usize = 11;

pub struct Counter;

impl Engine for Counter {
    fn method(&self) -> Option<Method> {
        Some(Method::Counter)
    }

    fn stored_names(&self) -> &'static [&'static str] {
        &["counter/2", count::FIRST_NAME]
    }

    fn supports(&self) -> Features {
        Features::PUZZLE | Features::EVERY_SET | Features::STORED
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let (side, is_count) = (side_of_plain_square(spec), matches!(job, Job::Count | Job::Shard));
        let rows = upright(spec)?.rows - spec.constraints.placed.len();
        let is_swept =
            || rows >= FEWEST_SWEPT_ROOKS && spec.graph.piece().is_some_and(is_nearly_rook);
        Ok(Offer::automatic_if(match job {
            // One set or a count up to a limit needs no order, and the first sets in order can be slow to find.
            Job::First => false,
            Job::Count if spec.limit.is_some() => false,
            // Rooks have about n! solutions, and the sweep needs only about 2ⁿ states for them.
            Job::Count | Job::Heatmap | Job::Sample if is_swept() => false,
            _ => {
                let start = Puzzle::new(spec)?.start.position;
                let is_slow_to_start =
                    !is_count && start.open_rows() > MOST_ROWS_IN_ORDER && side.is_none();
                // Bron–Kerbosch is quicker at choosing lines, which is all that a sparse board needs.
                !is_slow_to_start && !start.is_wide_and_sparse()
            }
        }))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        report(spec);
        list::list(spec)
    }

    fn count(&self, spec: &Spec, _: bool, mut saved: Checkpointer) -> Result<Finished, Error> {
        report(spec);
        let share = count::count(spec, side_of_plain_square(spec).is_some(), &mut saved)?;
        saved.finish(share, 1)
    }

    fn counts_classes(&self) -> bool {
        false
    }

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        report(spec);
        Ok(heatmap::heatmap(spec)?.into_iter().map(Count::from).collect())
    }
}

fn is_nearly_rook(piece: &Piece) -> bool {
    [Piece::rook(), Piece::king(), Piece::knight()].map(|more| Piece::rook() | more).contains(piece)
}

/// The side of the board, if this is the puzzle for queens on a flat square.
fn side_of_plain_square(spec: &Spec) -> Option<usize> {
    let upright = Instance::of(spec)?.upright;
    (upright.rows == upright.columns).then_some(upright.rows)
}

fn report(spec: &Spec) {
    spec.control.report_engine(format_args!("counter ({})", spec.control.instruction_set()));
}

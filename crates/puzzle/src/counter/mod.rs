//! The counter: one piece in each row of a board of up to 32×32, for any piece that moves as a rook.
//!
//! It counts, lists and draws heatmaps. Each job places pieces one by one, until at most 14 rows
//! and 16 columns are open, and the vector [`kernel`] does the rest. Counts start from the
//! [`centre`], except for shards of the plain puzzle, which start from the [`border`].

mod border;
mod centre;
mod classes;
mod count;
mod gather;
mod heatmap;
mod kernel;
mod lanes;
mod list;
mod moves;
mod pack;
mod pass;
mod position;
mod puzzle;
mod units;

use position::MAX_SIDE;
use puzzle::{Puzzle, upright};
use queens_engine::{
    Control, Count, Engine, Error, Job, Listing, Offer, Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::Piece;

use crate::{Method, instance::Instance};

/// The work of one run, in pieces placed by the kernel, and what a scalar step costs in those.
const RUN_NODES: u64 = 1 << 22;
const SCALAR_NODES: u64 = 1 << 7;

/// Past this many open rows, only plain queens are known to reach their first solution in seconds.
const MOST_ROWS_IN_ORDER: usize = 24;

const FEWEST_SWEPT_ROOKS: usize = 11;

pub(crate) struct Counter;

impl Engine for Counter {
    fn name(&self) -> &'static str {
        Method::Counter.name()
    }

    fn stored_name(&self) -> Option<&'static str> {
        Some("counter/1")
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let side = side_of_plain_square(spec);
        if matches!(job, Job::Count | Job::Shard) && spec.limit.is_none() && side > Some(MAX_SIDE) {
            spec.control.report_note(format!(
                "the fast counter takes boards of up to {MAX_SIDE} rows, so this count is left to Bron–Kerbosch"
            ));
        }
        let rows = upright(spec)?.rows - spec.constraints.placed.len();
        let is_automatic = match job {
            // A count up to a limit needs no order, and the first sets in order can be slow to find.
            Job::Count if spec.limit.is_some() => false,
            // Rooks have about n! solutions, and the sweep needs only about 2ⁿ states for them.
            Job::Count | Job::Heatmap | Job::Sample
                if rows >= FEWEST_SWEPT_ROOKS && spec.graph.piece().is_some_and(is_nearly_rook) =>
            {
                false
            }
            Job::Count | Job::List | Job::Heatmap | Job::Sample => {
                let start = Puzzle::new(spec)?.start.position;
                let is_slow_to_start =
                    job != Job::Count && start.open_rows() > MOST_ROWS_IN_ORDER && side.is_none();
                // Bron–Kerbosch is quicker at choosing lines, which is all that a sparse board needs.
                !is_slow_to_start && !start.is_wide_and_sparse()
            }
            Job::Shard => side.is_some(),
            Job::First { seed: None } => false,
            Job::First { seed: Some(_) } => return Err(Error::no_use_for_seed()),
        };
        Ok(if is_automatic { Offer::Automatic } else { Offer::OnRequest })
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        list::list(spec)
    }

    fn count(&self, spec: &Spec, _: bool, saved: Checkpointer) -> Result<Finished, Error> {
        count::count(spec, side_of_plain_square(spec).is_some(), saved)
    }

    fn count_by_vertex(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        Ok(heatmap::count_by_vertex(spec)?.into_iter().map(Count::from).collect())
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

fn report(control: &Control) {
    control.report_engine(format_args!("counter ({})", control.instruction_set()));
}

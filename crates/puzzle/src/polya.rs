//! Pólya's theorem (1918): n queens fit on the n×n torus just when n is coprime to 6, and then a
//! knight's step from each to the next will do. On a square cylinder they attack as on the torus.

use queens_engine::{Engine, Error, Job, Listing, Offer, Spec};
use queens_graph::Piece;

use crate::instance::{Upright, is_bare};

/// Answers by the theorem, without any search.
pub(crate) struct Polya;

/// The board, if it is one of which the theorem speaks.
fn torus<'a>(spec: &Spec<'a>) -> Option<Upright<'a>> {
    let upright @ Upright { board, rows, columns, .. } = Upright::of(spec)?;
    let is_queen = *spec.graph.piece()? == Piece::queen();
    (rows > 0 && rows == columns && board.wraps_sideways() && is_queen).then_some(upright)
}

fn has_solution(torus: &Upright) -> bool {
    !torus.rows.is_multiple_of(2) && !torus.rows.is_multiple_of(3)
}

impl Engine for Polya {
    fn name(&self) -> &'static str {
        "Pólya's theorem"
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        // No constraint can add a solution, but any may rule out the theorem's own.
        match (torus(spec), job) {
            (_, Job::Count) if spec.checkpoint.is_some() => {
                Err(Error::unsuitable("has no checkpoints"))
            }
            (
                Some(torus),
                Job::Count | Job::List | Job::Heatmap | Job::Sample | Job::First { .. },
            ) if !has_solution(&torus) => Ok(Offer::Automatic),
            (Some(_), Job::First { seed: None }) if is_bare(spec) => Ok(Offer::Automatic),
            _ => Err(Error::unsuitable("settles only the puzzle on a square torus")),
        }
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        spec.control.report_engine(self.name());
        Ok(Listing::Tasks(Vec::new()))
    }

    fn first(&self, spec: &Spec, _: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        spec.control.report_engine(self.name());
        let steps = |torus: Upright| torus.set((0..torus.rows).map(|row| 2 * row % torus.rows));
        Ok(torus(spec).filter(has_solution).map(steps))
    }
}

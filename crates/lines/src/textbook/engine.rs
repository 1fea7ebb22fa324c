//! The textbook methods as engines, and the sizes at which they are refused.

use std::ops::ControlFlow::Continue;

use queens_engine::{Engine, Error, Features, Hint, Job, Listing, Method, Offer, Setting, Spec};

use super::{Event, Lines, MAX_SIDE, run};
use crate::sift::sifted;

/// Backtracking, propagation or permutations.
pub struct Textbook(pub Method);

impl Engine for Textbook {
    fn method(&self) -> Option<Method> {
        Some(self.0)
    }

    fn supports(&self) -> Features {
        Features::PUZZLE | Features::EVERY_SET | Features::TURN
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let (upright, placed) = (Lines::board_of(spec)?, spec.constraints.placed.len());
        let open = match self.0 {
            // Permutations of a long line are many even when the lines are few.
            Method::Permutations => upright.rows.midpoint(upright.columns) - placed,
            _ => upright.rows - placed,
        };
        // A torus or a symmetry may leave no solution, and then even the first takes the whole tree.
        let may_be_none = spec.constraints.turn.is_some() || upright.board.wraps_sideways();
        check_feasible(spec, open, may_be_none || wants_many(spec, job))?;
        Ok(Offer::OnRequest)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let (method, lines) = (self.0, Lines::new(spec)?);
        sifted(spec, move |visit| {
            let observer =
                |event: Event| lines.solution(event).map_or(Continue(()), |set| visit(&set));
            Ok(run(method, &lines, &spec.control, observer).map(drop)?)
        })
    }
}

/// Whether the job may want so many sets that it takes a method's whole tree.
pub fn wants_many(spec: &Spec, job: Job) -> bool {
    job != Job::First && spec.limit.is_none_or(|limit| limit > 1000)
}

/// Fails unless a method that is asked for every solution, or only the first, finishes within about
/// a minute when this many lines are open. With a time limit, any method may try.
pub fn check_feasible(spec: &Spec, open: usize, is_exhaustive: bool) -> Result<(), Error> {
    let most = match (spec.method, is_exhaustive) {
        (Method::Permutations, _) | (Method::Sat, true) => 12,
        (_, true) => 15,
        (Method::Backtrack, false) => 31,
        (_, false) => MAX_SIDE,
    };
    if open > most && spec.control.time_left().is_none() {
        let cause =
            format!("would take too long on more than {most} open lines, and here are {open}");
        return Err(spec.refusal(cause).hint(Hint::Give(Setting::TimeLimit)));
    }
    Ok(())
}

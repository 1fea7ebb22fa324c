//! The knight's-step construction, after Pauls (1874) and Hoffman, Loessi and Moore (1969).
//!
//! Each queen stands a knight's move from the last, so the columns are the odd numbers and then the
//! even ones: 1 3 5 2 4. That is a solution when n is coprime to 6. Without its corner queen it
//! solves the next smaller board: 2 4 1 3. In the two other cases, a few queens change places.

use std::{iter::StepBy, ops::RangeInclusive};

/// Columns from 1 that follow each other by knight's steps.
pub type Run = StepBy<RangeInclusive<usize>>;

/// The rule that applies to `n`, and its runs in the order of the rows. `None` for 2 and 3.
pub fn pattern(n: usize) -> Option<(&'static str, Vec<Run>)> {
    let (rule, runs): (_, &[_]) = match n % 6 {
        _ if n == 2 || n == 3 => return None,
        1 | 5 => ("n is coprime to 6: the odd columns, then the even ones", &[1..=n, 2..=n]),
        0 | 4 => ("n + 1 is coprime to 6: the even columns, then the odd ones", &[2..=n, 1..=n]),
        2 => (
            "n is 2 mod 6: the even columns, then the odd ones with 1 and 3 swapped and 5 last",
            &[2..=n, 3..=3, 1..=1, 7..=n, 5..=5],
        ),
        _ => (
            "n is 3 mod 6: the even columns with 2 last, then the odd ones with 1 and 3 last",
            &[4..=n, 2..=2, 5..=n, 1..=3],
        ),
    };
    Some((rule, runs.iter().map(|run| run.clone().step_by(2)).collect()))
}

/// The column in each row of a solution, from 0.
pub fn columns(n: usize) -> Option<impl Iterator<Item = usize>> {
    Some(pattern(n)?.1.into_iter().flatten().map(|column| column - 1))
}

/// What to say where the construction does not apply.
pub const NEEDS: &str = "gives one solution for queens on a bare board";

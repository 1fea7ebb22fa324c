//! What a method tells of each of its steps.

use std::{fmt, ops::ControlFlow};

use queens_engine::ones;

/// What came of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// The search goes on from here.
    Open,
    /// No queen can follow.
    DeadEnd,
    /// Queens could follow, but a bound shows that too few can.
    Cut,
    /// The queens are one of the wanted sets.
    Solution,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Open => "open",
            Self::DeadEnd => "dead end",
            Self::Cut => "cut",
            Self::Solution => "solution",
        })
    }
}

/// A line and a place in it, both from 0.
pub type Cell = (usize, usize);

/// A set of squares, as a word for each line.
pub type Squares = [u64];

/// Why a step was taken, or what it found.
#[derive(Clone, Copy)]
pub enum Reason<'a> {
    /// The square is the next to try.
    Next,
    /// The next line has no free square.
    Stuck { line: usize },
    /// A whole permutation, and the first two queens in it that attack, if any do.
    Permutation { clash: Option<[Cell; 2]> },
    /// The domains after a queen that was chosen or forced, and a line whose domain is empty.
    Domains { is_forced: bool, domains: &'a Squares, emptied: Option<usize> },
}

/// A node of a method's search tree.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    /// In the order in which they were placed.
    pub queens: &'a [Cell],
    pub depth: usize,
    pub fate: Fate,
    pub reason: Reason<'a>,
}

/// Sees every node, and may end the search.
pub trait Observer: FnMut(Event) -> ControlFlow<()> {}

impl<F: FnMut(Event) -> ControlFlow<()>> Observer for F {}

pub fn cells(squares: &Squares) -> impl Iterator<Item = Cell> {
    squares.iter().enumerate().flat_map(|(line, &word)| ones(word).map(move |place| (line, place)))
}

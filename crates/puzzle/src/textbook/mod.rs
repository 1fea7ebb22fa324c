//! The methods that are taught, written to be read. Each tells an [`Observer`] of its steps, so the
//! solver and the explanation run the same code.

mod backtrack;
mod bron_kerbosch;
mod engine;
mod lines;
mod permutations;
mod propagate;

use std::ops::ControlFlow;

pub(crate) use engine::{Textbook, check_feasible, first_of_each_class, wants_many};
pub(crate) use lines::{Lines, MAX_SIDE};
pub(crate) use queens_engine::ones as places;
use queens_engine::{Control, Stop};

use crate::{Fate, Method};

/// A line and a place in it, both from 0.
pub(crate) type Cell = (usize, usize);

/// A set of squares, as a word for each line.
pub(crate) type Squares = [u64];

/// Why a step was taken, or what it found.
#[derive(Clone, Copy)]
pub(crate) enum Reason<'a> {
    /// The square is the next to try.
    Next,
    /// The next line has no free square.
    Stuck { line: usize },
    /// A whole permutation, and the first two queens in it that attack, if any do.
    Permutation { clash: Option<[Cell; 2]> },
    /// The domains after a queen that was chosen or forced, and a line whose domain is empty.
    Domains { is_forced: bool, domains: &'a Squares, emptied: Option<usize> },
    /// A node of Bron–Kerbosch. `bound` is the most queens that a set below it can have.
    Sets { candidates: &'a Squares, excluded: &'a Squares, pivot: Option<Pivot<'a>>, bound: usize },
}

/// A pivot, and the candidates around it: those that are searched, and those that the bound cuts.
#[derive(Clone, Copy)]
pub(crate) struct Pivot<'a> {
    pub square: Cell,
    pub branches: &'a Squares,
    pub cut: &'a Squares,
}

/// A node of a method's search tree.
#[derive(Clone, Copy)]
pub(crate) struct Event<'a> {
    /// In the order in which they were placed.
    pub queens: &'a [Cell],
    pub depth: usize,
    pub fate: Fate,
    pub reason: Reason<'a>,
}

/// Sees every node, and may end the search.
pub(crate) trait Observer: FnMut(Event) -> ControlFlow<()> {}

impl<F: FnMut(Event) -> ControlFlow<()>> Observer for F {}

/// Runs a method until it or the observer is done, and says whether it was the method.
pub(crate) fn run(
    method: Method,
    lines: &Lines,
    control: &Control,
    mut observer: impl Observer,
) -> Result<bool, Stop> {
    control.report_engine(method);
    let (mut nodes, mut stop) = (0u64, Ok(()));
    let mut watched = |event: Event| {
        nodes += 1;
        if nodes % 1024 == 0 {
            stop = control.check();
            control.report_progress(lines.progress(event.queens));
        }
        if stop.is_ok() { observer(event) } else { ControlFlow::Break(()) }
    };
    let flow = match method {
        Method::Permutations => permutations::search(lines, &mut watched),
        Method::Propagate => propagate::search(lines, &mut watched),
        Method::BronKerbosch => bron_kerbosch::search(lines, &mut watched),
        _ => backtrack::search(lines, &mut watched),
    };
    control.report_nodes(nodes);
    stop.map(|()| flow.is_continue())
}

pub(crate) fn cells(squares: &Squares) -> impl Iterator<Item = Cell> {
    squares
        .iter()
        .enumerate()
        .flat_map(|(line, &word)| places(word).map(move |place| (line, place)))
}

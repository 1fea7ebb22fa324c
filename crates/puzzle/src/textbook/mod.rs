//! The methods that are taught, written to be read. Each tells an [`Observer`] of its steps, so the
//! solver and the explanation run the same code.

mod backtrack;
mod bron_kerbosch;
mod lines;
mod permutations;
mod propagate;

use std::ops::ControlFlow;

pub(crate) use lines::{Lines, MAX_SIDE};
use queens_independent::{Control, Stop};

pub(crate) use crate::bits::ones as places;
use crate::{Error, Fate, Method};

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

/// Fails unless a method that is asked for every solution, or only the first, finishes within about
/// a minute when this many lines are open.
pub(crate) fn check_feasible(
    method: Method,
    open_lines: usize,
    is_exhaustive: bool,
) -> Result<(), Error> {
    let most = match (method, is_exhaustive) {
        (Method::Permutations, _) | (Method::Sat, true) => 12,
        (Method::BronKerbosch, true) => 13,
        (_, true) => 15,
        (Method::Backtrack | Method::BronKerbosch, false) => 31,
        (_, false) => MAX_SIDE,
    };
    if open_lines > most {
        let remedy = "use auto, or set a time limit to let it try";
        let cause = format!("would take too long on more than {most} open lines");
        return Err(method.refusal(format!("{cause}, and here are {open_lines}; {remedy}")));
    }
    Ok(())
}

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

use std::{fmt, ops::ControlFlow};

use queens_engine::{Count, Error, Method, Spec};
use queens_independent::Search;
use queens_lines::{
    instance::Upright,
    textbook::{self, Event, Lines, MAX_SIDE},
};

/// The most open lines on which every method is run.
const MOST_SEARCHED: usize = 12;

/// The search spaces of the puzzle, all computed exactly.
///
/// ```
/// use queens::{Graph, Search, puzzle::{Ladder, Rung}};
///
/// let ladder = Ladder::new(&Search::new(&Graph::queens(8)?))?;
/// assert_eq!(ladder.size(Rung::BacktrackingNodes), Some(&2057.into()));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: Vec<(Rung, Option<Count>)>,
}

/// What one line of a [`Ladder`] counts. It is shown in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rung {
    /// The ways to put numbered queens on different squares.
    OrderedPlacements,
    /// The placements with one queen in each line.
    OneALine,
    /// The placements with no two queens in a row or a column.
    Permutations,
    /// The nodes of [`Method::Backtrack`].
    BacktrackingNodes,
    /// The nodes of [`Method::Propagate`].
    PropagationNodes,
    /// The nodes of [`Method::BronKerbosch`].
    BronKerboschNodes,
    /// The solutions.
    Solutions,
    /// The classes of solutions, which a unique search has in their place.
    Classes,
}

impl Rung {
    /// A name for programs, such as `backtracking-nodes`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OrderedPlacements => "ordered-placements",
            Self::OneALine => "one-a-line",
            Self::Permutations => "permutations",
            Self::BacktrackingNodes => "backtracking-nodes",
            Self::PropagationNodes => "propagation-nodes",
            Self::BronKerboschNodes => "bron-kerbosch-nodes",
            Self::Solutions => "solutions",
            Self::Classes => "classes",
        }
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneALine => f.pad("placements with one queen a line"),
            Self::BronKerboschNodes => f.pad("Bron–Kerbosch nodes"),
            Self::Classes => f.pad("classes of solutions"),
            _ => f.pad(&self.name().replace('-', " ")),
        }
    }
}

impl Ladder {
    /// The first three rungs are those of the bare board. The others are searches under the
    /// constraints, and are skipped past 12 open lines unless there is a time limit.
    pub fn new(search: &Search) -> Result<Self, Error> {
        let spec = search.spec();
        spec.validate()?;
        if Lines::board_of(spec).is_err() {
            let cause = format!("the textbook methods are compared only {}", where_explained(spec));
            return Err(Error::unsupported(cause));
        }
        let lines = Lines::new(spec)?;
        let (rows, columns) = (lines.count(), lines.upright.columns);
        let product = |factor: &dyn Fn(usize) -> usize| {
            (0..rows).fold(Count::from(1), |product, at| product * (factor(at) as u64).into())
        };
        let is_searched = lines.open <= MOST_SEARCHED || spec.control.time_left().is_some();
        let nodes = |method| -> Result<Count, Error> {
            let mut nodes = 0;
            textbook::run(method, &lines, &spec.control, |_: Event| {
                nodes += 1;
                ControlFlow::Continue(())
            })?;
            Ok(nodes.into())
        };
        let searched = |method| is_searched.then(|| nodes(method)).transpose();
        let solutions = is_searched.then(|| search.count()).transpose()?;
        let rungs = vec![
            (Rung::OrderedPlacements, Some(product(&|at| rows * columns - at))),
            (Rung::OneALine, Some(product(&|_| columns))),
            (Rung::Permutations, Some(product(&|at| columns - at))),
            (Rung::BacktrackingNodes, searched(Method::Backtrack)?),
            (Rung::PropagationNodes, searched(Method::Propagate)?),
            (Rung::BronKerboschNodes, is_searched.then(|| engine_nodes(search)).transpose()?),
            (if spec.constraints.unique { Rung::Classes } else { Rung::Solutions }, solutions),
        ];
        Ok(Self { rungs })
    }

    /// The rungs from the crudest to the solutions, each with its size unless it was skipped.
    pub fn rungs(&self) -> &[(Rung, Option<Count>)] {
        &self.rungs
    }

    /// The size of `rung`, if the ladder has it and did not skip it.
    pub fn size(&self, rung: Rung) -> Option<&Count> {
        self.rungs.iter().find(|(own, _)| *own == rung)?.1.as_ref()
    }
}

/// The nodes, the root among them, that the real engine visits to list the sets one by one.
fn engine_nodes(search: &Search) -> Result<Count, Error> {
    let control = &search.spec().control;
    let before = control.nodes();
    let search = search.clone().method(Method::BronKerbosch).control(&control.clone().plain());
    let _ = search.for_each(|_| ControlFlow::<()>::Continue(()))?;
    Ok((control.nodes() - before + 1).into())
}

/// The end of a refusal, which says where the textbook methods can be shown.
pub(crate) fn where_explained(spec: &Spec) -> String {
    let Some(Upright { board, .. }) = Upright::of(spec) else {
        let puzzle = "the classic puzzle, with a queen or a rook in each row of a board";
        return format!("on {puzzle}; give a board size, and no other question");
    };
    format!("on boards of up to {MAX_SIDE}×{MAX_SIDE}, and this one is {board}; use a smaller one")
}

/// One aligned line for each rung.
impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text =
            |size: &Option<Count>| size.as_ref().map_or("skipped".to_owned(), Count::to_string);
        let width = self.rungs.iter().map(|(_, size)| text(size).len()).max().unwrap_or(0).min(40);
        self.rungs.iter().try_for_each(|(rung, size)| writeln!(f, "{:>width$}  {rung}", text(size)))
    }
}

use std::{fmt, ops::ControlFlow};

use queens_independent::{Count, Search};

use crate::{
    Error, Method, Solver,
    textbook::{self, Event, Lines},
};

/// The most open lines on which every method is run.
const MOST_SEARCHED: usize = 12;

/// The search spaces of the puzzle, all computed exactly.
///
/// ```
/// use queens_graph::Graph;
/// use queens_independent::Search;
/// use queens_puzzle::Ladder;
///
/// let graph = Graph::queens(8)?;
/// let ladder = Ladder::new(&Search::new(&graph))?;
/// let (name, size) = ladder.rungs().nth(3).expect("there are seven rungs");
/// assert_eq!((name, size), ("backtracking nodes", Some(&2057.into())));
/// # Ok::<(), queens_puzzle::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: Vec<(&'static str, Option<Count>)>,
}

impl Ladder {
    /// The first three rungs are those of the bare board. The others are searches under the
    /// constraints, and are skipped past 12 open lines unless there is a time limit.
    pub fn new(search: &Search) -> Result<Self, Error> {
        let (lines, spec) =
            (Lines::new(search, Method::Backtrack).map_err(for_ladder)?, search.spec()?);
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
        let solutions = is_searched.then(|| Solver::new(search.clone()).count()).transpose()?;
        let rungs = vec![
            ("ordered placements", Some(product(&|at| rows * columns - at))),
            ("placements with one queen a line", Some(product(&|_| columns))),
            ("permutations", Some(product(&|at| columns - at))),
            ("backtracking nodes", searched(Method::Backtrack)?),
            ("propagation nodes", searched(Method::Propagate)?),
            ("Bron–Kerbosch nodes", is_searched.then(|| engine_nodes(search)).transpose()?),
            (if spec.unique { "classes of solutions" } else { "solutions" }, solutions),
        ];
        Ok(Self { rungs })
    }

    /// What each rung counts, and its size unless it was skipped. The order is stable: ordered
    /// placements, one a line, permutations, backtracking, propagation, Bron–Kerbosch, solutions.
    pub fn rungs(&self) -> impl ExactSizeIterator<Item = (&str, Option<&Count>)> {
        self.rungs.iter().map(|(name, size)| (*name, size.as_ref()))
    }
}

/// The nodes, the root among them, that the real engine visits to list the sets.
fn engine_nodes(search: &Search) -> Result<Count, Error> {
    let control = &search.spec()?.control;
    let before = control.nodes();
    let _ = search.for_each(|_| ControlFlow::<()>::Continue(()))?;
    Ok((control.nodes() - before + 1).into())
}

fn for_ladder(error: Error) -> Error {
    match error {
        Error::Unsuitable { .. } => Error::NoLadder,
        other => other,
    }
}

/// One aligned line for each rung.
impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |size: Option<&Count>| size.map_or("skipped".to_owned(), Count::to_string);
        let width = self.rungs().map(|(_, size)| text(size).len()).max().unwrap_or(0).min(40);
        self.rungs().try_for_each(|(name, size)| writeln!(f, "{:>width$}  {name}", text(size)))
    }
}

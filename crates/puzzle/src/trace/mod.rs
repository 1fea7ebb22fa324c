//! A textbook method at work, step by step.

mod bron_kerbosch;
mod output;
mod step;

use std::fmt;

use queens_engine::{Error, Hint, Method, Setting, Size, Spec, break_if};
use queens_graph::Graph;
use queens_independent::Search;
use queens_lines::{
    construct,
    instance::{Instance, Upright},
    textbook::{self, Event, Fate, Lines, Reason},
};
pub use step::Step;

use crate::ladder::where_explained;
use bron_kerbosch::Walk;
use step::Queens;

/// The most open lines on which the whole tree is counted, unless there is a time limit.
const MOST_COUNTED: usize = 10;
/// Rooks have far larger trees than queens, so that count also ends after this many nodes. Those of
/// Bron–Kerbosch cost ten times as much.
const MOST_NODES: u64 = 20_000_000;
/// Where the whole tree is not counted, the nodes that are spent on looking for a first solution.
const MOST_SOUGHT: u64 = 300_000;

/// The first steps of a method, and a summary of its whole search. It is shown as that summary.
///
/// ```
/// use queens::{Graph, Method, Search, puzzle::Trace};
///
/// let graph = Graph::queens(4)?;
/// let trace = Trace::new(&Search::new(&graph), Method::Backtrack, 100)?;
/// assert_eq!(trace.nodes_by_level(), Some(&[1, 4, 6, 4, 2][..]));
/// assert_eq!(trace.steps()[2].to_string(), "place c2 (1 3): row 3 has no free square [dead end]");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace<'g> {
    graph: &'g Graph,
    method: Method,
    /// The most steps that are kept after the root.
    limit: usize,
    steps: Vec<Step>,
    /// The number of nodes that were visited on each level.
    levels: Vec<u64>,
    solutions: u64,
    /// Whether every node was visited.
    is_whole: bool,
    note: Option<String>,
    first_dead_end: Option<Milestone>,
    first_solution: Option<Milestone>,
}

/// The first step of its kind, which may come after those that are kept.
#[derive(Clone, Debug)]
struct Milestone {
    step: u64,
    set: Vec<usize>,
    /// The places of the queens from 1, if the method goes line by line.
    places: Option<String>,
}

/// The lines that a method fills one after another.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Rows,
    Columns,
}

impl<'g> Trace<'g> {
    /// The most steps that are kept.
    pub const MAX_STEPS: usize = 100_000;

    /// Runs `method` on the puzzle that `search` asks, and keeps the root and the next `limit` steps.
    /// For a unique search, the tree leaves out the mirrored half of the first line.
    ///
    /// [`Method::BronKerbosch`] is shown in its textbook form, and also finds the maximal or the
    /// largest sets of any graph of up to 200 vertices. The other methods with a trace are
    /// `Permutations`, `Backtrack`, `Propagate` and `Construct`.
    pub fn new(search: &Search<'g>, method: Method, limit: usize) -> Result<Self, Error> {
        Self::directed(search, method, limit, None)
    }

    /// Without a direction, the method goes along the rows, or the columns if there are fewer.
    #[doc(hidden)]
    pub fn directed(
        search: &Search<'g>,
        method: Method,
        limit: usize,
        direction: Option<Direction>,
    ) -> Result<Self, Error> {
        use Method::{Backtrack, BronKerbosch, Construct, Permutations, Propagate};
        if !matches!(method, Permutations | Backtrack | Propagate | BronKerbosch | Construct) {
            let traced = "permutations, backtrack, propagate, bron-kerbosch or construct";
            return Err(method.refusal(format!("has no trace; choose {traced}")));
        }
        if limit > Self::MAX_STEPS {
            let cause = format!("shows at most {} steps; lower the limit", Self::MAX_STEPS);
            return Err(method.refusal(cause));
        }
        let spec = search.spec();
        spec.validate()?;
        if spec.constraints.turn.is_some() {
            let error = method.refusal("has no trace for symmetric solutions");
            return Err(error.hint(Hint::LeaveOut(Setting::Symmetric)));
        }
        let trace = Self {
            graph: spec.graph,
            method,
            limit,
            steps: Vec::new(),
            levels: Vec::new(),
            solutions: 0,
            is_whole: true,
            note: None,
            first_dead_end: None,
            first_solution: None,
        };
        if let Ok(upright) = Lines::board_of(spec) {
            trace.on_puzzle(spec, &Lines::along(spec, directed(upright, method, direction)?, true)?)
        } else if method != BronKerbosch || Upright::of(spec).is_some() {
            Err(method.refusal(format!("is traced only {}", where_explained(spec))))
        } else if direction.is_some() {
            let cause = "goes by rows or columns only on the puzzle; leave the direction out";
            Err(method.refusal(cause))
        } else {
            trace.on_any_graph(search)
        }
    }

    fn on_puzzle(mut self, spec: &Spec, lines: &Lines) -> Result<Self, Error> {
        self.note =
            lines.is_halved.then(|| "the mirrored half of the first line is left out".to_owned());
        let most_counted = MOST_COUNTED + 2 * usize::from(self.method != Method::Permutations);
        let most_nodes = MOST_NODES / if self.method == Method::BronKerbosch { 10 } else { 1 };
        let is_timed = spec.control.time_left().is_some();
        let has_enough = |trace: &Self| match lines.open <= most_counted {
            _ if is_timed => false,
            true => trace.nodes() > most_nodes,
            false => trace.solutions > 0 || trace.nodes() > MOST_SOUGHT,
        };
        if self.method == Method::Construct {
            return self.construct(spec, lines);
        } else if self.method == Method::BronKerbosch {
            return self.walk(spec, Walk::of_puzzle(spec.graph, lines), has_enough);
        }
        self.is_whole = textbook::run(self.method, lines, &spec.control, |event: Event| {
            self.record(lines, event);
            break_if(self.steps.len() > self.limit && has_enough(&self))
        })?;
        Ok(self)
    }

    fn on_any_graph(mut self, search: &Search) -> Result<Self, Error> {
        let (spec, walk) = (search.spec(), Walk::of_any_graph(search)?);
        if spec.constraints.size == Size::Optimum {
            let largest = walk.sizes.start();
            self.note = Some(format!("the trace is told that the largest size is {largest}"));
        }
        let is_counted = spec.control.time_left().is_some();
        self.walk(spec, walk, |trace| !is_counted && trace.nodes() > MOST_SOUGHT)
    }

    /// Runs Bron–Kerbosch until it ends, or has kept its steps and `is_done`.
    fn walk(
        mut self,
        spec: &Spec,
        mut walk: Walk,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<Self, Error> {
        self.is_whole = walk.run(&spec.control, &mut |walk, node| {
            self.count(walk.depth(), node.fate, || walk.queens());
            self.steps.extend((self.steps.len() <= self.limit).then(|| walk.step(node)));
            break_if(self.steps.len() > self.limit && is_done(&self))
        })?;
        Ok(self)
    }

    /// The steps that were kept, in the order in which they were taken, the root first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The method and the graph, and how much of the search is kept.
    #[doc(hidden)]
    pub fn title(&self) -> String {
        let cut = self.is_cut().then(|| format!(", the first {} steps", self.steps.len() - 1));
        format!("{} on the {}{}", self.method, self.graph, cut.unwrap_or_default())
    }

    #[doc(hidden)]
    pub fn graph(&self) -> &'g Graph {
        self.graph
    }

    #[doc(hidden)]
    pub fn method(&self) -> Method {
        self.method
    }

    /// The nodes on each level of the whole tree, or `None` if it was too large to count.
    pub fn nodes_by_level(&self) -> Option<&[u64]> {
        self.is_whole.then_some(&self.levels)
    }

    /// The solutions in the whole tree, or `None` if it was too large to count.
    pub fn solutions(&self) -> Option<u64> {
        self.is_whole.then_some(self.solutions)
    }

    /// Places the queens of the construction one by one.
    fn construct(mut self, spec: &Spec, lines: &Lines) -> Result<Self, Error> {
        if spec.constraints.unique || matches!(lines.count(), 2 | 3) {
            let cause = "has no trace for classes, or for 2 or 3 rows; use another method";
            return Err(self.method.refusal(cause));
        }
        let instance = Instance::of(spec).filter(Instance::is_bare);
        let pattern = instance.and_then(|_| construct::pattern(lines.count()));
        let (rule, runs) = pattern
            .ok_or_else(|| self.method.refusal(construct::NEEDS).advise("use another method"))?;
        self.note = Some(rule.to_owned());
        let columns = runs.into_iter().flatten().map(|column| column - 1);
        let queens = Vec::from_iter(columns.enumerate());
        for depth in 0..=queens.len() {
            let fate = if depth == queens.len() { Fate::Solution } else { Fate::Open };
            let event = Event { queens: &queens[..depth], depth, fate, reason: Reason::Next };
            self.record(lines, event);
        }
        Ok(self)
    }

    fn nodes(&self) -> u64 {
        self.levels.iter().sum()
    }

    fn is_cut(&self) -> bool {
        !self.is_whole || self.nodes() > self.steps.len() as u64
    }

    fn record(&mut self, lines: &Lines, event: Event) {
        let queens =
            || (lines.vertices(event.queens.iter().copied()), Some(step::places(event.queens)));
        self.count(event.depth, event.fate, queens);
        if self.steps.len() <= self.limit {
            self.steps.push(Step::of_event(self.graph, lines, event));
        }
    }

    /// Counts a node, whose set and places are needed only if it is the first of its kind.
    fn count(&mut self, depth: usize, fate: Fate, queens: impl FnOnce() -> Queens) {
        let first = match fate {
            Fate::Solution => Some(&mut self.first_solution),
            Fate::DeadEnd if self.method == Method::Backtrack => Some(&mut self.first_dead_end),
            _ => None,
        };
        if let Some(first @ None) = first {
            let (set, places) = queens();
            *first = Some(Milestone { step: self.levels.iter().sum(), set, places });
        }
        self.solutions += u64::from(fate == Fate::Solution);
        self.levels.resize(self.levels.len().max(depth + 1), 0);
        self.levels[depth] += 1;
    }
}

/// The board, turned so that the method goes `by` rows or columns.
fn directed(upright: Upright, method: Method, by: Option<Direction>) -> Result<Upright, Error> {
    let is_transposed = by.map_or(upright.is_transposed, |own| own == Direction::Columns);
    if is_transposed == upright.is_transposed {
        Ok(upright)
    } else if upright.rows != upright.columns {
        let lines = if is_transposed { "rows" } else { "columns" };
        let cause = format!("fills the {lines} of this board, since there are fewer of those");
        Err(method.refusal(format!("{cause}; go by {lines}")))
    } else if method == Method::Construct {
        Err(method.refusal("has its rule only for rows; go by rows"))
    } else {
        Ok(Upright { is_transposed, ..upright })
    }
}

impl fmt::Display for Trace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_cut() {
            writeln!(f, "the trace is cut after step {}", self.steps.len() - 1)?;
        }
        self.note.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        let firsts = [("dead end", &self.first_dead_end), ("solution", &self.first_solution)];
        for (name, first) in firsts {
            if let Some(Milestone { step, set, places }) = first {
                let set = places.clone().unwrap_or_else(|| step::names(self.graph, set));
                writeln!(f, "first {name}: {set}, at step {step}")?;
            }
        }
        if self.method == Method::Construct {
            return Ok(());
        }
        if !self.is_whole {
            return writeln!(f, "the whole tree is too large to count without a time limit");
        }
        let levels: Vec<_> = self.levels.iter().map(u64::to_string).collect();
        writeln!(f, "nodes by level: {}", levels.join(" "))?;
        writeln!(f, "nodes: {}\nsolutions: {}", self.nodes(), self.solutions)
    }
}

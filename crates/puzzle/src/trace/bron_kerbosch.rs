//! Bron–Kerbosch in its textbook form, with Tomita's pivot.
//!
//! R is the set so far, P the vertices that could join it, and X those that could but have had their
//! turn. A maximal set holds the pivot or one of its neighbours, so only those are branches.
//!
//! Where the sets must have some size, a node is cut when R and P together are too small. In the puzzle
//! a row or a column gives at most one queen, so P counts only for the lines that it meets. That also
//! cuts a node's later branches, once the earlier ones have used up a line.

use std::ops::{ControlFlow, RangeInclusive};

use fixedbitset::FixedBitSet;
use queens_engine::{Constraints, Control, Error, Family, Method, Size, Stop};
use queens_graph::Graph;
use queens_independent::Search;
use queens_lines::textbook::{Cell, Fate, Lines, cells};

use super::step::{self, Queens, Step};

/// Each step keeps its sets, and a larger graph's would be too long to read.
const MOST_VERTICES: usize = 200;

type Sizes = RangeInclusive<usize>;

/// The search. Its sets hold *places* in the list of its vertices.
pub(super) struct Walk<'g> {
    graph: &'g Graph,
    vertices: Vec<usize>,
    /// In the puzzle, the line of each place, and where it is in that line.
    cells: Option<Vec<Cell>>,
    /// For each place, itself and its neighbours.
    around: Vec<FixedBitSet>,
    /// The vertices that every set starts with, and then the places of R in the order in which it grew.
    placed: Vec<usize>,
    chosen: Vec<usize>,
    pub sizes: Sizes,
}

/// One node of the search.
pub(super) struct Node {
    pub fate: Fate,
    candidates: FixedBitSet,
    excluded: FixedBitSet,
    /// The most vertices that a set below it can have.
    bound: usize,
    pivot: Option<usize>,
    /// The candidates around the pivot: those that are searched, and those that the bound cuts.
    branches: Vec<usize>,
    cut: Vec<usize>,
}

/// Sees each node, and may end the search.
type Observer<'o> = dyn FnMut(&Walk, &Node) -> ControlFlow<()> + 'o;

impl<'g> Walk<'g> {
    pub fn of_puzzle(graph: &'g Graph, lines: &Lines) -> Self {
        let cells = Vec::from_iter(cells(&lines.domains));
        let vertices = cells.iter().filter_map(|&(line, at)| lines.upright.vertex(line, at));
        let walk = Self::new(graph, vertices.collect(), &[], lines.count()..=lines.count());
        Self { cells: Some(cells), ..walk }
    }

    pub fn of_any_graph(search: &Search<'g>) -> Result<Self, Error> {
        let graph = search.spec().graph;
        let Constraints {
            family,
            size,
            placed,
            blocked,
            turn,
            unique,
            weights,
            is_lightest: _,
            stars,
        } = &search.spec().constraints;
        let count = graph.vertex_count();
        if count > MOST_VERTICES {
            let most = format!("graphs of up to {MOST_VERTICES} vertices");
            let cause = format!("is traced on {most}, and this one has {count}");
            return Err(Method::BronKerbosch.refusal(cause).advise("use a smaller one"));
        }
        let is_plain = turn.is_none() && !unique && weights.is_none() && stars.unwrap_or(1) == 1;
        let sizes = match (family, size) {
            (Family::Independent, Size::Optimum) if is_plain => {
                search.first()?.map_or(0..=0, |set| set.len()..=set.len())
            }
            (Family::Maximal, Size::Any | Size::Exactly(_) | Size::Between(..)) if is_plain => {
                size.range()
            }
            // A star in each row leaves no room for another.
            (Family::Independent, Size::Exactly(_)) if is_plain && stars.is_some() => size.range(),
            _ => {
                let cause = "is traced only for the maximal or the largest sets of a graph, and without weights or classes";
                return Err(Method::BronKerbosch.refusal(cause).advise("ask for those"));
            }
        };
        let is_free = |vertex: &usize| {
            !blocked.contains(vertex)
                && placed.iter().all(|&own| own != *vertex && graph.edge(own, *vertex).is_none())
        };
        Ok(Self::new(graph, (0..count).filter(is_free).collect(), placed, sizes))
    }

    fn new(graph: &'g Graph, vertices: Vec<usize>, placed: &[usize], sizes: Sizes) -> Self {
        let mut places = vec![None; graph.vertex_count()];
        vertices.iter().zip(0..).for_each(|(&vertex, place)| places[vertex] = Some(place));
        let around = |&vertex: &usize| {
            let mut set = FixedBitSet::with_capacity(vertices.len());
            set.extend(graph.neighbours(vertex).chain([vertex]).filter_map(|other| places[other]));
            set
        };
        let (around, placed) = (vertices.iter().map(around).collect(), placed.to_vec());
        Self { graph, vertices, cells: None, around, placed, chosen: Vec::new(), sizes }
    }

    /// Shows each node to `observer`, and says whether it let the search finish.
    pub fn run(&mut self, control: &Control, observer: &mut Observer) -> Result<bool, Stop> {
        control.report_engine(Method::BronKerbosch);
        let (none, mut stop) = (FixedBitSet::with_capacity(self.vertices.len()), Ok(()));
        let mut all = none.clone();
        all.insert_range(..);
        let flow = self.extend(self.node(all, none), &mut |walk, node| {
            control.report_nodes(1);
            stop = control.check();
            if stop.is_ok() { observer(walk, node) } else { ControlFlow::Break(()) }
        });
        stop.map(|()| flow.is_continue())
    }

    fn extend(&mut self, node: Node, observer: &mut Observer) -> ControlFlow<()> {
        observer(self, &node)?;
        let Node { mut candidates, mut excluded, branches, .. } = node;
        for place in branches {
            let (mut left, mut tried) = (candidates.clone(), excluded.clone());
            left.difference_with(&self.around[place]);
            tried.difference_with(&self.around[place]);
            self.chosen.push(place);
            self.extend(self.node(left, tried), observer)?;
            self.chosen.pop();
            candidates.remove(place);
            excluded.insert(place);
        }
        ControlFlow::Continue(())
    }

    /// Chooses the pivot and the branches for these sets P and X.
    fn node(&self, candidates: FixedBitSet, excluded: FixedBitSet) -> Node {
        let (size, least) = (self.placed.len() + self.chosen.len(), *self.sizes.start());
        let bound = size + self.room(&candidates);
        let choices =
            candidates.ones().chain(excluded.ones()).take_while(|_| bound > size && bound >= least);
        let pivot = choices.min_by_key(|&pivot| candidates.intersection_count(&self.around[pivot]));
        let around = pivot.iter().flat_map(|&pivot| candidates.intersection(&self.around[pivot]));
        let mut left = candidates.clone();
        let (branches, cut): (Vec<_>, Vec<_>) = around.partition(|&place| {
            let is_searched = self.cells.is_none() || size + self.room(&left) >= least;
            left.remove(place);
            is_searched
        });
        let fate = match bound - size {
            0 if excluded.is_clear() && self.sizes.contains(&size) => Fate::Solution,
            1.. if bound < least => Fate::Cut,
            _ if branches.is_empty() => Fate::DeadEnd,
            _ => Fate::Open,
        };
        Node { fate, candidates, excluded, bound, pivot, branches, cut }
    }

    /// The most of these candidates that a set can take.
    fn room(&self, candidates: &FixedBitSet) -> usize {
        let Some(cells) = &self.cells else { return candidates.count_ones(..) };
        let (mut rows, mut columns) = (0u64, 0u64);
        for (row, column) in candidates.ones().map(|at| cells[at]) {
            (rows, columns) = (rows | 1 << row, columns | 1 << column);
        }
        rows.count_ones().min(columns.count_ones()) as usize
    }

    pub fn depth(&self) -> usize {
        self.chosen.len()
    }

    /// R, and in the puzzle the places of its queens in their lines.
    pub fn queens(&self) -> Queens {
        let chosen = || self.chosen.iter().copied();
        let mut set = Vec::from_iter(chosen().map(|place| self.vertices[place]));
        set.extend(&self.placed);
        set.sort_unstable();
        let places =
            |cells: &Vec<Cell>| step::places(&Vec::from_iter(chosen().map(|at| cells[at])));
        (set, self.cells.as_ref().map(places))
    }

    /// The node in words, with its sets.
    pub fn step(&self, node: &Node) -> Step {
        let Node { fate, candidates, excluded, bound, pivot, branches, cut } = node;
        let (least, is_puzzle) = (self.sizes.start(), self.cells.is_some());
        let why = match fate {
            Fate::Cut if is_puzzle => format!(": the bound allows {bound} queens of {least}"),
            Fate::Cut => format!(": R and P hold {bound} vertices of {least}"),
            Fate::DeadEnd if pivot.is_some() => ": the pivot leaves no branch".to_owned(),
            Fate::DeadEnd if is_puzzle => ": P is empty".to_owned(),
            Fate::DeadEnd if excluded.is_clear() => format!(": R is maximal, but has size {bound}"),
            Fate::DeadEnd => ": P is empty and X is not".to_owned(),
            Fate::Solution if !is_puzzle => ": P and X are empty, so R is maximal".to_owned(),
            _ => String::new(),
        };
        let added = self.chosen.last().map(|&place| self.graph.name(self.vertices[place]));
        let mut step = Step::new(self.depth(), *fate, self.queens().0, added);
        let verb = if is_puzzle { "place " } else { "add " };
        step.sentence = format!("{}{}{why}", if self.depth() > 0 { verb } else { "" }, step.label);

        let mut sets = vec![("P", candidates.ones().collect()), ("X", excluded.ones().collect())];
        if let Some(pivot) = *pivot {
            sets.extend([("pivot", vec![pivot]), ("branches", branches.clone())]);
            sets.extend(is_puzzle.then(|| ("cut", cut.clone())));
        }
        for (_, set) in &mut sets {
            set.iter_mut().for_each(|place| *place = self.vertices[*place]);
            set.sort_unstable();
        }
        sets.insert(0, ("R", step.queens.clone()));
        for (name, set) in &sets {
            step.details += &format!("\n{name} = {{{}}}", step::names(self.graph, set));
        }
        Step { sets, ..step }
    }
}

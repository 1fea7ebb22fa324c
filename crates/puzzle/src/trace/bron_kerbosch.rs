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

use super::step::{self, Step};

/// Each step keeps its sets, and a larger graph's would be too long to read.
const MOST_VERTICES: usize = 200;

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
    pub sizes: RangeInclusive<usize>,
}

/// One node of the search.
pub(super) struct Node<'w> {
    walk: &'w Walk<'w>,
    pub fate: Fate,
    candidates: &'w FixedBitSet,
    excluded: &'w FixedBitSet,
    /// The most vertices that a set below it can have.
    bound: usize,
    pivot: Option<usize>,
    /// The candidates around the pivot: those that are searched, and those that the bound cuts.
    branches: &'w [usize],
    cut: &'w [usize],
}

impl<'g> Walk<'g> {
    pub fn of_puzzle(graph: &'g Graph, lines: &Lines) -> Self {
        let cells = Vec::from_iter(cells(&lines.domains));
        let vertices =
            cells.iter().filter_map(|&(line, place)| lines.upright.vertex(line, place)).collect();
        Self {
            cells: Some(cells),
            ..Self::new(graph, vertices, Vec::new(), lines.count()..=lines.count())
        }
    }

    pub fn of_any_graph(search: &Search<'g>) -> Result<Self, Error> {
        let (graph, refusal) =
            (search.spec().graph, |cause: String| Method::BronKerbosch.refusal(cause));
        let Constraints { family, size, placed, blocked, turn, unique, weights, stars } =
            &search.spec().constraints;
        let count = graph.vertex_count();
        if count > MOST_VERTICES {
            let cause = format!(
                "is traced on graphs of up to {MOST_VERTICES} vertices, and this one has {count}"
            );
            return Err(refusal(cause).advise("use a smaller one"));
        }
        let is_plain =
            turn.is_none() && !unique && weights.is_none() && stars.is_none_or(|stars| stars == 1);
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
                return Err(refusal(cause.to_owned()).advise("ask for those"));
            }
        };
        let is_free = |vertex: &usize| {
            !blocked.contains(vertex)
                && placed.iter().all(|&own| own != *vertex && graph.edge(own, *vertex).is_none())
        };
        Ok(Self::new(graph, (0..count).filter(is_free).collect(), placed.clone(), sizes))
    }

    fn new(
        graph: &'g Graph,
        vertices: Vec<usize>,
        placed: Vec<usize>,
        sizes: RangeInclusive<usize>,
    ) -> Self {
        let mut places = vec![None; graph.vertex_count()];
        vertices.iter().zip(0..).for_each(|(&vertex, place)| places[vertex] = Some(place));
        let around = |&vertex: &usize| {
            let mut set = FixedBitSet::with_capacity(vertices.len());
            set.extend(graph.neighbours(vertex).chain([vertex]).filter_map(|other| places[other]));
            set
        };
        Self {
            graph,
            around: vertices.iter().map(around).collect(),
            vertices,
            cells: None,
            placed,
            chosen: Vec::new(),
            sizes,
        }
    }

    /// Shows each node to `observer`, and says whether it let the search finish.
    pub fn run(
        &mut self,
        control: &Control,
        observer: &mut dyn FnMut(&Node) -> ControlFlow<()>,
    ) -> Result<bool, Stop> {
        control.report_engine(Method::BronKerbosch);
        let (none, mut stop) = (FixedBitSet::with_capacity(self.vertices.len()), Ok(()));
        let mut all = none.clone();
        all.insert_range(..);
        let flow = self.extend(all, none, &mut |node| {
            control.report_nodes(1);
            stop = control.check();
            if stop.is_ok() { observer(node) } else { ControlFlow::Break(()) }
        });
        stop.map(|()| flow.is_continue())
    }

    fn extend(
        &mut self,
        mut candidates: FixedBitSet,
        mut excluded: FixedBitSet,
        observer: &mut dyn FnMut(&Node) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (size, least) = (self.placed.len() + self.chosen.len(), *self.sizes.start());
        let bound = size + self.room(&candidates);
        let choices =
            candidates.ones().chain(excluded.ones()).take_while(|_| bound > size && bound >= least);
        let pivot = choices.min_by_key(|&pivot| candidates.intersection_count(&self.around[pivot]));
        let (mut left, around) = (
            candidates.clone(),
            pivot.iter().flat_map(|&pivot| candidates.intersection(&self.around[pivot])),
        );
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
        observer(&Node {
            walk: self,
            fate,
            candidates: &candidates,
            excluded: &excluded,
            bound,
            pivot,
            branches: &branches,
            cut: &cut,
        })?;
        for place in branches {
            let [own_candidates, own_excluded] = [&candidates, &excluded].map(|set| {
                let mut set = set.clone();
                set.difference_with(&self.around[place]);
                set
            });
            self.chosen.push(place);
            self.extend(own_candidates, own_excluded, observer)?;
            self.chosen.pop();
            candidates.remove(place);
            excluded.insert(place);
        }
        ControlFlow::Continue(())
    }

    /// The most of these candidates that a set can take.
    fn room(&self, candidates: &FixedBitSet) -> usize {
        let Some(cells) = &self.cells else { return candidates.count_ones(..) };
        let meet = |(rows, columns): (u64, u64), at: usize| {
            (rows | 1 << cells[at].0, columns | 1 << cells[at].1)
        };
        let (rows, columns) = candidates.ones().fold((0, 0), meet);
        rows.count_ones().min(columns.count_ones()) as usize
    }

    fn sorted(&self, places: impl Iterator<Item = usize>, more: &[usize]) -> Vec<usize> {
        let mut set =
            Vec::from_iter(places.map(|place| self.vertices[place]).chain(more.iter().copied()));
        set.sort_unstable();
        set
    }
}

impl Node<'_> {
    pub fn depth(&self) -> usize {
        self.walk.chosen.len()
    }

    /// R, and in the puzzle the places of its queens in their lines.
    pub fn queens(&self) -> (Vec<usize>, Option<String>) {
        let Walk { chosen, placed, cells, .. } = self.walk;
        let places = cells
            .as_ref()
            .map(|cells| step::places(&Vec::from_iter(chosen.iter().map(|&at| cells[at]))));
        (self.walk.sorted(chosen.iter().copied(), placed), places)
    }

    pub fn step(&self) -> Step {
        let Self { walk, fate, candidates, excluded, bound, pivot, branches, cut } = *self;
        let (queens, least, is_puzzle) =
            (self.queens().0, walk.sizes.start(), walk.cells.is_some());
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
        let named =
            |name, places: &mut dyn Iterator<Item = usize>| (name, walk.sorted(places, &[]));
        let mut sets = vec![
            ("R", queens.clone()),
            named("P", &mut candidates.ones()),
            named("X", &mut excluded.ones()),
        ];
        if pivot.is_some() {
            sets.extend([
                named("pivot", &mut pivot.into_iter()),
                named("branches", &mut branches.iter().copied()),
            ]);
            sets.extend(is_puzzle.then(|| named("cut", &mut cut.iter().copied())));
        }
        let added = walk.chosen.last().map(|&place| walk.graph.name(walk.vertices[place]));
        let verb = if is_puzzle { "place" } else { "add" };
        let sentence =
            added.as_ref().map_or("start".to_owned(), |name| format!("{verb} {name}")) + &why;
        let label = added.unwrap_or("start".to_owned());
        Step {
            depth: self.depth(),
            fate,
            queens,
            label,
            sentence,
            details: String::new(),
            sets,
            stuck: Vec::new(),
        }
        .with_details(walk.graph)
    }
}

//! Chooses the engine for a search.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_graph::{BitGraph, Board, Graph};
use queens_independent::{Count, Record, Search, Shard, SizeCounts, Spec};

use crate::{
    Error, Fate, Method, complete, construct, counter,
    instance::{Instance, Upright},
    polya::{self, Verdict},
    sat,
    textbook::{self, Event, Lines},
};

/// The attempts of local search, when it is asked for by name.
const ATTEMPTS: usize = 200;

/// Answers a [`Search`] with the fastest [`Method`] that applies, or with one that you name.
///
/// Left to choose, it counts the puzzle on square boards up to 32 with a vectorised counter, and
/// finds one solution by construction, local search, propagation or SAT, on a board of any size.
/// On a torus it knows Pólya's theorem.
/// Everything else goes to the search's own Bron–Kerbosch.
///
/// ```
/// use queens_graph::Graph;
/// use queens_independent::Search;
/// use queens_puzzle::Solver;
///
/// let graph = Graph::queens(1000)?;
/// let search = Search::new(&graph).place([graph.vertex("b4")?, graph.vertex("d5")?]);
/// assert_eq!(Solver::new(search).seed(7).first()?.map(|set| set.len()), Some(1000));
/// # Ok::<(), queens_puzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a solver does nothing until it is asked"]
pub struct Solver<'g> {
    search: Search<'g>,
    method: Method,
    seed: Option<u64>,
}

impl<'g> Solver<'g> {
    /// Answers `search` by [`Method::Auto`].
    pub fn new(search: Search<'g>) -> Self {
        Self { search, method: Method::Auto, seed: None }
    }

    /// Uses this method. One that is plainly too slow for the board is refused, unless the search
    /// has a time limit.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Makes [`Solver::first`] give a random set, the same for the same seed on one thread. The sets
    /// are not equally likely. Counting and listing take no notice of this.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The number of sets.
    pub fn count(&self) -> Result<Count, Error> {
        match self.method {
            Method::Auto | Method::BronKerbosch if self.for_counter()?.is_none() => {
                Ok(self.search.count()?)
            }
            _ => Ok(self.count_by_size()?.total()),
        }
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        if let Some(instance) = self.for_counter()? {
            return Ok(counter::count(&self.search, &instance, None)?.counts());
        }
        if matches!(self.method, Method::Auto | Method::BronKerbosch) {
            return Ok(self.search.count_by_size()?);
        }
        if self.search.spec()?.checkpoint.is_some() {
            return Err(self.method.refusal("has no checkpoints; use auto or bron-kerbosch"));
        }
        let mut counts = SizeCounts::default();
        let _ = self.for_each(|set| {
            counts.add(set.len(), &1.into());
            ControlFlow::<()>::Continue(())
        })?;
        Ok(counts)
    }

    /// The number of sets that hold each vertex, found by listing them. A unique search counts
    /// only the set that it lists for each class.
    pub fn count_by_vertex(&self) -> Result<Vec<u64>, Error> {
        let graph = self.search.spec()?.graph;
        graph.check_size(BitGraph::MAX_VERTICES, "a search")?;
        let mut counts = vec![0; graph.vertex_count()];
        let _ = self.for_each(|set| {
            set.iter().for_each(|&vertex| counts[vertex] += 1);
            ControlFlow::<()>::Continue(())
        })?;
        Ok(counts)
    }

    /// Does one share of the count, as [`Search::count_shard`] does.
    pub fn count_shard(&self, shard: Shard) -> Result<Record, Error> {
        match (self.for_counter()?, self.method) {
            (Some(instance), _) => {
                Ok(counter::count(&self.search, &instance, Some(shard))?.record())
            }
            (None, Method::Auto | Method::BronKerbosch) => Ok(self.search.count_shard(shard)?),
            (None, method) => Err(method.refusal("has no shards; use auto or bron-kerbosch")),
        }
    }

    /// One set that the independent checker has passed, or `None` once it is proved that there is
    /// none. If local search gives up, that is an error.
    pub fn first(&self) -> Result<Option<Vec<usize>>, Error> {
        let spec = self.search.spec()?;
        let found = match self.find(spec)? {
            Some(set) if spec.unique => {
                spec.graph.images(&self.search.symmetries()?, &set).into_iter().next()
            }
            found => found,
        };
        let Some(set) = found else { return Ok(None) };
        if let Some(flaw) = spec.flaws(&set)?.first() {
            return Err(Error::Rejected { method: self.method, flaw: flaw.describe(spec.graph) });
        }
        Ok((spec.limit != Some(0)).then_some(set))
    }

    /// Shows each set to `visit`, as [`Search::for_each`] does. Each method has an order of its own.
    pub fn for_each<B>(
        &self,
        visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        match self.method {
            Method::Auto | Method::BronKerbosch => Ok(self.search.for_each(visit)?),
            Method::Construct | Method::LocalSearch => {
                Err(self.method.refusal("finds one solution, not all; use it to solve"))
            }
            _ => self.enumerate(self.search.spec()?.limit, visit),
        }
    }

    fn for_counter(&self) -> Result<Option<Instance<'g>>, Error> {
        let spec = self.search.spec()?;
        let fits =
            |upright: Upright| upright.rows == upright.columns && upright.rows <= counter::MAX_SIDE;
        Ok(Instance::of(spec).filter(|instance| {
            self.method == Method::Auto && spec.limit.is_none() && fits(instance.upright)
        }))
    }

    fn find(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        let (method, search) = (self.method, &self.search);
        if method == Method::Auto {
            match polya::decide(spec, self.seed.is_some()) {
                Some(Verdict::Impossible) => return Ok(None),
                Some(Verdict::Solution(set)) => return Ok(Some(set)),
                None => {}
            }
        }
        match (method, Instance::of(spec), self.seed) {
            (Method::Auto, Some(instance), seed) => complete::solve(search, &instance, seed),
            (Method::Auto | Method::BronKerbosch, _, None) => Ok(search.first()?),
            (Method::Auto | Method::BronKerbosch, _, Some(seed)) if spec.turn.is_none() => {
                first_shuffled(spec, seed)
            }
            (Method::LocalSearch, Some(instance), seed) => {
                let found =
                    complete::by_local_search(search, &instance, seed.unwrap_or(0), ATTEMPTS)?;
                found.map(Some).ok_or_else(|| {
                    method
                        .refusal("found no solution, and cannot prove that there is none; use auto")
                })
            }
            (Method::LocalSearch, None, _) => {
                Err(method.refusal("solves only the puzzle of queens on a flat board; use auto"))
            }
            (Method::Construct, instance, None) => {
                let Some(instance) = instance.filter(Instance::is_bare) else {
                    return Err(method.refusal(construct::NEEDS));
                };
                // This tries the construction first. Tiny boards that have none are settled by search.
                complete::solve(search, &instance, None)
            }
            (Method::Sat, Some(_), _) | (_, _, None) => {
                Ok(self.enumerate(Some(1), |set| ControlFlow::Break(set.to_vec()))?.break_value())
            }
            (_, _, Some(_)) => {
                Err(method.refusal("has no use for a seed on this question; leave the seed out"))
            }
        }
    }

    /// Runs a textbook method or the SAT solver, and passes on what the search's options keep.
    fn enumerate<B>(
        &self,
        limit: Option<u64>,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let spec @ Spec { graph, turn, control, .. } = self.search.spec()?;
        let group = if spec.unique { self.search.symmetries()? } else { Vec::new() };
        let (mut given, mut flow) = (0, ControlFlow::Continue(()));
        let mut pass_on = |set: &[usize]| {
            let is_fixed = turn.is_none_or(|turn| graph.images(&[turn.into()], set)[0] == set);
            if limit != Some(0)
                && is_fixed
                && graph.images(&group, set).first().is_none_or(|first| first == set)
            {
                given += 1;
                flow = visit(set);
            }
            if flow.is_break() || limit == Some(given) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let ran = if self.method == Method::Sat {
            if let Some(upright) = Upright::of(spec).filter(|_| self.is_exhaustive(spec, limit)) {
                self.check_feasible(spec, upright.rows - spec.placed.len(), limit)?;
            }
            sat::for_each(spec, self.seed.filter(|_| limit == Some(1)), pass_on)
        } else {
            let lines = Lines::new(&self.search, self.method)?;
            let open = match self.method {
                // Permutations of a long line are many even when the lines are few.
                Method::Permutations => {
                    lines.open.midpoint(lines.upright.columns - spec.placed.len())
                }
                _ => lines.open,
            };
            self.check_feasible(spec, open, limit)?;
            let observer = |event: Event| match event.fate {
                Fate::Solution => pass_on(&lines.vertices(event.queens.iter().copied())),
                _ => ControlFlow::Continue(()),
            };
            textbook::run(self.method, &lines, control, observer).map(drop).map_err(Error::from)
        };
        match ran {
            Err(Error::Search(error)) => Err(error.with_partial(|_| given.into()).into()),
            ran => ran.map(|()| flow),
        }
    }

    /// Whether finding `limit` sets may take the method's whole tree.
    fn is_exhaustive(&self, Spec { graph, turn, .. }: &Spec, limit: Option<u64>) -> bool {
        // A torus or a symmetry may leave no solution, and then even the first takes it all.
        let may_be_none = turn.is_some() || graph.board().is_some_and(Board::wraps_sideways);
        limit.is_none_or(|limit| limit > 1000) || may_be_none && self.method != Method::Sat
    }

    /// Refuses a method that would not finish on this many `open` lines, unless time is limited.
    fn check_feasible(&self, spec: &Spec, open: usize, limit: Option<u64>) -> Result<(), Error> {
        if spec.control.time_left().is_some() {
            return Ok(());
        }
        textbook::check_feasible(self.method, open, self.is_exhaustive(spec, limit))
    }
}

/// The first set of Bron–Kerbosch on the graph with its vertices in a random order.
fn first_shuffled(
    Spec { graph, question, placed, blocked, control, .. }: &Spec,
    seed: u64,
) -> Result<Option<Vec<usize>>, Error> {
    graph.check_size(BitGraph::MAX_VERTICES / 8, "a random set")?;
    let mut new: Vec<_> = (0..graph.vertex_count()).collect();
    Rng::with_seed(seed).shuffle(&mut new);
    let shuffled = Graph::from_edges(
        new.len(),
        graph.edges().map(|edge| (new[edge.source()], new[edge.target()])),
    )?;
    let [placed, blocked] =
        [placed, blocked].map(|vertices| vertices.iter().map(|&vertex| new[vertex]));
    let found = Search::new(&shuffled)
        .question(*question)
        .place(placed)
        .block(blocked)
        .control(control)
        .first()?;
    Ok(found.map(|set| {
        (0..new.len()).filter(|&vertex| set.binary_search(&new[vertex]).is_ok()).collect()
    }))
}

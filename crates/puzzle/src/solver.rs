use std::ops::ControlFlow;

use queens_engine::{Batch, Best, Count, Engines, Record, Sets, Shard, SizeCounts, Spec, Visitor};
use queens_graph::Graph;
use queens_independent::Search;

use crate::{Error, Method, engines::engines};

/// Answers a [`Search`] with the fastest [`Method`] that applies, or with one that you name.
///
/// Left to choose, it counts and lists the puzzle on boards up to 32×32 with a vectorised counter.
/// It finds one solution by construction, local search, propagation or SAT, on a board of any size.
/// On a torus it knows Pólya's theorem.
/// Everything else goes to the search's own engines: Bron–Kerbosch, the sweep and the reductions.
///
/// It fails where the search does, and where a method that you name cannot answer.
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

    /// Makes [`Solver::first`] give a random set, the same for the same seed. Some
    /// sets are likelier than others; for an even draw, use [`Solver::sample`], which takes this seed
    /// too. Counting and listing ignore it.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The number of sets.
    pub fn count(&self) -> Result<Count, Error> {
        Ok(self.run(|engines, spec| engines.count(spec, false))?.total())
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        self.run(|engines, spec| engines.count(spec, true))
    }

    /// The number of sets that hold each vertex. A unique search counts only the set that it lists
    /// for each class.
    ///
    /// ```
    /// use queens_graph::{Board, Graph, Piece};
    /// use queens_independent::{Question, Search};
    /// use queens_puzzle::Solver;
    ///
    /// let graph = Graph::new(Board::new(1, 100)?, Piece::king());
    /// let counts = Solver::new(Search::new(&graph).question(Question::All)).heatmap()?;
    /// assert_eq!(counts[0].to_string(), "354224848179261915075");
    /// # Ok::<(), queens_puzzle::Error>(())
    /// ```
    pub fn heatmap(&self) -> Result<Vec<Count>, Error> {
        self.search.spec().graph.check_size(Graph::MAX_STORED_VERTICES, "a heatmap")?;
        self.run(Engines::count_by_vertex)
    }

    /// The same as [`Solver::heatmap`], for counts that fit in 64 bits. Fails if one does not.
    pub fn count_by_vertex(&self) -> Result<Vec<u64>, Error> {
        let counts: Option<_> = self.heatmap()?.iter().map(Count::to_u64).collect();
        Ok(counts.ok_or_else(queens_engine::Error::overflow)?)
    }

    /// This many sets, each drawn exactly uniformly and independently, or none if there is no set.
    /// A unique search draws its classes uniformly, and a search's limit is passed over.
    ///
    /// The same [seed](Solver::seed), which is 0 unless you give one, draws the same sets. It takes
    /// about as long as a count by the sweep, or else as long as listing all the sets.
    ///
    /// ```
    /// use queens_graph::{Board, Graph, Piece};
    /// use queens_independent::Search;
    /// use queens_puzzle::Solver;
    ///
    /// let graph = Graph::new(Board::new(12, 12)?, Piece::king());
    /// let sets = Solver::new(Search::new(&graph)).seed(1).sample(5)?;
    /// assert!(sets.len() == 5 && sets.iter().all(|kings| kings.len() == 36));
    /// # Ok::<(), queens_puzzle::Error>(())
    /// ```
    pub fn sample(&self, draws: usize) -> Result<Vec<Vec<usize>>, Error> {
        let mut sets = Vec::new();
        self.for_each_sample(draws as u64, &mut |set| {
            sets.push(set.to_vec());
            ControlFlow::Continue(())
        })?;
        Ok(sets)
    }

    /// Shows the same sets one by one, so that the command need not hold them. False if there is none.
    #[doc(hidden)]
    pub fn for_each_sample(&self, draws: u64, visit: &mut Visitor) -> Result<bool, Error> {
        self.run(|engines, spec| engines.sample(spec, draws, self.seed.unwrap_or(0), visit))
    }

    /// Does one share of the count, as [`Search::count_shard`] does.
    pub fn count_shard(&self, shard: Shard) -> Result<Record, Error> {
        self.run(|engines, spec| engines.count_shard(spec, shard))
    }

    /// One set that the independent checker has passed, or `None` once it is proved that there is
    /// none. If local search gives up, that is an error.
    pub fn first(&self) -> Result<Option<Vec<usize>>, Error> {
        let set = self.run(|engines, spec| engines.first(spec, self.seed))?;
        set.iter().try_for_each(|set| self.check(set)).map(|()| set)
    }

    /// As [`Search::best`]: the best set so far if a search for an optimum is stopped. The set has
    /// passed the checker.
    pub fn best(&self) -> Result<Option<Best>, Error> {
        let best = self.run(|engines, spec| engines.best(spec, self.seed))?;
        best.iter().try_for_each(|best| self.check(best.set())).map(|()| best)
    }

    /// Shows each set to `visit`, as [`Search::for_each`] does. Each method has an order of its own.
    pub fn for_each<B>(
        &self,
        visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.run(|engines, spec| engines.for_each(spec, visit))
    }

    /// Shows the same sets many at a time, which lets the command print as fast as it searches.
    #[doc(hidden)]
    pub fn for_each_batch<B>(
        &self,
        visit: impl FnMut(&Batch) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.run(|engines, spec| engines.for_each_batch(spec, visit))
    }

    /// The sets of [`Solver::for_each`], in the same order, found on this thread as they are asked
    /// for. The textbook methods and SAT cannot pause, so they search ahead and hold as many sets as
    /// they have already given.
    ///
    /// ```
    /// use queens_graph::Graph;
    /// use queens_independent::Search;
    /// use queens_puzzle::Solver;
    ///
    /// let graph = Graph::queens(20)?;
    /// for set in Solver::new(Search::new(&graph)).iter()?.take(3) {
    ///     assert_eq!(set?.len(), 20);
    /// }
    /// # Ok::<(), queens_puzzle::Error>(())
    /// ```
    pub fn iter(&self) -> Result<Sets, Error> {
        self.run(Engines::iter)
    }

    /// All the sets of [`Solver::for_each`] at once, for when they are few enough to hold.
    pub fn to_vec(&self) -> Result<Vec<Vec<usize>>, Error> {
        self.run(Engines::to_vec)
    }

    fn check(&self, set: &[usize]) -> Result<(), Error> {
        let spec = self.search.spec();
        let flaw = spec.flaws(set)?.first().map(|flaw| flaw.describe(spec.graph));
        flaw.map_or(Ok(()), |flaw| Err(Error::Rejected { method: self.method, flaw }))
    }

    fn run<T>(
        &self,
        job: impl FnOnce(&Engines, &Spec) -> Result<T, queens_engine::Error>,
    ) -> Result<T, Error> {
        job(&engines(self.method), self.search.spec()).map_err(|error| self.method.blame(error))
    }
}

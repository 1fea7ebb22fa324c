//! What can be asked of a search, once its question is stated.

use std::ops::ControlFlow;

use queens_engine::{
    Batch, Best, Count, Error, Estimate, Flaw, Job, Listing, Method, Record, Sets, Shard, Size,
    SizeCounts, Spec, Visitor,
    estimate::Runs,
    store::{Checkpointer, Finished},
};
use queens_graph::{Graph, Symmetry};

use super::Search;
use crate::{
    counting,
    engines::{self, choose},
    estimating, sample,
};

impl Search<'_> {
    /// The number of sets.
    pub fn count(&self) -> Result<Count, Error> {
        Ok(self.counts(false)?.total())
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        self.counts(true)
    }

    /// An estimate of the number of sets with a 95% interval, or the exact number if that is quick.
    ///
    /// It uses all the time that the control allows, and the interval narrows with the square root of that.
    /// Without a time limit it takes 5 seconds, or up to a minute if it needs that. It fails if the time does
    /// not give an honest interval. A limit on the sets and a checkpoint play no part.
    ///
    /// ```
    /// use queens::{Graph, Search};
    ///
    /// println!("{}", Search::new(&Graph::queens(8)?).estimate()?);
    /// # if false {
    /// let estimate = Search::new(&Graph::queens(100)?).estimate()?;
    /// println!("from {:e} to {:e}", estimate.low(), estimate.high());
    /// # }
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn estimate(&self) -> Result<Estimate, Error> {
        let spec = &Spec { limit: None, checkpoint: None, ..self.spec.clone() };
        estimating::estimate(spec, |spec| Search { spec: spec.clone(), ..*self }.count())
    }

    /// Does one share of the count, the same on any machine. [`Record::merge`] adds the shares up.
    pub fn count_shard(&self, shard: Shard) -> Result<Record, Error> {
        Ok(self.run_count(true, Some(shard))?.record())
    }

    /// The number of sets that hold each vertex. A unique search counts only the set that it lists
    /// for each class.
    ///
    /// ```
    /// use queens::{Board, Graph, Piece, Question, Search};
    ///
    /// let graph = Graph::new(Board::new(1, 100)?, Piece::king());
    /// let counts = Search::new(&graph).question(Question::All).heatmap()?;
    /// assert_eq!(counts[0].to_string(), "354224848179261915075");
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn heatmap(&self) -> Result<Vec<Count>, Error> {
        let spec = &self.spec;
        spec.graph.check_size(Graph::MAX_STORED_VERTICES, "a heatmap")?;
        // These depend on which sets are listed.
        if spec.limit.is_some() || spec.constraints.unique {
            return self.list()?.heatmap(spec);
        }
        choose(spec, Job::Heatmap)?.heatmap(spec)
    }

    /// This many sets, each drawn exactly uniformly and independently, or none if there is no set.
    /// A unique search draws its classes uniformly, and a limit plays no part.
    ///
    /// The same [seed](Search::seed), which is 0 unless you give one, draws the same sets. It takes
    /// about as long as a count by the sweep, or else as long as listing all the sets.
    ///
    /// ```
    /// use queens::{Board, Graph, Piece, Search};
    ///
    /// let graph = Graph::new(Board::new(12, 12)?, Piece::king());
    /// let sets = Search::new(&graph).seed(1).sample(5)?;
    /// assert!(sets.len() == 5 && sets.iter().all(|kings| kings.len() == 36));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn sample(&self, draws: usize) -> Result<Vec<Vec<usize>>, Error> {
        collect(|visit| self.for_each_sample(draws as u64, visit))
    }

    /// As [`Search::sample`], for sets that are too many to count, and only nearly uniformly.
    ///
    /// ```
    /// use queens::{Graph, Search};
    ///
    /// let sets = Search::new(&Graph::queens(50)?).seed(1).approximate_sample(3)?;
    /// assert!(sets.len() == 3 && sets.iter().all(|queens| queens.len() == 50));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn approximate_sample(&self, draws: usize) -> Result<Vec<Vec<usize>>, Error> {
        collect(|visit| self.for_each_approximate_sample(draws as u64, visit))
    }

    /// One set that the independent checker has passed, or `None` once it is proved that there is none.
    /// It need not be the first that is listed. Without a seed, it may differ from run to run on
    /// several threads.
    pub fn first(&self) -> Result<Option<Vec<usize>>, Error> {
        self.best()?.map(Best::into_optimum).transpose()
    }

    /// As [`Search::first`], but a search for an optimum that is stopped gives its best set so far and
    /// a proven bound. Local search makes that set good even where no proof is in reach.
    ///
    /// ```
    /// use std::time::Duration;
    /// use queens::{Board, Control, Graph, Piece, Search};
    ///
    /// let graph = Graph::new(Board::new(41, 41)?.torus(), Piece::knight());
    /// let control = Control::new().time_limit(Duration::from_millis(50));
    /// let best = Search::new(&graph).control(&control).best()?.expect("there is a set");
    /// assert!(best.set().len() as f64 <= best.bound().to_f64());
    /// println!("from {} to {}", best.value(), best.bound());
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn best(&self) -> Result<Option<Best>, Error> {
        let spec = &self.spec;
        let Some(best) = engines::best(spec)?.filter(|_| spec.limit != Some(0)) else {
            return Ok(None);
        };
        let best = match spec.representative() {
            Ok(first_of_class) => best.map_set(first_of_class),
            Err(error) => best.stopped(error.stop().ok_or(error)?),
        };
        match spec.constraints.flaws(spec.graph, best.set())?.first() {
            Some(flaw) => Err(Error::rejected(flaw.describe(spec.graph))),
            None => Ok(Some(best)),
        }
    }

    /// Shows each set to `visit`, on this thread, while other threads search ahead.
    pub fn for_each<B>(
        &self,
        visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.list()?.for_each(&self.spec, visit)
    }

    /// The sets of [`Search::for_each`], in the same order, found on this thread as they are asked
    /// for. The textbook methods and SAT cannot pause, so they search ahead and hold as many sets as
    /// they have already given.
    ///
    /// ```
    /// use queens::{Graph, Search};
    ///
    /// let graph = Graph::queens(20)?;
    /// for set in Search::new(&graph).iter()?.take(3) {
    ///     assert_eq!(set?.len(), 20);
    /// }
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn iter(&self) -> Result<Sets, Error> {
        Sets::new(choose(&self.spec, Job::List)?, &self.spec)
    }

    /// All the sets of [`Search::for_each`] at once, for when they are few enough to hold.
    pub fn to_vec(&self) -> Result<Vec<Vec<usize>>, Error> {
        collect(|visit| self.for_each(visit))
    }

    /// The board's rotations and reflections that also preserve the placed vertices, the blocked ones
    /// and the weights, the identity first.
    pub fn symmetries(&self) -> Result<Vec<Symmetry>, Error> {
        self.spec.symmetries()
    }

    /// Why `set` is not one of the search's sets: nothing, if it is. Up to 1000 attacks are given.
    ///
    /// The checker shares no code with the searches. Only to learn the size of an optimum does
    /// this run one. Any set of a class passes, even in a unique search.
    ///
    /// ```
    /// use queens::{Graph, Search};
    ///
    /// let graph = Graph::queens(2)?;
    /// let flaws = Search::new(&graph).check(&[0, 3])?;
    /// assert_eq!(flaws[0].describe(&graph), "a1 and b2 attack each other along a diagonal");
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn check(&self, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        let spec = &self.spec;
        spec.validate()?;
        let mut flaws = spec.constraints.flaws(spec.graph, set)?;
        if flaws.is_empty() && spec.constraints.size == Size::Optimum {
            let mut any = Spec { limit: None, seed: None, ..spec.clone() };
            any.constraints.unique = false;
            let optimum = engines::best(&any)?.map(Best::into_optimum).transpose()?;
            flaws.extend(optimum.and_then(|best| Flaw::short_of(&spec.constraints, set, &best)));
        }
        Ok(flaws)
    }

    fn list(&self) -> Result<Listing<'_>, Error> {
        choose(&self.spec, Job::List)?.list(&self.spec)
    }

    /// Without `by_size`, only the total means anything.
    fn counts(&self, by_size: bool) -> Result<SizeCounts, Error> {
        let spec = &self.spec;
        if spec.limit.is_some() && spec.checkpoint.is_none() {
            return choose(spec, Job::Count)?.list(spec)?.count(spec);
        }
        Ok(self.run_count(by_size, None)?.counts())
    }

    fn run_count(&self, by_size: bool, shard: Option<Shard>) -> Result<Finished, Error> {
        let spec = &self.spec;
        let engine = choose(spec, if shard.is_some() { Job::Shard } else { Job::Count })?;
        counting::by(engine, spec, by_size, Checkpointer::open(spec, engine.stored_names(), shard)?)
    }
}

/// What the other crates of this workspace need, and users do not.
#[doc(hidden)]
impl<'g> Search<'g> {
    /// All that the search was told.
    pub fn spec(&self) -> &Spec<'g> {
        &self.spec
    }

    /// Asks about the edges alone, whatever stars a puzzle has. It must follow the question.
    pub fn of_edges(mut self) -> Self {
        self.spec.constraints.stars = None;
        self
    }

    /// Shows the sets of [`Search::sample`] one by one. False if there is none.
    pub fn for_each_sample(&self, draws: u64, visit: &mut Visitor) -> Result<bool, Error> {
        let spec = &Spec { limit: None, ..self.spec.clone() };
        let drawn = sample::draw(choose(spec, Job::Sample)?, spec, draws, visit);
        drawn.map_err(|error| error.with_partial(|_| Count::default()))
    }

    /// The same for [`Search::approximate_sample`]. Where an exact sample is as quick, or is the only
    /// kind, it is that.
    pub fn for_each_approximate_sample(
        &self,
        draws: u64,
        visit: &mut Visitor,
    ) -> Result<bool, Error> {
        let spec = &Spec { limit: None, checkpoint: None, ..self.spec.clone() };
        let is_only_exact = spec.method == Method::Auto && choose(spec, Job::Estimate).is_err();
        match is_only_exact || engines::has_formula(spec) {
            true => self.for_each_sample(draws, visit),
            false => estimating::sample(spec, draws, visit),
        }
    }

    /// Whether [`Search::estimate`] has any way but an exact count.
    pub fn can_estimate(&self) -> bool {
        let side = self.spec.graph.rectangle().map_or(0, |board| board.rows().max(board.columns()));
        side <= queens_lines::particles::LONGEST_SIDE
            && self.spec.constraints.size != Size::Optimum
            && choose(&self.spec, Job::Estimate).is_ok()
    }

    /// For the tests: an estimate from this many runs of this width, which is the same on any machine.
    pub fn estimate_by_runs(&self, runs: u64, width: usize) -> Result<Option<Estimate>, Error> {
        let spec = &self.spec;
        let estimators = choose(spec, Job::Estimate)?.estimators(spec, false)?;
        let Some(estimator) = estimators.first() else { return Ok(Some(Count::default().into())) };
        Ok(Runs::new(&**estimator, spec.seed.unwrap_or(0), &spec.control)
            .exactly(runs, width)?
            .estimate())
    }

    /// Shows the sets of [`Search::for_each`] many at a time, which lets the command print as fast as
    /// it searches.
    pub fn for_each_batch<B>(
        &self,
        visit: impl FnMut(&Batch) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.list()?.for_each_batch(&self.spec, visit)
    }
}

fn collect<T>(
    job: impl FnOnce(&mut Visitor) -> Result<T, Error>,
) -> Result<Vec<Vec<usize>>, Error> {
    let mut sets = Vec::new();
    job(&mut |set| {
        sets.push(set.to_vec());
        ControlFlow::Continue(())
    })?;
    Ok(sets)
}

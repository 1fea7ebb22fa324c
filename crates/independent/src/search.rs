use std::{
    ops::{Bound, ControlFlow, RangeBounds},
    path::PathBuf,
};

use queens_engine::{
    Batch, Best, Constraints, Control, Count, Error, Family, Flaw, Job, Listing, Method, Question,
    Record, Sets, Shard, Size, SizeCounts, Spec, Turn, Visitor,
    store::{Checkpointer, Finished},
};
use queens_graph::{BitGraph, Graph, Regions, Symmetry, Weights};

use crate::{
    counting,
    engines::{self, choose},
    sample,
};

/// A question about the sets of a graph, which the fastest engine for it answers.
///
/// State the question with the builder's methods, in any order, and then ask for a count, a heatmap,
/// one set, a sample or all the sets. Each set is a list of vertices in ascending order. The sets come
/// in an order that depends on the graph, the question and the method, and not on the machine.
///
/// Time may grow exponentially. A search fails if the graph is too large for every engine that could
/// take it, if its constraints contradict each other, if the [`Method`] that you name cannot answer,
/// or if its [`Control`] stops it.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::{Graph, Search};
///
/// let graph = Graph::queens(8)?;
/// let search = Search::new(&graph).place([graph.vertex("b4")?, graph.vertex("d5")?]);
/// assert_eq!(search.count()?, 2);
///
/// let _ = search.for_each(|set| {
///     println!("{:?}", set.iter().map(|&vertex| graph.name(vertex)).collect::<Vec<_>>());
///     ControlFlow::<()>::Continue(())
/// })?;
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a search does nothing until it is counted or listed"]
pub struct Search<'g> {
    spec: Spec<'g>,
    /// The question and the sizes that were asked for, from which the spec's family and size follow.
    question: Option<Question>,
    sizes: Option<Size>,
}

impl<'g> Search<'g> {
    /// The most vertices of a graph that Bron–Kerbosch searches.
    pub const MAX_VERTICES: usize = BitGraph::MAX_VERTICES;

    /// Asks the [default question](Question::default_for) of `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        let any = Constraints::new(Family::Independent, Size::Any);
        Self { spec: Spec::new(graph, any, &Control::new()), question: None, sizes: None }
            .resolved()
    }

    /// Asks this question instead.
    ///
    /// A puzzle with several stars in a region has only its own question, and refuses any other.
    pub fn question(mut self, question: Question) -> Self {
        self.question = Some(question);
        self.resolved()
    }

    /// Asks for the question's kind of set in these sizes, instead of its own size or its optimum.
    ///
    /// ```
    /// use queens::{Graph, Question, Search};
    ///
    /// let graph = Graph::queens(4)?;
    /// assert_eq!(Search::new(&graph).sizes(3..).count()?, 26);
    /// assert_eq!(Search::new(&graph).question(Question::Dominating).sizes(2..=3).count()?, 332);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn sizes(mut self, sizes: impl RangeBounds<usize>) -> Self {
        let least = match sizes.start_bound() {
            Bound::Included(&least) => least,
            Bound::Excluded(below) => below.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let most = match sizes.end_bound() {
            Bound::Included(&most) => Some(most),
            Bound::Excluded(above) => above.checked_sub(1),
            Bound::Unbounded => Some(usize::MAX),
        };

        let most = most.filter(|&most| most >= least);
        self.sizes = Some(most.map_or(Size::Between(1, 0), |most| Size::between(least, most)));
        self.resolved()
    }

    /// Asks instead for the independent sets of the greatest weight, with one weight for each vertex.
    /// With sizes, or with any question but [`Question::Maximum`], the search is refused.
    ///
    /// ```
    /// use queens::{Graph, Search, Weights};
    ///
    /// let path = Graph::from_edges(3, [(0, 1), (1, 2)])?;
    /// assert_eq!(Search::new(&path).heaviest(&Weights::new([2, 5, 2])?).to_vec()?, [[1]]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn heaviest(mut self, weights: &Weights) -> Self {
        (self.spec.constraints.weights, self.spec.constraints.is_lightest) =
            (Some(weights.clone()), false);
        self.resolved()
    }

    /// Asks instead for the dominating sets of the least weight, with one weight for each vertex. With sizes,
    /// or with any question but [`Question::Dominating`] and [`Question::TotalDominating`], the search is refused.
    ///
    /// ```
    /// use queens::{Graph, Search, Weights};
    ///
    /// let path = Graph::from_edges(3, [(0, 1), (1, 2)])?;
    /// assert_eq!(Search::new(&path).lightest(&Weights::new([2, 5, 2])?).to_vec()?, [[0, 2]]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn lightest(mut self, weights: &Weights) -> Self {
        (self.spec.constraints.weights, self.spec.constraints.is_lightest) =
            (Some(weights.clone()), true);
        self.resolved()
    }

    /// Keeps only the sets that hold these vertices, which must not be adjacent.
    pub fn place(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        merge(&mut self.spec.constraints.placed, vertices);
        self
    }

    /// Keeps only the sets that avoid these vertices.
    pub fn block(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        merge(&mut self.spec.constraints.blocked, vertices);
        self
    }

    /// Keeps only the sets that use no other vertices than these, by blocking all the others. Fails if the
    /// graph lacks one of them, or has more than 4,000,000 vertices.
    ///
    /// ```
    /// use queens::{Graph, Question, Search};
    ///
    /// let graph = Graph::queens(10)?;
    /// let search = Search::new(&graph).question(Question::Dominating).within((0..100).step_by(11))?;
    /// assert_eq!(search.first()?.map(|queens| queens.len()), Some(6));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn within(self, vertices: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let (graph, mut inside) = (self.spec.graph, Vec::new());
        graph.check_size(Graph::MAX_STORED_VERTICES, "a search within some vertices")?;
        merge(&mut inside, vertices);
        graph.check_vertices(&inside)?;
        Ok(self.block(
            (0..graph.vertex_count()).filter(|vertex| inside.binary_search(vertex).is_err()),
        ))
    }

    /// Keeps only the sets that this turn of the board maps to themselves.
    pub fn symmetric(mut self, turn: Turn) -> Self {
        self.spec.constraints.turn = Some(turn);
        self
    }

    /// Keeps one set from each class of symmetric sets: the class's first in lexicographic order.
    ///
    /// On a board, the classes are those under the search's [symmetries](Search::symmetries). On any
    /// other graph of up to 4,096 vertices, they are those under every automorphism that preserves the
    /// constraints.
    ///
    /// ```
    /// use queens::{Graph, Question, Search};
    ///
    /// let ring = Graph::from_edges(6, (0..6).map(|vertex| (vertex, (vertex + 1) % 6)))?;
    /// let classes = Search::new(&ring).question(Question::Maximal).unique().count()?;
    /// assert_eq!(classes, 2);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn unique(mut self) -> Self {
        self.spec.constraints.unique = true;
        self
    }

    /// Ends the search once it has found this many sets.
    pub fn limit(mut self, sets: u64) -> Self {
        self.spec.limit = Some(sets);
        self
    }

    /// Uses this method, where [`Method::Auto`] takes the fastest. One that is plainly too slow for the
    /// board is refused, unless the search has a time limit.
    pub fn method(mut self, method: Method) -> Self {
        self.spec.method = method;
        self
    }

    /// Decides what [`Search::sample`] draws, and makes [`Search::first`] give a random set, though
    /// not each with the same chance. The same seed gives the same sets.
    ///
    /// ```
    /// use queens::{Graph, Search};
    ///
    /// let graph = Graph::queens(1000)?;
    /// let search = Search::new(&graph).place([graph.vertex("b4")?, graph.vertex("d5")?]);
    /// assert_eq!(search.seed(7).first()?.map(|set| set.len()), Some(1000));
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn seed(mut self, seed: u64) -> Self {
        self.spec.seed = Some(seed);
        self
    }

    /// Runs under `control`: its threads, time limit and cancellation.
    pub fn control(mut self, control: &Control) -> Self {
        self.spec.control = control.clone();
        self
    }

    /// Saves a count in this file every second, and resumes from the file if it exists. A file that
    /// holds another count is refused and left as it is. Only a count is saved.
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.spec.checkpoint = Some(path.into());
        self
    }

    /// Does the same count or shard on the board's mirror image, so that it
    /// checks a first run by different work. [`Record::merge`] compares the two records of a shard. Only
    /// [`Method::TwoColours`] and [`Method::EmptyLines`] can do this.
    pub fn mirror(mut self) -> Self {
        self.spec.is_mirrored = true;
        self
    }

    /// The number of sets.
    pub fn count(&self) -> Result<Count, Error> {
        Ok(self.counts(false)?.total())
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        self.counts(true)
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

    /// Works out the family, the size and the stars from all that has been said.
    fn resolved(mut self) -> Self {
        let Spec { graph, constraints, .. } = &mut self.spec;
        let weighed =
            if constraints.is_lightest { Question::Dominating } else { Question::Maximum };
        let weighed = constraints.weights.is_some().then_some(weighed);
        constraints.ask(self.question.or(weighed).unwrap_or(Question::default_for(graph)));
        constraints.size = self.sizes.unwrap_or(constraints.size);
        // The edges alone enforce one star, so such a puzzle may be asked any other question.
        let stars = graph.regions().map(Regions::stars);
        self.spec.constraints.stars =
            stars.filter(|&stars| stars > 1 || self.spec.asks_for_stars());
        self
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

fn merge(sorted: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    sorted.extend(more);
    sorted.sort_unstable();
    sorted.dedup();
}

use std::{
    ops::{Bound, ControlFlow, RangeBounds},
    path::PathBuf,
};

use queens_engine::{
    Best, Constraints, Control, Count, Engines, Error, Family, Flaw, Question, Record, Sets, Shard,
    Size, SizeCounts, Spec, Turn,
};
use queens_graph::{BitGraph, Graph, Regions, Symmetry, Weights};

use crate::engines::FOR_ANY_GRAPH;

/// A question about the independent sets of a graph, answered by Bron–Kerbosch or by the sweep,
/// whichever is faster. The sweep counts without listing, where the graph is narrow. For one
/// largest or heaviest set, reductions shrink the graph first, and it may be as large as any.
///
/// Each set is a slice of vertices in ascending order. The sets come in an order that depends on
/// the graph and the question alone, not on the threads or the processor. Time may grow
/// exponentially. Bron–Kerbosch takes memory for the square of the vertices, and the sweep keeps to
/// its [limit](Control::memory_limit).
///
/// A search fails if the graph has more than [`Search::MAX_VERTICES`] and no other engine takes it,
/// if its constraints contradict each other, or if its [`Control`] stops it.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens_graph::Graph;
/// use queens_independent::Search;
///
/// let graph = Graph::queens(8)?;
/// let search = Search::new(&graph).place([graph.vertex("b4")?, graph.vertex("d5")?]);
/// assert_eq!(search.count()?, 2);
///
/// let _ = search.for_each(|set| {
///     println!("{:?}", set.iter().map(|&vertex| graph.name(vertex)).collect::<Vec<_>>());
///     ControlFlow::<()>::Continue(())
/// })?;
/// # Ok::<(), queens_independent::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a search does nothing until it is counted or listed"]
pub struct Search<'g> {
    spec: Spec<'g>,
    /// The sizes that were asked for, which outlast a change of question.
    sizes: Option<Size>,
}

impl<'g> Search<'g> {
    /// The most vertices of a graph that Bron–Kerbosch searches.
    pub const MAX_VERTICES: usize = BitGraph::MAX_VERTICES;

    /// Asks the [default question](Question::default_for) of `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        let any = Constraints::new(Family::Independent, Size::Any);
        Self { spec: Spec::new(graph, any, &Control::new()), sizes: None }
            .question(Question::default_for(graph))
    }

    /// Asks this question instead.
    ///
    /// A puzzle with several stars in a region has only its own question, and refuses any other.
    pub fn question(mut self, question: Question) -> Self {
        self.spec.constraints.ask(question);
        self.spec.constraints.size = self.sizes.unwrap_or(self.spec.constraints.size);
        self.with_stars()
    }

    /// Asks about the edges alone, whatever stars a puzzle has.
    #[doc(hidden)]
    pub fn of_edges(mut self) -> Self {
        self.spec.constraints.stars = None;
        self
    }

    /// The edges see to one star, so under another question there is nothing more to ask.
    fn with_stars(mut self) -> Self {
        let stars = self.spec.graph.regions().map(Regions::stars);
        self.spec.constraints.stars =
            stars.filter(|&stars| stars > 1 || self.spec.asks_for_stars());
        self
    }

    /// Asks for the question's kind of set in these sizes, instead of its own size or its optimum.
    ///
    /// ```
    /// use queens_graph::Graph;
    /// use queens_independent::{Question, Search};
    ///
    /// let graph = Graph::queens(4)?;
    /// assert_eq!(Search::new(&graph).sizes(3..).count()?, 26);
    /// assert_eq!(Search::new(&graph).question(Question::Dominating).sizes(2..=3).count()?, 332);
    /// # Ok::<(), queens_independent::Error>(())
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
        (self.spec.constraints.weights, self.spec.constraints.stars) = (None, None);
        let most = most.filter(|&most| most >= least);
        self.spec.constraints.size =
            most.map_or(Size::Between(1, 0), |most| Size::between(least, most));
        self.sizes = Some(self.spec.constraints.size);
        self.with_stars()
    }

    /// Asks instead for the independent sets of the greatest weight, with one weight for each vertex.
    /// A later question or range of sizes overrules this.
    ///
    /// ```
    /// use queens_graph::{Graph, Weights};
    /// use queens_independent::Search;
    ///
    /// let path = Graph::from_edges(3, [(0, 1), (1, 2)])?;
    /// assert_eq!(Search::new(&path).heaviest(&Weights::new([2, 5, 2])?).to_vec()?, [[1]]);
    /// # Ok::<(), queens_independent::Error>(())
    /// ```
    pub fn heaviest(mut self, weights: &Weights) -> Self {
        self.sizes = None;
        self.spec.constraints.ask(Question::Maximum);
        self.spec.constraints.weights = Some(weights.clone());
        self.with_stars()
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

    /// Keeps only the sets that this turn of the board maps to themselves.
    pub fn symmetric(mut self, turn: Turn) -> Self {
        self.spec.constraints.turn = Some(turn);
        self
    }

    /// Keeps one set from each class under the search's [symmetries](Search::symmetries). The set
    /// that is listed is the class's first in lexicographic order.
    pub fn unique(mut self) -> Self {
        self.spec.constraints.unique = true;
        self
    }

    /// Ends the search once it has found this many sets.
    pub fn limit(mut self, sets: u64) -> Self {
        self.spec.limit = Some(sets);
        self
    }

    /// Runs under `control`: its threads, time limit and cancellation.
    pub fn control(mut self, control: &Control) -> Self {
        self.spec.control = control.clone();
        self
    }

    /// Saves a count in this file every second, and resumes from the file if it exists. A file that
    /// holds another count is refused and left as it is. Listing takes no notice of this.
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.spec.checkpoint = Some(path.into());
        self
    }

    /// The number of sets.
    pub fn count(&self) -> Result<Count, Error> {
        Ok(engines().count(&self.spec, false)?.total())
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        engines().count(&self.spec, true)
    }

    /// Does one share of the count, the same on any machine. [`Record::merge`] adds the shares up.
    pub fn count_shard(&self, shard: Shard) -> Result<Record, Error> {
        engines().count_shard(&self.spec, shard)
    }

    /// One set, or `None` if there is none. An optimum need not be the first that is listed, and may
    /// differ from run to run on several threads.
    pub fn first(&self) -> Result<Option<Vec<usize>>, Error> {
        engines().first(&self.spec, None)
    }

    /// As [`Search::first`], but a search for an optimum that is stopped gives its best set so far and
    /// a proven bound. Local search makes that set good even where no proof is in reach.
    ///
    /// ```
    /// use std::time::Duration;
    /// use queens_graph::{Board, Graph, Piece};
    /// use queens_independent::{Control, Search};
    ///
    /// let graph = Graph::new(Board::new(41, 41)?.torus(), Piece::knight());
    /// let control = Control::new().time_limit(Duration::from_millis(50));
    /// let best = Search::new(&graph).control(&control).best()?.expect("there is a set");
    /// assert!(best.set().len() as f64 <= best.bound().to_f64());
    /// println!("from {} to {}", best.value(), best.bound());
    /// # Ok::<(), queens_independent::Error>(())
    /// ```
    pub fn best(&self) -> Result<Option<Best>, Error> {
        engines().best(&self.spec, None)
    }

    /// Shows each set to `visit`, on this thread, while other threads search ahead.
    pub fn for_each<B>(
        &self,
        visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        engines().for_each(&self.spec, visit)
    }

    /// The sets of [`Search::for_each`], in the same order, found on this thread alone.
    pub fn iter(&self) -> Result<Sets, Error> {
        engines().iter(&self.spec)
    }

    /// All the sets of [`Search::for_each`] at once, for when they are few enough to hold.
    pub fn to_vec(&self) -> Result<Vec<Vec<usize>>, Error> {
        engines().to_vec(&self.spec)
    }

    /// The graph's rotations and reflections that also preserve the placed vertices, the blocked ones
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
    /// use queens_graph::Graph;
    /// use queens_independent::Search;
    ///
    /// let graph = Graph::queens(2)?;
    /// let flaws = Search::new(&graph).check(&[0, 3])?;
    /// assert_eq!(flaws[0].describe(&graph), "a1 and b2 attack each other along a diagonal");
    /// # Ok::<(), queens_independent::Error>(())
    /// ```
    pub fn check(&self, set: &[usize]) -> Result<Vec<Flaw>, Error> {
        self.spec.validate()?;
        let mut flaws = self.spec.flaws(set)?;
        if flaws.is_empty() && self.spec.constraints.size == Size::Optimum {
            let mut any = Spec { limit: None, ..self.spec.clone() };
            any.constraints.unique = false;
            let value = |set: &[usize]| any.constraints.value_of(set);
            let best = engines().first(&any, None)?;
            flaws.extend(best.iter().filter(|best| value(best) != value(set)).map(|best| {
                match any.constraints.weights {
                    Some(_) => Flaw::wrong_weight(value(set), value(best)),
                    None => Flaw::wrong_size(set.len(), best.len()),
                }
            }));
        }
        Ok(flaws)
    }

    /// All that the search was told, for the other engines of this workspace.
    #[doc(hidden)]
    pub fn spec(&self) -> &Spec<'g> {
        &self.spec
    }
}

fn engines() -> Engines {
    Engines::new(FOR_ANY_GRAPH)
}

fn merge(sorted: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    sorted.extend(more);
    sorted.sort_unstable();
    sorted.dedup();
}

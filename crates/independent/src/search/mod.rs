//! A search, and the methods that state its question.

mod jobs;

use std::{
    ops::{Bound, RangeBounds},
    path::PathBuf,
};

use queens_engine::{Constraints, Control, Error, Family, Method, Question, Size, Spec, Turn};
use queens_graph::{BitGraph, Graph, Regions, Weights};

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
    /// checks a first run by different work. [`Record::merge`](queens_engine::Record::merge) compares the two records of a shard. Only
    /// [`Method::TwoColours`] and [`Method::EmptyLines`] can do this.
    pub fn mirror(mut self) -> Self {
        self.spec.is_mirrored = true;
        self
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
}

fn merge(sorted: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    sorted.extend(more);
    sorted.sort_unstable();
    sorted.dedup();
}

use std::{ops::ControlFlow, path::PathBuf};

use queens_graph::{BitGraph, Graph, Placement, Symmetry};

use crate::{
    Control, Count, Error, Question, Record, Sets, Shard, SizeCounts, Turn,
    plan::{Bracket, Optimum, Setting},
    schedule::{self, Ending},
    store::{Finished, Ledger},
};

/// The name of this engine's steps and pieces in stored files.
const ENGINE: &str = "bron-kerbosch/1";

/// A question about the independent sets of a graph, answered by Bron–Kerbosch.
///
/// Each set is a slice of vertices in ascending order. The sets come in an order that depends on
/// the graph and the question alone, not on the threads or the processor, and memory does not grow
/// with their number. The graph may have up to [`Search::MAX_VERTICES`].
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
}

/// All that a [`Search`] was told, for the other engines of this workspace.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Spec<'g> {
    pub graph: &'g Graph,
    pub question: Question,
    /// Ascending, as is `blocked`.
    pub placed: Vec<usize>,
    pub blocked: Vec<usize>,
    pub turn: Option<Turn>,
    pub unique: bool,
    pub limit: Option<u64>,
    pub checkpoint: Option<PathBuf>,
    pub control: Control,
}

impl<'g> Search<'g> {
    /// The most vertices of a graph that is searched.
    pub const MAX_VERTICES: usize = BitGraph::MAX_VERTICES;

    /// Asks the [default question](Question::default_for) of `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        let spec = Spec {
            graph,
            question: Question::default_for(graph),
            placed: Vec::new(),
            blocked: Vec::new(),
            turn: None,
            unique: false,
            limit: None,
            checkpoint: None,
            control: Control::new(),
        };
        Self { spec }
    }

    /// Asks this question instead.
    pub fn question(mut self, question: Question) -> Self {
        self.spec.question = question;
        self
    }

    /// Keeps only the sets that hold these vertices, which must not be adjacent.
    pub fn place(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        merge(&mut self.spec.placed, vertices);
        self
    }

    /// Keeps only the sets that avoid these vertices.
    pub fn block(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        merge(&mut self.spec.blocked, vertices);
        self
    }

    /// Keeps only the sets that this turn of the board maps to themselves.
    pub fn symmetric(mut self, turn: Turn) -> Self {
        self.spec.turn = Some(turn);
        self
    }

    /// Keeps one set from each class under the search's [symmetries](Search::symmetries). The set
    /// that is listed is the class's first in lexicographic order.
    pub fn unique(mut self) -> Self {
        self.spec.unique = true;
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
        Ok(self.tally(false)?.total())
    }

    /// The number of sets of each size.
    pub fn count_by_size(&self) -> Result<SizeCounts, Error> {
        self.tally(true)
    }

    /// Does one share of the count, the same on any machine. [`Record::merge`] adds the shares up.
    pub fn count_shard(&self, shard: Shard) -> Result<Record, Error> {
        Ok(self.run_count(true, Some(shard))?.record())
    }

    /// One set, or `None` if there is none. An optimum need not be the first that is listed, and may
    /// differ from run to run on several threads.
    pub fn first(&self) -> Result<Option<Vec<usize>>, Error> {
        let Spec { question, unique, limit, .. } = self.spec;
        if question.is_optimum() && !unique && limit != Some(0) {
            return self.optimum();
        }
        Ok(self.for_each(|set| ControlFlow::Break(set.to_vec()))?.break_value())
    }

    /// Shows each set to `visit`, on this thread, while other threads search ahead.
    pub fn for_each<B>(
        &self,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let Spec { question, unique, limit, ref control, .. } = self.spec;
        let walkers =
            Vec::from_iter(self.setting()?.list(question, unique)?.filter(|_| limit != Some(0)));
        let mut given = 0;
        let ending = schedule::run(walkers, control, |harvest| {
            control.report_nodes(harvest.nodes);
            harvest.for_each(|set| {
                visit(set).map_break(ControlFlow::Break)?;
                given += 1;
                if limit == Some(given) {
                    return ControlFlow::Break(ControlFlow::Continue(()));
                }
                ControlFlow::Continue(())
            })
        });
        match ending {
            Ending::Finished => Ok(ControlFlow::Continue(())),
            Ending::Broken(flow) => Ok(flow),
            Ending::Stopped(stop, _) => Err(Error::stopped(stop, given)),
        }
    }

    /// The sets of [`Search::for_each`], in the same order, found on this thread alone.
    pub fn iter(&self) -> Result<Sets, Error> {
        let Spec { question, unique, limit, ref control, .. } = self.spec;
        Ok(Sets::new(self.setting()?.list(question, unique)?, control.clone(), limit))
    }

    /// All the sets of [`Search::for_each`] at once, for when they are few enough to hold.
    pub fn to_vec(&self) -> Result<Vec<Vec<usize>>, Error> {
        let mut sets = Vec::new();
        let _ = self.for_each(|set| {
            sets.push(set.to_vec());
            ControlFlow::<()>::Continue(())
        })?;
        Ok(sets)
    }

    /// The graph's rotations and reflections that also preserve the placed vertices and the blocked
    /// ones, the identity first.
    pub fn symmetries(&self) -> Result<Vec<Symmetry>, Error> {
        let Spec { graph, placed, blocked, .. } = &self.spec;
        graph.check_vertices(placed).and(graph.check_vertices(blocked))?;
        let keeps = |symmetry, vertices: &[usize]| {
            vertices
                .iter()
                .all(|&vertex| vertices.binary_search(&graph.image(symmetry, vertex)).is_ok())
        };
        Ok(graph
            .symmetries()
            .into_iter()
            .filter(|&s| keeps(s, placed) && keeps(s, blocked))
            .collect())
    }

    /// Checks the constraints, and gives all that the search was told.
    #[doc(hidden)]
    pub fn spec(&self) -> Result<&Spec<'g>, Error> {
        let Spec { graph, placed, blocked, turn, .. } = &self.spec;
        graph.check_vertices(blocked)?;
        if let Some(attack) = Placement::new(graph, placed)?.attacks(1).pop()
            && self.spec.question != Question::Dominating
        {
            let [first, second] =
                [attack.source(), attack.target()].map(|vertex| graph.name(vertex));
            return Err(Error::PlacedAttack { first, second, kinds: attack.kinds() });
        }
        if let Some(&vertex) = placed.iter().find(|vertex| blocked.binary_search(vertex).is_ok()) {
            return Err(Error::PlacedAndBlocked { name: graph.name(vertex) });
        }
        if let Some(turn) = turn.filter(|&turn| !graph.symmetries().contains(&turn.into())) {
            return Err(Error::NotASymmetry { turn, graph: graph.to_string() });
        }
        Ok(&self.spec)
    }

    /// The terms of Burnside's lemma other than the identity's, for a question of one size.
    #[doc(hidden)]
    pub fn count_fixed(&self, ledger: &mut Ledger) -> Result<SizeCounts, Error> {
        self.setting()?.count_fixed(self.spec.question, None, ledger)
    }

    /// An optimum of a search without constraints, or bounds on it if the search is stopped.
    #[doc(hidden)]
    pub fn bracket(&self, optimum: Optimum) -> Result<Bracket, Error> {
        self.spec.control.check()?;
        Ok(self.setting()?.bracket(optimum))
    }

    pub(crate) fn optimum(&self) -> Result<Option<Vec<usize>>, Error> {
        self.setting()?.one_optimum(self.spec.question)
    }

    fn setting(&self) -> Result<Setting<'_>, Error> {
        let bits = BitGraph::new(self.spec.graph)?;
        let Spec { graph, placed, blocked, turn, control, .. } = self.spec()?;
        control.report_engine(format_args!("bron-kerbosch ({})", control.instruction_set()));
        let permutation =
            |symmetry| (0..graph.vertex_count()).map(|v| graph.image(symmetry, v)).collect();
        let symmetries = self.symmetries()?.into_iter().skip(1).map(permutation).collect();
        let turn = turn.map(|turn| permutation(turn.into()));
        Ok(Setting { graph: bits, control, placed, blocked, symmetries, turn })
    }

    fn tally(&self, by_size: bool) -> Result<SizeCounts, Error> {
        if self.spec.limit.is_some() && self.spec.checkpoint.is_none() {
            let (mut counts, one) = (SizeCounts::default(), Count::from(1));
            let _ = self.for_each(|set| {
                counts.add(set.len(), &one);
                ControlFlow::<()>::Continue(())
            })?;
            return Ok(counts);
        }
        Ok(self.run_count(by_size, None)?.counts())
    }

    fn run_count(&self, by_size: bool, shard: Option<Shard>) -> Result<Finished, Error> {
        let Spec { question, unique, .. } = self.spec;
        let setting = self.setting()?;
        let mut ledger = Ledger::open(&self.spec, ENGINE, shard)?;
        let sum = setting.count(question, unique, by_size, &mut ledger)?;
        ledger.finish(sum, if unique { setting.symmetries.len() + 1 } else { 1 })
    }
}

fn merge(sorted: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    sorted.extend(more);
    sorted.sort_unstable();
    sorted.dedup();
}

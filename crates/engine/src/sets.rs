use std::{collections::VecDeque, fmt, iter::FusedIterator};

use queens_graph::Graph;

use crate::{Batch, Constraints, Control, Engine, Error, Lister, Listing, Spec, break_if};

/// The sets of a search, found on the caller's thread as they are asked for. If the search is
/// stopped, the last item is the error.
pub struct Sets {
    source: Source,
    ready: VecDeque<Vec<usize>>,
    control: Control,
    given: u64,
    limit: Option<u64>,
}

enum Source {
    /// The next to run is last.
    Tasks(Vec<Box<dyn Lister>>),
    /// An engine that cannot pause starts again whenever more sets are wanted, and goes twice as far.
    Restarts(Box<(&'static dyn Engine, Graph, Constraints)>),
}

impl Sets {
    #[doc(hidden)]
    pub fn new(engine: &'static dyn Engine, spec: &Spec) -> Result<Self, Error> {
        let source = match engine.list(spec)? {
            Listing::Tasks(tasks) => Source::Tasks(tasks.into_iter().rev().collect()),
            Listing::Sequential(_) => {
                Batch::check_size(spec)?;
                Source::Restarts(Box::new((engine, spec.graph.clone(), spec.constraints.clone())))
            }
        };
        let control = spec.control.clone();
        Ok(Self { source, ready: VecDeque::new(), control, given: 0, limit: spec.limit })
    }

    /// Searches for a while and gives the sets that were found, perhaps none, or `None` at the end.
    /// A caller that takes sets this way must not also take them one by one.
    #[doc(hidden)]
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Error> {
        if self.limit == Some(self.given) {
            return Ok(None);
        }
        let found = self.search_on().map_err(|error| {
            self.source = Source::Tasks(Vec::new());
            error.with_partial(|_| self.given.into())
        });
        let Some(mut batch) = found? else { return Ok(None) };
        batch.truncate(self.limit.map_or(u64::MAX, |limit| limit - self.given));
        self.given += batch.len() as u64;
        Ok(Some(batch))
    }

    /// Whether each batch takes only some milliseconds.
    #[doc(hidden)]
    pub fn has_brief_batches(&self) -> bool {
        matches!(self.source, Source::Tasks(_))
    }

    fn search_on(&mut self) -> Result<Option<Batch>, Error> {
        let Self { source, ready: _, control, given, limit } = self;
        match source {
            Source::Tasks(tasks) => {
                let Some(task) = tasks.pop() else { return Ok(None) };
                control.check()?;
                let mut rest = Vec::new();
                let batch = task.list(&mut rest);
                tasks.extend(rest.into_iter().rev());
                control.report_nodes(batch.nodes);
                Ok(Some(batch))
            }
            Source::Restarts(search) => {
                let (engine, graph, constraints) = &**search;
                let spec =
                    &Spec { limit: *limit, ..Spec::new(graph, constraints.clone(), control) };
                let (mut batch, mut seen) = (Batch::default(), 0);
                let flow = engine.list(spec)?.for_each(spec, |set| {
                    seen += 1;
                    if seen > *given {
                        batch.push(set.len(), set.iter().copied());
                    }
                    break_if(seen > 2 * *given)
                })?;
                if flow.is_continue() {
                    *source = Source::Tasks(Vec::new());
                }
                Ok(Some(batch))
            }
        }
    }
}

impl Iterator for Sets {
    type Item = Result<Vec<usize>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let widened = |set: &[u32]| Vec::from_iter(set.iter().map(|&vertex| vertex as usize));
        while self.ready.is_empty() {
            match self.next_batch().transpose()? {
                Ok(batch) => self.ready.extend(batch.sets().map(widened)),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl FusedIterator for Sets {}

impl fmt::Debug for Sets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sets").field("given", &self.given).finish_non_exhaustive()
    }
}

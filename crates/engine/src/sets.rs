use std::{collections::VecDeque, fmt, iter::FusedIterator, ops::ControlFlow};

use queens_graph::Graph;

use crate::{Constraints, Control, Engine, Error, Lister, Listing, Spec};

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
    pub(crate) fn new(engine: &'static dyn Engine, spec: &Spec) -> Result<Self, Error> {
        let source = match engine.list(spec)? {
            Listing::Tasks(tasks) => Source::Tasks(tasks.into_iter().rev().collect()),
            Listing::Sequential(_) => {
                Source::Restarts(Box::new((engine, spec.graph.clone(), spec.constraints.clone())))
            }
        };
        let control = spec.control.clone();
        Ok(Self { source, ready: VecDeque::new(), control, given: 0, limit: spec.limit })
    }

    /// Searches a little further. False if there is nothing left to search.
    fn refill(&mut self) -> Result<bool, Error> {
        let Self { source, ready, control, given, limit } = self;
        match source {
            Source::Tasks(tasks) => {
                let Some(task) = tasks.pop() else { return Ok(false) };
                control.check()?;
                let mut rest = Vec::new();
                let batch = task.list(&mut rest);
                tasks.extend(rest.into_iter().rev());
                control.report_nodes(batch.nodes);
                let _ = batch.for_each(|set| {
                    ready.push_back(set.to_vec());
                    ControlFlow::<()>::Continue(())
                });
            }
            Source::Restarts(search) => {
                let (engine, graph, constraints) = &**search;
                let spec =
                    &Spec { limit: *limit, ..Spec::new(graph, constraints.clone(), control) };
                let mut seen = 0;
                let flow = engine.list(spec)?.for_each(spec, |set| {
                    seen += 1;
                    ready.extend((seen > *given).then(|| set.to_vec()));
                    if seen > 2 * *given {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                })?;
                if flow.is_continue() {
                    *source = Source::Tasks(Vec::new());
                }
            }
        }
        Ok(true)
    }
}

impl Sets {
    /// The next set and those that are ready after it, for a caller whose every call is dear.
    #[doc(hidden)]
    pub fn next_batch(&mut self) -> Result<Vec<Vec<usize>>, Error> {
        let mut batch = Vec::from_iter(self.next().transpose()?);
        let ready = self.ready.len();
        batch.extend(self.take(ready).flatten());
        Ok(batch)
    }
}

impl Iterator for Sets {
    type Item = Result<Vec<usize>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.limit == Some(self.given) {
            return None;
        }
        while self.ready.is_empty() {
            match self.refill() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => {
                    (self.source, self.ready) = (Source::Tasks(Vec::new()), VecDeque::new());
                    return Some(Err(error.with_partial(|_| self.given.into())));
                }
            }
        }
        self.given += 1;
        self.ready.pop_front().map(Ok)
    }
}

impl FusedIterator for Sets {}

impl fmt::Debug for Sets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sets").field("given", &self.given).finish_non_exhaustive()
    }
}

use std::{collections::VecDeque, fmt, iter::FusedIterator, ops::ControlFlow};

use crate::{Control, Error, schedule::Task, tree::Walker};

/// The sets of a search, found on the caller's thread as they are asked for: see
/// [`Search::iter`](crate::Search::iter). If the search is stopped, the last item is the error.
pub struct Sets {
    /// The next to run is last.
    walkers: Vec<Walker>,
    ready: VecDeque<Vec<usize>>,
    control: Control,
    given: u64,
    limit: Option<u64>,
}

impl Sets {
    pub(crate) fn new(walker: Option<Walker>, control: Control, limit: Option<u64>) -> Self {
        Self { walkers: Vec::from_iter(walker), ready: VecDeque::new(), control, given: 0, limit }
    }
}

impl Iterator for Sets {
    type Item = Result<Vec<usize>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.limit == Some(self.given) {
            return None;
        }
        while self.ready.is_empty() {
            let walker = self.walkers.pop()?;
            if let Err(stop) = self.control.check() {
                self.walkers.clear();
                return Some(Err(Error::stopped(stop, self.given)));
            }
            let mut rest = Vec::new();
            let harvest = walker.run(&mut (), &mut rest);
            self.walkers.extend(rest.into_iter().rev());
            self.control.report_nodes(harvest.nodes);
            let _ = harvest.for_each(|set| {
                self.ready.push_back(set.to_vec());
                ControlFlow::<()>::Continue(())
            });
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

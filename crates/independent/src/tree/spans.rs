//! The [stages](Stage) of a tree, by their positions.

use super::Stage;

pub(super) struct Spans(Vec<Span>);

pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    /// The size of a set once this stage is finished.
    pub size_after: usize,
    pub is_tight: bool,
}

impl Spans {
    pub fn new(stages: &[Stage]) -> Self {
        let (mut end, mut size_after) = (0, 0);
        let span = |stage: &Stage| {
            let start = end;
            end += stage.cliques.iter().map(Vec::len).sum::<usize>();
            size_after += stage.takes;
            Span { start, end, size_after, is_tight: stage.is_tight() }
        };
        Self(stages.iter().map(span).collect())
    }

    /// The stage from which a set of `size` takes next, if there is more than one.
    #[inline(always)]
    pub fn current(&self, size: usize) -> Option<&Span> {
        (self.0.len() > 1).then(|| &self.0[self.0.partition_point(|span| span.size_after <= size)])
    }

    pub fn are_tight(&self) -> bool {
        self.0.iter().all(|span| span.is_tight)
    }
}

use crate::{
    Best, Count, Error, Listing, Numbered, Spec,
    store::{Checkpointer, Finished},
};

/// What is wanted of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The number of sets.
    Count,
    /// One share of that number, which must add up with the shares of other releases.
    Shard,
    /// Every set.
    List,
    /// The number of sets that hold each vertex.
    Heatmap,
    /// Sets drawn uniformly.
    Sample,
    /// One set.
    First {
        /// Asks for a random one.
        seed: Option<u64>,
    },
}

/// When an engine takes a job that it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Whenever no engine before it in the list does.
    Automatic,
    /// Only when it is asked for by name, or began the checkpoint.
    OnRequest,
}

/// A way to answer a [`Spec`]. Only [`Engines`](crate::Engines) calls these methods, with a spec
/// that is valid and a job that the engine has offered to do.
pub trait Engine: Sync {
    /// The name by which it is asked for.
    fn name(&self) -> &'static str;

    /// The name of its way of dividing work, if it has shards and checkpoints.
    fn stored_name(&self) -> Option<&'static str> {
        None
    }

    /// Whether it can put more than one star in each row, column and region.
    fn takes_stars(&self) -> bool {
        false
    }

    /// Whether it takes the job. If it cannot, the error says why.
    ///
    /// Shards of one count may be run by different releases. So for [`Job::Shard`], an engine never
    /// makes an automatic offer for a problem that an earlier release gave to another engine.
    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error>;

    /// The sets. The caller stops at the spec's limit.
    fn list<'s>(&self, _: &'s Spec) -> Result<Listing<'s>, Error> {
        Err(Error::unsuitable("does not list sets; use auto"))
    }

    /// Counts the sets, by listing them unless the engine knows better. Without `by_size`, only the
    /// total need be right.
    fn count(&self, spec: &Spec, _by_size: bool, saved: Checkpointer) -> Result<Finished, Error> {
        saved.finish(self.list(spec)?.count(spec)?, 1)
    }

    /// The number of sets that hold each vertex, by listing them unless the engine knows better. The
    /// spec has no limit, and is not unique.
    fn count_by_vertex(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        self.list(spec)?.count_by_vertex(spec)
    }

    /// The sets by number, if the engine has a better way to reach one than to list those before it.
    fn numbered(&self, _: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        Ok(None)
    }

    /// One set, or `None` if there is provably none. In a unique search, any set of a class will do.
    fn first(&self, spec: &Spec, _seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        let spec = &Spec { limit: Some(1), ..spec.clone() };
        self.list(spec)?.first(spec)
    }

    /// As [`Engine::first`] without a seed. An engine that can gives its best set when it is stopped,
    /// even if that is before it has begun.
    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        Ok(self.first(spec, None)?.map(|set| Best::proved(spec, set)))
    }
}

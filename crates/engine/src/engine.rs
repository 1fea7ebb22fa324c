use crate::{
    Best, Count, Error, Features, Job, Listing, Method, Numbered, Spec,
    estimate::Estimators,
    store::{Checkpointer, Finished},
};

/// When an engine takes a job that it can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Whenever no engine before it in the list does.
    Automatic,
    /// The same, for a quick try at one set. Finding none proves nothing, and the next engine goes on.
    Attempt,
    /// Only when it is asked for by name, or began the checkpoint.
    OnRequest,
}

impl Offer {
    /// Automatic if no later engine is faster.
    pub fn automatic_if(is_fastest: bool) -> Self {
        if is_fastest { Self::Automatic } else { Self::OnRequest }
    }
}

/// A way to answer a [`Spec`]. It is given only a valid spec, and a job that it has offered to do.
pub trait Engine: Sync {
    /// The method by which users may ask for it.
    fn method(&self) -> Option<Method> {
        None
    }

    /// The name that its new shards and checkpoints carry, and then the older ones that it resumes.
    fn stored_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// What it handles. A job that needs anything else is refused without asking it.
    fn supports(&self) -> Features;

    /// Whether it takes the job on this graph. If it cannot, the error says why.
    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error>;

    /// The sets. The caller stops at the spec's limit.
    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        Err(spec.refusal("does not list sets"))
    }

    /// Counts the sets, by listing them unless the engine knows better. Without `by_size`, only the
    /// total need be right.
    fn count(&self, spec: &Spec, _by_size: bool, saved: Checkpointer) -> Result<Finished, Error> {
        saved.finish_whole(self.list(spec)?.count(spec)?, 1)
    }

    /// False if it counts every set even in a unique search. The caller then adds the sets that each
    /// symmetry fixes, as Burnside's lemma has it.
    fn counts_classes(&self) -> bool {
        true
    }

    /// The number of sets that hold each vertex, by listing them unless the engine knows better. The
    /// spec has no limit, and is not unique.
    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        self.list(spec)?.heatmap(spec)
    }

    /// The sets by number, if the engine has a better way to reach one than to list those before it.
    fn numbered(&self, _: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        Ok(None)
    }

    /// The ways to make the runs of an estimate, the quickest first. Each run must draw a set if it
    /// `draws_sets`. There are none if it is plain that there is no set.
    fn estimators<'s>(&self, spec: &'s Spec, _draws_sets: bool) -> Result<Estimators<'s>, Error> {
        Err(spec.lack(Features::ESTIMATE))
    }

    /// One set, or `None` if there is provably none. In a unique search, any set of a class will do.
    fn first(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        let spec = &Spec { limit: Some(1), ..spec.clone() };
        self.list(spec)?.first(spec)
    }

    /// The same with its proof. An engine that can gives its best set when it is stopped, even if
    /// that is before it has begun. Callers use this, so such an engine needs no [`Engine::first`].
    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        Ok(self.first(spec)?.map(|set| Best::proved(spec, set)))
    }
}

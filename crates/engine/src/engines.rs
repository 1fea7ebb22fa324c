//! The one place where an engine is chosen.

use std::{fmt, ops::ControlFlow};

use crate::{
    Batch, Best, Count, Engine, Error, Job, Listing, Offer, Record, Sets, Shard, Size, SizeCounts,
    Spec, Visitor,
    sample::{self, InListOrder},
    store::{self, Checkpointer, Finished},
};

/// Engines in order of preference, and the name of the one that was asked for, if any was.
pub struct Engines {
    list: Vec<&'static dyn Engine>,
    requested: Option<&'static str>,
}

impl Engines {
    /// Lets each job go to the first of these that makes an automatic offer for it.
    pub fn new(list: impl IntoIterator<Item = &'static dyn Engine>) -> Self {
        Self { list: list.into_iter().collect(), requested: None }
    }

    /// Gives every job to the engine of this name instead.
    #[must_use]
    pub fn request(self, requested: Option<&'static str>) -> Self {
        Self { requested, ..self }
    }

    /// The number of sets. Without `by_size`, only the total means anything.
    pub fn count(&self, spec: &Spec, by_size: bool) -> Result<SizeCounts, Error> {
        if spec.limit.is_some() && spec.checkpoint.is_none() {
            return self.choose(spec, Job::Count)?.list(spec)?.count(spec);
        }
        Ok(self.run_count(spec, by_size, None)?.counts())
    }

    /// The number of sets that hold each vertex.
    pub fn count_by_vertex(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        // These depend on which sets are listed.
        if spec.limit.is_some() || spec.constraints.unique {
            return self.list(spec)?.count_by_vertex(spec);
        }
        self.choose(spec, Job::Heatmap)?.count_by_vertex(spec)
    }

    /// Shows `visit` this many sets, each drawn uniformly and independently from all that meet the
    /// constraints. False if there is none.
    pub fn sample(
        &self,
        spec: &Spec,
        draws: u64,
        seed: u64,
        visit: &mut Visitor,
    ) -> Result<bool, Error> {
        let spec = &Spec::new(spec.graph, spec.constraints.clone(), &spec.control);
        let engine = self.choose(spec, Job::Sample)?;
        let mut run = || {
            let numbered = match engine.numbered(spec)? {
                Some(numbered) => numbered,
                None => Box::new(InListOrder::new(engine, spec)?),
            };
            if numbered.count().is_zero() {
                return Ok(false);
            }
            sample::draw(spec, &*numbered, draws, seed, visit).map(|()| true)
        };
        run().map_err(|error: Error| error.with_partial(|_| Count::default()))
    }

    /// One share of the count.
    pub fn count_shard(&self, spec: &Spec, shard: Shard) -> Result<Record, Error> {
        Ok(self.run_count(spec, true, Some(shard))?.record())
    }

    /// One set, or `None` if there is provably none.
    pub fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        let engine = self.choose(spec, Job::First { seed })?;
        let set = if spec.limit == Some(0) { None } else { engine.first(spec, seed)? };
        set.map(|set| Ok(spec.representative()?(set))).transpose()
    }

    /// An optimum, or the best set so far if the search is stopped. `None` if there is provably none.
    pub fn best(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Best>, Error> {
        let engine = self.choose(spec, Job::First { seed })?;
        let found = match seed {
            _ if spec.limit == Some(0) => Ok(None),
            Some(_) => engine.first(spec, seed).map(|set| Some(Best::proved(spec, set?))),
            None => engine.best(spec),
        };
        let best = match found {
            // This engine keeps nothing, but the usual one has a rough answer at once.
            Err(stopped @ Error::Stopped { reason, .. })
                if spec.constraints.size == Size::Optimum
                    && (seed.is_some() || self.requested.is_some()) =>
            {
                let usual = self.automatic(spec, Job::First { seed: None }).map_err(|_| stopped)?;
                usual.best(spec)?.map(|best| best.stopped(reason))
            }
            other => other?,
        };
        best.map(|best| Ok(best.map_set(spec.representative()?))).transpose()
    }

    /// Shows each set to `visit`, on this thread.
    pub fn for_each<B>(
        &self,
        spec: &Spec,
        visit: impl FnMut(&[usize]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.list(spec)?.for_each(spec, visit)
    }

    /// Shows the same sets many at a time.
    pub fn for_each_batch<B>(
        &self,
        spec: &Spec,
        visit: impl FnMut(&Batch) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        self.list(spec)?.for_each_batch(spec, visit)
    }

    /// The same sets, found as they are asked for.
    pub fn iter(&self, spec: &Spec) -> Result<Sets, Error> {
        Sets::new(self.choose(spec, Job::List)?, spec)
    }

    /// The same sets, all at once.
    pub fn to_vec(&self, spec: &Spec) -> Result<Vec<Vec<usize>>, Error> {
        let mut sets = Vec::new();
        let _ = self.for_each(spec, |set| {
            sets.push(set.to_vec());
            ControlFlow::<()>::Continue(())
        })?;
        Ok(sets)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        self.choose(spec, Job::List)?.list(spec)
    }

    fn run_count(
        &self,
        spec: &Spec,
        by_size: bool,
        shard: Option<Shard>,
    ) -> Result<Finished, Error> {
        let is_storable = spec.constraints.weights.is_none() && spec.constraints.stars <= Some(1);
        if !is_storable && (shard.is_some() || spec.checkpoint.is_some()) {
            return Err(Error::UnstorableCount);
        }
        let engine = self.choose(spec, if shard.is_some() { Job::Shard } else { Job::Count })?;
        let saved = match engine.stored_name() {
            Some(name) => Checkpointer::open(spec, name, shard)?,
            None if shard.is_none() && spec.checkpoint.is_none() => {
                Checkpointer::plain(&spec.control)
            }
            None => {
                let lacking = if shard.is_some() { "shards" } else { "checkpoints" };
                let remedy = "use auto or bron-kerbosch";
                return Err(Error::unsuitable(format!("has no {lacking}; {remedy}")));
            }
        };
        if shard.is_some() && self.requested.is_none() {
            self.note_faster(spec, engine);
        }
        engine.count(spec, by_size, saved)
    }

    fn choose(&self, spec: &Spec, job: Job) -> Result<&'static dyn Engine, Error> {
        spec.validate()?;
        let chosen = match self.requested {
            Some(name) => self.list.iter().find(|engine| engine.name() == name),
            None => self.author_of_checkpoint(spec, job),
        };
        match chosen {
            Some(&engine) => offer(engine, spec, job).map(|_| engine),
            None => self.automatic(spec, job),
        }
    }

    /// A checkpoint is finished by the engine that began it.
    fn author_of_checkpoint(&self, spec: &Spec, job: Job) -> Option<&&'static dyn Engine> {
        let path = spec.checkpoint.as_deref().filter(|_| matches!(job, Job::Count | Job::Shard))?;
        let name = store::engine_of_checkpoint(path)?;
        let is_author = |engine: &&&dyn Engine| engine.stored_name() == Some(&name);
        self.list.iter().filter(is_author).find(|engine| engine.offer(spec, job).is_ok())
    }

    /// If no engine offers, the refusal is that of the last, which is the most general.
    fn automatic(&self, spec: &Spec, job: Job) -> Result<&'static dyn Engine, Error> {
        let mut refusal = Error::unsuitable("has no engine for this question; name another");
        for &engine in &self.list {
            match offer(engine, spec, job) {
                Ok(Offer::Automatic) => return Ok(engine),
                Ok(Offer::OnRequest) => {}
                Err(error) => refusal = error,
            }
        }
        Err(refusal)
    }

    /// Says so where shards stay with an older engine than a whole count would get.
    fn note_faster(&self, spec: &Spec, chosen: &dyn Engine) {
        let can_shard = |engine: &&dyn Engine| {
            engine.stored_name().is_some() && engine.offer(spec, Job::Shard).is_ok()
        };
        let fastest = self.automatic(spec, Job::Count).ok().filter(can_shard);
        if let Some(name) = fastest.map(Engine::name).filter(|&name| name != chosen.name()) {
            spec.control.report_note(format!(
                "this shard is counted by {}, so that it adds up with those of earlier releases; \
                 --method {name} is faster, if every shard of the count uses it",
                chosen.name()
            ));
        }
    }
}

fn offer(engine: &dyn Engine, spec: &Spec, job: Job) -> Result<Offer, Error> {
    if spec.constraints.stars > Some(1) && !engine.takes_stars() {
        return Err(Error::unsuitable(
            "cannot put several stars in a region; use auto (in the library, a Solver)",
        ));
    }
    engine.offer(spec, job)
}

impl fmt::Debug for Engines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.list.iter().map(|engine| engine.name())).finish()
    }
}

#[cfg(test)]
mod tests {
    use queens_graph::Graph;

    use super::*;
    use crate::{Constraints, Control, Family, Size};

    /// Its count is the length of its name, which shows who ran.
    struct Named(&'static str, Offer);

    impl Engine for Named {
        fn name(&self) -> &'static str {
            self.0
        }

        fn stored_name(&self) -> Option<&'static str> {
            Some(self.0)
        }

        fn offer(&self, _: &Spec, job: Job) -> Result<Offer, Error> {
            Ok(if job == Job::Shard { self.1 } else { Offer::Automatic })
        }

        fn count(&self, _: &Spec, _: bool, saved: Checkpointer) -> Result<Finished, Error> {
            saved.finish(SizeCounts::single(0, self.0.len() as u64), 1)
        }
    }

    const NEW: &dyn Engine = &Named("newer", Offer::OnRequest);
    const OLD: &dyn Engine = &Named("old", Offer::Automatic);

    fn spec(graph: &Graph) -> Spec<'_> {
        Spec::new(graph, Constraints::new(Family::Independent, Size::Any), &Control::new())
    }

    #[test]
    fn a_checkpoint_is_finished_by_the_engine_that_began_it() {
        let (graph, folder) = (Graph::queens(4).unwrap(), tempfile::tempdir().unwrap());
        let saved = Spec { checkpoint: Some(folder.path().join("saved")), ..spec(&graph) };
        assert_eq!(Engines::new([OLD]).count(&saved, false).unwrap().total(), 3);
        assert_eq!(Engines::new([NEW, OLD]).count(&saved, false).unwrap().total(), 3);
        assert_eq!(Engines::new([NEW, OLD]).count(&spec(&graph), false).unwrap().total(), 5);
        let refusal = Engines::new([NEW, OLD]).request(Some("newer")).count(&saved, false);
        assert!(refusal.unwrap_err().to_string().contains("another engine (old)"));
    }

    #[test]
    fn shards_stay_with_the_old_engine_and_a_note_names_the_new() {
        let graph = Graph::queens(4).unwrap();
        for (requested, total, notes) in [(None, 3, 1), (Some("old"), 3, 0), (Some("newer"), 5, 0)]
        {
            let (spec, engines) = (spec(&graph), Engines::new([NEW, OLD]).request(requested));
            let record = engines.count_shard(&spec, Shard::WHOLE).unwrap();
            assert_eq!(Record::merge([("only", record)]).unwrap().total(), total);
            let given = spec.control.take_notes();
            assert_eq!(given.iter().filter(|note| note.contains("--method newer")).count(), notes);
        }
    }
}

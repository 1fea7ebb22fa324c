//! The sweep as a method that is asked for by name.

use queens_engine::{
    Count, Engine, Error, Job, Listing, Numbered, Offer, Spec,
    store::{Checkpointer, Finished},
};

use crate::{Budget, Jobs};

/// Takes every question, and goes on until its memory is full.
#[derive(Debug)]
pub struct SweepEngine;

impl Engine for SweepEngine {
    fn name(&self) -> &'static str {
        "sweep"
    }

    fn stored_name(&self) -> Option<&'static str> {
        Some("sweep/1")
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        if job == Job::Shard {
            return Err(Error::unsuitable("has no shards; use auto, or --checkpoint"));
        }
        Jobs::check(spec).map(|()| Offer::OnRequest)
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        Ok(Jobs::new(spec, Budget::Unlimited).list()?)
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        let (sum, divisor) = Jobs::new(spec, Budget::Unlimited).count(by_size, &mut saved)?;
        saved.finish(sum, divisor)
    }

    fn count_by_vertex(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        Ok(Jobs::new(spec, Budget::Unlimited).count_by_vertex()?)
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        Ok(Some(Jobs::new(spec, Budget::Unlimited).numbered()?))
    }

    fn first(&self, spec: &Spec, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        Ok(Jobs::new(spec, Budget::Unlimited).first(seed)?)
    }
}

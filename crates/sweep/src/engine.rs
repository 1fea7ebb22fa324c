//! The sweep as a method that is asked for by name.

use queens_engine::{
    Count, Engine, Error, Features, Job, Listing, Method, Numbered, Offer, Spec,
    store::{Checkpointer, Finished},
};

use crate::{Budget, Jobs};

/// Takes every question, and goes on until its memory is full.
#[derive(Debug)]
pub struct SweepEngine;

impl Engine for SweepEngine {
    fn method(&self) -> Option<Method> {
        Some(Method::Sweep)
    }

    fn stored_names(&self) -> &'static [&'static str] {
        &["sweep/1"]
    }

    fn supports(&self) -> Features {
        Features::GENERAL | Features::WEIGHTS | Features::LIGHTEST | Features::CHECKPOINT
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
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

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        Ok(Jobs::new(spec, Budget::Unlimited).heatmap()?)
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        Ok(Some(Jobs::new(spec, Budget::Unlimited).numbered()?))
    }

    fn first(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        Ok(Jobs::new(spec, Budget::Unlimited).first()?)
    }
}

//! The engine that counts and lists the heaviest sets.
//!
//! It finds the vertices that are in all of them or in none. The rest go to the sweep if they are
//! many and it can take them, and are otherwise searched component by component.

use queens_engine::{
    Batch, Choices, Classes, Count, Engine, Error, Features, Job, Lister, Listing, Numbered, Offer,
    SizeCounts, Spec,
    store::{Checkpointer, Finished},
};

use queens_sweep::{Halt, Jobs};

use super::sweep_or_tree::{SweepOrTree, within};
use crate::{
    sparse::{Part, Sparse},
    ties::Ties,
};

/// The sweep's budget doubles with each component, and with so many vertices of the largest.
const VERTICES_A_DOUBLING: f64 = 4.0;
const MOST_NANOSECONDS: f64 = 1e11;

/// Takes every job for the heaviest sets.
pub(super) struct Heaviest;

/// The sets that have yet to be listed.
struct Rest {
    ties: Ties,
    part: Part,
    choices: Choices,
    /// Only the first set of each class is listed.
    classes: Classes,
}

/// The same search without its weights, if they are all alike.
pub(super) fn unweighted<'s>(spec: &Spec<'s>) -> Option<Spec<'s>> {
    let units = spec.constraints.weights.as_ref()?.units();
    let mut plain = spec.clone();
    (plain.constraints.weights, plain.constraints.is_lightest) = (None, false);
    let is_alike = units.iter().all(|&weight| weight > 0 && weight == units[0]);
    (is_alike && SweepOrTree.offer(&plain, Job::List).is_ok()).then_some(plain)
}

impl Rest {
    /// `None` if the constraints leave no set.
    fn new(spec: &Spec) -> Result<Option<Self>, Error> {
        Sparse::check_size(spec.graph)?;
        let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
        let part = Part::of(spec, &choices);
        let ties = Ties::new(&part.graph, &spec.control)?;
        let classes = spec.classes()?;
        spec.control.report_engine("reduce, and a search among ties");
        Ok(Some(Self { ties, part, choices, classes }))
    }

    /// The sweep's answer, if it has one in good time.
    fn swept<T>(
        &self,
        spec: &Spec,
        job: impl FnOnce(Jobs) -> Result<T, Halt>,
    ) -> Result<Option<T>, Error> {
        let largest = self.ties.varying().next().map_or(0, <[u32]>::len);
        let doublings = largest as f64 / VERTICES_A_DOUBLING + self.ties.varying().count() as f64;
        let budget = doublings.exp2().min(MOST_NANOSECONDS);
        let whole = |set: &[u32]| self.part.whole_set(&self.choices, set);
        let mut narrowed = spec.clone();
        // Narrower constraints may have more symmetries, and so other classes.
        if !spec.constraints.unique {
            let possible = self.ties.varying().flatten().chain(&self.ties.fixed).copied();
            let possible = whole(&Vec::from_iter(possible));
            let is_impossible = |vertex: &usize| possible.binary_search(vertex).is_err();
            narrowed.constraints.blocked =
                (0..spec.graph.vertex_count()).filter(is_impossible).collect();
            narrowed.constraints.placed = whole(&self.ties.fixed);
        }
        within(&narrowed, budget, job)
    }

    fn listing<'s>(mut self) -> Result<Listing<'s>, Error> {
        self.ties.prepare()?;
        Ok(Listing::Tasks(vec![Box::new(self)]))
    }
}

impl Engine for Heaviest {
    fn supports(&self) -> Features {
        Features::GENERAL | Features::WEIGHTS
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        Ok(Offer::automatic_if(spec.constraints.weights.is_some() && job != Job::First))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        let Some(rest) = Rest::new(spec)? else { return Ok(Listing::Tasks(Vec::new())) };
        rest.swept(spec, |jobs| jobs.list())?.map_or_else(|| rest.listing(), Ok)
    }

    fn count(
        &self,
        spec: &Spec,
        by_size: bool,
        mut saved: Checkpointer,
    ) -> Result<Finished, Error> {
        if let Some(plain) = unweighted(spec) {
            return SweepOrTree.count(&plain, by_size, saved);
        }
        let Some(mut rest) = Rest::new(spec)? else {
            return saved.finish(SizeCounts::default(), 1);
        };
        if !by_size
            && let Some((sum, divisor)) = rest.swept(spec, |jobs| jobs.count(false, &mut saved))?
        {
            return saved.finish(sum, divisor);
        } else if spec.constraints.unique {
            return saved.finish(rest.listing()?.count(spec)?, 1);
        }
        rest.ties.prepare()?;
        let Rest { ties, part, choices, classes: _ } = rest;
        let fixed = SizeCounts::single(part.whole_set(&choices, &ties.fixed).len(), 1);
        let orbit = |at: u32| choices.orbits.of(part.vertices[at as usize] as usize).count();
        let counts = ties.count(|at| if by_size { orbit(at) } else { 0 }, &spec.control)?;
        saved.finish(counts.times(&fixed, usize::MAX), 1)
    }

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        let Some(rest) = Rest::new(spec)? else {
            return Ok(vec![Count::default(); spec.graph.vertex_count()]);
        };
        let swept = rest.swept(spec, |jobs| jobs.heatmap())?;
        swept.map_or_else(|| rest.listing()?.heatmap(spec), Ok)
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        Rest::new(spec)?.map_or(Ok(None), |rest| rest.swept(spec, |jobs| jobs.numbered()))
    }
}

impl Lister for Rest {
    fn list(mut self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let (mut batch, Self { ties, part, choices, classes }) = (Batch::default(), &mut *self);
        let has_more = ties.list(&mut |set| {
            let set = part.whole_set(choices, set);
            if classes.is_first(&set) {
                batch.push(set.len(), set.into_iter());
            }
            !batch.is_full()
        });
        rest.extend(has_more.then_some(self as Box<dyn Lister>));
        batch
    }

    fn share(&self) -> f64 {
        1.0
    }

    fn most_threads(&self) -> usize {
        1
    }
}

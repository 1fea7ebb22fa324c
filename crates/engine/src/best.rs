use queens_graph::Weight;

use crate::{Error, Spec, Stop};

/// The best set that a search for an optimum has found, and how good any set could be.
///
/// The optimum lies between [`Best::value`] and [`Best::bound`]. They are equal unless the search was
/// stopped.
#[derive(Clone, Debug)]
pub struct Best {
    set: Vec<usize>,
    value: Weight,
    bound: Weight,
    stop: Option<Stop>,
    proof: Proof,
}

/// What the bound on an optimum rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// A cover by cliques, or a count of what each vertex can dominate.
    Counting,
    /// Reductions or exhaustive search.
    Search,
    /// The theorem of this name.
    Theorem(&'static str),
}

impl Best {
    /// The set, in ascending order.
    pub fn set(&self) -> &[usize] {
        &self.set
    }

    /// The set's size, or its weight if the heaviest was asked for.
    pub fn value(&self) -> Weight {
        self.value
    }

    /// It is proved that no set is better than this: no larger or heavier, or for a dominating set,
    /// no smaller.
    pub fn bound(&self) -> Weight {
        self.bound
    }

    /// Why the search ended without a proof, or `None` if the set is an optimum.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }
}

/// What engines need, and users do not.
#[doc(hidden)]
impl Best {
    pub fn new(spec: &Spec, set: Vec<usize>, bound: Weight, stop: Option<Stop>) -> Self {
        let value = spec.constraints.value_of(&set);
        Self { set, value, bound, stop: stop.filter(|_| value != bound), proof: Proof::Search }
    }

    pub fn proved(spec: &Spec, set: Vec<usize>) -> Self {
        let value = spec.constraints.value_of(&set);
        Self::new(spec, set, value, None)
    }

    /// Marks the search as stopped even if the set is an optimum, since another set was asked for.
    #[must_use]
    pub fn stopped(self, stop: Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    #[must_use]
    pub fn by(self, proof: Proof) -> Self {
        Self { proof, ..self }
    }

    pub fn proof(&self) -> Proof {
        self.proof
    }

    /// Replaces the set with another of its class.
    #[must_use]
    pub fn map_set(self, other: impl FnOnce(Vec<usize>) -> Vec<usize>) -> Self {
        Self { set: other(self.set), ..self }
    }

    /// The set, unless the search was stopped.
    pub fn into_optimum(self) -> Result<Vec<usize>, Error> {
        self.stop.map_or(Ok(self.set), |stop| Err(stop.into()))
    }
}

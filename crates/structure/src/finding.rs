use std::fmt;

use queens_engine::{Error, ErrorKind, Stop};
use queens_graph::{BitGraph, Graph};

use crate::{Value, Witness};

/// What was found out about one invariant.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub(crate) value: Value,
    pub(crate) witness: Option<Witness>,
    pub(crate) evidence: String,
}

impl Finding {
    /// The value, a proven range, or the reason why there is neither.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// A witness of the value, or of the attained end of its range. It has been checked.
    pub fn witness(&self) -> Option<&Witness> {
        self.witness.as_ref()
    }

    /// For people: how the other bound was proved, or why the invariant was skipped. May be empty.
    pub fn evidence(&self) -> &str {
        &self.evidence
    }

    pub(crate) fn new(value: Value, evidence: impl fmt::Display) -> Self {
        Self { value, witness: None, evidence: evidence.to_string() }
    }

    pub(crate) fn truth(truth: bool, evidence: impl fmt::Display) -> Self {
        Self::new(Value::Truth(truth), evidence)
    }

    pub(crate) fn with(self, witness: Witness) -> Self {
        Self { witness: Some(witness), ..self }
    }
}

/// Why an invariant was skipped.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Skip {
    Stopped,
    TooLarge { limit: usize, of: &'static str },
}

impl Skip {
    pub fn past(count: u128, limit: usize, of: &'static str) -> Result<(), Self> {
        if count > limit as u128 { Err(Self::TooLarge { limit, of }) } else { Ok(()) }
    }

    pub fn past_vertices(graph: &Graph, limit: usize) -> Result<(), Self> {
        Self::past(graph.vertex_count() as u128, limit, "vertices")
    }
}

impl From<Stop> for Skip {
    fn from(_: Stop) -> Self {
        Self::Stopped
    }
}

/// A search without constraints can only be stopped, or refuse the size of its graph.
impl From<Error> for Skip {
    fn from(error: Error) -> Self {
        assert!(*error.kind() != ErrorKind::Bug, "{error}");
        match error.stop() {
            Some(_) => Self::Stopped,
            None => Self::TooLarge { limit: BitGraph::MAX_VERTICES, of: "vertices" },
        }
    }
}

impl From<Skip> for Finding {
    fn from(skip: Skip) -> Self {
        match skip {
            Skip::Stopped => Self::new(Value::Stopped, "stopped before it was found"),
            Skip::TooLarge { limit, of } => {
                Self::new(Value::TooLarge, format!("past the limit of {limit} {of}"))
            }
        }
    }
}

pub(crate) type Found = Result<Finding, Skip>;

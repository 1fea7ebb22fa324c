use std::io;

use queens_independent::Stop;

use crate::Method;

/// Why a solver gave no answer. None of these means that there is no solution.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// The search was stopped, or its graph, constraints or checkpoint were refused.
    #[error(transparent)]
    Search(queens_independent::Error),

    /// The method does not answer this question, or would not finish at this size.
    #[error("the method {method} {cause}")]
    #[non_exhaustive]
    Unsuitable { method: Method, cause: String },

    /// The search is not a puzzle that the textbook methods take.
    #[error("the textbook methods are compared only {scope}")]
    #[non_exhaustive]
    NoLadder { scope: String },

    /// The search is not a puzzle that deductions are made for.
    #[error(
        "deductions are shown for a region puzzle, and for the classic puzzle on a whole square board \
         of up to 32×32; give one of those, and no other question"
    )]
    #[non_exhaustive]
    NoDeductions,

    /// No puzzle of this kind exists, or none was found.
    #[error("{cause}")]
    #[non_exhaustive]
    NoPuzzle { cause: String },

    /// The text names no method.
    #[error("`{text}` is not a method; choose from {}", method_names())]
    #[non_exhaustive]
    BadMethod { text: String },

    /// The question cannot be written in the format of a model.
    #[error("{cause}")]
    #[non_exhaustive]
    NoModel { cause: String },

    /// A model could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The independent checker rejected a solver's answer. This is a bug.
    #[error("the checker rejected the answer of {method}: {flaw}; please report this as a bug")]
    #[non_exhaustive]
    Rejected { method: Method, flaw: String },
}

impl From<queens_independent::Error> for Error {
    fn from(error: queens_independent::Error) -> Self {
        Method::Auto.blame(error)
    }
}

impl From<queens_graph::Error> for Error {
    fn from(error: queens_graph::Error) -> Self {
        Self::Search(error.into())
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Search(stop.into())
    }
}

fn method_names() -> String {
    Vec::from_iter(Method::ALL.iter().map(|method| method.name())).join(", ")
}

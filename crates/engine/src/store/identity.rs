use std::{fmt, hash::Hasher};

use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use crate::{Constraints, Family, Size, Spec};

/// What a stored count is a count of.
///
/// Earlier releases pass over members that they do not know. So a new constraint, when it is in use,
/// must change `digest` or `question`, or they would take its count for another's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Identity {
    /// For people. Graphs are told apart by their digests.
    graph: String,
    digest: String,
    question: String,
    /// Vertex numbers, from 1.
    placed: Vec<usize>,
    blocked: Vec<usize>,
    symmetric: Option<String>,
    unique: bool,
}

impl Identity {
    pub fn new(spec: &Spec) -> Self {
        // A count with weights or several stars is never stored.
        let Constraints {
            family,
            size,
            placed,
            blocked,
            turn,
            unique,
            weights: _,
            is_lightest: _,
            stars: _,
        } = &spec.constraints;
        let graph = spec.graph;
        let mut hasher = XxHash64::with_seed(0);
        let bytes = |value: usize| (value as u64).to_le_bytes();
        let mut add = |values: [usize; 2]| values.iter().for_each(|&v| hasher.write(&bytes(v)));
        add([graph.vertex_count(), graph.symmetries().len()]);
        if let Some(board) = graph.rectangle() {
            add([board.rows(), board.columns()]);
            board.removed().for_each(|square| add([square.row(), square.column()]));
        }
        graph.edges().for_each(|edge| add([edge.source(), edge.target()]));
        // The same edges may have other symmetries on another shape.
        if let (Some(board), None) = (graph.board(), graph.rectangle()) {
            hasher.write(board.to_string().as_bytes());
        }
        let numbers = |vertices: &[usize]| vertices.iter().map(|vertex| vertex + 1).collect();
        Self {
            graph: graph.to_string(),
            digest: format!("{:016x}", hasher.finish()),
            question: question(*family, *size),
            placed: numbers(placed),
            blocked: numbers(blocked),
            symmetric: turn.map(|turn| turn.to_string()),
            unique: *unique,
        }
    }
}

fn question(family: Family, size: Size) -> String {
    let (kind, any, optimum) = match family {
        Family::Independent => (String::new(), "all", "maximum"),
        Family::Maximal => ("maximal ".to_owned(), "", "smallest"),
        Family::Connected => ("connected dominating ".to_owned(), "all", ""),
        Family::Dominating { is_total, is_minimal } => {
            let minimal = if is_minimal { "minimal " } else { "" };
            let total = if is_total { "total " } else { "" };
            (format!("{minimal}{total}dominating "), "all", if is_minimal { "largest" } else { "" })
        }
    };
    let sizes = match size {
        Size::Any => any.to_owned(),
        Size::Exactly(size) => format!("size {size}"),
        Size::Between(least, usize::MAX) => format!("size {least}.."),
        Size::Between(least, most) => format!("size {least}..{most}"),
        Size::Optimum => optimum.to_owned(),
    };
    (kind + &sizes).trim_end().to_owned()
}

impl PartialEq for Identity {
    fn eq(&self, other: &Self) -> bool {
        let Self { graph: _, digest, question, placed, blocked, symmetric, unique } = self;
        (digest, question, unique) == (&other.digest, &other.question, &other.unique)
            && (placed, blocked, symmetric) == (&other.placed, &other.blocked, &other.symmetric)
    }
}

impl Eq for Identity {}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} [{:.8}], {}", self.graph, self.digest, self.question)?;
        for (name, vertices) in [("placed", &self.placed), ("blocked", &self.blocked)] {
            if !vertices.is_empty() {
                write!(f, ", {name} {vertices:?}")?;
            }
        }
        if let Some(turn) = &self.symmetric {
            write!(f, ", symmetric {turn}")?;
        }
        f.write_str(if self.unique { ", unique" } else { "" })
    }
}

/// How the work was divided. Shares add up only if this is the same for all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Split {
    /// The engine, and the version of its plan.
    pub engine: String,
    /// Of the parts that were dealt out.
    pub digest: String,
    /// Whether those parts were searched on the mirror image, which gives the same counts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mirrored: bool,
}

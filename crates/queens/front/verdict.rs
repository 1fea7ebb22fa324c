//! Whether a set answers a search, in words and as a picture.

use queens_engine::{Family, Size};

use super::{Result, figures};
use crate::{Graph, Search, export::Diagram, graph::Edge, independent::Flaw};

/// The most reasons under a picture.
const MOST_IN_CAPTION: usize = 3;

#[derive(Clone, Debug)]
pub struct Verdict {
    /// Why the set is no answer. There are none if it is one.
    pub reasons: Vec<String>,
    /// What it is if so.
    wanted: String,
    set: Vec<usize>,
    blocked: Vec<usize>,
    attacks: Vec<Edge>,
}

impl Verdict {
    pub fn new(search: &Search, set: &[usize]) -> Result<Self> {
        let (spec, flaws) = (search.spec(), search.check(set)?);
        let attack = |flaw: &Flaw| if let Flaw::Attack(edge) = flaw { Some(*edge) } else { None };
        let wanted = match spec.constraints.weights {
            Some(_) => {
                format!("a heaviest independent set, of weight {}", spec.constraints.value_of(set))
            }
            None => format!("{} of size {}", name(search), set.len()),
        };
        Ok(Self {
            reasons: flaws.iter().map(|flaw| flaw.describe(spec.graph)).collect(),
            wanted,
            set: set.to_vec(),
            blocked: spec.constraints.blocked.clone(),
            attacks: flaws.iter().filter_map(attack).collect(),
        })
    }

    /// Yes, with what the set is, or else no, with a reason on each line.
    pub fn text(&self) -> String {
        self.words("\n    ", usize::MAX)
    }

    pub fn diagram<'g>(&self, graph: &'g Graph) -> Diagram<'g> {
        Diagram::new(graph)
            .blocked(self.blocked.iter().copied())
            .pieces(self.set.iter().copied())
            .attacks(self.attacks.iter().copied())
            .caption(self.words("; ", MOST_IN_CAPTION))
    }

    fn words(&self, separator: &str, most: usize) -> String {
        match self.reasons.len() {
            0 => format!("yes: {}", self.wanted),
            count if count <= most => format!("no: {}", self.reasons.join(separator)),
            count => format!(
                "no: {}{separator}and {} more",
                self.reasons[..most].join(separator),
                count - most
            ),
        }
    }
}

fn name(search: &Search) -> String {
    let constraints = &search.spec().constraints;
    let is_optimum = constraints.size == Size::Optimum;
    match constraints.family {
        Family::Independent if is_optimum => "a maximum independent set".to_owned(),
        Family::Independent if figures::is_puzzle(search) => "a solution".to_owned(),
        Family::Independent => "an independent set".to_owned(),
        Family::Maximal => "a maximal independent set".to_owned(),
        Family::Dominating { is_total, is_minimal } => {
            let words = [(is_optimum, "smallest "), (is_minimal, "minimal "), (is_total, "total ")];
            let words = words.map(|(applies, word)| if applies { word } else { "" });
            format!("a {}dominating set", words.concat())
        }
    }
}

//! Whether a set answers a search, in words and as a picture.

use queens_engine::{Family, Size};

use super::{Result, figures, refusal};
use crate::{Flaw, Graph, Placement, Search, Setting, export::Diagram, graph::Edge};

/// The most reasons under a picture.
const MOST_IN_CAPTION: usize = 3;
/// The most faults of each kind that are named in a colouring.
const MOST_FAULTS: usize = 10;

#[derive(Clone, Debug)]
pub struct Verdict {
    /// Why the set is no answer. There are none if it is one.
    pub reasons: Vec<String>,
    /// What the set is, if it is an answer.
    wanted: String,
    set: Vec<usize>,
    blocked: Vec<usize>,
    attacks: Vec<Edge>,
    /// The class of each vertex, if it is of a whole colouring.
    classes: Option<Vec<usize>>,
}

impl Verdict {
    pub fn new(search: &Search, set: &[usize]) -> Result<Self> {
        let spec = search.spec();
        let mut verdict = Self::of(search, set, |flaw| flaw.describe(spec.graph))?;
        verdict.wanted = match &spec.constraints.weights {
            Some(weights) => format!("{}, of weight {}", name(search), weights.total(set)),
            None => format!("{} of size {}", name(search), set.len()),
        };
        Ok(verdict)
    }

    /// Whether the vertices outside `cover` answer the search, which must block the `looped` ones.
    pub fn of_cover(search: &Search, cover: &[usize], looped: &[usize]) -> Result<Self> {
        let (graph, constraints) = (search.spec().graph, &search.spec().constraints);
        if !constraints.family.is_independent() {
            let misfit = refusal("a cover is what lies outside an independent set");
            return Err(misfit.advise("ask for independent sets").suggest(Setting::As, &["set"]));
        }
        graph.check_size(Graph::MAX_STORED_VERTICES, "a cover")?;
        let (covered, count) = (Placement::new(graph, cover)?, graph.vertex_count());
        let set = Vec::from_iter((0..count).filter(|&vertex| !covered.contains(vertex)));
        let describe = |flaw: Flaw| match flaw {
            Flaw::Attack(edge) => {
                let [first, second] = [edge.source(), edge.target()].map(|end| graph.name(end));
                format!("the edge between {first} and {second} is not covered")
            }
            Flaw::Blocked(vertex) if looped.binary_search(&vertex).is_ok() => {
                format!("the loop at {} is not covered", graph.name(vertex))
            }
            Flaw::WrongSize { wanted, .. } if wanted <= count => {
                format!("the cover's size is {}, not {}", cover.len(), count - wanted)
            }
            Flaw::Undominated(vertex) => format!("the cover does not need {}", graph.name(vertex)),
            _ => format!("outside the cover, {}", flaw.describe(graph)),
        };
        let size = cover.len();
        let wanted = match (&constraints.weights, constraints.family, constraints.size) {
            (Some(weights), ..) => {
                format!("a lightest vertex cover, of weight {}", weights.total(cover))
            }
            (_, Family::Maximal, Size::Optimum) => {
                format!("a largest minimal vertex cover of size {size}")
            }
            (_, Family::Maximal, _) => format!("a minimal vertex cover of size {size}"),
            (.., Size::Optimum) => format!("a smallest vertex cover of size {size}"),
            _ => format!("a vertex cover of size {size}"),
        };
        Ok(Self { wanted, ..Self::of(search, &set, describe)? })
    }

    /// Whether each vertex has a colour, which may be any number, and differs from its neighbours.
    pub fn of_colouring(graph: &Graph, colours: &[Option<usize>]) -> Self {
        let attacks = queens_structure::clashes(graph, colours.iter().copied(), MOST_FAULTS);
        let clash = |edge: &Edge| {
            let ([a, b], colour) = (
                [edge.source(), edge.target()].map(|end| graph.name(end)),
                colours[edge.source()].unwrap_or(0),
            );
            format!("{a} and {b} are joined, and both have the colour {colour}")
        };
        let bare = (0..colours.len()).filter(|&at| colours[at].is_none()).take(MOST_FAULTS);
        let reasons = attacks
            .iter()
            .map(clash)
            .chain(bare.map(|at| format!("{} has no colour", graph.name(at))))
            .collect();
        let used = std::collections::BTreeSet::from_iter(colours.iter().flatten().copied());
        let wanted = format!(
            "a proper colouring with {} colour{}",
            used.len(),
            if used.len() == 1 { "" } else { "s" }
        );
        let first = usize::from(!used.contains(&0));
        let classes = colours.iter().map(|own| own.map(|own| own - first)).collect();
        Self { reasons, wanted, set: Vec::new(), blocked: Vec::new(), attacks, classes }
    }

    /// Checks the set. The caller fills in what is `wanted`.
    fn of(search: &Search, set: &[usize], describe: impl Fn(Flaw) -> String) -> Result<Self> {
        let flaws = search.check(set)?;
        let attack = |flaw: &Flaw| if let Flaw::Attack(edge) = flaw { Some(*edge) } else { None };
        Ok(Self {
            reasons: flaws.iter().copied().map(describe).collect(),
            wanted: String::new(),
            set: set.to_vec(),
            blocked: search.spec().constraints.blocked.clone(),
            attacks: flaws.iter().filter_map(attack).collect(),
            classes: None,
        })
    }

    /// Yes, with what the set is, or else no, with a reason on each line.
    pub fn text(&self) -> String {
        self.words("\n    ", usize::MAX)
    }

    pub fn diagram<'g>(&self, graph: &'g Graph) -> Diagram<'g> {
        self.classes
            .clone()
            .into_iter()
            .fold(Diagram::new(graph), Diagram::classes)
            .blocked(self.blocked.iter().copied())
            .pieces(self.set.iter().copied())
            .attacks(self.attacks.iter().copied())
            .caption(self.words("; ", MOST_IN_CAPTION))
    }

    fn words(&self, separator: &str, most: usize) -> String {
        let shown = self.reasons[..most.min(self.reasons.len())].join(separator);
        match self.reasons.len() {
            0 => format!("yes: {}", self.wanted),
            count if count <= most => format!("no: {shown}"),
            count => format!("no: {shown}{separator}and {} more", count - most),
        }
    }
}

fn name(search: &Search) -> String {
    let constraints = &search.spec().constraints;
    let is_optimum = constraints.size == Size::Optimum;
    match constraints.family {
        Family::Independent if constraints.weights.is_some() => {
            "a heaviest independent set".to_owned()
        }
        Family::Independent if is_optimum => "a maximum independent set".to_owned(),
        Family::Independent if figures::is_puzzle(search) => "a solution".to_owned(),
        Family::Independent => "an independent set".to_owned(),
        Family::Maximal if is_optimum => "a smallest maximal independent set".to_owned(),
        Family::Maximal => "a maximal independent set".to_owned(),
        family @ (Family::Dominating { .. } | Family::Connected) => {
            let best = match family.is_minimal() {
                true => "largest ",
                false if constraints.is_lightest => "lightest ",
                false => "smallest ",
            };
            let words = [
                (is_optimum, best),
                (family.is_minimal(), "minimal "),
                (family.is_total(), "total "),
                (family == Family::Connected, "connected "),
            ];
            let words = words.map(|(applies, word)| if applies { word } else { "" });
            format!("a {}dominating set", words.concat())
        }
    }
}

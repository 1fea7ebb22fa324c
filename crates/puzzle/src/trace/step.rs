//! One step of a trace, and its words.

use std::fmt;

use queens_graph::{Graph, Square};

use queens_lines::textbook::{Cell, Event, Fate, Lines, Reason, cells};

use crate::PermutationProduct;

/// A node of a method's search tree. It is shown as a sentence, and perhaps lines of sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) depth: usize,
    pub(super) fate: Fate,
    pub(super) queens: Vec<usize>,
    /// What the node is called in a drawing of the tree.
    pub(super) label: String,
    pub(super) sentence: String,
    /// The sets, a line each.
    pub(super) details: String,
    /// Sets of vertices by their names, such as `struck` or `P`.
    pub(super) sets: Vec<(&'static str, Vec<usize>)>,
    /// The squares of a line that has no room left.
    pub(super) stuck: Vec<usize>,
}

impl Step {
    /// The level in the tree, whose root is at 0.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// What came of the step.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// The queens on the board, in ascending order.
    pub fn queens(&self) -> &[usize] {
        &self.queens
    }

    /// The squares that propagation has struck out of the open lines' domains.
    pub fn struck(&self) -> &[usize] {
        self.set("struck").unwrap_or_default()
    }

    /// The set that has this name in the JSON.
    #[doc(hidden)]
    pub fn set(&self, name: &str) -> Option<&[usize]> {
        self.sets.iter().find(|(own, _)| *own == name).map(|(_, set)| &set[..])
    }

    #[doc(hidden)]
    pub fn stuck(&self) -> &[usize] {
        &self.stuck
    }

    #[doc(hidden)]
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What happened, without the fate and the sets.
    #[doc(hidden)]
    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    pub(super) fn new(
        graph: &Graph,
        lines: &Lines,
        Event { queens, depth, fate, reason }: Event,
    ) -> Self {
        let name = |(line, place): Cell| lines.upright.turn(Square::new(line, place)).to_string();
        let line_name = |line: usize| match lines.upright.is_transposed {
            true => format!("column {}", Square::new(0, line).column_name()),
            false => format!("row {}", line + 1),
        };

        let label = queens.last().map_or("start".to_owned(), |&queen| name(queen));
        let action = if queens.is_empty() { label.clone() } else { format!("place {label}") };
        let mut step = Self {
            depth,
            fate,
            queens: lines.vertices(queens.iter().copied()),
            label,
            sentence: action,
            details: String::new(),
            sets: Vec::new(),
            stuck: Vec::new(),
        };
        let whole_line =
            |line| lines.vertices((0..lines.upright.columns).map(|place| (line, place)));
        match reason {
            Reason::Next if queens.is_empty() => {}
            Reason::Next => step.sentence += &format!(" ({})", places(queens)),
            Reason::Stuck { line } => {
                step.stuck = whole_line(line);
                step.sentence +=
                    &format!(" ({}): {} has no free square", places(queens), line_name(line))
            }
            Reason::Permutation { clash } => {
                step.label = places(queens);
                let is_plain = |product: &PermutationProduct| {
                    !lines.upright.is_transposed && clash.is_some() == (*product.value() == 0)
                };
                step.sentence =
                    match (PermutationProduct::new(graph, &step.queens).filter(is_plain), clash) {
                        (Some(product), _) => {
                            format!("try {}: the product is {product}", step.label)
                        }
                        (None, Some([a, b])) => {
                            format!("try {}: {} attacks {}", step.label, name(a), name(b))
                        }
                        (None, None) => format!("try {}", step.label),
                    };
            }
            Reason::Domains { is_forced, domains, emptied } => {
                if is_forced {
                    step.sentence = format!("{} is forced", step.label);
                }
                step.sentence.extend(
                    emptied.map(|line| format!(": the domain of {} is empty", line_name(line))),
                );
                step.stuck = emptied.map(whole_line).unwrap_or_default();
                let is_open = |&(line, _): &Cell| queens.iter().all(|queen| queen.0 != line);
                let struck: Vec<_> = domains
                    .iter()
                    .map(|domain| !domain & u64::MAX >> (64 - lines.upright.columns))
                    .collect();
                step.sets.push(("struck", lines.vertices(cells(&struck).filter(is_open))));
            }
        }
        step.with_details(graph)
    }

    pub(super) fn with_details(mut self, graph: &Graph) -> Self {
        for (name, set) in self.sets.iter().filter(|(name, _)| *name != "struck") {
            self.details += &format!("\n{name} = {{{}}}", names(graph, set));
        }
        self
    }

    /// The sentence with the fate.
    pub(super) fn headline(&self) -> String {
        match self.fate {
            Fate::Open => self.sentence.clone(),
            fate => format!("{} [{fate}]", self.sentence),
        }
    }
}

/// Commas part the names where a space would not.
pub(super) fn names(graph: &Graph, set: &[usize]) -> String {
    let names = Vec::from_iter(set.iter().map(|&vertex| graph.name(vertex)));
    names.join(if names.iter().any(|name| name.contains(' ')) { ", " } else { " " })
}

/// The places of the queens from 1, in the order of their lines.
pub(super) fn places(queens: &[Cell]) -> String {
    let mut queens = queens.to_vec();
    queens.sort_unstable();
    queens.iter().map(|(_, place)| (place + 1).to_string()).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.headline(), self.details)
    }
}

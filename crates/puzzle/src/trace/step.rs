//! One step of a trace, and its words.

use std::fmt;

use queens_graph::{Graph, Square};
use queens_lines::textbook::{Cell, Event, Fate, Lines, Reason, cells};

use crate::PermutationProduct;

/// A set, and on the puzzle its [`places`].
pub(super) type Queens = (Vec<usize>, Option<String>);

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

    /// A step that is named after its `last` vertex, and has no sets yet.
    pub(super) fn new(depth: usize, fate: Fate, queens: Vec<usize>, last: Option<String>) -> Self {
        let label = last.unwrap_or("start".to_owned());
        let (sentence, (details, sets, stuck)) = (label.clone(), Default::default());
        Self { depth, fate, queens, label, sentence, details, sets, stuck }
    }

    pub(super) fn of_event(graph: &Graph, lines: &Lines, event: Event) -> Self {
        let Event { queens, depth, fate, reason } = event;
        let name = |(line, place): Cell| lines.upright.turn(Square::new(line, place)).to_string();
        let line_name = |line: usize| match lines.upright.is_transposed {
            true => format!("column {}", Square::new(0, line).column_name()),
            false => format!("row {}", line + 1),
        };
        let whole_line = |line| lines.vertices((0..lines.upright.columns).map(|at| (line, at)));
        let last = queens.last().map(|&queen| name(queen));
        let mut step = Self::new(depth, fate, lines.vertices(queens.iter().copied()), last);
        step.sentence.insert_str(0, if queens.is_empty() { "" } else { "place " });
        match reason {
            Reason::Next if queens.is_empty() => {}
            Reason::Next => step.sentence += &format!(" ({})", places(queens)),
            Reason::Stuck { line } => {
                step.stuck = whole_line(line);
                let (places, line) = (places(queens), line_name(line));
                step.sentence += &format!(" ({places}): {line} has no free square");
            }
            Reason::Permutation { clash } => {
                step.label = places(queens);
                let is_plain = |product: &PermutationProduct| {
                    !lines.upright.is_transposed && clash.is_some() == (*product.value() == 0)
                };
                let product = PermutationProduct::new(graph, &step.queens).filter(is_plain);
                let verdict = match (product, clash) {
                    (Some(product), _) => format!(": the product is {product}"),
                    (None, Some([a, b])) => format!(": {} attacks {}", name(a), name(b)),
                    (None, None) => String::new(),
                };
                step.sentence = format!("try {}{verdict}", step.label);
            }
            Reason::Domains { is_forced, domains, emptied } => {
                if is_forced {
                    step.sentence = format!("{} is forced", step.label);
                }
                if let Some(line) = emptied {
                    step.sentence += &format!(": the domain of {} is empty", line_name(line));
                    step.stuck = whole_line(line);
                }
                let is_open = |&(line, _): &Cell| queens.iter().all(|queen| queen.0 != line);
                let outside = |domain: &u64| !domain & u64::MAX >> (64 - lines.upright.columns);
                let struck = Vec::from_iter(domains.iter().map(outside));
                step.sets.push(("struck", lines.vertices(cells(&struck).filter(is_open))));
            }
        }
        step
    }

    /// The sentence with the fate.
    pub(super) fn headline(&self) -> String {
        match self.fate {
            Fate::Open => self.sentence.clone(),
            fate => format!("{} [{fate}]", self.sentence),
        }
    }
}

/// The names of a set, with commas between them if any name has a space.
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

//! The steps of a plan, and what they are guessed to cost.

use queens_engine::Family;

use crate::model::Model;

/// The most later nodes that a border may touch, which leaves a key some room for the set's size.
pub(super) const WIDEST: usize = 1000;
/// About what a step costs for each state, in nanoseconds.
const STATE_COST: f64 = 10.0;

/// One step, on a stack of tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    /// Pushes a table that has only the empty set.
    Start,
    /// Takes or leaves a node.
    Decide(u32),
    /// Pops a table, and combines it with the next. No edge joins their nodes.
    Join,
}

/// Steps that leave one table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub ops: Vec<Op>,
    /// For each step, the *width* of its border: about the bits that tell its states apart.
    pub widths: Vec<u8>,
    /// A guess at its nanoseconds, which serves to compare plans.
    pub cost: f64,
    /// Whether more effort might have found a better one.
    pub is_hurried: bool,
}

impl Plan {
    pub(super) fn push(&mut self, op: Op, width: usize) {
        self.ops.push(op);
        self.widths.push(width.min(u8::MAX.into()) as u8);
    }

    /// Nodes that cannot be taken need no step.
    pub(super) fn decide(&mut self, model: &Model, node: u32, width: usize) {
        if model.node(node).size > 0 {
            self.push(Op::Decide(node), width);
        }
    }

    pub(super) fn priced(mut self, family: Family) -> Self {
        let bits_a_width = match family {
            Family::Independent => 0.7,
            Family::Maximal => 0.9,
            Family::Dominating { is_total: _, is_minimal: false } | Family::Connected => 1.1,
            Family::Dominating { is_total: _, is_minimal: true } => 1.7,
        };
        let states = |&width: &u8| (bits_a_width * f64::from(width)).exp2();
        self.cost = STATE_COST * self.widths.iter().map(states).sum::<f64>();
        self
    }
}

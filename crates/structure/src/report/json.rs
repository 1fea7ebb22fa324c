//! A report as JSON. It is spelt here, since serde_json holds no number past 64 bits.

use super::{Report, partition};
use crate::{Eigenvalue, Finding, Invariant, Value, Witness, counts::edges_by_kind, value::joined};

/// A key, and its value as JSON.
type Member = (&'static str, String);

impl Report<'_> {
    /// One JSON object on one line, with `graph` and a member for each invariant.
    ///
    /// Each has a `status`: `exact` with a `value`, `range` with `low` and `high`, or `skipped`. It
    /// may have `evidence`, and a `witness` that holds a `set`, a `cycle`, `edges` or `classes`.
    pub fn to_json(&self) -> String {
        let mut members = vec![("graph", string(&self.graph.to_string()))];
        for (invariant, finding) in &self.findings {
            members.push((invariant.name(), self.finding_json(*invariant, finding)));
        }
        object(members)
    }

    fn finding_json(&self, invariant: Invariant, finding: &Finding) -> String {
        let Finding { value, witness, evidence } = finding;
        let mut members = value_members(value);
        if invariant == Invariant::Edges && value.is_settled() {
            let kinds = edges_by_kind(self.graph).into_iter();
            members.push(("by_kind", object(kinds.map(|(kind, count)| (kind, count.to_string())))));
        } else if !evidence.is_empty() {
            members.push(("evidence", string(evidence)));
        }
        members.extend(witness.as_ref().map(|witness| ("witness", self.witness_json(witness))));
        object(members)
    }

    fn witness_json(&self, witness: &Witness) -> String {
        let names =
            |vertices: &Vec<usize>| array(vertices.iter().map(|&v| string(&self.graph.name(v))));
        object([match witness {
            Witness::Set(set) => ("set", names(set)),
            Witness::Cycle(cycle) => ("cycle", names(cycle)),
            Witness::Edges(edges) => {
                ("edges", array(edges.iter().map(|&(a, b)| names(&vec![a, b]))))
            }
            Witness::Classes(classes) => ("classes", array(partition(classes).iter().map(names))),
            Witness::EdgeClasses(classes) => {
                let edges = Vec::from_iter(
                    self.graph.edges().map(|edge| vec![edge.source(), edge.target()]),
                );
                let class = |own: &Vec<usize>| array(own.iter().map(|&at| names(&edges[at])));
                ("classes", array(partition(classes).iter().map(class)))
            }
        }])
    }
}

fn value_members(value: &Value) -> Vec<Member> {
    let status = |status| ("status", string(status));
    let degree = |(degree, count): &(usize, usize)| {
        object([("degree", degree.to_string()), ("vertices", count.to_string())])
    };
    let eigenvalue = |one: &Eigenvalue| {
        object([("value", one.to_string()), ("multiplicity", one.multiplicity.to_string())])
    };
    let exact = match value {
        Value::Stopped | Value::TooLarge => return vec![status("skipped")],
        Value::Range(range) => {
            let [low, high] = [range.start(), range.end()].map(usize::to_string);
            return vec![status("range"), ("low", low), ("high", high)];
        }
        Value::Infinite => string("infinite"),
        Value::Degrees(degrees) => array(degrees.iter().map(degree)),
        Value::Polynomial(coefficients) => array(coefficients),
        Value::SignedPolynomial(coefficients) => array(coefficients),
        Value::Spectrum(spectrum) => array(spectrum.iter().map(eigenvalue)),
        Value::Number(_) | Value::Truth(_) | Value::Real(_) => value.to_string(),
    };
    vec![status("exact"), ("value", exact)]
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn array(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", joined(items, ","))
}

fn object(members: impl IntoIterator<Item = Member>) -> String {
    let members = members.into_iter().map(|(key, value)| format!("\"{key}\":{value}"));
    format!("{{{}}}", joined(members, ","))
}

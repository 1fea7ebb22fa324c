//! Findings, for people and as JSON.

use std::fmt;

use queens_graph::Graph;

use crate::{Finding, Invariant, Value, Witness, counts::edges_by_kind, value::joined};

/// The most entries of a list that people are shown.
const MOST_SHOWN: usize = 16;

/// Findings about one graph. It is shown as aligned lines, with long lists cut short.
#[derive(Clone, Debug)]
pub struct Report<'g> {
    pub(crate) graph: &'g Graph,
    pub(crate) findings: Vec<(Invariant, Finding)>,
}

impl Report<'_> {
    /// The finding about `invariant`, if the report has one.
    pub fn get(&self, invariant: Invariant) -> Option<&Finding> {
        self.iter().find_map(|(own, finding)| (own == invariant).then_some(finding))
    }

    /// The findings, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Invariant, &Finding)> {
        self.findings.iter().map(|(invariant, finding)| (*invariant, finding))
    }

    /// One JSON object on one line, with `graph` and a member for each invariant.
    ///
    /// Each has a `status`: `exact` with a `value`, `range` with `low` and `high`, or `skipped`. It
    /// may have `evidence`, and a `witness` that holds a `set`, a `cycle` or `classes`.
    pub fn to_json(&self) -> String {
        let member = |(invariant, finding)| {
            format!("\"{invariant}\":{{{}}}", self.json_members(invariant, finding).join(","))
        };
        let graph = format!("\"graph\":{}", text(&self.graph.to_string()));
        format!("{{{}}}", joined([graph].into_iter().chain(self.iter().map(member)), ","))
    }

    fn json_members(
        &self,
        invariant: Invariant,
        Finding { value, witness, evidence }: &Finding,
    ) -> Vec<String> {
        let exact = |value: String| format!("\"status\":\"exact\",\"value\":{value}");
        let mut members =
            vec![match value {
                Value::Range(range) => format!(
                    "\"status\":\"range\",\"low\":{},\"high\":{}",
                    range.start(),
                    range.end()
                ),
                Value::Stopped | Value::TooLarge => "\"status\":\"skipped\"".to_owned(),
                Value::Infinite => exact(text("infinite")),
                Value::Degrees(degrees) => exact(list(degrees.iter().map(|(degree, count)| {
                    format!("{{\"degree\":{degree},\"vertices\":{count}}}")
                }))),
                Value::Polynomial(coefficients) => exact(list(coefficients)),
                Value::Spectrum(spectrum) => exact(list(spectrum.iter().map(|one| {
                    format!("{{\"value\":{one},\"multiplicity\":{}}}", one.multiplicity)
                }))),
                _ => exact(value.to_string()),
            }];
        if invariant == Invariant::Edges && value.is_settled() {
            let kinds = edges_by_kind(self.graph)
                .into_iter()
                .map(|(kind, count)| format!("\"{kind}\":{count}"));
            members.push(format!("\"by_kind\":{{{}}}", joined(kinds, ",")));
        } else if !evidence.is_empty() {
            members.push(format!("\"evidence\":{}", text(evidence)));
        }
        let names = |vertices: &[usize]| {
            list(vertices.iter().map(|&vertex| text(&self.graph.name(vertex))))
        };
        members.extend(witness.as_ref().map(|witness| match witness {
            Witness::Set(set) => format!("\"witness\":{{\"set\":{}}}", names(set)),
            Witness::Cycle(cycle) => format!("\"witness\":{{\"cycle\":{}}}", names(cycle)),
            Witness::Classes(classes) => format!(
                "\"witness\":{{\"classes\":{}}}",
                list(partition(classes).iter().map(|class| names(class)))
            ),
        }));
        members
    }

    fn describe(&self, witness: &Witness) -> String {
        let names = |vertices: &[usize], most| {
            cut(
                vertices.iter().map(|&vertex| self.graph.name(vertex).escape_debug().to_string()),
                most,
                " ",
            )
        };
        match witness {
            Witness::Set(set) => names(set, MOST_SHOWN),
            Witness::Cycle(cycle) => format!("cycle {}", names(cycle, MOST_SHOWN / 2)),
            Witness::Classes(classes) => cut(
                partition(classes)
                    .iter()
                    .map(|class| format!("{{{}}}", names(class, MOST_SHOWN / 2))),
                2,
                " ",
            ),
        }
    }
}

fn partition(classes: &[usize]) -> Vec<Vec<usize>> {
    let mut members = vec![Vec::new(); classes.iter().max().map_or(0, |last| last + 1)];
    classes.iter().enumerate().for_each(|(vertex, &class)| members[class].push(vertex));
    members
}

fn text(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", joined(items, ","))
}

fn cut(mut items: impl Iterator<Item = String>, most: usize, separator: &str) -> String {
    let shown = joined(items.by_ref().take(most), separator);
    if items.next().is_some() { format!("{shown}{separator}…") } else { shown }
}

fn times(value: impl fmt::Display, count: usize) -> String {
    if count == 1 { value.to_string() } else { format!("{value} (×{count})") }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.iter().map(|(invariant, _)| invariant.name().len()).max().unwrap_or(0);
        writeln!(f, "{}", self.graph)?;
        for (invariant, Finding { value, witness, evidence }) in self.iter() {
            let value = match value {
                Value::Real(real) => format!("{real:.6}"),
                Value::Degrees(degrees) => cut(
                    degrees.iter().map(|&(degree, count)| times(degree, count)),
                    MOST_SHOWN / 2,
                    ", ",
                ),
                Value::Polynomial(coefficients) => {
                    cut(coefficients.iter().map(ToString::to_string), MOST_SHOWN, " ")
                }
                Value::Spectrum(all) if let [least, .., greatest] = all[..] => {
                    let integers = all
                        .iter()
                        .filter(|one| one.integer().is_some())
                        .map(|one| times(one, one.multiplicity));
                    let integers = Some(cut(integers, MOST_SHOWN / 2, ", "))
                        .filter(|integers| !integers.is_empty());
                    format!(
                        "{} values from {least} to {greatest}; integers: {}",
                        all.len(),
                        integers.as_deref().unwrap_or("none")
                    )
                }
                Value::Spectrum(all) => {
                    joined(all.iter().map(|one| times(one, one.multiplicity)), "")
                }
                _ => value.to_string(),
            };
            let evidence = Some(evidence.clone()).filter(|evidence| {
                !evidence.is_empty() && (invariant != Invariant::Spectrum || value == "skipped")
            });
            let notes = joined(
                evidence.into_iter().chain(witness.as_ref().map(|witness| self.describe(witness))),
                "; ",
            );
            writeln!(f, "{}", format!("{invariant:width$}  {value:8}  {notes}").trim_end())?;
        }
        Ok(())
    }
}

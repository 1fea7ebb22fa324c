//! The output of `info`, unless it is a picture.

use std::fmt::Display;

use queens::{
    Control, Graph, Invariant, Structure,
    structure::{Report, Value},
};

use super::{latex, table::Table};
use crate::{
    options::{Format, Subject},
    output::Row,
};

/// The columns of a table unless others are chosen, with short headings.
const COLUMNS: [(Invariant, &str); 18] = [
    (Invariant::Vertices, "vertices"),
    (Invariant::Edges, "edges"),
    (Invariant::Components, "parts"),
    (Invariant::Diameter, "diameter"),
    (Invariant::Radius, "radius"),
    (Invariant::Girth, "girth"),
    (Invariant::Triangles, "triangles"),
    (Invariant::MaximalCliques, "max-cliques"),
    (Invariant::Bipartite, "bipartite"),
    (Invariant::Eulerian, "eulerian"),
    (Invariant::Hamiltonian, "hamiltonian"),
    (Invariant::CliqueNumber, "clique"),
    (Invariant::IndependenceNumber, "independence"),
    (Invariant::DominationNumber, "domination"),
    (Invariant::IndependentDominationNumber, "ind-domination"),
    (Invariant::ChromaticNumber, "chromatic"),
    (Invariant::Automorphisms, "automorphisms"),
    (Invariant::Orbits, "orbits"),
];
/// The width of the first column, and the least of any other.
const LABEL_WIDTH: usize = 5;
const CELL_WIDTH: usize = 7;

/// What is shown of each graph, and how.
pub struct Layout {
    pub format: Format,
    /// Empty for the usual invariants.
    pub only: Vec<Invariant>,
    pub is_range: bool,
    pub is_several: bool,
    /// That of the terminal, if the output is one.
    pub width: Option<usize>,
}

impl Layout {
    /// Spends no time on what is not shown.
    pub fn find<'g>(&self, graph: &'g Graph, control: &Control) -> Report<'g> {
        let structure = Structure::new(graph).control(control);
        match (&self.only[..], self.format) {
            ([], Format::Json) => structure.report(),
            ([], Format::Text) if !self.is_several => structure.report(),
            ([], _) => structure.survey(&self.invariants()),
            (only, _) => structure.report_of(only.iter().copied()),
        }
    }

    /// The row of the first graph has the header before it.
    pub fn row(&self, subject: &Subject, report: &Report, is_first: bool) -> Row {
        let values = Vec::from_iter(report.findings().iter().map(|(_, finding)| finding.value()));
        let plain = |text: String| Row { text: text.into(), ..Row::default() };
        let row = match (self.format, &values[..]) {
            (Format::Json, _) => plain(report.to_json() + "\n"),
            (Format::Csv | Format::Latex, _) => self.table_row(subject, &values, is_first),
            (_, [Value::TooLarge]) => Row::default(),
            // One line for each graph of a file, even where the value is a list, or was skipped.
            (_, [value]) if self.is_several && !self.is_range => plain(one_line(value) + "\n"),
            (_, [Value::Stopped]) => Row::default(),
            (_, [value]) => {
                let side = if self.is_range { subject.numbers(" ") + " " } else { String::new() };
                plain(value.to_string().lines().map(|line| format!("{side}{line}\n")).collect())
            }
            _ if self.is_several => self.aligned_row(subject, &values, is_first),
            _ => plain(report.to_string()),
        };
        Row { is_answer: values.iter().any(|value| !value.is_skipped()), ..row }
    }

    fn invariants(&self) -> Vec<Invariant> {
        if self.only.is_empty() { COLUMNS.map(|(own, _)| own).to_vec() } else { self.only.clone() }
    }

    /// In CSV, a list that stands alone takes a row for each entry, and a value that was skipped is an empty cell.
    fn table_row(&self, subject: &Subject, values: &[&Value], is_first: bool) -> Row {
        let pair = |a: &dyn Display, b: &dyn Display| vec![a.to_string(), b.to_string()];
        let cell = |value: &&Value| match value {
            _ if self.format == Format::Latex => latex::cell(value),
            _ if value.is_skipped() => String::new(),
            _ => value.to_string().replace('\n', "; "),
        };
        let entry_keys = self.only.first().and_then(|&own| keys_of_entries(own));
        let entry_keys = entry_keys.filter(|_| values.len() == 1 && self.format == Format::Csv);
        let lines = match values {
            [value] if value.is_skipped() && self.format == Format::Csv => Vec::new(),
            _ if entry_keys.is_none() => vec![values.iter().map(cell).collect()],
            [Value::Degrees(all)] => all.iter().map(|own| pair(&own.0, &own.1)).collect(),
            [Value::Spectrum(all)] => {
                all.iter().map(|own| pair(own, &own.multiplicity())).collect()
            }
            _ => values[0]
                .to_string()
                .split(' ')
                .zip(0..)
                .map(|(own, power)| pair(&power, &own))
                .collect(),
        };
        let label = if self.is_several { &subject.label[..] } else { &[] };
        let keys = entry_keys
            .map_or_else(|| self.invariants().iter().map(|own| own.name()).collect(), Vec::from);
        let table = Table {
            format: Some(self.format),
            keys: label.iter().map(|own| own.0).chain(keys).collect(),
        };
        let labelled = |line| label.iter().map(|own| own.1.to_string()).chain(line).collect();
        let row = table.rows(lines.into_iter().map(labelled));
        if is_first { table.headed(row) } else { row }
    }

    /// A table that is too wide for the terminal is shown as several, one below the other.
    fn aligned_row(&self, subject: &Subject, values: &[&Value], is_first: bool) -> Row {
        let corner = if self.is_range { "n" } else { "graph" };
        let start = || [corner, &subject.numbers("x")].map(|own| format!("{own:>LABEL_WIDTH$}"));
        let (mut panels, mut follows_long) = (vec![start()], false);
        for (invariant, value) in self.invariants().into_iter().zip(values) {
            let short = COLUMNS.iter().find(|own| own.0 == invariant && self.only.is_empty());
            let heading = short.map_or(invariant.name(), |own| own.1);
            let (width, used) = (heading.len().max(CELL_WIDTH), panels[panels.len() - 1][0].len());
            // The rows are shown as they come, so nobody knows how wide a long value's column will be.
            let is_long = keys_of_entries(invariant).is_some()
                || matches!(invariant, Invariant::SpanningTrees | Invariant::Density);
            let is_full = |most| is_long || follows_long || used + 2 + width > most;
            if used > LABEL_WIDTH && self.width.is_some_and(is_full) {
                panels.push(start());
            }
            for (line, cell) in
                panels.last_mut().into_iter().flatten().zip([heading, &one_line(value)])
            {
                *line += &format!("  {cell:>width$}");
            }
            follows_long = is_long;
        }
        let mut texts = panels.into_iter().enumerate().map(|(at, [header, line])| match is_first {
            true => format!("{}{header}\n{line}\n", if at > 0 { "\n" } else { "" }),
            false => line + "\n",
        });
        Row {
            text: texts.next().unwrap_or_default().into(),
            sequels: texts.collect(),
            is_answer: true,
        }
    }
}

/// The headings of an invariant that is a list.
fn keys_of_entries(invariant: Invariant) -> Option<[&'static str; 2]> {
    match invariant {
        Invariant::Degrees => Some(["degree", "count"]),
        Invariant::Spectrum => Some(["eigenvalue", "multiplicity"]),
        _ => invariant.name().ends_with("-polynomial").then_some(["power", "coefficient"]),
    }
}

fn one_line(value: &Value) -> String {
    value.to_string().replace('\n', ", ")
}

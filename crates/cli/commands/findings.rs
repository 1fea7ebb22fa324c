//! The output of `info`, unless it is a picture.

use std::{
    fmt::Display,
    io::{self, Write},
};

use queens::{
    Invariant, Structure,
    structure::{Finding, Report, Value},
};

use super::table::Table;
use crate::{
    options::{Format, Subject},
    output::Row,
};

/// The columns of a table, with short headings. The other invariants are lists.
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

/// What is shown of each graph, and how.
pub struct Layout {
    pub format: Format,
    pub only: Option<Invariant>,
    pub is_range: bool,
    pub is_several: bool,
}

impl Layout {
    /// Spends no time on what is not shown.
    pub fn find<'g>(&self, structure: &Structure<'g>) -> Report<'g> {
        match (self.only, self.format) {
            (Some(invariant), _) => structure.report_of([invariant]),
            (None, Format::Json) => structure.report(),
            (None, Format::Text) if !self.is_several => structure.report(),
            (None, _) => structure.survey(&COLUMNS.map(|(invariant, _)| invariant)),
        }
    }

    pub fn write_header(&self, first: &Subject, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Csv => self.table(first).write_header(out),
            Format::Text if self.is_several && self.only.is_none() => {
                let first = if self.is_range { "n" } else { "graph" };
                writeln!(out, "{}", table_row(first, |_, heading| heading.to_owned()))
            }
            _ => Ok(()),
        }
    }

    pub fn row(&self, subject: &Subject, report: &Report) -> io::Result<Row> {
        let is_answer = report.findings().iter().any(|(_, finding)| is_known(finding.value()));
        let mut text = Vec::new();
        let value = |invariant| report.get(invariant).map(Finding::value);
        match self.only.and_then(value) {
            _ if self.format == Format::Json => writeln!(text, "{}", report.to_json())?,
            _ if self.format == Format::Csv => self.write_csv(subject, report, &mut text)?,
            Some(Value::TooLarge) => {}
            // One line for each graph of a file, even where the value is a list, or was skipped.
            Some(value) if self.is_several && !self.is_range => {
                writeln!(text, "{}", one_line(value))?
            }
            Some(Value::Stopped) => {}
            Some(value) => {
                let side = if self.is_range { subject.numbers(" ") + " " } else { String::new() };
                value.to_string().lines().try_for_each(|line| writeln!(text, "{side}{line}"))?;
            }
            None if self.is_several => {
                let cell = |invariant, _| value(invariant).map(one_line).unwrap_or_default();
                writeln!(text, "{}", table_row(subject.numbers("x"), cell))?;
            }
            None => write!(text, "{report}")?,
        }
        Ok(Row { text, is_answer })
    }

    fn label<'s>(&self, subject: &'s Subject) -> &'s [(&'static str, usize)] {
        if self.is_several { &subject.label } else { &[] }
    }

    fn table(&self, subject: &Subject) -> Table<'static> {
        let keys = match self.only {
            Some(Invariant::Degrees) => vec!["degree", "count"],
            Some(Invariant::IndependencePolynomial | Invariant::DominationPolynomial) => {
                vec!["power", "coefficient"]
            }
            Some(Invariant::Spectrum) => vec!["eigenvalue", "multiplicity"],
            Some(invariant) => vec![invariant.name()],
            None => COLUMNS.map(|(invariant, _)| invariant.name()).to_vec(),
        };
        let label = self.label(subject).iter().map(|(key, _)| *key);
        Table { format: Some(Format::Csv), keys: label.chain(keys).collect() }
    }

    /// A list takes a row for each entry, and a value that was skipped is an empty cell.
    fn write_csv(&self, subject: &Subject, report: &Report, out: &mut Vec<u8>) -> io::Result<()> {
        let pair =
            |first: &dyn Display, second: &dyn Display| vec![first.to_string(), second.to_string()];
        let cell = |value: &Value| if is_known(value) { value.to_string() } else { String::new() };
        let values = Vec::from_iter(report.findings().iter().map(|(_, finding)| finding.value()));
        let rows = match values[..] {
            [Value::Stopped | Value::TooLarge] => Vec::new(),
            [Value::Degrees(all)] => all.iter().map(|own| pair(&own.0, &own.1)).collect(),
            [Value::Polynomial(all)] => {
                all.iter().zip(0..).map(|(own, power)| pair(&power, own)).collect()
            }
            [Value::Spectrum(all)] => {
                all.iter().map(|own| pair(own, &own.multiplicity())).collect()
            }
            _ => vec![values.into_iter().map(cell).collect()],
        };
        let table = self.table(subject);
        rows.into_iter().try_for_each(|row| {
            let numbers = self.label(subject).iter().map(|(_, number)| number.to_string());
            table.write_row(&Vec::from_iter(numbers.chain(row)), out)
        })
    }
}

fn is_known(value: &Value) -> bool {
    !matches!(value, Value::Stopped | Value::TooLarge)
}

/// `cell` gives the text for an invariant and its heading.
fn table_row(first: impl Display, cell: impl Fn(Invariant, &'static str) -> String) -> String {
    let padded = |(invariant, heading): (_, &'static str)| {
        format!("  {:>1$}", cell(invariant, heading), heading.len().max(7))
    };
    format!("{first:>5}{}", COLUMNS.map(padded).concat())
}

fn one_line(value: &Value) -> String {
    value.to_string().replace('\n', ", ")
}

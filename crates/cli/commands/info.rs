use std::{
    fmt::Display,
    io::{BufWriter, Write},
};

use queens::{
    front::figures,
    independent::Stop,
    structure::{Finding, Invariant, Report, Structure, Value},
};

use super::table::{FORMATS, Table};
use crate::{
    failure::{Failure, Result},
    options::{Format, Look, OutputOptions, Run, RunOptions, SourceOptions, Subjects, one_of},
    progress,
};

const HELP: &str = "\
Formats: text, json, csv; with --only, svg, png, pdf and tikz draw the witness

The report takes about 5 seconds at most, or as long as --time-limit allows. --only runs until it knows.

Examples:
  queens info 8
  queens info 1..11 --only domination-number
  queens info 8 --only chromatic-number -o colours.svg";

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

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Print just this value, or LOW..HIGH if it is stopped
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = None)]
    #[arg(value_parser = one_of(Invariant::ALL, Invariant::name))]
    only: Option<Invariant>,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&Format::and_pictures(FORMATS))?;
        let subjects = self.source.graphs_or_range(self.running.quiet)?;
        match (format.filter(|format| format.is_picture()), self.only) {
            (Some(_), None) => {
                return Err(Failure::refused(
                    "a picture shows one witness; name its invariant with --only",
                ));
            }
            (Some(format), Some(invariant)) => {
                let graph = subjects.only("a picture")?.graph;
                let finding =
                    run.watch(|| Structure::new(&graph).control(&run.control).find(invariant));
                settled(&run, invariant, &finding)?;
                self.output.draw(
                    figures::witness(&graph, invariant, &finding)?.picture()?,
                    format,
                    &mut out,
                )?;
            }
            (None, _) => {
                let is_streamed = subjects.is_several && !subjects.is_range && out.is_terminal();
                let format = format.unwrap_or(Format::Text);
                let print = || self.print(subjects, &run, format, BufWriter::new(&mut out));
                run.watch_printing(is_streamed, || (), print)?;
            }
        }
        out.finish()
    }

    fn print(&self, subjects: Subjects, run: &Run, format: Format, mut out: impl Write) -> Result {
        let (locate, is_range, is_several) =
            (subjects.locator(), subjects.is_range, subjects.is_several);
        if is_several && format == Format::Text && self.only.is_none() {
            let first = if is_range { "n" } else { "graph" };
            writeln!(out, "{}", table_row(first, |_, heading| heading.to_owned()))?;
        }
        for (at, subject) in subjects.enumerate() {
            let subject = subject?;
            let structure = Structure::new(&subject.graph).control(&run.control);
            let report = match self.only {
                Some(invariant) => structure.report_of([invariant]),
                None => structure.report(),
            };
            let only = self.only.and_then(|invariant| Some((invariant, report.get(invariant)?)));
            match only.map(|(_, finding)| finding.value()) {
                _ if format == Format::Json => writeln!(out, "{}", report.to_json())?,
                _ if format == Format::Csv => {
                    let label = if is_several { &subject.label[..] } else { &[] };
                    write_csv(&report, self.only, label, at == 0, &mut out)?;
                }
                Some(Value::Stopped | Value::TooLarge) => {}
                // One line for each graph of a file, even where the value is a list.
                Some(value) if is_several && !is_range => writeln!(out, "{}", one_line(value))?,
                Some(value) => {
                    let side = if is_range { subject.numbers(" ") + " " } else { String::new() };
                    value.to_string().lines().try_for_each(|line| writeln!(out, "{side}{line}"))?;
                }
                None if is_several => {
                    let value = |invariant| report.get(invariant).map(Finding::value);
                    let cell = |invariant, _| value(invariant).map(one_line).unwrap_or_default();
                    writeln!(out, "{}", table_row(subject.numbers("x"), cell))?;
                }
                None => write!(out, "{report}")?,
            }
            if is_range || !is_several {
                progress::aside(|| out.flush())?;
            }
            match (only, run.control.check()) {
                (Some((invariant, finding)), _) => {
                    settled(run, invariant, finding).map_err(|failure| locate(&subject, failure))?
                }
                // A report is made to fill its time limit, unless more graphs wait.
                (None, Err(stop)) if is_several || stop != Stop::TimeLimit => {
                    return Err(Failure::Stopped(stop, stop.to_string()));
                }
                (None, _) => {}
            }
        }
        Ok(out.flush()?)
    }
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

fn settled(run: &Run, invariant: Invariant, finding: &Finding) -> Result {
    match (finding.value(), run.control.check()) {
        (value, _) if value.is_settled() => Ok(()),
        (Value::TooLarge, _) => Err(Failure::refused(format!(
            "{invariant}: the graph is {}; use a smaller one",
            finding.evidence()
        ))),
        (value @ Value::Range(_), Err(stop)) => Err(Failure::Stopped(
            stop,
            format!("{stop}; {invariant} is only known to lie in {value}"),
        )),
        (_, Err(stop)) => Err(Failure::Stopped(stop, format!("{stop}; {invariant} is not known"))),
        (_, Ok(())) => Err(Failure::refused(format!(
            "{invariant}: the graph is too large to settle it; use a smaller one"
        ))),
    }
}

/// The invariants of a report that are one number or word each, or else `only` that one. A list takes
/// a row for each entry.
fn write_csv(
    report: &Report,
    only: Option<Invariant>,
    label: &[(&str, usize)],
    has_header: bool,
    out: &mut impl Write,
) -> Result {
    let invariants =
        only.map_or(Vec::from_iter(COLUMNS.map(|(invariant, _)| invariant)), |own| vec![own]);
    let value = |&invariant: &Invariant| report.get(invariant).map(Finding::value);
    let pair =
        |first: &dyn Display, second: &dyn Display| vec![first.to_string(), second.to_string()];
    let (keys, rows) = match only.as_ref().and_then(value) {
        Some(Value::Stopped | Value::TooLarge) => return Ok(()),
        Some(Value::Degrees(all)) => (
            vec!["degree", "count"],
            Vec::from_iter(all.iter().map(|(degree, count)| pair(degree, count))),
        ),
        Some(Value::Polynomial(all)) => (
            vec!["power", "coefficient"],
            Vec::from_iter(all.iter().enumerate().map(|(power, own)| pair(&power, own))),
        ),
        Some(Value::Spectrum(all)) => (
            vec!["eigenvalue", "multiplicity"],
            Vec::from_iter(all.iter().map(|own| pair(own, &own.multiplicity()))),
        ),
        _ => {
            let cell = |invariant| match value(invariant) {
                Some(Value::Stopped | Value::TooLarge) | None => String::new(),
                Some(value) => value.to_string(),
            };
            (
                invariants.iter().map(|own| own.name()).collect(),
                vec![invariants.iter().map(cell).collect()],
            )
        }
    };
    let table = Table {
        format: Some(Format::Csv),
        keys: label.iter().map(|(key, _)| *key).chain(keys).collect(),
    };
    if has_header {
        table.write_header(out)?;
    }
    for row in rows {
        let numbers = label.iter().map(|(_, number)| number.to_string());
        table.write_row(&Vec::from_iter(numbers.chain(row)), out)?;
    }
    Ok(())
}

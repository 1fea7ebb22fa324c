use std::{
    fmt::Display,
    io::{BufWriter, Write},
};

use queens::{
    Graph,
    export::Diagram,
    independent::Stop,
    structure::{Finding, Invariant, Structure, Value, Witness},
};

use crate::{
    failure::{Failure, Result},
    options::{Format, OutputOptions, Run, RunOptions, SourceOptions, Subjects, one_of},
    progress,
};

const HELP: &str = "\
Formats: text, json; with --only, svg and png draw the witness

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
    output: OutputOptions,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) =
            self.output.open(&[Format::Text, Format::Json, Format::Svg, Format::Png])?;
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
                format
                    .write_picture(&diagram(&graph, invariant, &finding)?.picture()?, &mut out)?;
            }
            (None, _) => {
                let is_streamed = subjects.is_several && !subjects.is_range && out.is_terminal();
                let is_json = format == Some(Format::Json);
                let print = || self.print(subjects, &run, is_json, BufWriter::new(&mut out));
                run.watch_printing(is_streamed, || (), print)?;
            }
        }
        out.finish()
    }

    fn print(&self, subjects: Subjects, run: &Run, is_json: bool, mut out: impl Write) -> Result {
        let (locate, is_range, is_several) =
            (subjects.locator(), subjects.is_range, subjects.is_several);
        if is_several && !is_json && self.only.is_none() {
            let first = if is_range { "n" } else { "graph" };
            writeln!(out, "{}", table_row(first, |_, heading| heading.to_owned()))?;
        }
        for subject in subjects {
            let subject = subject?;
            let structure = Structure::new(&subject.graph).control(&run.control);
            let report = match self.only {
                Some(invariant) => structure.report_of([invariant]),
                None => structure.report(),
            };
            let only = self.only.and_then(|invariant| Some((invariant, report.get(invariant)?)));
            match only.map(|(_, finding)| finding.value()) {
                _ if is_json => writeln!(out, "{}", report.to_json())?,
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

fn diagram<'g>(graph: &'g Graph, invariant: Invariant, finding: &Finding) -> Result<Diagram<'g>> {
    let (name, value) = (invariant.name().replace('-', " "), one_line(finding.value()));
    let diagram = Diagram::new(graph).caption(format!("{graph}: {name} {value}"));
    match finding.witness() {
        Some(Witness::Set(set)) => Ok(diagram.pieces(set.iter().copied())),
        Some(Witness::Classes(classes)) => Ok(diagram.classes(classes.iter().copied())),
        Some(Witness::Cycle(cycle)) => Ok(diagram.cycle(cycle.iter().copied())),
        _ if invariant == Invariant::Degrees => Ok(diagram
            .caption(format!("{graph}: degrees"))
            .heat(graph.degrees().map(|degree| degree as u64))),
        _ => Err(Failure::refused(format!(
            "{invariant} has no witness to draw here; write it as text or json"
        ))),
    }
}

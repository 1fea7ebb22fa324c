use std::io::{BufWriter, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::{
    Graph,
    export::Diagram,
    structure::{Finding, Invariant, Structure, Value, Witness},
};

use crate::{
    failure::{Failure, Result},
    options::{Format, OutputOptions, Run, RunOptions, SourceOptions, Subjects},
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
    #[arg(value_parser = PossibleValuesParser::new(Invariant::all().map(Invariant::name)).try_map(|name| name.parse::<Invariant>()))]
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
                run.watch_printing(
                    is_streamed,
                    || (),
                    || {
                        self.print(
                            subjects,
                            &run,
                            format == Some(Format::Json),
                            BufWriter::new(&mut out),
                        )
                    },
                )?;
            }
        }
        out.finish()
    }

    fn print(&self, subjects: Subjects, run: &Run, is_json: bool, mut out: impl Write) -> Result {
        let (locate, is_range, is_several) =
            (subjects.locator(), subjects.is_range, subjects.is_several);
        let width = |heading: &str| heading.len().max(7);
        if is_several && !is_json && self.only.is_none() {
            let headings: String = COLUMNS
                .iter()
                .map(|(_, heading)| format!("  {heading:>0$}", width(heading)))
                .collect();
            writeln!(out, "{:>5}{headings}", if is_range { "n" } else { "graph" })?;
        }
        for subject in subjects {
            let subject = subject?;
            let (graph, number) = (&subject.graph, subject.number);
            let structure = Structure::new(graph).control(&run.control);
            let report = if self.only.is_some() {
                structure.report_of(self.only)
            } else {
                structure.report()
            };
            let only = self.only.and_then(|invariant| Some((invariant, report.get(invariant)?)));
            let text = match &only {
                _ if is_json => report.to_json() + "\n",
                Some((_, finding))
                    if matches!(finding.value(), Value::Stopped | Value::TooLarge) =>
                {
                    String::new()
                }
                Some((_, finding)) if is_range => finding
                    .value()
                    .to_string()
                    .lines()
                    .map(|line| format!("{number} {line}\n"))
                    .collect(),
                // One line for each graph of a file, even where the value is a list.
                Some((_, finding)) if is_several => {
                    finding.value().to_string().replace('\n', ", ") + "\n"
                }
                Some((_, finding)) => {
                    finding.value().to_string().lines().map(|line| format!("{line}\n")).collect()
                }
                None if is_several => {
                    let cell = |(invariant, heading): &(_, &str)| {
                        Some(format!("  {:>1$}", report.get(*invariant)?.value(), width(heading)))
                    };
                    format!("{number:>5}{}\n", COLUMNS.iter().filter_map(cell).collect::<String>())
                }
                None => report.to_string(),
            };
            out.write_all(text.as_bytes())?;
            if is_range || !is_several {
                progress::aside(|| out.flush())?;
            }
            match (only, run.control.check()) {
                (Some((invariant, finding)), _) => {
                    settled(run, invariant, finding).map_err(|failure| locate(&subject, failure))?
                }
                // A report is made to fill its time limit, unless more graphs wait.
                (None, Err(stop)) if is_several || stop != queens::independent::Stop::TimeLimit => {
                    return Err(Failure::Stopped(stop, stop.to_string()));
                }
                (None, _) => {}
            }
        }
        Ok(out.flush()?)
    }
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
    let diagram = Diagram::new(graph).caption(
        format!("{graph}: {} {}", invariant.name().replace('-', " "), finding.value())
            .replace('\n', ", "),
    );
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

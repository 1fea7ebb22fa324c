use std::{
    collections::{BTreeMap, HashSet},
    io::Write,
    time::Duration,
};

use queens::{
    Control, Invariant, Stop, Structure,
    front::figures,
    structure::{Finding, Value},
};

use super::{findings::Layout, sharing::Sharing, table::FORMATS};
use crate::{
    activity::{TIME_TO_REPORT, TIME_TO_SAVE, reprieve},
    failure::{Failure, Result, refuse},
    options::{
        Format, Look, OutputOptions, Run, RunOptions, SourceOptions, Subject, Subjects, one_of,
    },
    output::{Output, Row},
    progress,
};

const HELP: &str = "\
Formats: text, json, csv, latex; with one invariant, svg, png, pdf and tikz draw its witness

The report takes about 5 seconds at most, or as long as --time-limit allows, and leaves out what needs
longer. --only runs until it knows. The rows and columns of a table share the time limit.

Examples:
  queens info 8
  queens info 1..11 --only domination-number
  queens info 1..14 --only edges,domination-number,connectivity -o table.tex
  queens info 8 --only chromatic-number -o colours.svg";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Find just these, such as girth,planar. One that is stopped is LOW..HIGH
    #[arg(long, value_name = "NAMES", ignore_case = true, value_delimiter = ',', help_heading = None)]
    #[arg(value_parser = one_of(Invariant::ALL, Invariant::name))]
    only: Vec<Invariant>,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let mut only = self.only.clone();
        let mut seen = HashSet::new();
        only.retain(|&own| seen.insert(own));
        // TeX is a picture if there is one witness to draw, and otherwise a table.
        let is_table = self.output.is_tex() && (only.len() != 1 || self.source.is_range());
        let offered = if is_table { FORMATS.to_vec() } else { Format::and_pictures(FORMATS) };
        let (mut out, format) = self.output.open(&offered)?;
        let _reprieve = self.source.is_board().then(|| reprieve(TIME_TO_REPORT));
        let subjects = self.source.graphs_or_range(self.running.quiet)?;
        match (format.filter(|format| format.is_picture()), &only[..]) {
            (Some(_), [] | [_, _, ..]) => {
                return refuse("a picture shows one witness; name one invariant with --only");
            }
            (Some(format), &[invariant]) => {
                let graph = subjects.only("a picture")?.graph;
                let _reprieve = reprieve(TIME_TO_REPORT);
                let finding =
                    run.watch(|| Structure::new(&graph).control(&run.control).find(invariant));
                let verdict = settled(&run.control, invariant, &finding);
                // A range has a witness too, which its caption tells from an optimum.
                if verdict.is_ok() || finding.witness().is_some() {
                    let _reprieve = reprieve(TIME_TO_SAVE);
                    let picture = figures::witness(&graph, invariant, &finding)?.picture()?;
                    self.output.draw(picture, format, &mut out)?;
                    out.end_answer();
                }
                verdict?;
            }
            (None, _) => {
                let Subjects { is_range, is_several, .. } = subjects;
                let format = format.unwrap_or(Format::Text);
                let layout = Layout { format, only, is_range, is_several, width: out.width() };
                let is_streamed = is_several && !is_range && out.is_terminal();
                let job = || print(subjects, &layout, &run, &mut out);
                run.watch_printing(is_streamed, || (), job)?;
            }
        }
        out.finish()
    }
}

/// Rows are printed as they come, until one is left open. From there on they are held back, so that
/// the open ones can be tried again.
fn print(subjects: Subjects, layout: &Layout, run: &Run, out: &mut Output) -> Result {
    let locate = subjects.locator();
    let (mut sharing, mut held_rows) = (Sharing::new(&run.control), 0);
    // Why each row that should hold one exact value does not, by its place among those held.
    let mut unsettled = BTreeMap::new();
    for (at, subject) in subjects.enumerate() {
        let subject = subject?;
        if at > 0 {
            run.go_on().map_err(|failure| locate(&subject, failure))?;
        }
        let _reprieve = reprieve(TIME_TO_REPORT);
        let slice = sharing.first_slice().filter(|_| layout.is_several);
        let attempt = Attempt::new(&subject, at == 0, layout, run, slice);
        let slice = slice.filter(|_| attempt.is_open);
        if held_rows == 0 && slice.is_none() {
            out.write_row(&attempt.row)?;
            if layout.is_range || !layout.is_several || out.is_terminal() {
                progress::aside(|| out.flush())?;
            }
            attempt.verdict.map_err(|failure| locate(&subject, failure))?;
            continue;
        }
        out.hold(|rows| rows.push(attempt.row));
        match attempt.verdict.map_err(|failure| locate(&subject, failure)) {
            Err(stop @ Failure::Stopped(..)) => _ = unsettled.insert(held_rows, stop),
            other => other?,
        }
        if let Some(slice) = slice {
            sharing.postpone(subject, (held_rows, at == 0, attempt.doubt), slice);
        }
        held_rows += 1;
    }
    for (subject, (place, is_first, doubt), share) in sharing.second_tries() {
        let _reprieve = reprieve(TIME_TO_REPORT);
        let attempt = Attempt::new(&subject, is_first, layout, run, Some(share));
        // A try that was interrupted early may know less than the first.
        if attempt.doubt <= doubt {
            out.hold(|rows| rows[place] = attempt.row);
            match attempt.verdict {
                Ok(()) => unsettled.remove(&place),
                Err(failure) => unsettled.insert(place, locate(&subject, failure)),
            };
        }
    }
    match (run.control.check(), unsettled.pop_first()) {
        (Err(Stop::Cancelled), _) => run.go_on(),
        (_, first) => first.map_or(Ok(()), |(_, failure)| Err(failure)),
    }
}

/// What one try at a graph found.
struct Attempt {
    row: Row,
    /// Whether more time might tell more.
    is_open: bool,
    /// The number of values that were stopped, and then the total width of the ranges.
    doubt: (usize, usize),
    verdict: Result,
}

impl Attempt {
    fn new(
        subject: &Subject,
        is_first: bool,
        layout: &Layout,
        run: &Run,
        time: Option<Duration>,
    ) -> Self {
        let control = time.into_iter().fold(run.control.clone(), Control::time_limit);
        let report = layout.find(&subject.graph, &control);
        let values = || report.findings().iter().map(|(_, finding)| finding.value());
        let width = |value: &Value| match value {
            Value::Range(range) => range.end() - range.start(),
            _ => 0,
        };
        let stopped = values().filter(|value| **value == Value::Stopped).count();
        let doubt = (stopped, values().map(width).sum());
        let verdict = match run.control.check() {
            _ if !layout.only.is_empty() => report
                .findings()
                .iter()
                .try_for_each(|(own, finding)| settled(&control, *own, finding)),
            Err(Stop::Cancelled) => run.go_on(),
            // A report is made to fill its time limit.
            _ => Ok(()),
        };
        Self {
            row: layout.row(subject, &report, is_first),
            is_open: doubt != (0, 0),
            doubt,
            verdict,
        }
    }
}

fn settled(control: &Control, invariant: Invariant, finding: &Finding) -> Result {
    let too_large = |why| refuse(format!("{invariant}: the graph is {why}; use a smaller one"));
    let stopped = |stop, known| Err(Failure::Stopped(stop, format!("{stop}; {invariant} {known}")));
    // Columns share a time limit, so each may end before it does.
    let stop = control.check().and(control.time_left().map_or(Ok(()), |_| Err(Stop::TimeLimit)));
    match (finding.value(), stop) {
        (value, _) if value.is_settled() => Ok(()),
        (Value::TooLarge, _) => too_large(finding.evidence()),
        (range @ Value::Range(_), Err(stop)) => {
            stopped(stop, format!("is only known to lie in {range}"))
        }
        (_, Err(stop)) => stopped(stop, "is not known".to_owned()),
        (_, Ok(())) => too_large("too large to settle it"),
    }
}

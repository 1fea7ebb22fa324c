use std::io::{BufWriter, Write};

use queens::{
    Count, Graph, Method, Search,
    export::{SetFormat, SetWriter},
    puzzle::{Explanation, Fate, Ladder, Rung, Trace},
};

use crate::{
    failure::{Result, refuse_any},
    options::{Format, OutputOptions, RunOptions, SetOptions, SourceOptions, one_of},
};

const HELP: &str = "\
Formats: text, json, dot (the search tree)

Examples:
  queens explain 8
  queens explain regions.txt
  queens explain 6 --method propagate --limit 10
  queens explain 4 --method backtrack --unique -f dot | dot -Tsvg > tree.svg";

const SHOWN: &[Method] = &[
    Method::Auto,
    Method::Permutations,
    Method::Backtrack,
    Method::Propagate,
    Method::BronKerbosch,
    Method::Construct,
];

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// Leave out the mirrored half of the first line
    #[arg(long, help_heading = "Shaping")]
    unique: bool,

    /// Show this many steps [default: 30 as text, else 200]
    #[arg(long, value_name = "K", help_heading = "Shaping")]
    limit: Option<usize>,

    /// The method to show. Without one, the ladder compares them
    #[arg(long, default_value = "auto", hide_default_value = true, ignore_case = true)]
    #[arg(value_parser = one_of(SHOWN, Method::name), help_heading = "Shaping")]
    method: Method,

    /// Solve it as a person would, step by step [default for a region puzzle]
    #[arg(long, conflicts_with_all = ["method", "unique"], help_heading = "Shaping")]
    deductions: bool,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&[Format::Text, Format::Json, Format::Dot])?;
        let (format, method) = (format.unwrap_or(Format::Text), self.method);
        let subject = self.source.graphs(self.running.quiet)?.only("`explain`")?;
        let search = self.sets.search_up_to_symmetry(&subject, &run.control, self.unique)?;
        if self.deductions || method == Method::Auto && subject.graph.regions().is_some() {
            refuse_any(&[("-f dot", format == Format::Dot)], "is for the steps of a --method")?;
            let (explanation, limit) =
                (Explanation::new(&search)?, self.limit.unwrap_or(usize::MAX));
            super::deductions::write(&subject.graph, &explanation, limit, format, &mut out)?;
            return out.finish();
        } else if method == Method::Auto {
            refuse_any(
                &[("-f dot", format == Format::Dot), ("--limit", self.limit.is_some())],
                "is for the steps of a --method",
            )?;
            write!(out, "{}", run.watch(|| ladder(&search, format))?)?;
            return out.finish();
        }
        let limit = self.limit.unwrap_or(if format == Format::Text { 30 } else { 200 });
        let trace = run.watch(|| Trace::new(&search, method, limit))?;
        match format {
            Format::Json => writeln!(out, "{}", trace.to_json())?,
            Format::Dot => write!(out, "{}", trace.to_dot())?,
            _ => {
                let board = Format::Board.of_sets(&mut out);
                write_steps(&subject.graph, &trace, method, board, BufWriter::new(&mut out))?;
            }
        }
        out.finish()
    }
}

fn ladder(search: &Search, format: Format) -> Result<String> {
    let ladder = Ladder::new(search)?;
    if format == Format::Text {
        return Ok(ladder.to_string());
    }
    let line = |(rung, size): &(Rung, Option<Count>)| {
        let size = size.as_ref().map_or("null".to_owned(), Count::to_string);
        format!("{{\"name\":\"{}\",\"size\":{size}}}\n", rung.name())
    };
    Ok(ladder.rungs().iter().map(line).collect())
}

/// Each step under its number, with a board wherever there is something new to see.
fn write_steps(
    graph: &Graph,
    trace: &Trace,
    method: Method,
    board: SetFormat,
    mut out: impl Write,
) -> Result {
    writeln!(out, "{method} on the {graph}\n")?;
    for (number, step) in trace.steps().iter().enumerate() {
        let mut text = step.to_string();
        let is_drawn = match step.fate() {
            Fate::Solution => true,
            Fate::DeadEnd if method == Method::Backtrack => true,
            _ => method == Method::Propagate && number > 0,
        };
        if is_drawn {
            let mut drawing = Vec::new();
            let mut writer =
                SetWriter::new(graph, board, &mut drawing)?.blocked(step.struck().iter().copied());
            writer.write(step.queens()).and_then(|()| writer.finish())?;
            text = format!("{text}\n{}", String::from_utf8_lossy(&drawing));
        }
        let indent = " ".repeat(2 * step.depth().min(16));
        for (at, line) in text.lines().enumerate() {
            match at {
                0 => writeln!(out, "{number:>4}  {indent}{line}")?,
                _ => writeln!(out, "        {indent}{line}")?,
            }
        }
    }
    write!(out, "\n{trace}")?;
    Ok(out.flush()?)
}

use std::io::{BufWriter, Write};

use queens::{
    Count, Method, Search,
    export::{SetFormat, SetWriter},
    front::{
        Request,
        choices::DIRECTIONS,
        steps::{self, Shown},
    },
    puzzle::{Direction, Explanation, Fate, Ladder, Rung, Trace},
};

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{FOR_PICTURES, Result, refuse_any},
    options::{
        Format, GalleryLook, OutputOptions, RunOptions, SetOptions, SourceOptions, among, one_of,
    },
    output::Output,
};

const HELP: &str = "\
Formats: text, json, dot (the search tree), svg, png, pdf, tikz

Examples:
  queens explain 8
  queens explain 8 --steps 5,6,113 -o steps.png
  queens explain regions.txt
  queens explain 6 --method propagate --limit 10
  queens explain 4 --by columns -o steps.svg
  queens explain 4 --tree -o tree.pdf
  queens explain friends.csv --maximal --method bron-kerbosch";

const FOR_METHODS: &str = "is for the steps of a --method";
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

    /// Skip mirror images: put the first queen only in the first half of its row
    #[arg(long, help_heading = "Steps")]
    unique: bool,

    /// Show this many steps [default: 30 as text, 23 in a strip, else 200]
    #[arg(long, value_name = "K", help_heading = "Steps")]
    limit: Option<usize>,

    /// Show just these steps, like 5,6,113
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with_all = ["limit", "tree"], help_heading = "Steps")]
    steps: Vec<usize>,

    /// The method to show. Without one, text compares them all, and a picture shows backtracking
    #[arg(long, default_value = "auto", hide_default_value = true, ignore_case = true)]
    #[arg(value_parser = one_of(SHOWN, Method::name), help_heading = "Steps")]
    method: Method,

    /// Solve it as a person would, step by step [default for a region puzzle]
    #[arg(long, conflicts_with_all = ["method", "unique"], help_heading = "Steps")]
    deductions: bool,

    /// Fill the board row by row, or column by column [default: rows, unless there are fewer columns]
    #[arg(long, value_name = "LINES", ignore_case = true, value_parser = among(DIRECTIONS))]
    #[arg(conflicts_with = "deductions", help_heading = "Steps")]
    by: Option<Direction>,

    /// Draw the search tree, and not a strip of boards
    #[arg(long, conflicts_with_all = ["deductions", "columns"], help_heading = "Steps")]
    tree: bool,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<GalleryLook>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) =
            self.output.open(&Format::and_pictures(&[Format::Text, Format::Json, Format::Dot]))?;
        let format = format.unwrap_or(Format::Text);
        refuse_any(&[("--tree", self.tree && !format.is_picture())], FOR_PICTURES)?;
        let is_whole = matches!(format, Format::Json | Format::Dot);
        refuse_any(&[("--steps", is_whole && !self.steps.is_empty())], "is for text and pictures")?;
        let subject =
            self.source.graphs(self.running.quiet)?.asked(&self.sets).only("`explain`")?;
        let request = Request { unique: self.unique, ..self.sets.request(&subject)? };
        let search = request.search(&subject.graph, &run.control)?;
        let is_open = self.method == Method::Auto;
        let for_methods =
            [("-f dot", format == Format::Dot), ("--by", self.by.is_some()), ("--tree", self.tree)];
        if self.deductions || is_open && subject.graph.regions().is_some() {
            refuse_any(&for_methods, FOR_METHODS)?;
            let explanation = Explanation::new(&search)?;
            let shown = Shown::new(&self.steps, self.limit.unwrap_or(usize::MAX));
            if format.is_picture() {
                let picture = steps::deductions(&search, &explanation, &shown)?;
                self.output.draw(picture, format, &mut out)?;
            } else {
                super::deductions::write(&subject.graph, &explanation, &shown, format, &mut out)?;
            }
        } else if is_open && !format.is_picture() && self.steps.is_empty() {
            refuse_any(&for_methods, FOR_METHODS)?;
            refuse_any(&[("--limit", self.limit.is_some())], FOR_METHODS)?;
            write!(out, "{}", run.watch(|| ladder(&search, format))?)?;
        } else {
            let method = steps::method_or_usual(self.method, &search);
            let limit = self.limit.unwrap_or(match format {
                Format::Text => 30,
                _ if format.is_picture() && !self.tree => steps::STEPS_IN_STRIP,
                _ => 200,
            });
            let shown = Shown::new(&self.steps, limit);
            let trace = run.watch(|| Trace::directed(&search, method, shown.last(), self.by))?;
            let _reprieve = reprieve(TIME_TO_SAVE);
            self.write(&search, &trace, &shown, format, &mut out)?;
        }
        out.finish()
    }

    fn write(
        &self,
        search: &Search,
        trace: &Trace,
        shown: &Shown,
        format: Format,
        out: &mut Output,
    ) -> Result {
        match format {
            Format::Text => {
                let board = trace.graph().has_squares().then(|| Format::Board.of_sets(out));
                write_steps(trace, shown, board, BufWriter::new(out))
            }
            Format::Json => Ok(writeln!(out, "{}", trace.to_json())?),
            Format::Dot => Ok(write!(out, "{}", trace.to_dot())?),
            _ if self.tree => self.output.draw(steps::tree(search, trace)?, format, out),
            _ => self.output.draw(steps::strip(search, trace, shown)?, format, out),
        }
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
    trace: &Trace,
    shown: &Shown,
    board: Option<SetFormat>,
    mut out: impl Write,
) -> Result {
    let (graph, method, steps) = (trace.graph(), trace.method(), shown.of(trace.steps(), 0)?);
    writeln!(out, "{method} on the {graph}\n")?;
    for (number, step) in steps {
        let mut text = step.to_string();
        let is_drawn = match step.fate() {
            _ if matches!(shown, Shown::Chosen(_)) => true,
            Fate::Solution => true,
            Fate::DeadEnd if method == Method::Backtrack => true,
            _ => method == Method::Propagate && number > 0,
        };
        if let Some(board) = board.filter(|_| is_drawn) {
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

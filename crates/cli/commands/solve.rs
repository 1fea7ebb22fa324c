use std::io::{self, Write};

use queens::{
    Best, Graph, Search,
    export::{Diagram, Drawing},
    front::{self, Request, figures},
};
use queens_engine::{Family, Size};

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{Failure, Result, refuse, refuse_any},
    messages::{advise, tell},
    options::{
        Format, Look, MethodOption, OutputOptions, Run, RunOptions, SetOptions, SourceOptions,
        Subject,
    },
    output::Output,
};

const HELP: &str = "\
Formats: squares, numbers, permutation, board, fen, cover, json, csv, dot, svg, png, pdf, tikz

Examples:
  queens solve 8 --place 'b4 d5'
  queens solve 8 --dominating -o cover.png
  queens solve 1000000 --seed 1 -f permutation
  queens solve brock200_1.clq --complement
  queens solve tasks.gml --heaviest --best --time-limit 60";

/// A wider board would not fit a line of 80 characters.
const WIDEST_DRAWN: usize = 25;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// Of the set's symmetric images, give the one that `list --unique` would
    #[arg(long, help_heading = "Results")]
    unique: bool,

    /// Give a random set, the same for the same seed
    #[arg(long, value_name = "S", help_heading = "Results")]
    seed: Option<u64>,

    /// If the search for an optimum is stopped, print the best set so far
    #[arg(long, help_heading = "Results")]
    best: bool,

    #[command(flatten)]
    method: MethodOption,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&Format::for_sets(&[Format::Dot]))?;
        let subjects =
            self.source.graphs(self.running.quiet)?.asked(&self.sets).written_as(format)?;
        let (locate, is_several) = (subjects.locator(), subjects.is_several);
        let is_picture = format.is_some_and(|format| format.is_picture() || format == Format::Dot);
        let pictures = [("a picture", is_picture && is_several)];
        refuse_any(&pictures, "shows one graph, and the source has several")?;
        let mut verdict = Ok(());
        for (at, subject) in subjects.enumerate() {
            let subject = subject?;
            let here = |failure| locate(&subject, failure);
            if at > 0 {
                run.go_on().map_err(here)?;
            }
            let search = self.search(&subject, &run).map_err(here)?;
            self.check_first(&search, format, &mut out)?;
            let _reprieve = self.best.then(|| reprieve(TIME_TO_SAVE));
            match run.watch(|| search.best()).map_err(Failure::without_count).map_err(here)? {
                Some(best) => {
                    // A picture may take seconds. Text is quick, unless the set has millions of squares.
                    let _reprieve = is_picture.then(|| reprieve(TIME_TO_SAVE));
                    let range = self.range(&best).map(|range| here(range).told());
                    if range.is_none() || self.best {
                        let format = format.unwrap_or_else(|| default_format(&subject.graph, &out));
                        self.write(&search, best.set(), format, &mut out)?;
                        out.end_answer();
                    }
                    range.map_or(Ok(()), Err)?;
                    if self.sets.is_weighted() && self.running.stats {
                        tell(format_args!("weight: {}", best.value()));
                    }
                }
                None if is_several => {
                    verdict = Err(Failure::No);
                    let none = if format == Some(Format::Json) { "null" } else { "none" };
                    writeln!(out, "{none}")?;
                    out.end_answer();
                    out.flush()?;
                }
                None => {
                    tell(format_args!("no solution: {}", front::why_none(&search)));
                    return Err(Failure::No);
                }
            }
        }
        out.finish().and(verdict)
    }

    /// Refuses now what would be of no use after the search, or could not be written.
    fn check_first(&self, search: &Search, format: Option<Format>, out: &mut Output) -> Result {
        let (graph, size) = (search.spec().graph, search.spec().constraints.size);
        let asked = &search.spec().constraints;
        if (asked.family, size) == (Family::Independent, Size::Any)
            && asked.placed.is_empty()
            && self.seed.is_none()
        {
            search.spec().validate()?;
            return refuse(
                "`solve` gives one set, and with --all that is the empty one; leave it out, or use `queens list` for all the solutions",
            );
        }
        let best = [("--best", self.best && size != Size::Optimum)];
        refuse_any(&best, "is for an optimum, such as --maximum, --heaviest or --dominating")?;
        match format {
            Some(format) if format.is_picture() => {
                Diagram::new(graph).check()?;
                if let Size::Exactly(size) = size
                    && size <= graph.vertex_count()
                {
                    Diagram::check_room(size)?;
                }
            }
            Some(format @ (Format::Board | Format::Fen | Format::Permutation | Format::Cover)) => {
                front::set_writer(search, format.of_sets(out), io::sink())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn search<'s>(&self, subject: &'s Subject, run: &Run) -> Result<Search<'s>> {
        let (unique, method, seed) = (self.unique, self.method.method, self.seed);
        let request = Request { unique, method, seed, ..self.sets.request(subject)? };
        Ok(request.search(&subject.graph, &run.control)?)
    }

    /// What a search that was stopped has proved.
    fn range(&self, best: &Best) -> Option<Failure> {
        let (stop, found, bound) = (best.stop()?, best.value(), best.bound());
        let range = match found > bound {
            true if self.sets.is_weighted() => format!("the least weight is in {bound}..{found}"),
            true => format!("the smallest size is in {bound}..{found}"),
            false if self.sets.is_weighted() => {
                format!("the greatest weight is in {found}..{bound}")
            }
            false => format!("the largest size is in {found}..{bound}"),
        };
        let set = if self.best { "this set has" } else { "add --best to get a set of" };
        Some(Failure::Stopped(stop, format!("{stop}; {range}; {set} {found}")))
    }

    fn write(&self, search: &Search, set: &[usize], format: Format, out: &mut Output) -> Result {
        if format.is_picture() {
            return self.output.draw(figures::set(search, set).picture()?, format, out);
        } else if format == Format::Dot {
            return Ok(Drawing::new(search.spec().graph)
                .highlight(set.iter().copied())
                .write_dot(out)?);
        }
        let mut writer = front::set_writer(search, format.of_sets(out), out)?;
        writer.write(set)?;
        Ok(writer.finish()?)
    }
}

/// A board on a terminal, if it fits there, and otherwise the names of the squares.
fn default_format(graph: &Graph, out: &Output) -> Format {
    if fits_terminal(graph, out) {
        return Format::Board;
    } else if graph.board().is_some() && out.is_terminal() {
        advise(format!(
            "note: a board past {WIDEST_DRAWN} squares a side is not drawn here; add -f board, or -o FILE.png"
        ));
    }
    Format::Squares
}

/// Whether the output is a terminal, and the graph a board that fits there.
pub(super) fn fits_terminal(graph: &Graph, out: &Output) -> bool {
    out.is_terminal() && fits_board(graph)
}

pub(super) fn fits_board(graph: &Graph) -> bool {
    graph.board().is_some_and(|board| {
        let rows = board.text_rows().map(|row| row.cells.len());
        board.sizes().into_iter().chain(rows).all(|side| side <= WIDEST_DRAWN)
    })
}

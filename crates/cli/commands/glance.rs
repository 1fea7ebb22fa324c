//! `queens 8`: one answer, how many there are if that is quick, and what to try next.

use std::{ffi::OsString, io::Write, time::Duration};

use queens::{
    Control, Search,
    export::SetFormat,
    front::{self, Request, figures},
};

use super::solve::fits_board;
use crate::{
    failure::Result,
    messages::as_typed,
    options::{Format, SourceOptions},
    output::Output,
};

const TIME_TO_SOLVE: Duration = Duration::from_secs(2);
const TIME_TO_COUNT: Duration = Duration::from_millis(500);
/// A larger set would flood the screen.
const MOST_NAMED: usize = 100;
/// A search of a larger graph is not worth suggesting.
const MOST_SEARCHED: usize = 400;

#[derive(clap::Parser)]
#[command(disable_help_flag = true)]
pub struct Glance {
    #[command(flatten)]
    source: SourceOptions,
}

impl Glance {
    /// `words` are the arguments as they were given, for the commands that are suggested.
    pub fn run(self, words: &[OsString]) -> Result {
        let mut out = Output::open(None)?;
        let subject = self.source.graphs(false)?.only("`queens` without a command")?;
        let (graph, request) =
            (&subject.graph, Request { placed: subject.placed.clone(), ..Request::default() });
        let within = |time| request.search(graph, &Control::new().time_limit(time));
        let search = within(TIME_TO_SOLVE)?;
        let is_puzzle = figures::is_puzzle(&search);
        writeln!(out, "{graph}\n")?;
        let mut next = Vec::new();
        match in_time(search.best())? {
            Some(None) => writeln!(out, "There is no solution: {}.", front::why_none(&search))?,
            Some(Some(best)) if best.stop().is_none() => {
                if !show(&search, best.set(), &mut out)? {
                    next.push(("solve", " -o set.txt", "one of them, in a file"));
                }
                let what = if is_puzzle { "solution" } else { "largest independent set" };
                let size = if is_puzzle {
                    String::new()
                } else {
                    format!(", of size {}", best.set().len())
                };
                match in_time(within(TIME_TO_COUNT)?.count())? {
                    Some(count) if count == 1 => writeln!(out, "There is 1 {what}{size}.")?,
                    Some(count) => {
                        writeln!(out, "There are {count} {what}s{size}.")?;
                        next.push(("list", " --limit 20", "the first of them"));
                    }
                    None => {
                        writeln!(out, "There are too many {what}s{size} to count in a moment.")?;
                        if search.can_estimate() {
                            next.push(("count", " --estimate", "about how many there are"));
                        } else if graph.vertex_count() <= MOST_SEARCHED {
                            next.push((
                                "count",
                                " --time-limit 60",
                                "their number, if a minute is enough",
                            ));
                        }
                    }
                }
            }
            _ => {
                writeln!(out, "The answer takes more than a moment.")?;
                let options = if is_puzzle { "" } else { " --best --time-limit 60" };
                next.push(("solve", options, "a longer search"));
            }
        }
        if graph.vertex_count() <= MOST_SEARCHED && graph.regions().is_none() {
            next.extend([
                ("graph", " -o graph.png", "the graph, as a picture"),
                ("colour", " --time-limit 10", "the fewest colours"),
                ("solve", " --dominating", "the smallest set that covers it"),
            ]);
        }
        next.extend(graph.regions().map(|_| ("explain", "", "how a person would solve it")));
        next.push(("info", "", "the graph's structure"));
        suggest(&next, words, &mut out)?;
        out.finish()
    }
}

/// `None` if the job ran out of time, or is past a limit.
fn in_time<T>(outcome: front::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if *error.kind() == queens::ErrorKind::Invalid => Err(error.into()),
        outcome => Ok(outcome.ok()),
    }
}

/// Writes the set unless it is too large for a screen, and says whether it did.
fn show(search: &Search, set: &[usize], out: &mut Output) -> Result<bool> {
    let format = match fits_board(search.spec().graph) {
        true => Format::Board.of_sets(out),
        false if set.len() <= MOST_NAMED => SetFormat::Names,
        false => return Ok(false),
    };
    let mut writer = front::set_writer(search, format, &mut *out)?;
    writer.write(set).and_then(|()| writer.finish())?;
    writeln!(out)?;
    Ok(true)
}

/// Each suggestion is a command, its options, and what it gives.
fn suggest(next: &[(&str, &str, &str)], words: &[OsString], out: &mut Output) -> Result {
    let words = Vec::from_iter(words.iter().map(|word| word.to_string_lossy()));
    let source = as_typed(words.iter().map(|word| &**word));
    let line = |(command, options, gives): &(_, _, &str)| {
        (format!("queens {command} {source}{options}"), gives.to_string())
    };
    let mut lines = Vec::from_iter(next.iter().map(line));
    lines.push(("queens -h".into(), "the other commands".into()));
    let width = lines.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
    writeln!(out, "\nTry next:")?;
    Ok(lines.iter().try_for_each(|(line, gives)| writeln!(out, "  {line:width$}   {gives}"))?)
}

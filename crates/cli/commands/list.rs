use std::{io::Write, ops::ControlFlow, sync::Mutex};

use queens::{
    Search,
    export::SetFormat,
    front::{self, Gallery, Request},
};
use queens_engine::{Batch, lock};

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::Result,
    messages::advise,
    options::{
        Format, GalleryLook, MethodOption, OutputOptions, Run, RunOptions, SetOptions,
        SourceOptions, Subject,
    },
    output::Output,
};

const HELP: &str = "\
Formats: squares, numbers, permutation, board, fen, cover, json, csv, svg, png, pdf, tikz

Examples:
  queens list 8 --unique -f permutation
  queens list 8 --unique -o twelve.png
  queens list 5 --piece knight --maximal --limit 10
  queens list friends.csv --complement --maximal";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// One set from each class under the board's rotations and reflections, or a graph's automorphisms
    #[arg(long, help_heading = "Results")]
    unique: bool,

    /// Stop after this many sets
    #[arg(long, value_name = "K", help_heading = "Results")]
    limit: Option<u64>,

    #[command(flatten)]
    method: MethodOption,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<GalleryLook>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&Format::for_sets(&[]))?;
        let subjects =
            self.source.graphs(self.running.quiet)?.asked(&self.sets).written_as(format)?;
        if let Some(format) = format.filter(|format| format.is_picture()) {
            let subject = subjects.only("a picture")?;
            let search = self.search(&subject, &run)?;
            let mut gallery = Gallery::new(&search)?;
            let _ = run.watch(|| search.for_each(|set| gallery.add(set)))?;
            let _reprieve = reprieve(TIME_TO_SAVE);
            self.output.draw(gallery.listed()?, format, &mut out)?;
            return out.finish();
        }
        let format = format.unwrap_or(Format::Squares).of_sets(&mut out);
        let (locate, is_several) = (subjects.locator(), subjects.is_several);
        for (at, subject) in subjects.enumerate() {
            let subject = subject?;
            if at > 0 {
                writeln!(out)?;
            }
            let search = self.search(&subject, &run);
            let has_set =
                search.and_then(|search| Ok((list(&search, &run, format, &mut out)?, search)));
            match has_set.map_err(|failure| locate(&subject, failure))? {
                (false, search) if !is_several && self.limit != Some(0) && !self.running.quiet => {
                    advise(format!("note: there is no solution: {}", front::why_none(&search)));
                }
                _ => {}
            }
            // Part of one graph's list would pass for the whole of it.
            out.end_answer();
        }
        out.finish()
    }

    fn search<'s>(&self, subject: &'s Subject, run: &Run) -> Result<Search<'s>> {
        let (unique, method, limit) = (self.unique, self.method.method, self.limit);
        let request = Request { unique, method, limit, ..self.sets.request(subject)? };
        Ok(request.search(&subject.graph, &run.control)?)
    }
}

/// Writes the sets, and says whether there was any.
fn list(search: &Search, run: &Run, format: SetFormat, out: &mut Output) -> Result<bool> {
    let is_terminal = out.is_terminal();
    let writer = front::set_writer(search, format, out)?;

    // The watcher flushes, so that rare sets show at once and a closed pipe is noticed.
    let shared = Mutex::new((writer, Ok(())));
    let flush = || {
        let (writer, flushed) = &mut *lock(&shared);
        if let Err(error) = writer.flush() {
            *flushed = Err(error);
            run.control.cancel();
        }
    };

    let mut has_set = false;
    let write = |batch: &Batch| {
        has_set |= batch.sets().next().is_some();
        lock(&shared)
            .0
            .write_all(batch.sets())
            .map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    let outcome = run.watch_printing(is_terminal, flush, || search.for_each_batch(write));
    let (writer, flushed) = &mut *lock(&shared);
    flushed.clone().and_then(|()| writer.flush())?;
    Ok(outcome?.break_value().map_or(Ok(has_set), Err)?)
}

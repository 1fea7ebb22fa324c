use std::{io::Write, ops::ControlFlow};

use queens::{
    Search,
    export::SetFormat,
    front::{self, Gallery, Request},
};
use queens_engine::break_if;

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{Failure, Result},
    messages::tell,
    options::{
        Format, GalleryLook, MethodOption, OutputOptions, Run, RunOptions, SetOptions,
        SourceOptions, Subject, new_seed,
    },
    output::Output,
};

const HELP: &str = "\
Formats: squares, numbers, permutation, board, fen, cover, json, csv, svg, png, pdf, tikz

Each set is drawn on its own, so one may come twice. A sample takes about as long as `count` where
the sweep applies, and otherwise as long as `list`. Where that is too long, add --approximate.

Examples:
  queens sample 12 --limit 5 --seed 1
  queens sample 100 --approximate -o hundred.png
  queens sample 20 --piece king --limit 6 -o kings.png
  queens sample friends.csv --maximal --limit 1000";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// Draw classes of symmetric sets, each as likely as any other
    #[arg(long, help_heading = "Results")]
    unique: bool,

    /// Draw only nearly uniformly, where the sets are too many to count
    #[arg(long, help_heading = "Results")]
    approximate: bool,

    /// Draw this many sets
    #[arg(long, value_name = "K", default_value_t = 1, help_heading = "Results")]
    limit: u64,

    /// Draw the same sets for the same seed [default: a new one each time]
    #[arg(long, value_name = "S", help_heading = "Results")]
    seed: Option<u64>,

    #[command(flatten)]
    method: MethodOption,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<GalleryLook>,
}

type Visit<'v> = &'v mut dyn FnMut(&[usize]) -> ControlFlow<()>;

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&Format::for_sets(&[]))?;
        let subjects =
            self.source.graphs(self.running.quiet)?.asked(&self.sets).written_as(format)?;
        let seed = self.seed.unwrap_or_else(new_seed);
        if self.running.stats {
            tell(format_args!("seed: {seed}"));
        }
        if let Some(format) = format.filter(|format| format.is_picture()) {
            let subject = subjects.only("a picture")?;
            let search = self.search(&subject, seed, &run)?;
            let mut gallery = Gallery::new(&search)?;
            let drawn = self.draw(&search, &run, false, &mut |set| gallery.add(set));
            let is_partial = !gallery.is_empty() && matches!(drawn, Err(Failure::Stopped(..)));
            if drawn.is_err() && !is_partial {
                return drawn;
            }
            let _reprieve = reprieve(TIME_TO_SAVE);
            self.output.draw(gallery.sampled()?, format, &mut out)?;
            return out.finish().and(drawn);
        }
        let format = format.unwrap_or(Format::Squares).of_sets(&mut out);
        let (locate, is_several, mut verdict) = (subjects.locator(), subjects.is_several, Ok(()));
        for (subject, at) in subjects.zip(0..) {
            let subject = subject?;
            if at > 0 {
                writeln!(out)?;
            }
            let search = self.search(&subject, seed.wrapping_add(at), &run);
            match search.and_then(|search| self.print(&search, &run, format, &mut out)) {
                Err(Failure::No) if is_several => verdict = Err(Failure::No),
                other => other.map_err(|failure| locate(&subject, failure))?,
            }
        }
        out.finish().and(verdict)
    }

    fn search<'s>(&self, subject: &'s Subject, seed: u64, run: &Run) -> Result<Search<'s>> {
        let (unique, method, seed) = (self.unique, self.method.method, Some(seed));
        let request = Request { unique, method, seed, ..self.sets.request(subject)? };
        Ok(request.search(&subject.graph, &run.control)?)
    }

    fn print(&self, search: &Search, run: &Run, format: SetFormat, out: &mut Output) -> Result {
        let is_terminal = out.is_terminal();
        let mut writer = front::set_writer(search, format, &mut *out)?;
        let (mut written, mut has_set) = (Ok(()), false);
        let drawn = self.draw(search, run, is_terminal, &mut |set| {
            (written, has_set) = (writer.write(set), true);
            break_if(written.is_err())
        });
        written.and_then(|()| writer.finish())?;
        // The draws are independent, so those made before a stop are a sample too.
        if has_set {
            out.end_answer();
        }
        drawn
    }

    fn draw(&self, search: &Search, run: &Run, is_to_terminal: bool, visit: Visit) -> Result {
        let job = || match self.approximate {
            true => search.for_each_approximate_sample(self.limit, visit),
            false => search.for_each_sample(self.limit, visit),
        };
        if !run.watch_printing(is_to_terminal, || (), job).map_err(Failure::without_count)? {
            tell(format_args!("no solution: {}", front::why_none(search)));
            return Err(Failure::No);
        }
        Ok(())
    }
}

use std::{io::Write, path::PathBuf};

use queens::{
    Search, Shard,
    front::{Request, figures},
};

use super::table::{FORMATS, Table, keys_of_counts, rows_by_size};
use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{Result, refuse_any},
    options::{
        Format, Look, MethodOption, OutputOptions, Run, RunOptions, SetOptions, SourceOptions,
        Subject, Subjects,
    },
    output::Output,
    progress,
};

const HELP: &str = "\
Formats: text, json, csv; with --heatmap, svg, png, pdf and tikz too

Examples:
  queens count 1..14
  queens count 8 --maximal --by-size
  queens count 3x3..3x10 --piece king --dominating --all
  queens count 8 --heatmap -o heat.svg
  queens count 20 --checkpoint 20.json
  nauty-geng 7 | queens count - --maximal";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// Count the classes under the board's rotations and reflections, or a graph's automorphisms
    #[arg(long, help_heading = "Results")]
    unique: bool,

    /// Print a line of size and count for each size that occurs
    #[arg(long, help_heading = "Results")]
    by_size: bool,

    /// Count the sets that use each square
    #[arg(long, help_heading = "Results", conflicts_with_all = ["unique", "by_size", "shard", "checkpoint"])]
    heatmap: bool,

    /// Stop counting at this many sets
    #[arg(long, value_name = "K", help_heading = "Results")]
    limit: Option<u64>,

    #[command(flatten)]
    method: MethodOption,

    #[command(flatten)]
    running: RunOptions,

    /// Split the count into N parts, do part I (from 1), and write a record for `queens merge`
    #[arg(long, value_name = "I/N", help_heading = "Running", conflicts_with = "limit")]
    shard: Option<Shard>,

    /// Check a count or a shard of the puzzle, by doing it on the mirror image with different work
    #[arg(long, help_heading = "Running", conflicts_with_all = ["limit", "heatmap"])]
    mirror: bool,

    /// Save the count here every second, and resume from here
    #[arg(long, value_name = "FILE", help_heading = "Running", conflicts_with = "limit")]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&match self.shard {
            Some(_) => vec![Format::Json],
            None if self.heatmap => Format::and_pictures(FORMATS),
            None => FORMATS.to_vec(),
        })?;
        let subjects = self.source.graphs_or_range(self.running.quiet)?.asked(&self.sets);
        if subjects.is_several {
            let stored =
                [("--shard", self.shard.is_some()), ("--checkpoint", self.checkpoint.is_some())];
            refuse_any(&stored, "is for one graph, and the source has several")?;
        }
        let is_shared_file = self.checkpoint.as_deref().is_some_and(|path| {
            self.output.is_at(path) || self.output.is_at(&path.with_added_extension("states"))
        });
        refuse_any(
            &[("--checkpoint", is_shared_file)],
            "names the file of -o, which would overwrite it",
        )?;
        let _reprieve = self.checkpoint.is_some().then(|| reprieve(TIME_TO_SAVE));
        match self.shard {
            Some(shard) => {
                let subject = subjects.only("--shard")?;
                let search = self.search(&subject, &run)?;
                writeln!(out, "{}", run.watch(|| search.count_shard(shard))?)?;
            }
            None if self.heatmap => {
                let subject = subjects.only("--heatmap")?;
                let search = self.search(&subject, &run)?;
                let counts = run.watch(|| search.heatmap())?;
                let _reprieve = reprieve(TIME_TO_SAVE);
                match format.filter(|format| format.is_picture()) {
                    Some(format) => {
                        let diagram = figures::heatmap(&search, &counts);
                        self.output.draw(diagram.picture()?, format, &mut out)?;
                    }
                    None => super::heatmap::write(&subject.graph, &counts, format, &mut out)?,
                }
            }
            None => run.watch_printing(
                subjects.is_several && out.is_terminal() && !subjects.is_range,
                || (),
                || self.count_each(subjects, &run, format, &mut out),
            )?,
        }
        out.finish()
    }

    fn search<'s>(&self, subject: &'s Subject, run: &Run) -> Result<Search<'s>> {
        let request = Request {
            unique: self.unique,
            method: self.method.method,
            limit: self.limit,
            checkpoint: self.checkpoint.clone(),
            mirror: self.mirror,
            ..self.sets.request(subject)?
        };
        Ok(request.search(&subject.graph, &run.control)?)
    }

    fn count_each(
        &self,
        subjects: Subjects,
        run: &Run,
        format: Option<Format>,
        out: &mut Output,
    ) -> Result {
        let (locate, is_range) = (subjects.locator(), subjects.is_range);
        let is_labelled =
            is_range || subjects.is_several && (self.by_size || format == Some(Format::Csv));
        for (at, subject) in subjects.enumerate() {
            let subject = subject?;
            let count = || -> Result<_> {
                run.control.check().map_err(queens::Error::from)?;
                let search = self.search(&subject, run)?;
                Ok(if self.by_size {
                    rows_by_size(&search.count_by_size()?)
                } else {
                    vec![vec![search.count()?.to_string()]]
                })
            };
            let rows = count().map_err(|failure| locate(&subject, failure))?;
            let label = if is_labelled { &subject.label[..] } else { &[] };
            let keys = label.iter().map(|(key, _)| key).chain(keys_of_counts(self.by_size));
            let table = Table { format, keys: keys.copied().collect() };
            if at == 0 {
                table.write_header(out)?;
            }
            for row in rows {
                let numbers = label.iter().map(|(_, number)| number.to_string());
                table.write_row(&Vec::from_iter(numbers.chain(row)), out)?;
            }
            out.end_answer();
            if is_range || out.is_terminal() {
                progress::aside(|| out.flush())?;
            }
        }
        Ok(())
    }
}

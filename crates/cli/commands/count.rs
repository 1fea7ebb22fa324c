use std::{io::Write, path::PathBuf};

use queens::{
    Control, Estimate, Search, Shard,
    front::{Request, figures},
};

use super::table::{
    FORMATS, KEYS_OF_ESTIMATE, Table, cells_of_estimate, keys_of_counts, rows_by_size,
};
use crate::{
    activity::{TIME_TO_REPORT, TIME_TO_SAVE, reprieve},
    failure::{Failure, Result, refuse_any},
    messages::advise,
    options::{
        Format, Look, MethodOption, OutputOptions, Run, RunOptions, SetOptions, SourceOptions,
        Subject, Subjects, new_seed,
    },
    output::Output,
    progress,
};

const HELP: &str = "\
Formats: text, json, csv, latex; with --heatmap, svg, png, pdf and tikz too

Examples:
  queens count 1..14
  queens count 8 --maximal --by-size
  queens count 3x3..3x10 --piece king --dominating --all
  queens count 100 --estimate
  queens count 8 --heatmap -o heat.svg
  queens count 20 --checkpoint 20.json
  nauty-geng 7 | queens count - --maximal";

/// The options that only an exact count takes.
const NOT_ESTIMATED: [&str; 6] = ["by_size", "heatmap", "limit", "shard", "mirror", "checkpoint"];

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

    /// Print an estimate and the ends of its 95% interval, after 5 seconds or the whole --time-limit
    #[arg(long, help_heading = "Results", conflicts_with_all = NOT_ESTIMATED)]
    estimate: bool,

    /// Start the estimate's random choices from this [default: a new one each time]
    #[arg(long, value_name = "S", help_heading = "Results", requires = "estimate", conflicts_with_all = NOT_ESTIMATED)]
    seed: Option<u64>,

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
            None if self.heatmap => {
                Format::and_pictures(&[Format::Text, Format::Json, Format::Csv])
            }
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
            seed: self.estimate.then(|| self.seed.unwrap_or_else(new_seed)),
            ..self.sets.request(subject)?
        };
        Ok(request.search(&subject.graph, &run.control)?)
    }

    fn count_each(
        &self,
        mut subjects: Subjects,
        run: &Run,
        format: Option<Format>,
        out: &mut Output,
    ) -> Result {
        let (locate, is_range) = (subjects.locator(), subjects.is_range);
        let is_labelled =
            is_range || subjects.is_several && (self.by_size || format == Some(Format::Csv));
        if subjects.is_several {
            run.control.report_stages();
        }
        for at in 0.. {
            let Some(subject) = subjects.next().transpose()? else { break };
            let later = subjects.is_several.then(|| subjects.size_hint().1);
            let rows = self
                .rows(&subject, run, later, format)
                .map_err(|failure| locate(&subject, failure))?;
            let label = if is_labelled { &subject.label[..] } else { &[] };
            let own = if self.estimate { KEYS_OF_ESTIMATE } else { keys_of_counts(self.by_size) };
            let table = Table {
                format,
                keys: label.iter().map(|(key, _)| key).chain(own).copied().collect(),
            };
            let labelled = |row| label.iter().map(|own| own.1.to_string()).chain(row).collect();
            let row = table.rows(rows.into_iter().map(labelled));
            out.write_row(&if at == 0 { table.headed(row) } else { row })?;
            if is_range || out.is_terminal() {
                progress::aside(|| out.flush())?;
            }
        }
        Ok(())
    }

    /// If there are several graphs, `later` is the number that follow, where that is known.
    fn rows(
        &self,
        subject: &Subject,
        run: &Run,
        later: Option<Option<usize>>,
        format: Option<Format>,
    ) -> Result<Vec<Vec<String>>> {
        run.control.check().map_err(queens::Error::from)?;
        let search = self.search(subject, run)?;
        if self.estimate {
            // An estimate takes all the time that it is given, so several must share it.
            let share = later.zip(run.control.time_left()).map(|(later, left)| match later {
                Some(later) => left.div_f64(later as f64 + 1.0),
                None => Estimate::USUAL_TIME,
            });
            let _reprieve = reprieve(TIME_TO_REPORT);
            let control = share.into_iter().fold(run.control.clone(), Control::time_limit);
            let estimate = search.control(&control).estimate().map_err(Failure::without_count)?;
            if estimate.exact().is_some() && later.is_none() {
                advise("note: this count is exact".to_owned());
            }
            return Ok(vec![cells_of_estimate(&estimate, format)]);
        }
        let is_plain = !self.by_size && self.limit.is_none() && self.checkpoint.is_none();
        let _forecast = (is_plain && search.can_estimate()).then(progress::forecast_count);
        Ok(match self.by_size {
            true => rows_by_size(&search.count_by_size()?),
            false => vec![vec![search.count()?.to_string()]],
        })
    }
}

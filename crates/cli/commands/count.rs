use std::io::{BufWriter, Write};

use queens::Search;

use crate::{
    failure::Result,
    options::{Format, OutputOptions, RunOptions, SetOptions, SourceOptions},
};

const HELP: &str = "\
Formats: text, json

Examples:
  queens count 1..14
  queens count 8 --maximal --by-size
  nauty-geng 7 | queens count - --maximal";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    /// Count the classes under the board's rotations and reflections
    #[arg(long, help_heading = "Shaping")]
    unique: bool,

    /// Print a line of size and count for each size that occurs
    #[arg(long, help_heading = "Shaping")]
    by_size: bool,

    /// Stop counting at this many sets
    #[arg(long, value_name = "K", help_heading = "Shaping")]
    limit: Option<u64>,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&[Format::Text, Format::Json])?;
        let subjects = self.source.graphs_or_range(self.running.quiet)?;
        let key = match subjects.is_range {
            true => Some("n"),
            false => (subjects.is_several && self.by_size).then_some("graph"),
        };
        let (locate, is_range) = (subjects.locator(), subjects.is_range);
        let mut lines = BufWriter::new(&mut out);
        for subject in subjects {
            let subject = subject?;
            let count = || {
                let mut search = self.sets.search(&subject, &run.control)?;
                if self.unique {
                    search = subject.unique(search)?;
                }
                run.watch(|| self.rows(search))
            };
            for row in count().map_err(|failure| locate(&subject, failure))? {
                let number = key.map(|key| (key, subject.number.to_string()));
                writeln!(lines, "{}", line(number.into_iter().chain(row), format))?;
            }
            if is_range {
                lines.flush()?;
            }
        }
        lines.flush()?;
        drop(lines);
        out.finish()
    }

    fn rows(&self, search: Search) -> Result<Vec<Vec<(&'static str, String)>>> {
        let search = self.limit.into_iter().fold(search, |search, limit| search.limit(limit));
        if !self.by_size {
            return Ok(vec![vec![("count", search.count()?.to_string())]]);
        }
        let counts = search.count_by_size()?;
        Ok(counts
            .iter()
            .map(|(size, count)| vec![("size", size.to_string()), ("count", count.to_string())])
            .collect())
    }
}

/// Numbers with spaces between them, or as a JSON object.
fn line(fields: impl Iterator<Item = (&'static str, String)>, format: Option<Format>) -> String {
    if format == Some(Format::Json) {
        let members: Vec<_> = fields.map(|(key, number)| format!("\"{key}\":{number}")).collect();
        return format!("{{{}}}", members.join(","));
    }
    fields.map(|(_, number)| number).collect::<Vec<_>>().join(" ")
}

use std::{
    collections::HashSet,
    io::Read,
    path::{Path, PathBuf},
};

use queens::{Error, ErrorKind, Record, Shard};

use super::table::{
    FORMATS, KEYS_OF_ESTIMATE, Table, cells_of_estimate, keys_of_counts, rows_by_size,
};
use crate::{
    failure::{Failure, Result},
    input,
    messages::{advise, spell},
    options::OutputOptions,
};

const HELP: &str = "\
Formats: text, json, csv, latex

Examples:
  queens count 16 --shard 1/2 -o 1.json
  queens count 16 --shard 2/2 -o 2.json
  queens merge 1.json 2.json
  queens merge shards --estimate";

/// No record comes near this size.
const MOST_BYTES: u64 = 1 << 28;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    /// The record of every shard of one count. A folder stands for its .json files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a line of size and count for each size that occurs
    #[arg(long)]
    by_size: bool,

    /// Estimate the total from the shards so far, with its 95% interval
    #[arg(long, conflicts_with = "by_size")]
    estimate: bool,

    #[command(flatten)]
    output: OutputOptions,
}

impl Options {
    pub fn run(self) -> Result {
        let (mut out, format) = self.output.open(FORMATS)?;
        let (mut records, mut faults) = (Vec::new(), Vec::new());
        for path in self.files.iter().flat_map(|path| files_of(path)) {
            match read(&path) {
                Ok(record) => records.push((path.display().to_string(), record)),
                Err(error) => faults.push(error.named(path.display()).spelled(spell)),
            }
        }
        if !faults.is_empty() {
            return Err(Failure::refused(faults.join("\n       ")));
        }
        let shards = HashSet::<Shard>::from_iter(records.iter().map(|(_, record)| record.shard()));
        let confirmed = records.len() - shards.len();
        let (keys, rows) = if self.estimate {
            let estimate = Record::estimate(records)?;
            let total = shards.iter().next().map_or(0, |shard| shard.total());
            advise(match estimate.exact() {
                Some(_) => "note: every shard is here, so this count is exact".to_owned(),
                None => format!(
                    "note: this is an estimate from {} of {total} shards, with its 95% interval",
                    shards.len()
                ),
            });
            (KEYS_OF_ESTIMATE, vec![cells_of_estimate(&estimate, format)])
        } else if self.by_size {
            (keys_of_counts(true), rows_by_size(&Record::merge(records)?))
        } else {
            (keys_of_counts(false), vec![vec![Record::merge(records)?.total().to_string()]])
        };
        if confirmed > 0 {
            advise(format!("note: mirror images confirm {confirmed} of the shards"));
        }
        let table = Table { format, keys: keys.to_vec() };
        out.write_row(&table.headed(table.rows(rows)))?;
        out.finish()
    }
}

fn files_of(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path.to_owned()] };
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    files
}

fn read(path: &Path) -> std::result::Result<Record, Error> {
    let mut bytes = Vec::new();
    let read =
        input::open(path).and_then(|file| Ok(file.take(MOST_BYTES).read_to_end(&mut bytes)?));
    read.map_err(|error| match error.kind() {
        ErrorKind::Io(_) => error.advise("run its shard"),
        _ => error,
    })?;
    String::from_utf8_lossy(&bytes).parse()
}

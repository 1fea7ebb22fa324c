use queens::puzzle::{ModelFormat, write_model};

use crate::{
    failure::Result,
    options::{Format, OutputOptions, SetOptions, SourceOptions, TimeLimit},
};

const HELP: &str = "\
Formats: cnf, minizinc

Examples:
  queens model 8 --block 'a1 c3' | cadical
  queens model 8 -o queens.mzn && minizinc --all-solutions queens.mzn";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    #[command(flatten)]
    sets: SetOptions,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten)]
    output: OutputOptions,

    /// Show no warnings
    #[arg(short, long)]
    quiet: bool,
}

impl Options {
    pub fn run(self) -> Result {
        let control = self.limit.start();
        let (mut out, format) = self.output.open(&[Format::Cnf, Format::Minizinc])?;
        let format =
            if format == Some(Format::Minizinc) { ModelFormat::MiniZinc } else { ModelFormat::Cnf };
        let subject = self.source.graphs(self.quiet)?.only("`model`")?;
        write_model(&self.sets.search(&subject, &control)?, format, &mut out)?;
        out.finish()
    }
}

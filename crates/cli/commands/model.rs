use queens::{
    front::formats,
    puzzle::{ModelFormat, write_model},
};

use crate::{
    failure::Result,
    options::{Format, OutputOptions, SetOptions, SourceOptions, TimeLimit},
};

const HELP: &str = "\
Formats: cnf, minizinc; for an optimum, lp and wcnf too

Examples:
  queens model 8 --block 'a1 c3' | cadical
  queens model 8 -o queens.mzn && minizinc --all-solutions queens.mzn
  queens model tasks.gml --heaviest -o tasks.lp && glpsol --lp tasks.lp";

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
        let (mut out, format) = self.output.open(&Format::named_in(formats::OF_MODELS))?;
        let format =
            format.and_then(|own| own.among(formats::OF_MODELS)).unwrap_or(ModelFormat::Cnf);
        let subject = self.source.graphs(self.quiet)?.asked(&self.sets).only("`model`")?;
        let search = self.sets.request(&subject)?.search(&subject.graph, &control)?;
        write_model(&search, format, &mut out)?;
        out.finish()
    }
}

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use queens::{
    Graph,
    front::Verdict,
    import::{self, PlacementReader, Reading},
    puzzle::PermutationProduct,
};
use serde_json::json;

use crate::{
    failure::{Failure, Result, advise, tell},
    options::{Format, Look, OutputOptions, RunOptions, SetOptions, SourceOptions},
};

const HELP: &str = "\
Formats: text, json, svg, png, pdf, tikz

Examples:
  queens check 8 '1 5 8 6 3 7 2 4'
  queens check 4 'a1 b3 c2 d4'
  queens solve 100 | queens check 100 -";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// The placement as squares, vertex numbers, a permutation, FEN or a drawing. It may also be in a file, or - for standard input
    #[arg(required = true, help_heading = None)]
    placement: Vec<String>,

    /// Take numbers as vertex numbers, even where they could be a permutation or names
    #[arg(long, help_heading = None)]
    numbers: bool,

    #[command(flatten)]
    sets: SetOptions,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        if self.source.is_standard_input() && self.placement == ["-"] {
            return Err(Failure::refused(
                "the source and the placement are both -; put one in a file",
            ));
        }
        let run = self.running.start();
        let (mut out, format) =
            self.output.open(&Format::and_pictures(&[Format::Text, Format::Json]))?;
        let subject = self.source.graphs(self.running.quiet)?.asked(&self.sets).only("`check`")?;
        let graph = &subject.graph;
        let reading = self.read(graph)?;
        reading.notes().iter().for_each(|note| advise(format!("note: {note}")));
        let (set, search) = (reading.vertices(), self.sets.search(&subject, &run.control)?);
        let verdict = run
            .watch(|| Verdict::new(&search, set))
            .map_err(|error| Failure::from(error).without_count())?;

        if self.running.stats
            && let Some(product) = PermutationProduct::new(graph, set)
        {
            tell(format_args!("product: {product}"));
        }

        let is_valid = verdict.reasons.is_empty();
        match format {
            Some(Format::Json) => {
                writeln!(
                    out,
                    "{}",
                    json!({"valid": is_valid, "size": set.len(), "flaws": verdict.reasons})
                )?;
            }
            Some(format) if format.is_picture() => {
                self.output.draw(verdict.diagram(graph).picture()?, format, &mut out)?;
            }
            _ => writeln!(out, "{}", verdict.text())?,
        }
        out.finish()?;
        if is_valid { Ok(()) } else { Err(Failure::No) }
    }

    fn read(&self, graph: &Graph) -> Result<Reading> {
        let reader = PlacementReader::new(graph);
        let reader = if self.numbers { reader.vertex_numbers() } else { reader };
        let text = self.placement.join(" ");
        let from_file = || reader.read(File::open(&text).map_err(import::Error::from)?);
        let is_pathlike = Path::new(&text).extension().is_some_and(|end| end.len() > 1)
            && !text.contains([' ', '\n']);
        let outcome = match reader.read(text.as_bytes()) {
            _ if text == "-" => {
                reader.read(io::stdin()).map_err(|error| error.named("standard input"))
            }
            Err(_) if is_pathlike || Path::new(&text).exists() => {
                from_file().map_err(|error| error.named(&text))
            }
            Ok(_) if Path::new(&text).is_file() => from_file().map_err(|error| error.named(&text)),
            typed => typed.map_err(|error| error.named("the placement")),
        };
        Ok(outcome?)
    }
}

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use queens::{
    Graph, Question,
    export::Diagram,
    import::{self, PlacementReader, Reading},
    independent::Flaw,
    puzzle::Product,
};

use crate::{
    failure::{Failure, Result, tell},
    options::{Format, OutputOptions, RunOptions, SetOptions, SourceOptions},
};

const HELP: &str = "\
Formats: text, json, svg, png

Examples:
  queens check 8 '1 5 8 6 3 7 2 4'
  queens check 4 'a1 b3 c2 d4'
  queens solve 100 | queens check 100 -";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Squares, vertex numbers, a permutation, FEN or a drawing; or a file of one, or -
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
    output: OutputOptions,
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
            self.output.open(&[Format::Text, Format::Json, Format::Svg, Format::Png])?;
        let subject = self.source.graphs(self.running.quiet)?.only("`check`")?;
        let graph = &subject.graph;
        let reading = self.read(graph)?;
        for note in reading.notes().iter().filter(|_| !self.running.quiet) {
            tell(format_args!("note: {note}"));
        }
        let (set, search) = (reading.vertices(), self.sets.search(&subject, &run.control)?);
        let flaws = run
            .watch(|| search.check(set))
            .map_err(|error| Failure::from(error).without_count())?;

        if self.running.stats
            && let Some(product) = Product::new(graph, set)
        {
            tell(format_args!("product: {product}"));
        }

        let reasons: Vec<_> = flaws.iter().map(|flaw| flaw.describe(graph).to_string()).collect();
        let verdict = |separator, most: usize| match reasons.len() {
            0 => Ok::<_, Failure>(format!(
                "yes: {} of size {}",
                name(self.sets.question(&subject)?, graph),
                set.len()
            )),
            count if count > most => Ok(format!(
                "no: {}{separator}and {} more",
                reasons[..most].join(separator),
                count - most
            )),
            _ => Ok(format!("no: {}", reasons.join(separator))),
        };
        match format {
            Some(Format::Json) => writeln!(
                out,
                "{}",
                serde_json::json!({"valid": flaws.is_empty(), "size": set.len(), "flaws": reasons})
            )?,
            Some(format) if format.is_picture() => {
                let attacks = flaws.iter().filter_map(|flaw| {
                    if let Flaw::Attack(edge) = flaw { Some(*edge) } else { None }
                });
                let diagram = Diagram::new(graph)
                    .blocked(self.sets.blocked(&subject)?)
                    .pieces(set.iter().copied());
                format.write_picture(
                    &diagram.attacks(attacks).caption(verdict("; ", 3)?).picture()?,
                    &mut out,
                )?;
            }
            _ => writeln!(out, "{}", verdict("\n    ", usize::MAX)?)?,
        }
        out.finish()?;
        if flaws.is_empty() { Ok(()) } else { Err(Failure::No) }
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

fn name(question: Question, graph: &Graph) -> &'static str {
    match question {
        Question::Maximum => "a maximum independent set",
        Question::Maximal | Question::MaximalOfSize(_) => "a maximal independent set",
        Question::Dominating => "a smallest dominating set",
        _ if question == Question::default_for(graph) => "a solution",
        _ => "an independent set",
    }
}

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
    puzzle::PermutationProduct,
};
use serde_json::json;

use crate::{
    failure::{Failure, Result, advise, tell},
    options::{Format, OutputOptions, RunOptions, SetOptions, SourceOptions},
};

const HELP: &str = "\
Formats: text, json, svg, png

Examples:
  queens check 8 '1 5 8 6 3 7 2 4'
  queens check 4 'a1 b3 c2 d4'
  queens solve 100 | queens check 100 -";

/// The most reasons under a picture.
const MOST_IN_CAPTION: usize = 3;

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
        let subject = self.source.graphs(self.running.quiet)?.asked(&self.sets).only("`check`")?;
        let graph = &subject.graph;
        let reading = self.read(graph)?;
        reading.notes().iter().for_each(|note| advise(format!("note: {note}")));
        let (set, search) = (reading.vertices(), self.sets.search(&subject, &run.control)?);
        let flaws = run
            .watch(|| search.check(set))
            .map_err(|error| Failure::from(error).without_count())?;

        if self.running.stats
            && let Some(product) = PermutationProduct::new(graph, set)
        {
            tell(format_args!("product: {product}"));
        }

        let reasons: Vec<_> = flaws.iter().map(|flaw| flaw.describe(graph)).collect();
        let weight = search.spec().constraints.value_of(set);
        let wanted = match self.sets.heaviest {
            true => format!("a heaviest independent set, of weight {weight}"),
            false => {
                format!("{} of size {}", name(self.sets.question(&subject)?, graph), set.len())
            }
        };
        match format {
            Some(Format::Json) => {
                let object =
                    json!({"valid": flaws.is_empty(), "size": set.len(), "flaws": reasons});
                writeln!(out, "{object}")?;
            }
            Some(format) if format.is_picture() => {
                let attack =
                    |flaw: &Flaw| if let Flaw::Attack(edge) = flaw { Some(*edge) } else { None };
                let diagram = Diagram::new(graph)
                    .blocked(self.sets.blocked(&subject)?)
                    .pieces(set.iter().copied())
                    .attacks(flaws.iter().filter_map(attack))
                    .caption(verdict(&wanted, &reasons, "; ", MOST_IN_CAPTION));
                format.write_picture(&diagram.picture()?, &mut out)?;
            }
            _ => writeln!(out, "{}", verdict(&wanted, &reasons, "\n    ", usize::MAX))?,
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

/// Yes, with what the set is, or else no, with the first `most` of the reasons.
fn verdict(wanted: &str, reasons: &[String], separator: &str, most: usize) -> String {
    match reasons.len() {
        0 => format!("yes: {wanted}"),
        count if count <= most => format!("no: {}", reasons.join(separator)),
        count => {
            format!("no: {}{separator}and {} more", reasons[..most].join(separator), count - most)
        }
    }
}

fn name(question: Question, graph: &Graph) -> &'static str {
    match question {
        Question::Maximum => "a maximum independent set",
        Question::Maximal | Question::MaximalOfSize(_) => "a maximal independent set",
        Question::Dominating => "a smallest dominating set",
        Question::AllDominating => "a dominating set",
        Question::MinimalDominating => "a minimal dominating set",
        Question::TotalDominating => "a smallest total dominating set",
        Question::AllTotalDominating => "a total dominating set",
        Question::MinimalTotalDominating => "a minimal total dominating set",
        _ if question == Question::default_for(graph) => "a solution",
        _ => "an independent set",
    }
}

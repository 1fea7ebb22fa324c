use std::{
    collections::BTreeSet,
    io::{self, Read, Write},
    path::Path,
};

use queens::{
    front::{self, Verdict},
    import::{PlacementKind, PlacementReader, Reading, TextFile},
    puzzle::PermutationProduct,
};
use serde_json::json;

use crate::{
    failure::{Failure, Result, refuse},
    input,
    messages::{advise, tell},
    options::{Format, Look, OutputOptions, RunOptions, SetOptions, SourceOptions, Subject, among},
    output::Output,
};

const HELP: &str = "\
Formats: text, json, svg, png, pdf, tikz

Examples:
  queens check 8 '1 5 8 6 3 7 2 4'
  queens check 4 'a1 b3 c2 d4'
  queens solve 100 | queens check 100 -
  queens solve roads.gr -f cover | queens check roads.gr - --as cover
  queens colour 8 | queens check 8 - --colouring";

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

    /// What the placement lists: the set, the vertex cover outside it, or its size and then its vertices as in PACE [default: cover for .cover and .vc, pace for .sol]
    #[arg(long = "as", value_name = "KIND", ignore_case = true, help_heading = None)]
    #[arg(value_parser = among(KINDS))]
    kind: Option<PlacementKind>,

    /// Check instead a colouring: PLACEMENT is then a file with the name and the colour of each vertex
    #[arg(long, alias = "coloring", help_heading = None, conflicts_with_all = ["SetOptions", "numbers", "kind"])]
    colouring: bool,

    #[command(flatten)]
    sets: SetOptions,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

const FORMATS: &[Format] = &[Format::Text, Format::Json];
const KINDS: &[(&str, PlacementKind)] =
    &[("set", PlacementKind::Set), ("cover", PlacementKind::Cover), ("pace", PlacementKind::Pace)];

impl Options {
    pub fn run(self) -> Result {
        if self.source.is_standard_input() && self.placement == ["-"] {
            return refuse("the source and the placement are both -; put one in a file");
        }
        let run = self.running.start();
        let (out, format) = self.output.open(&Format::and_pictures(FORMATS))?;
        let text = self.placement.join(" ");
        let is_file = text == "-" || Path::new(&text).exists();
        let subjects = self.source.graphs(self.running.quiet)?.asked(&self.sets);
        let mut subject = subjects.beside_file(is_file).keeping_loops().only("`check`")?;
        if self.colouring {
            subject.drop_loops();
            let colours = read_colours(&text, &subject)?;
            let verdict = Verdict::of_colouring(&subject.graph, &colours);
            let count = BTreeSet::from_iter(colours.into_iter().flatten()).len();
            return self.answer(&subject, &verdict, ("colours", count), out, format);
        }
        let reading = self.read(&text, &subject)?;
        if !reading.is_cover() {
            subject.drop_loops();
        }
        reading.notes().iter().for_each(|note| advise(format!("note: {note}")));
        let graph = &subject.graph;
        let search = self.sets.request(&subject)?.search(graph, &run.control)?;
        let set = reading.vertices();
        let judge = || match reading.is_cover() {
            true => Verdict::of_cover(&search, set, &subject.looped),
            false => Verdict::new(&search, set),
        };
        let verdict = run.watch(judge).map_err(Failure::without_count)?;

        if self.running.stats
            && let Some(product) = PermutationProduct::new(graph, set)
        {
            tell(format_args!("product: {product}"));
        }

        self.answer(&subject, &verdict, ("size", set.len()), out, format)
    }

    /// JSON gets the `measure` too, under its key.
    fn answer(
        &self,
        Subject { graph, .. }: &Subject,
        verdict: &Verdict,
        (key, measure): (&str, usize),
        mut out: Output,
        format: Option<Format>,
    ) -> Result {
        let is_valid = verdict.reasons.is_empty();
        match format {
            Some(Format::Json) => {
                let json = json!({"valid": is_valid, key: measure, "flaws": verdict.reasons});
                writeln!(out, "{json}")?;
            }
            Some(format) if format.is_picture() => {
                self.output.draw(verdict.diagram(graph).picture()?, format, &mut out)?;
            }
            _ => writeln!(out, "{}", verdict.text())?,
        }
        out.finish()?;
        if is_valid { Ok(()) } else { Err(Failure::No) }
    }

    /// Reads the placement that `text` is, or is the name of.
    fn read(&self, text: &str, subject: &Subject) -> front::Result<Reading> {
        let reader = PlacementReader::new(&subject.graph);
        let reader = if self.numbers { reader.vertex_numbers() } else { reader };

        let of_kind = |kind: Option<_>| kind.into_iter().fold(reader, PlacementReader::kind);
        let from_file = |source: &mut dyn Read, name: &str| {
            let file = TextFile::read(source, subject.encoding.as_deref());
            let reader = of_kind(self.kind.or(PlacementKind::of_file(name)));
            file.and_then(|file| reader.read_file(file)).map_err(|error| error.named(name))
        };
        let path = Path::new(text);
        let is_pathlike =
            path.extension().is_some_and(|end| end.len() > 1) && !text.contains([' ', '\n']);
        match of_kind(self.kind).read(text.as_bytes()) {
            _ if text == "-" => from_file(&mut io::stdin(), "standard input"),
            Err(_) if is_pathlike || path.exists() => from_file(&mut input::open(text)?, text),
            Ok(_) if path.is_file() => from_file(&mut input::open(text)?, text),
            typed => typed.map_err(|error| error.named("the placement")),
        }
    }
}

fn read_colours(path: &str, subject: &Subject) -> Result<Vec<Option<usize>>> {
    let (source, name): (Box<dyn Read>, _) = match path {
        "-" => (Box::new(io::stdin()), "standard input"),
        _ => (Box::new(input::open(path)?), path),
    };
    let table = TextFile::read(source, subject.encoding.as_deref());
    Ok(table
        .and_then(|table| table.colours(&subject.graph, 0))
        .map_err(|error| error.named(name))?)
}

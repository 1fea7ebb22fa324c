//! Which graph: the source, and the options that shape it.

use std::{
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
};

use queens::{
    Graph, Piece, Shape, Weights,
    front::Shaping,
    graph::EdgeKinds,
    import::{self, Input, Reader},
};

use super::{
    Format, SetOptions,
    range::{self, Label},
    reading::ReadOptions,
};
use crate::failure::{Failure, Result, advise, keep_quiet, refuse_any};

#[derive(clap::Args)]
pub struct SourceOptions {
    /// A board like 8, 8x12 (rows x columns), 4x4x4, hex:5 or triangle:9; a file; or - for standard input
    #[arg(allow_negative_numbers = true)]
    source: PathBuf,

    /// queen, king, rook, bishop, knight, amazon, nightrider, leaper:1,3 or rider:1,2; join with +
    #[arg(long, help_heading = "Which graph")]
    piece: Option<Piece>,

    /// Join all opposite edges of the board
    #[arg(long, help_heading = "Which graph", conflicts_with = "cylinder")]
    torus: bool,

    /// Join the board's left edge to its right one
    #[arg(long, help_heading = "Which graph")]
    cylinder: bool,

    /// Take these squares out of the graph; attacks pass over them
    #[arg(long, value_name = "SQUARES", help_heading = "Which graph")]
    remove: Vec<String>,

    /// Put walls on these squares: no piece stands there, and attacks stop there
    #[arg(long, value_name = "SQUARES", help_heading = "Which graph")]
    walls: Vec<String>,

    /// For a region puzzle: the stars in each row, column and region [default: the file's, or 1]
    #[arg(long, value_name = "K", help_heading = "Which graph")]
    stars: Option<usize>,

    /// Keep only these kinds of edge, like row,column,diagonal; `info` shows a board's kinds
    #[arg(long, value_name = "KINDS", help_heading = "Which graph")]
    edges: Option<EdgeKinds>,

    /// Swap edges and non-edges, so that independent sets are the cliques of the source
    #[arg(long, help_heading = "Which graph")]
    complement: bool,

    #[command(flatten)]
    reading: ReadOptions,
}

/// One graph that a command is asked about.
pub struct Subject {
    pub graph: Graph,
    /// The pieces of a board file.
    pub placed: Vec<usize>,
    /// The weights that its file gives the vertices, or why there are none.
    pub weights: std::result::Result<Weights, String>,
    /// A warning for a command that does not use them.
    unused_weights: Option<String>,
    /// The vertices that its file joins to themselves, if the sets are wanted for their covers.
    pub looped: Vec<usize>,
    /// A warning for a command that wants no cover.
    unused_loops: Option<String>,
    /// The encoding of the files that are read beside it, if one was given.
    pub encoding: Option<String>,
    /// What tells it from the source's others: the sides that vary in a range of sizes, and otherwise
    /// the graph's place in its file, from 1.
    pub label: Label,
}

impl Subject {
    /// Forgets the loops and says so, for a question that is not about covers.
    pub fn drop_loops(&mut self) {
        self.looped.clear();
        self.unused_loops.take().into_iter().for_each(advise);
    }

    /// The numbers of its label, with this between them.
    pub fn numbers(&self, separator: &str) -> String {
        Vec::from_iter(self.label.iter().map(|(_, number)| number.to_string())).join(separator)
    }
}

/// The graphs of a source, read as they are needed.
pub struct Subjects<'o> {
    pub is_range: bool,
    /// Whether the source is a range, or a file of more than one graph.
    pub is_several: bool,
    uses_weights: bool,
    /// Whether `--encoding` was given, and no file is known to be read.
    has_idle_encoding: bool,
    keeps_loops: bool,
    items: Box<dyn Iterator<Item = Result<Subject>> + 'o>,
}

impl Iterator for Subjects<'_> {
    type Item = Result<Subject>;

    fn next(&mut self) -> Option<Self::Item> {
        let subject = self.items.next()?;
        Some(subject.and_then(|mut subject| {
            refuse_any(
                &[("--encoding", self.has_idle_encoding)],
                "is for files, and this is a size",
            )?;
            subject
                .unused_weights
                .take()
                .filter(|_| !self.uses_weights)
                .into_iter()
                .for_each(advise);
            if !self.keeps_loops {
                subject.drop_loops();
            }
            Ok(subject)
        }))
    }
}

impl Subjects<'_> {
    /// Tells them the question, so that weights which it uses are not said to be dropped.
    pub fn asked(self, sets: &SetOptions) -> Self {
        Self { uses_weights: sets.heaviest, ..self }.beside_file(sets.reads_file())
    }

    /// Tells them whether the command reads another file, to which `--encoding` then applies.
    pub fn beside_file(self, reads_file: bool) -> Self {
        Self { has_idle_encoding: self.has_idle_encoding && !reads_file, ..self }
    }

    /// Tells them the format of the sets, since a cover must hold each vertex that has a loop.
    pub fn written_as(self, format: Option<Format>) -> Self {
        Self { keeps_loops: format == Some(Format::Cover), ..self }
    }

    /// Leaves it to the command to call [`Subject::drop_loops`].
    pub fn keeping_loops(self) -> Self {
        Self { keeps_loops: true, ..self }
    }

    /// Refuses several graphs, where `what` can take only one.
    pub fn only(mut self, what: &str) -> Result<Subject> {
        match self.next() {
            Some(subject) if !self.is_several => subject,
            _ => Err(Failure::refused(format!(
                "{what} takes one graph, and the source has several; give one"
            ))),
        }
    }

    /// Names the subject in a failure, if there are several.
    pub fn locator(&self) -> impl Fn(&Subject, Failure) -> Failure + use<> {
        let (is_range, is_several) = (self.is_range, self.is_several);
        move |subject, failure| match subject.graph.shape() {
            Some(shape) if is_range => failure.within(shape),
            _ if is_several => failure.within(format_args!("graph {}", subject.numbers(""))),
            _ => failure,
        }
    }
}

impl SourceOptions {
    pub fn is_standard_input(&self) -> bool {
        self.source == Path::new("-")
    }

    /// Whether the source is one board, which is built without waiting for any input.
    pub fn is_board(&self) -> bool {
        self.source.to_string_lossy().parse::<Shape>().is_ok()
    }

    /// The graphs of a source that must not be a range.
    pub fn graphs(&self, quiet: bool) -> Result<Subjects<'_>> {
        let subjects = self.graphs_or_range(quiet)?;
        if subjects.is_range {
            return Err(Failure::refused(
                "only `count` and `info` take a range of sizes; give one size",
            ));
        }
        Ok(subjects)
    }

    pub fn graphs_or_range(&self, quiet: bool) -> Result<Subjects<'_>> {
        if quiet {
            keep_quiet();
        }
        let text = self.source.to_string_lossy();
        let (sides, board) = (range::parse(&text), text.parse::<Shape>());
        let is_size = sides.is_some() || Shape::is_size(&text);
        if !is_size {
            return self.read(board.err());
        }
        let mut given = self.reading.given();
        given.retain(|(option, _)| *option != "--encoding");
        refuse_any(&given, "is for files, and this is a size")?;
        let subject = |shape: Shape, label| {
            Ok(Subject {
                graph: self.shaping().board(shape, &advise)?,
                placed: Vec::new(),
                weights: Err(
                    "a board has no weights; give them in a table, with --weights".to_owned()
                ),
                unused_weights: None,
                looped: Vec::new(),
                unused_loops: None,
                encoding: self.reading.encoding.clone(),
                label,
            })
        };
        let is_range = sides.is_some();
        let items: Box<dyn Iterator<Item = _>> = match sides.transpose()? {
            Some(sides) => Box::new(sides.map(move |(board, label)| subject(board?, label))),
            None => Box::new(iter::once(subject(board?, Label::new()))),
        };
        Ok(Subjects {
            is_range,
            is_several: is_range,
            uses_weights: false,
            has_idle_encoding: self.reading.encoding.is_some(),
            keeps_loops: false,
            items,
        })
    }

    fn read(&self, as_size: Option<queens::Error>) -> Result<Subjects<'_>> {
        let name = if self.is_standard_input() {
            "standard input".into()
        } else {
            self.source.to_string_lossy()
        };
        let is_pathlike = name.contains(['/', '\\'])
            || name.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
        let file: Box<dyn Read> = match as_size {
            _ if self.is_standard_input() => Box::new(io::stdin()),
            Some(error) if !is_pathlike && !self.source.exists() => {
                let dotted = name.replacen(['-', ':', '–'], "..", 1).replacen("...", "..", 1);
                return Err(Failure::refused(match range::parse(&dotted) {
                    Some(_) => format!("`{name}` is not a board size; for a range, write {dotted}"),
                    None => format!("{error}, or name a file that exists"),
                }));
            }
            _ => Box::new(
                crate::input::open(&self.source)
                    .map_err(|error| import::Error::from(error).named(&name))?,
            ),
        };
        let mut inputs = self.reading.apply(Reader::new(file).named(&name))?.peekable();
        let first = inputs.next().transpose()?;
        let is_several = inputs.peek().is_some();
        let subject = move |(input, number): (std::result::Result<Input, _>, usize)| {
            let input = input?;
            let (mut unused_weights, mut unused_loops) = (None, None);
            for warning in input.warnings() {
                let line = format!("warning: {name}: {warning}");
                match warning.as_str() {
                    Input::UNUSED_WEIGHTS => unused_weights = Some(line),
                    Input::UNUSED_LOOPS if !self.complement => unused_loops = Some(line),
                    _ => advise(line),
                }
            }
            // A loop is an edge of the source, and so none of its complement.
            let looped = if self.complement { Vec::new() } else { input.looped().to_vec() };
            let weights = input.weights().map_err(|error| error.named(&name).to_string());
            let placed = input.placed().to_vec();
            let (graph, placed) = self.shaping().apply(input.into_graph(), &placed, &advise)?;
            Ok(Subject {
                graph,
                placed,
                weights,
                unused_weights,
                looped,
                unused_loops,
                encoding: self.reading.encoding.clone(),
                label: vec![("graph", number)],
            })
        };
        let items = Box::new(first.map(Ok).into_iter().chain(inputs).zip(1..).map(subject));
        Ok(Subjects {
            is_range: false,
            is_several,
            uses_weights: false,
            has_idle_encoding: false,
            keeps_loops: false,
            items,
        })
    }

    fn shaping(&self) -> Shaping {
        Shaping {
            piece: self.piece.clone(),
            torus: self.torus,
            cylinder: self.cylinder,
            remove: self.remove.clone(),
            walls: self.walls.clone(),
            stars: self.stars,
            edges: self.edges,
            complement: self.complement,
        }
    }
}

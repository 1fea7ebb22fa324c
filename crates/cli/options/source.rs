//! Which graph: the source, and the options that shape it.

use std::{
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
};

use queens::{
    Board, Piece,
    front::{self, Shaping},
    graph::EdgeKinds,
    import::{Input, Reader},
};

use super::{
    Subject, Subjects,
    range::{self, Label},
    reading::ReadOptions,
};
use crate::{
    failure::{Result, refuse, refuse_any},
    messages::{advise, keep_quiet, note, spell},
};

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

impl SourceOptions {
    pub fn is_standard_input(&self) -> bool {
        self.source == Path::new("-")
    }

    /// Whether the source is one board, which is built without waiting for any input.
    pub fn is_board(&self) -> bool {
        self.source.to_string_lossy().parse::<Board>().is_ok()
    }

    /// The graphs of a source that must not be a range.
    pub fn graphs(&self, quiet: bool) -> Result<Subjects<'_>> {
        let subjects = self.graphs_or_range(quiet)?;
        if subjects.is_range {
            return refuse("only `count` and `info` take a range of sizes; give one size");
        }
        Ok(subjects)
    }

    pub fn graphs_or_range(&self, quiet: bool) -> Result<Subjects<'_>> {
        if quiet {
            keep_quiet();
        }
        let text = self.source.to_string_lossy();
        let (sides, board) = (range::parse(&text), text.parse::<Board>());
        let is_size = sides.is_some() || Board::is_size(&text);
        if !is_size {
            return self.read(board.err());
        }
        let mut given = self.reading.given();
        given.retain(|(option, _)| *option != "--encoding");
        refuse_any(&given, "is for files, and this is a size")?;
        let encoding = &self.reading.encoding;
        let subject = move |(board, label): (front::Result<Board>, Label)| {
            Ok(Subject::new(self.shaping().board(board?, &note)?, encoding.clone(), label))
        };
        let is_range = sides.is_some();
        let mut subjects = match sides {
            Some(boards) => Subjects::new(boards?.map(subject), true),
            None => Subjects::new(iter::once(subject((Ok(board?), Label::new()))), false),
        };
        (subjects.is_range, subjects.has_idle_encoding) = (is_range, encoding.is_some());
        Ok(subjects)
    }

    fn read(&self, as_size: Option<queens::Error>) -> Result<Subjects<'_>> {
        let path = self.source.to_string_lossy();
        let name = if self.is_standard_input() { "standard input".into() } else { path };
        let is_pathlike = name.contains(['/', '\\'])
            || name.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
        let file: Box<dyn Read> = match as_size {
            _ if self.is_standard_input() => Box::new(io::stdin()),
            Some(error) if !is_pathlike && !self.source.exists() => {
                let dotted = name.replacen(['-', ':', '–'], "..", 1).replacen("...", "..", 1);
                return refuse(match range::parse(&dotted) {
                    Some(_) => format!("`{name}` is not a board size; for a range, write {dotted}"),
                    None => format!("{error}, or name a file that exists"),
                });
            }
            _ => Box::new(crate::input::open(&self.source)?),
        };
        let mut inputs = self.reading.apply(Reader::new(file).named(&name))?.peekable();
        let first = inputs.next().transpose()?;
        let is_several = inputs.peek().is_some();
        let subject = move |(input, number): (front::Result<Input>, usize)| {
            let input = input?;
            let (mut unused_weights, mut unused_loops) = (None, None);
            for warning in input.warnings() {
                let line = format!("warning: {name}: {}", input.spelled(warning, spell));
                match warning.as_str() {
                    Input::UNUSED_WEIGHTS => {
                        unused_weights = Some(line + "; only --heaviest and --lightest use them")
                    }
                    Input::UNUSED_LOOPS if !self.complement => unused_loops = Some(line),
                    _ => advise(line),
                }
            }
            // A loop is an edge of the source, and so none of its complement.
            let looped = if self.complement { Vec::new() } else { input.looped().to_vec() };
            let weights = input.weights_as_given();
            let given_weights = weights.as_ref().ok().cloned();
            let weights =
                weights.and_then(queens::Weights::new).map_err(|error| error.named(&name));
            let (placed, is_two_sided) =
                (input.placed().to_vec(), input.is_two_sided() && !self.complement);
            let (graph, placed) = self.shaping().apply(input.into_graph(), &placed, &note)?;
            Ok(Subject {
                graph,
                placed,
                weights,
                given_weights,
                unused_weights,
                looped,
                unused_loops,
                is_two_sided,
                encoding: self.reading.encoding.clone(),
                label: vec![("graph", number)],
            })
        };
        Ok(Subjects::new(first.map(Ok).into_iter().chain(inputs).zip(1..).map(subject), is_several))
    }

    pub fn is_range(&self) -> bool {
        range::is_range(&self.source.to_string_lossy())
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

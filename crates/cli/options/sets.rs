//! Which sets are wanted, and the constraints on them.

use std::{path::PathBuf, sync::OnceLock};

use queens::{
    Error, Question, Setting, Turn, Weights,
    front::{Request, Sizes, choices::TURNS},
    import::TextFile,
};

use super::{Subject, among, vertices};
use crate::failure::{Result, refuse};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Which sets [default: n pieces for queens, rooks and amazons, else --maximum]"
)]
pub struct SetOptions {
    /// The sets of this size, or of sizes like 3..5 or 3..; `n` is the board's shortest side
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["maximum", "all"])]
    size: Option<Sizes>,

    /// The largest independent sets; with --dominating --minimal, the largest of those
    #[arg(long, conflicts_with_all = ["maximal", "all"])]
    maximum: bool,

    /// The independent sets of the most weight, by the file's own weights or by --weights
    #[arg(long, conflicts_with_all = ["size", "maximum", "maximal", "all", "dominating"])]
    heaviest: bool,

    /// With --heaviest or --lightest: a table with the name and the weight of each vertex
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,

    /// That table's text. It may be a pipe, which can be read only once.
    #[arg(skip)]
    table: OnceLock<std::result::Result<TextFile, Error>>,

    /// The independent sets to which no vertex can be added; may take --size
    #[arg(long, conflicts_with_all = ["all", "dominating"])]
    maximal: bool,

    /// With --maximal: the smallest of those, which are the smallest independent dominating sets
    #[arg(long, conflicts_with = "size")]
    minimum: bool,

    /// Every independent set, the empty one too; with --dominating, every dominating set
    #[arg(long)]
    all: bool,

    /// The smallest sets that hold or attack every vertex; may take --size, --all or --minimal
    #[arg(long)]
    dominating: bool,

    /// With --dominating: the sets from which no vertex can be dropped
    #[arg(long, conflicts_with = "all")]
    minimal: bool,

    /// With --dominating: the set's own vertices must be attacked too
    #[arg(long)]
    total: bool,

    /// With --dominating: the set's own attacks must join all its vertices
    #[arg(long, conflicts_with_all = ["minimal", "total"])]
    connected: bool,

    /// With --dominating: the sets of the least weight, by the file's own weights or by --weights
    #[arg(long, conflicts_with_all = ["size", "all", "minimal", "connected", "heaviest"])]
    lightest: bool,

    /// Only sets that hold these squares, like "b4 d5", or a permutation
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    place: Vec<String>,

    /// Only sets that avoid these squares; attacks pass through them
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    block: Vec<String>,

    /// Only sets that use no other squares than these, like "diagonal", "border", "a1-h8" or "a1:d4"
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    within: Vec<String>,

    /// Only sets that this turn of the board leaves as they are
    #[arg(long, value_name = "TURN", ignore_case = true, help_heading = "Constraints")]
    #[arg(value_parser = among(TURNS))]
    symmetric: Option<Turn>,
}

impl SetOptions {
    /// The request for these sets, to which a command adds its own options.
    pub fn request(&self, subject: &Subject) -> Result<Request> {
        let Subject { graph, placed, looped, .. } = subject;
        Ok(Request {
            question: self.question()?,
            sizes: self.size,
            weights: self.weights(subject)?,
            placed: [&vertices(graph, Setting::Place, &self.place)?[..], placed].concat(),
            blocked: [&vertices(graph, Setting::Block, &self.block)?[..], looped].concat(),
            within: (!self.within.is_empty())
                .then(|| vertices(graph, Setting::Within, &self.within))
                .transpose()?,
            symmetric: self.symmetric,
            ..Request::default()
        })
    }

    pub fn is_weighted(&self) -> bool {
        self.heaviest || self.lightest
    }

    pub fn reads_file(&self) -> bool {
        self.weights.is_some()
    }

    fn question(&self) -> Result<Option<Question>> {
        let kinds = [
            (self.minimal, "--minimal"),
            (self.total, "--total"),
            (self.connected, "--connected"),
            (self.lightest, "--lightest"),
        ];
        if let Some((_, option)) = kinds.iter().find(|(is_given, _)| *is_given && !self.dominating)
        {
            let is_other = self.maximal || self.heaviest;
            let remedy = if is_other { "leave it out" } else { "add --dominating" };
            return refuse(format!("{option} is for dominating sets; {remedy}"));
        } else if self.minimum && self.dominating {
            return refuse("--dominating asks for the smallest sets already; leave out --minimum");
        } else if self.minimum && !self.maximal {
            return refuse("--minimum is for maximal sets; give it with --maximal");
        } else if self.maximum && self.dominating && !self.minimal {
            let other = if self.connected || self.lightest {
                ""
            } else {
                ", or give --minimal for the largest minimal ones"
            };
            return refuse(format!(
                "the largest dominating set is the whole graph; leave out --maximum{other}"
            ));
        }
        let flags = [
            (self.minimal && self.total && self.maximum, Question::LargestMinimalTotalDominating),
            (self.minimal && self.maximum, Question::LargestMinimalDominating),
            (self.connected && self.all, Question::AllConnectedDominating),
            (self.connected, Question::ConnectedDominating),
            (self.minimum, Question::SmallestMaximal),
            (self.minimal && self.total, Question::MinimalTotalDominating),
            (self.minimal, Question::MinimalDominating),
            (self.all && self.total, Question::AllTotalDominating),
            (self.total, Question::TotalDominating),
            (self.all && self.dominating, Question::AllDominating),
            (self.dominating, Question::Dominating),
            (self.maximal, Question::Maximal),
            (self.maximum, Question::Maximum),
            (self.all, Question::All),
        ];
        Ok(flags.into_iter().find_map(|(is_given, question)| is_given.then_some(question)))
    }

    fn weights(&self, subject: &Subject) -> Result<Option<Weights>> {
        let Some(path) = &self.weights else {
            return Ok(self.is_weighted().then(|| subject.weights.clone()).transpose()?);
        };
        if !self.is_weighted() {
            let option = if self.dominating { "--lightest" } else { "--heaviest" };
            return refuse(format!(
                "--weights is for the heaviest or the lightest sets; add {option}"
            ));
        }
        let read = || TextFile::read(crate::input::open(path)?, subject.encoding.as_deref());
        let table = self.table.get_or_init(read).as_ref().map_err(Error::clone);
        let weights = table.and_then(|table| table.weights(&subject.graph));
        Ok(Some(weights.map_err(|error| error.named(path.display()))?))
    }
}

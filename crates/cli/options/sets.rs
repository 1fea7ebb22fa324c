//! Which sets are wanted, and the constraints on them.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use clap::ValueEnum;
use queens::{
    Control, Question, Search, Turn, Weights,
    front::{self, Asking, Sizes},
    import::{self, TextFile},
};

use super::{Subject, vertices};
use crate::failure::{Failure, Result};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Which sets [default: n pieces for queens, rooks and amazons, else --maximum]"
)]
pub struct SetOptions {
    /// The sets of this size, or of sizes like 3..5 or 3..; `n` is the board's shortest side
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["maximum", "all"])]
    size: Option<Sizes>,

    /// The largest independent sets
    #[arg(long, conflicts_with_all = ["maximal", "all", "dominating"])]
    maximum: bool,

    /// The independent sets of the most weight, by the file's own weights or by --weights
    #[arg(long, conflicts_with_all = ["size", "maximum", "maximal", "all", "dominating"])]
    pub heaviest: bool,

    /// With --heaviest: a table with the name and the weight of each vertex
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,

    /// That table's text. It may be a pipe, which can be read only once.
    #[arg(skip)]
    table: OnceLock<TextFile>,

    /// The independent sets to which no vertex can be added; may take --size
    #[arg(long, conflicts_with_all = ["all", "dominating"])]
    maximal: bool,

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

    /// Only sets that hold these squares, like "b4 d5", or a permutation
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    place: Vec<String>,

    /// Only sets that avoid these squares; attacks pass through them
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    block: Vec<String>,

    /// Only sets that this turn of the board leaves as they are
    #[arg(long, value_name = "TURN", ignore_case = true, help_heading = "Constraints")]
    symmetric: Option<TurnName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TurnName {
    Half,
    Quarter,
}

impl SetOptions {
    pub fn search<'s>(&self, subject: &'s Subject, control: &Control) -> Result<Search<'s>> {
        let search = self.asking().search(&subject.graph)?.control(control);
        let search = self.weights(subject)?.iter().fold(search, Search::heaviest);
        let search = search.place(self.placed(subject)?);
        let search = search.block(vertices(&subject.graph, "--block", &self.block)?);
        let search = search.block(subject.looped.iter().copied());
        Ok(match self.symmetric {
            Some(TurnName::Half) => search.symmetric(Turn::Half),
            Some(TurnName::Quarter) => search.symmetric(Turn::Quarter),
            None => search,
        })
    }

    /// With `unique`, the search keeps one set a class, which only a board's symmetries define.
    pub fn search_up_to_symmetry<'s>(
        &self,
        subject: &'s Subject,
        control: &Control,
        unique: bool,
    ) -> Result<Search<'s>> {
        let search = self.search(subject, control)?;
        Ok(if unique { front::unique(search)? } else { search })
    }

    fn weights(&self, subject: &Subject) -> Result<Option<Weights>> {
        match (self.heaviest, &self.weights) {
            (false, None) => Ok(None),
            (false, Some(_)) => {
                Err(Failure::refused("--weights is for the heaviest sets; add --heaviest"))
            }
            (true, None) => subject.weights.clone().map(Some).map_err(Failure::refused),
            (true, Some(path)) => {
                let weights =
                    self.table(path, subject).and_then(|table| table.weights(&subject.graph));
                Ok(Some(weights.map_err(|error| error.named(path.display()))?))
            }
        }
    }

    fn table(
        &self,
        path: &Path,
        subject: &Subject,
    ) -> std::result::Result<&TextFile, import::Error> {
        if let Some(table) = self.table.get() {
            return Ok(table);
        }
        let table = TextFile::read(crate::input::open(path)?, subject.encoding.as_deref())?;
        Ok(self.table.get_or_init(|| table))
    }

    pub fn reads_file(&self) -> bool {
        self.weights.is_some()
    }

    /// Whether only the best sets are wanted: the largest, the heaviest or the smallest.
    pub fn is_optimum(&self, subject: &Subject) -> Result<bool> {
        let optima = [Question::Maximum, Question::Dominating, Question::TotalDominating];
        Ok(optima.contains(&self.question(subject)?))
    }

    fn placed(&self, subject: &Subject) -> Result<Vec<usize>> {
        Ok([vertices(&subject.graph, "--place", &self.place)?, subject.placed.clone()].concat())
    }

    /// The question, apart from a range of sizes and the weights.
    pub fn question(&self, subject: &Subject) -> Result<Question> {
        Ok(self.asking().question(&subject.graph)?)
    }

    fn asking(&self) -> Asking {
        let &Self { size, maximal, all, dominating, minimal, total, .. } = self;
        Asking {
            size,
            maximum: self.maximum || self.heaviest,
            maximal,
            all,
            dominating,
            minimal,
            total,
        }
    }
}

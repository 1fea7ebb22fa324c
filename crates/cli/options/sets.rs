//! Which sets are wanted, and the constraints on them.

use clap::ValueEnum;
use queens::{Control, Question, Search, Turn, export::Diagram};

use super::{Subject, vertices};
use crate::failure::{Failure, Result};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Which sets [default: the puzzle for queens and rooks, else --maximum]"
)]
pub struct SetOptions {
    /// The independent sets of this size; `n` is the board's shorter side
    #[arg(long, value_name = "K", value_parser = size, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["maximum", "all", "dominating"])]
    size: Option<Size>,

    /// The largest independent sets
    #[arg(long, group = "question")]
    maximum: bool,

    /// The independent sets to which no vertex can be added; may take --size
    #[arg(long, group = "question")]
    maximal: bool,

    /// Every independent set, the empty one too
    #[arg(long, group = "question")]
    all: bool,

    /// The smallest sets that hold or attack every vertex, independent or not
    #[arg(long, group = "question")]
    dominating: bool,

    /// Only sets that hold these squares, like "b4 d5"
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    place: Vec<String>,

    /// Only sets that avoid these squares; attacks pass through them
    #[arg(long, value_name = "SQUARES", help_heading = "Constraints")]
    block: Vec<String>,

    /// Only sets that this turn of the board leaves as they are
    #[arg(long, value_name = "TURN", ignore_case = true, help_heading = "Constraints")]
    symmetric: Option<TurnName>,
}

#[derive(Clone, Copy)]
enum Size {
    Exactly(usize),
    ShorterSide,
}

fn size(text: &str) -> std::result::Result<Size, &'static str> {
    match text {
        "n" | "N" => Ok(Size::ShorterSide),
        _ => text
            .parse()
            .map(Size::Exactly)
            .map_err(|_| "write a whole number, or n for the board's side"),
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum TurnName {
    Half,
    Quarter,
}

impl SetOptions {
    pub fn search<'s>(&self, subject: &'s Subject, control: &Control) -> Result<Search<'s>> {
        let search = Search::new(&subject.graph).question(self.question(subject)?).control(control);
        let search = search.place(self.placed(subject)?).block(self.blocked(subject)?);
        Ok(match self.symmetric {
            Some(TurnName::Half) => search.symmetric(Turn::Half),
            Some(TurnName::Quarter) => search.symmetric(Turn::Quarter),
            None => search,
        })
    }

    /// The board with the constraints on it.
    pub fn diagram<'s>(&self, subject: &'s Subject) -> Result<Diagram<'s>> {
        Ok(Diagram::new(&subject.graph)
            .placed(self.placed(subject)?)
            .blocked(self.blocked(subject)?))
    }

    fn placed(&self, subject: &Subject) -> Result<Vec<usize>> {
        Ok([vertices(&subject.graph, "--place", &self.place)?, subject.placed.clone()].concat())
    }

    pub fn blocked(&self, subject: &Subject) -> Result<Vec<usize>> {
        vertices(&subject.graph, "--block", &self.block)
    }

    pub fn question(&self, Subject { graph, .. }: &Subject) -> Result<Question> {
        let size = match (self.size, graph.board()) {
            (None, _) => None,
            (Some(Size::Exactly(size)), _) => Some(size),
            (Some(Size::ShorterSide), Some(board)) => Some(board.rows().min(board.columns())),
            (Some(Size::ShorterSide), None) => {
                return Err(Failure::refused(
                    "--size n follows a board, and this graph has none; give a number",
                ));
            }
        };
        Ok(match size {
            Some(size) if self.maximal => Question::MaximalOfSize(size),
            Some(size) => Question::Size(size),
            None if self.maximal => Question::Maximal,
            None if self.maximum => Question::Maximum,
            None if self.all => Question::All,
            None if self.dominating => Question::Dominating,
            None => Question::default_for(graph),
        })
    }
}

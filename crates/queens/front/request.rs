//! The one request that every front end fills in.

use std::{path::PathBuf, str::FromStr};

use super::Result;
use crate::{Control, Error, Graph, Method, Question, Search, Setting, Turn, Weights};

/// Which sets are wanted, and how to find them. Unlike a [`Search`], it borrows no graph.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Without one: the independent sets of the `sizes`, or else the graph's default question.
    pub question: Option<Question>,
    pub sizes: Option<Sizes>,
    /// With these, the heaviest sets are wanted, or the lightest if the question is for dominating sets.
    pub weights: Option<Weights>,
    pub placed: Vec<usize>,
    pub blocked: Vec<usize>,
    pub within: Option<Vec<usize>>,
    pub symmetric: Option<Turn>,
    pub unique: bool,
    pub method: Method,
    pub limit: Option<u64>,
    pub seed: Option<u64>,
    pub checkpoint: Option<PathBuf>,
    pub mirror: bool,
}

impl Request {
    /// The search of `graph` that answers it.
    pub fn search<'g>(&self, graph: &'g Graph, control: &Control) -> Result<Search<'g>> {
        let mut search = Search::new(graph)
            .place(self.placed.iter().copied())
            .block(self.blocked.iter().copied())
            .method(self.method)
            .control(control);
        if let Some(Sizes(least, most)) = self.sizes {
            search = search.question(Question::All).sizes(least.on(graph)?..=most.on(graph)?);
        }
        search = self.question.into_iter().fold(search, Search::question);
        let is_lightest = !search.spec().constraints.family.is_independent();
        search = self
            .weights
            .iter()
            .fold(search, if is_lightest { Search::lightest } else { Search::heaviest });
        if let Some(within) = &self.within {
            search = search.within(within.iter().copied())?;
            let outside = self.placed.iter().find(|vertex| !within.contains(vertex));
            if let Some(&vertex) = outside {
                let cause = format!("leaves out {}, which is placed", graph.name(vertex));
                return Err(
                    Error::about(Setting::Within, cause).advise("add it, or do not place it")
                );
            }
        }
        search = self.symmetric.into_iter().fold(search, Search::symmetric);
        search = self.limit.into_iter().fold(search, Search::limit);
        search = self.seed.into_iter().fold(search, Search::seed);
        search = self.checkpoint.iter().fold(search, Search::checkpoint);
        search = if self.mirror { search.mirror() } else { search };
        Ok(if self.unique { search.unique() } else { search })
    }
}

/// One end of a range of sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Number(usize),
    ShorterSide,
}

impl Size {
    fn on(self, graph: &Graph) -> Result<usize> {
        let no_board = "n follows a board, and this graph has none";
        match (self, graph.board()) {
            (Self::Number(size), _) => Ok(size),
            (Self::ShorterSide, Some(board)) => Ok(board.shortest_side()),
            _ => Err(Error::about(Setting::Size, no_board).advise("give a number")),
        }
    }
}

/// The least and the most.
#[derive(Clone, Copy, Debug)]
pub struct Sizes(pub Size, pub Size);

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let size = |text: &str, if_missing: Option<usize>| match text {
            "n" | "N" => Some(Size::ShorterSide),
            "" => if_missing.map(Size::Number),
            _ => text.parse().ok().map(Size::Number),
        };
        let ends = match text.split_once("..") {
            Some((least, most)) => size(least, Some(0))
                .zip(size(most.strip_prefix('=').unwrap_or(most), Some(usize::MAX))),
            None => size(text, None).map(|size| (size, size)),
        };
        match ends {
            Some((Size::Number(least), Size::Number(most))) if least > most => {
                Err(format!("the range is empty; write {most}..{least}"))
            }
            Some((least, most)) => Ok(Self(least, most)),
            None => {
                Err("write a whole number, n for the board's side, or a range like 3..5".into())
            }
        }
    }
}

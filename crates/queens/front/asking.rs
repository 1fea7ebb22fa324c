//! The options that say which sets are wanted.

use std::{ops::RangeInclusive, str::FromStr};

use super::{Result, refusal, refuse_any};
use crate::{Graph, Question, Search};

/// The fields are the command's options of the same names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asking {
    pub size: Option<Sizes>,
    pub maximum: bool,
    pub maximal: bool,
    pub all: bool,
    pub dominating: bool,
    pub minimal: bool,
    pub total: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Number(usize),
    ShorterSide,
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
                Err("write a whole number, n for the board's side, or a range like 3..5".to_owned())
            }
        }
    }
}

/// Keeps one set of each class, which only a board's symmetries define.
pub fn unique(search: Search) -> Result<Search> {
    let has_board = search.spec().graph.has_squares();
    refuse_any(&[("--unique", !has_board)], "needs a board, and this graph has none")?;
    Ok(search.unique())
}

impl Asking {
    pub fn search<'g>(&self, graph: &'g Graph) -> Result<Search<'g>> {
        let question = self.question(graph)?;
        // Given as a range, a region puzzle's own size would no longer count its stars.
        let sizes = self.sizes(graph)?.filter(|_| !matches!(question, Question::Size(_)));
        Ok(sizes.into_iter().fold(Search::new(graph).question(question), Search::sizes))
    }

    /// The question, apart from a range of sizes.
    pub fn question(&self, graph: &Graph) -> Result<Question> {
        let of_domination = [("--minimal", self.minimal), ("--total", self.total)];
        if let Some((option, _)) =
            of_domination.iter().find(|(_, is_given)| *is_given && !self.dominating)
        {
            return Err(refusal(format!("{option} is for dominating sets; add --dominating")));
        }
        let sizes = self.sizes(graph)?;
        let size =
            sizes.clone().filter(|sizes| sizes.start() == sizes.end()).map(|sizes| *sizes.start());
        let is_any = self.all || sizes.is_some();
        let dominating = |plain, total| if self.total { total } else { plain };
        Ok(match size {
            _ if self.minimal => {
                dominating(Question::MinimalDominating, Question::MinimalTotalDominating)
            }
            _ if self.dominating && is_any => {
                dominating(Question::AllDominating, Question::AllTotalDominating)
            }
            _ if self.dominating => dominating(Question::Dominating, Question::TotalDominating),
            Some(size) if self.maximal => Question::MaximalOfSize(size),
            Some(size) => Question::Size(size),
            None if self.maximal => Question::Maximal,
            None if self.maximum => Question::Maximum,
            None if is_any => Question::All,
            None => Question::default_for(graph),
        })
    }

    fn sizes(&self, graph: &Graph) -> Result<Option<RangeInclusive<usize>>> {
        let number = |size| match size {
            Size::Number(size) => Ok(size),
            Size::ShorterSide => {
                graph.shape().map(|shape| shape.shortest_side()).ok_or_else(|| {
                    refusal("--size n follows a board, and this graph has none; give a number")
                })
            }
        };
        self.size.map(|Sizes(least, most)| Ok(number(least)?..=number(most)?)).transpose()
    }
}

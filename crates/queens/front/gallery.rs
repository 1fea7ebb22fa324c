//! The picture of several sets.

use std::ops::ControlFlow;

use super::{
    Result,
    figures::{self, too_many},
};
use crate::{
    Graph, Search,
    export::{Diagram, Picture},
    graph::Symmetry,
};

/// The most squares in a caption.
const MOST_NAMED: usize = 16;

#[derive(Debug)]
pub struct Gallery<'s> {
    noun: &'static str,
    limit: Option<u64>,
    graph: &'s Graph,
    /// What every diagram starts from.
    empty: Diagram<'s>,
    /// The symmetries, if each set stands for its class.
    classes: Option<Vec<Symmetry>>,
    diagrams: Vec<Diagram<'s>>,
}

impl<'s> Gallery<'s> {
    pub fn new(search: &Search<'s>) -> Result<Self> {
        let spec = search.spec();
        Ok(Self {
            noun: figures::noun(search),
            limit: spec.limit,
            graph: spec.graph,
            empty: figures::set(search, &[]),
            classes: (spec.constraints.unique && spec.graph.has_squares())
                .then(|| search.symmetries())
                .transpose()?,
            diagrams: Vec::new(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.diagrams.is_empty()
    }

    /// Breaks once there are too many.
    pub fn add(&mut self, set: &[usize]) -> ControlFlow<()> {
        let names: Vec<_> =
            set.iter().take(MOST_NAMED).map(|&vertex| self.graph.name(vertex)).collect();
        let more = if set.len() > MOST_NAMED { " …" } else { "" };
        let class = |group: &Vec<_>| {
            format!(" (class\u{a0}of\u{a0}{})", self.graph.images(group, set).len())
        };
        let class = self.classes.as_ref().map(class).unwrap_or_default();
        let separator = if names.iter().any(|name| name.contains(' ')) { ", " } else { " " };
        let caption =
            format!("{}. {}{more}{class}", self.diagrams.len() + 1, names.join(separator));
        self.diagrams.push(self.empty.clone().pieces(set.iter().copied()).caption(caption));
        queens_engine::break_if(self.diagrams.len() > Picture::MAX_GALLERY)
    }

    /// The sets as a listing gave them.
    pub fn listed(&self) -> Result<Picture> {
        let is_cut = self.limit == Some(self.diagrams.len() as u64);
        self.picture(if is_cut { "the first " } else { "" }, "")
    }

    pub fn sampled(&self) -> Result<Picture> {
        self.picture("", " drawn at random")
    }

    /// The title has these words before and after the number of sets.
    fn picture(&self, before: &str, after: &str) -> Result<Picture> {
        let (most, noun) = (Picture::MAX_GALLERY, self.noun);
        let noun = match (self.classes.is_some(), self.diagrams.len()) {
            (_, len) if len > most => {
                let cause = format!("there are more than {most} {noun}s, too many for one picture");
                return Err(too_many(cause, most));
            }
            (true, 1) => format!("class of {noun}s"),
            (true, _) => format!("classes of {noun}s"),
            (false, 1) => noun.to_owned(),
            (false, _) => format!("{noun}s"),
        };
        let title = format!("{}: {before}{} {noun}{after}", self.graph, self.diagrams.len());
        Picture::gallery(&title, &self.diagrams)
    }
}

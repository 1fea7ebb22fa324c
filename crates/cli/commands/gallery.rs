//! The picture of several sets, for `list` and `sample`.

use std::ops::ControlFlow;

use queens::{
    Graph, Search,
    export::{Diagram, Picture},
    graph::Symmetry,
};

use crate::{
    failure::{Failure, Result},
    options::{SetOptions, Subject},
};

/// The most squares in a caption.
const MOST_NAMED: usize = 16;

pub struct Gallery<'s> {
    graph: &'s Graph,
    empty: Diagram<'s>,
    /// The symmetries, if each set stands for its class.
    classes: Option<Vec<Symmetry>>,
    diagrams: Vec<Diagram<'s>>,
}

impl<'s> Gallery<'s> {
    pub fn new(
        subject: &'s Subject,
        sets: &SetOptions,
        search: &Search,
        is_unique: bool,
    ) -> Result<Self> {
        let classes = is_unique.then(|| search.symmetries()).transpose()?;
        Ok(Self {
            graph: &subject.graph,
            empty: sets.diagram(subject)?,
            classes,
            diagrams: Vec::new(),
        })
    }

    pub fn len(&self) -> usize {
        self.diagrams.len()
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
        let caption = format!("{}. {}{more}{class}", self.len() + 1, names.join(" "));
        self.diagrams.push(self.empty.clone().pieces(set.iter().copied()).caption(caption));
        if self.len() > Picture::MAX_GALLERY {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The title has these words before and after the number of sets.
    pub fn picture(&self, before: &str, after: &str) -> Result<Picture> {
        let most = Picture::MAX_GALLERY;
        let noun = match (self.classes.is_some(), self.len()) {
            (_, len) if len > most => {
                return Err(Failure::refused(format!(
                    "there are more than {most} sets, too many for one picture; add --limit {most} or less"
                )));
            }
            (true, 1) => "class",
            (true, _) => "classes",
            (false, 1) => "set",
            (false, _) => "sets",
        };
        let title = format!("{}: {before}{} {noun}{after}", self.graph, self.len());
        Ok(Picture::gallery(&title, &self.diagrams)?)
    }
}

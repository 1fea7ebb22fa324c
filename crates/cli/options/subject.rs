//! The graphs that a command is asked about, with what their source says of them.

use queens::{Error, Graph, Hint, Setting, Weights};

use super::{Format, SetOptions, range::Label};
use crate::{
    failure::{Failure, Result, refuse, refuse_any},
    messages::advise,
};

/// One graph that a command is asked about.
pub struct Subject {
    pub graph: Graph,
    /// The pieces of a board file.
    pub placed: Vec<usize>,
    /// The weights that its file gives the vertices, or why there are none.
    pub weights: std::result::Result<Weights, Error>,
    /// The same one by one, as the file gives them.
    pub given_weights: Option<Vec<queens::Weight>>,
    /// A warning for a command that does not use them.
    pub unused_weights: Option<String>,
    /// The vertices that its file joins to themselves, if the sets are wanted for their covers.
    pub looped: Vec<usize>,
    /// A warning for a command that wants no cover.
    pub(super) unused_loops: Option<String>,
    /// Whether its file is a table whose two columns have no name in common.
    pub is_two_sided: bool,
    /// The encoding of the files that are read beside it, if one was given.
    pub encoding: Option<String>,
    /// Identifies it within its source: by the sides that vary in a range of sizes, or else by its
    /// position in the file, from 1.
    pub label: Label,
}

impl Subject {
    /// A graph that comes with nothing else.
    pub(super) fn new(graph: Graph, encoding: Option<String>, label: Label) -> Self {
        let none = Error::invalid("a board has no weights");
        Self {
            graph,
            placed: Vec::new(),
            weights: Err(none.hint_if(Hint::Give(Setting::Weights), "a table of them")),
            given_weights: None,
            unused_weights: None,
            looped: Vec::new(),
            unused_loops: None,
            is_two_sided: false,
            encoding,
            label,
        }
    }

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
    pub(super) has_idle_encoding: bool,
    keeps_loops: bool,
    items: Box<dyn Iterator<Item = Result<Subject>> + 'o>,
}

impl Iterator for Subjects<'_> {
    type Item = Result<Subject>;

    fn next(&mut self) -> Option<Self::Item> {
        let subject = self.items.next()?;
        Some(subject.and_then(|mut subject| {
            let encoding = [("--encoding", self.has_idle_encoding)];
            refuse_any(&encoding, "is for files, and this is a size")?;
            let warning = subject.unused_weights.take_if(|_| !self.uses_weights);
            warning.into_iter().for_each(advise);
            if !self.keeps_loops {
                subject.drop_loops();
            }
            Ok(subject)
        }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.items.size_hint()
    }
}

impl<'o> Subjects<'o> {
    pub(super) fn new(items: impl Iterator<Item = Result<Subject>> + 'o, is_several: bool) -> Self {
        Self {
            is_range: false,
            is_several,
            uses_weights: false,
            has_idle_encoding: false,
            keeps_loops: false,
            items: Box::new(items),
        }
    }

    /// Keeps back the warning of dropped weights if these sets use them.
    pub fn asked(self, sets: &SetOptions) -> Self {
        Self { uses_weights: sets.is_weighted(), ..self }.beside_file(sets.reads_file())
    }

    /// Leaves it to the command to warn of dropped weights.
    pub fn keeping_weights(self) -> Self {
        Self { uses_weights: true, ..self }
    }

    /// Allows `--encoding` with a board size if the command reads another file.
    pub fn beside_file(self, reads_file: bool) -> Self {
        Self { has_idle_encoding: self.has_idle_encoding && !reads_file, ..self }
    }

    /// Keeps the loops if the sets are written as covers, which must hold each looped vertex.
    pub fn written_as(self, format: Option<Format>) -> Result<Self> {
        if self.is_several && format == Some(Format::Csv) {
            return refuse(
                "csv holds the sets of one graph, and the source has several; write json",
            );
        }
        Ok(Self { keeps_loops: format == Some(Format::Cover), ..self })
    }

    /// Leaves it to the command to call [`Subject::drop_loops`].
    pub fn keeping_loops(self) -> Self {
        Self { keeps_loops: true, ..self }
    }

    /// Refuses several graphs, where `what` can take only one.
    pub fn only(mut self, what: &str) -> Result<Subject> {
        match self.next() {
            Some(subject) if !self.is_several => subject,
            _ => refuse(format!("{what} takes one graph, and the source has several; give one")),
        }
    }

    /// Names the subject in a failure, if there are several.
    pub fn locator(&self) -> impl Fn(&Subject, Failure) -> Failure + use<> {
        let (is_range, is_several) = (self.is_range, self.is_several);
        move |subject, failure| match subject.graph.board() {
            Some(shape) if is_range => failure.within(shape),
            _ if is_several => failure.within(format_args!("graph {}", subject.numbers(""))),
            _ => failure,
        }
    }
}

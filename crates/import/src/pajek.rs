//! Pajek's `.net`: sections that start with `*`, on vertices that are numbered from 1.

use std::collections::BTreeMap;

use crate::{
    Error, Input, Result,
    builder::{Builder, Dropped},
    error::{OnLine, quote},
    text::{self, check_promise, number, real, vertex_number, words},
};

pub(crate) fn is_pajek(text: &str) -> bool {
    let heading = |(_, line)| words(line).next().map(str::to_lowercase);
    text::data_lines(text).take(3).filter_map(heading).any(|word| word == "*vertices")
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Title,
    Vertices,
    Edges,
    Lists,
    /// The rows so far, and the vertex of the first column, which in a two-mode matrix is not 0.
    Matrix(usize, usize),
}

#[derive(Default)]
struct Network {
    builder: Builder,
    vertex_count: usize,
    /// The vertices of the first kind in a two-mode network, or else 0.
    first_mode: usize,
    labels: BTreeMap<usize, String>,
    section: Section,
    is_directed: bool,
}

pub(crate) fn read(text: &str) -> Result<Input> {
    let mut network = Network::default();
    for (at, line) in text::data_lines(text) {
        let line = line.trim_start();
        let read =
            if line.starts_with('*') { network.start_section(line) } else { network.add(line) };
        read.on(at)?;
    }
    network.end_section()?;
    let Network { mut builder, vertex_count, labels, section, .. } = network;
    match section {
        Section::Title => Err(Error::invalid("there is no `*Vertices` line; start with one")),
        // A file that stops among its vertices has lost the rest.
        Section::Vertices if !labels.is_empty() => {
            bail!("there is no `*Edges` line; the file may be cut short")
        }
        _ if labels.is_empty() => builder.numbered(vertex_count),
        _ => {
            builder.names = (1..=vertex_count).map(|number| number.to_string()).collect();
            builder.name_by(None, &["label"], |_| labels.clone())?;
            builder.named()
        }
    }
}

impl Network {
    fn start_section(&mut self, line: &str) -> Result {
        self.end_section()?;
        let mut words = words(line);
        let heading = words.next().unwrap_or_default().to_lowercase();
        let is_first = self.section == Section::Title;
        self.section = match (&*heading, words.next().and_then(number)) {
            ("*network", _) if is_first => Section::Title,
            ("*vertices", Some(count)) if is_first => {
                self.vertex_count = Builder::check_vertex_count(count)?;
                self.first_mode =
                    words.next().and_then(number).filter(|&own| own < count).unwrap_or(0);
                Section::Vertices
            }
            ("*edges" | "*arcs", _) if !is_first => Section::Edges,
            ("*edgeslist" | "*arcslist", _) if !is_first => Section::Lists,
            ("*matrix", _) if !is_first => Section::Matrix(0, 0),
            _ => {
                let remedy = "keep one network, with `*Vertices N` and then its `*Edges`";
                bail!("{} is not read here; {remedy}", quote(line));
            }
        };
        self.is_directed = heading.starts_with("*arcs");
        Ok(())
    }

    fn end_section(&mut self) -> Result {
        match self.section {
            Section::Matrix(rows, 0) => {
                self.builder.discard_any_directions();
                check_promise(self.vertex_count, rows, "rows")
            }
            Section::Matrix(rows, first_column) => check_promise(first_column, rows, "rows"),
            _ => Ok(()),
        }
    }

    fn add(&mut self, line: &str) -> Result {
        let (count, builder, mut words) = (self.vertex_count, &mut self.builder, words(line));
        if self.is_directed {
            builder.discard(Dropped::Directions);
        }
        match &mut self.section {
            Section::Title => {}
            Section::Vertices => {
                let vertex = vertex_number(words.next(), count)?;
                let rest = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest);
                self.labels.extend(label(rest.trim_start())?.map(|label| (vertex, label)));
            }
            Section::Edges => {
                let mut end = || vertex_number(words.next(), count);
                builder.edge(end()?, end()?)?;
                if words.next().and_then(real).is_some_and(|weight| weight != 1.0) {
                    builder.discard(Dropped::Weights);
                }
            }
            Section::Lists => {
                let vertex = vertex_number(words.next(), count)?;
                words
                    .try_for_each(|word| builder.edge(vertex, vertex_number(Some(word), count)?))?;
            }
            Section::Matrix(rows, first_column) => {
                let width = words.clone().count();
                if *rows == 0 && width != count {
                    *first_column = self.first_mode;
                }
                *rows += 1;
                check_promise(count - *first_column, width, "columns")?;
                check_promise(count, count.max(*rows), "rows")?;
                crate::matrix::add_entries(builder, *rows - 1, *first_column, words)?;
            }
        }
        Ok(())
    }
}

/// The label at the start of `text`: a word, or all up to the quote that ends a word.
fn label(text: &str) -> Result<Option<String>> {
    let Some(quoted) = text.strip_prefix('"') else {
        return Ok(text.split_whitespace().next().map(str::to_owned));
    };
    let ends_word =
        |&(at, _): &(usize, _)| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace);
    let end = quoted.match_indices('"').find(ends_word);
    let (end, _) = end.ok_or_else(|| Error::invalid("a quoted label does not end; close it"))?;
    Ok(Some(quoted[..end].replace("&#34;", "\"")))
}

//! Adjacency lists: a vertex and then its neighbours on each line, perhaps with a colon between.

use crate::{
    Input, Result,
    builder::Builder,
    error::{OnLine, quote},
    fields::{Fields, Separator, is_hashtag},
    text,
};

/// NetworkX starts its lists with a comment that gives the time.
fn is_from_networkx(text: &str) -> bool {
    text::lines(text).take(3).any(|(_, line)| line.starts_with("# GMT "))
}

fn has_colons(text: &str) -> bool {
    let mut heads = text::data_lines(text).map(|(_, line)| line.split_whitespace().next());
    heads.clone().next().is_some() && heads.all(|head| head.is_some_and(|head| head.ends_with(':')))
}

/// Whether the text shows that it is an adjacency list.
pub(crate) fn is_marked(text: &str) -> bool {
    is_from_networkx(text) || has_colons(text)
}

/// NetworkX does not quote names.
const REMEDY: &str = "if it is part of a name, put that in quotes or save the graph as GraphML";

pub(crate) fn read(text: &str) -> Result<Input> {
    // NetworkX writes three lines of comments, and no more.
    let hashtag = text::lines(text).skip(3).find(|(_, line)| is_hashtag(line));
    if let Some((at, line)) = hashtag.filter(|_| is_from_networkx(text)) {
        let remedy = "remove the comment, or put such names in quotes";
        bail_at!(at, "{} could be a comment or a vertex; {remedy}", quote(line));
    }
    let (builder, has_row) = parse(text, is_from_networkx(text))?;
    // NetworkX gives every vertex a line.
    let stray = has_row.iter().position(|has_row| !has_row).filter(|_| is_from_networkx(text));
    match stray.map(|vertex| quote(&builder.names[vertex])) {
        Some(name) => bail!("{name} has no line of its own; {REMEDY}"),
        None => finish(builder),
    }
}

/// The graph if each vertex has one line, some have several neighbours, and all are mutual.
pub(crate) fn fit(text: &str) -> Option<Input> {
    let (mut builder, has_row) = parse(text, true).ok()?;
    let fits =
        builder.edges.len() > has_row.len() && !has_row.contains(&false) && builder.is_symmetric();
    fits.then(|| finish(builder).ok())?
}

/// The edges, and whether each vertex has a line. A strict reading allows only one.
fn parse(text: &str, is_strict: bool) -> Result<(Builder, Vec<bool>)> {
    let (mut builder, mut has_row, has_colons) = (Builder::default(), Vec::new(), has_colons(text));
    for (at, line) in text::data_lines(text) {
        let (head, rest) = match line.trim_start().split_once(": ") {
            _ if !has_colons => ("", line),
            split => split.unwrap_or((line.trim_end_matches(':'), "")),
        };
        let separator = if has_colons { Separator::List } else { Separator::Loose };
        let mut names = Fields::new(head, Separator::Loose).chain(Fields::new(rest, separator));
        let Some(name) = names.next().transpose().on(at)? else { continue };
        let vertex = builder.vertex(&name).on(at)?;
        has_row.resize(builder.names.len(), false);
        if std::mem::replace(&mut has_row[vertex], true) && is_strict {
            bail_at!(at, "{} starts a second line; {REMEDY}", quote(&name));
        }
        for name in names {
            builder.vertex(&name.on(at)?).and_then(|other| builder.edge(vertex, other)).on(at)?;
        }
    }
    has_row.resize(builder.names.len(), false);
    Ok((builder, has_row))
}

fn finish(mut builder: Builder) -> Result<Input> {
    builder.sort_naturally();
    builder.named()
}

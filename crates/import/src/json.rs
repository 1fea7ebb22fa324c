//! Node-link JSON, as D3 and NetworkX have it: `nodes`, and `links` or `edges` between them.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    Error, Input, Result,
    builder::{Builder, Dropped},
    text::{below_comments, line_at, real, take},
};

pub(crate) fn is_json(text: &str) -> bool {
    let start: String =
        below_comments(text).chars().take(400).filter(|c| !c.is_whitespace()).take(3).collect();
    ["{\"", "[[", "[{\""].iter().any(|opening| start.starts_with(opening))
        && !crate::regions::is_regions(text)
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Document {
    nodes: Vec<Value>,
    #[serde(alias = "edges")]
    links: Vec<Link>,
    directed: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "a source and a target")]
struct Link {
    #[serde(alias = "from")]
    source: Value,
    #[serde(alias = "to")]
    target: Value,
    weight: Option<serde::de::IgnoredAny>,
    value: Option<serde::de::IgnoredAny>,
}

pub(crate) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The value of a number, which is the same for `2` and `2.0`. Large ones have none, since a float
/// would not tell them apart.
fn numeric_key(value: &Value) -> Option<u64> {
    value.as_f64().filter(|number| number.abs() < 2_f64.powi(53)).map(f64::to_bits)
}

/// Puts quotes around Python's `NaN` and `Infinity`, which JSON lacks, and around each weight, which
/// would lose digits as a float. Empty lines stand for those that were `skipped`, for an error's sake.
fn with_quoted_numbers(text: &str, skipped: usize) -> String {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
    let (mut quoted, mut rest, mut is_weight) = ("\n".repeat(skipped), text, false);
    quoted.reserve(text.len());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' => string_length(rest),
            _ => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8()),
        };
        let token = take(&mut rest, length);
        let is_number = matches!(first, '-' | '0'..='9');
        if is_weight && is_number || matches!(token, "NaN" | "Infinity" | "-Infinity") {
            quoted.extend(["\"", token, "\""]);
        } else {
            quoted += token;
        }
        is_weight = token == "\"weight\"" || is_weight && (first == ':' || first.is_whitespace());
    }
    quoted
}

/// The length of the string at the start of `text`, with its quotes.
fn string_length(text: &str) -> usize {
    let mut is_escaped = true;
    let closes = |byte| {
        let is_end = !is_escaped && byte == b'"';
        is_escaped = !is_escaped && byte == b'\\';
        is_end
    };
    text.bytes().position(closes).map_or(text.len(), |end| end + 1)
}

pub(crate) fn read(text: &str, names: Option<&str>) -> Result<Input> {
    let body = below_comments(text);
    let skipped = line_at(text, text.len() - body.len()) - 1;
    let document = serde_json::from_str(&with_quoted_numbers(body, skipped));
    let Document { nodes, links, directed } = document.map_err(|error| {
        let remedy = match error.is_data() {
            true => "save it with a list of `nodes`, and one of `links` that have a `source` and a `target`",
            false => "it may be cut short or damaged",
        };
        Error::at(error.line(), format!("this JSON is no node-link graph ({error}); {remedy}"))
    })?;
    let (mut builder, mut by_number) = (Builder::default(), HashMap::new());
    // A node without an id is known by its name if the links use names, and else by its place.
    let uses_names = links.iter().any(|link| link.source.is_string());
    for (place, node) in nodes.iter().enumerate() {
        let name = node.get("name").filter(|_| uses_names);
        let id =
            node.get("id").or(node.get("key")).or(name).or((!node.is_object()).then_some(node));
        builder.declare(&id.map_or_else(|| place.to_string(), text_of))?;
        if id.and_then(numeric_key).is_some_and(|key| by_number.insert(key, place).is_some()) {
            bail!("a second node has the id `{}`; give each its own", builder.names[place]);
        }
        node.get("weight").into_iter().for_each(|weight| builder.weight(place, &text_of(weight)));
    }
    // D3 also lets links give the places of nodes whose ids are all words.
    let uses_places = builder.names.iter().all(|id| real(id).is_none());
    for Link { source, target, weight, value } in &links {
        let end = |end: &Value| {
            let id = end.get("id").unwrap_or(end);
            let place = end.as_u64().filter(|&place| uses_places && place < nodes.len() as u64);
            let known = numeric_key(id).and_then(|key| by_number.get(&key).copied());
            let vertex = place.map(|place| place as usize).or(known);
            vertex.map_or_else(|| builder.declared(&text_of(id)), Ok)
        };
        let (source, target) = (end(source)?, end(target)?);
        builder.edge(source, target)?;
        if weight.or(*value).is_some() {
            builder.discard(Dropped::Weights);
        }
    }
    if directed == Some(true) {
        builder.discard(Dropped::Directions);
    }
    let has_ids = nodes.iter().any(|node| node.get("id").is_some());
    builder.name_by(names, if has_ids { &[] } else { &["name", "label"] }, |attribute| {
        let value = |(vertex, node): (usize, &Value)| Some((vertex, text_of(node.get(attribute)?)));
        nodes.iter().enumerate().filter_map(value).collect()
    })?;
    builder.named()
}

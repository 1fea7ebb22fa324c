//! Node-link JSON, as D3 and NetworkX have it: `nodes`, and `links` or `edges` between them.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    Error, Input,
    builder::{Builder, Dropped},
};

pub(crate) fn is_json(text: &str) -> bool {
    let start: String = text.chars().take(400).filter(|c| !c.is_whitespace()).take(3).collect();
    ["{\"", "[[", "[{\""].iter().any(|opening| start.starts_with(opening))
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

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn read(text: &str, names: Option<&str>) -> Result<Input, Error> {
    let Document { nodes, links, directed } = serde_json::from_str(text).map_err(|error| {
        let remedy = match error.is_data() {
            true => "save it with a list of `nodes`, and one of `links` that have a `source` and a `target`",
            false => "it may be cut short or damaged",
        };
        Error::at(error.line(), format!("this JSON is no node-link graph ({error}); {remedy}"))
    })?;
    let mut builder = Builder::default();
    // A node without an id is known by its name if the links use names, and else by its place.
    let uses_names = links.iter().any(|link| link.source.is_string());
    for (place, node) in nodes.iter().enumerate() {
        let name = node.get("name").filter(|_| uses_names);
        let id =
            node.get("id").or(node.get("key")).or(name).or((!node.is_object()).then_some(node));
        builder.declare(&id.map_or_else(|| place.to_string(), text_of))?;
        node.get("weight").into_iter().for_each(|weight| builder.weight(place, &text_of(weight)));
    }
    // D3 also lets links give the places of nodes whose ids are all words.
    let uses_places = builder.names.iter().all(|id| id.parse::<u64>().is_err());
    for Link { source, target, weight, value } in &links {
        let end = |end: &Value| match end.as_u64() {
            Some(place) if uses_places && place < nodes.len() as u64 => Ok(place as usize),
            _ => builder.declared(&text_of(end.get("id").unwrap_or(end))),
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

//! GML: keys with their values, which may be lists of more in brackets.

use std::borrow::Cow;

use crate::{
    Input, MAX_NESTING, Result,
    builder::{Builder, Dropped},
    error::{cut_short, quote, too_deep},
    text,
};

/// Whether a few keys with plain values, such as `Creator`, lead to `graph [`.
pub(crate) fn is_gml(text: &str) -> bool {
    let mut parser = Parser { rest: text };
    let tokens: Vec<_> = std::iter::from_fn(|| parser.token().ok()?).take(12).collect();
    tokens.chunks(2).any(|pair| pair[0].eq_ignore_ascii_case("graph") && pair.get(1) == Some(&"["))
}

pub(crate) fn read(text: &str, names: Option<&str>) -> Result<Input> {
    let mut parser = Parser { rest: text };
    let line = |rest: &str| text::line_at(text, text.len() - rest.len());
    let graph = parser.file().map_err(|error| error.on(line(parser.rest)))?;
    let Lists { mut builder, nodes, edges } = graph;
    for (ends, rest) in edges {
        builder.link(&ends.map(unquoted)).map_err(|error| error.on(line(rest)))?;
    }
    builder.name_by(names, &["label", "name"], |attribute| {
        let value = |node| Some(unquoted(get(node, attribute)?).into_owned());
        nodes.iter().zip(0..).filter_map(|(node, vertex)| Some((vertex, value(node)?))).collect()
    })?;
    builder.named()
}

/// The keys of a list that have plain values.
type Attributes<'t> = Vec<(&'t str, &'t str)>;

fn get<'t>(attributes: &Attributes<'t>, key: &str) -> Option<&'t str> {
    attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| *value)
}

/// A string's text. GML has the entities of HTML, and a bare `&` stands for itself.
fn unquoted(value: &str) -> Cow<'_, str> {
    let inside = value.trim_matches('"');
    // Only the rules of XML take the codes of control characters, which NetworkX writes.
    quick_xml::escape::unescape(inside)
        .unwrap_or_else(|_| html_escape::decode_html_entities(inside))
}

#[derive(Default)]
struct Lists<'t> {
    builder: Builder,
    nodes: Vec<Attributes<'t>>,
    /// The ids of each edge's ends, which may be declared later, and the text that follows it.
    edges: Vec<([&'t str; 2], &'t str)>,
}

struct Parser<'t> {
    rest: &'t str,
}

impl<'t> Parser<'t> {
    /// A bracket, a word, or a string with its quotes.
    fn token(&mut self) -> Result<Option<&'t str>> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
        let is_end = |c: char| c.is_whitespace() || matches!(c, '[' | ']' | '"');
        let length = match self.rest.chars().next() {
            None => return Ok(None),
            Some('[' | ']') => 1,
            Some('"') => 2 + self.rest[1..].find('"').ok_or_else(|| cut_short("a string"))?,
            Some(_) => self.rest.find(is_end).unwrap_or(self.rest.len()),
        };
        Ok(Some(text::take(&mut self.rest, length)))
    }

    /// The next key and its value, which is `[` for a list. `None` at the end of a list, or of the
    /// file if `depth` is 0.
    fn pair(&mut self, depth: usize) -> Result<Option<(&'t str, &'t str)>> {
        let key = match self.token()? {
            None if depth == 0 => return Ok(None),
            Some("]") if depth > 0 => return Ok(None),
            key => key.ok_or_else(|| cut_short("a list"))?,
        };
        let is_key = key.starts_with(|c: char| c.is_alphabetic() || c == '_');
        match self.token()? {
            Some(value) if is_key && value != "]" => Ok(Some((key, value))),
            None if depth > 0 => Err(cut_short("a list")),
            _ => bail!("{} is not a key with a value, as GML needs here; mend it", quote(key)),
        }
    }

    /// The rest of a list. The lists within it are passed over.
    fn attributes(&mut self, depth: usize) -> Result<Attributes<'t>> {
        if depth > MAX_NESTING {
            return Err(too_deep("lists"));
        }
        let mut attributes = Vec::new();
        while let Some((key, value)) = self.pair(depth)? {
            match value {
                "[" => _ = self.attributes(depth + 1)?,
                _ => attributes.push((key, value)),
            }
        }
        Ok(attributes)
    }

    fn file(&mut self) -> Result<Lists<'t>> {
        let mut graph = None;
        while let Some((key, value)) = self.pair(0)? {
            match (key.eq_ignore_ascii_case("graph"), value) {
                (true, "[") if graph.is_some() => bail!("a second graph; keep one in a file"),
                (true, "[") => graph = Some(self.graph()?),
                (false, "[") => _ = self.attributes(1)?,
                _ => {}
            }
        }
        graph.ok_or_else(|| invalid!("there is no `graph [ … ]`; give a GML file that has one"))
    }

    fn graph(&mut self) -> Result<Lists<'t>> {
        let mut lists = Lists::default();
        let builder = &mut lists.builder;
        while let Some((key, value)) = self.pair(1)? {
            let attributes = if value == "[" { self.attributes(2)? } else { Vec::new() };
            let lacks = |name| invalid!("the {key} lacks its `{name}`; add one");
            let needed = |name| get(&attributes, name).ok_or_else(|| lacks(name));
            match &*key.to_ascii_lowercase() {
                "directed" if value == "1" => builder.discard(Dropped::Directions),
                "node" => {
                    let vertex = builder.declare(&unquoted(needed("id")?))?;
                    let weight = get(&attributes, "weight");
                    weight.into_iter().for_each(|weight| builder.weight(vertex, &unquoted(weight)));
                    lists.nodes.push(attributes);
                }
                "edge" => {
                    builder.check_room(lists.edges.len() + 1)?;
                    lists.edges.push(([needed("source")?, needed("target")?], self.rest));
                    if get(&attributes, "weight").or(get(&attributes, "value")).is_some() {
                        builder.discard(Dropped::Weights);
                    }
                }
                _ => {}
            }
        }
        Ok(lists)
    }
}

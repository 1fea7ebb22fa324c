//! GraphML. Nodes are named by their ids, in the order in which they are declared.

use std::collections::{BTreeMap, HashMap};

use encoding_rs::Encoding;
use queens_base::{Hint, Setting};
use quick_xml::events::{BytesStart, Event};

use crate::{
    Error, Input, MAX_NESTING, Result,
    builder::{Builder, Dropped},
    error::{cut_short, too_deep},
    foreign,
    headings::is_among,
    text,
};

#[derive(Default)]
struct Document {
    builder: Builder,
    /// The edges that come before one of their nodes, each with its place in the text.
    early_edges: Vec<([String; 2], usize)>,
    has_graph: bool,
    /// The weight of a node that has none of its own.
    default_weight: Option<String>,
    /// Whether the last key to be opened is that of the nodes' weights.
    is_in_weight_key: bool,
    /// Whether the reader is inside that key's default.
    is_in_default: bool,
    /// The name of each attribute of nodes, by its key.
    keys: HashMap<String, String>,
    /// The node that is open, and the attribute that is open in it, if that is wanted.
    node: Option<usize>,
    attribute: Option<String>,
    /// By attribute, and then by vertex.
    values: HashMap<String, BTreeMap<usize, String>>,
}

/// The attributes that usually hold the names which people know.
const LABELS: [&str; 2] = ["name", "label"];

/// The encoding that an XML declaration names.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(&start).read_event() else {
        return None;
    };
    // A text whose declaration can be read as ASCII is not UTF-16, and these bytes are not UTF-8.
    let declared = Encoding::for_label(declaration.encoding()?.ok()?.as_bytes());
    declared.filter(|&encoding| encoding.output_encoding() != encoding_rs::UTF_8)
}

pub(crate) fn read(text: &str, names: Option<&str>) -> Result<Input> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    // Elements below `data` are the writer's own, whatever their names.
    let (mut depth, mut data_depth) = (0, None);
    loop {
        let offset = reader.buffer_position() as usize;
        let here = |error: Error| error.on(text::line_at(text, offset));
        match reader.read_event().map_err(|error| here(malformed(error)))? {
            Event::Start(_) if depth == MAX_NESTING => return Err(here(too_deep("elements"))),
            Event::Start(element) => {
                if data_depth.is_none() {
                    document.open(&element, depth, offset).map_err(here)?;
                    data_depth = (element.local_name().as_ref() == "data").then_some(depth);
                    let is_wanted =
                        |name: &&String| is_among(name, "weight name label") || names == Some(name);
                    let key = attribute(&element, "key").map_err(here)?;
                    let name = key.and_then(|key| document.keys.get(&key)).filter(is_wanted);
                    document.attribute = name.filter(|_| data_depth.is_some()).cloned();
                }
                depth += 1;
            }
            Event::End(_) => {
                (depth, document.is_in_default) = (depth - 1, false);
                data_depth = data_depth.filter(|&data_depth| data_depth < depth);
                document.attribute.take_if(|_| data_depth.is_none());
                document.node.take_if(|_| depth <= 2);
            }
            Event::Text(part) => document.add_text(&part.xml10_content()),
            Event::CData(part) => document.add_text(&part.xml10_content()),
            Event::GeneralRef(name) if document.attribute.is_some() => {
                let reference = format!("&{};", name.xml10_content());
                let part = quick_xml::escape::unescape(&reference);
                document.add_text(&part.map_err(|error| here(malformed(error)))?);
            }
            Event::Eof if depth > 0 => return Err(here(cut_short("an element"))),
            Event::Eof => return document.finish(text, names),
            _ => {}
        }
    }
}

fn malformed(error: impl std::fmt::Display) -> Error {
    invalid!("this is not well-formed XML ({error}); it may be cut short or damaged")
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(found) = element.try_get_attribute(name).map_err(malformed)? else { return Ok(None) };
    Ok(Some(quick_xml::escape::unescape(&found.value).map_err(malformed)?.into_owned()))
}

impl Document {
    fn open(&mut self, element: &BytesStart, depth: usize, offset: usize) -> Result {
        let is = |name, value| attribute(element, name).map(|own| own.as_deref() == Some(value));
        let lacks = |name| invalid!("the element lacks its `{name}`; add one");
        let needed = |name| attribute(element, name)?.ok_or_else(|| lacks(name));
        match element.local_name().as_ref() {
            "graphml" if depth == 0 => {}
            "gexf" if depth == 0 => return Err(foreign::refusal("GEXF")),
            _ if depth == 0 => bail!("this XML is not GraphML; its root must be `graphml`"),
            "graph" if depth > 1 => bail!("nested graphs are not read; flatten the graph"),
            "graph" if self.has_graph => bail!("a second graph; keep one in a file"),
            "hyperedge" => bail!("hyperedges are not read; replace them with edges"),
            "graph" => {
                self.has_graph = true;
                if is("edgedefault", "directed")? {
                    self.builder.discard(Dropped::Directions);
                }
            }
            "key" => {
                let domain = attribute(element, "for")?;
                let is_for =
                    |own| domain.as_deref().is_none_or(|domain| [own, "all"].contains(&domain));
                self.is_in_weight_key = is("attr.name", "weight")? && is_for("node");
                if is("attr.name", "weight")? && is_for("edge") {
                    self.builder.discard(Dropped::Weights);
                }
                if let Some(key) = attribute(element, "id")?.filter(|_| is_for("node")) {
                    let name = attribute(element, "attr.name")?.unwrap_or_else(|| key.clone());
                    self.keys.insert(key, name);
                }
            }
            "default" if self.is_in_weight_key && depth == 2 => {
                // NetworkX repeats the key, with its default, for each type of number.
                (self.is_in_default, self.default_weight) = (true, None);
            }
            "node" => self.node = Some(self.builder.declare(&needed("id")?)?),
            "edge" => {
                let ends = [needed("source")?, needed("target")?];
                self.builder.check_room(self.early_edges.len() + 1)?;
                if self.builder.link(&ends).is_err() {
                    self.early_edges.push((ends, offset));
                }
                if is("directed", "true")? {
                    self.builder.discard(Dropped::Directions);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if self.is_in_default {
            *self.default_weight.get_or_insert_default() += text;
        }
        if let Some((vertex, attribute)) = self.node.zip(self.attribute.clone()) {
            *self.values.entry(attribute).or_default().entry(vertex).or_default() += text;
        }
    }

    /// Takes the weights, and the names if an attribute was `asked` for.
    fn use_attributes(&mut self, asked: Option<&str>) -> Result {
        let values = |attribute: &str| {
            let values = self.values.get(attribute).into_iter().flatten();
            BTreeMap::from_iter(values.map(|(&vertex, value)| (vertex, value.trim().to_owned())))
        };
        let weights = values("weight");
        for vertex in 0..self.builder.names.len() {
            let weight = weights.get(&vertex).or(self.default_weight.as_ref());
            weight.into_iter().for_each(|weight| self.builder.weight(vertex, weight));
        }
        let differs = |attribute: &&str| {
            values(attribute).iter().any(|(&vertex, name)| *name != self.builder.names[vertex])
        };
        if let Some(attribute) = LABELS.into_iter().find(differs).filter(|_| asked.is_none()) {
            let warning = format!("the vertices are named by their ids, and not by `{attribute}`");
            self.builder.hints.insert(warning.clone(), Hint::Set(Setting::Names, attribute.into()));
            self.builder.warn(warning);
        }
        self.builder.name_by(asked, &[], values)
    }

    fn finish(mut self, text: &str, asked: Option<&str>) -> Result<Input> {
        if !self.has_graph {
            bail!("there is no `graph` element; give a GraphML file that has one");
        }
        for (ends, offset) in &self.early_edges {
            self.builder.link(ends).map_err(|error| error.on(text::line_at(text, *offset)))?;
        }
        self.use_attributes(asked)?;
        self.builder.named()
    }
}

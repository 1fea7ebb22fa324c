//! GraphML. Nodes are named by their ids, in the order in which they are declared.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};

use crate::{
    Error, Input, MAX_NESTING,
    builder::{Builder, Dropped},
    error::quote,
    text,
};

#[derive(Default)]
struct Document {
    builder: Builder,
    /// The place of each vertex among the declarations.
    declared: HashMap<usize, usize>,
    /// Where each vertex was first named.
    offsets: Vec<usize>,
    has_graph: bool,
}

pub(crate) fn read(text: &str) -> Result<Input, Error> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    // Elements below `data` are the writer's own, whatever their names.
    let (mut depth, mut data_depth) = (0, None);
    loop {
        let offset = reader.buffer_position() as usize;
        let here = |error: Error| error.on(text::line_at(text, offset));
        match reader.read_event().map_err(|error| here(malformed(error)))? {
            Event::Start(_) if depth == MAX_NESTING => {
                return Err(here(Error::new(format!(
                    "elements nest past the limit of {MAX_NESTING}; flatten them"
                ))));
            }
            Event::Start(element) => {
                if data_depth.is_none() {
                    document.open(&element, depth, offset).map_err(here)?;
                    data_depth = is_named(&element, "data").then_some(depth);
                }
                depth += 1;
            }
            Event::End(_) => {
                depth -= 1;
                data_depth = data_depth.filter(|&data_depth| data_depth < depth);
            }
            Event::Eof if depth > 0 => {
                return Err(here(Error::new("an element does not end; the file may be cut short")));
            }
            Event::Eof => return document.finish(text),
            _ => {}
        }
    }
}

fn malformed(error: impl std::fmt::Display) -> Error {
    Error::new(format!("this is not well-formed XML ({error}); it may be cut short or damaged"))
}

fn is_named(element: &BytesStart, name: &str) -> bool {
    element.local_name().as_ref() == name
}

fn attribute(element: &BytesStart, name: &str) -> Result<Option<String>, Error> {
    let Some(found) = element.try_get_attribute(name).map_err(malformed)? else { return Ok(None) };
    Ok(Some(quick_xml::escape::unescape(&found.value).map_err(malformed)?.into_owned()))
}

impl Document {
    fn open(&mut self, element: &BytesStart, depth: usize, offset: usize) -> Result<(), Error> {
        let refuse = |cause: &str| Err(Error::new(cause));
        let is = |name, value: &str| {
            attribute(element, name).map(|found| found.as_deref() == Some(value))
        };
        match element.local_name().as_ref() {
            "graphml" if depth == 0 => {}
            _ if depth == 0 => {
                return refuse("this XML is not GraphML; its root must be `graphml`");
            }
            "graph" if depth > 1 => {
                return refuse("nested graphs are not read; flatten the graph");
            }
            "graph" if self.has_graph => return refuse("a second graph; keep one in a file"),
            "hyperedge" => return refuse("hyperedges are not read; replace them with edges"),
            "graph" => {
                self.has_graph = true;
                if is("edgedefault", "directed")? {
                    self.builder.discard(Dropped::Directions);
                }
            }
            "key" if is("attr.name", "weight")? => self.builder.discard(Dropped::Weights),
            "node" => {
                let vertex = self.vertex(element, "id", offset)?;
                if self.declared.insert(vertex, self.declared.len()).is_some() {
                    let id = quote(&self.builder.names[vertex]);
                    return refuse(&format!("a second node has the id {id}; give each its own"));
                }
            }
            "edge" => {
                let source = self.vertex(element, "source", offset)?;
                let target = self.vertex(element, "target", offset)?;
                self.builder.edge(source, target)?;
                if is("directed", "true")? {
                    self.builder.discard(Dropped::Directions);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn vertex(&mut self, element: &BytesStart, name: &str, offset: usize) -> Result<usize, Error> {
        let missing = || Error::new(format!("the element lacks its `{name}`; add one"));
        let vertex = self.builder.vertex(&attribute(element, name)?.ok_or_else(missing)?)?;
        self.offsets.resize(self.builder.names.len(), offset);
        Ok(vertex)
    }

    fn finish(mut self, text: &str) -> Result<Input, Error> {
        if !self.has_graph {
            return Err(Error::new(
                "there is no `graph` element; give a GraphML file that has one",
            ));
        }
        let names = self.builder.names.clone();
        if let Some(vertex) = (0..names.len()).find(|vertex| !self.declared.contains_key(vertex)) {
            let cause =
                format!("the edge names {}, which is no node; declare it", quote(&names[vertex]));
            return Err(Error::at(text::line_at(text, self.offsets[vertex]), cause));
        }
        self.builder.sort_by(|name| self.declared.get(&names.get_index_of(name)?));
        self.builder.named()
    }
}

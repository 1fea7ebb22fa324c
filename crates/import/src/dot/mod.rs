//! Graphviz's DOT language. Nodes are named by their ids, and attributes are passed over.

mod lexer;

use std::{borrow::Cow, collections::HashMap};

use indexmap::IndexSet;
use lexer::{Lexer, Token};

use crate::{
    Error, Input, MAX_NESTING, Result,
    builder::{Builder, Dropped, Values},
    error::{quote, too_deep},
};

pub(crate) fn is_dot(text: &str) -> bool {
    Parser::new(text, None).and_then(|mut parser| parser.heading()).is_ok()
}

pub(crate) fn read(text: &str, asked: Option<&str>) -> Result<Input> {
    let mut parser = Parser::new(text, asked)?;
    parser.graph().map_err(|error| parser.lexer.locate(error))?;
    let Parser { mut builder, renamed, values, lexer, .. } = parser;
    lexer.warning.into_iter().for_each(|warning| builder.warn(warning));
    let name = |(vertex, id): (usize, &String)| renamed.get(&vertex).unwrap_or(id).clone();
    let names: IndexSet<_> = builder.names.iter().enumerate().map(name).collect();
    if names.len() == builder.names.len() {
        builder.names = names;
    }
    builder.name_by(asked, &[], |_| values.clone())?;
    builder.named()
}

#[derive(Default)]
struct Parser<'t> {
    lexer: Lexer<'t>,
    token: Token<'t>,
    builder: Builder,
    /// The number of each named subgraph, by that of its parent and its name. A name opens the same
    /// subgraph again only within the same parent.
    numbers: HashMap<(usize, Cow<'t, str>), usize>,
    /// The nodes of each named subgraph, by its number.
    subgraphs: HashMap<usize, IndexSet<usize>>,
    /// The number of the subgraph that is open. The graph itself has 0.
    scope: usize,
    subgraph_count: usize,
    /// Nodes whose id is their label with its backslashes doubled, since an id cannot end in one.
    renamed: HashMap<usize, String>,
    /// The attribute that is to name the nodes, and each one's value.
    asked: Option<&'t str>,
    values: Values,
}

/// One side of an edge. The nodes of a named subgraph are looked up only if it gets an edge, so that
/// opening it again and again costs no more than what is added.
struct Side {
    written: Vec<usize>,
    subgraph: Option<usize>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str, asked: Option<&'t str>) -> Result<Self> {
        let mut lexer = Lexer::new(text);
        let token = lexer.next().map_err(|error| lexer.locate(error))?;
        Ok(Self { lexer, token, asked, ..Self::default() })
    }

    fn advance(&mut self) -> Result<Token<'t>> {
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    fn accept(&mut self, token: Token<'_>) -> Result<bool> {
        Ok(self.token == token && self.advance().map(|_| true)?)
    }

    fn unexpected(&self, wanted: &str) -> Error {
        let found = match &self.token {
            Token::Id(id) => quote(id),
            Token::Keyword(word) => format!("the keyword `{word}`, which needs quotes as a name"),
            Token::Edge => "an edge".to_owned(),
            Token::Mark(mark) => format!("`{mark}`"),
            Token::End => "the end; the file may be cut short".to_owned(),
        };
        invalid!("DOT needs {wanted} here, and has {found}")
    }

    fn optional_id(&mut self) -> Result<Option<Cow<'t, str>>> {
        let Token::Id(id) = &mut self.token else { return Ok(None) };
        let id = std::mem::take(id);
        self.advance().map(|_| Some(id))
    }

    fn id(&mut self) -> Result<Cow<'t, str>> {
        self.optional_id()?.ok_or_else(|| self.unexpected("a name"))
    }

    /// All that precedes the graph's opening brace.
    fn heading(&mut self) -> Result {
        self.accept(Token::Keyword("strict"))?;
        if self.accept(Token::Keyword("digraph"))? {
            self.builder.discard(Dropped::Directions);
        } else if !self.accept(Token::Keyword("graph"))? {
            return Err(self.unexpected("`graph` or `digraph`"));
        }
        self.optional_id()?;
        if self.token == Token::Mark('{') { Ok(()) } else { Err(self.unexpected("`{`")) }
    }

    fn graph(&mut self) -> Result {
        self.heading()?;
        self.block(0)?;
        self.accept(Token::Mark(';'))?;
        if self.token != Token::End {
            bail!("more follows the graph's last brace; keep one graph in a file");
        }
        Ok(())
    }

    /// The statements between braces. Gives their nodes, unless they are the whole graph.
    fn block(&mut self, depth: usize) -> Result<IndexSet<usize>> {
        if depth > MAX_NESTING {
            return Err(too_deep("subgraphs"));
        }
        if !self.accept(Token::Mark('{'))? {
            return Err(self.unexpected("`{`"));
        }
        let mut nodes = IndexSet::new();
        while !self.accept(Token::Mark('}'))? {
            if let Token::Keyword("graph" | "node" | "edge") = self.token {
                self.advance()?;
                if self.token != Token::Mark('[') {
                    return Err(self.unexpected("`[` after a keyword, or quotes around it,"));
                }
                self.attributes()?;
            } else if !self.accept(Token::Mark(';'))? {
                self.statement(depth, &mut |ends| nodes.extend(ends.iter().filter(|_| depth > 0)))?;
            }
        }
        Ok(nodes)
    }

    /// An attribute of the graph, or nodes, or a chain of edges.
    fn statement(&mut self, depth: usize, meet: &mut dyn FnMut(&[usize])) -> Result {
        let first = self.optional_id()?;
        if first.is_some() && self.accept(Token::Mark('='))? {
            return self.id().map(drop);
        }
        let (mut tails, mut is_edge) = (self.ends(first, depth)?, false);
        meet(&tails.written);
        while self.accept(Token::Edge)? {
            let first = self.optional_id()?;
            let heads = self.ends(first, depth)?;
            meet(&heads.written);
            self.join(&tails, &heads)?;
            (tails, is_edge) = (heads, true);
        }
        let attributes = self.attributes()?;
        let get = |wanted: Option<&str>| {
            attributes.iter().rfind(|[name, _]| Some(&**name) == wanted).map(|[_, value]| value)
        };
        let nodes = if is_edge || tails.subgraph.is_some() { &[][..] } else { &tails.written };
        if let Some(value) = get(self.asked) {
            self.values.extend(nodes.iter().map(|&node| (node, value.to_string())));
        }
        if let (Some(label), [node]) = (get(Some("label")), nodes) {
            let id = &self.builder.names[*node];
            if id.contains('\\') && label.replace("&amp;", "&") == *id {
                self.renamed.insert(*node, id.replace("\\\\", "\\"));
            }
        }
        Ok(())
    }

    fn join(&mut self, tails: &Side, heads: &Side) -> Result {
        let nodes = |side: &Side| side.subgraph.and_then(|number| self.subgraphs.get(&number));
        let count = |side: &Side| nodes(side).map_or(side.written.len(), IndexSet::len);
        let edges = count(tails).saturating_mul(count(heads));
        self.builder.check_room(edges)?;
        if edges > 0 {
            let [tails, heads] = [tails, heads].map(|side| match nodes(side) {
                Some(nodes) => Cow::Owned(nodes.iter().copied().collect()),
                None => Cow::Borrowed(&side.written[..]),
            });
            for &tail in &*tails {
                heads.iter().try_for_each(|&head| self.builder.edge(tail, head))?;
            }
        }
        Ok(())
    }

    /// One side of an edge: nodes with commas between them, or a subgraph.
    fn ends(&mut self, first: Option<Cow<'t, str>>, depth: usize) -> Result<Side> {
        let Some(mut id) = first else { return self.subgraph(depth) };
        let mut nodes = Vec::new();
        loop {
            nodes.push(self.builder.vertex(&id)?);
            while self.accept(Token::Mark(':'))? {
                self.id()?;
            }
            if !self.accept(Token::Mark(','))? {
                return Ok(Side { written: nodes, subgraph: None });
            }
            id = self.id()?;
        }
    }

    fn subgraph(&mut self, depth: usize) -> Result<Side> {
        let is_named = self.accept(Token::Keyword("subgraph"))?;
        if !is_named && self.token != Token::Mark('{') {
            return Err(self.unexpected("a name"));
        }
        self.subgraph_count += 1;
        let (name, parent, new) = (self.optional_id()?, self.scope, self.subgraph_count);
        let number = name.map(|name| *self.numbers.entry((parent, name)).or_insert(new));
        self.scope = number.unwrap_or(new);
        let nodes = self.block(depth + 1)?;
        self.scope = parent;
        if let Some(number) = number {
            self.subgraphs.entry(number).or_default().extend(&nodes);
        }
        Ok(Side { written: Vec::from_iter(nodes), subgraph: number })
    }

    /// Any lists of attributes. Gives the label and the one that was asked for, with their values.
    fn attributes(&mut self) -> Result<Vec<[Cow<'t, str>; 2]>, Error> {
        let mut kept = Vec::new();
        while self.accept(Token::Mark('['))? {
            while !self.accept(Token::Mark(']'))? {
                let name = self.id()?;
                let value = if self.accept(Token::Mark('='))? { Some(self.id()?) } else { None };
                if name == "weight" {
                    self.builder.discard(Dropped::Weights);
                }
                if name == "label" || Some(&*name) == self.asked {
                    kept.extend(value.map(|value| [name, value]));
                }
                let _ = self.accept(Token::Mark(','))? || self.accept(Token::Mark(';'))?;
            }
        }
        Ok(kept)
    }
}

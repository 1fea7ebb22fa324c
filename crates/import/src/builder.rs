//! Collects what the readers find, within the limits, and words their warnings.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use queens_base::{Hint, Setting};
use queens_graph::Graph;

use crate::{
    Error, Input, MAX_EDGES, Result,
    error::{past_limit, quote},
};

/// An attribute's value for each vertex that has one.
pub(crate) type Values = BTreeMap<usize, String>;

/// Something that a simple graph cannot hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dropped {
    Loops,
    Weights,
    VertexWeights,
    Directions,
}

#[derive(Default)]
pub(crate) struct Builder {
    pub names: IndexSet<String>,
    pub edges: Vec<(u32, u32)>,
    weights: BTreeMap<usize, String>,
    dropped: Vec<Dropped>,
    warnings: Vec<String>,
    /// The hint that goes with a warning.
    pub hints: BTreeMap<String, Hint>,
}

impl Builder {
    /// Refuses a number of vertices past the limit, before anything is allocated for them.
    pub fn check_vertex_count(count: usize) -> Result<usize> {
        let limit = Graph::MAX_STORED_VERTICES;
        if count > limit { Err(past_limit("graph", limit, "vertices")) } else { Ok(count) }
    }

    /// The vertex with this name, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<usize> {
        if let Some(vertex) = self.names.get_index_of(name) {
            return Ok(vertex);
        }
        Self::check_vertex_count(self.names.len() + 1)?;
        Ok(self.names.insert_full(name.to_owned()).0)
    }

    /// Refuses `more` edges if they would pass the limit.
    pub fn check_room(&self, more: usize) -> Result {
        let fits = self.edges.len().saturating_add(more) <= MAX_EDGES;
        if fits { Ok(()) } else { Err(past_limit("graph", MAX_EDGES, "edges")) }
    }

    #[inline]
    pub fn edge(&mut self, a: usize, b: usize) -> Result {
        self.check_room(1)?;
        if a == b {
            self.discard(Dropped::Loops);
        }
        self.edges.push((a as u32, b as u32));
        Ok(())
    }

    pub fn has(&self, what: Dropped) -> bool {
        self.dropped.contains(&what)
    }

    pub fn discard(&mut self, what: Dropped) {
        if !self.has(what) {
            self.dropped.push(what);
            self.warn(match what {
                Dropped::Loops => Input::UNUSED_LOOPS,
                Dropped::Weights => "weights and other extra values are dropped",
                Dropped::VertexWeights => Input::UNUSED_WEIGHTS,
                Dropped::Directions => "the directions of the edges are dropped",
            });
        }
    }

    /// Whether each edge has been given in both directions.
    pub fn is_symmetric(&mut self) -> bool {
        self.edges.sort_unstable();
        self.edges.iter().all(|&(a, b)| self.edges.binary_search(&(b, a)).is_ok())
    }

    /// For a matrix, which has directions unless it is symmetric.
    pub fn discard_any_directions(&mut self) {
        if !self.is_symmetric() {
            self.discard(Dropped::Directions);
        }
    }

    /// Keeps a vertex's weight with the input. It is no part of the graph.
    pub fn weight(&mut self, vertex: usize, weight: &str) {
        self.discard(Dropped::VertexWeights);
        let (weight, known) = (weight.trim(), self.weights.entry(vertex).or_default());
        // Two different weights are kept as a text that is no number.
        if known.is_empty() {
            *known = weight.to_owned();
        } else if known != weight && known.len() < 100 {
            *known += &format!(" and {weight}");
        }
    }

    /// Adds the vertex that a file declares with this id, which must be new.
    pub fn declare(&mut self, id: &str) -> Result<usize> {
        if self.names.contains(id) {
            bail!("a second node has the id {}; give each its own", quote(id));
        }
        self.vertex(id)
    }

    /// The vertex that an edge names by its id.
    pub fn declared(&self, id: &str) -> Result<usize> {
        let missing = || invalid!("the edge names {}, which is no node; declare it", quote(id));
        self.names.get_index_of(id).ok_or_else(missing)
    }

    /// Adds the edge between the vertices with these ids.
    pub fn link(&mut self, [source, target]: &[impl AsRef<str>; 2]) -> Result {
        self.edge(self.declared(source.as_ref())?, self.declared(target.as_ref())?)
    }

    /// Names the vertices by their values of an attribute. Fails unless each has one of its own.
    fn rename(&mut self, attribute: &str, mut values: Values) -> Result {
        let attribute = quote(attribute);
        let unfit =
            |cause| Error::invalid(cause).hint_if(Hint::Give(Setting::Names), "another attribute");
        let mut names = IndexSet::with_capacity(self.names.len());
        for (vertex, id) in self.names.iter().enumerate() {
            let Some(name) = values.remove(&vertex) else {
                return Err(unfit(format!("the node {} has no {attribute}", quote(id))));
            };
            if let Some(twin) = names.replace(name) {
                return Err(unfit(format!("two nodes have the {attribute} {}", quote(&twin))));
            }
        }
        self.names = names;
        Ok(())
    }

    /// Names the vertices by the attribute that was `asked` for, or else by the first of the `usual`
    /// ones that tells them all apart. If none does, they keep their ids.
    pub fn name_by(
        &mut self,
        asked: Option<&str>,
        usual: &[&str],
        values: impl Fn(&str) -> Values,
    ) -> Result {
        if let Some(attribute) = asked {
            return self.rename(attribute, values(attribute));
        }
        let mut given = usual.iter().filter(|attribute| !values(attribute).is_empty());
        if let Some(first) = given.clone().next()
            && !given.any(|own| self.rename(own, values(own)).is_ok())
        {
            let cause = format!("not each has a {first} of its own");
            self.warn(format!("the vertices are named by their ids, since {cause}"));
        }
        Ok(())
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    /// The graph on vertices that are known by their numbers.
    pub fn numbered(self, vertex_count: usize) -> Result<Input> {
        self.finish(Some(vertex_count))
    }

    pub fn named(self) -> Result<Input> {
        self.finish(None)
    }

    fn finish(self, numbered: Option<usize>) -> Result<Input> {
        let Self { names, edges, weights, warnings, hints, .. } = self;
        let looped =
            BTreeSet::from_iter(edges.iter().filter(|(a, b)| a == b).map(|&(a, _)| a as usize));
        let edges = edges.into_iter().map(|(a, b)| (a as usize, b as usize));
        let graph = match numbered {
            Some(vertex_count) => Graph::from_edges(vertex_count, edges),
            None => Graph::from_named_edges(names, edges),
        };
        let (looped, weights) = (Vec::from_iter(looped), Vec::from_iter(weights));
        Ok(Input { warnings, hints, looped, weights, ..Input::new(graph?) })
    }

    /// Puts vertices that are named by numbers or by squares in their natural order.
    pub fn sort_naturally(&mut self) {
        self.sort_by(crate::text::number);
        self.sort_by(|name| name.parse::<queens_graph::Square>().ok());
    }

    /// Puts the vertices in the order of their names' keys, if every name has one. They must have no
    /// weights yet.
    pub fn sort_by<K: Ord>(&mut self, key: impl Fn(&str) -> Option<K>) {
        let keyed = self.names.iter().zip(0..).map(|(name, old)| Some((key(name)?, old)));
        let Some(mut order) = keyed.collect::<Option<Vec<(K, usize)>>>() else { return };
        if order.is_sorted() {
            return;
        }
        order.sort_unstable();
        let mut new = vec![0; order.len()];
        order.iter().zip(0..).for_each(|((_, old), at)| new[*old] = at);
        self.edges.iter_mut().for_each(|(a, b)| (*a, *b) = (new[*a as usize], new[*b as usize]));
        self.names = order.iter().map(|(_, old)| self.names[*old].clone()).collect();
    }
}

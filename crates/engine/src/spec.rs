use std::{collections::HashMap, path::PathBuf, sync::Arc};

use queens_graph::{BitGraph, Graph, Placement, Symmetry, Weights};

use crate::{
    Automorphisms, Chain, Classes, Constraints, Control, Error, Family, Features, Group, Hint,
    Method, Setting, Size, flaw::describe_attack,
};

/// A question about a graph, and how to run the search for its answer.
#[derive(Clone, Debug)]
pub struct Spec<'g> {
    /// The graph whose sets are wanted.
    pub graph: &'g Graph,
    /// Which of them.
    pub constraints: Constraints,
    /// The engine that was asked for.
    pub method: Method,
    /// Makes one set a random one, and decides what a sample draws.
    pub seed: Option<u64>,
    /// The number of sets at which to stop.
    pub limit: Option<u64>,
    /// The file in which a count is saved.
    pub checkpoint: Option<PathBuf>,
    /// Whether a count is done on the mirror image, as a check.
    pub is_mirrored: bool,
    /// The threads, the time limit and cancellation.
    pub control: Control,
}

impl<'g> Spec<'g> {
    /// Asks for all the sets that meet `constraints`.
    pub fn new(graph: &'g Graph, constraints: Constraints, control: &Control) -> Self {
        Self {
            graph,
            constraints,
            method: Method::Auto,
            seed: None,
            limit: None,
            checkpoint: None,
            is_mirrored: false,
            control: control.clone(),
        }
    }

    /// Says what the method that was asked for does not do. `cause` follows its name.
    pub fn refusal(&self, cause: impl std::fmt::Display) -> Error {
        let error = self.method.refusal(cause);
        if self.method == Method::Auto { error } else { error.hint(Method::Auto.hint()) }
    }

    /// The refusal of a method that does not support these features.
    pub fn lack(&self, features: Features) -> Error {
        let (cause, setting) = features.lack();
        setting.into_iter().map(Hint::LeaveOut).fold(self.refusal(cause), Error::hint)
    }

    /// Fails if the constraints contradict each other or the graph. Engines rely on this.
    pub fn validate(&self) -> Result<(), Error> {
        let Constraints {
            family, size, placed, blocked, turn, weights, is_lightest, stars, ..
        } = &self.constraints;
        let graph = self.graph;
        self.check_vertices()?;
        if let Some(stars) = stars.filter(|_| !self.asks_for_stars()) {
            let cause = format!(
                "a puzzle with {stars} stars in each row, column and region has only its own solutions"
            );
            return Err(Error::invalid(cause).advise("ask no other question of it"));
        }
        if self.constraints.unique && !graph.has_squares() {
            let too_large = graph.check_size(Automorphisms::MAX_VERTICES, "telling classes apart");
            too_large.map_err(|error| error.hint(Hint::LeaveOut(Setting::Unique)))?;
        }
        let (sets, fits) = match is_lightest {
            true => (
                "lightest dominating",
                matches!(family, Family::Dominating { .. }) && family.seeks_least(),
            ),
            false => ("heaviest independent", *family == Family::Independent),
        };
        if weights.is_some() && !(fits && *size == Size::Optimum) {
            let error = Error::invalid(format!("these weights are for the {sets} sets"));
            return Err(error.advise("ask for no other kind of set, and for no size"));
        }
        if let Some(attack) = Placement::new(graph, placed)?.attacks(1).pop()
            && family.is_independent()
        {
            let cause = describe_attack(graph, attack);
            return Err(Error::invalid(cause).advise("place only one of them"));
        }
        if let Some(&vertex) = placed.iter().find(|vertex| blocked.binary_search(vertex).is_ok()) {
            let cause = format!("{} is both placed and blocked", graph.name(vertex));
            return Err(Error::invalid(cause).advise("choose one"));
        }
        if let Some(weights) = weights.as_ref().filter(|_| *is_lightest) {
            weights.check_exact()?;
        } else if let Some(weights) = weights {
            weights.check_precision(|vertex| {
                blocked.binary_search(&vertex).is_err()
                    && placed.iter().all(|&piece| graph.edge(piece, vertex).is_none())
            })?;
        }
        if let Some(turn) = turn.filter(|&turn| !graph.symmetries().contains(&turn.into())) {
            let cause = format!("a {turn} turn does not map the {graph} onto itself");
            return Err(Error::invalid(cause).advise("ask for a symmetry that it has"));
        }
        Ok(())
    }

    /// Whether the question is a region puzzle's own.
    pub fn asks_for_stars(&self) -> bool {
        let Constraints { family, size, .. } = self.constraints;
        let regions = self.graph.regions().filter(|_| !self.graph.is_complement());
        regions.is_some_and(|own| {
            (family, size) == (Family::Independent, Size::Exactly(own.side() * own.stars()))
        })
    }

    /// The board's rotations and reflections that preserve the constraints, the identity first.
    pub fn symmetries(&self) -> Result<Vec<Symmetry>, Error> {
        let Constraints { placed, blocked, turn, unique, weights, .. } = &self.constraints;
        let graph = self.graph;
        self.check_vertices()?;
        let keeps = |symmetry, vertices: &[usize]| {
            vertices.iter().all(|&v| vertices.binary_search(&graph.image(symmetry, v)).is_ok())
        };
        let mut symmetries = graph.symmetries();
        symmetries.retain(|&symmetry| keeps(symmetry, placed) && keeps(symmetry, blocked));
        if *unique && !graph.has_all_symmetries() {
            let cause = format!("the {graph} has too many symmetries to tell its classes apart");
            return Err(Error::too_large(cause).hint(Hint::LeaveOut(Setting::Unique)));
        }
        // In the plane, every symmetry maps the sets that a turn fixes to such sets. In a box, one
        // must keep the turn's plane.
        let is_known = |turn: &Symmetry| {
            graph.has_squares() && graph.rectangle().is_none() && graph.symmetries().contains(turn)
        };
        if let Some(turn) = turn.map(Symmetry::from).filter(is_known) {
            let turned = |vertex| graph.image(turn, vertex);
            let vertices = || 0..graph.vertex_count();
            symmetries.retain(|&symmetry| {
                let image = |vertex| graph.image(symmetry, vertex);
                vertices().all(|v| image(turned(v)) == turned(image(v)))
                    || vertices().all(|v| turned(image(turned(v))) == image(v))
            });
        }
        if let Some(units) = weights.as_ref().map(Weights::units) {
            symmetries.retain(|&s| (0..units.len()).all(|v| units[graph.image(s, v)] == units[v]));
        }
        Ok(symmetries)
    }

    /// Maps a set to the one that is given for it: in a unique search, the first of its class.
    pub fn representative(&self) -> Result<impl Fn(Vec<usize>) -> Vec<usize>, Error> {
        let (unique, has_board) = (self.constraints.unique, self.graph.has_squares());
        let symmetries = (unique && has_board).then(|| self.symmetries()).transpose()?;
        let chain = (unique && !has_board).then(|| self.automorphisms()).transpose()?;
        Ok(move |set: Vec<usize>| match (&symmetries, &chain) {
            (Some(symmetries), _) => self.graph.images(symmetries, &set).swap_remove(0),
            (_, Some(chain)) => chain.first_of_class(&set),
            _ => set,
        })
    }

    /// The classes of a unique search. In any other, each set is a class by itself.
    pub fn classes(&self) -> Result<Classes, Error> {
        if !self.constraints.unique {
            return Ok(Classes::default());
        }
        let classes = match self.graph.has_squares() {
            true => Classes::OfBoard(self.group()?),
            false => Classes::OfGraph(Arc::new(self.automorphisms()?)),
        };
        self.control.report_symmetries(classes.order());
        Ok(classes)
    }

    /// The symmetries of those classes, unless they are too many for Burnside's lemma.
    pub fn listed_classes(&self) -> Result<Option<Group>, Error> {
        Ok(self.classes()?.listed(self.graph.vertex_count()))
    }

    /// All the automorphisms that preserve the constraints.
    fn automorphisms(&self) -> Result<Chain, Error> {
        let Self { graph, constraints, control, .. } = self;

        let (vertices, mut kinds) = (Vec::from_iter(0..graph.vertex_count()), HashMap::new());
        let colours = Vec::from_iter(vertices.iter().map(|vertex| {
            let lists = [&constraints.placed, &constraints.blocked];
            let kind =
                (lists.map(|own| own.binary_search(vertex).is_ok()), constraints.units_of(*vertex));
            *kinds.entry(kind).or_insert(*vertex as u64)
        }));
        let (graph, vertices, colours) = (&BitGraph::new(graph)?, &vertices[..], &colours[..]);
        Ok(Automorphisms { graph, vertices, colours, is_ascending: true, control }.find()?)
    }

    /// The board's symmetries as permutations, which take memory for each vertex.
    pub fn group(&self) -> Result<Group, Error> {
        Ok(Group::new(self.symmetries()?.into_iter().map(|symmetry| self.permutation(symmetry))))
    }

    /// The image of each vertex under one of the graph's symmetries.
    pub fn permutation(&self, symmetry: Symmetry) -> crate::Permutation {
        (0..self.graph.vertex_count()).map(|vertex| self.graph.image(symmetry, vertex)).collect()
    }

    fn check_vertices(&self) -> Result<(), Error> {
        let (constraints, vertex_count) = (&self.constraints, self.graph.vertex_count());
        self.graph.check_vertices(&constraints.blocked)?;
        self.graph.check_vertices(&constraints.placed)?;
        let count = constraints.weights.as_ref().map_or(vertex_count, |own| own.units().len());
        if count != vertex_count {
            let cause = format!("there are {count} weights for {vertex_count} vertices");
            return Err(Error::invalid(cause).advise("give one for each"));
        }
        Ok(())
    }
}

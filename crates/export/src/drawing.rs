//! What a drawing of a graph shows, whatever its format.

use std::collections::BTreeSet;

use queens_base::Error;
use queens_graph::{Edge, EdgeKinds, Graph};

use crate::palette::{self, Colour};

/// A graph on its chequered board, with every edge visible and coloured by its kind. A graph without
/// a board is laid out to show its structure, in the same way on every run.
///
/// ```
/// use queens::{Graph, export::Drawing};
///
/// let graph = Graph::queens(8)?;
/// let mut dot = Vec::new();
/// Drawing::new(&graph).focus(graph.vertex("d3")?).write_dot(&mut dot)?;
/// assert_eq!(String::from_utf8_lossy(&dot).matches(" -- ").count(), 728);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a drawing does nothing until it is written"]
pub struct Drawing<'g> {
    pub(crate) graph: &'g Graph,
    focus: Option<usize>,
    highlighted: BTreeSet<usize>,
    pub(crate) classes: Vec<usize>,
    class_count: usize,
    pub(crate) is_straight: bool,
    hides_others: bool,
}

/// The colours of a vertex.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Look {
    pub fill: Colour,
    pub outline: Colour,
    pub text: Colour,
}

/// Edges that are drawn alike.
pub(crate) struct Layer<'a> {
    pub width: f64,
    pub opacity: u8,
    pub edges: Box<dyn Iterator<Item = Edge> + 'a>,
}

impl<'g> Drawing<'g> {
    /// Draws all of `graph` alike.
    pub fn new(graph: &'g Graph) -> Self {
        Self {
            graph,
            focus: None,
            highlighted: BTreeSet::new(),
            classes: Vec::new(),
            class_count: 1,
            is_straight: false,
            hides_others: false,
        }
    }

    /// Brings out one vertex with its edges and neighbours, and fades the rest.
    pub fn focus(self, vertex: usize) -> Self {
        Self { focus: Some(vertex), ..self }
    }

    /// Brings out these vertices and all their edges, most of all those between two of them.
    pub fn highlight(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.highlighted.extend(vertices);
        self
    }

    /// Draws a board's edges straight, so that those along one line lie on top of each other.
    pub fn straight(self) -> Self {
        Self { is_straight: true, ..self }
    }

    /// Hides the edges that the focus and the highlighted vertices do not bring out. DOT still holds them.
    pub fn hide_others(self) -> Self {
        Self { hides_others: true, ..self }
    }

    /// Fills each vertex in turn with the colour of its class. DOT also gets the attribute `colour`, from 1.
    pub fn classes(self, classes: impl IntoIterator<Item = usize>) -> Self {
        let classes = Vec::from_iter(classes);
        Self {
            class_count: classes.iter().max().map_or(1, |last| last.saturating_add(1)),
            classes,
            ..self
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let named: Vec<_> = self.highlighted.iter().copied().chain(self.focus).collect();
        self.graph.check_vertices(&named)
    }

    fn has_emphasis(&self) -> bool {
        self.focus.is_some() || !self.highlighted.is_empty()
    }

    /// The look of a vertex that is not brought out.
    pub(crate) fn usual_look(&self) -> Look {
        let ink = if self.focus.is_some() { palette::FAINT_INK } else { palette::INK };
        Look { fill: palette::PAPER, outline: ink, text: ink }
    }

    pub(crate) fn look(&self, vertex: usize) -> Look {
        let look = |fill, text| Look { fill, outline: palette::INK, text };
        if self.focus == Some(vertex) {
            look(palette::INK, palette::PAPER)
        } else if self.highlighted.contains(&vertex) {
            look(palette::CHOSEN, palette::PAPER)
        } else if self.focus.is_some_and(|focus| self.graph.edge(focus, vertex).is_some()) {
            look(palette::ATTACKED, palette::INK)
        } else if let Some(&class) = self.classes.get(vertex) {
            let fill = palette::of_class(class, self.class_count);
            look(fill, fill.ink())
        } else {
            self.usual_look()
        }
    }

    /// Every edge once, the bright ones last so that they lie on top.
    pub(crate) fn layers(&self) -> Vec<Layer<'_>> {
        let edges = || self.graph.edges();
        if !self.has_emphasis() {
            return vec![Layer { width: 1.0, opacity: 0xC0, edges: Box::new(edges()) }];
        }
        let is_bright = |edge: &Edge| {
            let ends = [edge.source(), edge.target()];
            self.focus.is_some_and(|focus| ends.contains(&focus))
                || ends.iter().all(|end| self.highlighted.contains(end))
        };
        let touches = |edge: &Edge| {
            [edge.source(), edge.target()].iter().any(|end| self.highlighted.contains(end))
        };
        let rest = move || edges().filter(move |edge| !is_bright(edge));
        let opacity = match (self.focus, self.graph.has_squares()) {
            _ if self.hides_others => 0,
            (Some(_), true) => 0x2C,
            (None, true) | (Some(_), false) => 0x50,
            (None, false) => 0xA0,
        };
        let faint = rest().filter(move |edge| !touches(edge));
        vec![
            Layer { width: 0.7, opacity, edges: Box::new(faint) },
            Layer { width: 1.2, opacity: 0xD0, edges: Box::new(rest().filter(touches)) },
            Layer { width: 2.0, opacity: 0xFF, edges: Box::new(edges().filter(is_bright)) },
        ]
    }

    /// The kinds that the legend explains, which are those that some visible edge has.
    pub(crate) fn legend(&self) -> EdgeKinds {
        let (possible, mut shown) = (self.graph.move_kinds(), EdgeKinds::default());
        if !self.graph.is_complement() {
            let layers = self.layers().into_iter().filter(|layer| layer.opacity > 0);
            let _ = layers.flat_map(|layer| layer.edges).find(|edge| {
                shown = shown | edge.kinds();
                shown == possible
            });
        }
        shown
    }
}

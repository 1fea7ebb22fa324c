//! Sets, colourings, cycles and counts, shown on their board.

use std::sync::{Arc, OnceLock};

use queens_base::Error;
use queens_graph::{Edge, Graph};

use super::{
    Ending, Tint,
    canvas::{Canvas, Outline},
    page::{MOST_MARKS, MOST_VERTICES, check_count},
    shading::Shading,
};
use crate::layout::Layout;

/// A board with pieces or colours on it. A graph without a board is laid out as in a
/// [`Drawing`](crate::Drawing), with its edges and its names.
///
/// ```
/// use queens::{Graph, export::Diagram};
///
/// let (graph, mut svg) = (Graph::queens(4)?, Vec::new());
/// let diagram = Diagram::new(&graph).pieces([1, 7, 8, 14]).placed([1]).caption("2 4 1 3");
/// diagram.picture()?.write_svg(&mut svg)?;
/// assert!(String::from_utf8_lossy(&svg).contains(">2 4 1 3</text>"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a diagram does nothing until it is made a picture"]
pub struct Diagram<'g> {
    pub(super) graph: &'g Graph,
    pub(super) pieces: Vec<usize>,
    pub(super) placed: Vec<usize>,
    pub(super) blocked: Vec<usize>,
    pub(super) attacks: Vec<Edge>,
    pub(super) cycle: Vec<usize>,
    pub(super) shading: Option<Shading>,
    pub(super) tints: Vec<(Tint, Vec<usize>)>,
    pub(super) is_labelled: bool,
    pub(super) has_lines_of_attack: bool,
    pub(super) has_region_names: bool,
    pub(super) ending: Option<Ending>,
    pub(super) caption: String,
    /// Clones share it, so that a gallery lays its graph out once.
    pub(super) layout: Arc<OnceLock<Layout>>,
}

impl<'g> Diagram<'g> {
    /// The empty board of `graph`.
    pub fn new(graph: &'g Graph) -> Self {
        let [pieces, placed, blocked, cycle] = [const { Vec::new() }; 4];
        Self {
            graph,
            pieces,
            placed,
            blocked,
            attacks: Vec::new(),
            cycle,
            shading: None,
            tints: Vec::new(),
            is_labelled: false,
            has_lines_of_attack: false,
            has_region_names: false,
            ending: None,
            caption: String::new(),
            layout: Arc::default(),
        }
    }

    /// Puts a piece on each of these vertices. On a board past 50 squares a side, it is a dot.
    pub fn pieces(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.pieces.extend(vertices);
        self
    }

    /// Puts a piece of another colour on each of these vertices, to show that it was given.
    pub fn placed(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.placed.extend(vertices);
        self.placed.sort_unstable();
        self
    }

    /// Crosses these vertices out, as the board's removed squares are.
    pub fn blocked(mut self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.blocked.extend(vertices);
        self
    }

    /// Shades these vertices, to show that they are attacked.
    pub fn attacked(self, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.tinted(Tint::Attacked, vertices)
    }

    /// Draws a line from each piece along each of its attacks. In a box, those to other layers are left out.
    pub fn with_lines_of_attack(self) -> Self {
        Self { has_lines_of_attack: true, ..self }
    }

    /// A later tint covers an earlier one.
    #[doc(hidden)]
    pub fn tinted(mut self, tint: Tint, vertices: impl IntoIterator<Item = usize>) -> Self {
        self.tints.push((tint, vertices.into_iter().collect()));
        self
    }

    #[doc(hidden)]
    pub fn ending(self, ending: Option<Ending>) -> Self {
        Self { ending, ..self }
    }

    #[doc(hidden)]
    pub fn with_region_names(self) -> Self {
        Self { has_region_names: true, ..self }
    }

    /// Writes its name on each empty square. For numbers, use [`Graph::numbered`].
    pub fn labelled(self) -> Self {
        Self { is_labelled: true, ..self }
    }

    /// Draws these edges in the colours of their kinds.
    pub fn attacks(mut self, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.attacks.extend(edges);
        self
    }

    /// Joins each of these vertices to the next, and the last to the first.
    pub fn cycle(self, vertices: impl IntoIterator<Item = usize>) -> Self {
        Self { cycle: vertices.into_iter().collect(), ..self }
    }

    /// Gives each vertex in turn the colour of its class, and on a board writes the class's number,
    /// from 1.
    pub fn classes(self, classes: impl IntoIterator<Item = usize>) -> Self {
        self.shaded(Shading::Classes(classes.into_iter().collect()))
    }

    /// Shades each vertex in turn by its count, and writes the count where it fits.
    pub fn heat(self, counts: impl IntoIterator<Item = u64>) -> Self {
        self.scaled_heat(counts, 0)
    }

    /// As [`Diagram::heat`], for counts that have been divided by this power of ten.
    #[doc(hidden)]
    pub fn scaled_heat(self, counts: impl IntoIterator<Item = u64>, power: usize) -> Self {
        self.shaded(Shading::Heat(counts.into_iter().collect(), power))
    }

    /// The figures need larger vertices, and so a layout of their own.
    fn shaded(self, shading: Shading) -> Self {
        Self { shading: Some(shading), layout: Arc::default(), ..self }
    }

    /// Writes this under the board.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Fails if this many pieces are too many to draw, so that nobody need search for them first.
    #[doc(hidden)]
    pub fn check_room(pieces: usize) -> Result<(), Error> {
        check_count(pieces, MOST_MARKS, "pieces and edges")
    }

    /// Frames the canvas, apart from its left and bottom margins, if a branch ends here.
    pub(super) fn frame(&self, canvas: &mut Canvas, (left, below): (f64, f64), gap: f64) {
        if let Some(ending) = self.ending {
            let size = (canvas.width - left + 2.0 * gap, canvas.height - below + 2.0 * gap);
            let frame = Outline::Rectangle { corner: (left - gap, -gap), size, rounding: gap };
            canvas.shape(frame, None, Some(ending.pen()));
        }
    }

    /// The pieces that were not placed.
    pub(super) fn found(&self) -> Vec<usize> {
        let is_found = |vertex: &usize| self.placed.binary_search(vertex).is_err();
        self.pieces.iter().copied().filter(is_found).collect()
    }

    /// Pieces need no legend unless something else has a colour.
    pub(super) fn meaning_of_pieces(&self) -> Option<&'static str> {
        let found = (!self.placed.is_empty()).then_some("found");
        if self.is_step() { Some("R: the set so far") } else { found }
    }

    /// Whether this is a node of Bron–Kerbosch.
    pub(super) fn is_step(&self) -> bool {
        self.tints.iter().any(|(tint, _)| *tint == Tint::Candidate)
    }

    pub(super) fn cycle_steps(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cycle.iter().copied().zip(self.cycle.iter().copied().cycle().skip(1))
    }

    pub(super) fn with_tint(&self, tint: Tint) -> impl Iterator<Item = usize> {
        let lists = self.tints.iter().filter(move |(own, _)| *own == tint);
        lists.flat_map(|(_, vertices)| vertices).copied()
    }

    /// Fails where [`Diagram::picture`] would, without drawing.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        let graph = self.graph;
        let ends =
            Vec::from_iter(self.attacks.iter().flat_map(|edge| [edge.source(), edge.target()]));
        let mut lists = vec![&self.pieces, &self.placed, &self.blocked, &self.cycle, &ends];
        lists.extend(self.tints.iter().map(|(_, vertices)| vertices));
        lists.iter().try_for_each(|vertices| graph.check_vertices(vertices))?;
        let background = match graph.board() {
            Some(board) if graph.rectangle().is_some() => board.removed().len(),
            Some(board) => board.cells().count(),
            None => graph.edge_count().try_into().unwrap_or(usize::MAX),
        };
        let marks: usize = lists.iter().map(|list| list.len()).sum();
        Self::check_room(marks.saturating_add(background))?;
        if self.shading.is_some() || self.is_labelled || !graph.has_squares() {
            check_count(graph.vertex_count(), MOST_VERTICES, "vertices")?;
        }
        Ok(())
    }
}

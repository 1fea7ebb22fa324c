//! Sets, colourings, cycles and counts, shown on their board.

use queens_graph::{Content, Edge, Graph};

use super::{
    MOST_MARKS, MOST_VERTICES, Picture,
    canvas::{Canvas, Legend},
    check_count, pieces,
    shading::Shading,
    stage::{ROUND_ENDS, SMALLEST_SQUARE, Stage},
};
use crate::{
    Error,
    curve::{self, Point},
    palette,
};

/// On smaller squares, pieces become dots.
const SMALLEST_PIECE: f64 = 14.0;

/// A board with pieces or colours on it. A graph without a board lies on a circle, with its edges.
///
/// ```
/// use queens_export::Diagram;
/// use queens_graph::Graph;
///
/// let (graph, mut svg) = (Graph::queens(4)?, Vec::new());
/// let diagram = Diagram::new(&graph).pieces([1, 7, 8, 14]).placed([1]).caption("2 4 1 3");
/// diagram.picture()?.write_svg(&mut svg)?;
/// assert!(String::from_utf8_lossy(&svg).contains(">2 4 1 3</text>"));
/// # Ok::<(), queens_export::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a diagram does nothing until it is made a picture"]
pub struct Diagram<'g> {
    graph: &'g Graph,
    pieces: Vec<usize>,
    placed: Vec<usize>,
    blocked: Vec<usize>,
    attacks: Vec<Edge>,
    cycle: Vec<usize>,
    shading: Option<Shading>,
    caption: String,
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
            caption: String::new(),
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

    /// Draws these edges in the colours of their kinds.
    pub fn attacks(mut self, edges: impl IntoIterator<Item = Edge>) -> Self {
        self.attacks.extend(edges);
        self
    }

    /// Joins each of these vertices to the next, and the last to the first.
    pub fn cycle(self, vertices: impl IntoIterator<Item = usize>) -> Self {
        Self { cycle: vertices.into_iter().collect(), ..self }
    }

    /// Gives each vertex in turn the colour of its class, and writes the class's number, from 1.
    pub fn classes(self, classes: impl IntoIterator<Item = usize>) -> Self {
        Self { shading: Some(Shading::Classes(classes.into_iter().collect())), ..self }
    }

    /// Shades each vertex in turn by its count, and writes the count where it fits.
    pub fn heat(self, counts: impl IntoIterator<Item = u64>) -> Self {
        self.scaled_heat(counts, 0)
    }

    /// As [`Diagram::heat`], for counts that have been divided by this power of ten.
    #[doc(hidden)]
    pub fn scaled_heat(self, counts: impl IntoIterator<Item = u64>, power: usize) -> Self {
        Self { shading: Some(Shading::Heat(counts.into_iter().collect(), power)), ..self }
    }

    /// Writes this under the board.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Fails if a vertex is not in the graph, or past 200,000 marks or 10,000 shaded vertices.
    pub fn picture(&self) -> Result<Picture, Error> {
        Ok(Picture::new(&self.draw(720.0)?, &self.graph.to_string()))
    }

    /// Fails if this many pieces are too many to draw, so that nobody need search for them first.
    #[doc(hidden)]
    pub fn check_room(pieces: usize) -> Result<(), Error> {
        check_count(pieces, MOST_MARKS, "pieces and edges")
    }

    /// The diagram, with a board of at most `room` a side.
    pub(super) fn draw(&self, room: f64) -> Result<Canvas, Error> {
        let graph = self.graph;
        self.check()?;
        // The layers of a box share the room, and get more of it.
        let room_for_all =
            room * if graph.shape().is_some_and(|own| own.sizes().len() > 2) { 1.5 } else { 1.0 };
        let side = curve::extent(graph)
            .map_or(30.0, |(width, height)| (room_for_all / width.max(height)).min(60.0));
        let (mut stage, mut legend) = (Stage::new(graph, side), Legend::new());
        // Lines lie on top of squares, and beneath discs.
        if graph.has_squares() {
            self.shading.iter().for_each(|shading| shading.draw(&mut stage, &mut legend));
            self.shading.iter().for_each(|_| stage.draw_borders());
            self.draw_lines(&mut stage, &mut legend);
        } else {
            graph.edges().for_each(|edge| _ = stage.edge(edge, 1.0, 0x70));
            self.draw_lines(&mut stage, &mut legend);
            (0..graph.vertex_count()).for_each(|vertex| stage.fill(vertex, palette::PAPER));
            self.shading.iter().for_each(|shading| shading.draw(&mut stage, &mut legend));
        }
        self.draw_marks(&mut stage, &mut legend);
        let mut canvas = stage.canvas;
        if !self.caption.is_empty() {
            canvas.width = canvas.width.max(200.0);
        }
        canvas.paragraph(&self.caption, if room < 400.0 { 11.0 } else { 14.0 });
        canvas.legend(legend);
        Ok(canvas)
    }

    fn check(&self) -> Result<(), Error> {
        let graph = self.graph;
        let ends =
            Vec::from_iter(self.attacks.iter().flat_map(|edge| [edge.source(), edge.target()]));
        let lists = [&self.pieces, &self.placed, &self.blocked, &self.cycle, &ends];
        lists.iter().try_for_each(|vertices| graph.check_vertices(vertices))?;
        let background = match graph.board() {
            Some(board) => board.removed().len(),
            None if graph.has_squares() => curve::tiles(graph).count(),
            None => graph.edge_count().try_into().unwrap_or(usize::MAX),
        };
        let marks: usize = lists.iter().map(|list| list.len()).sum();
        Self::check_room(marks.saturating_add(background))?;
        if self.shading.is_some() || !graph.has_squares() {
            check_count(graph.vertex_count(), MOST_VERTICES, "vertices")?;
        }
        Ok(())
    }

    /// Draws the cycle and the attacks.
    fn draw_lines(&self, stage: &mut Stage, legend: &mut Legend) {
        let [thin, thick] = [24.0, 14.0].map(|parts| (stage.side / parts).max(1.0));
        for (&from, &to) in self.cycle.iter().zip(self.cycle.iter().cycle().skip(1)) {
            let (path, _) = stage.path(from, to);
            stage.canvas.stroke(&path, palette::CHOSEN, thin, ROUND_ENDS);
        }
        let mut wraps = false;
        self.attacks.iter().for_each(|&edge| wraps |= stage.edge(edge, thick, u8::MAX));
        let kinds = self.attacks.iter().flat_map(|edge| edge.kinds()).collect();
        legend.extend(Stage::edge_legend(kinds, wraps));
    }

    /// Draws the cycle's stops, the crosses and the pieces.
    fn draw_marks(&self, stage: &mut Stage, legend: &mut Legend) {
        let side = stage.side;
        for &vertex in &self.cycle {
            let radius = (side / 9.0).max(1.0);
            stage.canvas.circle(stage.centre(vertex), radius, palette::CHOSEN, "none");
        }
        for &vertex in &self.blocked {
            let centre = stage.centre(vertex);
            Stage::cross(&mut stage.canvas, centre, side);
        }

        let shape = pieces::outline(self.graph).filter(|_| side >= SMALLEST_PIECE);
        let draw = |canvas: &mut Canvas, at: Point, size: f64, dot: f64, colour| match shape {
            Some(piece) => pieces::draw(canvas, piece, at, size, colour),
            None => canvas.circle(at, dot, colour, "none"),
        };
        let dot = if side < SMALLEST_SQUARE {
            (60.0 / (self.pieces.len() as f64).sqrt()).clamp(0.4, 2.5)
        } else {
            0.38 * side
        };
        let found = self.pieces.iter().filter(|vertex| self.placed.binary_search(vertex).is_err());
        let placed = self.placed.iter().map(|vertex| (vertex, palette::CHOSEN));
        for (&vertex, colour) in found.map(|vertex| (vertex, palette::INK)).chain(placed) {
            let centre = stage.centre(vertex);
            draw(&mut stage.canvas, centre, side, dot, colour);
        }

        if !self.placed.is_empty() {
            for (colour, name) in [(palette::CHOSEN, "placed"), (palette::INK, "found")] {
                let sample = Canvas::sample(|sample| draw(sample, (10.0, 10.0), 22.1, 4.0, colour));
                legend.push((sample, name.to_owned()));
            }
        }
        let has_holes = self.graph.board().is_some_and(|board| board.removed().len() > 0)
            || curve::tiles(self.graph).any(|tile| tile.content == Content::Removed);
        legend.extend(stage.wall_legend());
        if has_holes || !self.blocked.is_empty() {
            let sample = Canvas::sample(|sample| Stage::cross(sample, (10.0, 10.0), 26.0));
            legend.push((sample, "blocked".to_owned()));
        }
    }
}

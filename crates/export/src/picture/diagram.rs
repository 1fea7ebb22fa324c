//! Sets, colourings, cycles and counts, shown on their board.

use queens_graph::{Edge, Graph};

use super::{
    MOST_MARKS, MOST_VERTICES, Picture,
    canvas::{Anchor, Canvas, text_width},
    check_count, pieces,
    stage::{SMALLEST_SQUARE, Stage},
};
use crate::{Error, curve::Point, palette};

/// On smaller squares, pieces become dots.
const SMALLEST_PIECE: f64 = 14.0;

/// A board with pieces or colours on it. A graph without a board lies on a circle, with its edges.
///
/// ```
/// use queens_export::Diagram;
/// use queens_graph::Graph;
///
/// let (graph, mut svg) = (Graph::queens(4)?, Vec::new());
/// Diagram::new(&graph).pieces([1, 7, 8, 14]).placed([1]).caption("2 4 1 3").picture()?.write_svg(&mut svg)?;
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

/// A number for each vertex.
#[derive(Clone, Debug)]
enum Shading {
    Classes(Vec<usize>),
    Heat(Vec<u64>),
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
        Self { shading: Some(Shading::Heat(counts.into_iter().collect())), ..self }
    }

    /// Writes this under the board.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Fails if a vertex is not in the graph, or past 200,000 marks or 10,000 shaded vertices.
    pub fn picture(&self) -> Result<Picture, Error> {
        Ok(Picture::new(&self.draw(720.0)?, &self.graph.to_string()))
    }

    /// The diagram, with a board of at most `room` a side.
    pub(super) fn draw(&self, room: f64) -> Result<Canvas, Error> {
        let graph = self.graph;
        self.check()?;
        let side = graph
            .board()
            .map_or(30.0, |board| (room / board.rows().max(board.columns()) as f64).min(60.0));
        let (mut stage, mut legend) = (Stage::new(graph, side), Vec::new());
        if graph.board().is_none() {
            graph.edges().for_each(|edge| _ = stage.edge(edge, 1.0, 0x70));
        }
        let is_filled = graph.board().is_some();
        if is_filled {
            self.shade(&mut stage, &mut legend);
        }
        for (&from, &to) in self.cycle.iter().zip(self.cycle.iter().cycle().skip(1)) {
            stage.canvas.stroke(
                &stage.path(from, to).0,
                palette::CHOSEN,
                (side / 24.0).max(1.0),
                r#" stroke-linecap="round""#,
            );
        }
        let wraps = self
            .attacks
            .iter()
            .fold(false, |wraps, &edge| wraps | stage.edge(edge, (side / 14.0).max(1.0), u8::MAX));
        legend.extend(Stage::edge_legend(
            self.attacks.iter().flat_map(|edge| edge.kinds().iter()).collect(),
            wraps,
        ));
        if !is_filled {
            (0..graph.vertex_count()).for_each(|vertex| stage.fill(vertex, palette::PAPER));
            self.shade(&mut stage, &mut legend);
        }
        for &vertex in &self.cycle {
            stage.canvas.circle(
                stage.centre(vertex),
                (side / 9.0).max(1.0),
                palette::CHOSEN,
                "none",
            );
        }
        self.mark(&mut stage, &mut legend);
        stage.canvas.width =
            stage.canvas.width.max(if self.caption.is_empty() { 0.0 } else { 200.0 });
        stage.canvas.paragraph(&self.caption, if room < 400.0 { 11.0 } else { 14.0 });
        stage.canvas.legend(legend);
        Ok(stage.canvas)
    }

    fn check(&self) -> Result<(), Error> {
        let graph = self.graph;
        let ends: Vec<_> =
            self.attacks.iter().flat_map(|edge| [edge.source(), edge.target()]).collect();
        let lists = [&self.pieces, &self.placed, &self.blocked, &self.cycle, &ends];
        lists.iter().try_for_each(|vertices| graph.check_vertices(vertices))?;
        let edges = graph.board().map_or_else(
            || graph.edge_count().try_into().unwrap_or(MOST_MARKS + 1),
            |board| board.removed().len(),
        );
        check_count(
            lists.iter().map(|list| list.len()).sum::<usize>().saturating_add(edges),
            MOST_MARKS,
            "pieces and edges",
        )?;
        if self.shading.is_some() || graph.board().is_none() {
            check_count(graph.vertex_count(), MOST_VERTICES, "vertices")?;
        }
        Ok(())
    }

    fn shade(&self, stage: &mut Stage, legend: &mut Vec<(Canvas, String)>) {
        let swatch = |colour: &str| {
            Canvas::sample(|sample| sample.rectangle((1.0, 1.0), (18.0, 18.0), colour))
        };
        let cells: Vec<(String, bool, String)> = match &self.shading {
            None => return,
            Some(Shading::Classes(classes)) => {
                let count = classes.iter().max().map_or(1, |last| last.saturating_add(1));
                classes
                    .iter()
                    .map(|&class| {
                        (
                            palette::of_class(class, count),
                            false,
                            class.saturating_add(1).to_string(),
                        )
                    })
                    .collect()
            }
            Some(Shading::Heat(counts)) => {
                let [least, most] = [counts.iter().min(), counts.iter().max()]
                    .map(|count| count.copied().unwrap_or(0));
                let warmth = |count: u64| (count - least) as f64 / (most - least).max(1) as f64;
                let mut steps: Vec<_> = (0..=4)
                    .map(|step| least + (u128::from(most - least) * step / 4) as u64)
                    .collect();
                steps.dedup();
                legend.extend(
                    steps
                        .into_iter()
                        .map(|count| (swatch(&palette::of_heat(warmth(count))), count.to_string())),
                );
                counts
                    .iter()
                    .map(|&count| {
                        (palette::of_heat(warmth(count)), warmth(count) > 0.55, count.to_string())
                    })
                    .collect()
            }
        };
        let widest = cells.iter().map(|(_, _, text)| text_width(text, 1.0)).fold(0.0, f64::max);
        let room = if self.graph.board().is_some() { 0.85 } else { 0.6 };
        let size = (room * stage.side / widest).min(0.36 * stage.side);
        for (vertex, (colour, is_dark, text)) in (0..self.graph.vertex_count()).zip(cells) {
            stage.fill(vertex, &colour);
            if size >= 5.0 {
                let ink = if is_dark { palette::PAPER } else { palette::INK };
                stage.canvas.text(stage.centre(vertex), Anchor::Middle, size, ink, &text);
            }
        }
    }

    /// Draws the crosses and the pieces.
    fn mark(&self, stage: &mut Stage, legend: &mut Vec<(Canvas, String)>) {
        let side = stage.side;
        let dot = if side < SMALLEST_SQUARE {
            (60.0 / (self.pieces.len() as f64).sqrt()).clamp(0.4, 2.5)
        } else {
            0.38 * side
        };
        let piece = |canvas: &mut Canvas, at: Point, size: f64, colour| match self.graph.piece() {
            Some(piece) if side >= SMALLEST_PIECE => pieces::draw(canvas, piece, at, size, colour),
            _ => canvas.circle(at, if size == side { dot } else { 4.0 }, colour, "none"),
        };
        for &vertex in &self.blocked {
            let centre = stage.centre(vertex);
            Stage::cross(&mut stage.canvas, centre, side);
        }
        let found = self.pieces.iter().filter(|vertex| self.placed.binary_search(vertex).is_err());
        for (&vertex, colour) in found
            .map(|vertex| (vertex, palette::INK))
            .chain(self.placed.iter().map(|vertex| (vertex, palette::CHOSEN)))
        {
            let centre = stage.centre(vertex);
            piece(&mut stage.canvas, centre, side, colour);
        }
        for (colour, name) in [(palette::CHOSEN, "placed"), (palette::INK, "found")]
            .into_iter()
            .filter(|_| !self.placed.is_empty())
        {
            legend.push((
                Canvas::sample(|sample| piece(sample, (10.0, 10.0), 22.1, colour)),
                name.to_owned(),
            ));
        }
        if !self.blocked.is_empty()
            || self.graph.board().is_some_and(|board| board.removed().len() > 0)
        {
            legend.push((
                Canvas::sample(|sample| Stage::cross(sample, (10.0, 10.0), 26.0)),
                "blocked".to_owned(),
            ));
        }
    }
}

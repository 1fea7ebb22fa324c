//! A graph without a board, drawn where its [`Layout`] puts it.

use super::{
    Diagram, Tint,
    canvas::{Anchor, Canvas, Legend, Outline, Pen, swatch},
    shading::Shading,
};
use crate::{
    drawing::Look,
    layout::{Layout, NAME_SIZE, NOTE_SIZE},
    palette::{self, Colour},
};

pub(super) struct Network<'l> {
    pub canvas: Canvas,
    layout: &'l Layout,
}

impl<'l> Network<'l> {
    pub fn new(layout: &'l Layout) -> Self {
        Self { canvas: Canvas::new(layout.size.0, layout.size.1 + 6.0), layout }
    }

    pub fn edge(&mut self, a: usize, b: usize, pen: Pen) {
        self.canvas.stroke(self.layout.route(a, b).path(|point| point), pen);
    }

    /// The vertex with its name inside, and perhaps a note under that.
    pub fn vertex(&mut self, vertex: usize, look: Look, note: Option<&str>) {
        let (x, y) = self.layout.centres[vertex];
        let pen = Pen::new(look.outline, 1.0);
        self.canvas.shape(self.outline(vertex, 0.0), Some(look.fill), Some(pen));
        let (name, raised) = (&self.layout.names[vertex], if note.is_some() { 6.0 } else { 0.0 });
        self.canvas.text((x, y - raised), Anchor::Middle, NAME_SIZE, look.text, name);
        if let Some(note) = note {
            self.canvas.text((x, y + 8.0), Anchor::Middle, NOTE_SIZE, look.text, note);
        }
    }

    fn outline(&self, vertex: usize, margin: f64) -> Outline {
        let (centre @ (x, y), radius) = (self.layout.centres[vertex], self.layout.radius + margin);
        match self.layout.reaches[vertex] {
            0.0 => Outline::Circle { centre, radius },
            reach => {
                let (corner, size) =
                    ((x - reach - radius, y - radius), (2.0 * (reach + radius), 2.0 * radius));
                Outline::Rectangle { corner, size, rounding: radius }
            }
        }
    }
}

impl Diagram<'_> {
    /// Pieces and crosses would hide the names, so here everything is shown by colour.
    pub(super) fn as_network(&self, legend: &mut Legend) -> Canvas {
        let cells = self.shading.as_ref().map(|shading| shading.cells(legend)).unwrap_or_default();
        let is_heat = matches!(self.shading, Some(Shading::Heat(..)));
        let notes = Vec::from_iter(cells.iter().filter(|_| is_heat).map(|cell| cell.text.as_str()));
        let mut network = Network::new(self.layout.get_or_init(|| Layout::new(self.graph, &notes)));
        let pen = Pen { opacity: 0xB0, ..Pen::new(palette::PLAIN_EDGE, 1.2) };
        self.graph.edges().for_each(|edge| network.edge(edge.source(), edge.target(), pen));
        for &piece in self.pieces.iter().filter(|_| self.has_lines_of_attack) {
            let pen = Pen::new(palette::INK, 2.4);
            self.graph
                .neighbours(piece)
                .for_each(|other| network.edge(piece.min(other), piece.max(other), pen));
        }
        let attacks = self.attacks.iter().map(|edge| (edge.source(), edge.target()));
        for (a, b) in self.cycle_steps().chain(attacks) {
            network.edge(a, b, Pen::new(palette::CHOSEN, 3.0));
        }

        let look = |fill: Colour, text| Look { fill, outline: palette::INK, text };
        let mut looks = vec![look(palette::PAPER, palette::INK); self.graph.vertex_count()];
        looks.iter_mut().zip(&cells).for_each(|(own, cell)| *own = look(cell.colour, cell.ink));
        let mut paint = |vertices: &[usize], look: Look, meaning: Option<&str>| {
            vertices.iter().for_each(|&vertex| looks[vertex] = look);
            let meaning = meaning.filter(|_| !vertices.is_empty());
            legend.extend(meaning.map(|meaning| swatch(meaning, look.fill)));
        };
        for (tint, vertices) in &self.tints {
            if let Some(fill) = tint.colour() {
                paint(vertices, look(fill, palette::INK), Some(tint.meaning()));
            }
        }
        paint(&self.blocked, look(palette::REMOVED_SQUARE, palette::PAPER), Some("blocked"));
        paint(&self.found(), look(palette::INK, palette::PAPER), self.meaning_of_pieces());
        paint(&self.placed, look(palette::CHOSEN, palette::PAPER), Some("placed"));
        for (vertex, look) in looks.into_iter().enumerate() {
            network.vertex(vertex, look, notes.get(vertex).copied());
        }
        for vertex in self.with_tint(Tint::Pivot) {
            network.canvas.shape(network.outline(vertex, 3.0), None, Some(Tint::RING));
            legend.push(Tint::ring_legend());
        }
        network.canvas
    }
}

//! A [`Drawing`] as a picture.

use queens_base::Error;

use super::{
    Picture,
    canvas::{Anchor, Canvas, Legend, Outline, Pen},
    network::Network,
    page::{Body, MOST_MARKS, MOST_VERTICES, check_count},
    stage::Stage,
};
use crate::{
    Drawing,
    curve::{RADIUS, SQUARE},
    layout::Layout,
    lettering::text_width,
    palette::PLAIN_EDGE,
};

impl Drawing<'_> {
    /// The drawing as a picture, with the geometry of its DOT. Fails past 10,000 vertices or
    /// 200,000 edges.
    pub fn picture(&self) -> Result<Picture, Error> {
        let graph = self.graph;
        self.check()?;
        let squares = graph.rectangle().map(|board| board.rows().max(1) * board.columns().max(1));
        check_count(squares.unwrap_or(graph.vertex_count()), MOST_VERTICES, "vertices")?;
        check_count(graph.edge_count().try_into().unwrap_or(usize::MAX), MOST_MARKS, "edges")?;
        let (canvas, legend) =
            if graph.has_squares() { self.on_board() } else { (self.as_network(), Legend::new()) };
        Ok(Picture::new(graph, "", Body::Single(canvas), legend))
    }

    fn on_board(&self) -> (Canvas, Legend) {
        let (mut stage, mut wraps) = (Stage::new(self.graph, SQUARE, true), false);
        stage.router.is_straight = self.is_straight;
        for layer in self.layers().into_iter().filter(|layer| layer.opacity > 0) {
            layer.edges.for_each(|edge| wraps |= stage.edge(edge, layer.width, layer.opacity));
        }
        for vertex in 0..self.graph.vertex_count() {
            let (look, centre, name) =
                (self.look(vertex), stage.centre(vertex), self.graph.name(vertex));
            let disc = Outline::Circle { centre, radius: RADIUS };
            stage.canvas.shape(disc, Some(look.fill), Some(Pen::new(look.outline, 1.0)));
            let size = (1.7 * RADIUS / text_width(&name, 1.0)).min(10.0);
            stage.canvas.text(centre, Anchor::Middle, size, look.text, &name);
        }
        let mut legend = Stage::edge_legend(self.legend(), wraps);
        legend.extend(stage.wall_legend());
        (stage.canvas, legend)
    }

    fn as_network(&self) -> Canvas {
        let layout = Layout::new(self.graph, &[]);
        let mut network = Network::new(&layout);
        for layer in self.layers().into_iter().filter(|layer| layer.opacity > 0) {
            let pen = Pen { opacity: layer.opacity, ..Pen::new(PLAIN_EDGE, 1.2 * layer.width) };
            layer.edges.for_each(|edge| network.edge(edge.source(), edge.target(), pen));
        }
        (0..self.graph.vertex_count())
            .for_each(|vertex| network.vertex(vertex, self.look(vertex), None));
        network.canvas
    }
}

//! A [`Drawing`] as a picture.

use super::{
    MOST_MARKS, MOST_VERTICES, Picture,
    canvas::{Anchor, text_width},
    check_count,
    stage::Stage,
};
use crate::{
    Drawing, Error,
    curve::{RADIUS, SQUARE},
};

impl Drawing<'_> {
    /// The drawing as a picture, with the geometry of its DOT. A graph without a board lies on a
    /// circle. Fails past 10,000 vertices or 200,000 edges.
    pub fn picture(&self) -> Result<Picture, Error> {
        let graph = self.graph;
        self.check()?;
        check_count(
            graph
                .board()
                .map_or(graph.vertex_count(), |board| board.rows().max(1) * board.columns().max(1)),
            MOST_VERTICES,
            "vertices",
        )?;
        check_count(graph.edge_count().try_into().unwrap_or(usize::MAX), MOST_MARKS, "edges")?;
        let mut stage = Stage::new(graph, if graph.has_squares() { SQUARE } else { 3.0 * RADIUS });
        let mut wraps = false;
        for layer in self.layers() {
            layer.edges.for_each(|edge| wraps |= stage.edge(edge, layer.width, layer.opacity));
        }
        for vertex in 0..graph.vertex_count() {
            let (look, centre, name) =
                (self.look(vertex), stage.centre(vertex), graph.name(vertex));
            stage.canvas.circle(centre, RADIUS, look.fill, look.outline);
            if graph.has_squares() {
                let size = (1.7 * RADIUS / text_width(&name, 1.0)).min(10.0);
                stage.canvas.text(centre, Anchor::Middle, size, look.text, &name);
            }
        }
        let mut legend = Stage::edge_legend(self.legend().into_iter().collect(), wraps);
        legend.extend(stage.wall_legend());
        stage.canvas.legend(legend);
        Ok(Picture::new(&stage.canvas, &graph.to_string()))
    }
}

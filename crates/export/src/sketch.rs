//! The parts of a board's picture, for a page that puts them together itself.

use queens_graph::{Board, Edge, EdgeKind, Graph};

use crate::{
    curve::{self, Point, Router},
    palette,
    picture::pieces,
};

/// Neighbouring cells are 100 apart, which is the side of a piece's box, and y runs downward from the
/// top of the board. Paths are in SVG's notation.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Sketch<'g> {
    graph: &'g Graph,
    board: &'g Board,
}

impl<'g> Sketch<'g> {
    /// `None` unless the graph has a board.
    pub fn new(graph: &'g Graph) -> Option<Self> {
        Some(Self { graph, board: graph.board()? })
    }

    pub fn size(&self) -> Point {
        let (width, height) = self.board.extent();
        (100.0 * width, 100.0 * height)
    }

    /// The corners of a cell about its middle.
    pub fn corners(&self) -> Vec<Point> {
        self.board.corners().into_iter().map(|(x, y)| (100.0 * x, 100.0 * y)).collect()
    }

    /// The middle of each vertex's cell, and its tone from 0 to 2.
    pub fn cells(&self) -> Vec<(Point, usize)> {
        let cells = (0..self.graph.vertex_count()).map(|vertex| self.graph.cell(vertex));
        cells
            .map(|cell| (self.place(curve::scaled(self.board.centre(cell))), self.board.tone(cell)))
            .collect()
    }

    /// The names of the rows, columns and layers.
    pub fn labels(&self) -> Vec<(Point, String)> {
        self.board
            .labels()
            .into_iter()
            .map(|label| (self.place(curve::scaled(label.centre)), label.text))
            .collect()
    }

    pub fn piece(&self) -> String {
        pieces::outline(self.graph).unwrap_or_default().concat()
    }

    pub fn region_colours(&self) -> Vec<String> {
        self.graph
            .regions()
            .into_iter()
            .flat_map(palette::of_regions)
            .map(|own| own.to_string())
            .collect()
    }

    pub fn region_borders(&self) -> String {
        let side = |ends: [Point; 2]| {
            let [(x, y), (to_x, to_y)] = ends.map(|end| self.place(end));
            format!("M{x:.0} {y:.0}L{to_x:.0} {to_y:.0}")
        };
        self.graph.regions().into_iter().flat_map(curve::borders).map(side).collect()
    }

    /// The way of each edge, and whether it wraps round the board.
    pub fn routes(&self, edges: &[Edge]) -> Vec<(String, bool)> {
        let router = Router::new(self.graph).expect("a sketch has a board");
        let route = |edge: &Edge| {
            let route = router.route(edge.source(), edge.target());
            (route.path(|point| self.place(point)), route.wraps)
        };
        edges.iter().map(route).collect()
    }

    pub fn colour(kind: EdgeKind) -> String {
        palette::of_kind(kind).to_string()
    }

    fn place(&self, (x, y): Point) -> Point {
        let scale = 100.0 / curve::scaled((1.0, 1.0)).0;
        (x * scale, self.size().1 - y * scale)
    }
}

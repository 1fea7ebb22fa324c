//! Where edges run on a board, in points, with y upward.
//!
//! Straight edges along one line would hide each other. So only an edge of one step is straight.
//! A longer one bows out, further the longer it is, to the side given by the parity of its steps.
//! An edge that wraps leaves the board on one side and comes back on the other.

use std::collections::BTreeMap;

use num_integer::Integer;
use queens_graph::{Board, Edge, Graph, Regions, Square};

/// The side of a square.
pub(crate) const SQUARE: f64 = 72.0;
/// The radius of a vertex.
pub(crate) const RADIUS: f64 = 11.0;

pub(crate) type Point = (f64, f64);

/// A point of a board's own layout, in which a cell is one wide.
pub(crate) fn scaled((x, y): Point) -> Point {
    (x * SQUARE, y * SQUARE)
}

/// The sides of the squares that lie between two regions or on the rim, in points.
pub(crate) fn borders(regions: &Regions) -> impl Iterator<Item = [Point; 2]> {
    let side = regions.side();
    let region = move |row: usize, column: usize| {
        (row.max(column) < side).then(|| regions.region(Square::new(row, column)))
    };
    let corners = (0..=side).flat_map(move |row| (0..=side).map(move |column| (row, column)));
    corners.flat_map(move |(row, column)| {
        let (x, y, own) = (column as f64, row as f64, region(row, column));
        let below = (own != region(row.wrapping_sub(1), column)).then_some([(x, y), (x + 1.0, y)]);
        let left = (own != region(row, column.wrapping_sub(1))).then_some([(x, y), (x, y + 1.0)]);
        below.into_iter().chain(left).map(|ends| ends.map(scaled))
    })
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    /// The blossom, which is the curve's point at `t` when all three parameters are `t`.
    fn blossom(self, parameters: [f64; 3]) -> Point {
        let mut points = self.0;
        for (round, t) in parameters.into_iter().enumerate() {
            for at in 0..3 - round {
                let ((x, y), (next_x, next_y)) = (points[at], points[at + 1]);
                points[at] = (x + t * (next_x - x), y + t * (next_y - y));
            }
        }
        points[0]
    }

    pub fn at(self, t: f64) -> Point {
        self.blossom([t; 3])
    }

    fn part(self, from: f64, to: f64) -> Self {
        Self([[from; 3], [from, from, to], [from, to, to], [to; 3]].map(|ts| self.blossom(ts)))
    }
}

/// An edge's way across the board.
pub(crate) struct Route {
    /// One curve, or one for each time that the edge enters the board.
    pub curves: Vec<Curve>,
    pub wraps: bool,
}

impl Route {
    /// The way in SVG's notation, with each point moved to its `place`.
    pub fn path(&self, place: impl Fn(Point) -> Point) -> String {
        let marked = |curve: &Curve| curve.0.map(&place).into_iter().zip("MC  ".chars());
        let points = self.curves.iter().flat_map(marked);
        points.map(|((x, y), command)| format!("{command}{x:.1} {y:.1}")).collect()
    }
}

/// An edge between two layers of a box.
fn arc((x, y): Point, (across, up): Point) -> Curve {
    let point = |along: f64, out: f64| {
        scaled((x + along * across - out * up, y + along * up + out * across))
    };
    let out = (0.9 / across.hypot(up)).min(0.15);
    Curve([point(0.0, 0.0), point(0.2, out), point(0.8, out), point(1.0, 0.0)])
}

/// The way that goes `across` and `up` in so many steps, on a board of this side.
fn bow((x, y): Point, (across, up): Point, steps: i64, side: usize) -> Curve {
    let steps = steps.max(1);
    let (step_x, step_y) = (across / steps as f64, up / steps as f64);
    let length = step_x.hypot(step_y);
    // Half the distance to the next parallel line of vertices, and inside the board's edge.
    let highest = (SQUARE / length / 2.0).min(34.0);
    let lowest = highest.min(16.0);
    let reach = ((steps - 2) as f64 / side.saturating_sub(3).max(3) as f64).sqrt().min(1.0);
    let height = match steps {
        1 => 0.0,
        _ if steps % 2 == 0 => lowest + (highest - lowest) * reach,
        _ => -(lowest + (highest - lowest) * reach),
    };
    let out = 4.0 / 3.0 * height / length;
    let point = |along: f64, out: f64| {
        (x + along * SQUARE * step_x - out * step_y, y + along * SQUARE * step_y + out * step_x)
    };
    let end = steps as f64;
    Curve([point(0.0, 0.0), point(0.4, out), point(end - 0.4, out), point(end, 0.0)])
}

/// Lays out the vertices and the edges of one board's graph.
pub(crate) struct Router<'g> {
    graph: &'g Graph,
    pub board: &'g Board,
    /// On a rectangle whose edges wrap, the same piece on one that is flat. On any other board, an
    /// edge that wraps goes the direct way.
    flat: Option<Graph>,
    /// Whether the edges along one line lie on top of each other, and do not bow.
    pub is_straight: bool,
}

impl<'g> Router<'g> {
    /// `None` unless the graph has a board.
    pub fn new(graph: &'g Graph) -> Option<Self> {
        let (board, piece) = graph.board().zip(graph.piece())?;
        let wraps = board.is_rectangle() && board.wraps_sideways() && !graph.is_complement();
        let flat = Board::new(board.rows(), board.columns()).ok().filter(|_| wraps);
        let flat = flat.map(|flat| Graph::new(flat, piece.clone()));
        Some(Self { graph, board, flat, is_straight: false })
    }

    /// The middle of a vertex's square.
    pub fn centre(&self, vertex: usize) -> Point {
        scaled(self.board.centre(self.graph.cell(vertex)))
    }

    pub fn route(&self, a: usize, b: usize) -> Route {
        let [from, to] = [a, b].map(|vertex| self.board.centre(self.graph.cell(vertex)));
        let straight = (to.0 - from.0, to.1 - from.1);
        let Some(offset @ (across, up)) = self.offset(a, b) else {
            let curve = if self.is_straight {
                bow(scaled(from), straight, 1, 0)
            } else {
                arc(from, straight)
            };
            return Route { curves: vec![curve], wraps: false };
        };
        let wraps = Some(offset) != self.graph.offset(a, b);
        let way = if wraps { (across as f64, up as f64) } else { straight };
        let steps = if self.is_straight { 1 } else { across.gcd(&up) };
        let curve = bow(scaled(from), way, steps, self.board.rows().max(self.board.columns()));
        Route { curves: if wraps { self.fold(curve) } else { vec![curve] }, wraps }
    }

    /// Of a vertex's edges within its layer, the longest in each direction.
    pub fn longest_edges(&self, vertex: usize) -> Vec<Edge> {
        let mut longest = BTreeMap::new();
        for edge in self.graph.edges_at(vertex) {
            let Some((across, up)) = self.offset(vertex, edge.target()) else { continue };
            let steps = across.gcd(&up).max(1);
            let own = longest.entry((across / steps, up / steps)).or_insert((steps, edge));
            *own = if steps > own.0 { (steps, edge) } else { *own };
        }
        longest.into_values().map(|(_, edge)| edge).collect()
    }

    /// The columns and the rows that an edge crosses. `None` if it joins two layers.
    fn offset(&self, a: usize, b: usize) -> Option<(i64, i64)> {
        let direct = self.graph.offset(a, b)?;
        Some(self.flat.as_ref().map_or(direct, |flat| self.true_offset(flat, direct)))
    }

    /// The way that the piece moves: directly if it can, and otherwise the shortest way round.
    fn true_offset(&self, flat: &Graph, direct: (i64, i64)) -> (i64, i64) {
        let (columns, rows) = (self.board.columns() as i64, self.board.rows() as i64);
        let is_move = |(across, up): (i64, i64)| {
            let start = (-up).max(0) * columns + (-across).max(0);
            flat.edge(start as usize, (start + up * columns + across) as usize).is_some()
        };
        let (across, up) = direct;
        let round_across = across - across.signum() * columns;
        let round_up = if self.board.wraps_upward() { up - up.signum() * rows } else { up };
        let ways = [direct, (round_across, up), (across, round_up), (round_across, round_up)];
        let rank = |&way: &(i64, i64)| {
            (!is_move(way), way != direct && is_move(way), way.0.pow(2) + way.1.pow(2))
        };
        ways.into_iter().min_by_key(rank).unwrap_or(direct)
    }

    /// Cuts the curve where it crosses the board's edge, and moves each part onto the board.
    fn fold(&self, curve: Curve) -> Vec<Curve> {
        const SAMPLES: u32 = 48;
        let width = self.board.columns() as f64 * SQUARE;
        let height = self.board.rows() as f64 * SQUARE;
        let copy_at = |t: f64| {
            let (x, y) = curve.at(t);
            ((x / width).floor(), (y / height).floor())
        };
        let mut cuts = vec![0.0];
        for sample in 0..SAMPLES {
            let [mut low, mut high] =
                [sample, sample + 1].map(|at| f64::from(at) / f64::from(SAMPLES));
            if copy_at(low) != copy_at(high) {
                while high - low > 1e-5 {
                    let middle = low.midpoint(high);
                    *(if copy_at(middle) == copy_at(low) { &mut low } else { &mut high }) = middle;
                }
                cuts.push(high);
            }
        }
        cuts.push(1.0);
        let moved = |ends: &[f64]| {
            let (right, above) = copy_at(ends[0].midpoint(ends[1]));
            let Curve(points) = curve.part(ends[0], ends[1]);
            Curve(points.map(|(x, y)| (x - right * width, y - above * height)))
        };
        cuts.windows(2).filter(|ends| ends[1] - ends[0] > 1e-3).map(moved).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(route: &Route) -> impl Iterator<Item = Point> {
        route.curves.iter().flat_map(|curve| (0..=200).map(|t| curve.at(f64::from(t) / 200.0)))
    }

    #[test]
    fn no_edge_touches_a_third_vertex() {
        for n in [4, 5, 8, 12] {
            let graph = Graph::queens(n).unwrap();
            let router = Router::new(&graph).unwrap();
            for edge in graph.edges() {
                for (x, y) in samples(&router.route(edge.source(), edge.target())) {
                    let nearest = Square::new((y / SQUARE) as usize, (x / SQUARE) as usize);
                    let vertex = graph.board().unwrap().vertex(nearest).unwrap();
                    let (centre_x, centre_y) = router.centre(vertex);
                    let is_end = [edge.source(), edge.target()].contains(&vertex);
                    assert!(is_end || (x - centre_x).hypot(y - centre_y) > RADIUS, "{edge:?}");
                }
            }
        }
    }

    #[test]
    fn a_wrapped_edge_stays_on_the_board_and_joins_its_ends() {
        for piece in ["queen", "knight", "nightrider"] {
            let board = Board::new(5, 7).unwrap().torus();
            let graph = Graph::new(board, piece.parse().unwrap());
            let router = Router::new(&graph).unwrap();
            for edge in graph.edges() {
                let route = router.route(edge.source(), edge.target());
                let points: Vec<_> = samples(&route).collect();
                let inside =
                    |&(x, y): &Point| (-9.0..513.0).contains(&x) && (-9.0..369.0).contains(&y);
                assert!(points.iter().all(inside), "{edge:?}");
                let (end, wanted) = (points[points.len() - 1], router.centre(edge.target()));
                assert!((end.0 - wanted.0).hypot(end.1 - wanted.1) < 0.01, "{edge:?}");
            }
        }
    }
}

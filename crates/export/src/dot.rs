//! DOT, through dot-writer.

use std::{
    cell::OnceCell,
    fmt::Write as _,
    io::{self, BufWriter, Write},
};

use dot_writer::{Attributes, DotWriter, Node, Scope};
use queens_base::Error;
use queens_graph::{Board, Content, Graph};

use crate::{
    Drawing,
    curve::{self, Point, RADIUS, Route, Router},
    drawing::Look,
    escape,
    layout::{Layout, NAME_SIZE},
    names::{Names, unwritable},
    palette,
};

/// The height of a line of the legend, under the board.
const LEGEND_LINE: f64 = 18.0;

/// dot-writer unwraps every write, so this keeps the first error where the loops can see it.
struct Forgiving<'e, W> {
    out: W,
    error: &'e OnceCell<io::Error>,
}

impl<W: Write> Write for Forgiving<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Err(error) = self.out.write_all(bytes) {
            self.error.get_or_init(|| error);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Runs `body` inside `graph { … }`. Its second argument turns false after an error, and it
/// should then stop.
fn write(out: impl Write, body: impl FnOnce(&mut Scope, &dyn Fn() -> bool)) -> Result<(), Error> {
    let error = OnceCell::new();
    let mut out = Forgiving { out, error: &error };
    body(&mut DotWriter::from(&mut out).graph(), &|| error.get().is_none());
    let flushed = out.flush();
    Ok(error.into_inner().map_or(flushed, Err)?)
}

fn ids(graph: &Graph) -> Result<Names, Error> {
    let mut names = (0..graph.vertex_count()).map(|vertex| graph.name(vertex));
    if !graph.has_squares()
        && let Some(name) = names.find(|name| name.contains('\0'))
    {
        return Err(unwritable(&name, "DOT"));
    }
    Names::new(graph, |vertex| escape::dot_id(&graph.name(vertex)).into_owned())
}

/// A node, with a label where its id would not show as `text`.
fn node<'d, 'w>(scope: &'d mut Scope<'_, 'w>, id: &str, text: &str) -> Node<'d, 'w> {
    let mut node = scope.node_named(id);
    if id != text {
        node.set("label", &escape::dot_label(text), false);
    }
    node
}

pub(crate) fn write_plain(graph: &Graph, out: &mut impl Write) -> Result<(), Error> {
    let ids = ids(graph)?;
    write(out, |scope, is_open| {
        for vertex in (0..graph.vertex_count()).take_while(|_| is_open()) {
            node(scope, ids.get(vertex), &graph.name(vertex));
        }
        for edge in graph.edges().take_while(|_| is_open()) {
            scope.edge(ids.get(edge.source()), ids.get(edge.target()));
        }
    })
}

impl Drawing<'_> {
    /// Streams the drawing as DOT, which any Graphviz program draws the same way. Past 200 vertices
    /// or 600 edges, a graph without a board is left to Graphviz to lay out.
    pub fn write_dot(&self, mut out: impl Write) -> Result<(), Error> {
        self.check()?;
        write_drawing(self, &mut out)
    }
}

/// What gives the vertices and the edges their places.
enum Places<'g> {
    Board(Router<'g>),
    Layout(Layout),
    LeftToGraphviz,
}

impl<'g> Places<'g> {
    fn of(graph: &'g Graph) -> Self {
        match graph.vertex_count() {
            0 => Self::LeftToGraphviz,
            _ if let Some(router) = Router::new(graph) => Self::Board(router),
            1..=200 if graph.edge_count() <= 600 => Self::Layout(Layout::new(graph, &[])),
            _ => Self::LeftToGraphviz,
        }
    }

    /// In DOT, y runs upward.
    fn upward(&self, (x, y): Point) -> Point {
        (x, if let Self::Layout(layout) = self { layout.size.1 - y } else { y })
    }

    fn route(&self, a: usize, b: usize) -> Option<Route> {
        match self {
            Self::Board(router) => Some(router.route(a, b)),
            Self::Layout(layout) => Some(layout.route(a, b)),
            Self::LeftToGraphviz => None,
        }
    }
}

fn write_drawing(drawing: &Drawing, out: &mut dyn Write) -> Result<(), Error> {
    let graph = drawing.graph;
    let (ids, mut places) = (ids(graph)?, Places::of(graph));
    if let Places::Board(router) = &mut places {
        router.is_straight = drawing.is_straight;
    }
    write(BufWriter::with_capacity(1 << 16, out), |scope, is_open| {
        write_defaults(scope, drawing, &places);
        for vertex in (0..graph.vertex_count()).take_while(|_| is_open()) {
            let mut node = node(scope, ids.get(vertex), &graph.name(vertex));
            let centre = match &places {
                Places::Board(router) => Some(router.centre(vertex)),
                Places::Layout(layout) => {
                    let width = inches(2.0 * (layout.reaches[vertex] + layout.radius));
                    node.set("width", &width, false);
                    Some(places.upward(layout.centres[vertex]))
                }
                Places::LeftToGraphviz => None,
            };
            if let Some((x, y)) = centre {
                node.set("pos", &format!("{},{}", tenths(x), tenths(y)), true);
            }
            if let Some(class) = drawing.classes.get(vertex) {
                node.set("colour", &class.saturating_add(1).to_string(), false);
            }
            if drawing.look(vertex) != drawing.usual_look() {
                set_look(&mut *node, drawing.look(vertex));
            }
        }
        for layer in drawing.layers() {
            scope.edge_attributes().set("penwidth", &layer.width.to_string(), false);
            for edge in layer.edges.take_while(|_| is_open()) {
                let (source, target) = (edge.source(), edge.target());
                let colours = palette::of_kinds(edge.kinds());
                let colours: Vec<_> =
                    colours.map(|c| format!("{c}{:02X}", layer.opacity)).collect();
                let mut attributes = scope.edge(ids.get(source), ids.get(target)).attributes();
                attributes.set("color", &colours.join(":"), true);
                if let Some(route) = places.route(source, target) {
                    attributes.set("pos", &splines(&route, &places), true);
                    if route.wraps {
                        attributes.set("style", "dashed", false);
                    }
                }
            }
        }
    })
}

fn write_defaults(scope: &mut Scope, drawing: &Drawing, places: &Places) {
    let graph = drawing.graph;
    scope.set("comment", &graph.to_string(), true).set("outputorder", "edgesfirst", false);
    match places {
        Places::Board(Router { board, .. }) => {
            let (width, height) = curve::scaled(board.extent());
            let (legend, legend_width, legend_height) = legend(drawing, width);
            let frame =
                format!("0,{},{},{}", -legend_height, width.max(legend_width), tenths(height));
            let squares = squares(graph, board);
            // `nop2` keeps the positions of nodes and edges. It needs all of these to keep the frame.
            scope.set("layout", "nop2", false).set("notranslate", "true", false);
            scope.set("bb", &frame, true).set("pad", "0.15", false);
            scope.set("_background", &escape::dot_id(&(squares + &legend)), false);
        }
        Places::Layout(_) => _ = scope.set("layout", "nop2", false).set("pad", "0.15", false),
        Places::LeftToGraphviz => {
            _ = scope.set("layout", "neato", false).set("overlap", "scale", false)
        }
    }
    let mut nodes = scope.node_attributes();
    nodes.set("style", "filled", false).set("fontname", "Helvetica", false);
    if graph.has_squares() {
        let last = graph.vertex_count().checked_sub(1);
        let longest = last.map_or(0, |vertex| graph.name(vertex).len());
        nodes.set("shape", "circle", false).set("fixedsize", "true", false);
        nodes.set("width", &inches(2.0 * RADIUS), false);
        nodes.set("fontsize", &(24 / longest.max(2)).min(10).to_string(), false);
    } else if let Places::Layout(layout) = places {
        nodes.set("shape", "box", false).set("style", "filled,rounded", true);
        nodes.set("margin", "0", false).set("height", &inches(2.0 * layout.radius), false);
        nodes.set("fontsize", &NAME_SIZE.to_string(), false);
    }
    set_look(&mut nodes, drawing.usual_look());
}

fn set_look(attributes: &mut impl Attributes, look: Look) {
    attributes.set("fillcolor", &look.fill.to_string(), true);
    attributes.set("color", &look.outline.to_string(), true);
    attributes.set("fontcolor", &look.text.to_string(), true);
}

fn inches(points: f64) -> String {
    format!("{:.3}", points / 72.0)
}

fn splines(route: &Route, places: &Places) -> String {
    let mut text = String::new();
    for curve in &route.curves {
        for (point, after) in curve.0.into_iter().zip("   ;".chars()) {
            let (x, y) = places.upward(point);
            let _ = write!(text, "{},{}{after}", tenths(x), tenths(y));
        }
    }
    text.pop();
    text
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

/// The squares in xdot's drawing language, so that the graph holds no false nodes.
fn squares(graph: &Graph, board: &Board) -> String {
    let (corners, mut text) = (board.corners(), String::new());
    let colours = graph.regions().map(|regions| (regions, palette::of_regions(regions)));
    for cell in board.cells() {
        let (x, y) = board.centre(cell);
        let colour = match graph.content(cell) {
            Content::Vertex(at) if let Some((regions, colours)) = &colours => {
                colours[regions.of_vertex(at)]
            }
            Content::Vertex(_) => palette::TONES[board.tone(cell)],
            Content::Removed => palette::REMOVED_SQUARE,
            Content::Wall => palette::WALL,
        };
        let _ = write!(text, "c 9 -#FFFFFF00 C 7 -{colour} P {} ", corners.len());
        for (x, y) in corners.iter().map(|(across, up)| curve::scaled((x + across, y + up))) {
            let _ = write!(text, "{} {} ", tenths(x), tenths(y));
        }
    }
    for [(x, y), (to_x, to_y)] in graph.regions().into_iter().flat_map(curve::borders) {
        let _ =
            write!(text, "S 15 -setlinewidth(3) c 7 -{} L 2 {x} {y} {to_x} {to_y} ", palette::INK);
    }
    text
}

/// The legend in xdot's drawing language, with its width and height.
fn legend(drawing: &Drawing, room: f64) -> (String, f64, f64) {
    let mut text = String::from("S 15 -setlinewidth(2) F 10 9 -Helvetica ");
    let (mut x, mut y, mut width, mut height) = (0.0, -LEGEND_LINE, 0.0, 0.0);
    for kind in drawing.legend().iter() {
        let (name, letters) = (kind.name(), kind.name().len());
        let length = 22.0 + 5.6 * letters as f64;
        if x > 0.0 && x + length > room {
            (x, y) = (0.0, y - LEGEND_LINE);
        }
        let _ = write!(text, "c 7 -{} L 2 {x} {y} {} {y} ", palette::of_kind(kind), x + 16.0);
        let (ink, left, base) = (palette::INK, x + 21.0, y - 3.0);
        let _ = write!(text, "c 7 -{ink} T {left} {base} -1 0 {letters} -{name} ");
        (width, height) = ((x + length).max(width), 6.0 - y);
        x = (x + length + 10.0).round();
    }
    (text + "S 15 -setlinewidth(1) ", width, height)
}

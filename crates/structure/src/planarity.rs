//! Whether a graph can be drawn without crossings, by rustworkx's left-right test, and if not, which edges forbid it.

use queens_engine::{Control, Stop};
use queens_graph::{Graph, petgraph::graph::UnGraph};

use crate::{Finding, Found, Skip, Witness};

const MOST_VERTICES: usize = 1_000_000;
/// The search for a witness gives up once it has tested this many edges in all.
const MOST_TESTED: usize = 20_000_000;

type Pair = (usize, usize);

pub(crate) fn planar(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    // On a dense graph the first few vertices settle it, however many follow.
    let mut vertices = 4;
    loop {
        control.check()?;
        vertices = graph.vertex_count().min(2 * vertices);
        Skip::past(vertices as u128, MOST_VERTICES, "vertices")?;
        let earlier = |b| graph.neighbours(b).take_while(move |&a| a < b).map(move |a| (a, b));
        // By Euler's formula, this many edges are too many already.
        let edges = Vec::from_iter((0..vertices).flat_map(earlier).take(3 * vertices));
        if !is_planar(&edges) {
            let finding = Finding::truth(false, "it holds a subdivision of K5 or K3,3");
            let witness = kuratowski(edges, control).ok().flatten().map(Witness::Edges);
            return Ok(Finding { witness, ..finding });
        } else if vertices == graph.vertex_count() {
            return Ok(Finding::truth(true, ""));
        }
    }
}

fn is_planar(edges: &[Pair]) -> bool {
    let edges = edges.iter().map(|&(a, b)| (a as u32, b as u32));
    rustworkx_core::planar::is_planar(&UnGraph::<(), ()>::from_edges(edges))
}

/// Edges that are not planar, but would be without any one of them. The last edge of the shortest
/// stretch that is not planar must be among them, and no later one need be.
fn kuratowski(mut edges: Vec<Pair>, control: &Control) -> Result<Option<Vec<Pair>>, Stop> {
    let (mut needed, mut tested) = (0, 0);
    while needed < edges.len() {
        let (mut planar_below, mut shortest) = (needed, edges.len());
        while planar_below < shortest {
            control.check()?;
            let length = planar_below.midpoint(shortest);
            tested += edges.len();
            match is_planar(&edges[..length]) {
                _ if tested > MOST_TESTED => return Ok(None),
                true => planar_below = length + 1,
                false => shortest = length,
            }
        }
        edges.truncate(shortest);
        edges.rotate_right(1);
        needed += 1;
    }
    edges.sort_unstable();
    Ok(Some(edges))
}

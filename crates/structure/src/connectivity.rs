//! The fewest vertices whose removal disconnects a graph, by Menger's theorem and petgraph's maximum flows.

use queens_engine::Control;
use queens_graph::{
    Graph,
    petgraph::{
        Direction::{Incoming, Outgoing},
        algo::{articulation_points::articulation_points, dinics},
        graph::{DiGraph, NodeIndex},
        visit::EdgeRef,
    },
};

use crate::{Finding, Found, Skip, Value, Witness, distances::is_connected, lists::Lists};

/// The network takes some 60 bytes for each edge.
const MOST_EDGES: usize = 5_000_000;

pub(crate) fn connectivity(graph: &Graph, control: &Control) -> Found {
    if !is_connected(graph, control)? {
        return Ok(Finding::new(Value::number(0), "not connected"));
    }
    Skip::past(graph.edge_count(), MOST_EDGES, "edges")?;
    let lists = &Lists::of(graph);
    let least = lists.vertices().min_by_key(|&own| lists.around(own).len()).unwrap_or(0);
    let around = lists.around(least);
    if around.len() + 1 == lists.len() {
        return Ok(Finding::new(Value::number(around.len()), "every two vertices are adjacent"));
    }
    let found = |low, cut: Vec<usize>, why| {
        Ok(Finding::new(Value::between(low, cut.len()), why).with(Witness::Set(cut)))
    };
    if let Some(vertex) = articulation_points(graph).into_iter().min() {
        return found(1, vec![vertex], "");
    }
    // A smallest cut parts this vertex from another, or else holds it and parts two of its neighbours
    // (Esfahanian and Hakimi, 1984).
    let neighbours = around
        .iter()
        .flat_map(|&a| around.iter().take_while(move |&&b| b < a).map(move |&b| (a, b)));
    let pairs = lists.vertices().map(|other| (least, other)).chain(neighbours);
    let (network, mut cut) =
        (network(lists), Vec::from_iter(around.iter().map(|&own| own as usize)));
    let is_adjacent = |a: u32, b: &u32| lists.around(a).binary_search(b).is_ok();
    for (a, b) in pairs.filter(|(a, b)| a != b && !is_adjacent(*a, b)) {
        if cut.len() == 2 || control.check().is_err() {
            return found(2, cut, "at least 2: no single vertex disconnects it");
        }
        if lists.around(a).iter().filter(|common| is_adjacent(b, common)).count() < cut.len() {
            let (paths, flows) = dinics(&network, exit(a), entrance(b));
            if (paths as usize) < cut.len() {
                cut = cut_of(&network, &flows, a);
            }
        }
    }
    found(cut.len(), cut, "as many separate paths join any two vertices")
}

fn entrance(vertex: u32) -> NodeIndex {
    (2 * vertex).into()
}

fn exit(vertex: u32) -> NodeIndex {
    (2 * vertex + 1).into()
}

/// Each vertex is an arc that takes one path. The edges take more, so that no smallest cut has one.
fn network(lists: &Lists) -> DiGraph<(), u32> {
    let arcs = lists.vertices().flat_map(|vertex| {
        let edges =
            lists.around(vertex).iter().map(move |&other| (exit(vertex), entrance(other), 2));
        edges.chain([(entrance(vertex), exit(vertex), 1)])
    });
    DiGraph::from_edges(arcs)
}

/// The vertices that more flow from `source` could enter but not leave.
fn cut_of(network: &DiGraph<(), u32>, flows: &[u32], source: u32) -> Vec<usize> {
    let (mut is_reached, mut open) = (vec![false; network.node_count()], vec![exit(source)]);
    while let Some(node) = open.pop() {
        if !std::mem::replace(&mut is_reached[node.index()], true) {
            let ahead = network.edges_directed(node, Outgoing);
            open.extend(
                ahead.filter(|arc| flows[arc.id().index()] < *arc.weight()).map(|arc| arc.target()),
            );
            let behind = network.edges_directed(node, Incoming);
            open.extend(behind.filter(|arc| flows[arc.id().index()] > 0).map(|arc| arc.source()));
        }
    }
    (0..network.node_count() / 2)
        .filter(|own| is_reached[2 * own] && !is_reached[2 * own + 1])
        .collect()
}

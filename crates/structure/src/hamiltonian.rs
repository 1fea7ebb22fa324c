//! Hamiltonian cycles: by simple obstacles, then by Pósa's rotations, and last by SAT.

use fastrand::Rng;
use queens_engine::Control;
use queens_engine::sat::{Cnf, Sat};
use queens_graph::Graph;

use crate::{
    Finding, Value, Witness,
    distances::{bipartite, is_connected},
    finding::{Found, Skip},
};

const MOST_EDGES: usize = 20_000_000;
const MOST_EDGES_FOR_SAT: usize = 200_000;
const ATTEMPTS: usize = 20;

pub(crate) fn find(graph: &Graph, control: &Control) -> Found {
    let no = |evidence: &str| Ok(Finding::new(Value::Truth(false), evidence));
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    if graph.vertex_count() < 3 || graph.degrees().any(|degree| degree < 2) {
        return no("a cycle needs three vertices, each with two neighbours");
    }
    if !is_connected(graph, control)? {
        return no("not connected");
    }
    if let Some(Witness::Classes(sides)) = bipartite(graph, control)?.witness
        && 2 * sides.iter().sum::<usize>() != sides.len()
    {
        return no("bipartite, with sides of different sizes");
    }
    Skip::past(graph.edge_count(), MOST_EDGES, "edges")?;
    let mut rng = Rng::with_seed(0);
    let rotated = (0..ATTEMPTS)
        .map(|_| rotate(graph, control, &mut rng))
        .find_map(Result::transpose)
        .transpose()?;
    match rotated.map_or_else(|| solve(graph, control), |cycle| Ok(Some(cycle)))? {
        Some(cycle) => Ok(Finding::new(Value::Truth(true), "").with(Witness::Cycle(cycle))),
        None => no("the SAT solver proved that there is no such cycle"),
    }
}

/// Extends a path by Warnsdorff's rule, to the neighbour with the fewest ways on. When it is stuck,
/// joins its end to an earlier vertex and reverses the rest, which gives it a new end.
fn rotate(graph: &Graph, control: &Control, rng: &mut Rng) -> Result<Option<Vec<usize>>, Skip> {
    let count = graph.vertex_count();
    let mut ways_on: Vec<_> = graph.degrees().collect();
    let (mut path, mut place) = (Vec::with_capacity(count), vec![None; count]);
    let mut next = Some(rng.usize(..count));
    for _ in 0..50 * count {
        control.check()?;
        if let Some(vertex) = next {
            place[vertex] = Some(path.len());
            path.push(vertex);
            graph.neighbours(vertex).for_each(|other| ways_on[other] -= 1);
        } else {
            let earlier: Vec<_> =
                graph.neighbours(path[path.len() - 1]).filter_map(|other| place[other]).collect();
            let from =
                if rng.usize(..16) == 0 { 0 } else { earlier[rng.usize(..earlier.len())] + 1 };
            path[from..].reverse();
            (from..path.len()).for_each(|at| place[path[at]] = Some(at));
        }
        let end = path[path.len() - 1];
        if path.len() == count && graph.edge(end, path[0]).is_some() {
            return Ok(Some(path));
        }
        next = graph
            .neighbours(end)
            .filter(|&other| place[other].is_none())
            .min_by_key(|&other| ways_on[other]);
    }
    Ok(None)
}

/// Asks for two edges at each vertex. While those form several cycles, asks that each be left.
fn solve(graph: &Graph, control: &Control) -> Result<Option<Vec<usize>>, Skip> {
    Skip::past(graph.edge_count(), MOST_EDGES_FOR_SAT, "edges")?;
    let edges: Vec<_> = graph.edges().map(|edge| [edge.source(), edge.target()]).collect();
    let mut at_vertex = vec![Vec::new(); graph.vertex_count()];
    edges
        .iter()
        .zip(1..)
        .for_each(|(ends, variable)| ends.iter().for_each(|&end| at_vertex[end].push(variable)));
    let mut formula = Cnf::new(edges.len());
    at_vertex.iter().for_each(|variables| formula.between(2, 2, variables));
    let other_end =
        |variable: i32, vertex: usize| edges[variable as usize - 1].iter().sum::<usize>() - vertex;

    let mut sat = Sat::new(&formula, control)?;
    while let Some(chosen) = sat.solve(edges.len())? {
        let mut cycle_of = vec![None; graph.vertex_count()];
        for start in 0..graph.vertex_count() {
            let (mut cycle, mut next) = (Vec::new(), cycle_of[start].is_none().then_some(start));
            while let Some(vertex) = next {
                cycle_of[vertex] = Some(start);
                cycle.push(vertex);
                let taken = at_vertex[vertex]
                    .iter()
                    .filter(|&&variable| chosen.binary_search(&(variable as usize)).is_ok());
                next = taken
                    .map(|&variable| other_end(variable, vertex))
                    .find(|&other| cycle_of[other].is_none());
            }
            if cycle.len() == graph.vertex_count() {
                return Ok(Some(cycle));
            }
            let cycle_of = &cycle_of;
            let exits = |&vertex: &usize| {
                at_vertex[vertex]
                    .iter()
                    .filter(move |&&v| cycle_of[other_end(v, vertex)] != Some(start))
            };
            if !cycle.is_empty() {
                sat.add(&Vec::from_iter(cycle.iter().flat_map(exits).copied()));
            }
        }
    }
    Ok(None)
}

//! Hamiltonian cycles: by simple obstacles, then by a pattern, then by Pósa's rotations, and last by SAT.

use fastrand::Rng;
use queens_engine::Control;
use queens_engine::sat::{Cnf, Sat};
use queens_graph::Graph;

use crate::{
    Finding, Found, Skip, Witness,
    distances::{bipartite, is_connected},
};

const MOST_EDGES: usize = 20_000_000;
const MOST_EDGES_FOR_SAT: usize = 200_000;
const ATTEMPTS: usize = 20;

pub(crate) fn find(graph: &Graph, control: &Control) -> Found {
    let no = |evidence: &str| Ok(Finding::truth(false, evidence));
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
    if let Some(cycle) = serpentine(graph) {
        return Ok(Finding::truth(true, "").with(Witness::Cycle(cycle)));
    }
    Skip::past(graph.edge_count(), MOST_EDGES, "edges")?;
    let mut rng = Rng::with_seed(0);
    let rotated = (0..ATTEMPTS).find_map(|_| rotate(graph, control, &mut rng).transpose());
    match rotated.map_or_else(|| solve(graph, control), |cycle| cycle.map(Some))? {
        Some(cycle) => Ok(Finding::truth(true, "").with(Witness::Cycle(cycle))),
        None => no("the SAT solver proved that there is no such cycle"),
    }
}

/// A cycle that is easy to follow in a picture, if the piece can make its steps. It winds along the rows,
/// and comes back down the first column. Of an odd number of rows, it takes the last two together.
fn serpentine(graph: &Graph) -> Option<Vec<usize>> {
    let board = graph.rectangle().filter(|board| board.removed().len() == 0)?;
    let (rows, columns) = (board.rows(), board.columns());
    let single = rows.checked_sub(2 * (rows % 2))?;
    let along = |row: usize| {
        (1..columns)
            .map(move |at| row * columns + if row.is_multiple_of(2) { at } else { columns - at })
    };
    let across = |at: usize| [1 - at % 2, at % 2].map(|row| (single + row + 1) * columns - at);
    let mut cycle = Vec::from_iter((0..single).flat_map(along));
    cycle.extend((1..columns).filter(|_| single < rows).flat_map(across));
    let turn = cycle.len();
    cycle.extend((0..rows).rev().map(|row| row * columns));
    let is_cycle = |cycle: &[usize]| {
        cycle.iter().zip(cycle.iter().cycle().skip(1)).all(|(&a, &b)| graph.edge(a, b).is_some())
    };
    if !is_cycle(&cycle) {
        // A rook cannot take the one diagonal step that an odd board needs.
        cycle.swap(turn, turn + 1);
    }
    is_cycle(&cycle).then_some(cycle)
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
            let around = graph.neighbours(path[path.len() - 1]);
            let earlier = Vec::from_iter(around.filter_map(|other| place[other]));
            let from =
                if rng.usize(..16) == 0 { 0 } else { earlier[rng.usize(..earlier.len())] + 1 };
            path[from..].reverse();
            (from..path.len()).for_each(|at| place[path[at]] = Some(at));
        }
        let end = path[path.len() - 1];
        if path.len() == count && graph.edge(end, path[0]).is_some() {
            return Ok(Some(path));
        }
        let unvisited = graph.neighbours(end).filter(|&other| place[other].is_none());
        next = unvisited.min_by_key(|&other| ways_on[other]);
    }
    Ok(None)
}

/// Asks for two edges at each vertex. While those form several subtours, asks for an edge out of each.
fn solve(graph: &Graph, control: &Control) -> Result<Option<Vec<usize>>, Skip> {
    Skip::past(graph.edge_count(), MOST_EDGES_FOR_SAT, "edges")?;
    let edges = graph.edge_count() as usize;
    // For each vertex: the variable of each of its edges, with the edge's other end.
    let mut incident = vec![Vec::new(); graph.vertex_count()];
    for (edge, variable) in graph.edges().zip(1i32..) {
        incident[edge.source()].push((variable, edge.target()));
        incident[edge.target()].push((variable, edge.source()));
    }
    let mut formula = Cnf::new(edges);
    for around in &incident {
        formula.between(2, 2, &Vec::from_iter(around.iter().map(|&(variable, _)| variable)));
    }

    let mut sat = Sat::new(&formula, control)?;
    while let Some(chosen) = sat.solve(edges)? {
        let is_chosen = |edge: &&(i32, usize)| chosen.binary_search(&(edge.0 as usize)).is_ok();
        let mut cycle_of = vec![None; graph.vertex_count()];
        for start in 0..graph.vertex_count() {
            let (mut cycle, mut next) = (Vec::new(), cycle_of[start].is_none().then_some(start));
            while let Some(vertex) = next {
                cycle_of[vertex] = Some(start);
                cycle.push(vertex);
                let mut ends = incident[vertex].iter().filter(is_chosen).map(|&(_, end)| end);
                next = ends.find(|&end| cycle_of[end].is_none());
            }
            if cycle.len() == graph.vertex_count() {
                return Ok(Some(cycle));
            } else if !cycle.is_empty() {
                let around = cycle.iter().flat_map(|&vertex| &incident[vertex]);
                let exits = around.filter(|&&(_, end)| cycle_of[end] != Some(start));
                sat.add(&Vec::from_iter(exits.map(|&(variable, _)| variable)));
            }
        }
    }
    Ok(None)
}

//! The chromatic number.
//!
//! A clique needs a colour for each vertex, and a colour holds at most a maximum independent set:
//! those bound it from below. Heuristics and a pattern for boards bound it from above. Each number
//! between is then settled by exact cover if every colour must be a maximum set, and else by SAT.

mod cover;
mod heuristics;

use std::time::Duration;

use queens_graph::{BitGraph, Graph};
use queens_independent::{
    Control, Optimum, Search,
    sat::{Cnf, Sat},
};

use crate::{
    Finding, Value, Witness,
    distances::bipartite,
    finding::{Found, Skip},
};

/// The bounds from below are only helps, and get this long each.
const BOUND_TIME: Duration = Duration::from_secs(1);
const MOST_CLAUSES: usize = 30_000_000;

type Colours = Vec<usize>;

fn count(colours: &Colours) -> usize {
    Witness::classes(colours.iter().copied()).1
}

pub(crate) fn chromatic_number(graph: &Graph, control: &Control) -> Found {
    if let Some(Witness::Classes(sides)) = bipartite(graph, control)?.witness {
        let (classes, colours) = Witness::classes(sides);
        let evidence = if colours == 2 { "at least 2: it has an edge" } else { "" };
        return Ok(Finding::new(Value::number(colours), evidence).with(classes));
    }
    let bits = &BitGraph::new(graph).map_err(queens_independent::Error::from)?;
    let briefly = |graph: &Graph| {
        let time = control.time_left().map_or(BOUND_TIME, |left| BOUND_TIME.min(left / 4));
        Search::new(graph).control(&control.clone().time_limit(time)).bracket(Optimum::Independent)
    };
    let clique = briefly(&graph.clone().complement())?.set;
    let (mut low, mut proof) = match clique.len() {
        0..3 => (3, "it has an odd cycle".to_owned()),
        size => (size, format!("it has a clique of {size}")),
    };
    let mut best = heuristics::by_saturation(bits, control)?;
    best = heuristics::by_pattern(graph, low..count(&best)).unwrap_or(best);

    let mut narrow = || -> Result<(), Skip> {
        let most_alike =
            if low < count(&best) { briefly(graph)?.bound } else { graph.vertex_count() };
        if graph.vertex_count().div_ceil(most_alike) > low {
            (low, proof) = (
                graph.vertex_count().div_ceil(most_alike),
                format!("a colour has at most {most_alike} vertices"),
            );
        }
        while low < count(&best)
            && let Some(fewer) = heuristics::by_tabu_search(bits, &best, count(&best) - 1, control)?
        {
            best = fewer;
        }
        while low < count(&best) {
            let is_tight = low * most_alike == graph.vertex_count();
            let sets = if is_tight { cover::sets(graph, most_alike, control)? } else { None };
            let (found, method) = match sets {
                Some(sets) => (
                    cover::colouring(graph, &sets, control)?,
                    format!("no {low} independent sets of {most_alike} cover the vertices"),
                ),
                None => (
                    by_sat(graph, low, &clique, control)?,
                    format!("the SAT solver proved {low} too few"),
                ),
            };
            match found {
                Some(colours) => best = colours,
                None => (low, proof) = (low + 1, method),
            }
        }
        Ok(())
    };
    // Whatever ends the work, the bounds so far hold.
    let _ = narrow();
    let (classes, high) = Witness::classes(best);
    Ok(Finding::new(Value::between(low, high), format!("at least {low}: {proof}")).with(classes))
}

/// Giving the clique its colours in advance spares the solver their permutations.
fn by_sat(
    graph: &Graph,
    colours: usize,
    clique: &[usize],
    control: &Control,
) -> Result<Option<Colours>, Skip> {
    Skip::past(graph.edge_count() * colours as u128, MOST_CLAUSES, "clauses")?;
    let variables = graph.vertex_count() * colours;
    let has = |vertex: usize, colour: usize| (vertex * colours + colour + 1) as i32;
    let mut formula = Cnf::new(variables);
    (0..graph.vertex_count())
        .for_each(|vertex| formula.add((0..colours).map(|colour| has(vertex, colour))));
    for edge in graph.edges() {
        (0..colours).for_each(|colour| {
            formula.add([-has(edge.source(), colour), -has(edge.target(), colour)])
        });
    }
    clique.iter().enumerate().for_each(|(colour, &vertex)| formula.add([has(vertex, colour)]));
    Ok(Sat::new(&formula, control)?.solve(variables)?.map(|chosen| {
        let mut colouring = vec![0; graph.vertex_count()];
        chosen
            .into_iter()
            .for_each(|variable| colouring[(variable - 1) / colours] = (variable - 1) % colours);
        colouring
    }))
}

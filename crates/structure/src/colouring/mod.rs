//! The chromatic number.
//!
//! A clique needs a colour for each vertex, and a colour holds at most a maximum independent set:
//! those bound it from below. Heuristics and a pattern for boards bound it from above. Each number
//! between is then settled by exact cover if every colour must be a maximum set, and else by SAT.

mod cover;
mod heuristics;
mod tabu;

use std::time::Duration;

use queens_engine::Best;
use queens_engine::Control;
use queens_engine::sat::{Cnf, Sat};
use queens_graph::{BitGraph, Graph};

use crate::{
    Finding, Value, Witness,
    distances::bipartite,
    finding::{Found, Skip},
};
use heuristics::Colours;

/// The bounds from below are only helps, and get this long each.
const BOUND_TIME: Duration = Duration::from_secs(1);
const MOST_CLAUSES: usize = 30_000_000;

fn count(colours: &Colours) -> usize {
    Witness::classes(colours.iter().copied()).1
}

pub(crate) fn chromatic_number(graph: &Graph, control: &Control) -> Found {
    if let Some(Witness::Classes(sides)) = bipartite(graph, control)?.witness {
        let (classes, colours) = Witness::classes(sides);
        let evidence = if colours == 2 { "at least 2: it has an edge" } else { "" };
        return Ok(Finding::new(Value::number(colours), evidence).with(classes));
    }
    let bits = BitGraph::new(graph)?;
    let clique = briefly_independent(&graph.clone().complement(), control)?.set().to_vec();
    let (low, proof) = match clique.len() {
        0..3 => (3, "it has an odd cycle".to_owned()),
        size => (size, format!("it has a clique of {size}")),
    };
    let greedy = heuristics::by_saturation(&bits, control)?;
    let best = heuristics::by_pattern(graph, low..count(&greedy)).unwrap_or(greedy);
    let mut bounds = ColourBounds { low, proof, best };
    // Whatever ends the work, the bounds so far hold.
    let _ = bounds.close(graph, &bits, &clique, control);
    let ColourBounds { low, proof, best } = bounds;
    let (classes, high) = Witness::classes(best);
    Ok(Finding::new(Value::between(low, high), format!("at least {low}: {proof}")).with(classes))
}

fn briefly_independent(graph: &Graph, control: &Control) -> Result<Best, Skip> {
    let time = control.time_left().map_or(BOUND_TIME, |left| BOUND_TIME.min(left / 4));
    crate::optima::largest_set(graph, &control.clone().time_limit(time))
}

/// The fewest colours that may do, why no fewer will, and the best colouring so far.
struct ColourBounds {
    low: usize,
    proof: String,
    best: Colours,
}

impl ColourBounds {
    fn is_open(&self) -> bool {
        self.low < count(&self.best)
    }

    fn close(
        &mut self,
        graph: &Graph,
        bits: &BitGraph,
        clique: &[usize],
        control: &Control,
    ) -> Result<(), Skip> {
        if !self.is_open() {
            return Ok(());
        }
        let most_alike = briefly_independent(graph, control)?.bound().to_f64() as usize;
        let needed = graph.vertex_count().div_ceil(most_alike);
        if needed > self.low {
            (self.low, self.proof) =
                (needed, format!("a colour has at most {most_alike} vertices"));
        }
        while self.is_open()
            && let Some(fewer) = tabu::colouring(bits, &self.best, count(&self.best) - 1, control)?
        {
            self.best = fewer;
        }
        while self.is_open() {
            let low = self.low;
            let is_tight = low * most_alike == graph.vertex_count();
            let (found, proof) = if is_tight
                && let Some(sets) = cover::sets(graph, most_alike, control)?
            {
                let proof = format!("no {low} independent sets of {most_alike} cover the vertices");
                (cover::colouring(graph, &sets, control)?, proof)
            } else {
                let proof = format!("the SAT solver proved {low} too few");
                (by_sat(graph, low, clique, control)?, proof)
            };
            match found {
                Some(colours) => self.best = colours,
                None => (self.low, self.proof) = (low + 1, proof),
            }
        }
        Ok(())
    }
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
    for vertex in 0..graph.vertex_count() {
        formula.add((0..colours).map(|colour| has(vertex, colour)));
    }
    for edge in graph.edges() {
        for colour in 0..colours {
            formula.add([-has(edge.source(), colour), -has(edge.target(), colour)]);
        }
    }
    clique.iter().enumerate().for_each(|(colour, &vertex)| formula.add([has(vertex, colour)]));
    let Some(chosen) = Sat::new(&formula, control)?.solve(variables)? else { return Ok(None) };
    let mut colouring = vec![0; graph.vertex_count()];
    for variable in chosen {
        colouring[(variable - 1) / colours] = (variable - 1) % colours;
    }
    Ok(Some(colouring))
}

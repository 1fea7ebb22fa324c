//! The chromatic number.
//!
//! A clique needs a colour for each vertex, and a colour holds at most a maximum independent set:
//! those bound it from below. Heuristics and a pattern for boards bound it from above. Each number
//! between is then settled by exact cover if every colour must be a maximum set, and else by SAT.

mod cover;
mod heuristics;
mod tabu;

use std::time::Duration;

use queens_engine::sat::{Cnf, Sat};
use queens_engine::{Best, Control};
use queens_graph::{BitGraph, Graph};

use crate::{Finding, Found, Skip, Value, Witness, distances::bipartite};
use heuristics::Colours;

/// The time for each search for a lower bound, which need not finish.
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
    let mut bounds = Bounds { graph, control, clique, low, proof, best };
    // Whatever ends the work, the bounds so far hold.
    let _ = bounds.close(&bits);
    let Bounds { low, proof, best, .. } = bounds;
    let (classes, high) = Witness::classes(best);
    Ok(Finding::new(Value::between(low, high), format!("at least {low}: {proof}")).with(classes))
}

fn briefly_independent(graph: &Graph, control: &Control) -> Result<Best, Skip> {
    let time = control.time_left().map_or(BOUND_TIME, |left| BOUND_TIME.min(left / 4));
    crate::optima::largest_set(graph, &control.clone().time_limit(time))
}

/// What is known so far of the chromatic number.
struct Bounds<'g> {
    graph: &'g Graph,
    control: &'g Control,
    clique: Vec<usize>,
    /// The lower bound, and how it was proved.
    low: usize,
    proof: String,
    best: Colours,
}

impl Bounds<'_> {
    fn is_open(&self) -> bool {
        self.low < count(&self.best)
    }

    fn close(&mut self, bits: &BitGraph) -> Result<(), Skip> {
        let Self { graph, control, .. } = *self;
        if !self.is_open() {
            return Ok(());
        }
        let most_alike = briefly_independent(graph, control)?.bound().to_f64() as usize;
        let needed = graph.vertex_count().div_ceil(most_alike);
        if needed > self.low {
            self.low = needed;
            self.proof = format!("a colour has at most {most_alike} vertices");
        }
        while self.is_open()
            && let Some(fewer) = tabu::colouring(bits, &self.best, count(&self.best) - 1, control)?
        {
            self.best = fewer;
        }
        while self.is_open() {
            let low = self.low;
            let is_tight = low * most_alike == graph.vertex_count();
            let sets = if is_tight { cover::sets(graph, most_alike, control)? } else { None };
            let (found, proof) = if let Some(sets) = sets {
                let proof = format!("no {low} independent sets of {most_alike} cover the vertices");
                (cover::find(graph, &sets, control)?, proof)
            } else {
                (self.by_sat(low)?, format!("the SAT solver proved {low} too few"))
            };
            match found {
                Some(colours) => self.best = colours,
                None => (self.low, self.proof) = (low + 1, proof),
            }
        }
        Ok(())
    }

    /// Giving the clique its colours in advance spares the solver their permutations.
    fn by_sat(&self, colours: usize) -> Result<Option<Colours>, Skip> {
        let Self { graph, control, clique, .. } = self;
        Skip::past(graph.edge_count() * colours as u128, MOST_CLAUSES, "clauses")?;
        let variables = graph.vertex_count() * colours;
        let has = |vertex: usize, colour: usize| (vertex * colours + colour + 1) as i32;
        let mut formula = Cnf::new(variables);
        for vertex in 0..graph.vertex_count() {
            formula.add((0..colours).map(|colour| has(vertex, colour)));
        }
        for (a, b) in graph.edges().map(|edge| (edge.source(), edge.target())) {
            (0..colours).for_each(|colour| formula.add([-has(a, colour), -has(b, colour)]));
        }
        clique.iter().enumerate().for_each(|(colour, &vertex)| formula.add([has(vertex, colour)]));
        let Some(chosen) = Sat::new(&formula, control)?.solve(variables)? else { return Ok(None) };
        let mut colouring = vec![0; graph.vertex_count()];
        for variable in chosen {
            colouring[(variable - 1) / colours] = (variable - 1) % colours;
        }
        Ok(Some(colouring))
    }
}

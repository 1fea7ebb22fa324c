//! Whether a set can take a vertex from every clique of a cover, as a question for the SAT solver.
//!
//! Graphs that encode a colouring, a schedule or a formula have such a set just when that has a
//! solution. Learning from conflicts finds it where a tree and local search both fail.

use std::rc::Rc;

use queens_engine::sat::{Cnf, Sat};
use queens_engine::{Control, Error, Stop};

use super::{
    bounds::{better_cover, for_each_clique},
    contest::{Competitor, Turn},
};
use crate::sparse::Sparse;

/// The solver is tried only once the best set, with one more vertex, reaches this part of the bound.
const NEARLY: f64 = 0.95;
/// About the nanoseconds of a decision, for each edge at a vertex.
const STEP_COST: f64 = 600.0;

/// For a graph whose weights are equal.
pub(super) struct Tight {
    graph: Rc<Sparse>,
    /// With the weight of the cover.
    solver: Option<(Sat, i128)>,
}

impl Tight {
    pub fn new(graph: &Rc<Sparse>) -> Self {
        Self { graph: Rc::clone(graph), solver: None }
    }
}

impl Competitor for Tight {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let (graph, control) = (&*self.graph, saved.control());
        if ((incumbent.to_beat() + graph.weight(0)) as f64) < NEARLY * incumbent.bound as f64 {
            return Ok(());
        }
        let (sat, cover) = match &mut self.solver {
            Some(solver) => solver,
            none => none.insert(start(graph, control)?),
        };
        if *cover > incumbent.bound {
            return Ok(());
        }
        let steps = nanoseconds / (STEP_COST * graph.targets.len() as f64 / graph.len() as f64);
        let vertex = |&variable: &usize| variable as u32 - 1;
        match sat.solve_within(graph.len(), steps as i64)? {
            Some(Some(model)) => incumbent.offer(model.iter().map(vertex).collect(), *cover),
            Some(None) => incumbent.bound = *cover - graph.weight(0),
            None => {}
        }
        Ok(())
    }
}

fn start(graph: &Sparse, control: &Control) -> Result<(Sat, i128), Stop> {
    let (mut formula, variable) = (Cnf::new(graph.len()), |vertex: &u32| *vertex as i32 + 1);
    let cover = for_each_clique(graph, better_cover(graph).1, |clique| {
        formula.add(clique.iter().map(variable))
    });
    for vertex in graph.vertices() {
        let later = graph.neighbours(vertex).iter().filter(|&&other| other > vertex);
        later.for_each(|other| formula.add([-variable(&vertex), -variable(other)]));
    }
    Ok((Sat::new(&formula, control)?, cover))
}

//! The search for a colouring with a given number of colours.
//!
//! A vertex with fewer neighbours than that can always be coloured last, so it is set aside. That may free
//! others. What remains falls into parts, on each of which the methods take turns.

use std::{cmp::Reverse, collections::HashMap};

use queens_engine::{Control, Stop};

use super::{
    Colours, NONE,
    evictions::Evictions,
    formula::Formula,
    greedy::give_lowest,
    lists::Lists,
    tabu::{MOST_ENTRIES, Tabu},
};

const MOST_CLAUSES: usize = 8_000_000;
/// About the nanoseconds of loading a clause.
const CLAUSE_COST: f64 = 40.0;

pub(super) enum Outcome {
    Coloured(Colours),
    Impossible,
    Open,
}

pub(super) struct Attempt {
    pub count: usize,
    colours: Colours,
    peeled: Vec<u32>,
    parts: Vec<Part>,
}

struct Part {
    graph: Lists,
    vertices: Vec<u32>,
    clique: Vec<u32>,
    /// The largest classes of an earlier colouring.
    start: Colours,
    evictions: Option<Evictions>,
    tabu: Option<Tabu>,
    formula: Option<Box<Formula>>,
}

impl Attempt {
    /// `known` has more colours than `count`, and `clique` no more vertices.
    pub fn new(graph: &Lists, count: usize, known: &Colours, clique: &[u32]) -> Self {
        let (peeled, parts) = graph.peel(count);
        let part = |(graph, vertices): (Lists, Vec<u32>)| {
            let mut sizes = HashMap::new();
            vertices.iter().for_each(|&at| *sizes.entry(known[at as usize]).or_insert(0) += 1);
            let mut classes = Vec::from_iter(sizes);
            classes.sort_unstable_by_key(|&(colour, size)| (Reverse(size), colour));
            let kept: HashMap<_, _> =
                classes.into_iter().map(|own| own.0).zip(0..count as u32).collect();
            let start =
                vertices.iter().map(|&at| kept.get(&known[at as usize]).copied().unwrap_or(NONE));
            let clique =
                graph.vertices().filter(|&at| clique.binary_search(&vertices[at as usize]).is_ok());
            let (start, clique) = (start.collect(), clique.collect());
            Part { graph, vertices, clique, start, evictions: None, tabu: None, formula: None }
        };
        Self {
            count,
            colours: vec![NONE; graph.len()],
            peeled,
            parts: parts.into_iter().map(part).collect(),
        }
    }

    /// Gives about so many nanoseconds to each local search, and to the SAT solver.
    pub fn advance(
        &mut self,
        graph: &Lists,
        times: [f64; 2],
        control: &Control,
    ) -> Result<Outcome, Stop> {
        let arcs: usize = self.parts.iter().map(|part| part.graph.arcs()).sum();
        for at in (0..self.parts.len()).rev() {
            let part = &mut self.parts[at];
            let times = times.map(|time| time * part.graph.arcs() as f64 / arcs as f64);
            match part.advance(self.count, times, control)? {
                Outcome::Coloured(colours) => {
                    let vertices = self.parts.swap_remove(at).vertices;
                    vertices
                        .iter()
                        .zip(colours)
                        .for_each(|(&at, own)| self.colours[at as usize] = own);
                }
                Outcome::Impossible => return Ok(Outcome::Impossible),
                Outcome::Open => {}
            }
        }
        if !self.parts.is_empty() {
            return Ok(Outcome::Open);
        }
        self.peeled.iter().rev().for_each(|&vertex| give_lowest(graph, &mut self.colours, vertex));
        Ok(Outcome::Coloured(std::mem::take(&mut self.colours)))
    }
}

impl Part {
    fn advance(
        &mut self,
        count: usize,
        [search, proof]: [f64; 2],
        control: &Control,
    ) -> Result<Outcome, Stop> {
        let Self { graph, clique, start, evictions, tabu, formula, .. } = self;
        if search > 0.0 {
            let evictions = evictions.get_or_insert_with(|| Evictions::new(start.clone(), count));
            if ends_within(search, control, || evictions.step(graph))? {
                return Ok(Outcome::Coloured(evictions.colours.clone()));
            }
        }
        if search > 0.0 && graph.len() * count <= MOST_ENTRIES {
            let tabu = tabu.get_or_insert_with(|| Tabu::new(graph, start.clone(), count));
            if ends_within(search, control, || tabu.step(graph))? {
                return Ok(Outcome::Coloured(tabu.colours.clone()));
            }
        }
        let clauses = (graph.arcs() / 2 + 8 * graph.len()) * count;
        if formula.is_none() && proof > CLAUSE_COST * clauses as f64 && clauses <= MOST_CLAUSES {
            *formula = Some(Box::new(Formula::new(graph, count, clique, control)?));
        }
        formula.as_mut().map_or(Ok(Outcome::Open), |formula| formula.advance(proof))
    }
}

/// Whether a local search runs out of steps in about this time.
fn ends_within(
    nanoseconds: f64,
    control: &Control,
    mut step: impl FnMut() -> Option<usize>,
) -> Result<bool, Stop> {
    let (mut spent, mut steps) = (0, 0);
    while (spent as f64) < nanoseconds {
        if steps % 256 == 0 {
            control.check()?;
        }
        let Some(own) = step() else { return Ok(true) };
        (spent, steps) = (spent + own as u64, steps + 1);
    }
    control.report_nodes(steps);
    Ok(false)
}

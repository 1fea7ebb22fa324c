//! Whether some colours are enough, as a question for the SAT solver.
//!
//! Besides "has this colour", each vertex has the variables "has a higher colour", as in the hybrid order
//! encoding of Faber, Jabrayilov and Mutzel (2024). To spare the solver the permutations of the colours, a
//! clique gets the first ones, and the others must first appear in their order.

use queens_engine::{
    Control, Stop,
    sat::{Answer, Sat},
};

use super::{Colours, attempt::Outcome, lists::Lists};

/// The vertices among which the order of first appearance is kept.
const ORDERED: usize = 40;

pub(super) struct Formula {
    sat: Sat,
    vertices: u32,
    count: u32,
    decisions: f64,
}

impl Formula {
    /// The `clique` may be empty, and has at most `count` vertices.
    pub fn new(
        graph: &Lists,
        count: usize,
        clique: &[u32],
        control: &Control,
    ) -> Result<Self, Stop> {
        let (vertices, count) = (graph.len() as u32, count as u32);
        let has = |vertex: u32, colour: u32| (vertex * count + colour + 1) as i32;
        let is_above = |vertex: u32, colour: u32| has(vertices + vertex, colour);
        let mut sat = Sat::incremental(2 * (vertices * count) as usize, control);
        let order = by_adjacency(graph, clique);
        let is_in_clique = |&(at, vertex): &(usize, &u32)| {
            order[..at].iter().all(|own| graph.around(*vertex).contains(own))
        };
        let given = order.iter().enumerate().take_while(is_in_clique).count() as u32;
        order
            .iter()
            .zip(0..given.min(count))
            .for_each(|(&vertex, colour)| sat.add(&[has(vertex, colour)]));
        for (at, &vertex) in order.iter().enumerate().skip(given as usize) {
            for colour in given + 1..count {
                let earlier = order[given as usize..at].iter().map(|&own| has(own, colour - 1));
                sat.add(&Vec::from_iter(earlier.chain([-has(vertex, colour)])));
            }
        }
        for vertex in graph.vertices() {
            control.check()?;
            sat.add(&[-is_above(vertex, count - 1)]);
            for colour in 0..count {
                let (own, above) = (has(vertex, colour), is_above(vertex, colour));
                sat.add(&[-own, -above]);
                let reached = colour.checked_sub(1).map(|below| is_above(vertex, below));
                for premise in [own, above] {
                    reached.into_iter().for_each(|reached| sat.add(&[-premise, reached]));
                }
                sat.add(&[own, above, reached.map_or(own, |reached| -reached)]);
                graph
                    .around(vertex)
                    .iter()
                    .filter(|&&other| other < vertex)
                    .for_each(|&other| sat.add(&[-own, -has(other, colour)]));
            }
        }
        Ok(Self { sat, vertices, count, decisions: 0.0 })
    }

    /// Makes one call, since the solver forgets more of what it has learnt after each.
    pub fn advance(&mut self, nanoseconds: f64) -> Result<Outcome, Stop> {
        let decisions = 10.0 + nanoseconds * (self.decisions + 1.0) / (self.sat.spent() + 1000.0);
        self.decisions += decisions;
        let has = |vertex: u32, colour: u32| (vertex * self.count + colour + 1) as i32;
        Ok(match self.sat.solve_without(&[], decisions as i64)? {
            Answer::Unknown => Outcome::Open,
            Answer::Core(_) => Outcome::Impossible,
            Answer::Model => {
                let colour =
                    |vertex| (0..self.count).find(|&own| self.sat.is_true(has(vertex, own)));
                Outcome::Coloured(
                    (0..self.vertices)
                        .map(colour)
                        .collect::<Option<Colours>>()
                        .expect("each has one"),
                )
            }
        })
    }
}

/// The clique, and then some vertices that each have the most neighbours among those before them.
fn by_adjacency(graph: &Lists, clique: &[u32]) -> Vec<u32> {
    let (mut order, mut ties) = (Vec::new(), vec![0i32; graph.len()]);
    for at in 0..graph.len().min(clique.len() + ORDERED) {
        let most_tied =
            || graph.vertices().max_by_key(|&own| (ties[own as usize], graph.around(own).len()));
        let Some(vertex) = clique.get(at).copied().or_else(most_tied) else { break };
        order.push(vertex);
        ties[vertex as usize] = i32::MIN;
        graph.around(vertex).iter().for_each(|&other| ties[other as usize] += 1);
    }
    order
}

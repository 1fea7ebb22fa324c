//! Every heaviest set, where there may be several.
//!
//! Reductions lose all optima but one, so they serve here only to answer a question: which optimum
//! differs most from a known one, in the vertices that have not yet been seen to vary? Once none
//! does, the other vertices are the same in every optimum. Those that vary fall into small
//! components, which are searched in full.

use queens_engine::{Control, Count, Error, SizeCounts, Stop};

use crate::{
    portfolio::{Dense, Event, STRETCH, heaviest},
    sparse::{Part, Sparse, components},
};

/// After this many questions, every vertex is taken to vary.
const MOST_ROUNDS: usize = 64;

/// The heaviest sets of a graph. Each is the fixed vertices and one optimum of each part.
#[derive(Debug)]
pub(crate) struct Ties {
    /// The vertices that are in every one.
    pub fixed: Vec<u32>,
    /// The components of those that are in some, each with the weight that a set has there.
    parts: Vec<(Part, i128)>,
    /// The search of each part, once prepared. They turn as the wheels of an odometer do.
    searches: Vec<Dense>,
    /// How many of them have begun. The last of those goes on next.
    depth: usize,
}

impl Ties {
    /// No weight may be negative.
    pub fn new(graph: &Sparse, control: &Control) -> Result<Self, Error> {
        let optimum = |graph: &Sparse| {
            let (best, mut holds) = (heaviest(graph, control)?, vec![false; graph.len()]);
            best.set.iter().for_each(|&vertex| holds[vertex as usize] = true);
            best.stop.map_or(Ok(holds), |stop| Err(Error::from(stop)))
        };
        let (first, mut varies) = (optimum(graph)?, vec![false; graph.len()]);
        let mut tilted = graph.clone();
        for round in 1.. {
            for (at, weight) in tilted.weights.iter_mut().enumerate() {
                // Among equally heavy sets, this favours those that differ from the first.
                let tilt = i128::from(!varies[at]) * if first[at] { -1 } else { 1 };
                *weight = graph.weights[at] * (graph.len() as i128 + 1) + tilt;
            }
            let other = optimum(&tilted)?;
            let new =
                Vec::from_iter((0..graph.len()).filter(|&v| !varies[v] && other[v] != first[v]));
            new.iter().for_each(|&at| varies[at] = true);
            if new.is_empty() {
                break;
            } else if round == MOST_ROUNDS {
                varies.fill(true);
                break;
            }
        }
        let weight = |vertex: u32| varies[vertex as usize].then(|| graph.weight(vertex));
        let with_target = |part: Part| {
            let held = part.vertices.iter().filter(|&&vertex| first[vertex as usize]);
            let target = held.map(|&vertex| graph.weight(vertex)).sum();
            (part, target)
        };
        let parts = components(graph.len(), weight, |vertex| graph.neighbours(vertex));
        Ok(Self {
            fixed: graph.vertices().filter(|&v| first[v as usize] && !varies[v as usize]).collect(),
            parts: parts.into_iter().map(with_target).collect(),
            searches: Vec::new(),
            depth: 1,
        })
    }

    /// The components of the vertices that are in some of the sets, the largest first.
    pub fn varying(&self) -> impl Iterator<Item = &[u32]> {
        self.parts.iter().map(|(part, _)| &part.vertices[..])
    }

    /// Must come before the sets are counted or gone through.
    pub fn prepare(&mut self) -> Result<(), Error> {
        for (part, target) in &self.parts {
            if part.graph.len() > Dense::MAX_VERTICES {
                part.graph.to_graph().check_size(Dense::MAX_VERTICES, "a search among ties")?;
            }
            self.searches.push(Dense::new(&part.graph, target - 1));
        }
        Ok(())
    }

    /// The number of ways to add to the fixed vertices, by the `size` of what is added.
    pub fn count(
        mut self,
        size: impl Fn(u32) -> usize,
        control: &Control,
    ) -> Result<SizeCounts, Stop> {
        let (mut product, one, mut work) = (SizeCounts::single(0, 1), Count::from(1), 0);
        for ((part, _), search) in self.parts.iter().zip(&mut self.searches) {
            let mut counts = SizeCounts::default();
            let size_at = |place: u32| size(part.vertices[place as usize]);
            loop {
                match search.next(&mut work) {
                    Event::Found => counts.add(search.set().map(size_at).sum(), &one),
                    Event::Paused => work = control.check().map(|()| STRETCH)?,
                    Event::Finished => break,
                }
            }
            product = product.times(&counts, usize::MAX);
        }
        Ok(product)
    }

    /// Shows `visit` the next sets, for a few milliseconds or until it says false. False once there
    /// are no more.
    pub fn list(&mut self, visit: &mut dyn FnMut(&[u32]) -> bool) -> bool {
        let (mut work, mut set) = (STRETCH, Vec::new());
        while self.depth > 0 && work > 0 {
            let Some(search) = self.searches.get_mut(self.depth - 1) else {
                set.clone_from(&self.fixed);
                for ((part, _), search) in self.parts.iter().zip(&self.searches) {
                    set.extend(search.set().map(|vertex| part.vertices[vertex as usize]));
                }
                self.depth -= 1;
                work = if visit(&set) { work - set.len() as i64 } else { 0 };
                continue;
            };
            match search.next(&mut work) {
                Event::Found => self.depth += 1,
                Event::Paused => {}
                Event::Finished => {
                    search.restart();
                    self.depth -= 1;
                }
            }
        }
        self.depth > 0
    }
}

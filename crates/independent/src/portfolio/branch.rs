//! Branch and reduce, after Akiba and Iwata (2016).
//!
//! A vertex is left out or taken, the graph is reduced again, and its components are searched one by
//! one. Each search is for a set that is heavier than a *floor*, and ends once a cover by cliques
//! shows that there is none. The stack is explicit, so that it can pause.

use std::rc::Rc;

use queens_engine::{Control, Error, Stop};

use super::{
    bounds::clique_cover,
    contest::{Competitor, Turn},
    dense::{Dense, WORK_COST},
};
use crate::{
    reducer::{Reducer, Trail},
    sparse::{Part, Sparse},
};

/// Rows of bits are faster on a graph this small.
const MOST_FOR_DENSE: usize = 48;
/// The search gives up where the graphs on its stack have this many vertices and arcs in all.
const MOST_HELD: usize = 20_000_000;
/// About the nanoseconds of a node: for each vertex and arc, and for the reducer's work.
const COPY_COST: f64 = 25.0;
const REDUCE_COST: f64 = 6.0;

/// A set with its weight, or `None` if no set passes the floor.
type Answer = Option<(Vec<u32>, i128)>;

/// A connected graph, and the branch of it that is being searched.
struct Frame {
    graph: Sparse,
    floor: i128,
    best: Answer,
    branches_left: usize,
    branch: Option<Reduced>,
}

/// A reduced graph, whose components are searched from the smallest up.
struct Reduced {
    trail: Trail,
    /// The components that are still to be searched, each with its bound.
    parts: Vec<(i128, Part)>,
    /// The vertices of the component that is being searched.
    current: Vec<u32>,
    /// The union of the sets of the finished components.
    set: Vec<u32>,
    weight: i128,
}

pub(super) struct Branch {
    graph: Rc<Sparse>,
    stack: Vec<Frame>,
    held: usize,
    has_given_up: bool,
    spent: f64,
}

impl Competitor for Branch {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let (control, floor) = (saved.control(), incumbent.to_beat());
        if !self.has_given_up && self.stack.first().is_none_or(|root| root.floor < floor) {
            *self = Self::new(&self.graph);
            self.open(Sparse::clone(&self.graph), floor);
        }
        self.spent = 0.0;
        while !self.has_given_up && self.spent < nanoseconds {
            control.check()?;
            if let Some(answer) = self.step(control)? {
                answer.into_iter().for_each(|(set, weight)| incumbent.offer(set, weight));
                incumbent.settle();
                break;
            } else if self.held > MOST_HELD {
                *self = Self { has_given_up: true, ..Self::new(&self.graph) };
            }
        }
        let found = self.stack.first().and_then(|root| root.best.clone());
        found.into_iter().for_each(|(set, weight)| incumbent.offer(set, weight));
        Ok(())
    }
}

impl Branch {
    pub fn new(graph: &Rc<Sparse>) -> Self {
        let graph = Rc::clone(graph);
        Self { graph, stack: Vec::new(), held: 0, has_given_up: false, spent: 0.0 }
    }

    fn open(&mut self, graph: Sparse, floor: i128) {
        self.held += graph.len() + graph.targets.len();
        self.stack.push(Frame { graph, floor, best: None, branches_left: 2, branch: None });
    }

    /// Gives the root's answer once it is known.
    fn step(&mut self, control: &Control) -> Result<Option<Answer>, Stop> {
        let Some(frame) = self.stack.last_mut() else { return Ok(Some(None)) };
        let answer = match &mut frame.branch {
            None if frame.branches_left > 0 => {
                frame.branches_left -= 1;
                control.report_nodes(1);
                frame.branch = Some(frame.reduced(&mut self.spent, control)?);
                return Ok(None);
            }
            None => {
                self.held -= frame.graph.len() + frame.graph.targets.len();
                self.stack.pop().and_then(|frame| frame.best)
            }
            Some(branch) => {
                let most = branch.weight + branch.parts.iter().map(|(most, _)| most).sum::<i128>();
                let Some((bound, part)) = branch.parts.pop().filter(|_| most > frame.floor) else {
                    if most > frame.floor {
                        let set = branch.trail.lift(branch.set.drain(..));
                        (frame.floor, frame.best) = (most, Some((set, most)));
                    }
                    frame.branch = None;
                    return Ok(None);
                };
                let floor = frame.floor - (most - bound);
                branch.current = part.vertices;
                if part.graph.len() > MOST_FOR_DENSE {
                    self.open(part.graph, floor);
                    return Ok(None);
                }
                let mut dense = Dense::new(&part.graph, floor);
                let (mut best, mut work) = (None, i64::MAX);
                dense.improve(&mut best, &mut work, control);
                self.spent += WORK_COST * (i64::MAX - work) as f64;
                best.map(|set| (set, dense.floor))
            }
        };
        let Some(parent) = self.stack.last_mut() else { return Ok(Some(answer)) };
        match (answer, &mut parent.branch) {
            (Some((set, weight)), Some(branch)) => {
                branch.set.extend(set.iter().map(|&vertex| branch.current[vertex as usize]));
                branch.weight += weight;
            }
            _ => parent.branch = None,
        }
        Ok(None)
    }
}

impl Frame {
    /// The branch without the vertex of most neighbours, and then the one with it.
    fn reduced(&self, spent: &mut f64, control: &Control) -> Result<Reduced, Stop> {
        let (graph, mut reducer) = (&self.graph, Reducer::new(&self.graph));
        let vertex = graph.vertices().max_by_key(|&v| graph.neighbours(v).len()).unwrap_or(0);
        if self.branches_left == 1 {
            reducer.remove(vertex);
        } else {
            // This branch matters only if every optimum has the vertex, and so its confining set.
            let held = reducer.confining_set(vertex).map_or_else(|| vec![vertex], <[u32]>::to_vec);
            held.into_iter().for_each(|vertex| reducer.take(vertex));
        }
        reducer.settle(control)?;
        *spent += COPY_COST * (graph.len() + graph.targets.len()) as f64;
        *spent += REDUCE_COST * reducer.work as f64;
        let parts =
            reducer.kernel().into_iter().map(|part| (clique_cover(&part.graph), part)).collect();
        let (weight, trail) = (reducer.trail.offset, reducer.trail);
        Ok(Reduced { trail, parts, current: Vec::new(), set: Vec::new(), weight })
    }
}

//! The search for a maximum independent set, in turns between those of other methods.

use std::{ops::ControlFlow, sync::Arc};

use queens_engine::{
    Constraints, Control, Family, Group, Size, Spec, Stop,
    schedule::{self, Ending},
};
use queens_graph::Graph;
use queens_reduce::{Improver, Sparse, Standing};

use super::{Cover, Problem, Subproblem, split::Splitter};
use crate::tree::{Collect, Goal, Tree, Walker};

/// Bron–Kerbosch on a connected graph whose vertices all have one weight.
pub(crate) struct Largest {
    graph: Graph,
    cover: Option<Cover>,
    walk: Option<Walk>,
}

struct Walk {
    tree: Arc<dyn Tree>,
    tasks: Vec<Walker>,
    /// The least size that it looks for.
    smallest: usize,
    /// About the nanoseconds of a node.
    node_cost: f64,
}

impl Largest {
    pub fn new(graph: Graph) -> Self {
        Self { graph, cover: None, walk: None }
    }

    /// The walk for sets of more than `found` vertices, and at most `most`, which it may lower.
    fn start(&mut self, found: usize, most: &mut usize, control: &Control) -> Option<Walk> {
        let constraints = Constraints::new(Family::Independent, Size::Optimum);
        let spec = &Spec::new(&self.graph, constraints, control);
        let problem = &Problem::new(spec, false).ok()?;
        let (whole, all) =
            (&Subproblem::new(problem, None)?, Vec::from_iter(0..self.graph.vertex_count()));
        let cover = self.cover.get_or_insert_with(|| whole.cover(&all, found));
        *most = cover.len().min(*most);
        // Meeting every clique is the quickest question by far, whatever its answer.
        let is_tight = *most == cover.len();
        let smallest = if is_tight { *most } else { found + 1 };
        let goal = Goal { smallest, largest: *most, ..Goal::INDEPENDENT };
        let stages = &[whole.stage(cover.clone(), goal)];
        let (tree, root) = whole.tree(stages, goal, Collect::Improvements(whole.bare_mapping()));
        let splitter = Splitter { subproblem: whole, tree: &tree, goal, is_kept: false };
        let group = if is_tight { Group::default() } else { whole.group_of(&all) };
        let subtrees = splitter.for_shards(splitter.by_orbits(root, group), 1).into_iter();
        let tasks = subtrees.map(|subtree| tree.clone().walker(&subtree)).collect();
        let size = smallest as f64;
        let node_cost = if is_tight { 10.0 + 3.0 * size } else { 200.0 + 1.3 * size * size };
        Some(Walk { tree, tasks, smallest, node_cost })
    }
}

impl Improver for Largest {
    fn advance(
        &mut self,
        graph: &Sparse,
        standing: &mut Standing,
        nanoseconds: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        let unit = graph.common_weight().expect("the weights are equal");
        let size = |weight: i128| (weight / unit) as usize;
        while !standing.is_settled() {
            control.check()?;
            let mut most = size(standing.bound);
            let walk =
                self.walk.take().or_else(|| self.start(size(standing.weight), &mut most, control));
            standing.bound = most as i128 * unit;
            let Some(Walk { tree, tasks, smallest, node_cost }) =
                walk.filter(|_| !standing.is_settled())
            else {
                break;
            };
            tree.raise_smallest(size(standing.weight) + 1);
            let nodes = (nanoseconds * control.thread_count() as f64 / node_cost) as u64;
            let pausing =
                control.clone().pause_at_node(Some(control.nodes().saturating_add(nodes.max(1))));
            let ending = schedule::run(tasks, &pausing, |output| {
                control.report_nodes(output.batch.nodes);
                output
                    .batch
                    .sets()
                    .for_each(|set| standing.offer(set.to_vec(), set.len() as i128 * unit));
                if standing.is_settled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if let Ending::Stopped(_, tasks) = ending {
                self.walk = Some(Walk { tree, tasks, smallest, node_cost });
                return control.check();
            }
            standing.is_searched |= !standing.is_settled();
            standing.bound = standing.weight.max((smallest as i128 - 1) * unit);
        }
        Ok(())
    }
}

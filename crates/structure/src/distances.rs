//! The invariants that breadth-first search finds. Each search ends as soon as it knows, which on a
//! dense graph is long before it has seen every edge.

use std::ops::ControlFlow::{self, Break, Continue};

use queens_engine::{Control, Count, break_if};
use queens_graph::Graph;

use crate::{Finding, Found, Skip, Value, Witness};

const UNSEEN: u32 = u32::MAX;

/// A forest of breadth-first trees.
struct Forest<'g> {
    graph: &'g Graph,
    control: &'g Control,
    depth: Vec<u32>,
    parent: Vec<u32>,
    /// The vertices in the order in which they were reached.
    order: Vec<u32>,
    steps: usize,
}

impl<'g> Forest<'g> {
    fn new(graph: &'g Graph, control: &'g Control) -> Result<Self, Skip> {
        Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
        let depth = vec![UNSEEN; graph.vertex_count()];
        Ok(Self { graph, control, parent: depth.clone(), depth, order: Vec::new(), steps: 0 })
    }

    fn clear(&mut self) {
        self.order.drain(..).for_each(|vertex| self.depth[vertex as usize] = UNSEEN);
    }

    fn reach(&mut self, vertex: usize, parent: usize, depth: u32) {
        (self.depth[vertex], self.parent[vertex]) = (depth, parent as u32);
        self.order.push(vertex as u32);
    }

    /// Grows a tree from `root`, and shows `closing` each edge that leads back into the forest.
    fn grow<B>(
        &mut self,
        root: usize,
        mut closing: impl FnMut(&Self, usize, usize) -> ControlFlow<B>,
    ) -> Result<Option<B>, Skip> {
        let mut next = self.order.len();
        self.reach(root, root, 0);
        while let Some(vertex) = self.order.get(next).map(|&vertex| vertex as usize) {
            next += 1;
            for other in self.graph.neighbours(vertex) {
                self.steps += 1;
                if self.steps.is_multiple_of(1 << 14) {
                    self.control.check()?;
                }
                if self.depth[other] == UNSEEN {
                    self.reach(other, vertex, self.depth[vertex] + 1);
                } else if other != self.parent[vertex] as usize
                    && let Break(value) = closing(self, vertex, other)
                {
                    return Ok(Some(value));
                }
            }
        }
        Ok(None)
    }

    /// Grows a tree until it can reach nothing new, and gives its height.
    fn span(&mut self, root: usize) -> Result<usize, Skip> {
        self.grow(root, |forest, _, _| break_if(forest.is_full()))?;
        Ok(self.order.last().map_or(0, |&last| self.depth[last as usize] as usize))
    }

    fn is_full(&self) -> bool {
        self.order.len() == self.graph.vertex_count()
    }

    /// The cycle that the edge between `a` and `b` closes.
    fn cycle(&self, mut a: usize, mut b: usize) -> Vec<usize> {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        while a != b {
            let is_deeper = self.depth[a] >= self.depth[b];
            let (end, side) = if is_deeper { (&mut a, &mut up) } else { (&mut b, &mut down) };
            side.push(*end);
            *end = self.parent[*end] as usize;
        }
        up.into_iter().chain([a]).chain(down.into_iter().rev()).collect()
    }
}

pub(crate) fn is_connected(graph: &Graph, control: &Control) -> Result<bool, Skip> {
    let mut forest = Forest::new(graph, control)?;
    Ok(graph.vertex_count() > 0 && forest.span(0).map(|_| forest.is_full())?)
}

pub(crate) fn components(graph: &Graph, control: &Control) -> Found {
    let mut forest = Forest::new(graph, control)?;
    let (mut labels, mut count) = (Vec::new(), 0);
    for root in 0..graph.vertex_count() {
        if forest.depth[root] == UNSEEN {
            let start = forest.order.len();
            forest.span(root)?;
            if start == 0 && forest.is_full() {
                return Ok(Finding::new(Value::number(1), ""));
            }
            labels.resize(graph.vertex_count(), 0);
            forest.order[start..].iter().for_each(|&vertex| labels[vertex as usize] = count);
            count += 1;
        }
    }
    let witness = (count > 0).then_some(Witness::Classes(labels));
    Ok(Finding { witness, ..Finding::new(Value::number(count), "") })
}

pub(crate) fn bipartite(graph: &Graph, control: &Control) -> Found {
    let mut forest = Forest::new(graph, control)?;
    let is_odd = |forest: &Forest, a: usize, b: usize| {
        if forest.depth[a] == forest.depth[b] { Break(forest.cycle(a, b)) } else { Continue(()) }
    };
    for root in 0..graph.vertex_count() {
        if forest.depth[root] == UNSEEN
            && let Some(cycle) = forest.grow(root, is_odd)?
        {
            return Ok(Finding::truth(false, "it has an odd cycle").with(Witness::Cycle(cycle)));
        }
    }
    let sides = forest.depth.iter().map(|&depth| depth as usize % 2).collect();
    Ok(Finding::truth(true, "").with(Witness::Classes(sides)))
}

pub(crate) fn girth(graph: &Graph, control: &Control) -> Found {
    let sides = bipartite(graph, control)?;
    let least = if sides.value == Value::Truth(true) { 4 } else { 3 };
    let parts = components(graph, control)?.value.to_u64().unwrap_or(0);
    if graph.edge_count() + u128::from(parts) == graph.vertex_count() as u128 {
        return Ok(Finding::new(Value::Infinite, "it has no cycle"));
    }
    let mut forest = Forest::new(graph, control)?;
    let mut shortest: Option<Vec<usize>> = None;
    let found = |low, cycle: Vec<usize>, evidence| {
        Ok(Finding::new(Value::between(low, cycle.len()), evidence).with(Witness::Cycle(cycle)))
    };
    for root in 0..graph.vertex_count() {
        // A tree rooted on a shortest cycle closes it by a depth of half the cycle's length.
        let grown = forest.grow(root, |forest, a, b| {
            let best = shortest.as_ref().map_or(usize::MAX, Vec::len);
            if ((forest.depth[a] + forest.depth[b] + 1) as usize) < best {
                shortest = Some(forest.cycle(a, b));
            }
            break_if(best == least || 2 * forest.depth[a] as usize + 1 >= best)
        });
        forest.clear();
        match (grown, shortest.take()) {
            (_, Some(cycle)) if cycle.len() == least => {
                let evidence = if least == 4 { "a bipartite graph has no triangle" } else { "" };
                return found(least, cycle, evidence);
            }
            (Err(_), Some(cycle)) => return found(least, cycle, ""),
            (grown, cycle) => shortest = grown.map(|_| cycle)?,
        }
    }
    let cycle = shortest.unwrap_or_default();
    found(cycle.len(), cycle, "a search from every vertex found none shorter")
}

/// A rook reaches any square of a whole board in two moves.
fn is_within_two_moves(graph: &Graph) -> bool {
    graph.has_rook_moves() && graph.rectangle().is_some_and(|board| board.removed().len() == 0)
}

pub(crate) fn wiener_index(graph: &Graph, control: &Control) -> Found {
    let (mut forest, count) = (Forest::new(graph, control)?, graph.vertex_count() as u128);
    let found = |sum, why| Ok(Finding::new(Value::Number(Count::from_u128(sum)), why));
    if is_within_two_moves(graph) {
        let sum = count * count.saturating_sub(1) - graph.edge_count();
        return found(sum, "a rook reaches any square in two moves");
    }
    let mut twice = 0;
    for root in 0..graph.vertex_count() {
        forest.span(root)?;
        if !forest.is_full() {
            return Ok(Finding::new(Value::Infinite, "not connected"));
        }
        twice += forest.depth.iter().map(|&depth| u128::from(depth)).sum::<u128>();
        forest.clear();
    }
    found(twice / 2, "")
}

/// The radius and the diameter.
pub(crate) fn extent(graph: &Graph, control: &Control) -> Result<[Finding; 2], Skip> {
    let count = graph.vertex_count();
    let both = |values: [Value; 2], why: &str| Ok(values.map(|value| Finding::new(value, why)));
    if count <= 1 {
        return both([0, 0].map(Value::number), "");
    }
    // Only the degrees decide between 1 and 2.
    if is_within_two_moves(graph) {
        Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
        let universal = graph.degrees().filter(|&degree| degree == count - 1).count();
        let values = [universal > 0, universal == count].map(|is_one| if is_one { 1 } else { 2 });
        return both(values.map(Value::number), "a rook reaches any square in two moves");
    }
    let mut forest = Forest::new(graph, control)?;
    // Bounds on each vertex's eccentricity, after Takes and Kosters (2013). A search from
    // one vertex narrows them all, by the triangle inequality.
    let (mut bounds, degrees) = (vec![(0, count - 1); count], Vec::from_iter(graph.degrees()));
    let (mut radius, mut diameter) = (count - 1, 0);
    for round in 0.. {
        let is_open = |&vertex: &usize| bounds[vertex].0 < radius || bounds[vertex].1 > diameter;
        // Searches from the middle and from the rim take turns.
        let urgency = |(low, high)| if round % 2 == 0 { count - low } else { high };
        let priority = |&vertex: &usize| (urgency(bounds[vertex]), degrees[vertex]);
        let Some(root) = (0..count).filter(is_open).max_by_key(priority) else { break };
        let height = match forest.span(root) {
            Ok(height) if forest.is_full() => height,
            Ok(_) => return both([Value::Infinite, Value::Infinite], "not connected"),
            Err(skip) if round == 0 => return Err(skip),
            Err(_) => {
                let least = bounds.iter().map(|own| own.0).fold(radius, usize::min);
                let most = bounds.iter().map(|own| own.1).fold(diameter, usize::max);
                let ranges = [Value::between(least, radius), Value::between(diameter, most)];
                return both(ranges, "by the triangle inequality");
            }
        };
        (radius, diameter) = (radius.min(height), diameter.max(height));
        for ((low, high), &depth) in bounds.iter_mut().zip(&forest.depth) {
            let depth = depth as usize;
            (*low, *high) = (depth.max(height - depth).max(*low), (height + depth).min(*high));
        }
        forest.clear();
    }
    both([radius, diameter].map(Value::number), "")
}

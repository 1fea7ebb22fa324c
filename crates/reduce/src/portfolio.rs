//! Reduces a graph, and shares the time between the components of its kernel and the methods.
//!
//! Nothing tells ahead which method will settle a component. So each gets a turn in every round,
//! goes on from where it paused, and each round is longer than the last. Time is reckoned from the
//! work, so that a run on one thread always gives the same set.

use queens_engine::{Control, Stop};

use crate::{
    Part, Sparse,
    bounds::{better_cover, greedy_set},
    branch::Branch,
    dense::Dense,
    local_search::LocalSearch,
    reducer::Reducer,
    swept::Swept,
    tight::Tight,
};

/// The nanoseconds of the first round, for each vertex and arc.
const FIRST_ROUND: f64 = 100.0;
const GROWTH: f64 = 2.0;
/// On a larger component, a search on rows of bits seldom ends.
const MOST_FOR_BITS: usize = 8192;
/// A clause for each edge of a denser one is slower than those rows.
const MOST_DEGREE_FOR_SAT: f64 = 40.0;
/// A smaller one is settled before any other method could be set up.
const FEWEST_FOR_A_RACE: usize = 64;

/// The best set so far, and a weight that no set exceeds.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// In no order.
    pub set: Vec<u32>,
    /// That of the set.
    pub weight: i128,
    /// The set is an optimum once this is its weight.
    pub bound: i128,
    /// Whether the bound rests on more than a cover of the whole graph by cliques.
    pub is_searched: bool,
    /// Why the work ended before the two met.
    pub stop: Option<Stop>,
}

impl Standing {
    /// Keeps a set if it is the heaviest so far.
    pub fn offer(&mut self, set: Vec<u32>, weight: i128) {
        if weight > self.weight {
            (self.set, self.weight) = (set, weight);
        }
    }

    /// Whether the set is proved to be an optimum.
    pub fn is_settled(&self) -> bool {
        self.weight >= self.bound
    }
}

/// A way to find better sets or to lower the bound, which can pause.
pub trait Improver {
    /// Works for about this long, on the same graph each time.
    fn advance(
        &mut self,
        graph: &Sparse,
        standing: &mut Standing,
        nanoseconds: f64,
        control: &Control,
    ) -> Result<(), Stop>;
}

/// Makes Bron–Kerbosch's search of a component whose weights are equal. It is told whether that is
/// the whole of the graph that was given, with its own numbers, and so has its symmetries.
pub type Trees<'t> = &'t dyn Fn(&Sparse, bool) -> Box<dyn Improver>;

struct Component {
    part: Part,
    standing: Standing,
    /// Each with its name and its share of a round. They are made at its first turn.
    methods: Vec<(&'static str, f64, Box<dyn Improver>)>,
}

/// The heaviest independent set, or the best that is known when the control says stop.
pub fn solve(graph: &Sparse, trees: Trees, control: &Control) -> Standing {
    let mut reducer = Reducer::new(graph);
    let reduced = reducer.reduce(control);
    let mut parts = reducer.kernel();
    let is_whole = reducer.is_untouched() && parts.len() == 1;
    if is_whole {
        parts = vec![Part { graph: graph.clone(), vertices: graph.vertices().collect() }];
    }
    let (is_reduced, trail) = (!reducer.is_untouched(), std::mem::take(&mut reducer.trail));
    drop(reducer);
    let mut components = Vec::from_iter(parts.into_iter().rev().map(Component::new));
    let mut winners = vec!["reduce"];
    let stop = reduced.and_then(|()| race(&mut components, trees, is_whole, &mut winners, control));
    control.report_engine(winners.join(" and "));

    let standings = || components.iter().map(|component| &component.standing);
    let sets = components.iter().flat_map(|own| own.part.outside(&own.standing.set));
    let weight = trail.offset + standings().map(|own| own.weight).sum::<i128>();
    let bound = trail.offset + standings().map(|own| own.bound).sum::<i128>();
    let is_searched = is_reduced || standings().any(|own| own.is_searched);
    let stop = stop.err().filter(|_| weight < bound);
    Standing { set: trail.lift(sets), weight, bound, is_searched, stop }
}

fn race(
    components: &mut [Component],
    trees: Trees,
    is_whole: bool,
    winners: &mut Vec<&'static str>,
    control: &Control,
) -> Result<(), Stop> {
    let (mut open, mut round) = (Vec::from_iter(components), FIRST_ROUND);
    loop {
        open.retain(|component| !component.standing.is_settled());
        if open.is_empty() {
            return Ok(());
        }
        for Component { part: Part { graph, .. }, standing, methods } in &mut open {
            if methods.is_empty() {
                control.check()?;
                *methods = methods_for(graph, trees, is_whole, control.is_repeatable());
            }
            let time = round * (graph.len() + graph.targets.len().min(30 * graph.len())) as f64;
            let mut winner = None;
            for (name, share, method) in methods.iter_mut() {
                if !standing.is_settled() {
                    // Once local search has had many passes over a small graph, more seldom help.
                    let fading =
                        if *name == LOCAL_SEARCH { fading(graph, round, control) } else { 1.0 };
                    let bound = standing.bound;
                    method.advance(graph, standing, time * *share * fading, control)?;
                    standing.is_searched |= standing.bound < bound;
                    winner = Some(*name);
                }
            }
            if standing.is_settled() {
                methods.clear();
                winners.extend(winner.filter(|name| !winners.contains(name)));
            }
        }
        round *= GROWTH;
    }
}

const LOCAL_SEARCH: &str = "local search";

fn fading(graph: &Sparse, round: f64, control: &Control) -> f64 {
    let vertices = graph.len() as f64;
    if round == FIRST_ROUND {
        // A tree that starts from a poor set visits many more nodes.
        let size = vertices + graph.targets.len().min(30 * graph.len()) as f64;
        return (vertices.min(200.0).powi(2) / size).max(1.0);
    }
    // Under a time limit, the set may be all that there is to show.
    (4.0 * vertices / round)
        .clamp(if control.time_to_plan_for().is_some() { 0.8 } else { 0.04 }, 1.0)
}

fn methods_for(
    graph: &Sparse,
    trees: Trees,
    is_whole: bool,
    is_repeatable: bool,
) -> Vec<(&'static str, f64, Box<dyn Improver>)> {
    let vertices = graph.len();
    let by_bits = || match graph.common_weight() {
        Some(_) if vertices >= FEWEST_FOR_A_RACE => trees(graph, is_whole),
        _ => Box::new(Dense::new(graph, 0)),
    };
    if vertices < FEWEST_FOR_A_RACE {
        return vec![("bron-kerbosch", f64::INFINITY, by_bits())];
    }
    let degree = graph.targets.len() as f64 / vertices as f64;
    let mut methods: Vec<(_, _, Box<dyn Improver>)> =
        vec![(LOCAL_SEARCH, 1.0, Box::new(LocalSearch::new()))];
    // The sweep spends only a small part of its budget, unless it is going to win.
    // Whether it can win depends on the free memory.
    if !is_repeatable {
        methods.push(("sweep", 8.0, Box::new(Swept::new(graph))));
    }
    if graph.common_weight().is_some() && degree < MOST_DEGREE_FOR_SAT {
        methods.push(("sat", 1.0, Box::new(Tight::default())));
    }
    let hope = (1000.0 / vertices as f64).min(1.0);
    let sparseness = (6.0 / degree).powi(3).min(1.0);
    if vertices <= MOST_FOR_BITS {
        methods.push(("bron-kerbosch", 2.0 * hope * (1.1 - sparseness), by_bits()));
    }
    if sparseness > 0.01 {
        methods.push(("branching", hope * sparseness, Box::new(Branch::default())));
    }
    methods
}

impl Component {
    fn new(part: Part) -> Self {
        let (set, bound) = (greedy_set(&part.graph), better_cover(&part.graph).0);
        let standing =
            Standing { weight: part.graph.weight_of(&set), set, bound, ..Standing::default() };
        Self { part, standing, methods: Vec::new() }
    }
}

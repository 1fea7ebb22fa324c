//! The contests for a smallest or lightest dominating set, which may have to be total, independent or
//! connected.

use std::rc::Rc;

use fastrand::Rng;
use queens_engine::{Choices, Constraints, Control, Error, Family, Size, Spec};
use queens_graph::{BitGraph, Graph, Weights};
use queens_lines::empty_lines::{Frame, fewest_queens, is_plain_board};
use queens_sweep::Sweep;

use super::{
    by_lines::ByLines,
    connected::{self, Growth},
    contest::{BRON_KERBOSCH, Competitor, Contest, Entry, Incumbent, LOCAL_SEARCH, Lineup},
    covered::{ByCores, ByPrices, Covered, Domination, MOST_FOR_BRANCHING, Origin, Shared, shared},
    swept::{Swept, Weigh, sweep_for_one},
    walk::{Source, Unsaved, Walk},
};
use crate::{
    covering::{Covering, Piece, Reduction},
    plan::Problem,
    race::Sweeper,
    sparse::{Sparse, places_in},
};

/// Local search cannot prove anything, and the tree soon finds a set of the right size by itself.
const LOCAL_SEARCH_SHARE: f64 = 0.2;
/// Cores prove a bound long before they find a set that meets it, so beside them it comes to take more.
const GREED_BESIDE_CORES: f64 = 24.0;
/// About the nanoseconds that the tree takes to set up, for each pair of vertices.
const SETUP_COST: f64 = 1.0;
/// A covering holds each arc in two lists, which double as they grow.
const BYTES_AN_ARC: usize = 16;
/// Cores suit a covering in which a need has up to this many choices on average, and the tree a denser one.
const MOST_DEGREE_FOR_CORES: f64 = 24.0;
/// The tree gets nowhere if a set has more vertices than this, however dense the covering.
const DEEPEST_FOR_TREE: f64 = 50.0;
/// With more choices, one call of the SAT solver takes too long.
const MOST_FOR_CORES: usize = 200_000;
/// From this side on, local search does better on a quarter of the squares.
const SHORTEST_FOR_EVEN_SQUARES: usize = 14;

/// A contest, with the vertex at each of its places. A vertex stands for its whole orbit.
pub(super) type Placed<'a> = (Contest<'a>, Rc<[usize]>);

/// What a contest's competitors are made from.
struct Field<'a> {
    /// `None` if there is no room for it.
    covered: Option<Shared<'a>>,
    /// The number of choices, and of the choices of a need on average.
    choices: usize,
    degree: f64,
    /// About the fewest vertices that a set could have.
    depth: f64,
    /// `None` if the tree cannot take it.
    walk: Option<Box<dyn Competitor + 'a>>,
    sweeper: Sweeper<'a>,
    weigh: Weigh<'a>,
    /// Why the search must end if the sweep gives up and nothing else could finish.
    too_large: Option<Error>,
}

/// The contests for some components, whose vertices ascend. If their covering can be reduced, they are
/// those of its pieces.
pub(super) fn contests<'a>(
    spec: &'a Spec,
    choices: &'a Choices,
    components: &[Vec<usize>],
    degree: &dyn Fn(usize) -> usize,
    source: &Source<'a>,
    lineup: Lineup,
) -> Vec<Placed<'a>> {
    let Constraints { family, ref blocked, ref weights, .. } = spec.constraints;
    // Nothing of a board can be reduced, unless much of it is blocked.
    let is_open_board =
        is_plain_board(spec) && weights.is_none() && 4 * blocked.len() < spec.graph.vertex_count();
    let arcs = components.iter().flatten().map(|&vertex| degree(vertex)).sum();
    let may_reduce =
        matches!(family, Family::Dominating { .. }) && lineup != Lineup::Tree && !is_open_board;
    if let Some(pieces) = (may_reduce && has_room(arcs, &spec.control))
        .then(|| reduced(spec, choices, components, lineup))
        .flatten()
    {
        return pieces;
    }
    let contest = |component: &Vec<usize>| {
        let component = Rc::from(&component[..]);
        (
            unreduced(spec, choices, Rc::clone(&component), degree, Rc::clone(source), lineup),
            component,
        )
    };
    components.iter().map(contest).collect()
}

/// Running out of memory would lose the set that there is already.
fn has_room(arcs: usize, control: &Control) -> bool {
    let is_roomy = || BYTES_AN_ARC * arcs < 2 * Control::default_memory();
    arcs as u128 <= 2 * Sparse::MAX_EDGES
        && (arcs < 1 << 22 || control.is_repeatable() || is_roomy())
}

/// `None` if the search is stopped, or if so little goes that the graph's own form is worth more.
fn reduced<'a>(
    spec: &'a Spec,
    choices: &Choices,
    components: &[Vec<usize>],
    lineup: Lineup,
) -> Option<Vec<Placed<'a>>> {
    let mut vertices = components.concat();
    vertices.sort_unstable();
    let (covering, firsts) = Covering::of(spec, choices, &vertices).ok()?;
    let mut reduction = Reduction::new(&covering);
    reduction.review_all();
    while !reduction.settle(reduction.work + (1 << 20)) {
        spec.control.check().ok()?;
    }
    let (pieces, taken) = (reduction.pieces(), &reduction.taken);
    let left: usize = pieces.iter().map(|piece| piece.choices.len()).sum();
    let is_intact =
        pieces.len() == components.len() && taken.is_empty() && 10 * left > 9 * firsts.len();
    if is_intact || reduction.is_hopeless {
        return None;
    }
    let vertices =
        |choices: &[u32]| choices.iter().map(|&choice| firsts[choice as usize]).collect();
    let weight = -covering.choices.weight_of(taken);
    let sure = Incumbent {
        is_searched: true,
        ..Incumbent::new((0..taken.len() as u32).collect(), weight, weight)
    };
    let of_piece = |Piece { covering, choices, .. }| {
        (of_piece(covering, &spec.control, lineup), vertices(&choices))
    };
    Some(
        pieces
            .into_iter()
            .map(of_piece)
            .chain([(Contest::new(sure, 0, 0, Vec::new), vertices(taken))])
            .collect(),
    )
}

fn of_piece<'a>(covering: Covering, control: &'a Control, lineup: Lineup) -> Contest<'a> {
    let set =
        covering.greedy(false, &mut Rng::with_seed(1), &mut 0).expect("each need has a choice");
    let (weight, bound) = (-covering.choices.weight_of(&set), -covering.packing());
    let (choices, needs, arcs) =
        (covering.choices.len(), covering.needs.len(), covering.needs.targets.len());
    Contest::new(Incumbent::new(set, weight, bound), choices, arcs, move || {
        let (own, vertices) = (Rc::new(covering.choices.clone()), choices + needs);
        let [swept, weighed] = [&own; 2].map(Rc::clone);
        let is_unweighted = own.common_weight() == Some(1);
        let problem = move || {
            as_graph(&own, needs, control, |spec, choices| Problem::new(spec, choices).map(Rc::new))
        };
        let start = move || {
            as_graph(&swept, needs, control, |spec, choices| {
                sweep_for_one(spec, &choices, &Vec::from_iter(0..vertices))
            })
        };
        let weigh = move |set: Vec<usize>| {
            let set = Vec::from_iter(set.into_iter().map(|choice| choice as u32));
            let weight = -weighed.weight_of(&set);
            (set, weight)
        };
        let problem = std::cell::LazyCell::new(problem);
        let walk = || {
            Box::new(Unsaved(walk(Rc::new(move || (*problem).clone()), (0..vertices).collect())))
                as _
        };
        let too_large = Error::too_large(format!(
            "a part of {choices} vertices is left, and the limit for a search is {MOST_FOR_CORES}"
        ));
        let field = Field {
            covered: Some(shared(move || Ok(Covered { covering, origin: None }))),
            choices,
            degree: arcs as f64 / needs as f64,
            depth: -bound as f64,
            walk: (is_unweighted && vertices <= BitGraph::MAX_VERTICES).then(walk),
            sweeper: Sweeper::new(vertices, 2 * arcs, start),
            weigh: Box::new(weigh),
            too_large: Some(too_large.advise("give a time limit, and ask for the best set so far")),
        };
        field.entries(Family::DOMINATING, lineup, control)
    })
}

fn walk(source: Source, vertices: Rc<[usize]>) -> Walk {
    let mut walk = Walk::new(source, Rc::clone(&vertices), -1);
    walk.needs = SETUP_COST * (vertices.len() as f64).powi(2);
    walk
}

/// Does a job on the graph that has a vertex for each choice, and then one for each need.
fn as_graph<T>(
    choices: &Sparse,
    needs: usize,
    control: &Control,
    job: impl FnOnce(&Spec, Choices) -> T,
) -> T {
    let (count, mut constraints) =
        (choices.len(), Constraints::new(Family::DOMINATING, Size::Optimum));
    let edges = choices.vertices().flat_map(|at| {
        choices.neighbours(at).iter().map(move |&need| (at as usize, count + need as usize))
    });
    let graph =
        Graph::from_edges(count + needs, edges).expect("a piece is hardly larger than its graph");
    let mut roles = Choices::free(count + needs);
    roles.candidates.remove_range(count..);
    roles.undominated.insert_range(count..);
    constraints.weights =
        Some(Weights::from_units([&choices.weights[..], &vec![0; needs]].concat(), 0));
    // The graph has no symmetries but the identity, so the tree takes no notice of the weights.
    job(&Spec::new(&graph, constraints, control), roles)
}

/// The contest for a component as it stands.
fn unreduced<'a>(
    spec: &'a Spec,
    choices: &'a Choices,
    component: Rc<[usize]>,
    degree: &dyn Fn(usize) -> usize,
    source: Source<'a>,
    lineup: Lineup,
) -> Contest<'a> {
    let (Spec { graph, constraints, control, .. }, vertices) = (spec, component.len());
    let degrees = component.iter().map(|&vertex| degree(vertex));
    let (arcs, most) = degrees.fold((0, 0), |(sum, most), own| (sum + own, own.max(most)));
    let is_all = vertices == choices.candidates.union_count(&choices.undominated);
    let incumbent = first_incumbent(spec, choices, &component, most, is_all);
    Contest::new(incumbent, vertices, arcs, move || {
        let covered = |narrowed: Option<Choices>| {
            let component = Rc::clone(&component);
            shared(move || {
                let (covering, firsts) =
                    Covering::of(spec, narrowed.as_ref().unwrap_or(choices), &component)?;
                Ok(Covered { covering, origin: Some(Origin { spec, choices, component, firsts }) })
            })
        };
        let [swept, weighed] = [&component; 2].map(Rc::clone);
        let weigh = move |set: Vec<usize>| {
            let weight: i128 = set.iter().map(|&vertex| constraints.units_of(vertex)).sum();
            (places_in(&weighed, set), -weight)
        };
        let too_large = graph.check_size(BitGraph::MAX_VERTICES, "a search").err();
        let walks = too_large.is_none() && constraints.weights.is_none();
        let field = Field {
            covered: has_room(arcs, control).then(|| covered(None)),
            choices: vertices,
            degree: arcs as f64 / vertices as f64,
            depth: (vertices as f64).powi(2) / arcs as f64,
            walk: walks.then(|| Box::new(walk(source, Rc::clone(&component))) as _),
            sweeper: Sweeper::new(vertices, arcs, move || -> Option<Sweep> {
                sweep_for_one(spec, choices, &swept)
            }),
            weigh: Box::new(weigh),
            too_large: too_large.or_else(|| Sparse::check_size(graph).err()),
        };
        let mut entries = field.entries(constraints.family, lineup, control);
        if constraints.family == Family::Connected {
            let growth = Growth { spec, choices, size: vertices + arcs, rng: Rng::with_seed(1) };
            entries.insert(0, (LOCAL_SEARCH, 1.0, Box::new(growth)));
        } else if let Some(even) =
            on_even_squares(spec, choices).filter(|_| has_room(arcs / 4, control))
        {
            entries.insert(
                0,
                (LOCAL_SEARCH, 1.0, Box::new(Domination::new(&covered(Some(even)), false, 1.0))),
            );
        }
        let suits_lines =
            is_all && walks && lineup != Lineup::Tree && choices.orbits.next().is_none();
        if let Some(frame) = suits_lines.then(|| Frame::new(spec).ok()).flatten() {
            let others = if frame.is_fastest() { 0.05 } else { 1.0 };
            entries
                .iter_mut()
                .filter(|entry| entry.0 != LOCAL_SEARCH)
                .for_each(|entry| entry.1 *= others);
            entries.push(("empty-lines", 2.0, Box::new(ByLines::new(frame, choices, &component))));
        }
        entries
    })
}

impl<'a> Field<'a> {
    fn entries(self, family: Family, lineup: Lineup, control: &Control) -> Vec<Entry<'a>> {
        let Self { covered, choices, degree, depth, walk, sweeper, weigh, too_large } = self;
        // Above 1, the tree is likely to be the best.
        let denseness = (degree / MOST_DEGREE_FOR_CORES).min(DEEPEST_FOR_TREE / depth);
        let mut entries: Vec<Entry> = Vec::new();
        let relaxed = covered.as_ref().filter(|_| lineup != Lineup::Tree);
        let branches = relaxed.is_some()
            && choices <= MOST_FOR_BRANCHING
            && matches!(family, Family::Dominating { .. });
        let has_cores = relaxed.is_some()
            && choices <= MOST_FOR_CORES
            && (denseness <= 1.0 || walk.is_none() && !branches);
        if let Some(covered) = covered.as_ref().filter(|_| family != Family::Connected) {
            let greed = if has_cores { GREED_BESIDE_CORES } else { 1.0 };
            entries.push((
                LOCAL_SEARCH,
                LOCAL_SEARCH_SHARE,
                Box::new(Domination::new(covered, true, greed)),
            ));
        }
        if let Some(covered) = relaxed {
            // The tree's nodes are a thousand times as fast, and on a dense graph their bound is as good.
            let handicap = if walk.is_some() { denseness.powi(4).max(1.0) } else { 1.0 };
            let smallness = (400.0 / choices as f64).powi(2).clamp(0.02, 1.0);
            entries.push((
                "branching",
                4.0 * smallness / handicap,
                Box::new(ByPrices::new(covered)),
            ));
            entries.extend(has_cores.then(|| ("cores", 1.0, Box::new(ByCores::new(covered)) as _)));
        }
        if lineup == Lineup::All {
            // Under a time limit, local search may have all the time.
            let is_alone =
                walk.is_none() && !has_cores && !branches && control.time_to_plan_for().is_none();
            entries.push(Swept::entry(sweeper, weigh, too_large.filter(|_| is_alone)));
        }
        if let Some(walk) = walk {
            let is_outdone = branches || has_cores;
            let share = if is_outdone { denseness.powi(3).min(1.0) } else { 1.0 };
            entries.push((BRON_KERBOSCH, share, walk));
        }
        entries
    }
}

/// A set at once, however large the graph, and a bound from counting. No vertex has more than `most` neighbours.
fn first_incumbent(
    spec: &Spec,
    choices: &Choices,
    component: &[usize],
    most: usize,
    is_all: bool,
) -> Incumbent {
    let Spec { graph, constraints, .. } = spec;
    let weight =
        |set: &[usize]| set.iter().map(|&vertex| constraints.units_of(vertex)).sum::<i128>();
    let needs = component.iter().filter(|&&vertex| choices.undominated[vertex]).count();
    let on_a_board =
        if is_all { fewest_queens(spec).saturating_sub(choices.placed.len()) } else { 0 };
    let fewest =
        if constraints.weights.is_some() { 0 } else { needs.div_ceil(most + 1).max(on_a_board) };
    let everything: i128 = component.iter().map(|&vertex| constraints.units_of(vertex).abs()).sum();
    let mut incumbent = Incumbent::without_set(-1 - everything, -(fewest as i128));
    let can_be_dominated = |&vertex: &usize| {
        graph.neighbours(vertex).chain([vertex]).any(|other| choices.candidates[other])
    };
    let first = match constraints.family {
        Family::Connected => connected::grow(spec, choices, None),
        _ => first_fit(spec, choices, component),
    };
    match first {
        Some(set) => incumbent.offer(places_in(component, set.clone()), -weight(&set)),
        // First fit can be unlucky only with an independent set, whose members rule others out.
        None if constraints.family.is_independent() && component.iter().all(can_be_dominated) => {}
        None => incumbent.settle(),
    }
    incumbent
}

/// Each vertex that is still undominated takes the first candidate that would dominate it. `None` if one
/// finds none.
pub(super) fn first_fit(spec: &Spec, choices: &Choices, component: &[usize]) -> Option<Vec<usize>> {
    let family = spec.constraints.family;
    let reach = |vertex| {
        (!family.is_total()).then_some(vertex).into_iter().chain(spec.graph.neighbours(vertex))
    };
    let (mut set, mut undominated) = (Vec::new(), choices.undominated.clone());
    for &need in component {
        if undominated[need] {
            let is_free = |&vertex: &usize| {
                choices.candidates[vertex] && (undominated[vertex] || !family.is_independent())
            };
            for vertex in choices.orbits.of(reach(need).find(is_free)?) {
                set.push(vertex);
                reach(vertex).for_each(|other| undominated.remove(other));
            }
        }
    }
    Some(set)
}

/// The same choices for queens on a large board, but only in every other row and column. The smallest sets
/// that are known stand so, since their diagonals then all have the colour of the squares that need them.
fn on_even_squares(spec: &Spec, choices: &Choices) -> Option<Choices> {
    let is_bare = is_plain_board(spec)
        && queens_lines::instance::is_bare(spec)
        && choices.orbits.next().is_none();
    let board = spec
        .graph
        .rectangle()
        .filter(|board| is_bare && board.shortest_side() >= SHORTEST_FOR_EVEN_SQUARES)?;
    let mut even = choices.clone();
    let is_odd =
        |&vertex: &usize| (board.square(vertex).row() | board.square(vertex).column()) % 2 == 1;
    choices.candidates.ones().filter(is_odd).for_each(|vertex| even.candidates.remove(vertex));
    Some(even)
}

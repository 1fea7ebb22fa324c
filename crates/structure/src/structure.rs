use std::time::Duration;

use queens_engine::{Control, Question, Stopwatch};
use queens_graph::Graph;
use queens_independent::Search;

use crate::Invariant::{self, *};
use crate::{
    Finding, Found, Report, Skip, Value, algebra, automorphisms, colouring, connectivity, counts,
    distances, hamiltonian, optima, planarity,
};

/// A report without a time limit takes this long at most.
const REPORT_TIME: Duration = Duration::from_millis(4500);
/// It gives this long to the domination polynomial, which could take all its time.
const GLANCE: Duration = Duration::from_millis(3);
/// A search prepares for about this long for each pair of vertices, and cannot be stopped meanwhile.
const SETUP_NANOSECONDS: f64 = 3.0;
/// The same for each vertex and edge, where it works on lists of neighbours.
const COPY_NANOSECONDS: f64 = 60.0;
/// The same for each row of a huge board, whose largest set is constructed and checked.
const ROW_NANOSECONDS: f64 = 200.0;

/// Finds the invariants of one graph.
///
/// ```
/// use queens::{Graph, Invariant, Structure, structure::Witness};
///
/// let graph = Graph::queens(8)?;
/// let finding = Structure::new(&graph).find(Invariant::DominationNumber);
/// assert_eq!(finding.evidence(), "at least 5: exhaustive search");
/// assert!(matches!(finding.witness(), Some(Witness::Set(queens)) if queens.len() == 5));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is found until it is asked for"]
pub struct Structure<'g> {
    graph: &'g Graph,
    control: Control,
}

impl<'g> Structure<'g> {
    /// Studies `graph`, on all cores.
    pub fn new(graph: &'g Graph) -> Self {
        Self { graph, control: Control::new() }
    }

    /// Runs under `control`: its threads, time limit and cancellation.
    pub fn control(self, control: &Control) -> Self {
        Self { control: control.clone().unmeasured(), ..self }
    }

    /// Works on one invariant until it is settled, or the control says stop.
    pub fn find(&self, invariant: Invariant) -> Finding {
        self.find_with(invariant, &mut Pairs::default())
    }

    fn find_with(&self, invariant: Invariant, pairs: &mut Pairs) -> Finding {
        let finding = self.compute(invariant, pairs).unwrap_or_else(Finding::from);
        if finding.witness.as_ref().is_some_and(|own| !own.is_valid(self.graph, invariant)) {
            panic!("the checker rejected the witness of {invariant}: please report this as a bug");
        }
        finding
    }

    /// A report of just these invariants, each found as by [`Structure::find`]. They share any time limit.
    pub fn report_of(&self, invariants: impl IntoIterator<Item = Invariant>) -> Report<'g> {
        let (invariants, pairs) = (Vec::from_iter(invariants), &mut Pairs::default());
        if invariants.len() > 1 && self.control.time_left().is_some() {
            return self.survey(&invariants);
        }
        let findings = invariants.into_iter().map(|own| (own, self.find_with(own, pairs)));
        Report { graph: self.graph, findings: findings.collect(), shows_skipped: true }
    }

    /// Finds the [usual invariants](Invariant::REPORTED), within the control's time limit, or else within
    /// about 5 seconds. Without a limit, the domination polynomial gets only a moment. Its text leaves out
    /// those of which nothing was learnt.
    pub fn report(&self) -> Report<'g> {
        Report { shows_skipped: false, ..self.survey(Invariant::REPORTED) }
    }

    /// As [`Structure::report`], but only these invariants share the time.
    #[doc(hidden)]
    pub fn survey(&self, invariants: &[Invariant]) -> Report<'g> {
        let limit = self.control.time_left();
        let (started, pairs) = (Stopwatch::start(), &mut Pairs::default());
        let mut findings =
            Vec::from_iter(invariants.iter().map(|&one| (one, Skip::Stopped.into())));
        let is_open = |own: &Finding| matches!(own.value, Value::Range(_) | Value::Stopped);
        // A short first round settles the easy ones, so that the hard ones can share what is left.
        for is_first in [true, false] {
            let open = Vec::from_iter(findings.iter_mut().filter(|(_, finding)| is_open(finding)));
            for (left, (invariant, finding)) in (1..=open.len() as u32).rev().zip(open) {
                let time = limit.unwrap_or(REPORT_TIME).saturating_sub(started.elapsed());
                let share = time / if is_first { 30 } else { left };
                let is_costly = *invariant == DominationPolynomial && limit.is_none();
                let share = if is_costly { GLANCE.min(share) * u32::from(is_first) } else { share };
                // These are known from building the graph, even if that took all the time.
                let is_free = matches!(invariant, Vertices | Edges | Density);
                if is_free || self.setup_time(*invariant) <= share && !share.is_zero() {
                    let control = self.control.clone().time_limit(share);
                    let found = Self { graph: self.graph, control }.find_with(*invariant, pairs);
                    if width(&found.value) <= width(&finding.value) {
                        *finding = found;
                    }
                }
            }
        }
        Report { graph: self.graph, findings, shows_skipped: true }
    }

    /// The least time that is worth giving to an invariant.
    fn setup_time(&self, invariant: Invariant) -> Duration {
        let (vertices, board) = (self.graph.vertex_count() as f64, self.graph.rectangle());
        let is_large = vertices > Search::MAX_VERTICES as f64;
        let setup = SETUP_NANOSECONDS * vertices.powi(2);
        let search = || if is_large { self.time_to_copy() } else { setup };
        let nanoseconds = match invariant {
            Spectrum if vertices <= algebra::MOST_VERTICES as f64 => 0.3 * vertices.powi(3),
            ChromaticNumber if board.is_none() || !is_large => 3.0 * self.time_to_copy(),
            ChromaticNumber => {
                self.time_to_copy()
                    + 2.0 * ROW_NANOSECONDS * vertices.min(Graph::MAX_STORED_VERTICES as f64)
            }
            ChromaticIndex if !is_large => {
                let edges = self.graph.edge_count() as f64;
                3.0 * COPY_NANOSECONDS * (2.0 * edges * edges / vertices.max(1.0)).min(5e6)
            }
            ChromaticIndex => 10.0 * self.time_to_copy(),
            MaximalCliques | CliqueNumber | IndependenceNumber if board.is_none() => {
                self.time_to_copy()
            }
            CliqueNumber | IndependenceNumber if is_large && let Some(board) = board => {
                self.time_to_copy() + ROW_NANOSECONDS * board.rows().max(board.columns()) as f64
            }
            MaximalCliques | CliqueNumber | IndependenceNumber => search(),
            DominationNumber | IndependentDominationNumber | TotalDominationNumber => search(),
            ConnectedDominationNumber | UpperDominationNumber => search(),
            DominationPolynomial | IndependencePolynomial | CliquePolynomial => search(),
            MatchingNumber | Connectivity | FourCycles => self.time_to_copy(),
            _ => 0.0,
        };
        Duration::from_nanos(nanoseconds as u64)
    }

    /// The nanoseconds in which the edges are copied, or those of the complement if they are fewer.
    fn time_to_copy(&self) -> f64 {
        let vertices = self.graph.vertex_count();
        if vertices > Graph::MAX_STORED_VERTICES {
            return 0.0;
        }
        let edges = self.graph.edge_count() as f64;
        let sparser = edges.min((vertices as f64).powi(2) / 2.0 - edges);
        // A larger graph is refused, or has its answer from a construction.
        if sparser > 5e7 { 0.0 } else { COPY_NANOSECONDS * (vertices as f64 + sparser) }
    }

    fn compute(&self, invariant: Invariant, pairs: &mut Pairs) -> Found {
        let Self { graph, control } = self;
        let mut extent = || once(&mut pairs.extent, || distances::extent(graph, control));
        let mut group =
            || once(&mut pairs.group, || automorphisms::order_and_orbits(graph, control));
        let smallest = |question| optima::smallest(graph, control, question);
        match invariant {
            Vertices => Ok(Finding::new(Value::number(graph.vertex_count()), "")),
            Edges => counts::edges(graph),
            Degrees => counts::degrees(graph),
            Density => counts::density(graph),
            Components => distances::components(graph, control),
            Diameter => extent().map(|[_, diameter]| diameter),
            Radius => extent().map(|[radius, _]| radius),
            Girth => distances::girth(graph, control),
            Triangles => counts::triangles(graph, control),
            MaximalCliques => counts::maximal_cliques(graph, control),
            Bipartite => distances::bipartite(graph, control),
            Eulerian => counts::eulerian(graph, control),
            Hamiltonian => hamiltonian::find(graph, control),
            CliqueNumber => optima::clique_number(graph, control),
            IndependenceNumber => optima::independence_number(graph, control),
            DominationNumber => smallest(Question::Dominating),
            IndependentDominationNumber => smallest(Question::SmallestMaximal),
            ChromaticNumber => colouring::chromatic_number(graph, control),
            ChromaticIndex => colouring::chromatic_index(graph, control),
            IndependencePolynomial => counts::polynomial(graph, control, Question::All),
            TotalDominationNumber => smallest(Question::TotalDominating),
            DominationPolynomial => counts::polynomial(graph, control, Question::AllDominating),
            Spectrum => algebra::spectrum(graph, control),
            Automorphisms => group().map(|[order, _]| order),
            Orbits => group().map(|[_, orbits]| orbits),
            ConnectedDominationNumber => smallest(Question::ConnectedDominating),
            UpperDominationNumber => optima::upper_domination_number(graph, control),
            MatchingNumber => optima::matching_number(graph, control),
            Connectivity => connectivity::connectivity(graph, control),
            Planar => planarity::planar(graph, control),
            SpanningTrees => algebra::spanning_trees(graph, control),
            WienerIndex => distances::wiener_index(graph, control),
            FourCycles => counts::four_cycles(graph, control),
            CliquePolynomial => {
                counts::polynomial(&(*graph).clone().complement(), control, Question::All)
            }
            CharacteristicPolynomial => algebra::characteristic_polynomial(graph, control),
        }
    }
}

/// Two findings that come from one search.
type Pair = [Finding; 2];

/// The pairs that a report has settled.
#[derive(Default)]
struct Pairs {
    extent: Option<Pair>,
    group: Option<Pair>,
}

/// Runs `find` unless its pair is kept. One that is not settled may gain from more time.
fn once(kept: &mut Option<Pair>, find: impl FnOnce() -> Result<Pair, Skip>) -> Result<Pair, Skip> {
    let pair = kept.take().map_or_else(find, Ok)?;
    *kept = pair.iter().all(|finding| finding.value.is_settled()).then(|| pair.clone());
    Ok(pair)
}

/// How much is left unknown.
fn width(value: &Value) -> usize {
    match value {
        Value::Range(range) => range.end() - range.start(),
        Value::Stopped | Value::TooLarge => usize::MAX,
        _ => 0,
    }
}

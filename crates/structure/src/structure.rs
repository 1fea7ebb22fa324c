use std::time::Duration;

use queens_engine::Stopwatch;
use queens_engine::{Control, Question};
use queens_graph::Graph;
use queens_independent::Search;

use crate::{
    Finding, Invariant, Report, Value, automorphisms, colouring, counts, degrees, distances,
    finding::{Found, Skip},
    hamiltonian, optima, spectrum,
};

/// A report without a time limit takes this long at most.
const REPORT_TIME: Duration = Duration::from_millis(4500);
/// It gives this long to the domination polynomial, which on most graphs would take all its time.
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
        Self { control: control.clone(), ..self }
    }

    /// Works on one invariant until it is settled, or the control says stop.
    pub fn find(&self, invariant: Invariant) -> Finding {
        self.find_with(invariant, &mut Pairs::default())
    }

    fn find_with(&self, invariant: Invariant, pairs: &mut Pairs) -> Finding {
        let finding = self.compute(invariant, pairs).unwrap_or_else(Finding::from);
        let is_valid =
            finding.witness.as_ref().is_none_or(|witness| witness.is_valid(self.graph, invariant));
        assert!(
            is_valid,
            "the checker rejected the witness of {invariant}: please report this as a bug"
        );
        finding
    }

    /// A report of just these invariants, each found as by [`Structure::find`].
    pub fn report_of(&self, invariants: impl IntoIterator<Item = Invariant>) -> Report<'g> {
        let pairs = &mut Pairs::default();
        let findings =
            invariants.into_iter().map(|invariant| (invariant, self.find_with(invariant, pairs)));
        Report { graph: self.graph, findings: findings.collect() }
    }

    /// Finds every invariant, within the control's time limit, or else within about 5 seconds.
    /// Without a limit, the domination polynomial is skipped unless it is found at once.
    pub fn report(&self) -> Report<'g> {
        self.survey(Invariant::ALL)
    }

    /// As [`Structure::report`], but only these invariants share the time.
    #[doc(hidden)]
    pub fn survey(&self, invariants: &[Invariant]) -> Report<'g> {
        let allowed = self.control.time_left().unwrap_or(REPORT_TIME);
        let (started, pairs) = (Stopwatch::start(), &mut Pairs::default());
        let mut findings: Vec<_> =
            invariants.iter().map(|&invariant| (invariant, Finding::from(Skip::Stopped))).collect();
        let is_open = |finding: &Finding| matches!(finding.value, Value::Range(_) | Value::Stopped);
        // A short first round settles the easy ones, so that the hard ones can share what is left.
        for is_first in [true, false] {
            let mut open = findings.iter().filter(|(_, finding)| is_open(finding)).count() as u32;
            for (invariant, finding) in findings.iter_mut().filter(|(_, finding)| is_open(finding))
            {
                let share =
                    allowed.saturating_sub(started.elapsed()) / if is_first { 30 } else { open };
                open -= 1;
                let is_costly = *invariant == Invariant::DominationPolynomial
                    && self.control.time_left().is_none();
                let share = if is_costly { GLANCE.min(share) * u32::from(is_first) } else { share };
                // These are known from building the graph, even if that took all the time.
                let is_free = matches!(
                    invariant,
                    Invariant::Vertices | Invariant::Edges | Invariant::Density
                );
                if is_free || self.setup_time(*invariant) <= share && !share.is_zero() {
                    let control = self.control.clone().time_limit(share);
                    let found = Self { graph: self.graph, control }.find_with(*invariant, pairs);
                    if width(&found.value) <= width(&finding.value) {
                        *finding = found;
                    }
                }
            }
        }
        Report { graph: self.graph, findings }
    }

    /// The least time that is worth giving to an invariant.
    fn setup_time(&self, invariant: Invariant) -> Duration {
        let vertices = self.graph.vertex_count() as f64;
        let is_large = vertices > Search::MAX_VERTICES as f64;
        let nanoseconds = match invariant {
            Invariant::Spectrum if vertices <= spectrum::MOST_VERTICES as f64 => {
                0.3 * vertices.powi(3)
            }
            Invariant::ChromaticNumber if !is_large => 3.0 * SETUP_NANOSECONDS * vertices.powi(2),
            Invariant::MaximalCliques | Invariant::CliqueNumber | Invariant::IndependenceNumber
                if self.graph.rectangle().is_none() =>
            {
                self.time_to_copy()
            }
            Invariant::CliqueNumber | Invariant::IndependenceNumber
                if is_large && let Some(board) = self.graph.rectangle() =>
            {
                self.time_to_copy() + ROW_NANOSECONDS * board.rows().max(board.columns()) as f64
            }
            Invariant::MaximalCliques
            | Invariant::CliqueNumber
            | Invariant::IndependenceNumber
            | Invariant::DominationNumber
            | Invariant::IndependentDominationNumber
            | Invariant::TotalDominationNumber
            | Invariant::DominationPolynomial
            | Invariant::IndependencePolynomial => match is_large {
                true => self.time_to_copy(),
                false => SETUP_NANOSECONDS * vertices.powi(2),
            },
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
        match invariant {
            Invariant::Vertices => Ok(Finding::new(Value::number(graph.vertex_count()), "")),
            Invariant::Edges => counts::edges(graph),
            Invariant::Degrees => degrees::degrees(graph),
            Invariant::Density => counts::density(graph),
            Invariant::Components => distances::components(graph, control),
            Invariant::Diameter => extent().map(|[_, diameter]| diameter),
            Invariant::Radius => extent().map(|[radius, _]| radius),
            Invariant::Girth => distances::girth(graph, control),
            Invariant::Triangles => counts::triangles(graph, control),
            Invariant::MaximalCliques => counts::maximal_cliques(graph, control),
            Invariant::Bipartite => distances::bipartite(graph, control),
            Invariant::Eulerian => counts::eulerian(graph, control),
            Invariant::Hamiltonian => hamiltonian::find(graph, control),
            Invariant::CliqueNumber => optima::clique_number(graph, control),
            Invariant::IndependenceNumber => optima::independence_number(graph, control),
            Invariant::DominationNumber => optima::smallest(graph, control, Question::Dominating),
            Invariant::IndependentDominationNumber => {
                optima::smallest(graph, control, Question::SmallestMaximal)
            }
            Invariant::ChromaticNumber => colouring::chromatic_number(graph, control),
            Invariant::IndependencePolynomial => counts::polynomial(graph, control, Question::All),
            Invariant::TotalDominationNumber => {
                optima::smallest(graph, control, Question::TotalDominating)
            }
            Invariant::DominationPolynomial => {
                counts::polynomial(graph, control, Question::AllDominating)
            }
            Invariant::Spectrum => spectrum::spectrum(graph, control),
            Invariant::Automorphisms => group().map(|[order, _]| order),
            Invariant::Orbits => group().map(|[_, orbits]| orbits),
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

/// Runs `search` unless its pair is kept. One that is not settled may gain from more time.
fn once(
    kept: &mut Option<Pair>,
    search: impl FnOnce() -> Result<Pair, Skip>,
) -> Result<Pair, Skip> {
    let pair = kept.take().map_or_else(search, Ok)?;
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

//! The question, its answer, and the check of a colouring.

use std::collections::{BTreeMap, HashMap};

use queens_engine::{Control, Error, Stop};
use queens_graph::{Edge, Graph, Placement};

use super::{bounds::Bounds, lists::Lists, queens::Queens};

pub(super) const MOST_EDGES: u128 = Graph::MAX_STORED_EDGES as u128;
/// The different fixed colours are joined into a clique.
const MOST_FIXED: usize = 4096;

/// Looks for a *colouring* of a graph, in which the two ends of every edge differ, with the fewest colours.
///
/// ```
/// use queens::{Colourer, Graph};
///
/// let graph = Graph::queens(6)?;
/// let colouring = Colourer::new(&graph).fix([(0, 3)]).find()?.expect("some number is enough");
/// assert_eq!((colouring.count(), colouring.colours()[0]), (7, 3));
/// assert!(Colourer::new(&graph).colours(6).find()?.is_none());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is found until it is asked for"]
pub struct Colourer<'g> {
    graph: &'g Graph,
    most: Option<usize>,
    fixed: Vec<(usize, usize)>,
    /// A lower bound that is known from elsewhere, and its proof.
    pub(super) known: (usize, String),
    control: Control,
}

/// A colouring that has been checked, and what is proved of the fewest colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    colours: Vec<usize>,
    bound: usize,
    pub(super) proof: String,
    is_settled: bool,
    stop: Option<Stop>,
}

impl Colouring {
    /// The colour of each vertex, from 0. People see them from 1.
    pub fn colours(&self) -> &[usize] {
        &self.colours
    }

    /// The number of colours up to the highest. Only fixed colours can leave one of those unused.
    pub fn count(&self) -> usize {
        self.colours.iter().max().map_or(0, |highest| highest + 1)
    }

    /// A number of colours that is proved to be needed.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether it has the fewest colours, or no more than were allowed. If not, the search was
    /// [stopped](Colouring::stop), or the board is too large for any method that could do better.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Why the search ended early, if it was stopped.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// For people: why it is not settled, and what is proved.
    #[doc(hidden)]
    pub fn shortfall(&self) -> Option<String> {
        let cause =
            self.stop.map_or("the board is too large to search".into(), |stop| stop.to_string());
        let (low, high) = (self.bound, self.count());
        (!self.is_settled).then(|| {
            format!("{cause}; the fewest colours are in {low}..{high}; this colouring has {high}")
        })
    }
}

impl<'g> Colourer<'g> {
    /// Asks for the fewest colours.
    pub fn new(graph: &'g Graph) -> Self {
        Self {
            graph,
            most: None,
            fixed: Vec::new(),
            known: (0, String::new()),
            control: Control::new(),
        }
    }

    /// Asks instead for any colouring with at most this many colours.
    pub fn colours(self, most: usize) -> Self {
        Self { most: Some(most), ..self }
    }

    /// Gives each of these vertices its colour, counted from 0.
    pub fn fix(mut self, colours: impl IntoIterator<Item = (usize, usize)>) -> Self {
        self.fixed.extend(colours);
        self
    }

    /// Runs under `control`: its time limit and cancellation.
    pub fn control(self, control: &Control) -> Self {
        Self { control: control.clone().unmeasured(), ..self }
    }

    /// `None` if it is proved that there is no such colouring. A search that is stopped gives its best so
    /// far, which is not [settled](Colouring::is_settled) and may have more colours than were allowed.
    ///
    /// Fails if the graph lacks a fixed vertex, or has more than 4,000,000 vertices or, unless a pattern
    /// colours it, 50,000,000 edges.
    pub fn find(&self) -> Result<Option<Colouring>, Error> {
        Ok(self.find_or_refute()?.ok())
    }

    /// The same, with the reason if there is none.
    #[doc(hidden)]
    pub fn find_or_refute(&self) -> Result<Result<Colouring, String>, Error> {
        let Self { graph, most, ref control, .. } = *self;
        graph.check_size(Graph::MAX_STORED_VERTICES, "a colouring")?;
        let fixed = match self.fixed_colours()? {
            Ok(fixed) => fixed,
            Err(fault) => return Ok(Err(fault)),
        };
        let highest = fixed.iter().flatten().max().map_or(0, |colour| colour + 1);
        let (low, proof) = self.known.clone();
        let mut bounds = Bounds { best: Vec::new(), low, proof, most, control };
        bounds.raise(highest, format_args!("the colour {highest} is fixed"));
        let is_free = self.fixed.is_empty();
        let needs_lists = !(is_free && bounds.begin_on_board(graph));
        if needs_lists {
            graph.check_storable("a colouring")?;
        }
        let merged = Merged::new(&fixed)?;
        let lists =
            needs_lists.then(|| if is_free { Lists::of(graph) } else { merged.lists(graph) });
        let stop = bounds.close(lists.as_ref(), Queens::new(graph).filter(|_| is_free)).err();
        if most.is_some_and(|most| bounds.low > most) {
            let proof = Some(bounds.proof).filter(|proof| !proof.is_empty());
            return Ok(Err(proof.unwrap_or("a vertex needs a colour".into())));
        }
        let (colours, is_settled) = (merged.spread(&bounds.best), !bounds.is_open());
        let keeps = |&(vertex, colour): &(usize, usize)| colours[vertex] == colour;
        if !clashes(graph, colours.iter().copied().map(Some), 1).is_empty()
            || !self.fixed.iter().all(keeps)
        {
            return Err(Error::rejected("the colouring is not proper"));
        }
        let Bounds { low: bound, proof, .. } = bounds;
        Ok(Ok(Colouring { colours, bound, proof, is_settled, stop: stop.filter(|_| !is_settled) }))
    }

    /// The fixed colour of each vertex. Or else how they contradict each other.
    fn fixed_colours(&self) -> Result<Result<Vec<Option<usize>>, String>, Error> {
        let (graph, limit) = (self.graph, Graph::MAX_STORED_VERTICES);
        let (mut fixed, mut fault) = (vec![None; graph.vertex_count()], None);
        for &(vertex, colour) in &self.fixed {
            graph.check_vertices(&[vertex])?;
            if colour >= limit {
                let cause =
                    format!("the colour of {} is past the limit of {limit}", graph.name(vertex));
                return Err(Error::too_large(cause).advise("number the colours without gaps"));
            } else if fixed[vertex].replace(colour).is_some_and(|other| other != colour) {
                fault = Some(format!("{} is fixed to two colours", graph.name(vertex)));
            }
        }
        for edge in clashes(graph, fixed.iter().copied(), 1) {
            let [a, b] = [edge.source(), edge.target()].map(|end| graph.name(end));
            fault = Some(format!("{a} and {b} are joined, and are fixed to the same colour"));
        }
        Ok(fault.map_or(Ok(fixed), Err))
    }
}

/// Up to `limit` edges whose ends have the same colour. A vertex may have none.
#[doc(hidden)]
pub fn clashes(
    graph: &Graph,
    colours: impl Iterator<Item = Option<usize>>,
    limit: usize,
) -> Vec<Edge> {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for (vertex, colour) in colours.enumerate() {
        colour.into_iter().for_each(|colour| classes.entry(colour).or_default().push(vertex));
    }
    let within = |class: &Vec<usize>| {
        Placement::new(graph, class).expect("these are vertices").attacks(limit)
    };
    classes.values().flat_map(within).take(limit).collect()
}

/// The graph in which the vertices of each fixed colour are one, and those few form a clique. Any colouring
/// of it keeps the fixed colours, once its own are renamed.
struct Merged {
    /// The different fixed colours, which are its first vertices.
    colours: Vec<usize>,
    /// Where each vertex is in it.
    places: Vec<u32>,
    len: usize,
}

impl Merged {
    fn new(fixed: &[Option<usize>]) -> Result<Self, Error> {
        let mut colours = Vec::from_iter(fixed.iter().flatten().copied());
        colours.sort_unstable();
        colours.dedup();
        if colours.len() > MOST_FIXED {
            return Err(Error::too_large(format!(
                "more than {MOST_FIXED} different colours are fixed"
            ))
            .advise("fix fewer"));
        }
        let mut free = colours.len()..;
        let place = |own: &Option<usize>| {
            own.map_or_else(|| free.next(), |own| colours.binary_search(&own).ok())
        };
        let places = fixed.iter().filter_map(place).map(|place| place as u32).collect();
        Ok(Self { colours, places, len: free.start })
    }

    fn lists(&self, graph: &Graph) -> Lists {
        let mut members = Vec::from_iter(0..self.places.len());
        members.sort_by_key(|&vertex| self.places[vertex]);
        let (mut groups, clique) =
            (members.chunk_by(|&a, &b| self.places[a] == self.places[b]), 0..self.colours.len());
        Lists::new(self.len, |at, own| {
            let around =
                groups.next().into_iter().flatten().flat_map(|&vertex| graph.neighbours(vertex));
            own.extend(around.map(|other| self.places[other]));
            own.extend(
                clique
                    .clone()
                    .filter(|&other| other != at && clique.contains(&at))
                    .map(|other| other as u32),
            );
        })
    }

    /// The colours that are not fixed take the lowest free numbers, in the order of their first vertices.
    fn spread(&self, merged: &[u32]) -> Vec<usize> {
        let mut names: HashMap<_, _> =
            merged.iter().copied().zip(self.colours.iter().copied()).collect();
        let mut free = (0..).filter(|colour| self.colours.binary_search(colour).is_err());
        let name = |&place: &u32| {
            *names.entry(merged[place as usize]).or_insert_with(|| free.next().unwrap_or(0))
        };
        self.places.iter().map(name).collect()
    }
}

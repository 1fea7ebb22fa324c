//! Whole searches: the placed vertices are added to the sets, and classes take a sweep for each
//! symmetry.

use queens_engine::{
    Batch, Choices, Classes, Control, Count, Error, Family, Features, Group, Lister, Listing,
    Numbered, Size, SizeCounts, Spec, store::Checkpointer,
};
use queens_graph::Graph;

use crate::{Budget, Halt, Sweep, Wanted, buffer::Meter, diagram::Diagram};

/// The most edges of a graph that is swept, and the most for each vertex. A border is at least as
/// long as that.
const MOST_EDGES: u128 = queens_graph::Graph::MAX_STORED_EDGES as u128;
const MOST_EDGES_A_VERTEX: u128 = 1000;
/// About the memory of a sweep apart from its tables, and the amount from which it is checked.
const SETUP_BYTES_A_VERTEX: u128 = 150;
const SETUP_BYTES_AN_EDGE: u128 = 16;
const LARGE_SETUP: u128 = 64 << 20;
/// A listing traces this many sets at first, and then twice as many, up to so many vertices.
const FIRST_BATCH: usize = 16;
const BATCH_VERTICES: usize = 1 << 22;

/// The jobs of one search, each done by sweeps alone.
#[derive(Clone, Copy, Debug)]
pub struct Jobs<'s> {
    spec: &'s Spec<'s>,
    budget: Budget,
}

/// The sets that one symmetry fixes.
struct Term {
    diagram: Diagram,
    placed: Vec<usize>,
    /// Each set is counted once for each conjugate symmetry.
    count: Count,
    copies: u64,
}

impl<'s> Jobs<'s> {
    /// Each sweep of a job has this budget.
    pub fn new(spec: &'s Spec<'s>, budget: Budget) -> Self {
        Self { spec, budget }
    }

    /// Fails if the graph or its weights are too large to try.
    pub fn check(spec: &Spec) -> Result<(), Error> {
        let Spec { graph, constraints, .. } = spec;
        if constraints.family == Family::Connected {
            return Err(spec.lack(Features::CONNECTED));
        }
        let weights = constraints.weights.iter().flat_map(|weights| weights.units());
        if weights.map(|&units| units.max(0)).sum::<i128>() > (usize::MAX / 4) as i128 {
            return Err(spec.refusal("cannot add weights of so many digits"));
        }
        graph.check_size(Graph::MAX_STORED_VERTICES, "the sweep")?;
        let most = MOST_EDGES.min(MOST_EDGES_A_VERTEX * graph.vertex_count() as u128);
        if graph.edge_count() > most { Err(Halt::TooWide.into()) } else { Ok(()) }
    }

    /// The sum of Burnside's lemma, and what it is to be divided by.
    pub fn count(
        self,
        by_size: bool,
        saved: &mut Checkpointer,
    ) -> Result<(SizeCounts, usize), Halt> {
        if by_size && self.spec.constraints.weights.is_some() {
            return Err(self.spec.refusal("cannot tell sizes apart among weights").into());
        }
        let mut sum = SizeCounts::default();
        let wanted = if by_size { Wanted::CountBySize } else { Wanted::Count };
        let group = self.group()?;
        self.each_term(&group, wanted, saved, |_, _, counts, _| sum.add_all(&counts))?;
        // Without `by_size`, only each term's total is right.
        Ok((if by_size { sum } else { SizeCounts::single(0, sum.total()) }, group.order()))
    }

    /// The number of sets that hold each vertex.
    pub fn heatmap(self) -> Result<Vec<Count>, Halt> {
        let mut counts = vec![Count::default(); self.spec.graph.vertex_count()];
        for term in self.terms(&Group::default(), Wanted::EverySet)?.terms {
            term.diagram.heatmap(&mut counts, &self.spec.control)?;
            term.placed.iter().for_each(|&vertex| counts[vertex] = term.count.clone());
        }
        Ok(counts)
    }

    /// One set, which a seed draws uniformly.
    pub fn first(self) -> Result<Option<Vec<usize>>, Halt> {
        let (seed, group) = (self.spec.seed, &Group::default());
        let terms =
            if seed.is_some() { self.in_order(group) } else { self.terms(group, Wanted::OneSet) }?;
        if terms.count().is_zero() {
            return Ok(None);
        }
        let number =
            seed.map(|seed| terms.count().random_below(&mut fastrand::Rng::with_seed(seed)));
        Ok(terms.sets(&[number.unwrap_or_default()])?.pop())
    }

    /// The sets by number. By Burnside's lemma, each class is found equally often among the sets that
    /// the symmetries fix, which is how Dixon and Wilf sample classes.
    pub fn numbered(self) -> Result<Box<dyn Numbered>, Halt> {
        Ok(Box::new(self.in_order(&self.group()?)?))
    }

    /// The sets in the order of their numbers.
    pub fn list<'l>(self) -> Result<Listing<'l>, Halt> {
        let terms = self.in_order(&Group::default())?;
        let most = (BATCH_VERTICES / self.spec.graph.vertex_count().max(64)).max(1);
        let rest = Rest {
            terms,
            classes: self.spec.classes()?,
            next: 0,
            batch: FIRST_BATCH.min(most),
            most,
        };
        Ok(Listing::Tasks(vec![Box::new(rest)]))
    }

    fn group(self) -> Result<Group, Halt> {
        self.spec.listed_classes()?.ok_or(Halt::TooWide)
    }

    /// For a job whose answer depends on how the sets are numbered. Under a budget, the fallback
    /// engine numbers them differently, so free memory must not decide which of the two runs.
    fn in_order(self, group: &Group) -> Result<Terms, Halt> {
        let mut spec = self.spec.clone();
        if self.budget != Budget::Unlimited {
            spec.control = spec.control.repeatable();
        }
        Jobs { spec: &spec, budget: self.budget }.terms(group, Wanted::EverySet)
    }

    fn terms(self, group: &Group, wanted: Wanted) -> Result<Terms, Halt> {
        let (mut terms, control) = (Vec::new(), self.spec.control.clone());
        let saved = &mut Checkpointer::plain(&control);
        self.each_term(group, wanted, saved, |sweep, placed, counts, copies| {
            let count = counts.total();
            terms.extend(sweep.into_diagram().map(|diagram| Term {
                diagram,
                placed,
                count,
                copies,
            }));
        })?;
        Ok(Terms { terms, control })
    }

    /// Sweeps for the sets that each symmetry fixes, and shows `visit` those sweeps that find any,
    /// with their placed vertices, their counts, and the number of conjugates that those counts include.
    fn each_term(
        self,
        group: &Group,
        wanted: Wanted,
        saved: &mut Checkpointer,
        mut visit: impl FnMut(Sweep, Vec<usize>, SizeCounts, u64),
    ) -> Result<(), Halt> {
        let size = self.spec.constraints.size;
        let (spec, meter) = (self.spec, &Meter::new(&self.spec.control));
        // The model and the plan are not metered, and a failed allocation would end the process.
        let bytes = SETUP_BYTES_A_VERTEX * spec.graph.vertex_count() as u128
            + SETUP_BYTES_AN_EDGE * spec.graph.edge_count();
        if bytes > LARGE_SETUP && bytes > 2 * Control::default_memory() as u128 {
            let mebibytes = bytes >> 20;
            let cause =
                format!("the sweep needs {mebibytes} MiB to set this graph up, and less is free");
            return Err(Error::too_large(cause).advise("use a smaller graph").into());
        }
        let (vertices, mut optimum) = (Vec::from_iter(0..spec.graph.vertex_count()), None);
        let others = group.conjugates().into_iter().map(|(member, copies)| (Some(member), copies));
        for (symmetry, copies) in [(None, 1)].into_iter().chain(others) {
            let Some(choices) = Choices::new(spec, symmetry) else { continue };
            let Some(rest) = size.less(choices.placed.len()) else { continue };
            let mut sweep = Sweep::new(spec, &choices, &vertices, rest, wanted).beside(meter);
            let counts = sweep.advance(self.budget, &spec.control, saved)?;
            let counts =
                counts.times(&SizeCounts::single(choices.placed.len(), copies), usize::MAX);
            let Some((found, _)) = counts.iter().next() else { continue };
            // The best symmetric sets may be worse than the best of all.
            if size != Size::Optimum || *optimum.get_or_insert(found) == found {
                visit(sweep, choices.placed, counts, copies);
            }
        }
        spec.control.report_engine("sweep");
        Ok(())
    }
}

struct Terms {
    terms: Vec<Term>,
    control: Control,
}

impl Numbered for Terms {
    fn count(&self) -> Count {
        self.terms.iter().map(|term| term.count.clone()).sum()
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        let (mut sets, mut start) = (vec![Vec::new(); numbers.len()], Count::default());
        for Term { diagram, placed, count, copies } in &self.terms {
            let end = start.clone() + count.clone();
            let is_own = |&at: &usize| (&start..&end).contains(&&numbers[at]);
            let places = Vec::from_iter((0..numbers.len()).filter(is_own));
            let offset =
                |&at: &usize| Count::from_big((numbers[at].as_big() - start.as_big()) / copies);
            let own = Vec::from_iter(places.iter().map(offset));
            for (at, mut set) in places.into_iter().zip(diagram.sets(&own, &self.control)?) {
                set.extend(placed);
                set.sort_unstable();
                sets[at] = set;
            }
            start = end;
        }
        Ok(sets)
    }
}

/// The sets that have yet to be listed.
struct Rest {
    terms: Terms,
    /// Only the first set of each class is listed.
    classes: Classes,
    next: u64,
    batch: usize,
    most: usize,
}

impl Rest {
    fn end(&self) -> u64 {
        self.terms.count().to_u64().unwrap_or(u64::MAX)
    }
}

impl Lister for Rest {
    fn list(mut self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let (mut batch, end) = (Batch::default(), self.end());
        let numbers: Vec<_> = (self.next..end).take(self.batch).map(Count::from).collect();
        // Only a stop can fail this, and the scheduler sees the stop too.
        for set in self.terms.sets(&numbers).unwrap_or_default() {
            if self.classes.is_first(&set) {
                batch.push(set.len(), set.iter().copied());
            }
            self.next += 1;
        }
        self.batch = (2 * self.batch).min(self.most);
        rest.extend((self.next < end).then_some(self as Box<dyn Lister>));
        batch
    }

    fn share(&self) -> f64 {
        1.0 - self.next as f64 / self.end().max(1) as f64
    }

    fn most_threads(&self) -> usize {
        1
    }
}

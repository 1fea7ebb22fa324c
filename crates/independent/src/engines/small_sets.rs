//! Up to three pieces on a large board, counted from its edges, paths and triangles.

use queens_engine::{
    Census, Choices, Control, Count, Engine, Error, Features, Job, Numbered, Offer, Permutation,
    SizeCounts, Spec, Stop,
    store::{Checkpointer, Finished},
};
use queens_graph::Graph;

/// The trees are as quick on a smaller graph.
const FEWEST_VERTICES: usize = 1024;
/// The most tuples that may be drawn, on average, for each set of a sample.
const MOST_TRIES: f64 = 10_000.0;
/// The orders in which three vertices can come, which is a multiple of those of fewer.
const ORDERS: [u128; Census::LARGEST + 1] = [1, 1, 2, 6];

pub(super) struct SmallSets;

impl Engine for SmallSets {
    fn stored_names(&self) -> &'static [&'static str] {
        &[queens_lines::theorems::STORED_NAME]
    }

    fn supports(&self) -> Features {
        let narrowed = Features::PLACED | Features::BLOCKED | Features::UNIQUE;
        Features::EVERY_SET | Features::INDEPENDENT | Features::SIZES | narrowed | Features::STORED
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let (graph, asked) = (spec.graph, &spec.constraints);
        let most = asked.size.range().end().saturating_sub(asked.placed.len());
        let side = graph.rectangle().map_or(0, |board| board.rows().max(board.columns()));
        let fits = if is_unconstrained(spec)
            && graph.rectangle().is_some_and(|own| own.removed().len() == 0)
        {
            side <= Census::LONGEST_SIDE || most < 3 && graph.has_edge_formula()
        } else {
            side <= Census::LONGEST_SIDE && graph.vertex_count() <= Graph::MAX_STORED_VERTICES
        };
        // Random vertices are seldom a clique, or the first of a large class.
        let is_drawn_quickly = !graph.is_complement() && (graph.has_squares() || !asked.unique);
        let suits =
            matches!(job, Job::Count | Job::Shard) || job == Job::Sample && is_drawn_quickly;
        let is_small = most <= Census::LARGEST && spec.limit.is_none();
        let has_few_symmetries = || !asked.unique || graph.has_squares();
        Ok(Offer::automatic_if(
            suits
                && is_small
                && fits
                && graph.vertex_count() >= FEWEST_VERTICES
                && has_few_symmetries(),
        ))
    }

    /// Only a sample of rare sets comes here.
    fn list<'s>(&self, spec: &'s Spec) -> Result<queens_engine::Listing<'s>, Error> {
        super::bron_kerbosch::BronKerbosch.list(spec)
    }

    fn count(&self, spec: &Spec, _: bool, saved: Checkpointer) -> Result<Finished, Error> {
        let Some(open) = Open::new(spec) else { return saved.finish(SizeCounts::default(), 1) };
        let mut sum = open.counts()?;
        let group = spec.constraints.unique.then(|| spec.group()).transpose()?.unwrap_or_default();
        for symmetry in group.others() {
            sum.add_all(&open.fixed_by(symmetry)?);
        }
        saved.finish_whole(sum, group.order())
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        let Some(mut open) = Open::new(spec) else { return Ok(Some(Box::new(Vec::new()))) };
        let counts = open.counts()?;
        open.sizes.retain(|size| !counts.get(size + open.placed.len()).is_zero());
        let group = spec.constraints.unique.then(|| spec.group()).transpose()?.unwrap_or_default();
        let gaps = open.absent.iter().enumerate().map(|(at, vertex)| vertex - at).collect();
        let tuples = Tuples { open, gaps, symmetries: group.others().to_vec() };
        // Where nearly every draw would be rejected, a listing finds the few sets sooner.
        let is_rare = tuples.count().to_f64() > MOST_TRIES * counts.total().to_f64();
        let can_list = spec.graph.vertex_count() <= queens_graph::BitGraph::MAX_VERTICES;
        Ok((!(is_rare && can_list)).then(|| Box::new(tuples) as Box<dyn Numbered>))
    }
}

fn is_unconstrained(spec: &Spec) -> bool {
    let asked = &spec.constraints;
    asked.placed.is_empty() && asked.blocked.is_empty() && !asked.unique
}

/// What is left to choose.
struct Open {
    graph: Graph,
    control: Control,
    placed: Vec<usize>,
    /// The vertices that cannot join the placed ones, ascending.
    absent: Vec<usize>,
    /// How many may join them.
    sizes: Vec<usize>,
}

impl Open {
    fn new(spec: &Spec) -> Option<Self> {
        spec.control.report_engine("edges, paths and triangles");
        let placed = spec.constraints.placed.clone();
        let sizes = spec.constraints.size.less(placed.len())?.range().collect();
        let absent = match is_unconstrained(spec) {
            true => Vec::new(),
            false => Choices::new(spec, None)?.candidates.zeroes().collect(),
        };
        Some(Self {
            graph: spec.graph.clone(),
            control: spec.control.clone(),
            placed,
            absent,
            sizes,
        })
    }

    fn counts(&self) -> Result<SizeCounts, Stop> {
        let census = Census::new(&self.graph, &self.absent, &self.control);
        self.by_size(|size| census.independent_sets(size))
    }

    fn by_size(&self, sets: impl Fn(usize) -> Result<u128, Stop>) -> Result<SizeCounts, Stop> {
        let mut counts = SizeCounts::default();
        for &size in &self.sizes {
            counts.add(self.placed.len() + size, &Count::from_u128(sets(size)?));
        }
        Ok(counts)
    }

    /// A term of Burnside's lemma. A set that a symmetry fixes is made of its cycles: of fixed vertices
    /// alone, of a pair with or without a fixed vertex, or of three vertices.
    fn fixed_by(&self, symmetry: &Permutation) -> Result<SizeCounts, Stop> {
        let graph = &self.graph;
        // For each vertex, the length of its cycle if that is short, present and independent.
        let mut lengths = Vec::from_iter((0..symmetry.len()).map(|vertex| {
            let next = symmetry[vertex];
            let ends = [next, symmetry[next], symmetry[symmetry[next]]];
            let length = ends.iter().position(|&end| end == vertex).map_or(0, |at| at + 1);
            if graph.edge(vertex, next).is_some() { 0 } else { length }
        }));
        self.absent.iter().for_each(|&vertex| lengths[vertex] = 0);
        let cycles = |length| lengths.iter().filter(|&&own| own == length).count() / length;
        let (fixed, moved): (Vec<_>, Vec<_>) = (0..lengths.len()).partition(|&v| lengths[v] == 1);
        let (census, pairs) = (Census::new(graph, &moved, &self.control), cycles(2));
        let pairs_beside = |&vertex: &usize| {
            self.control.check()?;
            Ok(pairs - graph.neighbours(vertex).filter(|&other| lengths[other] == 2).count() / 2)
        };
        self.by_size(|size| {
            let with_a_cycle = match size {
                2 => pairs,
                3 => cycles(3) + fixed.iter().map(pairs_beside).sum::<Result<usize, Stop>>()?,
                _ => 0,
            };
            Ok(census.independent_sets(size)? + with_a_cycle as u128)
        })
    }
}

/// Numbers every row of open vertices, of which those that are no set are drawn again. Each set has six
/// numbers for each symmetry that fixes it, so each class has as many as any other.
struct Tuples {
    open: Open,
    /// For each absent vertex, the open ones before it.
    gaps: Vec<usize>,
    symmetries: Vec<Permutation>,
}

impl Tuples {
    fn vertices(&self) -> u128 {
        (self.open.graph.vertex_count() - self.open.absent.len()) as u128
    }

    fn numbers_of(&self, size: usize) -> u128 {
        let copies = ORDERS[Census::LARGEST] / ORDERS[size] * (self.symmetries.len() as u128 + 1);
        self.vertices().pow(size as u32) * copies
    }

    fn set(&self, mut number: u128) -> Option<Vec<usize>> {
        let Open { graph, placed, sizes, .. } = &self.open;
        let mut sizes = sizes.iter().copied();
        let mut size = sizes.next()?;
        while let Some(rest) = number.checked_sub(self.numbers_of(size)) {
            (number, size) = (rest, sizes.next()?);
        }
        let mut digit = |base: u128| {
            let digit = number % base;
            number /= base;
            digit as usize
        };
        let mut set = Vec::new();
        for _ in 0..size {
            let rank = digit(self.vertices());
            let vertex = rank + self.gaps.partition_point(|&gap| gap <= rank);
            let clashes = |&other: &usize| other == vertex || graph.edge(vertex, other).is_some();
            set.push((!set.iter().any(clashes)).then_some(vertex)?);
        }
        let symmetry = self.symmetries.get(digit(self.symmetries.len() as u128 + 1));
        let is_fixed = symmetry.is_none_or(|own| set.iter().all(|&v| set.contains(&own[v])));
        set.extend(placed);
        set.sort_unstable();
        is_fixed.then_some(set)
    }
}

impl Numbered for Tuples {
    fn count(&self) -> Count {
        Count::from_u128(self.open.sizes.iter().map(|&size| self.numbers_of(size)).sum())
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        self.open.control.check()?;
        Ok(numbers.iter().filter_map(|number| self.set(number.to_u128()?)).collect())
    }
}

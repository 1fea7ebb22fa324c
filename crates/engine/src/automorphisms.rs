//! The automorphism group, by McKay's individualisation and refinement.
//!
//! Refinement colours each vertex by its neighbours' colours until nothing splits. Giving one vertex
//! after another a colour of its own, the *base*, ends with all colours different. The group's order
//! is the product, over the base, of how many images each vertex has while the earlier ones stay
//! fixed. An image is proved by an automorphism that is checked edge by edge, and ruled out by an
//! exhaustive search. Colours are hashes, and a collision could only make that search longer.
//!
//! canonaut 1.0 is not used, since it misses automorphisms of some 4-regular graphs on 11 vertices.

use std::{cell::Cell, collections::HashSet};

use fixedbitset::FixedBitSet;
use queens_graph::{BitGraph, petgraph::unionfind::UnionFind};

use crate::{Chain, Control, Stop, chain::Link, mix};

/// About the nanoseconds of a round of refinement, for each vertex and for each arc.
const VERTEX_COST: f64 = 8.0;
const ARC_COST: f64 = 0.7;

/// A search for the permutations of some vertices that keep their edges and their colours.
#[derive(Clone, Copy, Debug)]
pub struct Automorphisms<'a> {
    /// The graph of which they are a part.
    pub graph: &'a BitGraph,
    /// The vertices, in ascending order.
    pub vertices: &'a [usize],
    /// A colour for each of them.
    pub colours: &'a [u64],
    /// Whether the base must ascend, as [`Chain::first_of_class`] needs. That can take longer.
    pub is_ascending: bool,
    /// Its time limit and cancellation.
    pub control: &'a Control,
}

/// Why a search ended early. It has spent its nanoseconds if the control did not stop it.
type Ended = Option<Stop>;

/// A colouring that refinement cannot split.
struct Colouring {
    colours: Vec<u64>,
    /// The vertices, in order of colour and then of number.
    sorted: Vec<u32>,
    /// The sum of the colours after each round of the refinement that made it.
    trace: Vec<u64>,
}

impl Colouring {
    fn new(colours: Vec<u64>, trace: Vec<u64>) -> Self {
        let mut sorted = Vec::from_iter(colours.iter().copied().zip(0..));
        sorted.sort_unstable();
        Self { colours, sorted: sorted.into_iter().map(|(_, vertex)| vertex).collect(), trace }
    }

    fn of(&self, vertex: u32) -> u64 {
        self.colours[vertex as usize]
    }

    fn cells(&self) -> impl Iterator<Item = &[u32]> {
        self.sorted.chunk_by(|&a, &b| self.of(a) == self.of(b))
    }

    fn cell(&self, colour: u64) -> &[u32] {
        self.cells().find(|cell| self.of(cell[0]) == colour).unwrap_or(&[])
    }

    fn is_like(&self, other: &Self) -> bool {
        self.sorted.iter().zip(&other.sorted).all(|(&a, &b)| self.of(a) == other.of(b))
    }

    /// A map to a like colouring that keeps the colours, and moves as few vertices as it can.
    fn map_to(&self, other: &Self) -> Vec<u32> {
        let mut images = Vec::from_iter(0..self.sorted.len() as u32);
        let moves = |vertex: &&u32| self.of(**vertex) != other.of(**vertex);
        let moved = self.sorted.iter().filter(moves).zip(other.sorted.iter().filter(moves));
        moved.for_each(|(&from, &to)| images[from as usize] = to);
        images
    }
}

struct Finder<'c> {
    /// Each vertex's neighbours, in ascending order.
    neighbours: Vec<Vec<u32>>,
    /// The colouring before each vertex of the base is fixed, and the last one.
    path: Vec<Colouring>,
    base: Vec<u32>,
    control: &'c Control,
    /// The colours that an automorphism must keep.
    given: &'c [u64],
    /// In nanoseconds.
    round_cost: f64,
    time_left: Cell<f64>,
}

impl Finder<'_> {
    /// Gives up, with `None`, as soon as its trace departs from one that it must be `like`.
    fn refine(
        &self,
        mut colours: Vec<u64>,
        like: Option<&[u64]>,
    ) -> Result<Option<Colouring>, Ended> {
        let (mut trace, mut seen, mut cells) = (Vec::new(), HashSet::new(), 0);
        loop {
            self.control.check()?;
            self.time_left.update(|left| left - self.round_cost);
            if self.time_left.get() < 0.0 {
                return Err(None);
            }
            let add = |sum: u64, &other: &u32| sum.wrapping_add(colours[other as usize]);
            let next = |(own, around): (&u64, &Vec<u32>)| mix(around.iter().fold(mix(!own), add));
            colours = colours.iter().zip(&self.neighbours).map(next).collect();
            trace.push(colours.iter().copied().fold(0, u64::wrapping_add));
            if like.is_some_and(|like| !like.starts_with(&trace)) {
                return Ok(None);
            }
            // A colouring that is like another ends when that one did.
            let is_stable = like.map_or_else(
                || {
                    seen.clear();
                    seen.extend(colours.iter().copied());
                    std::mem::replace(&mut cells, seen.len()) >= seen.len()
                        || seen.len() == colours.len()
                },
                |like| like.len() == trace.len(),
            );
            if is_stable {
                return Ok(Some(Colouring::new(colours, trace)));
            }
        }
    }

    /// The colouring in which `vertex` has a colour of its own, if that is like the path's at `level`. Any
    /// is like one that the path does not have yet.
    fn fix(
        &self,
        colouring: &Colouring,
        vertex: u32,
        level: usize,
    ) -> Result<Option<Colouring>, Ended> {
        let mut colours = colouring.colours.clone();
        colours[vertex as usize] = mix(colouring.of(vertex));
        self.refine(colours, self.path.get(level).map(|own| &own.trace[..]))
    }

    fn is_automorphism(&self, images: &[u32]) -> bool {
        self.neighbours.iter().zip(0..).zip(images).all(|((around, vertex), &image)| {
            let targets = &self.neighbours[image as usize];
            let is_edge = |&other: &u32| targets.binary_search(&images[other as usize]).is_ok();
            // An edge that moves has an end that moves, and is checked from there.
            let keeps_colour = self.given[image as usize] == self.given[vertex as usize];
            image == vertex || keeps_colour && around.iter().all(is_edge)
        })
    }

    /// An automorphism that maps the path's colouring at `level` to `before` with `image` fixed.
    fn find(
        &self,
        level: usize,
        before: &Colouring,
        image: u32,
    ) -> Result<Option<Vec<u32>>, Ended> {
        let own = &self.path[level];
        let Some(colouring) = &self.fix(before, image, level)?.filter(|other| own.is_like(other))
        else {
            return Ok(None);
        };
        let images = own.map_to(colouring);
        if self.is_automorphism(&images) {
            return Ok(Some(images));
        }
        let Some(&vertex) = self.base.get(level) else { return Ok(None) };
        for &image in colouring.cell(own.of(vertex)) {
            if let Some(images) = self.find(level + 1, colouring, image)? {
                return Ok(Some(images));
            }
        }
        Ok(None)
    }

    /// The base, with generators for the images of each of its vertices.
    fn links(&mut self, is_ascending: bool) -> Result<Vec<Link>, Ended> {
        let mut next = self.refine(self.given.iter().map(|&colour| mix(colour)).collect(), None)?;
        while let Some(colouring) = next {
            // A vertex with many neighbours splits the most, as does one of a large cell.
            let rank = |cell: &&[u32]| match is_ascending {
                true => (0, !cell[0] as usize),
                false => (self.neighbours[cell[0] as usize].len(), cell.len()),
            };
            let vertex = colouring
                .cells()
                .filter(|cell| cell.len() > 1)
                .max_by_key(rank)
                .map(|cell| cell[0]);
            next = vertex.map_or(Ok(None), |vertex| self.fix(&colouring, vertex, usize::MAX))?;
            self.base.extend(vertex);
            self.path.push(colouring);
        }

        // From the end of the base back, so that every automorphism so far fixes the earlier vertices.
        let (mut links, mut orbits) = (Vec::new(), UnionFind::<u32>::new(self.given.len()));
        for (level, &vertex) in self.base.iter().enumerate().rev() {
            let cell = self.path[level].cell(self.path[level].of(vertex));
            let (mut ruled_out, mut generators) = (Vec::new(), Vec::new());
            for &image in cell {
                if ruled_out.iter().chain([&vertex]).any(|&known| orbits.equiv(known, image)) {
                    continue;
                }
                match self.find(level + 1, &self.path[level], image)? {
                    Some(images) => {
                        (0..).zip(&images).for_each(|(from, &to)| _ = orbits.union(from, to));
                        generators.push(images);
                    }
                    None => ruled_out.push(image),
                }
            }
            let images = cell.iter().filter(|&&image| orbits.equiv(vertex, image)).count();
            links.extend((images > 1).then_some(Link { vertex, images, generators }));
        }
        links.reverse();
        Ok(links)
    }
}

impl Automorphisms<'_> {
    /// The most vertices, at which the colourings along the longest base take 192 MiB.
    pub const MAX_VERTICES: usize = 4096;

    /// The whole group.
    pub fn find(self) -> Result<Chain, Stop> {
        let mut unlimited = f64::INFINITY;
        Ok(self.within(&mut unlimited)?.expect("there is no end to the time"))
    }

    /// The same, unless it takes more than about these nanoseconds, from which it takes what it spends.
    pub fn within(self, nanoseconds: &mut f64) -> Result<Option<Chain>, Stop> {
        let count = self.vertices.len();
        let listing = (count * (count / 2 + self.graph.vertex_count() / 64)) as f64;
        if count > Self::MAX_VERTICES || listing > *nanoseconds {
            return Ok(None);
        }
        let neighbours = self.neighbours();
        let arcs: usize = neighbours.iter().map(Vec::len).sum();
        let mut finder = Finder {
            neighbours,
            given: self.colours,
            path: Vec::new(),
            base: Vec::new(),
            control: self.control,
            round_cost: VERTEX_COST * count as f64 + ARC_COST * arcs as f64,
            time_left: Cell::new(*nanoseconds - listing),
        };
        let links = finder.links(self.is_ascending);
        *nanoseconds = finder.time_left.get();
        match links {
            Ok(links) => Ok(Some(Chain::new(self.vertices, links))),
            Err(ended) => ended.map_or(Ok(None), Err),
        }
    }

    /// By place. The complement has the same group, and is taken if it has fewer edges.
    fn neighbours(self) -> Vec<Vec<u32>> {
        let mut inside = FixedBitSet::with_capacity(self.graph.vertex_count());
        let mut places = vec![0; self.graph.vertex_count()];
        for (&vertex, place) in self.vertices.iter().zip(0..) {
            inside.insert(vertex);
            places[vertex] = place;
        }
        let rows = || self.vertices.iter().map(|&vertex| self.graph.row(vertex));
        let arcs: usize = rows().map(|row| row.intersection_count(&inside)).sum();
        let around = |(row, own): (&FixedBitSet, u32)| {
            let mut around = inside.clone();
            match 2 * arcs > self.vertices.len().pow(2) {
                true => around.difference_with(row),
                false => around.intersect_with(row),
            }
            around.ones().map(|vertex| places[vertex]).filter(|&place| place != own).collect()
        };
        rows().zip(0..).map(around).collect()
    }
}

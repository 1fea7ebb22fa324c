//! The automorphism group, by McKay's individualisation and refinement.
//!
//! Refinement colours each vertex by its neighbours' colours until nothing splits. Giving one vertex
//! after another a colour of its own, the *base*, ends with all colours different. The group's order
//! is the product, over the base, of how many images each vertex has while the earlier ones stay
//! fixed. An image is proved by an automorphism that is checked edge by edge, and ruled out by an
//! exhaustive search. Colours are hashes, and a collision could only make that search longer.
//!
//! canonaut 1.0 is not used, since it misses automorphisms of some 4-regular graphs on 11 vertices.

use queens_engine::{Control, Count, Stop, mix};
use queens_graph::{Graph, petgraph::unionfind::UnionFind};

use crate::{Finding, Skip, Value, Witness};

/// The most vertices, at which the colourings along the longest base take 192 MiB.
const MOST_VERTICES: usize = 4096;

/// A colouring that refinement cannot split.
struct Colouring {
    colours: Vec<u64>,
    /// The vertices, in order of colour and then of number.
    sorted: Vec<u32>,
}

impl Colouring {
    fn new(colours: Vec<u64>) -> Self {
        let mut sorted = Vec::from_iter(0..colours.len() as u32);
        sorted.sort_by_key(|&vertex| colours[vertex as usize]);
        Self { colours, sorted }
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

struct Group<'c> {
    /// Each vertex's neighbours, in ascending order.
    neighbours: Vec<Vec<u32>>,
    /// The colouring before each vertex of the base is fixed, and the last one.
    path: Vec<Colouring>,
    base: Vec<u32>,
    control: &'c Control,
}

impl Group<'_> {
    fn refine(&self, colours: Vec<u64>) -> Result<Colouring, Stop> {
        let mut colouring = Colouring::new(colours);
        loop {
            self.control.check()?;
            let add = |sum: u64, &other: &u32| sum.wrapping_add(colouring.of(other));
            let next = |(own, around): (&u64, &Vec<u32>)| mix(around.iter().fold(mix(!own), add));
            let colours = colouring.colours.iter().zip(&self.neighbours).map(next);
            let finer = Colouring::new(colours.collect());
            if finer.cells().count() <= colouring.cells().count() {
                return Ok(finer);
            }
            colouring = finer;
        }
    }

    fn fix(&self, colouring: &Colouring, vertex: u32) -> Result<Colouring, Stop> {
        let mut colours = colouring.colours.clone();
        colours[vertex as usize] = mix(colouring.of(vertex));
        self.refine(colours)
    }

    fn is_automorphism(&self, images: &[u32]) -> bool {
        self.neighbours.iter().zip(0..).zip(images).all(|((around, vertex), &image)| {
            let targets = &self.neighbours[image as usize];
            let is_edge = |&other: &u32| targets.binary_search(&images[other as usize]).is_ok();
            // An edge that moves has an end that moves, and is checked from there.
            image == vertex || around.iter().all(is_edge)
        })
    }

    /// An automorphism that maps the path's colouring at `level` to `colouring`.
    fn find(&self, level: usize, colouring: &Colouring) -> Result<Option<Vec<u32>>, Stop> {
        let own = &self.path[level];
        if !own.is_like(colouring) {
            return Ok(None);
        }
        let images = own.map_to(colouring);
        if self.is_automorphism(&images) {
            return Ok(Some(images));
        }
        let Some(&vertex) = self.base.get(level) else { return Ok(None) };
        for &image in colouring.cell(own.of(vertex)) {
            if let Some(images) = self.find(level + 1, &self.fix(colouring, image)?)? {
                return Ok(Some(images));
            }
        }
        Ok(None)
    }
}

/// The order of the automorphism group, and its orbits.
pub(crate) fn order_and_orbits(graph: &Graph, control: &Control) -> Result<[Finding; 2], Skip> {
    Skip::past_vertices(graph, MOST_VERTICES)?;
    let count = graph.vertex_count();
    // The complement has the same group, and may have fewer edges.
    let is_dense = 4 * graph.edge_count() > (count as u128).pow(2);
    let graph = if is_dense { &graph.clone().complement() } else { graph };
    let around = |vertex| graph.neighbours(vertex).map(|other| other as u32).collect();
    let neighbours = (0..count).map(around).collect();
    let mut group = Group { neighbours, path: Vec::new(), base: Vec::new(), control };
    let mut colouring = group.refine(vec![mix(0); count])?;
    // A vertex of the largest cell splits the most, which keeps the base short.
    while let Some(&[vertex, _, ..]) = colouring.cells().max_by_key(|cell| cell.len()) {
        let finer = group.fix(&colouring, vertex)?;
        group.path.push(std::mem::replace(&mut colouring, finer));
        group.base.push(vertex);
    }
    group.path.push(colouring);

    // From the end of the base back, so that every automorphism so far fixes the earlier vertices.
    let (mut order, mut orbits) = (Count::from(1), UnionFind::<u32>::new(count));
    for (level, &vertex) in group.base.iter().enumerate().rev() {
        let cell = group.path[level].cell(group.path[level].of(vertex));
        let mut ruled_out = Vec::new();
        for &image in cell {
            if ruled_out.iter().chain([&vertex]).any(|&known| orbits.equiv(known, image)) {
                continue;
            }
            match group.find(level + 1, &group.fix(&group.path[level], image)?)? {
                Some(images) => (0..).zip(images).for_each(|(from, to)| _ = orbits.union(from, to)),
                None => ruled_out.push(image),
            }
        }
        let images = cell.iter().filter(|&&image| orbits.equiv(vertex, image)).count();
        order = order * (images as u64).into();
    }
    let (classes, count) = Witness::classes(orbits.into_labeling().iter().map(|&own| own as usize));
    let orbits = Finding::new(Value::number(count), "").with(classes);
    Ok([Finding::new(Value::Number(order), ""), orbits])
}

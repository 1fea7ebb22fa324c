//! What a stretch of walking finds.

use std::{ops::RangeInclusive, sync::LazyLock};

use queens_engine::{Batch, Classes, Count, SizeCounts};

use super::Bits;

/// The subsets of more vertices than this could overflow the counts of one run.
pub(super) const MOST_FREE: usize = 80;

/// Pascal's triangle.
static BINOMIALS: LazyLock<Vec<Vec<u128>>> = LazyLock::new(|| {
    let below = |row: &Vec<u128>| {
        let sums = row.windows(2).map(|pair| pair[0] + pair[1]);
        Some([1].into_iter().chain(sums).chain([1]).collect())
    };
    std::iter::successors(Some(vec![1]), below).take(MOST_FREE + 1).collect()
});

/// What a tree does with the sets that it finds.
#[derive(Clone, Debug)]
pub(crate) enum Collect {
    /// Counts them by size.
    Counts,
    /// Lists them.
    Sets(SetMapping),
    /// Lists each, and from then on wants only larger ones.
    Improvements(SetMapping),
}

/// How a tree's sets become the graph's.
#[derive(Clone, Debug, Default)]
pub(crate) struct SetMapping {
    pub vertex_count: usize,
    /// Vertices outside the tree that belong to every set.
    pub placed: Vec<usize>,
    /// Only the first set of each is listed.
    pub classes: Classes,
}

/// The sets of one run, counted or listed.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub batch: Batch,
    /// Whether this is only a look at the tree, which must leave it as it is and go a node at a time.
    pub is_probe: bool,
    /// By size.
    counts: Vec<u128>,
    members: Vec<u64>,
    image: Vec<u64>,
}

impl Output {
    pub fn new(collect: &Collect) -> Self {
        match collect {
            Collect::Counts => Self::default(),
            Collect::Sets(mapping) | Collect::Improvements(mapping) => Self {
                members: Bits::zeros(mapping.vertex_count),
                image: Bits::zeros(mapping.vertex_count),
                ..Self::default()
            },
        }
    }

    pub fn probe(collect: &Collect) -> Self {
        Self { is_probe: true, ..Self::new(collect) }
    }

    #[inline(always)]
    pub fn count(&mut self, size: usize, sets: u64) {
        if size >= self.counts.len() {
            self.make_room(size);
        }
        self.counts[size] += u128::from(sets);
    }

    /// Counts the sets that add some of `free` vertices to one of `size`, each `weight` times.
    pub fn count_subsets(
        &mut self,
        size: usize,
        free: usize,
        added: RangeInclusive<usize>,
        weight: u64,
    ) {
        if size + free >= self.counts.len() {
            self.make_room(size + free);
        }
        let row = BINOMIALS[free].iter().enumerate();
        for (more, ways) in row.filter(|(more, _)| added.contains(more)) {
            self.counts[size + more] += ways * u128::from(weight);
        }
    }

    pub fn has_sets(&self) -> bool {
        !self.counts.is_empty() || self.batch.sets().next().is_some()
    }

    /// Empties it, and gives the number of its sets and the first that was listed.
    pub fn take_sets(&mut self) -> (f64, Vec<usize>) {
        let first =
            self.batch.sets().next().unwrap_or_default().iter().map(|&v| v as usize).collect();
        let sets = self.counts.drain(..).sum::<u128>() + self.batch.len() as u128;
        self.batch = Batch::default();
        (sets as f64, first)
    }

    #[cold]
    fn make_room(&mut self, size: usize) {
        self.counts.resize(size + 1, 0);
    }

    /// Lists the `vertices` at the positions that are `taken`, and says whether there is room for more.
    #[inline(never)]
    pub fn list(&mut self, mapping: &SetMapping, vertices: &[u32], taken: &[u16]) -> bool {
        let size = taken.len() + mapping.placed.len();
        self.members.words_mut().fill(0);
        let vertex = |&at: &u16| vertices[usize::from(at)] as usize;
        taken.iter().for_each(|at| Bits::insert(&mut self.members, vertex(at)));
        mapping.placed.iter().for_each(|&vertex| Bits::insert(&mut self.members, vertex));
        let is_first = match &mapping.classes {
            Classes::OfBoard(group) => group.others().iter().all(|own| self.precedes_image(own)),
            classes => classes.is_first(&Vec::from_iter(self.members.members())),
        };
        if is_first {
            self.batch.push(size, self.members.members());
        }
        !self.batch.is_full()
    }

    /// Lists the sets that add each of the kernel's paths to what is `taken`. For each four bits of a
    /// path, from the lowest, `key` has the position that each value stands for.
    pub fn list_paths(
        &mut self,
        mapping: &SetMapping,
        vertices: &[u32],
        taken: &[u16],
        key: &[[u16; 16]],
        paths: &[u64],
    ) {
        let vertex =
            |&position: &u16| vertices.get(usize::from(position)).map_or(0, |&own| own as i16);
        let placed = mapping.placed.iter().map(|&vertex| vertex as i16);
        let fixed = Vec::from_iter(taken.iter().map(vertex).chain(placed));
        let named = Vec::from_iter(key.iter().map(|key| key.each_ref().map(vertex)));
        match fixed.len() + key.len() {
            _ if !mapping.classes.are_single() => {}
            ..=16 => return self.push_sorted::<16>(&fixed, &named, paths),
            17..=32 => return self.push_sorted::<32>(&fixed, &named, paths),
            _ => {}
        }
        let mut set = [taken, &vec![0; key.len()]].concat();
        for &path in paths {
            for (at, (position, key)) in set[taken.len()..].iter_mut().zip(key).enumerate() {
                *position = key[(path >> (4 * at)) as usize % 16];
            }
            self.list(mapping, vertices, &set);
        }
    }

    /// The same for sets of up to `N` vertices, which are sorted without a jump: each vertex goes to the
    /// place that is the number of lesser ones.
    fn push_sorted<const N: usize>(&mut self, fixed: &[i16], key: &[[i16; 16]], paths: &[u64]) {
        /// Sets are put together this many ahead of their sorting, which would otherwise wait for the stores.
        const AHEAD: usize = 32;
        let (size, mut template) = (fixed.len() + key.len(), [0; N]);
        template[key.len()..size].copy_from_slice(fixed);
        let mut sets = [template; AHEAD];
        for paths in paths.chunks(AHEAD) {
            for (set, path) in sets.iter_mut().zip(paths) {
                let vertices =
                    key.iter().zip(0..).map(|(key, at)| key[(path >> (4 * at)) as usize % 16]);
                set.iter_mut().zip(vertices).for_each(|(slot, vertex)| *slot = vertex);
            }
            for (set, sorted) in sets.iter().zip(self.batch.push_copies(0..size, paths.len())) {
                let mut places = [0u16; N];
                for &vertex in &set[..size] {
                    places = std::array::from_fn(|at| places[at] + u16::from(vertex < set[at]));
                }
                (0..size).for_each(|at| sorted[usize::from(places[at])] = set[at] as u32);
            }
        }
    }

    /// Whether the set is its image, or has the first vertex in which they differ.
    fn precedes_image(&mut self, symmetry: &[usize]) -> bool {
        self.image.words_mut().fill(0);
        self.members.members().for_each(|vertex| Bits::insert(&mut self.image, symmetry[vertex]));
        let difference = self.members.iter().zip(&self.image).find(|(own, image)| own != image);
        difference.is_none_or(|(own, image)| own >> (own ^ image).trailing_zeros() & 1 == 1)
    }

    pub fn add_counts_to(&self, total: &mut SizeCounts) {
        for (size, &count) in self.counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            total.add(size, &Count::from_u128(count));
        }
    }
}

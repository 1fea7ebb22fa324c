//! What a stretch of walking finds.

use std::ops::ControlFlow;

use super::Bits;
use crate::{Count, SizeCounts};

/// What a tree does with the sets that it finds.
#[derive(Clone, Debug)]
pub(crate) enum Yield {
    /// Counts them by size.
    Counts,
    /// Lists them.
    Sets(Listing),
    /// Lists each, and from then on wants only larger ones.
    Records(Listing),
}

/// How a tree's sets become the graph's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub vertex_count: usize,
    /// Vertices outside the tree that belong to every set.
    pub placed: Vec<usize>,
    /// Permutations of the vertices. A set is left out if one of them maps it to an earlier set.
    pub symmetries: Vec<Vec<usize>>,
}

/// The sets of one run, counted or listed.
#[derive(Debug, Default)]
pub(crate) struct Harvest {
    pub nodes: u64,
    /// By size.
    counts: Vec<u128>,
    /// Each set as its size, and then its vertices in ascending order.
    sets: Vec<u16>,
    is_listing: bool,
    members: Vec<u64>,
    image: Vec<u64>,
}

impl Harvest {
    /// A run ends once it has listed this many numbers.
    const FULL: usize = 32 << 10;

    pub fn new(yields: &Yield) -> Self {
        match yields {
            Yield::Counts => Self::default(),
            Yield::Sets(listing) | Yield::Records(listing) => Self {
                is_listing: matches!(yields, Yield::Sets(_)),
                members: Bits::zeros(listing.vertex_count),
                image: Bits::zeros(listing.vertex_count),
                ..Self::default()
            },
        }
    }

    #[inline(always)]
    pub fn count(&mut self, size: usize, sets: u64) {
        if size >= self.counts.len() {
            self.counts.resize(size + 1, 0);
        }
        self.counts[size] += u128::from(sets);
    }

    /// Lists a set, and says whether there is room for more.
    #[inline(always)]
    pub fn list(&mut self, listing: &Listing, taken: impl ExactSizeIterator<Item = usize>) -> bool {
        let size = taken.len() + listing.placed.len();
        self.members.words_mut().fill(0);
        taken.for_each(|vertex| Bits::insert(&mut self.members, vertex));
        listing.placed.iter().for_each(|&vertex| Bits::insert(&mut self.members, vertex));
        if listing.symmetries.iter().all(|symmetry| self.precedes_image(symmetry)) {
            self.sets.push(size as u16);
            self.members.members().for_each(|vertex| self.sets.push(vertex as u16));
        }
        self.sets.len() < Self::FULL
    }

    /// Whether the set is its image, or has the first vertex in which they differ.
    fn precedes_image(&mut self, symmetry: &[usize]) -> bool {
        self.image.words_mut().fill(0);
        self.members.members().for_each(|vertex| Bits::insert(&mut self.image, symmetry[vertex]));
        let difference = self.members.iter().zip(&self.image).find(|(own, image)| own != image);
        difference.is_none_or(|(own, image)| own >> (own ^ image).trailing_zeros() & 1 == 1)
    }

    pub fn ordered_bytes(&self) -> Option<usize> {
        self.is_listing.then(|| self.sets.capacity() * size_of::<u16>())
    }

    pub fn add_counts_to(&self, total: &mut SizeCounts) {
        for (size, &count) in self.counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            total.add(size, &Count::from_u128(count));
        }
    }

    /// Shows each listed set to `visit`.
    pub fn for_each<B>(&self, mut visit: impl FnMut(&[usize]) -> ControlFlow<B>) -> ControlFlow<B> {
        let (mut rest, mut set) = (self.sets.as_slice(), Vec::new());
        while let Some((&size, after)) = rest.split_first() {
            let vertices;
            (vertices, rest) = after.split_at(size.into());
            set.clear();
            set.extend(vertices.iter().map(|&vertex| usize::from(vertex)));
            visit(&set)?;
        }
        ControlFlow::Continue(())
    }
}

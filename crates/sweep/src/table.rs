//! States with their counts, side by side in plain words.

use std::sync::Arc;

use crate::{
    Halt,
    buffer::{Buffer, Meter},
    kernel::BATCH,
    limbs,
    sizes::Keep,
};

/// The words of an entry: a key, its groups, and then the limbs of its count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub key: usize,
    /// The key and its groups.
    pub state: usize,
    pub limbs: usize,
}

impl Shape {
    #[inline(always)]
    pub fn entry(self) -> usize {
        self.state + self.limbs
    }
}

#[derive(Debug)]
pub(crate) struct Table {
    pub shape: Shape,
    /// No state occurs twice in all of these.
    pub parts: Vec<Buffer>,
    /// The most groups of any state, and the bits of the longest count.
    pub groups: usize,
    pub count_bits: usize,
}

impl Table {
    /// The table of the empty set.
    pub fn unit(meter: &Arc<Meter>, key: usize, has_counts: bool) -> Result<Self, Halt> {
        let shape = Shape { key, state: key, limbs: has_counts.into() };
        let mut part = Buffer::zeros(meter, shape.entry())?;
        part[key..].fill(1);
        Ok(Self { shape, parts: vec![part], groups: 0, count_bits: shape.limbs })
    }

    pub fn len(&self) -> usize {
        self.parts.iter().map(|part| part.len()).sum::<usize>() / self.shape.entry()
    }

    pub fn entries(&self) -> impl Iterator<Item = &[u64]> {
        self.parts.iter().flat_map(|part| part.chunks_exact(self.shape.entry()))
    }

    pub fn batches(&self) -> impl Iterator<Item = &[u64]> {
        self.parts.iter().flat_map(|part| part.chunks(BATCH * self.shape.entry()))
    }

    /// Gives each key and group this many words.
    pub fn widen(&mut self, key: usize, meter: &Arc<Meter>) -> Result<(), Halt> {
        let old = self.shape;
        self.shape = Shape { key, state: old.state / old.key * key, ..old };
        for part in &mut self.parts {
            let mut wider = Buffer::zeros(meter, part.len() / old.entry() * self.shape.entry())?;
            let entries = wider.chunks_exact_mut(self.shape.entry());
            for (new, entry) in entries.zip(part.chunks_exact(old.entry())) {
                let keys = new.chunks_exact_mut(key).zip(entry[..old.state].chunks_exact(old.key));
                keys.for_each(|(new, words)| new[..old.key].copy_from_slice(words));
                new[self.shape.state..].copy_from_slice(&entry[old.state..]);
            }
            *part = wider;
        }
        Ok(())
    }
}

/// The most groups of any state in a part, and the bits of its longest count.
pub(crate) fn measure(part: &[u64], shape: Shape) -> (usize, usize) {
    let highest = |words: std::ops::Range<usize>| {
        let any = |at| part.chunks_exact(shape.entry()).fold(0, |any, entry| any | entry[at]);
        words.rev().map(|at| (at, any(at))).find(|&(_, any)| any != 0)
    };
    let bits = |(at, any): (usize, u64)| 64 * (at - shape.state) + any.ilog2() as usize + 1;
    let groups = highest(shape.key..shape.state).map_or(0, |(at, _)| at / shape.key);
    (groups, highest(shape.state..shape.entry()).map_or(0, bits))
}

/// When two entries are of one state, and which then survives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matching {
    keep: Keep,
    /// The bits of a state's first word that must agree.
    compared: u64,
}

impl Matching {
    pub const EXACT: Self = Self { keep: Keep::Both, compared: u64::MAX };

    pub fn new(keep: Keep, size_mask: u64) -> Self {
        if keep == Keep::Both { Self::EXACT } else { Self { keep, compared: !size_mask } }
    }

    #[inline(always)]
    pub fn hash(self, state: &[u64]) -> u64 {
        let stir = |hash: u64, word: u64| {
            let (low, high) = (hash ^ word).carrying_mul(0x9e37_79b9_7f4a_7c15, 0);
            low ^ high
        };
        let first = stir(0x2545_f491_4f6c_dd1d, state[0] & self.compared);
        state[1..].iter().fold(first, |hash, &word| stir(hash, word))
    }

    #[inline(always)]
    fn agree(self, a: &[u64], b: &[u64]) -> bool {
        let first = (a[0] ^ b[0]) & self.compared;
        a[1..].iter().zip(&b[1..]).fold(first, |any, (a, b)| any | a ^ b) == 0
    }
}

/// Runs `$body` with a shape that is a constant, where it is one of the usual ones.
macro_rules! with_constant {
    ($shape:ident => $body:expr) => {
        with_constant!($shape => $body; (1, 1) (1, 2) (1, 3) (1, 4) (2, 1) (2, 2))
    };
    ($shape:ident => $body:expr; $(($state:literal, $limbs:literal))*) => {
        match ($shape.state, $shape.limbs) {
            $(($state, $limbs) => {
                let $shape = Shape { state: $state, limbs: $limbs, ..$shape };
                $body
            })*
            _ => $body,
        }
    };
}
pub(crate) use with_constant;

/// Finds the entries of one part by their states, with linear probing.
pub(crate) struct Index {
    /// One more than the number of an entry, or zero. At most half are in use.
    places: Buffer<u32>,
}

impl Index {
    pub fn new(meter: &Arc<Meter>) -> Self {
        Self { places: Buffer::new(meter) }
    }

    /// Starts again with the entries of `part`, and room for `entries` in all.
    pub fn rebuild(
        &mut self,
        part: &[u64],
        entries: usize,
        shape: Shape,
        matching: Matching,
    ) -> Result<(), Halt> {
        if entries > u32::MAX as usize / 8 {
            return Err(Halt::OutOfMemory(String::new()));
        }
        self.places.clear();
        self.places.add_zeros((3 * entries).next_power_of_two())?;
        for (entry, number) in part.chunks_exact(shape.entry()).zip(1..) {
            if let Err(place) = self.find(part, &entry[..shape.state], shape, matching) {
                self.places[place] = number;
            }
        }
        Ok(())
    }

    /// The number of the state's entry, or else the place for it.
    #[inline(always)]
    pub fn find(
        &self,
        part: &[u64],
        state: &[u64],
        shape: Shape,
        matching: Matching,
    ) -> Result<usize, usize> {
        let mut place = matching.hash(state) as usize;
        loop {
            place &= self.places.len() - 1;
            let number = (self.places[place] as usize).checked_sub(1).ok_or(place)?;
            if matching.agree(&part[number * shape.entry()..][..shape.state], state) {
                return Ok(number);
            }
            place += 1;
        }
    }

    /// Adds entries to the part, each to the one of its state if there is one.
    pub fn merge(
        &mut self,
        part: &mut Buffer,
        entries: &[u64],
        shape: Shape,
        matching: Matching,
    ) -> Result<(), Halt> {
        for batch in entries.chunks(BATCH * shape.entry()) {
            let most = (part.len() + batch.len()) / shape.entry();
            if 2 * most > self.places.len() {
                self.rebuild(part, most, shape, matching)?;
            }
            part.make_room(batch.len())?;
            with_constant!(shape => self.merge_batch(part, batch, shape, matching));
        }
        Ok(())
    }

    #[inline(always)]
    fn merge_batch(
        &mut self,
        part: &mut Vec<u64>,
        batch: &[u64],
        shape: Shape,
        matching: Matching,
    ) {
        let mut len = (part.len() / shape.entry()) as u32;
        for entry in batch.chunks_exact(shape.entry()) {
            match self.find(part, &entry[..shape.state], shape, matching) {
                Err(place) => {
                    len += 1;
                    self.places[place] = len;
                    part.extend_from_slice(entry);
                }
                Ok(number) => {
                    // The first words differ only in their sizes.
                    let old = &mut part[number * shape.entry()..][..shape.entry()];
                    if old[0] == entry[0] {
                        limbs::add(&mut old[shape.state..], &entry[shape.state..]);
                    } else if (entry[0] > old[0]) == (matching.keep == Keep::Larger) {
                        old.copy_from_slice(entry);
                    }
                }
            }
        }
    }
}

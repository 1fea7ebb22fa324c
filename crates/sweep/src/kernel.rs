//! One step, applied to many states.
//!
//! Every step combines each state of a table with each *side*: the two choices for a node, or the
//! states of another table. A child has the touches of both, and is then put in a normal form, so
//! that as many as possible fall together:
//!
//! - a slot that closes must have its need met, and is cleared;
//! - of two needs with the same supporters left, one stands for both;
//! - whatever every supporter of an unmet need would touch counts as touched already, and a need
//!   whose supporters are all ruled out ends the state.
//!
//! For minimal sets, a key is followed by *groups*, in descending order. Each has the slots that may
//! yet be the private neighbour of one taken node. A group loses what others touch, ends the state
//! if it is empty, and is dropped once one of its slots closes.

use queens_engine::Family;

use queens_engine::Words;

use crate::{
    model::Model,
    sizes::Sizes,
    step::Slot,
    step::{Partner, Step},
    table::{Shape, Table},
};

/// The most entries of one batch.
pub(crate) const BATCH: usize = 256;

/// The children of a batch of entries and one side.
#[derive(Default)]
pub(crate) struct Children {
    /// Their states, each with room for its groups.
    pub states: Vec<u64>,
    /// The place of each one's parent in the batch.
    pub parents: Vec<u8>,
}

/// A [`Step`] for keys of one width.
pub(crate) trait Kernel: Sync {
    fn side_count(&self) -> usize;

    /// Whether this side is the taking of the step's node.
    fn takes(&self, side: usize) -> bool;

    fn expand(&self, entries: &[u64], side: usize, children: &mut Children);
}

/// `side` is the other table of a join.
pub(crate) fn new<'s>(
    model: &Model,
    sizes: &Sizes,
    step: &'s Step,
    main: &Table,
    side: Option<&Table>,
) -> Box<dyn Kernel + 's> {
    match main.shape.key {
        1 => Box::new(Masks::<1>::new(model, sizes, step, main, side)),
        2 => Box::new(Masks::<2>::new(model, sizes, step, main, side)),
        4 => Box::new(Masks::<4>::new(model, sizes, step, main, side)),
        8 => Box::new(Masks::<8>::new(model, sizes, step, main, side)),
        _ => Box::new(Masks::<16>::new(model, sizes, step, main, side)),
    }
}

/// The words of a child's state.
pub(crate) fn state_words(model: &Model, main: &Table, side: Option<&Table>) -> usize {
    main.shape.key * (1 + main.groups + groups_a_side(model, side))
}

fn groups_a_side(model: &Model, side: Option<&Table>) -> usize {
    side.map_or(model.family.is_minimal().into(), |side| side.groups)
}

#[derive(Clone, Copy)]
struct Side<const W: usize> {
    touches: Words<W>,
    /// The slots that must be untouched.
    avoids: Words<W>,
    size: u64,
}

/// A [`Need`](crate::step::Need), or for a supporter just what it would touch.
#[derive(Clone, Copy)]
struct Rule<const W: usize> {
    touches: Words<W>,
    doubtful: Words<W>,
    has_other_supporter: bool,
}

struct Masks<'s, const W: usize> {
    step: &'s Step,
    parent: Shape,
    /// The groups of a parent that may be in use, and those of a side.
    parent_groups: usize,
    groups_a_side: usize,
    is_minimal: bool,
    size_mask: u64,
    sides: Vec<Side<W>>,
    side_groups: Vec<Words<W>>,
    taking_side: Option<usize>,
    closed: Words<W>,
    required: Words<W>,
    needs: Words<W>,
    /// By slot.
    rules: Vec<Rule<W>>,
}

impl<'s, const W: usize> Masks<'s, W> {
    fn new(
        model: &Model,
        sizes: &Sizes,
        step: &'s Step,
        main: &Table,
        side: Option<&Table>,
    ) -> Self {
        let key = |slots: &[Slot]| Words::from_iter(slots.iter().copied());
        let (size_mask, is_minimal) = (sizes.mask(), model.family.is_minimal());
        let leave = Side { touches: Words::EMPTY, avoids: Words::EMPTY, size: 0 };
        let (mut sides, mut side_groups, mut taking_side) = (Vec::new(), Vec::new(), None);
        let groups_a_side = groups_a_side(model, side);
        match &step.partner {
            Partner::Node { node, own, touches, repeats } => {
                let node = model.node(*node);
                let size = if sizes.bits > 0 { node.gain as u64 } else { 0 };
                let take = Side { touches: key(touches), avoids: Words::from_iter(*own), size };
                let private = take.touches & !key(repeats);
                // An orbit that touches nothing just once is never part of a minimal set.
                let take = (!is_minimal || !private.is_empty()).then_some((take, private));
                let leave = (!node.is_forced).then_some((leave, Words::EMPTY));
                taking_side = take.map(|_| usize::from(leave.is_some()));
                (sides, side_groups) = leave.into_iter().chain(take).unzip();
            }
            Partner::Table(moves) => {
                let moved = |words: &[u64]| {
                    let old = Words::<W>::read(words);
                    Words::from_iter(
                        moves.iter().filter(|(from, _)| old.has(*from)).map(|&(_, to)| to),
                    )
                };
                for entry in side.iter().flat_map(|side| side.entries()) {
                    sides.push(Side { touches: moved(entry), size: entry[0] & size_mask, ..leave });
                    side_groups.extend((1..=groups_a_side).map(|at| moved(&entry[at * W..])));
                }
            }
        }
        let nothing =
            Rule { touches: Words::EMPTY, doubtful: Words::EMPTY, has_other_supporter: false };
        let mut rules = vec![nothing; if step.needs.is_empty() { 0 } else { 64 * W }];
        for need in &step.needs {
            let touches = need.touched_by_rest.as_deref().map_or(Words::ALL, key);
            rules[usize::from(need.slot)] = Rule {
                touches: touches & !key(&[need.slot]),
                doubtful: key(&need.doubtful),
                has_other_supporter: need.touched_by_rest.is_some(),
            };
        }
        for (slot, touches) in step.reaches.iter().filter(|_| !step.needs.is_empty()) {
            rules[usize::from(*slot)].touches = key(touches);
        }
        let closed = key(&step.closed);
        Self {
            step,
            parent: main.shape,
            parent_groups: main.groups,
            groups_a_side,
            is_minimal,
            size_mask,
            sides,
            side_groups,
            taking_side,
            closed,
            required: if model.family == Family::Independent { Words::EMPTY } else { closed },
            needs: Words::from_iter(step.needs.iter().map(|need| need.slot)),
            rules,
        }
    }

    fn state_words(&self) -> usize {
        W * (1 + self.parent_groups + self.groups_a_side)
    }

    /// A child's key before its normal form, and whether it may lead to a set.
    #[inline(always)]
    fn combine(&self, parent: Words<W>, side: &Side<W>) -> (Words<W>, bool) {
        let size = (parent.0[0] & self.size_mask) + side.size;
        let mut key = parent | side.touches;
        let is_alive = (parent & side.avoids | self.required & !key).is_empty()
            & (size >= *self.step.sizes.start())
            & (size <= *self.step.sizes.end());
        key.0[0] = key.0[0].wrapping_add(side.size);
        (key & !self.closed, is_alive)
    }

    #[inline(always)]
    fn normal_form(&self, mut key: Words<W>) -> (Words<W>, bool) {
        for &(slot, kept) in &self.step.merges {
            key.put(kept, key.has(kept) & key.has(slot));
            key.put(slot, false);
        }
        let (mut unmet, mut is_alive) = (self.needs & !key, true);
        while let Some(slot) = unmet.pop() {
            let rule = &self.rules[slot];
            let free = rule.doubtful & !key;
            is_alive &= rule.has_other_supporter | !free.is_empty();
            let (mut certain, mut supporters) = (rule.touches & !free, free);
            while let Some(supporter) = supporters.pop() {
                certain = certain & self.rules[supporter].touches;
            }
            key = key | certain;
            unmet = unmet & !key;
        }
        (key, is_alive)
    }

    /// Writes a child of a minimal set, and says whether it may lead to one.
    fn minimal_child(&self, entry: &[u64], side_at: usize, child: &mut [[u64; W]]) -> bool {
        let (parent, side) = (Words::read(entry), &self.sides[side_at]);
        let (mut key, true) = self.combine(parent, side) else { return false };
        let (head, groups) = child.split_first_mut().expect("a state starts with its key");
        let own = (1..=self.parent_groups).map(|at| (Words::read(&entry[at * W..]), side.touches));
        let others = &self.side_groups[side_at * self.groups_a_side..][..self.groups_a_side];
        let mut count = 0;
        for (group, touched) in own.chain(others.iter().map(|&group| (group, parent))) {
            let left = group & !touched;
            if left.is_empty() && !group.is_empty() {
                return false;
            }
            groups[count] = left.0;
            count += usize::from(!left.is_empty() & (left & self.closed).is_empty());
        }
        let (groups, unused) = groups.split_at_mut(count);
        unused.fill([0; W]);

        for &(slot, kept) in &self.step.merges {
            // If either is yet to be touched, both will be, and neither stays private.
            let are_touched = key.has(kept) & key.has(slot);
            let merge = |mut bits: Words<W>| {
                bits.put(kept, are_touched & (bits.has(kept) | bits.has(slot)));
                bits.put(slot, false);
                bits
            };
            key = merge(key);
            groups.iter_mut().for_each(|group| *group = merge(Words::<W>::new(*group)).0);
        }
        let (mut unmet, mut doomed) = (self.needs & !key, Words::EMPTY);
        while let Some(slot) = unmet.pop() {
            doomed = doomed | self.rules[slot].touches;
        }
        for group in groups.iter_mut() {
            let mut left = Words::<W>::new(*group) & !doomed;
            // A slot that cannot outlive another of its group adds nothing to it.
            let mut stronger = left & self.needs;
            while let Some(slot) = stronger.pop() {
                left = left & !self.rules[slot].touches;
                stronger = stronger & left;
            }
            if left.is_empty() {
                return false;
            }
            *group = left.0;
        }
        put_in_order(groups);
        *head = key.0;
        true
    }
}

/// Sorts a few groups in descending order, and empties those that repeat.
#[inline]
fn put_in_order<const W: usize>(groups: &mut [[u64; W]]) {
    let mut sorted = 0;
    for next in 0..groups.len() {
        let group = std::mem::replace(&mut groups[next], [0; W]);
        let place = groups[..sorted].iter().take_while(|other| **other > group).count();
        if groups[place] != group {
            groups.copy_within(place..sorted, place + 1);
            (groups[place], sorted) = (group, sorted + 1);
        }
    }
}

impl<const W: usize> Kernel for Masks<'_, W> {
    fn side_count(&self) -> usize {
        self.sides.len()
    }

    fn takes(&self, side: usize) -> bool {
        self.taking_side == Some(side)
    }

    fn expand(&self, entries: &[u64], side_at: usize, children: &mut Children) {
        let entries = entries.chunks_exact(self.parent.entry());
        debug_assert!(entries.len() <= BATCH);
        let Children { states, parents } = children;
        states.resize(entries.len() * self.state_words(), 0);
        parents.resize(entries.len(), 0);
        let (keys, _) = states.as_chunks_mut::<W>();
        // Each child is written, and kept only by counting it, which needs no jump.
        let mut count = 0;
        if self.is_minimal {
            let length = self.state_words() / W;
            for (at, entry) in entries.enumerate() {
                parents[count] = at as u8;
                let child = &mut keys[count * length..][..length];
                count += usize::from(self.minimal_child(entry, side_at, child));
            }
        } else {
            let side = self.sides[side_at];
            for (at, entry) in entries.enumerate() {
                let (key, is_alive) = self.combine(Words::read(entry), &side);
                (keys[count], parents[count]) = (key.0, at as u8);
                count += usize::from(is_alive);
            }
            if !self.needs.is_empty() || !self.step.merges.is_empty() {
                for at in 0..std::mem::take(&mut count) {
                    let (key, is_alive) = self.normal_form(Words::<W>::new(keys[at]));
                    (keys[count], parents[count]) = (key.0, parents[at]);
                    count += usize::from(is_alive);
                }
            }
        }
        states.truncate(count * self.state_words());
        parents.truncate(count);
    }
}

//! What each step does to a key, worked out once for all the states.
//!
//! A node's *supporters* are the nodes that can touch it while that still matters. The node is
//! *open* in a table that has decided some of them and not all. An open node has a slot in the
//! table's keys, whose bit says whether it has been touched.

use std::ops::RangeInclusive;

use queens_engine::Lists;

use crate::{Halt, model::Model, plan::Op, sizes::Sizes};

/// The place of a bit in a key.
pub(crate) type Slot = u16;
/// The most words of a key.
const MOST_WORDS: usize = 16;

/// No node, in a free slot.
pub(crate) const FREE: u32 = u32::MAX;

/// The slots of one table.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// The step that began the table.
    pub start: usize,
    /// The node in each slot. The first few hold the size, and no node.
    pub nodes: Vec<u32>,
}

/// What a table is combined with.
#[derive(Debug)]
pub(crate) enum Partner {
    /// The choice of whether to take a node.
    Node {
        node: u32,
        /// Its own slot, if it cannot be taken once it is touched.
        own: Option<Slot>,
        touches: Vec<Slot>,
        /// The slots that it touches twice, and that so cannot be its private neighbours.
        repeats: Vec<Slot>,
    },
    /// Another table, with each of its slots and the slot that it becomes.
    Table(Vec<(Slot, Slot)>),
}

/// What follows from an open need being unmet.
#[derive(Debug)]
pub(crate) struct Need {
    pub slot: Slot,
    /// The slots of the supporters to come that may have been ruled out by a touch.
    pub doubtful: Vec<Slot>,
    /// The slots that all its other supporters would touch. `None` if it has no other.
    pub touched_by_rest: Option<Vec<Slot>>,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub partner: Partner,
    /// The slots of the nodes that are open no longer.
    pub closed: Vec<Slot>,
    /// Needs that have the same supporters left, and the slot that stands for both from now on.
    pub merges: Vec<(Slot, Slot)>,
    pub needs: Vec<Need>,
    /// For each doubtful supporter, the slots that it would touch.
    pub reaches: Vec<(Slot, Vec<Slot>)>,
    pub sizes: RangeInclusive<u64>,
}

/// Works out the steps of a plan, in order.
pub(crate) struct Steps {
    /// For each node, the steps that decide its supporters.
    supporters: Lists,
    /// The step that decides each node. Zero, which is a start, if none does.
    decided_at: Vec<u32>,
    /// Each node's slot in the top table.
    slots: Vec<Option<Slot>>,
    size_bits: usize,
    /// The needs that others stand for.
    pub is_merged: Vec<bool>,
    pub stack: Vec<Layout>,
}

impl Steps {
    pub fn new(model: &Model, ops: &[Op], sizes: &Sizes) -> Self {
        let count = model.nodes.len();
        let (mut decided_at, mut supporters, mut list) =
            (vec![0; count], Lists::default(), Vec::new());
        for (&op, at) in ops.iter().zip(0..) {
            if let Op::Decide(node) = op {
                decided_at[node as usize] = at;
            }
        }
        for node in 0..count as u32 {
            let last = match model.node(node).is_needy {
                true => u32::MAX,
                false if model.family.is_independent() => decided_at[node as usize],
                false => 0,
            };
            let steps = model.around(node).map(|other| decided_at[other as usize]);
            list.extend(steps.filter(|&at| at > 0 && at <= last));
            supporters.push(&mut list);
        }
        let (slots, is_merged) = (vec![None; count], vec![false; count]);
        let size_bits = sizes.bits as usize;
        Self { supporters, decided_at, slots, size_bits, is_merged, stack: Vec::new() }
    }

    pub fn start(&mut self, now: usize) {
        self.push(Layout { start: now, nodes: vec![FREE; self.size_bits] });
    }

    pub fn push(&mut self, layout: Layout) {
        self.index_top(false);
        self.stack.push(layout);
        self.index_top(true);
    }

    /// The words that a key of the top table needs.
    pub fn words(&self) -> usize {
        self.top().nodes.len().div_ceil(64).next_power_of_two()
    }

    /// Step number `now`, which is no start. What follows from needs is worked out only if the table
    /// `is_large` enough to repay that.
    pub fn next(
        &mut self,
        model: &Model,
        ops: &[Op],
        sizes: &Sizes,
        now: usize,
        is_large: bool,
    ) -> Result<Step, Halt> {
        let partner = match ops[now] {
            Op::Decide(node) => self.decide(model, node, now as u32)?,
            Op::Start | Op::Join => self.join()?,
        };
        let start = self.top().start;
        // A node whose supporters all lie in this table or ahead of it, with those that lie ahead.
        let mut own = Vec::new();
        let mut closed = Vec::new();
        for (slot, node) in self.top().open() {
            let supporters = &self.supporters[node];
            let ahead = &supporters[supporters.partition_point(|&at| at as usize <= now)..];
            let may_be_taken =
                model.family.is_independent() && self.decided_at[node as usize] as usize > now;
            match ahead {
                _ if (supporters[0] as usize) < start => {}
                [] => closed.push(slot),
                _ => own.extend((!may_be_taken).then_some((ahead, slot))),
            }
        }
        let mut merges = Vec::new();
        // A merged slot could not say which of its nodes an orbit touches twice.
        if model.repeats.is_empty() {
            own.sort_unstable_by_key(|&(ahead, slot)| (ahead.len(), ahead, slot));
            own.dedup_by(|(ahead, slot), (same, kept)| {
                merges.extend((ahead == same).then_some((*slot, *kept)));
                ahead == same
            });
        }
        let own = Vec::from_iter(own.iter().filter(|_| is_large).map(|&(_, slot)| slot));
        for &(slot, _) in &merges {
            let node = self.free(slot);
            self.is_merged[node as usize] = true;
        }
        closed.iter().for_each(|&slot| _ = self.free(slot));
        let mut reaches = Vec::new();
        let needs =
            own.into_iter().filter_map(|slot| self.need(model, ops, now, slot, &mut reaches));
        let (needs, sizes) = (needs.collect(), sizes.allowed(start, now));
        Ok(Step { partner, closed, merges, needs, reaches, sizes })
    }

    fn decide(&mut self, model: &Model, node: u32, now: u32) -> Result<Partner, Halt> {
        let (mut touches, mut repeats) = (Vec::new(), Vec::new());
        for other in model.around(node) {
            if self.supporters[other].last() >= Some(&now) && !self.is_merged[other as usize] {
                let slot = self.open(other)?;
                touches.push(slot);
                repeats.extend(model.repeats.binary_search(&(other, node)).ok().map(|_| slot));
            }
        }
        let own = self.slots[node as usize].filter(|_| model.family.is_independent());
        Ok(Partner::Node { node, own, touches, repeats })
    }

    fn join(&mut self) -> Result<Partner, Halt> {
        self.index_top(false);
        let side = self.stack.pop().expect("a join has two tables");
        self.index_top(true);
        let moves = side.open().map(|(slot, node)| Ok((slot, self.open(node)?)));
        moves.collect::<Result<_, _>>().map(Partner::Table)
    }

    /// `None` if nothing can follow from it.
    fn need(
        &self,
        model: &Model,
        ops: &[Op],
        now: usize,
        slot: Slot,
        reaches: &mut Vec<(Slot, Vec<Slot>)>,
    ) -> Option<Need> {
        let mut need = Need { slot, doubtful: Vec::new(), touched_by_rest: None };
        let nodes = &self.top().nodes;
        let reach =
            |node| Vec::from_iter(model.around(node).filter_map(|v| self.slots[v as usize]));
        for &at in self.supporters[nodes[usize::from(slot)]].iter().rev() {
            let Op::Decide(supporter) = ops[at as usize] else { continue };
            let own = self.slots[supporter as usize].filter(|_| model.family.is_independent());
            match (own, &mut need.touched_by_rest) {
                _ if at as usize <= now => break,
                (Some(own), _) => {
                    need.doubtful.push(own);
                    if reaches.iter().all(|(known, _)| *known != own) {
                        reaches.push((own, reach(supporter)));
                    }
                }
                (None, None) => need.touched_by_rest = Some(reach(supporter)),
                (None, Some(slots)) => slots.retain(|&other| {
                    let other = nodes[usize::from(other)];
                    other == supporter || model.are_adjacent(supporter, other)
                }),
            }
            if need.touched_by_rest.as_ref().is_some_and(|slots| slots == &[slot]) {
                return None;
            }
        }
        Some(need)
    }

    fn top(&self) -> &Layout {
        self.stack.last().expect("a plan begins with a start")
    }

    /// The node's slot, which is a free one if it had none.
    fn open(&mut self, node: u32) -> Result<Slot, Halt> {
        if let Some(slot) = self.slots[node as usize] {
            return Ok(slot);
        }
        let nodes = &mut self.stack.last_mut().expect("a plan begins with a start").nodes;
        let slot =
            (self.size_bits..nodes.len()).find(|&at| nodes[at] == FREE).unwrap_or(nodes.len());
        if slot == 64 * MOST_WORDS {
            return Err(Halt::TooWide);
        }
        nodes.resize(nodes.len().max(slot + 1), FREE);
        nodes[slot] = node;
        Ok(*self.slots[node as usize].insert(slot as Slot))
    }

    /// Gives the node that had the slot.
    fn free(&mut self, slot: Slot) -> u32 {
        let nodes = &mut self.stack.last_mut().expect("a plan begins with a start").nodes;
        let node = std::mem::replace(&mut nodes[usize::from(slot)], FREE);
        self.slots[node as usize] = None;
        node
    }

    /// Enters the top table's slots under their nodes, or takes them out again.
    fn index_top(&mut self, is_entered: bool) {
        for (slot, node) in self.stack.last().into_iter().flat_map(Layout::open) {
            self.slots[node as usize] = is_entered.then_some(slot);
        }
    }
}

impl Layout {
    fn open(&self) -> impl Iterator<Item = (Slot, u32)> {
        (0..).zip(self.nodes.iter().copied()).filter(|&(_, node)| node != FREE)
    }
}

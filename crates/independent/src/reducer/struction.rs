//! The weighted struction of Gellner, Lamm, Schulz, Strash and Zaválnij (2021).
//!
//! An optimum takes a vertex, the *centre*, unless it takes some of the centre's neighbours that
//! together outweigh it. Each such set is a *choice*. The centre and its neighbours give way to a
//! clique with one vertex for each choice, which weighs what the choice gains over the centre.
//!
//! This is done only where the graph shrinks. Most classic reductions are then special cases: a
//! vertex of degree 2 has one choice or none, and a funnel has one for each vertex of its clique.

use queens_engine::ones;

use super::state::{Reducer, StructionScratch as Scratch};
use super::trail::Step;

/// The neighbours are numbered by the bits of one word.
pub(super) const MOST_NEIGHBOURS: usize = 64;
/// The most sets that are looked at, and the most list items that are read, for one centre.
const MOST_STEPS: usize = 300;
const MOST_READ: usize = 20_000;
/// The most edges that a graph may gain for each vertex that it loses.
const MOST_GROWTH: usize = 400;

impl Reducer {
    /// Unless it `may_grow`, the graph gains no edges.
    pub fn apply_struction(&mut self, centre: u32, may_grow: bool) -> bool {
        let degree = self.lists.degree(centre);
        let left = |left: i128, other| Some(left - self.weight(other)).filter(|&left| left >= 0);
        if self.lists.neighbours(centre).try_fold(self.weight(centre), left).is_some() {
            self.take(centre);
            return true;
        } else if degree > MOST_NEIGHBOURS {
            return false;
        }
        let mut scratch = std::mem::take(&mut self.struction);
        let fits = self.find_choices(centre, &mut scratch)
            && self.find_new_edges(centre, may_grow, &mut scratch);
        if fits {
            self.replace(centre, &scratch);
        }
        self.struction = scratch;
        fits
    }

    /// False if they are too many.
    fn find_choices(&mut self, centre: u32, scratch: &mut Scratch) -> bool {
        let Scratch { around, rows, choices, .. } = scratch;
        around.clear();
        around.extend(self.lists.neighbours(centre));
        // The longest list is last. It is never read, so a hub costs nothing.
        around.sort_unstable_by_key(|&other| self.lists.degree(other));
        let others = &around[..around.len() - 1];
        if others.iter().map(|&other| self.lists.degree(other)).sum::<usize>() > MOST_READ {
            return false;
        }
        self.marks.set_all(around.iter().copied());
        rows.clear();
        rows.resize(around.len(), 0);
        let mut apart = 0;
        for (at, &vertex) in others.iter().enumerate() {
            let list = self.lists.with_dead(vertex);
            self.work += list.len() as u64;
            for other in list.iter().filter_map(|&other| self.marks.get(other)) {
                rows[at] |= 1 << other;
                rows[other] |= 1 << at;
            }
            // With equal weights, each pair that is apart is a choice.
            apart += around.len() - 1 - at - (rows[at] >> at).count_ones() as usize;
            if self.common_weight == Some(self.weight(centre)) && apart > around.len() {
                return false;
            }
        }
        choices.clear();
        let (everyone, mut steps) = (u64::MAX >> (64 - around.len()), MOST_STEPS);
        let fits = self.extend_choice(scratch, 0, -self.weight(centre), everyone, &mut steps);
        self.work += (MOST_STEPS - steps) as u64;
        let keeps_weights = |&(_, gain): &(_, i128)| self.common_weight.is_none_or(|w| w == gain);
        fits && scratch.choices.iter().all(keeps_weights)
    }

    fn extend_choice(
        &self,
        scratch: &mut Scratch,
        chosen: u64,
        gain: i128,
        mut free: u64,
        steps: &mut usize,
    ) -> bool {
        if gain > 0 {
            scratch.choices.push((chosen, gain));
        }
        if scratch.choices.len() > scratch.around.len() || *steps == 0 {
            return false;
        }
        *steps -= 1;
        ones(free).all(|at| {
            free &= !(1 << at);
            let (gain, free) = (gain + self.weight(scratch.around[at]), free & !scratch.rows[at]);
            self.extend_choice(scratch, chosen | 1 << at, gain, free, steps)
        })
    }

    /// Each choice is hosted by a member of its own if it can be, whose edges then stay as they are.
    /// False if the new edges are too many.
    fn find_new_edges(&mut self, centre: u32, may_grow: bool, scratch: &mut Scratch) -> bool {
        let Scratch { around, rows, choices, hosts, added } = scratch;
        choices.sort_unstable_by_key(|&(members, _)| (members.count_ones(), members));
        hosts.clear();
        added.clear();
        let mut hosting = 0_u64;
        for &(members, _) in choices.iter() {
            let own = (members & !hosting).checked_ilog2().map(|at| at as usize);
            hosting |= own.map_or(0, |at| 1 << at);
            let host = own.map(|at| around[at]);
            let guests = || ones(members).filter(|&at| Some(at) != own).map(|at| around[at]);
            let read: usize = guests().map(|guest| self.lists.degree(guest)).sum();
            self.work += read as u64;
            if added.len() + read > MOST_READ {
                return false;
            } else if read > 0 {
                let short_host = host.filter(|&host| self.lists.degree(host) <= 16 * read);
                let known = short_host.into_iter().flat_map(|host| self.lists.neighbours(host));
                self.marks.set_all(around.iter().copied().chain([centre]).chain(known));
                let long_host = host.filter(|_| short_host.is_none());
                for other in guests().flat_map(|guest| self.lists.neighbours(guest)) {
                    if self.marks.get(other).is_none() {
                        self.marks.set(other, 0);
                        let is_old = long_host.is_some_and(|v| self.lists.are_adjacent(v, other));
                        added.extend((!is_old).then_some(other));
                    }
                }
            }
            hosts.push((host, added.len()));
        }
        let inner = |at: usize| (rows[at] & hosting).count_ones() as usize;
        let old_pairs = ones(hosting).map(inner).sum::<usize>() / 2;
        let gained = added.len() + hosts.len() * hosts.len().saturating_sub(1) / 2 - old_pairs;
        let leaving = (0..around.len()).filter(|&at| hosting >> at & 1 == 0);
        let lost =
            leaving.map(|at| self.lists.degree(around[at]) - 1).sum::<usize>() + around.len();
        let room = if may_grow { MOST_GROWTH * (around.len() + 1 - hosts.len()) } else { 0 };
        let gains: i128 = choices.iter().fold(0, |sum, (_, gain)| gain.saturating_add(sum));
        gained <= lost + room && gains < self.headroom
    }

    fn replace(&mut self, centre: u32, scratch: &Scratch) {
        let Scratch { around, rows, choices, hosts, added } = scratch;
        self.trail.offset += self.weight(centre);
        self.headroom += around.iter().map(|&vertex| self.weight(vertex)).sum::<i128>();
        self.remove(centre);
        for &vertex in around.iter().filter(|&&v| hosts.iter().all(|(host, _)| *host != Some(v))) {
            self.remove(vertex);
        }
        let (mut clique, mut start) = ([(0, None); MOST_NEIGHBOURS], 0);
        for (count, (&(members, gain), &(host, end))) in choices.iter().zip(hosts).enumerate() {
            let place = around.iter().position(|&vertex| Some(vertex) == host);
            let host = host.unwrap_or_else(|| self.add_vertex());
            (self.weights[host as usize], self.headroom) = (gain, self.headroom - gain);
            for &(other, other_place) in &clique[..count] {
                if place.zip(other_place).is_none_or(|(a, b): (_, usize)| rows[a] >> b & 1 == 0) {
                    self.lists.add_edge(host, other);
                }
            }
            clique[count] = (host, place);
            added[start..end].iter().for_each(|&other| self.lists.add_edge(host, other));
            start = end;
            self.trail.members.extend(ones(members).map(|at| around[at]));
            self.trail.steps.push(Step::Host { host, members: members.count_ones() });
        }
        self.trail.steps.push(Step::Struction { centre, hosts: hosts.len() as u32 });
        for &(host, _) in &clique[..hosts.len()] {
            self.enqueue(host);
            if self.lists.degree(host) <= MOST_NEIGHBOURS {
                self.enqueue_neighbours(host);
            }
        }
    }
}

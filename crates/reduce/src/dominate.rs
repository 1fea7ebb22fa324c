//! A small dominating set without a proof, and a size below which there is none.
//!
//! This is set cover. A *choice* is a vertex or an orbit, and a *need* is a vertex that must be
//! dominated. The search keeps a set that is just too small, and swaps its choices. A need that stays
//! unmet grows in urgency, as in the row weighting of Gao, Yao, Weise and Li (2015).

use std::collections::BinaryHeap;

use fastrand::Rng;
use queens_engine::{Choices, Control, Spec, Stop};

use crate::{Part, Sparse};

/// The members of the set among which the one to drop is chosen.
const SAMPLES: usize = 50;

/// A search for a small dominating set.
#[derive(Clone, Debug)]
pub struct Domination {
    /// Each choice's size and needs, and each need's choices. Needs are numbered as their vertices.
    choices: Part,
    needs: Sparse,
    /// For each need: the choices in the set that meet it, and its urgency.
    met: Vec<(u32, i64)>,
    /// Needs that have been unmet since they were last looked at.
    unmet: Vec<u32>,
    /// For each choice: the urgency that its flip would meet or leave unmet, and when it last flipped.
    scores: Vec<(i64, u64)>,
    set: Vec<u32>,
    is_inside: Vec<bool>,
    size: i128,
    now: u64,
}

impl Domination {
    /// A set and a bound at once, for a graph whose lists take long to build: each vertex that is still
    /// undominated takes the first that would dominate it. `None` if there is no such vertex.
    pub fn rough(spec: &Spec, given: &Choices) -> Option<(Vec<usize>, usize)> {
        let (graph, is_total) = (spec.graph, spec.constraints.family.is_total());
        let reach =
            |vertex| (!is_total).then_some(vertex).into_iter().chain(graph.neighbours(vertex));
        let (mut set, mut undominated) = (given.placed.clone(), given.undominated.clone());
        for need in given.undominated.ones() {
            if undominated[need] {
                let orbit = given.orbits.of(reach(need).find(|&vertex| given.candidates[vertex])?);
                orbit
                    .inspect(|&vertex| set.push(vertex))
                    .flat_map(reach)
                    .for_each(|other| undominated.remove(other));
            }
        }
        set.sort_unstable();
        let most = graph.degrees().max().unwrap_or(0) + 1;
        Some((set, given.placed.len() + given.undominated.count_ones(..).div_ceil(most)))
    }

    /// Starts from a greedy set. Every vertex must have one that can dominate it.
    pub fn new(spec: &Spec, given: &Choices, control: &Control) -> Result<Self, Stop> {
        let (graph, is_total) = (spec.graph, spec.constraints.family.is_total());
        let reach = |vertex| graph.neighbours(vertex).chain((!is_total).then_some(vertex));
        let (mut choices, mut places) = (Sparse::new(), vec![None; graph.vertex_count()]);
        let (mut vertices, mut list) = (Vec::new(), Vec::new());
        let mut push = |lists: &mut Sparse, weight: usize, items: &mut dyn Iterator<Item = u32>| {
            list.extend(items);
            list.sort_unstable();
            list.dedup();
            lists.push(weight as i128, list.drain(..));
        };
        for vertex in given.candidates.ones().filter(|&v| given.orbits.of(v).all(|w| w >= v)) {
            if vertex % 256 == 255 {
                control.check()?;
            }
            let orbit = || given.orbits.of(vertex);
            orbit().for_each(|other| places[other] = Some(vertices.len() as u32));
            vertices.push(vertex as u32);
            let needs = orbit().flat_map(reach).filter(|&need| given.undominated[need]);
            push(&mut choices, orbit().count(), &mut needs.map(|need| need as u32));
        }
        let mut needs = Sparse::new();
        for vertex in 0..graph.vertex_count() {
            if vertex % 256 == 255 {
                control.check()?;
            }
            let others = reach(vertex).filter(|_| given.undominated[vertex]);
            push(&mut needs, 1, &mut others.filter_map(|other| places[other]));
        }
        let unmet = Vec::from_iter(given.undominated.ones().map(|need| need as u32));
        let mut search = Self {
            met: vec![(0, 1); needs.len()],
            scores: choices.vertices().map(|at| (choices.neighbours(at).len() as i64, 0)).collect(),
            is_inside: vec![false; choices.len()],
            choices: Part { graph: choices, vertices },
            needs,
            unmet,
            set: Vec::new(),
            size: 0,
            now: 0,
        };
        let mut queue = BinaryHeap::from_iter(search.scores.iter().map(|own| own.0).zip(0..));
        while let Some((score, choice)) = queue.pop().filter(|&(score, _)| score > 0) {
            match search.scores[choice as usize].0 {
                fresh if fresh < score => queue.push((fresh, choice)),
                _ => search.add(choice),
            }
        }
        search.unmet.clear();
        Ok(search)
    }

    /// Needs that share no choice take one each.
    pub fn fewest(&self) -> usize {
        let mut order = Vec::from_iter(self.needs.vertices().map(|at| self.needs.neighbours(at)));
        order.retain(|choices| !choices.is_empty());
        // Those with few choices first is the better order on most graphs, and the given one on boards.
        let given = self.apart(&order);
        order.sort_by_key(|choices| choices.len());
        let graph = &self.choices.graph;
        let most = graph.vertices().map(|at| graph.neighbours(at).len()).max().unwrap_or(1);
        given.max(self.apart(&order)).max(order.len().div_ceil(most.max(1)))
    }

    fn apart(&self, needs: &[&[u32]]) -> usize {
        let mut is_used = vec![false; self.scores.len()];
        let is_apart = |choices: &&&[u32]| {
            let is_new = choices.iter().all(|&choice| !is_used[choice as usize]);
            choices.iter().filter(|_| is_new).for_each(|&choice| is_used[choice as usize] = true);
            is_new
        };
        needs.iter().filter(is_apart).count()
    }

    /// The smallest set that it finds before the control says stop, in at most so many swaps, or at
    /// the size that is `enough`. The placed vertices are in the set, and not in that size.
    pub fn improve(
        mut self,
        given: &Choices,
        enough: usize,
        swaps: u64,
        control: &Control,
    ) -> Vec<usize> {
        let (mut best, mut best_size, mut rng) = (self.set.clone(), self.size, Rng::with_seed(1));
        let mut is_best = true;
        for swap in 0..swaps {
            if best_size <= enough as i128 || swap % 16 == 0 && control.check().is_err() {
                break;
            }
            while self.size >= best_size {
                let samples = (0..SAMPLES).map(|_| rng.usize(..self.set.len()));
                let is_fresh = |choice: u32| self.scores[choice as usize].1 == self.now;
                let loss =
                    |&at: &usize| (is_fresh(self.set[at]), self.scores[self.set[at] as usize]);
                let at = samples.min_by_key(loss).unwrap_or(0);
                // The best set is copied only when it is about to be lost.
                if is_best && self.scores[self.set[at] as usize].0 > 0 {
                    best.clone_from(&self.set);
                    is_best = false;
                }
                let choice = self.set.swap_remove(at);
                self.flip(choice);
                best_size = if is_best { self.size } else { best_size };
                if is_best {
                    break;
                }
            }
            self.unmet.retain(|&need| self.met[need as usize].0 == 0);
            self.unmet.sort_unstable();
            self.unmet.dedup();
            if self.unmet.is_empty() {
                (is_best, best_size) = (true, self.size);
                continue;
            }
            let choices = self.needs.neighbours(self.unmet[rng.usize(..self.unmet.len())]);
            let worth = |choice: &u32| {
                let (score, flipped) = self.scores[*choice as usize];
                (flipped + 3 <= self.now, score, !flipped)
            };
            self.add(choices.iter().copied().max_by_key(worth).unwrap_or(0));
            for &need in self.unmet.iter().filter(|&&need| self.met[need as usize].0 == 0) {
                self.needs.neighbours(need).iter().for_each(|&v| self.scores[v as usize].0 += 1);
            }
            for need in self.unmet.iter().map(|&need| need as usize) {
                self.met[need].1 += i64::from(self.met[need].0 == 0);
            }
        }
        self.choices.whole_set(given, if is_best { &self.set } else { &best })
    }

    fn add(&mut self, choice: u32) {
        self.set.push(choice);
        self.flip(choice);
    }

    fn flip(&mut self, choice: u32) {
        let Self { choices: Part { graph, .. }, needs, met, scores, is_inside, .. } = self;
        is_inside[choice as usize] ^= true;
        let sign = if is_inside[choice as usize] { 1 } else { -1 };
        self.size += i128::from(sign) * graph.weight(choice);
        self.now += 1;
        scores[choice as usize].1 = self.now;
        for &need in graph.neighbours(choice) {
            let (count, urgency) = &mut met[need as usize];
            let others = *count - u32::from(sign < 0);
            *count = others + u32::from(sign > 0);
            self.unmet.extend((*count == 0).then_some(need));
            // Alone, it decides what the rest would gain. Beside one other, what that would lose.
            for &other in needs.neighbours(need).iter().take_while(|_| others < 2) {
                if other != choice && (others == 0 || is_inside[other as usize]) {
                    scores[other as usize].0 -= i64::from(sign) * *urgency;
                }
            }
        }
    }
}

//! What is known of the fewest colours, and the turns in which the methods add to it.
//!
//! Time is reckoned from the work, so that one thread gives the same colouring on every run. Only the
//! searches for a clique and for an independent set are cut short by the clock.

use std::time::Duration;

use queens_engine::{Best, Control, Question, Stop, break_if};
use queens_graph::Graph;

use super::{
    Colours,
    attempt::{Attempt, Outcome},
    count,
    exact_cover::{ExactCover, LOOK_COST, MOST_ITEMS, Set},
    greedy,
    lists::Lists,
    mycielski, patterns,
    queens::Queens,
};
use crate::optima::search;

/// The nanoseconds of the first turn, and what each is multiplied by.
const FIRST_TURN: f64 = 1e5;
const GROWTH: f64 = 1.5;
/// The nanoseconds for the first search for a clique and for an independent set, and more for each arc.
const SET_TIMES: [f64; 2] = [1e9, 5e7];
const SET_TIME_AN_ARC: f64 = 200.0;
/// On the Queens graph, each symmetric search gets this many turns.
const SYMMETRIC_SHARE: f64 = 30.0;
/// On a board with more edges, no local search comes near the linear pattern.
const MOST_EDGES_BESIDE_PATTERN: u128 = 2_000_000;
const MOST_COVERED_SETS: usize = 1 << 19;

pub(super) struct Bounds<'c> {
    pub best: Colours,
    /// No colouring has fewer colours, and how that was proved.
    pub low: usize,
    pub proof: String,
    /// The most colours that are allowed, if any colouring within them will do.
    pub most: Option<usize>,
    pub control: &'c Control,
}

/// The searches on one graph, which go on from turn to turn.
#[derive(Default)]
struct Searches {
    /// In ascending order.
    clique: Vec<u32>,
    /// Unless it is settled: the turn at which the search for a clique, and for an independent set, is due.
    due: [Option<f64>; 2],
    /// The independent sets of which a colouring with the given number must consist.
    tight: Option<(usize, Vec<Set>)>,
    upper: Option<Attempt>,
    lower: Option<Attempt>,
}

impl Bounds<'_> {
    /// The number of colours at which the search ends.
    fn enough(&self) -> usize {
        self.low.max(self.most.unwrap_or(0))
    }

    pub fn is_open(&self) -> bool {
        count(&self.best) > self.enough() && self.most.is_none_or(|most| self.low <= most)
    }

    pub fn raise(&mut self, low: usize, proof: impl ToString) {
        if low > self.low {
            (self.low, self.proof) = (low, proof.to_string());
        }
    }

    fn offer(&mut self, colours: Colours, by: &str) {
        if self.best.is_empty() || count(&colours) < count(&self.best) {
            self.control.report_engine(by);
            self.best = colours;
        }
    }

    /// Takes what the lines and the patterns of a board give. True if its edges are not worth listing.
    pub fn begin_on_board(&mut self, graph: &Graph) -> bool {
        let line = patterns::clique_size(graph);
        self.raise(line, format_args!("it has a clique of {line}"));
        let Some(colours) = patterns::linear(graph, self.low.max(1)) else { return false };
        self.offer(colours, "pattern");
        !self.is_open() || graph.has_rook_moves() && graph.edge_count() > MOST_EDGES_BESIDE_PATTERN
    }

    /// Works until the question is settled, or no method is left. The bounds hold however it ends.
    pub fn close(&mut self, graph: Option<&Lists>, mut queens: Option<Queens>) -> Result<(), Stop> {
        let searches = &mut Searches { due: [Some(0.0); 2], ..Searches::default() };
        if let Some(graph) = graph {
            let colours = greedy::by_saturation(graph);
            let (needed, proofs) =
                (count(&colours).min(3), ["", "", "it has an edge", "it has an odd cycle"]);
            self.raise(needed, proofs[needed]);
            self.offer(colours, "dsatur");
        }
        let mut turn = FIRST_TURN + graph.map_or(0.0, |graph| 50.0 * graph.arcs() as f64);
        while self.is_open() && (graph.is_some() || queens.is_some()) {
            self.control.check()?;
            if let Some(own) = &mut queens {
                let found = own.advance(SYMMETRIC_SHARE * turn, self.control)?;
                found.into_iter().for_each(|colours| self.offer(colours, "symmetric search"));
            }
            if let Some(graph) = graph {
                self.by_sets(graph, searches, turn)?;
                self.by_exact_cover(graph, searches, turn)?;
                self.by_attempts(graph, searches, turn)?;
            }
            queens.take_if(|own| {
                own.is_exhausted() || own.side < self.low || own.side >= count(&self.best)
            });
            turn *= GROWTH;
        }
        Ok(())
    }

    /// A clique needs a colour for each vertex, and a colour holds at most a largest independent set.
    fn by_sets(&mut self, graph: &Lists, searches: &mut Searches, turn: f64) -> Result<(), Stop> {
        let times = SET_TIMES.map(|time| time + SET_TIME_AN_ARC * graph.arcs() as f64 + turn);
        let is_due = |due: &mut f64| *due <= turn;
        let Searches { due: [for_clique, for_set], clique, tight, .. } = searches;
        if self.is_open() && for_clique.take_if(is_due).is_some() {
            let best = self.largest(&graph.to_graph().complement(), times[0])?;
            *for_clique = best.as_ref().and_then(Best::stop).map(|_| 2.0 * times[0]);
            if let Some(set) = best.as_ref().map(Best::set).filter(|set| set.len() > clique.len()) {
                *clique = set.iter().map(|&vertex| vertex as u32).collect();
                self.raise(set.len(), format_args!("it has a clique of {}", set.len()));
            }
            if self.is_open() && graph.len() <= mycielski::MOST_VERTICES {
                self.raise(
                    mycielski::bound(graph, self.control)?,
                    "it holds a graph of Mycielski's",
                );
            }
        }
        let mut sizes = vec![0; count(&self.best)];
        self.best.iter().for_each(|&colour| sizes[colour as usize] += 1);
        let may_help = sizes.iter().all(|size| size * self.low <= graph.len());
        if self.is_open() && may_help && for_set.take_if(is_due).is_some() {
            let whole = graph.to_graph();
            let Some(best) = self.largest(&whole, times[1])? else { return Ok(()) };
            let most = best.bound().to_f64() as usize;
            *for_set = best.stop().map(|_| 2.0 * times[1]);
            self.raise(
                graph.len().div_ceil(most),
                format_args!("a colour has at most {most} vertices"),
            );
            if self.low * most == graph.len() && graph.len() <= MOST_ITEMS {
                let mut sets = Vec::new();
                let flow = search(&whole, Question::Size(most), self.control).for_each(|set| {
                    sets.push(set.iter().copied().collect());
                    break_if(sets.len() > MOST_COVERED_SETS)
                });
                *tight = flow.is_ok_and(|flow| flow.is_continue()).then_some((self.low, sets));
            }
        }
        Ok(())
    }

    /// `None` if the graph is past the limits of the search.
    fn largest(&self, graph: &Graph, nanoseconds: f64) -> Result<Option<Best>, Stop> {
        self.control.check()?;
        let time = Duration::from_nanos(nanoseconds as u64);
        let time = self.control.time_left().map_or(time, |left| time.min(left / 4));
        let engine = self.control.engine();
        let best = search(graph, Question::Maximum, &self.control.clone().time_limit(time)).best();
        engine.into_iter().for_each(|own| self.control.report_engine(own));
        Ok(best.ok().flatten())
    }

    fn by_exact_cover(
        &mut self,
        graph: &Lists,
        searches: &Searches,
        turn: f64,
    ) -> Result<(), Stop> {
        let Some((low, sets)) =
            searches.tight.as_ref().filter(|own| own.0 == self.low && self.is_open())
        else {
            return Ok(());
        };
        let mut search =
            ExactCover { control: self.control, effort: (4.0 * turn / LOOK_COST) as u64 };
        if let Some(cover) = search.find((0..graph.len()).collect(), sets)? {
            let colour =
                |vertex: usize| cover.iter().take_while(|set| !set.has(vertex)).count() as u32;
            self.offer((0..graph.len()).map(colour).collect(), "exact cover");
        } else if search.effort > 0 {
            self.raise(
                low + 1,
                format_args!(
                    "no {low} independent sets of {} cover the vertices",
                    graph.len() / low
                ),
            );
        }
        Ok(())
    }

    /// One attempt is at a colour fewer than the best, and another, by SAT alone, at the lower bound.
    fn by_attempts(
        &mut self,
        graph: &Lists,
        searches: &mut Searches,
        turn: f64,
    ) -> Result<(), Stop> {
        for (is_upper, kept) in [(true, &mut searches.upper), (false, &mut searches.lower)] {
            while self.is_open() {
                let (upper, lower) = (self.most.unwrap_or(count(&self.best) - 1), self.enough());
                let wanted = if is_upper { upper } else { lower };
                kept.take_if(|own| own.count != wanted || !is_upper && lower >= upper);
                let times = match is_upper {
                    true => [turn, if lower >= upper { 2.0 * turn } else { turn / 4.0 }],
                    false if lower < upper => [0.0, turn],
                    false => break,
                };
                let attempt = kept.get_or_insert_with(|| {
                    Attempt::new(graph, wanted, &self.best, &searches.clique)
                });
                match attempt.advance(graph, times, self.control)? {
                    Outcome::Coloured(colours) => self.offer(colours, "search"),
                    Outcome::Impossible => self
                        .raise(wanted + 1, format_args!("the SAT solver proved {wanted} too few")),
                    Outcome::Open => break,
                }
            }
        }
        Ok(())
    }
}

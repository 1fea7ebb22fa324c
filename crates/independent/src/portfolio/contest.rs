//! Shares the time between the components and their competitors.
//!
//! Nothing tells ahead which competitor will settle a component. So each gets a turn in every round,
//! goes on from where it paused, and each round is longer than the last. Time is reckoned from the
//! work, so that a run on one thread always gives the same set.

use std::cell::LazyCell;

use queens_engine::{Best, Control, Error, Proof, Spec, Stop, store::Checkpointer};

/// The nanoseconds of the first round, for each vertex and arc.
const FIRST_ROUND: f64 = 100.0;
const GROWTH: f64 = 2.0;

pub(super) const LOCAL_SEARCH: &str = "local search";
pub(super) const BRON_KERBOSCH: &str = "bron-kerbosch";

/// Which competitors take part, beside local search.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lineup {
    Tree,
    /// For a count, whose own sweep races the whole portfolio.
    WithoutSweep,
    All,
}

/// The best set so far, and a weight that no set exceeds.
#[derive(Clone, Debug)]
pub(crate) struct Incumbent {
    /// Places in the component, in no order.
    pub set: Vec<u32>,
    pub weight: i128,
    /// No set of this weight or less is of use, even if it is heavier than the best so far.
    pub floor: i128,
    pub bound: i128,
    /// The weight that stands for having no set.
    pub no_set: i128,
    /// Whether the bound rests on reductions or search, and not only on counting.
    pub is_searched: bool,
    /// Why the work ended before the weight met the bound.
    pub stop: Option<Stop>,
}

impl Incumbent {
    pub fn new(set: Vec<u32>, weight: i128, bound: i128) -> Self {
        Self {
            set,
            weight,
            floor: i128::MIN,
            bound,
            no_set: i128::MIN,
            is_searched: false,
            stop: None,
        }
    }

    /// One that has no set yet. Every set is heavier than `no_set`.
    pub fn without_set(no_set: i128, bound: i128) -> Self {
        Self { no_set, ..Self::new(Vec::new(), no_set, bound) }
    }

    /// Keeps a set if it is the heaviest so far.
    pub fn offer(&mut self, set: Vec<u32>, weight: i128) {
        if weight > self.weight {
            (self.set, self.weight) = (set, weight);
        }
    }

    /// The weight that a set must exceed to be of use.
    pub fn to_beat(&self) -> i128 {
        self.weight.max(self.floor)
    }

    /// Notes a proof that no set is heavier than this.
    pub fn tighten(&mut self, bound: i128) {
        self.bound = self.bound.min(bound);
    }

    /// Notes a proof that no set is of use.
    pub fn settle(&mut self) {
        self.tighten(self.to_beat());
    }

    pub fn is_settled(&self) -> bool {
        self.to_beat() >= self.bound
    }

    /// The answer of a search. `whole` is this set in the graph's own vertices, with the placed ones.
    pub fn to_best(&self, spec: &Spec, whole: Vec<usize>) -> Best {
        let value: i128 = whole.iter().map(|&vertex| spec.constraints.units_of(vertex)).sum();
        let gap = self.bound - self.weight;
        let bound = if spec.constraints.family.seeks_least() { value - gap } else { value + gap };
        let proof = if self.is_searched { Proof::Search } else { Proof::Counting };
        Best::new(spec, whole, spec.constraints.weight(bound), self.stop).by(proof)
    }
}

/// What a competitor is given in each round.
pub(crate) struct Turn<'t, 'c> {
    pub incumbent: &'t mut Incumbent,
    /// About how long it may work.
    pub nanoseconds: f64,
    /// Only Bron–Kerbosch has steps that a checkpoint keeps.
    pub saved: &'t mut Checkpointer<'c>,
}

/// A way to find better sets or to lower the bound, which can pause.
pub(crate) trait Competitor {
    fn advance(&mut self, turn: Turn) -> Result<(), Error>;
}

type Name = &'static str;

/// A competitor with its name and its share of a round.
pub(super) type Entry<'a> = (Name, f64, Box<dyn Competitor + 'a>);

/// The search of one component.
pub(super) struct Contest<'a> {
    pub incumbent: Incumbent,
    vertices: f64,
    /// What the length of a round is multiplied by.
    size: f64,
    /// Most components are settled at once, so these are made only at their first turn.
    entries: LazyCell<Vec<Entry<'a>>, Box<dyn FnOnce() -> Vec<Entry<'a>> + 'a>>,
}

impl<'a> Contest<'a> {
    pub fn new(
        incumbent: Incumbent,
        vertices: usize,
        arcs: usize,
        entries: impl FnOnce() -> Vec<Entry<'a>> + 'a,
    ) -> Self {
        let size = (vertices + arcs.min(30 * vertices)) as f64;
        let entries = LazyCell::new(Box::new(entries) as _);
        Self { incumbent, vertices: vertices as f64, size, entries }
    }

    /// Gives each competitor a turn, and names the one that settled the component, if any did.
    fn turn(&mut self, round: f64, saved: &mut Checkpointer) -> Result<Option<Name>, Error> {
        saved.control().check()?;
        let decay = self.decay(round, saved.control());
        let (incumbent, entries) = (&mut self.incumbent, LazyCell::force_mut(&mut self.entries));
        for &mut (name, share, ref mut competitor) in entries.iter_mut() {
            let (bound, is_heuristic) = (incumbent.bound, name == LOCAL_SEARCH);
            let nanoseconds = round * self.size * share * if is_heuristic { decay } else { 1.0 };
            let outcome = competitor.advance(Turn { incumbent, nanoseconds, saved });
            incumbent.is_searched |= incumbent.bound < bound && !is_heuristic;
            if incumbent.is_settled() {
                entries.clear();
                return Ok(Some(name));
            }
            outcome?;
        }
        Ok(None)
    }

    /// What local search's share is multiplied by. It falls, since further passes seldom help.
    fn decay(&self, round: f64, control: &Control) -> f64 {
        if round == FIRST_ROUND {
            // A tree that starts from a poor set visits many more nodes.
            return (self.vertices.min(200.0).powi(2) / self.size).max(1.0);
        }
        // Under a time limit, the set may be all that there is to show.
        let least = if control.time_to_plan_for().is_some() { 0.8 } else { 0.04 };
        (4.0 * self.vertices / round).clamp(least, 1.0)
    }
}

/// The contests of all the components, whose weights add up.
pub(super) struct Portfolio<'a> {
    pub contests: Vec<Contest<'a>>,
    /// A total weight that will do. Without one, only an optimum will.
    enough: Option<i128>,
    round: f64,
    winners: Vec<Name>,
}

impl<'a> Portfolio<'a> {
    pub fn new(contests: Vec<Contest<'a>>, enough: Option<i128>) -> Self {
        Self { contests, enough, round: FIRST_ROUND, winners: Vec::new() }
    }

    /// The sum of the incumbents, without a set.
    pub fn total(&self) -> Incumbent {
        let all = || self.contests.iter().map(|contest| &contest.incumbent);
        let (weight, bound) = (all().map(|own| own.weight).sum(), all().map(|own| own.bound).sum());
        let is_searched = all().any(|own| own.is_searched);
        Incumbent { is_searched, ..Incumbent::new(Vec::new(), weight, bound) }
    }

    /// Runs one round, and gives about the nanoseconds that it took. `None` if nothing was left to do.
    pub fn round(&mut self, saved: &mut Checkpointer) -> Result<Option<f64>, Error> {
        let (Incumbent { mut weight, mut bound, .. }, mut spent) = (self.total(), None);
        for contest in self.contests.iter_mut().filter(|contest| !contest.incumbent.is_settled()) {
            let own = &mut contest.incumbent;
            let (other_weights, other_bounds) = (weight - own.weight, bound - own.bound);
            if let Some(enough) = self.enough {
                if weight >= enough || bound < enough {
                    break;
                }
                own.floor = enough - 1 - other_bounds;
            }
            let winner = contest.turn(self.round, saved)?;
            self.winners.extend(winner.filter(|name| !self.winners.contains(name)));
            weight = other_weights + contest.incumbent.weight;
            bound = other_bounds + contest.incumbent.bound;
            *spent.get_or_insert(0.0) += self.round * contest.size;
        }
        self.round *= GROWTH;
        Ok(spent)
    }

    /// Runs to the end, or until the control says stop. `first` names what came before the contests.
    pub fn run(&mut self, first: Name, control: &Control) -> Result<Incumbent, Error> {
        let saved = &mut Checkpointer::plain(control);
        let failure = std::iter::from_fn(|| self.round(saved).transpose()).find_map(Result::err);
        let stop = failure.map(|error| error.stop().ok_or(error)).transpose()?;
        self.winners.retain(|&name| name != first);
        control.report_engine([&[first], &self.winners[..]].concat().join(" and "));
        Ok(Incumbent { stop, ..self.total() })
    }
}

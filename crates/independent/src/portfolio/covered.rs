//! The competitors for a smallest or lightest dominating set that see it as a [covering](crate::covering).

use std::{cell::LazyCell, rc::Rc};

use fastrand::Rng;
use queens_engine::{Choices, Error, Family, Spec, Stop};

use super::{
    connected,
    contest::{Competitor, Incumbent, Turn},
};
use crate::{
    covering::{Brancher, Clause, Cores, Covering, Pricing, Progress, Spent, Swaps},
    sparse::places_in,
};

/// About the nanoseconds of looking at one choice of one need.
const WORK_COST: f64 = 2.0;
/// The work after which greedy runs seldom beat the swaps.
const GREEDY_EFFORT: usize = 8_000_000;
/// The most steps towards the first prices, and about as many as they usually take.
const MOST_FIRST_STEPS: usize = 1000;
const USUAL_FIRST_STEPS: usize = 100;
/// Branching recurses, and would not end on more choices than this.
pub(super) const MOST_FOR_BRANCHING: usize = 1000;

/// A covering whose choices are the places of a contest, or else stand for some of them.
pub(super) struct Covered<'a> {
    pub covering: Covering,
    pub origin: Option<Origin<'a>>,
}

/// The part of a search that a covering is of.
pub(super) struct Origin<'a> {
    pub spec: &'a Spec<'a>,
    pub choices: &'a Choices,
    pub component: Rc<[usize]>,
    /// The first vertex of each choice, in ascending order.
    pub firsts: Vec<usize>,
}

/// Most components are settled before their covering is needed.
pub(super) type Shared<'a> =
    Rc<LazyCell<Result<Covered<'a>, Stop>, Box<dyn FnOnce() -> Result<Covered<'a>, Stop> + 'a>>>;

pub(super) fn shared<'a>(make: impl FnOnce() -> Result<Covered<'a>, Stop> + 'a) -> Shared<'a> {
    Rc::new(LazyCell::new(Box::new(make)))
}

fn made<'s, 'a>(shared: &'s Shared<'a>) -> Result<&'s Covered<'a>, Stop> {
    LazyCell::force(shared).as_ref().map_err(|&stop| stop)
}

impl Covered<'_> {
    fn offer(&self, incumbent: &mut Incumbent, set: &[u32]) {
        let weight = -self.covering.choices.weight_of(set);
        match &self.origin {
            _ if weight <= incumbent.weight => {}
            Some(origin) => {
                incumbent.offer(places_in(&origin.component, origin.vertices(set)), weight)
            }
            None => incumbent.offer(set.to_vec(), weight),
        }
    }

    fn family(&self) -> Family {
        self.origin.as_ref().map_or(Family::DOMINATING, |origin| origin.spec.constraints.family)
    }
}

impl Origin<'_> {
    fn vertices(&self, set: &[u32]) -> Vec<usize> {
        set.iter()
            .flat_map(|&choice| self.choices.orbits.of(self.firsts[choice as usize]))
            .collect()
    }

    /// The variable of a vertex, if it can be chosen.
    fn variable(&self, vertex: usize) -> Option<i32> {
        let first = self.choices.orbits.of(vertex).min()?;
        Some(self.firsts.binary_search(&first).ok()? as i32 + 1)
    }

    /// What the family asks of a cover from the start.
    fn clauses(&self) -> impl Iterator<Item = Clause> {
        let is_independent = self.spec.constraints.family.is_independent();
        let clashes = self.firsts.iter().zip(1..).filter(move |_| is_independent).flat_map(
            |(&first, own)| {
                let others =
                    self.spec.graph.neighbours(first).filter_map(|other| self.variable(other));
                others.filter(move |&other| other > own).map(move |other| vec![-own, -other])
            },
        );
        clashes.chain(
            self.choices.forced.ones().map(|vertex| Clause::from_iter(self.variable(vertex))),
        )
    }

    /// What this cover lacks to be connected, if it must be.
    fn unmet_clauses(&self, set: &[u32]) -> Vec<Clause> {
        let is_asked = self.spec.constraints.family == Family::Connected;
        let separators =
            is_asked.then(|| connected::separators(self.spec.graph, &self.vertices(set)));
        let clause = |separator: Vec<usize>| {
            separator.into_iter().filter_map(|vertex| self.variable(vertex)).collect()
        };
        separators.into_iter().flatten().map(clause).collect()
    }
}

/// Greedy runs with random ties, which alone can keep a set independent, and [`Swaps`].
pub(super) struct Domination<'a> {
    covered: Shared<'a>,
    /// Whether the covering has all the choices, so that a bound on it holds.
    is_whole: bool,
    /// How many times its turn it comes to take.
    greed: f64,
    turns: i32,
    swaps: Option<Swaps>,
    greedy_work: usize,
    rng: Rng,
}

impl<'a> Domination<'a> {
    pub fn new(covered: &Shared<'a>, is_whole: bool, greed: f64) -> Self {
        let (covered, rng) = (Rc::clone(covered), Rng::with_seed(1));
        Self { covered, is_whole, greed, turns: 0, swaps: None, greedy_work: 0, rng }
    }
}

impl Competitor for Domination<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let Self { covered, is_whole, greed, turns, swaps, greedy_work, rng } = self;
        let (control, covered) = (saved.control(), made(covered)?);
        let (covering, is_independent) = (&covered.covering, covered.family().is_independent());
        if *is_whole && *turns == 0 {
            incumbent.tighten(-covering.packing());
        }
        *turns += 1;
        let work = (nanoseconds * greed.min((f64::from(*turns) / 3.0).powi(2)).max(1.0) / WORK_COST)
            as usize;
        let (share, most) =
            if is_independent { (work, usize::MAX) } else { (work / 4, GREEDY_EFFORT) };
        let end = most.min(*greedy_work + share);
        while *greedy_work <= end && !incumbent.is_settled() {
            control.check()?;
            if let Some(set) = covering.greedy(is_independent, rng, greedy_work) {
                covered.offer(incumbent, &set);
                if !is_independent && swaps.is_none() {
                    *swaps = Some(Swaps::new(covering, &set));
                }
            }
        }
        let Some(swaps) = swaps else { return Ok(()) };
        let (end, mut outcome) = (swaps.work.saturating_add(work), Ok(()));
        let is_open = !incumbent.is_settled();
        while is_open && swaps.work < end && -swaps.best_weight < incumbent.bound && outcome.is_ok()
        {
            swaps.swap(covering, rng);
            outcome = if rng.u8(..16) == 0 { control.check() } else { Ok(()) };
        }
        covered.offer(incumbent, swaps.best());
        Ok(outcome?)
    }
}

/// The bound from prices, and branching on it. That cannot pause, so it starts again in each turn.
pub(super) struct ByPrices<'a> {
    covered: Shared<'a>,
    prices: Option<Vec<f64>>,
}

impl<'a> ByPrices<'a> {
    pub fn new(covered: &Shared<'a>) -> Self {
        Self { covered: Rc::clone(covered), prices: None }
    }
}

impl Competitor for ByPrices<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let (control, covered) = (saved.control(), made(&self.covered)?);
        let (covering, mut left) = (&covered.covering, (nanoseconds / WORK_COST) as usize);
        let size = covering.needs.targets.len().max(1);
        // The first prices of a large or dense covering wait for a turn that can pay for them.
        let is_costly = size > 100 * MOST_FOR_BRANCHING.min(covering.needs.len() / 2);
        let prices = match &mut self.prices {
            Some(prices) => prices,
            None if is_costly && left < size * USUAL_FIRST_STEPS => {
                return Ok(());
            }
            none => {
                let steps = (left / size).clamp(USUAL_FIRST_STEPS, MOST_FIRST_STEPS);
                let pricing = Pricing::new(
                    covering,
                    Pricing::first_prices(covering),
                    -incumbent.to_beat(),
                    steps,
                );
                incumbent.tighten(-pricing.lower(0.0));
                none.insert(pricing.prices)
            }
        };
        // It knows nothing of independence or connection.
        let is_plain = matches!(covered.family(), Family::Dominating { .. });
        if incumbent.is_settled() || !is_plain || covering.choices.len() > MOST_FOR_BRANCHING {
            return Ok(());
        }
        let spend = &mut |work: usize| {
            left = left.checked_sub(work).ok_or(Spent)?;
            control.check().map_err(|_| Spent)
        };
        let (mut brancher, mut best) = (Brancher { spend, nodes: 0 }, None);
        let outcome = brancher.improve(covering, prices.clone(), -incumbent.to_beat(), &mut best);
        control.report_nodes(brancher.nodes);
        best.into_iter().for_each(|(set, _)| covered.offer(incumbent, &set));
        outcome.into_iter().for_each(|()| incumbent.settle());
        Ok(())
    }
}

/// The bound from cores, and the covers that it meets on the way.
pub(super) struct ByCores<'a> {
    covered: Shared<'a>,
    cores: Option<Cores>,
    /// The nanoseconds that it has been given, less those of checking its covers.
    allowed: f64,
}

impl<'a> ByCores<'a> {
    pub fn new(covered: &Shared<'a>) -> Self {
        Self { covered: Rc::clone(covered), cores: None, allowed: 0.0 }
    }
}

impl Competitor for ByCores<'_> {
    fn advance(&mut self, Turn { incumbent, nanoseconds, saved }: Turn) -> Result<(), Error> {
        let covered = made(&self.covered)?;
        let cores = self.cores.get_or_insert_with(|| {
            let mut cores = Cores::new(&covered.covering, saved.control());
            covered
                .origin
                .iter()
                .flat_map(Origin::clauses)
                .for_each(|clause| cores.require(&clause));
            cores
        });
        self.allowed += nanoseconds;
        while cores.spent() < self.allowed && !incumbent.is_settled() {
            match cores.step(-incumbent.to_beat())? {
                Progress::Bound => incumbent.tighten((-cores.lower).max(incumbent.to_beat())),
                Progress::Exhausted => incumbent.settle(),
                Progress::Cover(set) => {
                    let unmet = covered
                        .origin
                        .as_ref()
                        .map(|origin| origin.unmet_clauses(&set))
                        .unwrap_or_default();
                    self.allowed -=
                        WORK_COST * (unmet.len() * covered.covering.needs.targets.len()) as f64;
                    unmet.iter().for_each(|clause| cores.require(clause));
                    if unmet.is_empty() {
                        covered.offer(incumbent, &set);
                    }
                }
            }
        }
        Ok(())
    }
}

//! The order of the steps, which matters exponentially.
//!
//! Each component gets the cheapest of several *routes*: the order of its vertices or its squares,
//! a tree of [branches](elimination), and orders that are [grown](greedy) and regrown. Effort is
//! counted and the random numbers are seeded, so the plan is the same on every run.

mod elimination;
mod greedy;
mod rank;
mod steps;

use queens_engine::{Control, Stop};

use crate::model::Model;
use greedy::Grower;
pub(crate) use steps::{Op, Plan};

/// A component this small is quick in any order.
const FEWEST_TO_PLAN: usize = 9;
/// The orders in a row that may fail to be better, and the orders after which one starts afresh.
const PATIENCE: usize = 150;
const ROUND: usize = 15;

impl Plan {
    /// `None` if every route is too wide. `effort` is in nanoseconds, and the first few routes are
    /// tried whatever it is.
    pub fn new(model: &Model, effort: f64, control: &Control) -> Result<Option<Self>, Stop> {
        let (grower, places) = (Grower::new(model), vec![0; model.nodes.len()]);
        let mut planner = Planner { model, control, grower, places, effort };
        let mut whole = Self::default();
        let components = components(model);
        for (component, done) in components.iter().zip(1usize..) {
            let Some(route) = planner.route(component)? else { return Ok(None) };
            whole.push(Op::Start, 0);
            whole.ops.extend(route.ops);
            whole.widths.extend(route.widths);
            whole.cost += route.cost;
            // Joined in pairs and then in fours, the counts grow long only at the end.
            (0..done.trailing_zeros()).for_each(|_| whole.push(Op::Join, 0));
        }
        (1..components.len().count_ones()).for_each(|_| whole.push(Op::Join, 0));
        if components.is_empty() {
            whole.push(Op::Start, 0);
        }
        Ok(Some(Self { is_hurried: planner.effort <= 0.0, ..whole }))
    }
}

/// The nodes of each component, in the order of a breadth-first search.
fn components(model: &Model) -> Vec<Vec<u32>> {
    let (mut is_seen, mut components) = (vec![false; model.nodes.len()], Vec::new());
    let mut is_new = |node: &u32| !std::mem::replace(&mut is_seen[*node as usize], true);
    for start in 0..model.nodes.len() as u32 {
        let (mut component, mut next) = (Vec::from_iter(Some(start).filter(&mut is_new)), 0);
        while let Some(&node) = component.get(next) {
            component.extend(model.neighbours[node].iter().copied().filter(&mut is_new));
            next += 1;
        }
        components.extend((next > 0).then_some(component));
    }
    components
}

struct Planner<'m> {
    model: &'m Model,
    control: &'m Control,
    grower: Grower<'m>,
    /// Scratch memory for each node's place in an order.
    places: Vec<u32>,
    effort: f64,
}

/// An order of a component's nodes, with its steps.
type Line = (Vec<u32>, Plan);

impl Planner<'_> {
    fn route(&mut self, component: &[u32]) -> Result<Option<Plan>, Stop> {
        let model = self.model;
        if component.len() < FEWEST_TO_PLAN {
            let mut plan = Plan::default();
            component.iter().for_each(|&node| plan.decide(model, node, 1));
            return Ok(Some(plan.priced(model.family)));
        }
        self.control.check()?;
        let arcs: usize = component.iter().map(|&node| model.neighbours[node].len()).sum();
        let try_cost = 30.0 * arcs as f64 + 200.0 * component.len() as f64;
        let cost = |plan: Option<&Plan>| plan.map_or(f64::INFINITY, |plan| plan.cost);
        let tree = elimination::route(model, component, &mut self.places, self.control)?;
        let tree = tree.map(|tree| tree.priced(model.family));
        if cost(tree.as_ref()) < 8.0 * try_cost {
            return Ok(tree);
        }

        let mut best = None;
        for order in self.given_orders(component) {
            self.control.check()?;
            keep_cheaper(&mut best, self.line(order));
        }
        let (mut current, mut stale) = (None::<Line>, 0);
        for tries in 0.. {
            self.control.check()?;
            let cheapest = cost(best.as_ref().map(|(_, plan)| plan)).min(cost(tree.as_ref()));
            let is_worthwhile = self.effort > 0.0 && tries as f64 * try_cost < cheapest / 16.0;
            // No search will narrow a border that is many times too wide.
            let is_wide = |(_, plan): &Line| plan.widths.contains(&(rank::HIGHEST as u8));
            let is_futile = best.as_ref().is_none_or(is_wide) && tries >= 2;
            let has_tried_enough = tries >= 2 || cheapest < 8.0 * try_cost;
            if stale >= PATIENCE || is_futile || !is_worthwhile && has_tried_enough {
                break;
            }
            if tries == 1 {
                let order = self.grower.by_cliques(component);
                keep_cheaper(&mut best, self.line(order));
            }
            current.take_if(|_| tries % ROUND == 0);
            let order = match &current {
                None => self.grower.grow(component, tries / ROUND),
                Some((order, _)) => self.grower.regrow(order, tries == 1),
            };
            keep_cheaper(&mut current, order.and_then(|order| self.line(order)));
            stale = if keep_cheaper(&mut best, current.clone()) { 0 } else { stale + 1 };
            self.effort -= try_cost;
        }
        let plans = best.map(|(_, plan)| plan).into_iter().chain(tree);
        Ok(plans.min_by(|a, b| a.cost.total_cmp(&b.cost)))
    }

    /// The order of the vertices, and on a board those of its columns and its diagonals.
    fn given_orders(&self, component: &[u32]) -> Vec<Vec<u32>> {
        let by = |(rows, columns): (i64, i64)| {
            let place = |node: u32| {
                let square = self.model.squares.get(node as usize)?;
                Some(rows * square.row() as i64 + columns * square.column() as i64)
            };
            let mut order = component.to_vec();
            order.sort_unstable_by_key(|&node| (place(node), node));
            order
        };
        let count = if self.model.squares.is_empty() { 1 } else { 4 };
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().take(count).map(by).collect()
    }

    fn line(&mut self, order: Vec<u32>) -> Option<Line> {
        let mut plan = Plan::default();
        let widths = rank::widths(self.model, &order, &mut self.places)?;
        order.iter().zip(widths).for_each(|(&node, width)| plan.decide(self.model, node, width));
        Some((order, plan.priced(self.model.family)))
    }
}

/// Says whether the new line is clearly the cheaper, and so was kept.
fn keep_cheaper(kept: &mut Option<Line>, new: Option<Line>) -> bool {
    let is_cheaper =
        |(_, plan): &Line| kept.as_ref().is_none_or(|(_, old)| plan.cost < 0.97 * old.cost);
    new.filter(is_cheaper).map(|line| *kept = Some(line)).is_some()
}

//! Branch and bound on a covering. Each node is reduced, split into components, and bounded by
//! [prices](super::prices), which also rule out the choices whose excess is too far from zero.

use super::{Covering, Piece, prices::Pricing, reduce::Reduction};

/// The most steps in which a node improves its parent's prices.
const STEPS: usize = 60;

/// The search has spent its work, or was stopped.
#[derive(Debug)]
pub(crate) struct Spent;

/// A cover and its weight.
pub(crate) type Cover = (Vec<u32>, i128);

pub(crate) struct Brancher<'b> {
    /// Is told the work of each step, and says whether to go on.
    pub spend: &'b mut dyn FnMut(usize) -> Result<(), Spent>,
    pub nodes: u64,
}

impl Brancher<'_> {
    /// Replaces `best` by each cover that is lighter than it and than `upper`. Each need must have a choice.
    pub fn improve(
        &mut self,
        covering: &Covering,
        prices: Vec<f64>,
        mut upper: i128,
        best: &mut Option<Cover>,
    ) -> Result<(), Spent> {
        let (choices, size) = (&covering.choices, covering.choices.targets.len());
        let pricing = Pricing::new(covering, prices, upper, STEPS);
        self.nodes += 1;
        (self.spend)(size * (pricing.steps + 20))?;
        // The pivot is a choice that the relaxation takes about half of, and that pays much.
        let worth = |choice: &u32| {
            let uses = pricing.uses[*choice as usize];
            let paid = choices.weight(*choice) as f64 - pricing.excesses[*choice as usize];
            (uses * (1.0 - uses) + 1e-3) * paid
        };
        let pivot = choices.vertices().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(0);
        for takes_pivot in [true, false] {
            if pricing.lower(0.0) >= upper {
                break;
            }
            let (mut reduction, mut fits) = (Reduction::new(covering), true);
            for (choice, &excess) in choices.vertices().zip(&pricing.excesses) {
                let is_decided = pricing.lower(excess.abs()) >= upper;
                let decision = is_decided.then_some(excess < 0.0);
                fits &= choice != pivot || decision != Some(!takes_pivot);
                match decision.or((choice == pivot).then_some(takes_pivot)) {
                    Some(true) => reduction.take(choice),
                    Some(false) => reduction.reject(choice),
                    None => {}
                }
            }
            if fits && let Some(cover) = self.below(covering, reduction, &pricing.prices, upper)? {
                (upper, *best) = (cover.1, Some(cover));
            }
        }
        Ok(())
    }

    /// The lightest cover that follows from a node's decisions, if it is lighter than `upper`.
    fn below(
        &mut self,
        covering: &Covering,
        mut reduction: Reduction,
        prices: &[f64],
        upper: i128,
    ) -> Result<Option<Cover>, Spent> {
        reduction.settle(usize::MAX);
        let mut weight = covering.choices.weight_of(&reduction.taken);
        if reduction.is_hopeless || weight >= upper {
            return Ok(None);
        }
        let pieces = reduction.pieces();
        let own_prices =
            |piece: &Piece| Vec::from_iter(piece.needs.iter().map(|&need| prices[need as usize]));
        let lower = |piece: &Piece| {
            Pricing::new(&piece.covering, own_prices(piece), upper, 1).lower(0.0).max(0)
        };
        let lowers = Vec::from_iter(pieces.iter().skip(1).map(lower));
        let (mut set, mut later) = (reduction.taken, lowers.iter().sum::<i128>());
        for (at, piece) in pieces.iter().enumerate() {
            let mut best = None;
            self.improve(&piece.covering, own_prices(piece), upper - weight - later, &mut best)?;
            let Some((own, own_weight)) = best else { return Ok(None) };
            set.extend(own.iter().map(|&choice| piece.choices[choice as usize]));
            (weight, later) = (weight + own_weight, later - lowers.get(at).unwrap_or(&0));
        }
        Ok(Some((set, weight)))
    }
}

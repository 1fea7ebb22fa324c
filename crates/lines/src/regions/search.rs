//! Every solution of a region puzzle.
//!
//! The rules are applied until nothing more follows, and then a square is guessed. The guess goes to a
//! unit that has few squares to spare and has often failed, as in Boussemart's weighted degrees.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{
    Control, Engine, Error, Features, Job, Listing, Offer, Spec, Stop, Visitor, Words,
    dispatch_wide,
};
use queens_graph::Graph;

use super::rules::{Position, Rules};
use crate::{sift::sifted, with_words};

/// With one star, the bands are tried once the units have failed this often on average.
const FAILURES_A_UNIT: usize = 2;

/// Takes a region puzzle's own question.
pub struct Stars;

impl Engine for Stars {
    /// The solutions are sifted for a turn and for classes.
    fn supports(&self) -> Features {
        Features::PUZZLE | Features::EVERY_SET | Features::TURN | Features::STARS | Features::SEED
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        Ok(Offer::automatic_if(spec.constraints.stars.is_some()))
    }

    fn list<'s>(&self, spec: &'s Spec) -> Result<Listing<'s>, Error> {
        sifted(spec, |visit| for_each(spec, None, visit))
    }

    fn first(&self, spec: &Spec) -> Result<Option<Vec<usize>>, Error> {
        sifted(spec, |visit| for_each(spec, spec.seed, visit))?.first(spec)
    }
}

fn for_each(spec: &Spec, seed: Option<u64>, visit: &mut Visitor) -> Result<(), Error> {
    let (Spec { graph, constraints, control, .. }, mut rng) = (spec, seed.map(Rng::with_seed));
    control.report_engine("regions");
    with_words!(graph.vertex_count().isqrt(), W => {
        let rules = &Rules::<W>::new(graph);
        let start = rules.start(&constraints.placed, &constraints.blocked);
        Ok(start.map_or(Ok(()), |at| solve(rules, at, rng.as_mut(), u64::MAX, control, visit))?)
    })
}

/// A random way to fill the rows and the columns, whatever the regions, if one is found in so many nodes.
pub fn random_solution(
    graph: &Graph,
    rng: &mut Rng,
    most_nodes: u64,
    control: &Control,
) -> Result<Option<Vec<usize>>, Stop> {
    let (side, mut solution) = (graph.vertex_count().isqrt(), None);
    with_words!(side, W => {
        let mut rules = Rules::<W>::new(graph);
        rules.units.truncate(2 * side);
        let start = rules.start(&[], &[]).expect("nothing is placed");
        solve(&rules, start, Some(rng), most_nodes, control, &mut |set| {
            solution = Some(set.to_vec());
            ControlFlow::Break(())
        })?
    });
    Ok(solution)
}

/// Shows `visit` each solution that it finds in so many nodes, in a random order if there is an `rng`.
fn solve<const W: usize>(
    rules: &Rules<W>,
    start: Position<W>,
    mut rng: Option<&mut Rng>,
    most_nodes: u64,
    control: &Control,
    visit: &mut Visitor,
) -> Result<(), Stop> {
    // Each position with the squares that were open when the rules last held.
    let (mut pending, mut failures) = (vec![(start, Words::ALL)], vec![1_usize; rules.units.len()]);
    let (level, mut nodes) = (control.level(), 0);
    while let Some((mut position, before)) = pending.pop().filter(|_| nodes < most_nodes) {
        if nodes % 256 == 0 {
            control.check()?;
        }
        nodes += 1;
        control.report_nodes(1);
        if !dispatch_wide!(level, _simd => settle(rules, &mut position, before, &mut failures)) {
            continue;
        }
        let open = |unit: usize| position.open & rules.units[unit];
        let spare = |&unit: &usize| {
            (1 + open(unit).len() - rules.need(&position, unit)).pow(2) * 1024 / failures[unit]
        };
        let undecided = (0..failures.len()).filter(|&unit| !open(unit).is_empty());
        let Some(unit) = undecided.min_by_key(spare) else {
            match visit(&Vec::from_iter(position.stars.iter())) {
                ControlFlow::Continue(()) => continue,
                ControlFlow::Break(()) => break,
            }
        };
        let square = match &mut rng {
            Some(rng) => open(unit).iter().nth(rng.usize(..open(unit).len())),
            None => open(unit).iter().max_by_key(|&at| (rules.attacks[at] & position.open).len()),
        };
        let (guess, before) = (Words::from_iter(square), position.open);
        pending.push((Position { open: before - guess, ..position }, before));
        rules.place(&mut position, guess);
        pending.push((position, before));
    }
    Ok(())
}

/// Applies the rules wherever a square of `before` has closed. False if there is no solution.
#[inline(always)]
fn settle<const W: usize>(
    rules: &Rules<W>,
    position: &mut Position<W>,
    mut before: Words<W>,
    failures: &mut [usize],
) -> bool {
    let mut changed = if before == Words::ALL { before } else { before - position.open };
    while !changed.is_empty() {
        before = position.open;
        for (unit, failures) in failures.iter_mut().enumerate() {
            if rules.units[unit].meets(changed) {
                let ways = rules.ways(position, unit);
                position.open = position.open - ways.map_or(Words::EMPTY, |ways| ways.ruled_out);
                if !ways.is_some_and(|ways| rules.place(position, ways.used)) {
                    *failures += 1;
                    return false;
                }
            }
        }
        // With one star, the bands cost more than they save until the search has often failed.
        let has_struggled = || failures.iter().sum::<usize>() > FAILURES_A_UNIT * failures.len();
        if position.open == before && !before.is_empty() && (rules.stars > 1 || has_struggled()) {
            let mut ruled_out = Words::EMPTY;
            let fits = rules.bands::<()>(position, rules.side, |band| {
                ruled_out = ruled_out | band.ruled_out;
                ControlFlow::Continue(())
            });
            if fits == ControlFlow::Continue(false) {
                return false;
            }
            position.open = position.open - ruled_out;
        }
        changed = before - position.open;
    }
    true
}

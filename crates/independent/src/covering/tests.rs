//! Each rule and each method alone, against a test of all subsets.

use fastrand::Rng;
use queens_engine::Control;

use super::*;
use crate::sparse::Sparse;

fn random_covering(rng: &mut Rng, choices: usize) -> Covering {
    let (needs, degree) = (rng.usize(1..=2 * choices), rng.usize(2..6));
    let heaviest = [1, 1, 2, 5, 200, 1 << 90][rng.usize(..6)];
    let mut lists = vec![Vec::new(); choices];
    for need in 0..needs as u32 {
        (0..rng.usize(degree - 1..=degree)).for_each(|_| lists[rng.usize(..choices)].push(need));
    }
    let mut sparse = Sparse::new();
    lists
        .into_iter()
        .for_each(|list| sparse.push_numbered(rng.i128(1..=heaviest), list.into_iter(), true));
    Covering::new(sparse, needs)
}

fn checked_weight(covering: &Covering, set: &[u32]) -> i128 {
    let needs = &covering.needs;
    assert!(
        needs
            .vertices()
            .all(|need| needs.neighbours(need).iter().any(|choice| set.contains(choice)))
    );
    covering.choices.weight_of(set)
}

fn plain(Covering { choices, needs, .. }: &Covering) -> Vec<u32> {
    let masks = Vec::from_iter(
        needs.vertices().map(|need| needs.neighbours(need).iter().map(|c| 1 << c).sum::<u32>()),
    );
    let members =
        |set: u32| Vec::from_iter(choices.vertices().filter(|choice| set >> choice & 1 == 1));
    let covers = (0..1 << choices.len()).filter(|set| masks.iter().all(|mask| mask & set != 0));
    covers.map(members).min_by_key(|set| choices.weight_of(set)).unwrap()
}

fn by_branching(covering: &Covering) -> i128 {
    let (mut best, upper) = (None, covering.choices.weights.iter().sum::<i128>() + 1);
    let mut brancher = Brancher { spend: &mut |_| Ok(()), nodes: 0 };
    brancher.improve(covering, Pricing::first_prices(covering), upper, &mut best).unwrap();
    checked_weight(covering, &best.unwrap().0)
}

/// Unless it `hardens`, the covers that are found on the way are not used.
fn by_cores(covering: &Covering, hardens: bool) -> i128 {
    let (mut cores, mut best) = (Cores::new(covering, &Control::new()), i128::MAX);
    while cores.lower < best {
        match cores.step(if hardens { best } else { i128::MAX }).unwrap() {
            Progress::Bound => {}
            Progress::Cover(set) => best = best.min(checked_weight(covering, &set)),
            Progress::Exhausted => break,
        }
    }
    assert!(hardens || cores.lower == best);
    best
}

#[test]
fn the_rules_keep_a_lightest_cover() {
    let (rng, mut uses) = (&mut Rng::with_seed(1), [0; 3]);
    for _ in 0..1500 {
        let size = rng.usize(1..13);
        let covering = &random_covering(rng, size);
        let mut reduction = Reduction::new(covering);
        reduction.review_all();
        // Every prefix of the rules' work must be sound too.
        reduction.settle([20, 100, usize::MAX][rng.usize(..3)]);
        let (pieces, mut set) = (reduction.pieces(), reduction.taken);
        let [choices, needs] =
            pieces.iter().fold([0; 2], |[a, b], own| [a + own.choices.len(), b + own.needs.len()]);
        let rules = [
            !set.is_empty(),
            set.is_empty() && choices < size,
            set.is_empty() && needs < covering.needs.len(),
        ];
        uses.iter_mut().zip(rules).for_each(|(uses, is_used)| *uses += usize::from(is_used));
        for piece in pieces {
            set.extend(plain(&piece.covering).iter().map(|&choice| piece.choices[choice as usize]));
        }
        assert_eq!(checked_weight(covering, &set), checked_weight(covering, &plain(covering)));
    }
    assert!(uses.iter().all(|&uses| uses > 50), "{uses:?}");
}

#[test]
fn each_method_finds_a_lightest_cover() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..400 {
        let size = rng.usize(1..14);
        let covering = &random_covering(rng, size);
        let weight = checked_weight(covering, &plain(covering));
        assert_eq!(
            [by_branching(covering), by_cores(covering, true), by_cores(covering, false)],
            [weight; 3]
        );
        assert!(covering.packing() <= weight);
        assert!(
            Pricing::new(covering, Pricing::first_prices(covering), 2 * weight, 200).lower(0.0)
                <= weight
        );
        let mut swaps = Swaps::new(covering, &covering.greedy(false, rng, &mut 0).unwrap());
        (0..2000).for_each(|_| swaps.swap(covering, rng));
        assert_eq!(checked_weight(covering, swaps.best()), weight);
    }
}

#[test]
fn branching_and_cores_agree_on_larger_coverings() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..60 {
        let covering = &random_covering(rng, 45);
        assert_eq!(by_branching(covering), by_cores(covering, true));
    }
}

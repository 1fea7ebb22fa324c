//! One optimum and weights, against the engines that list every set.

use std::time::Duration;

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{Control, Count, Error, Method, Question};
use queens_graph::{Board, Graph, Piece, Weight, Weights};
use queens_independent::Search;

use super::{brute_force::cases, by, large::random_graph};

fn sorted(mut sets: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    sets.sort();
    sets
}

fn small_graphs() -> impl Strategy<Value = Graph> {
    let board =
        |(size, piece): (&str, &str)| Graph::new(size.parse().unwrap(), piece.parse().unwrap());
    let boards = (
        prop::sample::select(vec!["3", "4", "3x5"]),
        prop::sample::select(vec!["queen", "king", "knight"]),
    );
    let random =
        (0..16usize, 0.0..0.8, any::<u64>()).prop_map(|(n, p, seed)| random_graph(n, p, seed));
    prop_oneof![random, boards.prop_map(board)]
}

/// Few values, so that there are ties, and in every other case the same under a half turn.
fn weights(count: usize, seed: u64) -> Vec<i64> {
    let mut rng = Rng::with_seed(seed);
    let range = [1..=1, 1..=2, -1..=2, 0..=1, -300..=999][rng.usize(..5)].clone();
    let all = Vec::from_iter((0..count).map(|_| rng.i64(range.clone())));
    (0..count)
        .map(|at| all[if seed.is_multiple_of(2) { at } else { at.min(count - 1 - at) }])
        .collect()
}

proptest! {
    #![proptest_config(super::seeded(700))]

    #[test]
    fn the_heaviest_and_lightest_sets_are_those_of_a_full_list(case in cases(small_graphs()), seed: u64, kind in 0..3usize) {
        let (question, every, sign) = [
            (Question::Maximum, Question::All, 1),
            (Question::Dominating, Question::AllDominating, -1),
            (Question::TotalDominating, Question::AllTotalDominating, -1),
        ][kind];
        let given = case.ask(question);
        let (graph, unique) = (given.spec().graph, given.spec().constraints.unique);
        let units = weights(graph.vertex_count(), seed);
        let tenths = units.iter().map(|unit| format!("{unit}e-1").parse::<Weight>().unwrap());
        let search = if sign > 0 { Search::heaviest } else { Search::lightest }(given, &Weights::new(tenths)?);
        let spec = search.spec();
        prop_assume!(spec.validate().is_ok());
        let all = case.without_classes().ask(every).method(Method::BronKerbosch).to_vec()?;
        let weight = |set: &Vec<usize>| set.iter().map(|&vertex| units[vertex]).sum::<i64>();
        let most = all.iter().map(weight).max_by_key(|weight| sign * weight);
        for set in all.iter().step_by(1 + all.len() / 4) {
            assert_eq!(search.check(set)?.is_empty(), Some(weight(set)) == most);
        }
        let heaviest = sorted(all.into_iter().filter(|set| Some(weight(set)) == most).collect());
        let expected = if unique { super::automorphisms::firsts(&search, heaviest)? } else { heaviest };

        for search in [search.clone(), by(Method::Sweep, &search)] {
            assert_eq!(sorted(search.to_vec()?), expected);
            assert_eq!(search.count()?, expected.len() as u64);
            let holding = |v| Count::from(expected.iter().filter(|set| set.contains(&v)).count() as u64);
            assert_eq!(search.heatmap()?, Vec::from_iter((0..units.len()).map(holding)));
            for seed in [None, Some(1).filter(|_| spec.constraints.turn.is_none())] {
                let seeded = seed.into_iter().fold(search.clone(), Search::seed);
                assert_eq!(seeded.first()?.map(|set| expected.contains(&set)), most.map(|_| true));
            }
        }
        for (size, count) in &search.count_by_size()? {
            assert_eq!(*count, expected.iter().filter(|set| set.len() == size).count() as u64);
        }
        let bound = most.map(|most| format!("{most}e-1").parse().unwrap());
        assert_eq!(search.best()?.map(|best| best.bound()), bound);
    }

    #[test]
    fn a_search_that_is_stopped_at_once_has_a_true_range(case in cases(small_graphs())) {
        let control = Control::new();
        control.cancel();
        let others = [Question::ConnectedDominating, Question::LargestMinimalDominating];
        for question in [Question::Maximum, Question::Dominating, Question::TotalDominating].into_iter().chain(others) {
            let search = case.ask(question);
            let Ok(optimum) = by(Method::BronKerbosch, &search).first() else { continue };
            let size = optimum.map(|set| set.len() as f64);
            assert_eq!(search.best()?.map(|best| best.bound().to_f64()), size);
            let best = search.control(&control).best();
            // Under constraints, only a search finds a first minimal set.
            if question == others[1] && best.as_ref().is_err_and(|error| error.stop().is_some()) {
                continue;
            }
            let best = best?;
            assert_eq!(best.is_some(), size.is_some());
            for (best, size) in best.iter().zip(size) {
                assert_eq!(case.ask(question).sizes(..).check(best.set())?, []);
                assert!((best.value().to_f64() - size) * (best.bound().to_f64() - size) <= 0.0);
                // The first set of an optimum's class is not known before the automorphisms are.
                let spec = case.ask(question).spec().clone();
                let lacks_class = spec.constraints.unique && !spec.graph.has_squares();
                assert_eq!(best.stop().is_none(), best.value() == best.bound() && !lacks_class);
            }
        }
    }
}

#[test]
fn the_portfolio_agrees_with_bron_kerbosch() -> Result<(), Error> {
    let boards = ["queen", "knight", "nightrider"]
        .map(|piece| Graph::new(Board::new(9, 9).unwrap().torus(), piece.parse().unwrap()));
    let random = (0..30).map(|seed| random_graph(110, 0.04 + 0.01 * seed as f64, seed));
    for graph in random.chain(boards) {
        let search = Search::new(&graph).question(Question::Maximum);
        let sets = [Method::Reduce, Method::BronKerbosch]
            .map(|method| by(method, &search).first().unwrap().unwrap());
        assert_eq!((sets[0].len(), search.sizes(..).check(&sets[0])?), (sets[1].len(), vec![]));
    }
    Ok(())
}

/// These are past brute force, and large enough for cores, prices and their pieces to take part.
#[test]
fn the_portfolio_dominates_as_the_sweep_and_the_tree_do() -> Result<(), Error> {
    for seed in 0..60 {
        let graph = random_graph(40, 0.05 + 0.005 * seed as f64, seed);
        for question in [
            Question::Dominating,
            Question::TotalDominating,
            Question::SmallestMaximal,
            Question::ConnectedDominating,
        ] {
            let search = Search::new(&graph).question(question);
            let Some(set) = search.first()? else {
                assert_eq!(by(Method::BronKerbosch, &search).first()?, None);
                continue;
            };
            assert_eq!(search.clone().sizes(..).check(&set)?, []);
            assert_eq!(by(Method::BronKerbosch, &search).sizes(..set.len()).first()?, None);
        }
    }
    for (seed, piece) in (0..24).zip(["knight", "king", "leaper:1,3"].into_iter().cycle()) {
        let graph = Graph::new(Board::new(4, 30)?, piece.parse()?);
        let weights = Weights::new(weights(120, seed).iter().map(|weight| weight.abs() + 1))?;
        let search = Search::new(&graph).lightest(&weights);
        let [own, swept] = [Method::Auto, Method::Sweep]
            .map(|method| by(method, &search).best().unwrap().unwrap());
        assert_eq!((own.value(), own.bound()), (swept.value(), swept.value()));
    }
    Ok(())
}

#[test]
fn a_hub_among_many_triangles_has_its_cliques_counted() -> Result<(), Error> {
    let blades =
        (0..50_000).flat_map(|at| [(0, 2 * at + 1), (0, 2 * at + 2), (2 * at + 1, 2 * at + 2)]);
    let windmill = Graph::from_edges(100_001, blades)?;
    assert_eq!(Search::new(&windmill).first()?.map(|set| set.len()), Some(50_000));
    let complement = windmill.complement();
    for question in [Question::Maximal, Question::Maximum] {
        assert_eq!(Search::new(&complement).question(question).count_by_size()?.get(3), 50_000);
    }
    Ok(())
}

#[test]
fn a_graph_past_any_proof_still_gets_a_dominating_set() -> Result<(), Error> {
    let graph = Graph::new(Board::new(200, 200)?.torus(), Piece::knight());
    // Ever longer limits make this hold at any speed.
    let is_good = (0..8).map(|step| Duration::from_millis(200 << step)).any(|limit| {
        let search = Search::new(&graph).question(Question::Dominating);
        let best =
            search.clone().control(&Control::new().time_limit(limit)).best().unwrap().unwrap();
        assert_eq!(search.sizes(..).check(best.set()).unwrap(), []);
        assert!(best.bound().to_f64() >= 40_000.0 / 9.0);
        best.set().len() < 8000
    });
    assert!(is_good);
    Ok(())
}

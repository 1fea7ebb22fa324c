//! The count by two colours against the counter, on each instruction set.

use std::time::Duration;

use proptest::prelude::*;
use queens_engine::{Control, Error, ErrorKind, Method, Record, Shard};
use queens_graph::{Board, EdgeKinds, Graph, Piece, Square};
use queens_independent::Search;

use crate::{by, random::constrained};

fn piece(kind: usize) -> Piece {
    let lines = ["diagonal,counter-diagonal", "diagonal", "counter-diagonal"][kind];
    Piece::queen().only(format!("row,column,{lines}").parse::<EdgeKinds>().unwrap())
}

fn records(
    search: &Search,
    indices: impl IntoIterator<Item = usize>,
    total: usize,
) -> Vec<(usize, Record)> {
    let record = |index| (index, search.count_shard(Shard::new(index, total).unwrap()).unwrap());
    indices.into_iter().map(record).collect()
}

fn agrees(search: &Search, shards: usize) -> Result<(), Error> {
    let (expected, search) = (by(Method::Counter, search).count()?, by(Method::TwoColours, search));
    for control in Control::new().per_instruction_set() {
        assert_eq!(search.clone().control(&control).count()?, expected);
        assert_eq!(control.engine(), Some(format!("two-colours ({})", control.instruction_set())));
    }
    let both =
        [&search, &search.clone().mirror()].map(|search| records(search, 1..=shards, shards));
    assert_eq!(Record::merge(both.concat())?.total(), expected);
    Ok(())
}

#[test]
fn bare_boards_agree() -> Result<(), Error> {
    for (n, kind) in (0..=14).map(|n| (n, 0)).chain((0..=12).flat_map(|n| [(n, 1), (n, 2)])) {
        let graph = Graph::new(Board::new(n, n)?, piece(kind));
        agrees(&Search::new(&graph), 3)?;
        agrees(&Search::new(&graph).unique(), 2)?;
    }
    Ok(())
}

/// Most queens are placed, so that the lanes of the widest boards are tried on a small count.
#[test]
fn the_widest_boards_agree() -> Result<(), Error> {
    for n in 25..=32 {
        let graph = Graph::queens(n)?;
        let mut queens = Search::new(&graph).seed(1).first()?.expect("there is a solution");
        fastrand::Rng::with_seed(1).shuffle(&mut queens);
        agrees(&Search::new(&graph).place(queens.split_off(12)), 2)?;
    }
    Ok(())
}

proptest! {
    #![proptest_config(super::seeded(250))]

    #[test]
    fn constrained_boards_agree(
        n in 2..=12usize,
        kind in prop::sample::select(vec![0, 0, 1, 2]),
        (placed, blocked, removed) in (0..3usize, 0..12usize, 0..4usize),
        symmetries in prop::sample::select(vec![1, 2, 4, 8]),
        shards in 1..6usize,
        unique: bool,
        seed: u64,
    ) {
        let holes = (0..removed.saturating_sub(1)).map(|at| Square::new(at, (seed % 1000) as usize % n));
        let graph = Graph::new(Board::new(n, n)?.without(holes)?, piece(kind));
        let search = constrained(&graph, placed, blocked, symmetries, seed);
        agrees(&if unique { search.unique() } else { search }, shards)?;
    }
}

#[test]
fn it_is_taken_only_where_it_is_faster() -> Result<(), Error> {
    for (n, placed, blocked, engine) in [
        (14, 0, 0, "counter"),
        (19, 0, 0, "two"),
        (24, 2, 20, "two"),
        (24, 8, 0, "counter"),
        (20, 0, 250, "counter"),
    ] {
        let (graph, control) = (Graph::queens(n)?, Control::new().time_limit(Duration::ZERO));
        let _ = constrained(&graph, placed, blocked, 1, 1).control(&control).count();
        assert!(control.engine().unwrap().starts_with(engine), "{n}, {placed}, {blocked}");
    }
    Ok(())
}

#[test]
fn with_too_little_memory_it_gives_way_or_refuses() -> Result<(), Error> {
    let (graph, control) =
        (Graph::queens(20)?, Control::new().memory_limit(1 << 20).time_limit(Duration::ZERO));
    let search = Search::new(&graph).control(&control);
    assert!(search.count().is_err() && control.engine().unwrap().starts_with("counter"));
    assert_eq!(search.count_shard(Shard::new(1, 9)?).unwrap_err().kind(), &ErrorKind::TooLarge);
    Ok(())
}

#[test]
fn a_count_that_is_stopped_again_and_again_is_never_too_high_and_reaches_its_total()
-> Result<(), Error> {
    let (graph, folder) = (Graph::queens(15)?, tempfile::tempdir()?);
    let search = Search::new(&graph)
        .unique()
        .method(Method::TwoColours)
        .checkpoint(folder.path().join("saved"));
    let limits =
        std::iter::successors(Some(Duration::from_micros(50)), |limit| Some(limit.mul_f32(1.2)));
    let outcomes =
        limits.map(|limit| search.clone().control(&Control::new().time_limit(limit)).count());
    let errors = Vec::from_iter(outcomes.map_while(Result::err));
    for error in &errors {
        assert!(
            matches!(error.kind(), ErrorKind::Stopped { at_least, .. } if *at_least <= 285_053.into()),
            "{error}"
        );
    }
    assert_eq!((errors.is_empty(), search.count()?), (false, 285_053.into()));
    assert!(
        search.mirror().count().unwrap_err().to_string().contains("belongs to the mirror image")
    );
    Ok(())
}

#[test]
fn an_estimate_from_some_shards_mostly_holds_the_truth() -> Result<(), Error> {
    let (graph, rng) = (Graph::queens(14)?, &mut fastrand::Rng::with_seed(1));
    for method in [Method::TwoColours, Method::Counter] {
        let mut all = records(&Search::new(&graph).method(method), 1..=60, 60);
        let mut holds = || {
            rng.shuffle(&mut all);
            let estimate = Record::estimate(all[..15].to_vec()).unwrap();
            assert!(estimate.high() < 1.5 * estimate.low(), "{estimate}");
            (estimate.low()..estimate.high()).contains(&365_596.0)
        };
        assert!((180..=199).contains(&(0..200).filter(|_| holds()).count()), "{method}");
        assert!(
            Record::estimate(all[..9].to_vec())
                .unwrap_err()
                .to_string()
                .contains("at least 10 shards")
        );
        assert_eq!(Record::estimate(all)?.value().round(), 365_596.0);
    }
    let uneven = records(&Search::new(&Graph::queens(8)?).method(Method::BronKerbosch), 1..=20, 30);
    assert_eq!(Record::estimate(uneven).unwrap_err().kind(), &ErrorKind::Unsupported);
    Ok(())
}

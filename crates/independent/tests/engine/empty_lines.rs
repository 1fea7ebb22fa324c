//! The search by empty lines against Bron–Kerbosch.

use std::time::Duration;

use proptest::prelude::*;
use queens_engine::{Control, Error, ErrorKind, Method, Question, Record, Shard, Size, Turn};
use queens_graph::{Board, Graph, Piece};
use queens_independent::Search;

use crate::{by, random::constrained};

const QUESTIONS: [Question; 4] = [
    Question::Dominating,
    Question::SmallestMaximal,
    Question::TotalDominating,
    Question::ConnectedDominating,
];

fn queens(rows: usize, columns: usize) -> Graph {
    Graph::new(Board::new(rows, columns).unwrap(), Piece::queen())
}

fn sorted(search: &Search) -> Result<Vec<Vec<usize>>, Error> {
    let mut sets = search.to_vec()?;
    sets.sort();
    Ok(sets)
}

/// False if the sets have too many queens for this search to be quick.
fn agrees(search: &Search) -> Result<bool, Error> {
    let (tree, search) = (by(Method::BronKerbosch, search), by(Method::EmptyLines, search));
    let (expected, board) = (sorted(&tree)?, search.spec().graph.rectangle().unwrap());
    let is_optimum = search.spec().constraints.size == Size::Optimum;
    if is_optimum
        && expected.first().is_none_or(|set| 4 * set.len() > board.rows() + board.columns() + 4)
    {
        return Ok(false);
    }
    let sets = match sorted(&search) {
        Err(error) if error.to_string().contains("only a few queens more") => return Ok(false),
        sets => sets?,
    };
    assert_eq!(sets, expected);
    assert_eq!(search.first()?.map(|set| sets.contains(&set)), sets.first().map(|_| true));
    for control in Control::new().per_instruction_set() {
        assert_eq!(search.clone().control(&control).count()?, sets.len() as u64);
    }
    let mut records = Vec::new();
    for (search, index) in
        [search.clone(), search.mirror()].iter().flat_map(|own| [(own, 1), (own, 2)])
    {
        records.push((index, search.count_shard(Shard::new(index, 2)?)?));
    }
    assert_eq!(Record::merge(records)?.total(), sets.len() as u64);
    Ok(true)
}

#[test]
fn bare_boards_agree() -> Result<(), Error> {
    let sides = (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns)));
    let mut compared = 0;
    for (rows, columns) in sides.chain([(9, 9), (6, 11)]) {
        let graph = queens(rows, columns);
        for question in QUESTIONS {
            compared += usize::from(agrees(&Search::new(&graph).question(question))?);
        }
    }
    assert!(compared > 80, "{compared}");
    Ok(())
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn constrained_boards_agree(
        (rows, columns) in prop_oneof![(5..=9usize).prop_map(|n| (n, n)), (5..=8usize, 5..=8usize)],
        question in prop::sample::select(QUESTIONS.to_vec()),
        sizes in prop::option::of((2..=4usize, 0..2usize)),
        (placed, blocked) in (0..2usize, 0..6usize),
        symmetries in prop::sample::select(vec![1, 2, 4]),
        (unique, is_turned, seed) in any::<(bool, bool, u64)>(),
    ) {
        let graph = queens(rows, columns);
        // A blocked square need not be dominated by a maximal set.
        let blocked = if question == Question::SmallestMaximal { 0 } else { blocked };
        let mut search = constrained(&graph, placed, blocked, symmetries, seed).question(question);
        search = sizes.into_iter().fold(search, |search, (most, fewer)| search.sizes(most - fewer..=most));
        search = if is_turned && seed % 3 == 0 { search.symmetric(Turn::Half) } else { search };
        prop_assume!(search.spec().validate().is_ok());
        prop_assume!(agrees(&if unique { search.unique() } else { search })?);
    }
}

/// The tree is given the board as a plain graph, so that it cannot use the bound.
#[test]
fn the_bound_of_spencer_holds() -> Result<(), Error> {
    let mut tight = 0;
    for (rows, columns) in (1..=11).flat_map(|rows| (1..=rows).map(move |columns| (rows, columns)))
    {
        let graph = queens(rows, columns);
        let fewest = queens_lines::empty_lines::fewest_queens(
            Search::new(&graph).question(QUESTIONS[0]).spec(),
        );
        let edges = graph.edges().map(|edge| (edge.source(), edge.target()));
        let plain = Graph::from_edges(rows * columns, edges)?;
        let smallest = Search::new(&plain)
            .question(QUESTIONS[0])
            .method(Method::BronKerbosch)
            .first()?
            .unwrap();
        assert!(fewest <= smallest.len(), "{rows}x{columns}");
        tight += usize::from(fewest == smallest.len());
    }
    assert!(tight > 20, "{tight}");
    Ok(())
}

#[test]
fn a_count_that_is_stopped_again_and_again_is_never_too_high_and_reaches_its_total()
-> Result<(), Error> {
    let (graph, folder) = (queens(13, 13), tempfile::tempdir()?);
    let search =
        Search::new(&graph).question(Question::Dominating).checkpoint(folder.path().join("saved"));
    let limits =
        std::iter::successors(Some(Duration::from_micros(50)), |limit| Some(limit.mul_f32(1.2)));
    let outcomes =
        limits.map(|limit| search.clone().control(&Control::new().time_limit(limit)).count());
    let errors = Vec::from_iter(outcomes.map_while(Result::err));
    for error in &errors {
        assert!(
            matches!(error.kind(), ErrorKind::Stopped { at_least, .. } if *at_least <= 288.into()),
            "{error}"
        );
    }
    let control = Control::new();
    assert_eq!((errors.is_empty(), search.control(&control).count()?), (false, 288.into()));
    assert_eq!(control.engine().as_deref(), Some("empty-lines"));
    Ok(())
}

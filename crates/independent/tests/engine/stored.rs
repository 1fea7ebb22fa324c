//! Shards and checkpoints.

use std::{fs, time::Duration};

use queens_engine::{Control, Question, Record, Shard};
use queens_graph::{Board, Graph, Piece};
use queens_independent::Search;

fn record(search: &Search, index: usize, total: usize) -> (String, Record) {
    (format!("{index}.json"), search.count_shard(Shard::new(index, total).unwrap()).unwrap())
}

#[test]
fn a_count_that_is_stopped_again_and_again_reaches_its_total() {
    let folder = tempfile::tempdir().unwrap();
    let (queens, random) = (Graph::queens(9).unwrap(), super::large::random_graph(110, 0.15, 3));
    let bishops = Graph::new(Board::new(7, 7).unwrap(), Piece::bishop());
    let searches = [
        Search::new(&queens).question(Question::Maximal).unique(),
        Search::new(&queens).question(Question::Dominating),
        Search::new(&bishops).question(Question::All).unique(),
        Search::new(&random),
    ];
    for (at, search) in searches.into_iter().enumerate() {
        let saved = search.clone().checkpoint(folder.path().join(at.to_string()));
        let mut limit = Duration::ZERO;
        let counts = loop {
            match saved.clone().control(&Control::new().time_limit(limit)).count_by_size() {
                Err(error) if error.stop().is_some() => {
                    limit = limit.mul_f32(1.15) + Duration::from_micros(50)
                }
                outcome => break outcome.unwrap(),
            }
        };
        assert!(limit > Duration::ZERO, "the count was never stopped");
        assert_eq!(counts, search.count_by_size().unwrap());
        assert_eq!(saved.count().unwrap(), counts.total());
    }
}

#[test]
fn a_foreign_or_damaged_checkpoint_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let (six, seven) = (Graph::queens(6).unwrap(), Graph::queens(7).unwrap());
    assert_eq!(Search::new(&seven).checkpoint(&path).count().unwrap(), 40);
    let text = fs::read_to_string(&path).unwrap();
    let refusal = |search: Search, text: &str| {
        fs::write(&path, text).unwrap();
        let message = search.checkpoint(&path).count().unwrap_err().to_string();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        message
    };
    assert!(refusal(Search::new(&six), &text).contains("another problem (queen graph, 7x7"));
    assert!(refusal(Search::new(&seven).unique(), &text).contains("another problem"));
    assert!(refusal(Search::new(&seven).block([0]), &text).contains("another problem"));
    assert!(refusal(Search::new(&seven), &text.replace("\"40\"", "\"41\"")).contains("checksum"));
    assert!(refusal(Search::new(&seven), &text[..50]).contains("damaged"));
    assert!(refusal(Search::new(&seven), "my thesis").contains("no queens checkpoint"));
}

#[test]
fn records_do_not_depend_on_threads_or_instruction_set() {
    let graph = Graph::queens(10).unwrap();
    let expected = record(&Search::new(&graph), 2, 5);
    for (control, threads) in Control::new().per_instruction_set().into_iter().zip(1..) {
        assert_eq!(record(&Search::new(&graph).control(&control.threads(threads)), 2, 5), expected);
    }
}

#[test]
fn merging_names_what_is_wrong() {
    let (eight, nine) = (Graph::queens(8).unwrap(), Graph::queens(9).unwrap());
    let (search, other) = (Search::new(&eight), Search::new(&nine));
    let refusal = |last| Record::merge([record(&search, 1, 3), last]).unwrap_err().to_string();
    assert!(refusal(record(&search, 3, 3)).starts_with("missing 1 of 3 shards: 2/3"));
    assert!(refusal(record(&search, 1, 3)).contains("both hold shard 1/3"));
    assert!(
        refusal(record(&search, 2, 4)).starts_with("2.json does not match 1.json: it is one of 4")
    );
    assert!(refusal(record(&other, 2, 3)).contains("9x9"));
    let text = record(&search, 1, 3).1.to_string();
    assert!(
        text.replace("\"1/3\"", "\"2/3\"")
            .parse::<Record>()
            .unwrap_err()
            .to_string()
            .contains("checksum")
    );
    assert!(
        text.replace("\"version\":1", "\"version\":2")
            .parse::<Record>()
            .unwrap_err()
            .to_string()
            .contains("later release")
    );
}

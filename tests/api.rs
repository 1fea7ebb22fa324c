//! Promises of the library that no signature shows.

use std::{error::Error, fmt::Debug, fs::File};

use queens::{
    Board, Control, Count, Graph, Method, NodeIds, Piece, Placement, Record, Search, Sets,
    SizeCounts, Sizes, Stop, Structure, export, graph, import, puzzle, structure,
};

macro_rules! assert_all {
    ($check:ident: $($name:ty),* $(,)?) => { $($check::<$name>();)* };
}

fn crosses_threads<T: Send + Sync + Debug>() {}

fn can_be_boxed<T: Error + Send + Sync + 'static>() {}

#[test]
fn types_cross_threads() {
    assert_all!(crosses_threads:
        Board, graph::EdgesAt, Graph, NodeIds<u8>, Piece, Placement,
        Control, Count, Record, Search,
        Sets, SizeCounts, Sizes,
        puzzle::Ladder, puzzle::PermutationProduct,  puzzle::Step, puzzle::Trace,
        structure::Finding, structure::Report, Structure,
        import::Input, import::PlacementReader, import::Reader<File>, import::Reading,
        export::Diagram, export::Drawing, export::Picture, export::SetWriter<File>,
    );
}

#[test]
fn errors_can_be_boxed() {
    assert_all!(can_be_boxed: Stop, queens::Error);
}

#[test]
fn a_search_iterates_and_collects_by_every_method() {
    let graph = Graph::queens(7).unwrap();
    for &method in Method::ALL {
        for search in
            [Search::new(&graph), Search::new(&graph).unique(), Search::new(&graph).limit(5)]
        {
            let search = search.method(method);
            let Ok(sets) = search.to_vec() else {
                assert!(search.iter().is_err());
                assert!(matches!(
                    method,
                    Method::Construct
                        | Method::LocalSearch
                        | Method::Reduce
                        | Method::TwoColours
                        | Method::EmptyLines
                ));
                continue;
            };
            assert_eq!(search.count().unwrap(), sets.len() as u64, "{method}");
            assert_eq!(search.iter().unwrap().map(Result::unwrap).collect::<Vec<_>>(), sets);
        }
    }
}

#[test]
fn only_the_textbook_methods_have_a_trace() {
    use queens::{Method, puzzle::Trace};
    let graph = queens::Graph::queens(4).unwrap();
    let is_traced =
        |method: &&Method| Trace::new(&queens::Search::new(&graph), **method, 5).is_ok();
    let traced = Vec::from_iter(Method::ALL.iter().filter(is_traced).map(|method| method.name()));
    assert_eq!(traced, ["bron-kerbosch", "backtrack", "propagate", "permutations", "construct"]);
}

//! Promises of the library that no signature shows.

use std::{
    error::Error,
    fmt::Debug,
    fs::{self, File},
};

use queens::{
    Graph, Method, Search, Solver, export, graph, import, independent, puzzle, structure,
};

use crate::run::repository;

macro_rules! assert_all {
    ($check:ident: $($name:ty),* $(,)?) => { $($check::<$name>();)* };
}

fn crosses_threads<T: Send + Sync + Debug>() {}

fn can_be_boxed<T: Error + Send + Sync + 'static>() {}

#[test]
fn types_cross_threads() {
    assert_all!(crosses_threads:
        graph::Board, graph::Degrees, graph::Edges, graph::EdgesAt, graph::Graph, graph::Kinds,
        graph::Neighbours, graph::NodeIds<u8>, graph::Piece, graph::Placement, graph::Removed,
        independent::Control, independent::Count, independent::Record, independent::Search,
        independent::Sets, independent::SizeCounts, independent::Sizes,
        puzzle::Ladder, puzzle::PermutationProduct, puzzle::Solver, puzzle::Step, puzzle::Trace,
        structure::Finding, structure::Report, structure::Structure,
        import::Input, import::PlacementReader, import::Reader<File>, import::Reading,
        export::Diagram, export::Drawing, export::Picture, export::SetWriter<File>,
    );
}

#[test]
fn errors_can_be_boxed() {
    assert_all!(can_be_boxed:
        export::Error, graph::Error, import::Error, independent::Error, independent::MergeError,
        independent::Stop, puzzle::Error, structure::UnknownInvariant, queens::Error,
    );
}

#[test]
fn the_one_error_keeps_its_source() {
    let error = queens::Error::from(import::read(&b""[..]).unwrap_err());
    let source = error.source().and_then(|source| source.downcast_ref::<import::Error>());
    assert_eq!(source.unwrap().to_string(), error.to_string());
}

#[test]
fn a_solver_iterates_and_collects_by_every_method() {
    let graph = Graph::queens(7).unwrap();
    for &method in Method::ALL {
        for search in
            [Search::new(&graph), Search::new(&graph).unique(), Search::new(&graph).limit(5)]
        {
            let solver = Solver::new(search).method(method);
            let Ok(sets) = solver.to_vec() else {
                assert!(solver.iter().is_err());
                assert!(matches!(method, Method::Construct | Method::LocalSearch | Method::Reduce));
                continue;
            };
            assert_eq!(solver.count().unwrap(), sets.len() as u64, "{method}");
            assert_eq!(solver.iter().unwrap().map(Result::unwrap).collect::<Vec<_>>(), sets);
        }
    }
}

/// The compiler enforces the rest: see the docs of `Constraints`.
#[test]
fn no_pattern_passes_over_a_constraint() {
    let (mut folders, mut patterns) = (vec![repository("crates")], 0);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                for rest in fs::read_to_string(&path).unwrap().split("Constraints {").skip(1) {
                    let fields = rest.split('}').next().unwrap();
                    assert!(!fields.trim_end().ends_with(".."), "{}", path.display());
                    patterns += 1;
                }
            }
        }
    }
    assert!(patterns > 10);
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

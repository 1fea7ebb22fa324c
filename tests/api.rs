//! Promises of the library's types that no signature shows, and that a private field could break.

use std::{error::Error, fmt::Debug, fs::File};

use queens::{export, graph, import, independent, puzzle, structure};

macro_rules! assert_all {
    ($check:ident: $($name:ty),* $(,)?) => { $($check::<$name>();)* };
}

fn crosses_threads<T: Send + Sync + Debug>() {}

fn can_be_boxed<T: Error + Send + Sync + 'static>() {}

#[test]
fn types_cross_threads() {
    assert_all!(crosses_threads:
        graph::Board, graph::Degrees, graph::Edges, graph::EdgesAt, graph::Graph, graph::Kinds,
        graph::Neighbours, graph::Piece, graph::Placement, graph::Removed,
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
        independent::Stop, puzzle::Error, structure::UnknownInvariant,
    );
}

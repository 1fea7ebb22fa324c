//! The library's main jobs on one thread: `cargo bench --bench kernels`.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::{io, ops::ControlFlow};

use criterion::{Criterion, criterion_group, criterion_main};
use queens::{
    Control, Graph, Method, Question, Search,
    export::{Drawing, GraphFormat, write_graph},
    import,
};

fn searches(criterion: &mut Criterion) {
    let graphs = [9, 10, 12, 17].map(|n| Graph::queens(n).unwrap());
    for control in Control::new().threads(1).per_instruction_set() {
        let [nine, ten, twelve, seventeen] =
            graphs.each_ref().map(|graph| Search::new(graph).control(&control));
        let mut group = criterion.benchmark_group(control.instruction_set());
        group.sample_size(10);
        group.bench_function("list 12", |bencher| {
            bencher.iter(|| twelve.for_each(|_| ControlFlow::<()>::Continue(())))
        });
        group.bench_function("count 10 maximal", |bencher| {
            bencher.iter(|| ten.clone().question(Question::Maximal).count())
        });
        group.bench_function("count 9 dominating", |bencher| {
            bencher.iter(|| nine.clone().question(Question::Dominating).count())
        });
        for method in [Method::Counter, Method::TwoColours] {
            let search = seventeen.clone().method(method);
            group.bench_function(format!("count 17 {method}"), |bencher| {
                bencher.iter(|| search.count())
            });
        }
    }
}

fn files(criterion: &mut Criterion) {
    let graph = Graph::queens(32).unwrap();
    criterion.bench_function("draw 32", |bencher| {
        bencher.iter(|| Drawing::new(&graph).write_dot(io::sink()))
    });
    for format in [
        GraphFormat::Dot,
        GraphFormat::Dimacs,
        GraphFormat::Graph6,
        GraphFormat::GraphMl,
        GraphFormat::Edges,
    ] {
        let mut text = Vec::new();
        write_graph(&graph, format, &mut text).unwrap();
        criterion.bench_function(&format!("write 32 {format:?}"), |bencher| {
            bencher.iter(|| write_graph(&graph, format, io::sink()))
        });
        criterion.bench_function(&format!("read 32 {format:?}"), |bencher| {
            bencher.iter(|| import::read(&text[..]))
        });
    }
}

criterion_group!(benches, searches, files);
criterion_main!(benches);

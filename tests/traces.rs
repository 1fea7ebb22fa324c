//! The traces that teach, against the textbooks and the searches.

use queens::{
    Graph, Method, Question, Search,
    puzzle::{Fate, Ladder, PermutationProduct, Trace},
};

#[test]
fn traces_tell_the_textbook_story() {
    let (four, eight) = (Graph::queens(4).unwrap(), Graph::queens(8).unwrap());
    let summary = Trace::new(&Search::new(&eight), Method::Backtrack, 10).unwrap().to_string();
    assert!(
        summary.contains(
            "first dead end: 1 3 5 2 4, at step 5\nfirst solution: 1 5 8 6 3 7 2 4, at step 113"
        ),
        "{summary}"
    );

    let halved = Trace::new(&Search::new(&four).unique(), Method::Backtrack, 100).unwrap();
    assert_eq!((halved.nodes_by_level().unwrap()[1], halved.solutions()), (2, Some(1)));

    let propagated = Trace::new(&Search::new(&four), Method::Propagate, 100).unwrap();
    assert_eq!(propagated.steps()[1].struck(), [4, 5, 8, 10, 12, 15]);
    assert!(propagated.steps().iter().any(|step| step.to_string() == "d2 is forced"));

    let cut = Trace::new(&Search::new(&eight), Method::BronKerbosch, 100).unwrap();
    assert!(cut.steps().iter().any(|step| step.fate() == Fate::Cut));

    let ladder = Ladder::new(&Search::new(&eight)).unwrap();
    let sizes: Vec<_> =
        ladder.rungs().iter().map(|(_, size)| size.as_ref().unwrap().to_u64().unwrap()).collect();
    assert_eq!((&sizes[..4], sizes[6]), (&[178_462_987_637_760, 16_777_216, 40_320, 2057][..], 92));
}

#[test]
fn the_product_is_the_one_that_is_defined() {
    let graph = Graph::queens(6).unwrap();
    for step in
        Trace::new(&Search::new(&graph), Method::Permutations, 720).unwrap().steps().iter().skip(1)
    {
        let q: Vec<_> = step.queens().iter().map(|vertex| (vertex % 6) as i64).collect();
        let pairs = (0..6).flat_map(|i| (0..6).map(move |j| (i, j))).filter(|(i, j)| i != j);
        let product: i64 = pairs
            .map(|(i, j): (usize, usize)| i.abs_diff(j) as i64 - (q[i] - q[j]).abs())
            .product();
        assert_eq!(
            *PermutationProduct::new(&graph, step.queens()).unwrap().value(),
            product as u64
        );
        assert_eq!(step.fate() == Fate::Solution, product != 0);
    }
}

#[test]
fn the_trace_of_any_graph_finds_the_sets_that_the_search_does() {
    for seed in 0..300 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (count, density) = (rng.usize(2..13), rng.f32());
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let graph = Graph::from_edges(count, Vec::from_iter(pairs.filter(|_| rng.f32() < density)))
            .unwrap();
        let question =
            [Question::Maximal, Question::Maximum, Question::MaximalOfSize(3)][rng.usize(..3)];
        let search = Search::new(&graph)
            .question(question)
            .place(rng.bool().then_some(0))
            .block(rng.bool().then_some(1));
        let trace = Trace::new(&search, Method::BronKerbosch, Trace::MAX_STEPS).unwrap();
        let solutions = trace.steps().iter().filter(|step| step.fate() == Fate::Solution);
        let (mut traced, mut listed) = (
            Vec::from_iter(solutions.map(|step| step.queens().to_vec())),
            search.to_vec().unwrap(),
        );
        traced.sort();
        listed.sort();
        assert_eq!(traced, listed, "seed {seed}");
    }
}

#[test]
fn a_trace_counts_what_the_search_does() {
    for seed in 0..100 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let graph = Graph::queens(rng.usize(1..=8)).unwrap();
        let mut square = || rng.usize(..graph.vertex_count());
        let placed = square();
        let search = Search::new(&graph)
            .place([placed])
            .block([square(), square()].into_iter().filter(|&other| other != placed));
        let trace = Trace::new(&search, Method::BronKerbosch, 0).unwrap();
        assert_eq!(search.count().unwrap(), trace.solutions().unwrap());
    }
}

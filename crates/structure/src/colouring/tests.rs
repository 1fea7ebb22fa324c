//! Each method by itself, against brute force.

use fastrand::Rng;
use queens_engine::Control;
use queens_graph::Graph;

use super::{
    Colourer, NONE, attempt::Outcome, count, evictions::Evictions, formula::Formula, greedy,
    lists::Lists, mycielski, tabu::Tabu,
};

fn random_graph(rng: &mut Rng) -> Graph {
    let (vertices, density) = (rng.usize(1..12), rng.f64());
    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    Graph::from_edges(vertices, pairs.filter(|_| rng.f64() < density)).unwrap()
}

/// The fewest colours, by backtracking.
fn fewest(graph: &Graph, fixed: &[(usize, usize)]) -> Option<usize> {
    fn extends(
        graph: &Graph,
        fixed: &[(usize, usize)],
        count: usize,
        given: &mut Vec<usize>,
    ) -> bool {
        let vertex = given.len();
        // Of the colours above all that are used or fixed, one is as good as another.
        let highest =
            given.iter().chain(fixed.iter().map(|own| &own.1)).max().map_or(0, |own| own + 1);
        vertex == graph.vertex_count()
            || (0..count.min(highest + 1)).any(|colour| {
                let fits = graph.neighbours(vertex).all(|other| given.get(other) != Some(&colour))
                    && fixed.iter().all(|&(at, own)| {
                        if at == vertex {
                            own == colour
                        } else {
                            own != colour || graph.edge(at, vertex).is_none()
                        }
                    });
                given.push(colour);
                let is_whole = fits && extends(graph, fixed, count, given);
                given.pop();
                is_whole
            })
    }
    let clashes = |&(a, own): &(usize, usize)| {
        fixed.iter().any(|&(b, other)| {
            if a == b { own != other } else { own == other && graph.edge(a, b).is_some() }
        })
    };
    let least = fixed.iter().map(|own| own.1 + 1).max().unwrap_or(0);
    (!fixed.iter().any(clashes))
        .then(|| (least..).find(|&count| extends(graph, fixed, count, &mut Vec::new())))?
}

fn assert_proper(graph: &Lists, colours: &super::Colours, most: usize) {
    assert!(
        count(colours) <= most
            && graph.edges().all(|(a, b)| colours[a as usize] != colours[b as usize])
    );
}

#[test]
fn the_colourer_agrees_with_brute_force_whatever_is_fixed() {
    let (rng, mut impossible) = (&mut Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let graph = random_graph(rng);
        let fixed = Vec::from_iter(
            (0..rng.usize(..5)).map(|_| (rng.usize(..graph.vertex_count()), rng.usize(..4))),
        );
        let (colourer, expected) =
            (Colourer::new(&graph).fix(fixed.clone()), fewest(&graph, &fixed));
        let found = colourer.find().unwrap();
        assert_eq!(
            found.as_ref().map(|own| (own.count(), own.bound())),
            expected.map(|own| (own, own))
        );
        for colours in found.iter().map(|own| own.colours()) {
            assert!(graph.edges().all(|edge| colours[edge.source()] != colours[edge.target()]));
            assert!(fixed.iter().all(|&(vertex, colour)| colours[vertex] == colour));
        }
        let most = rng.usize(..7);
        let within = colourer
            .colours(most)
            .find()
            .unwrap()
            .map(|own| own.count() <= most && own.is_settled());
        assert_eq!(within, expected.filter(|&own| own <= most).map(|_| true));
        impossible += usize::from(expected.is_none());
    }
    assert!(impossible > 100);
}

#[test]
fn each_method_agrees_with_brute_force() {
    let (rng, control, mut past_three) = (&mut Rng::with_seed(2), &Control::new(), 0);
    for _ in 0..600 {
        let graph = random_graph(rng);
        let (lists, least) = (&Lists::of(&graph), fewest(&graph, &[]).unwrap());
        let first = greedy::by_saturation(lists);
        assert_proper(lists, &first, if least < 3 { least } else { lists.len() });
        let bound = mycielski::bound(lists, control).unwrap();
        assert!(bound <= least);
        past_three += usize::from(bound > 2);

        let none = vec![NONE; lists.len()];
        let (mut evictions, mut tabu) =
            (Evictions::new(none.clone(), least), Tabu::new(lists, none, least));
        assert!((0..1_000_000).any(|_| evictions.step(lists).is_none()));
        assert_proper(lists, &evictions.colours, least);
        assert!((0..1_000_000).any(|_| tabu.step(lists).is_none()));
        assert_proper(lists, &tabu.colours, least);

        for count in least.max(2) - 1..=least + 1 {
            match Formula::new(lists, count, &[], control).unwrap().advance(1e12).unwrap() {
                Outcome::Coloured(colours) => assert_proper(lists, &colours, count),
                outcome => assert!(matches!(outcome, Outcome::Impossible) && count < least),
            }
        }
    }
    assert!(past_three > 50, "{past_three}");
}

#[test]
fn the_graphs_of_mycielski_get_their_bound_in_any_order() {
    let (mut vertices, mut edges, rng) = (2, vec![(0, 1)], &mut Rng::with_seed(1));
    for colours in 3..=8 {
        let shadows =
            Vec::from_iter(edges.iter().flat_map(|&(a, b)| [(a, b + vertices), (b, a + vertices)]));
        edges.extend(
            shadows.into_iter().chain((vertices..2 * vertices).map(|at| (at, 2 * vertices))),
        );
        vertices = 2 * vertices + 1;
        let mut order = Vec::from_iter(0..vertices);
        rng.shuffle(&mut order);
        let graph =
            Graph::from_edges(vertices, edges.iter().map(|&(a, b)| (order[a], order[b]))).unwrap();
        assert_eq!(mycielski::bound(&Lists::of(&graph), &Control::new()), Ok(colours));
    }
}

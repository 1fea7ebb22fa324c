//! The symmetries of graphs that have no board: in counts, in optima and in classes.

use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{Control, Count, Error, Method, Question, Record, Shard};
use queens_graph::{Board, Graph, Piece, Weights};
use queens_independent::Search;

use super::{by, large::random_graph, random::shuffled};

/// Every permutation that keeps the edges and the colours, by plain backtracking.
fn plain_automorphisms<C: PartialEq>(
    graph: &Graph,
    colour: impl Fn(usize) -> C,
) -> Vec<Vec<usize>> {
    let vertices = 0..graph.vertex_count();
    let (mut found, mut pending) = (Vec::new(), vec![Vec::new()]);
    while let Some(images) = pending.pop() {
        let next = images.len();
        let fits = |&image: &usize| {
            let keeps = |(vertex, &own): (usize, &usize)| {
                own != image
                    && graph.edge(vertex, next).is_some() == graph.edge(own, image).is_some()
            };
            colour(next) == colour(image) && images.iter().enumerate().all(keeps)
        };
        match next == vertices.end {
            true => found.push(images),
            false => pending
                .extend(vertices.clone().filter(fits).map(|own| [&images[..], &[own]].concat())),
        }
    }
    found
}

/// The sets that come first in their classes. `sets` must hold whole classes, in ascending order.
pub fn firsts(search: &Search, sets: Vec<Vec<usize>>) -> Result<Vec<Vec<usize>>, Error> {
    let (graph, asked) = (search.spec().graph, &search.spec().constraints);
    if graph.has_squares() {
        let group = search.symmetries()?;
        return Ok(sets.into_iter().filter(|set| graph.images(&group, set)[0] == *set).collect());
    }
    let role =
        |v: usize| (asked.placed.contains(&v), asked.blocked.contains(&v), asked.units_of(v));
    let generators = generators(graph, role);
    let (mut seen, mut firsts) = (BTreeSet::new(), Vec::new());
    for set in sets {
        let mut pending = Vec::from_iter(seen.insert(set.clone()).then_some(set));
        firsts.extend(pending.clone());
        while let Some(set) = pending.pop() {
            for generator in &generators {
                let image = Vec::from_iter(BTreeSet::from_iter(set.iter().map(|&v| generator[v])));
                pending.extend(seen.insert(image.clone()).then_some(image));
            }
        }
    }
    Ok(firsts)
}

/// Swaps of twins, and the automorphisms that keep twins in their order. All of them would be too many.
fn generators<C: PartialEq>(graph: &Graph, colour: impl Fn(usize) -> C) -> Vec<Vec<usize>> {
    let vertices = || 0..graph.vertex_count();
    let are_twins = |a: usize, b: usize| {
        let is_alike =
            |v: usize| v == a || v == b || graph.edge(a, v).is_some() == graph.edge(b, v).is_some();
        colour(a) == colour(b) && vertices().all(is_alike)
    };
    let earlier =
        Vec::from_iter(vertices().map(|a| Vec::from_iter((0..a).filter(|&b| are_twins(a, b)))));
    let swap = |a: usize| {
        let mut images = Vec::from_iter(vertices());
        images.swap(a, *earlier[a].last()?);
        Some(images)
    };
    let in_order = plain_automorphisms(graph, |vertex| (colour(vertex), earlier[vertex].len()));
    vertices().filter_map(swap).chain(in_order).collect()
}

/// So many copies of a graph, each joined to one hub by its first vertex.
fn copies(graph: &Graph, copies: usize) -> Graph {
    let size = graph.vertex_count();
    let edges = (0..copies).map(|copy| copy * size).flat_map(|start| {
        let own = graph.edges().map(move |edge| (start + edge.source(), start + edge.target()));
        own.chain([(start, copies * size)])
    });
    Graph::from_edges(copies * size + 1, edges).unwrap()
}

/// Vertices on a circle, joined at some random distances.
fn circulant(count: usize, density: f64, seed: u64) -> Graph {
    let mut rng = Rng::with_seed(seed);
    let steps = Vec::from_iter((1..=count / 2).filter(|_| rng.f64() < density));
    let edges = (0..count).flat_map(|a| steps.iter().map(move |step| (a, (a + step) % count)));
    Graph::from_edges(count, edges).unwrap()
}

fn cube(axes: usize) -> Graph {
    let edges = (0..1 << axes).flat_map(|v| (0..axes).map(move |axis| (v, v ^ 1 << axis)));
    Graph::from_edges(1 << axes, edges).unwrap()
}

/// The same question for a search that finds no automorphisms, since it lists.
fn listed(search: &Search) -> Result<Count, Error> {
    Ok((by(Method::BronKerbosch, search).iter()?.count() as u64).into())
}

proptest! {
    #![proptest_config(super::seeded(30))]

    /// Some of these groups are too large to list.
    #[test]
    fn large_groups_give_the_first_set_of_each_class(size in 2..5usize, count in 2..6usize, seed: u64) {
        let graph = shuffled(&copies(&random_graph(size, 0.4, seed), count), seed);
        let question = [Question::Maximal, Question::Maximum, Question::Size(4), Question::Dominating];
        let search = Search::new(&graph).question(question[seed as usize % 4]);
        let search = match seed / 4 % 4 {
            0 => search.place([0]),
            1 => search.block([1]),
            2 => Search::new(&graph).heaviest(&Weights::new(graph.degrees().map(|own| own as i64 % 3))?),
            _ => search,
        };
        let mut all = search.to_vec()?;
        all.sort();
        let (expected, unique) = (firsts(&search, all)?, search.unique());
        let mut classes = unique.to_vec()?;
        classes.sort();
        assert_eq!(classes, expected);
        assert_eq!(unique.count()?, expected.len() as u64);
        assert!(unique.sample(4)?.iter().chain(&unique.first()?).all(|set| expected.contains(set)));
    }

    #[test]
    fn symmetry_loses_no_optimum(count in 70..130usize, density in 0.1..0.3, seed: u64) {
        let graph = shuffled(&circulant(count, density, seed), seed);
        let size = |search: Search| search.first().map(|set| set.map(|set| set.len()));
        let search = by(Method::BronKerbosch, &Search::new(&graph));
        // Every vertex is like every other, so some largest set holds any given one.
        assert_eq!(size(search.clone())?, size(search.place([0]))?);
    }
}

#[test]
fn counts_find_the_automorphisms_and_keep_their_answers() -> Result<(), Error> {
    let mut found = 0;
    let torus = Graph::new(Board::new(11, 11)?.torus(), Piece::queen());
    for (graph, question, order) in [
        (Graph::queens(11)?, Question::Maximal, 8),
        (torus, Question::Maximal, 9680),
        (circulant(120, 0.25, 1), Question::Maximal, 240),
        (circulant(64, 0.3, 2), Question::MinimalDominating, 128),
        (cube(6), Question::Size(5), 46_080),
    ] {
        let (graph, control) = (shuffled(&graph, 1), Control::new());
        let search = Search::new(&graph).question(question).method(Method::BronKerbosch);
        let search =
            if question == Question::MinimalDominating { search.sizes(..=5) } else { search };
        let expected = listed(&search)?;
        assert_eq!(search.clone().control(&control).count()?, expected, "{question:?}");
        // A short count does not look for them.
        assert!([1, order].map(|own| Some(own.into())).contains(&control.symmetries()));
        found += usize::from(control.symmetries() == Some(order.into()));
        let record = |index| Ok((index, search.count_shard(Shard::new(index, 2)?)?));
        let records = (1..=2).map(record).collect::<Result<Vec<_>, Error>>()?;
        assert_eq!(Record::merge(records)?.total(), expected);
        for narrowed in [search.clone().place([3]), search.block([3])] {
            assert_eq!(narrowed.count()?, listed(&narrowed)?, "{question:?}");
        }
    }
    assert!(found >= 3, "{found}");
    Ok(())
}

#[test]
fn classes_have_their_published_numbers() -> Result<(), Error> {
    let classes = |graph: &Graph, question| {
        Search::new(&shuffled(graph, 1)).question(question).unique().count()
    };
    // OEIS A002562, and A060631 for the binary codes with a distance of at least 2.
    assert_eq!(classes(&Graph::queens(12)?, Question::Maximum)?, 1787);
    for (axes, expected) in [(2, 3), (3, 6), (4, 21), (5, 288)] {
        assert_eq!(classes(&cube(axes), Question::All)?, expected);
    }
    // A star's sets differ only in their numbers of leaves, or hold its centre.
    let star = Graph::from_edges(13, (1..13).map(|leaf| (0, leaf)))?;
    assert_eq!(classes(&star, Question::All)?, 14);
    Ok(())
}

#[test]
fn one_set_is_the_first_of_a_vast_class() -> Result<(), Error> {
    let graph = Graph::from_edges(400, (0..200).map(|pair| (pair, 399 - pair)))?;
    assert_eq!(Search::new(&graph).seed(1).unique().first()?, Some(Vec::from_iter(0..200)));
    Ok(())
}

//! The sweep against Bron–Kerbosch and recurrences, on graphs too large for brute force.

use std::collections::HashMap;

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{Control, Count, Error, Method, Question};
use queens_graph::{Board, Graph};
use queens_independent::Search;

use super::{brute_force::cases, by, large::random_graph};

fn board(size: &str, piece: &str) -> Graph {
    Graph::new(size.parse().unwrap(), piece.parse().unwrap())
}

fn shuffled(graph: &Graph) -> Graph {
    let mut new = Vec::from_iter(0..graph.vertex_count());
    Rng::with_seed(1).shuffle(&mut new);
    Graph::from_edges(new.len(), graph.edges().map(|edge| (new[edge.source()], new[edge.target()])))
        .unwrap()
}

/// Each vertex is joined to `links` earlier ones that are near each other, so the graph is thin.
fn thin_graph(vertices: usize, links: usize, seed: u64) -> Graph {
    let (mut rng, mut parents, mut edges) = (Rng::with_seed(seed), vec![0], Vec::new());
    for vertex in 1..vertices {
        parents.push(rng.usize(..vertex));
        let ancestors = std::iter::successors(Some(parents[vertex]), |&v| Some(parents[v]));
        edges.extend(
            ancestors
                .take(links)
                .enumerate()
                .filter(|(at, _)| *at == 0 || rng.bool())
                .map(|(_, v)| (vertex, v)),
        );
    }
    Graph::from_edges(vertices, edges).unwrap()
}

fn middling_graphs() -> impl Strategy<Value = Graph> {
    let pieces = vec!["queen", "king", "rook", "bishop", "knight", "leaper:0,1"];
    let of_piece = |(size, piece, wraps): (&str, &str, bool)| {
        let board: Board = size.parse().unwrap();
        Graph::new(if wraps { board.torus() } else { board }, piece.parse().unwrap())
    };
    prop_oneof![
        (17..26usize, 0.1..0.4, any::<u64>())
            .prop_map(|(n, density, seed)| random_graph(n, density, seed)),
        (17..28usize, 1..5usize, any::<u64>())
            .prop_map(|(n, links, seed)| thin_graph(n, links, seed)),
        (
            prop::sample::select(vec!["5", "4x6", "3x8"]),
            prop::sample::select(pieces),
            any::<bool>()
        )
            .prop_map(of_piece),
    ]
}

proptest! {
    #![proptest_config(super::seeded(350))]

    #[test]
    fn every_question_is_counted_alike(case in cases(middling_graphs())) {
        let search = case.search(&Control::new());
        let spec = search.spec();
        prop_assume!(spec.validate().is_ok() && spec.constraints.family != queens_engine::Family::Connected);
        let expected = by(Method::BronKerbosch, &search).count_by_size()?;
        assert_eq!(by(Method::Sweep, &search).count_by_size()?, expected);
        assert_eq!(search.count()?, expected.total());
        let found = by(Method::Sweep, &search).seed(1).first()?;
        assert_eq!(found.map(|set| search.check(&set).unwrap()), expected.iter().next().map(|_| vec![]));
        if !spec.constraints.unique {
            let members = expected.iter().map(|(size, count)| count * &Count::from(size as u64));
            assert_eq!(by(Method::Sweep, &search).heatmap()?.into_iter().sum::<Count>(), members.sum::<Count>());
        }
    }
}

/// These have keys of several words, and tables that are dealt into parts.
#[test]
fn large_tables_give_the_same_counts_and_samples_on_any_threads() -> Result<(), Error> {
    for (graph, question) in [
        (board("9", "queen"), Question::All),
        (board("9", "queen"), Question::Maximal),
        (board("6", "queen"), Question::MinimalDominating),
        (board("7", "queen"), Question::TotalDominating),
        (board("6x30", "rook"), Question::Size(4)),
        (board("3x120", "queen"), Question::Size(2)),
    ] {
        let search = Search::new(&graph).question(question);
        let expected = by(Method::BronKerbosch, &search).count_by_size()?;
        let [one, three] = [1, 3].map(|threads| {
            let search = search.clone().control(&Control::new().threads(threads));
            assert_eq!(by(Method::Sweep, &search).count_by_size().unwrap(), expected, "{graph}");
            draw(Method::Sweep, &search, 20)
        });
        assert_eq!(one, three);
        assert!(one.iter().all(|set| search.check(set).unwrap().is_empty()));
    }
    Ok(())
}

fn draw(method: Method, search: &Search, draws: usize) -> Vec<Vec<usize>> {
    by(method, search).seed(7).sample(draws).unwrap()
}

#[test]
fn samples_pass_a_chi_squared_test() -> Result<(), Error> {
    let (kings, queens, tree) = (board("4x5", "king"), board("7", "queen"), thin_graph(24, 1, 5));
    for search in [
        Search::new(&kings).question(Question::Maximal),
        Search::new(&kings).question(Question::Maximal).unique(),
        Search::new(&kings).question(Question::All).sizes(1..=2).place([0]),
        Search::new(&queens),
        Search::new(&queens).unique(),
        Search::new(&tree).question(Question::MinimalDominating),
        Search::new(&tree).question(Question::Maximum),
    ] {
        let all = search.to_vec()?;
        for method in [Method::Sweep, Method::BronKerbosch, Method::Auto] {
            let mut seen: HashMap<_, f64> = all.iter().map(|set| (set.clone(), 0.0)).collect();
            for set in draw(method, &search, 40 * all.len()) {
                *seen.get_mut(&set).expect("a sample is one of the sets") += 1.0;
            }
            let statistic: f64 = seen.values().map(|count| (count - 40.0).powi(2) / 40.0).sum();
            // Wilson and Hilferty's cube root is nearly normal. Too even a spread would fail too.
            let variance = 2.0 / (9.0 * (all.len() - 1) as f64);
            let deviation =
                ((statistic / (all.len() - 1) as f64).cbrt() - 1.0 + variance) / variance.sqrt();
            assert!(
                all.len() > 5 && deviation.abs() < 3.3,
                "{method}, {} sets: {deviation}",
                all.len()
            );
        }
    }
    Ok(())
}

/// Most of these numbers are past 64 bits, where a careless draw would favour the low ones.
#[test]
fn samples_follow_the_heatmap_when_the_sets_are_countless() -> Result<(), Error> {
    let graph = thin_graph(300, 2, 1);
    let search = Search::new(&graph).question(Question::All);
    let real = |count: &Count| count.to_string().parse::<f64>().unwrap();
    let (sets, total) = (draw(Method::Sweep, &search, 2000), real(&search.count()?));
    for (vertex, count) in by(Method::Sweep, &search).heatmap()?.iter().enumerate() {
        let (chance, seen) =
            (real(count) / total, sets.iter().filter(|set| set.contains(&vertex)).count());
        assert!(
            (seen as f64 - 2000.0 * chance).abs()
                < 1.0 + 4.5 * (2000.0 * chance * (1.0 - chance)).sqrt()
        );
    }
    Ok(())
}

#[test]
fn a_large_tree_agrees_with_the_recurrence() -> Result<(), Error> {
    // The second is past the most vertices of Bron–Kerbosch.
    for vertices in [3000, 40_000] {
        let tree = thin_graph(vertices, 1, 3);
        // The sets of each subtree without its root and with it, and the largest sizes likewise.
        let mut counts = vec![[Count::from(1), Count::from(1)]; vertices];
        let mut sizes = vec![[0, 1]; vertices];
        for vertex in (1..vertices).rev() {
            let parent = tree.neighbours(vertex).next().unwrap();
            let ([out, within], [small, large]) = (counts[vertex].clone(), sizes[vertex]);
            counts[parent] =
                [&counts[parent][0] * &(out.clone() + within), &counts[parent][1] * &out];
            sizes[parent] = [sizes[parent][0] + small.max(large), sizes[parent][1] + small];
        }
        let mixed = shuffled(&tree);
        let search = Search::new(&mixed);
        assert_eq!(
            search.clone().question(Question::All).count()?,
            counts[0].iter().cloned().sum::<Count>()
        );
        assert_eq!(search.first()?.map(|set| set.len()), sizes[0].into_iter().max());
        let smallest = search.question(Question::Dominating);
        assert_eq!(smallest.check(&smallest.first()?.unwrap())?, []);
    }
    Ok(())
}

#[test]
fn shuffled_labels_cost_little() -> Result<(), Error> {
    for (graph, question) in [
        (board("16", "king"), Question::All),
        (board("12", "leaper:0,1"), Question::Maximal),
        (board("9", "knight"), Question::All),
        (board("11", "rook"), Question::All),
        (board("10", "bishop"), Question::All),
    ] {
        let [(count, nodes), (mixed_count, mixed_nodes)] =
            [&graph, &shuffled(&graph)].map(|graph| {
                let control = Control::new().threads(1);
                (
                    Search::new(graph).question(question).control(&control).count().unwrap(),
                    control.nodes(),
                )
            });
        assert_eq!(count, mixed_count);
        assert!(mixed_nodes < 4 * nodes + 500_000, "{graph}: {mixed_nodes} nodes, not {nodes}");
    }
    Ok(())
}

#[test]
fn each_component_gets_the_engine_that_suits_it() -> Result<(), Error> {
    let parts = [board("10", "king"), random_graph(150, 0.6, 1)];
    let edges = parts.iter().zip([0, 100]).flat_map(|(part, first)| {
        part.edges().map(move |edge| (first + edge.source(), first + edge.target()))
    });
    let (both, control) = (Graph::from_edges(250, edges)?, Control::new());
    let count = |graph| Search::new(graph).question(Question::Maximal).control(&control).count();
    assert_eq!(count(&parts[0])? * count(&parts[1])?, count(&both)?);
    assert!(control.engine().unwrap().starts_with("sweep and bron-kerbosch"));
    Ok(())
}

#[test]
fn without_the_memory_the_tree_takes_over() -> Result<(), Error> {
    let (graph, control) = (board("8", "king"), Control::new().memory_limit(1000));
    let search = Search::new(&graph).question(Question::Maximal);
    let expected = by(Method::Sweep, &search).count()?;
    let search = search.control(&control);
    assert_eq!(search.count()?, expected);
    assert!(control.engine().unwrap().starts_with("bron-kerbosch"));
    let refusal = by(Method::Sweep, &search).count().unwrap_err().to_string();
    assert!(
        refusal.contains("ran out of memory") && refusal.contains(" of 64 vertices"),
        "{refusal}"
    );
    Ok(())
}

#[test]
fn a_seed_varies_even_the_sets_of_any_size() -> Result<(), Error> {
    let graph = board("6", "queen");
    for question in [Question::All, Question::AllDominating] {
        let search = Search::new(&graph).question(question);
        let first = |seed| search.clone().seed(seed).first().unwrap().unwrap();
        let sets: std::collections::HashSet<_> = (0..20).map(first).collect();
        assert!(sets.len() > 15 && sets.iter().all(|set| search.check(set).unwrap().is_empty()));
    }
    Ok(())
}

//! The pairs of options that `colour` takes, against a plain search for the fewest colours.

use queens::Graph;

use super::{Case, Model, OPTIONS, assert_none, refusals};
use crate::{advice, run::Folder};

const OWN: [&str; 6] =
    ["--colours 4", "--fix fixed.csv", "--threads 3", "--time-limit 100", "-f csv", "-f json"];

/// Whether the colours so far can be extended to all the vertices with at most so many.
fn extends(graph: &Graph, colours: &mut Vec<usize>, most: usize) -> bool {
    let (vertex, used) = (colours.len(), colours.iter().max().map_or(0, |last| last + 1));
    vertex == graph.vertex_count()
        || (0..most.min(used + 1)).any(|colour| {
            let is_free = graph.neighbours(vertex).all(|other| colours.get(other) != Some(&colour));
            colours.push(colour);
            let fits = is_free && extends(graph, colours, most);
            colours.truncate(vertex);
            fits
        })
}

#[test]
fn each_pair_gives_a_best_colouring_or_a_clear_refusal() {
    let shaping = OPTIONS.iter().take_while(|option| !option.starts_with("--stars"));
    let shaping = shaping.map(|option| option.replace("@10", "c3").replace("@5", "b2"));
    let options = Vec::from_iter(shaping.chain(OWN.map(str::to_owned)));
    let pairs = (0..options.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    for pair in pairs.map(|pair| pair.map(|at| options[at].clone())) {
        let (case, folder) = (&Case { source: "4", options: pair }, Folder::new());
        let outcome = folder.write("fixed.csv", "a1,1\n").queens(&format!("colour {case}"));
        let Some(Model { graph, .. }) =
            (!refusals::are_contrary(case)).then(|| Model::new(case)).flatten()
        else {
            assert_eq!(outcome.code, Some(2), "{case}");
            assert_none(advice::faults(&outcome));
            continue;
        };
        let fewest = (1..).find(|&most| extends(&graph, &mut Vec::new(), most)).unwrap();
        if case.has("--colours") && fewest > 4 {
            assert_eq!(outcome.code, Some(1), "{case}");
            continue;
        }
        let mut read = queens::import::read_colours(&graph, outcome.answer().as_bytes()).unwrap();
        read.sort_unstable();
        let colours = Vec::from_iter(read.into_iter().map(|(_, colour)| colour + 1));
        let highest = colours.iter().copied().max().unwrap();
        assert!(
            graph.edges().all(|edge| colours[edge.source()] != colours[edge.target()]),
            "{case}"
        );
        assert!(if case.has("--colours") { highest <= 4 } else { highest == fewest }, "{case}");
        assert!(!case.has("--fix") || colours[0] == 1, "{case}");
    }
}

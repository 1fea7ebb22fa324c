//! The largest and smallest sets.

use queens_engine::{Best, Control, Proof, Question};
use queens_graph::{Graph, petgraph::algo::maximum_matching};
use queens_independent::Search;

use crate::{Finding, Found, Skip, Value, Witness};

/// petgraph's search for a matching cannot be stopped, and takes time for each pair of vertices.
const MOST_MATCHED: usize = 100_000;

pub(crate) fn matching_number(graph: &Graph, control: &Control) -> Found {
    Skip::past_vertices(graph, MOST_MATCHED)?;
    control.check()?;
    let mut edges =
        Vec::from_iter(maximum_matching(graph).edges().map(|(a, b)| (a.min(b), a.max(b))));
    edges.sort_unstable();
    let is_full = edges.len() == graph.vertex_count() / 2;
    let proof = if is_full { "each edge takes two vertices" } else { "no path augments it" };
    Ok(Finding::new(Value::number(edges.len()), format!("at most {}: {proof}", edges.len()))
        .with(Witness::Edges(edges)))
}

pub(crate) fn upper_domination_number(graph: &Graph, control: &Control) -> Found {
    let best =
        best(graph, control, Question::LargestMinimalDominating)?.expect("some set dominates");
    let (set, bound) = (best.set().to_vec(), best.bound().to_f64() as usize);
    let evidence = if set.len() == bound {
        format!("at most {bound}: exhaustive search")
    } else {
        String::new()
    };
    Ok(Finding::new(Value::between(set.len(), bound), evidence).with(Witness::Set(set)))
}

pub(crate) fn clique_number(graph: &Graph, control: &Control) -> Found {
    largest(&graph.clone().complement(), control, "colours are enough")
}

pub(crate) fn independence_number(graph: &Graph, control: &Control) -> Found {
    largest(graph, control, "cliques cover the vertices")
}

/// A search that sees only the edges, whatever stars a puzzle has.
pub(crate) fn search<'g>(graph: &'g Graph, question: Question, control: &Control) -> Search<'g> {
    Search::new(graph).question(question).of_edges().control(control)
}

/// A maximum independent set, or the largest that is found in time.
fn largest_set(graph: &Graph, control: &Control) -> Result<Best, Skip> {
    Ok(best(graph, control, Question::Maximum)?.expect("the empty set is independent"))
}

fn best(graph: &Graph, control: &Control, question: Question) -> Result<Option<Best>, Skip> {
    control.check()?;
    Ok(search(graph, question, control).best()?)
}

fn largest(graph: &Graph, control: &Control, cover: &str) -> Found {
    let best = largest_set(graph, control)?;
    let (set, bound) = (best.set().to_vec(), best.bound().to_f64() as usize);
    let proof = match best.proof() {
        Proof::Search if set.len() == bound => "reductions and exhaustive search",
        Proof::Search => "reductions, and bounds on what they leave",
        Proof::Counting => &format!("{bound} {cover}"),
        Proof::Theorem(name) => name,
    };
    Ok(Finding::new(Value::between(set.len(), bound), format!("at most {bound}: {proof}"))
        .with(Witness::Set(set)))
}

pub(crate) fn smallest(graph: &Graph, control: &Control, question: Question) -> Found {
    Skip::past_vertices(graph, Graph::MAX_STORED_VERTICES)?;
    let Some(best) = best(graph, control, question)? else {
        let is_total = question == Question::TotalDominating;
        let cause = if is_total { "a vertex has no neighbour" } else { "not connected" };
        return Ok(Finding::new(Value::Infinite, cause));
    };
    let (set, bound) = (best.set().to_vec(), best.bound().to_f64() as usize);
    let proof = match best.proof() {
        Proof::Search => "exhaustive search",
        Proof::Counting => "fewer cannot reach every vertex",
        Proof::Theorem(name) => name,
    };
    Ok(Finding::new(Value::between(bound, set.len()), format!("at least {bound}: {proof}"))
        .with(Witness::Set(set)))
}

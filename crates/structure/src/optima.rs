//! The largest and smallest sets.

use queens_engine::{Best, Control, Proof, Question};
use queens_graph::Graph;
use queens_independent::Search;

use crate::{Finding, Found, Skip, Value, Witness};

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
        return Ok(Finding::new(Value::Infinite, "a vertex has no neighbour"));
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

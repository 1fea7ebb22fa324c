//! The steps of a textbook method.

use queens::{
    Control, Graph, Method, Placement, Question, Search, Setting,
    front::{self, Result, figures, steps},
    puzzle::{Direction, Step, Trace},
};
use serde_json::{Value, json};

use crate::{board, state::State};

/// The steps that can be watched.
const MOST_STEPS: u64 = 2500;

pub fn trace(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let search = search(state, graph)?;
    let trace = run(state, &search, MOST_STEPS)?;
    let step = |step: &Step| {
        let tint = |(tint, vertices)| json!({"name": format!("{tint:?}").to_lowercase(), "vertices": vertices});
        Ok(json!({
            "text": step.sentence(),
            "label": step.label(),
            "depth": step.depth(),
            "fate": step.fate().to_string(),
            "pieces": step.queens(),
            "tints": Value::from_iter(steps::tints(&trace, step)?.into_iter().map(tint)),
            "pairs": board::lines(graph, &Placement::new(graph, step.queens())?.attacks(1))?,
        }))
    };
    let steps = trace.steps().iter().map(step).collect::<Result<Value>>()?;
    let nodes = trace.nodes_by_level().map(|levels| levels.iter().sum::<u64>());
    Ok(json!({
        "steps": steps,
        "nodes": nodes,
        "solutions": trace.solutions(),
        "method": trace.method().name(),
        "isPuzzle": figures::is_puzzle(&search),
    }))
}

/// Away from the puzzle, the textbook's bound is too weak to reach a largest set in the steps that are
/// shown, so it looks for the maximal ones. With a time limit, a trace would count its whole tree.
pub fn search<'g>(state: &State, graph: &'g Graph) -> Result<Search<'g>> {
    let search = state.search(graph)?.control(&Control::new().threads(1));
    Ok(if figures::is_puzzle(&search) { search } else { search.question(Question::Maximal) })
}

/// The method that was chosen, or Bron–Kerbosch on a graph where the others cannot go by rows.
pub fn method(state: &State, graph: &Graph) -> Result<Method> {
    if graph.has_rook_moves() { state.method.parse() } else { Ok(Method::BronKerbosch) }
}

pub fn run<'g>(state: &State, search: &Search<'g>, limit: u64) -> Result<Trace<'g>> {
    let (graph, directions) =
        (search.spec().graph, [("rows", None), ("columns", Some(Direction::Columns))]);
    let direction =
        front::choose(Setting::By, &state.by, &directions)?.filter(|_| graph.has_rook_moves());
    Trace::directed(search, method(state, graph)?, limit.min(MOST_STEPS) as usize, direction)
}

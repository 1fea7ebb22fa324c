//! The steps of a textbook method.

use queens::{
    Control, Graph, Placement, Search, Setting,
    front::{self, Result, refusal, steps},
    puzzle::{Direction, Step, Trace},
};
use serde_json::{Value, json};

use crate::{board, state::State};

/// The steps that can be watched.
pub const MOST_STEPS: usize = 2500;

pub fn trace(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let trace = run(state, &search(state, graph)?, MOST_STEPS)?;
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
    Ok(json!({"steps": steps, "nodes": nodes, "solutions": trace.solutions()}))
}

/// With a time limit, a trace would count its whole tree.
pub fn search<'g>(state: &State, graph: &'g Graph) -> Result<Search<'g>> {
    if !graph.has_rook_moves() && state.method != "bron-kerbosch" {
        return Err(refusal(
            "this method needs queens, rooks or amazons on a square board; choose Bron–Kerbosch",
        ));
    }
    Ok(state.search(graph)?.control(&Control::new().threads(1)))
}

pub fn run<'g>(state: &State, search: &Search<'g>, limit: usize) -> Result<Trace<'g>> {
    let directions = [("rows", None), ("columns", Some(Direction::Columns))];
    let direction = front::choose(Setting::By, &state.by, &directions)?;
    let direction = direction.filter(|_| search.spec().graph.has_rook_moves());
    Trace::directed(search, state.method.parse()?, limit, direction)
}

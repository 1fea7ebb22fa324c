//! Counting the solutions, and picking one.

use std::{ops::ControlFlow, time::Duration};

use queens::{Count, Search, front::Result};
use serde_json::{Value, json};

use crate::state::{State, control};

/// Past this time, a random solution is no longer drawn from them all.
const TIME_FOR_EVEN_DRAW: Duration = Duration::from_secs(2);

/// Counts are strings, since JavaScript would round them.
pub fn count(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let search = state.search(graph)?;
    let counts = search.count_by_size()?;
    let size = counts.iter().next().map(|(size, _)| size);
    let is_puzzle = queens::Question::default_for(graph) != queens::Question::Maximum;
    Ok(json!({"count": counts.total().to_string(), "size": size, "isPuzzle": is_puzzle}))
}

pub fn heat(state: &State) -> Result<Value> {
    Ok(state.search(&state.graph()?)?.heatmap()?.iter().map(Count::to_string).collect())
}

/// The solution that is shown, or null if there is none at this place.
pub fn solution(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let search = state.search(graph)?;
    let Some((set, is_even)) = shown(state, &search)? else { return Ok(Value::Null) };
    let class = graph.images(&search.symmetries()?, &set).len();
    Ok(json!({"set": set, "classSize": class, "isEven": is_even}))
}

/// The set that is shown, and a flag that is false if it is random but not uniformly so.
pub fn shown(state: &State, search: &Search) -> Result<Option<(Vec<usize>, bool)>> {
    let Some(seed) = state.seed else {
        let mut left = state.index.max(1);
        let pick = |set: &[usize]| {
            left -= 1;
            if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(set.to_vec()) }
        };
        return Ok(search.for_each(pick)?.break_value().map(|set| (set, true)));
    };
    let brief = search.clone().control(&control().time_limit(TIME_FOR_EVEN_DRAW));
    match brief.seed(seed).sample(1) {
        Err(error) if error.stop().is_some() => {
            Ok(search.clone().seed(seed).first()?.map(|set| (set, false)))
        }
        drawn => Ok(drawn?.pop().map(|set| (set, true))),
    }
}

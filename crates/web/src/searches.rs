//! Counting the solutions and picking one, covering the board, and colouring it.

use std::{ops::ControlFlow, time::Duration};

use queens::{
    Best, Colourer, Colouring, Count, Estimate, Graph, Search, SizeCounts,
    export::sketch,
    front::{Result, figures, refusal},
};
use serde_json::{Value, json};

use crate::state::{State, TIME_LIMIT, control};

/// Past this time, a random solution is no longer drawn from them all.
const TIME_FOR_EVEN_DRAW: Duration = Duration::from_secs(2);
/// In this time a count shows its pace.
const GLANCE: Duration = Duration::from_secs(1);
const TIME_FOR_ESTIMATE: Duration = Duration::from_secs(2);
/// After this, the best cover or colouring so far is shown with its bound.
const TIME_FOR_OPTIMUM: Duration = Duration::from_secs(4);

/// Counts are strings, since JavaScript would round them.
pub fn count(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let search = state.search(graph)?;
    let is_puzzle = figures::is_puzzle(&search);
    let counts = match glance(&search) {
        Glance::Counted(counts) => counts,
        Glance::Unfinished => search.count_by_size()?,
        Glance::Estimated(estimate) => {
            let text = estimate.to_string();
            let figures = Vec::from_iter(text.split(' '));
            return Ok(
                json!({"count": figures[0], "interval": figures[1..], "isPuzzle": is_puzzle}),
            );
        }
    };
    let (count, size) = (counts.total().to_string(), counts.iter().next().map(|(size, _)| size));
    Ok(json!({"count": count, "interval": null, "size": size, "isPuzzle": is_puzzle}))
}

/// What a few seconds tell of a count.
pub enum Glance {
    Counted(SizeCounts),
    /// At its pace, the count would not end in time.
    Estimated(Estimate),
    Unfinished,
}

pub fn glance(search: &Search) -> Glance {
    if !search.can_estimate() {
        return Glance::Unfinished;
    }
    let brief = control().time_limit(GLANCE);
    if let Ok(counts) = search.clone().control(&brief).count_by_size() {
        return Glance::Counted(counts);
    } else if TIME_LIMIT.mul_f64(brief.progress() / 2.0) > GLANCE {
        return Glance::Unfinished;
    }
    match search.clone().control(&control().time_limit(TIME_FOR_ESTIMATE)).estimate() {
        Ok(estimate) if estimate.exact().is_none() => Glance::Estimated(estimate),
        _ => Glance::Unfinished,
    }
}

/// The smallest dominating set that holds the placed pieces, or null if there is none.
pub fn cover(state: &State) -> Result<Value> {
    let best = best_cover(&state.search(&state.graph()?)?)?;
    Ok(best.map(|best| json!({"set": best.set(), "bound": best.bound().to_f64()})).into())
}

pub fn best_cover(search: &Search) -> Result<Option<Best>> {
    search.clone().control(&control().time_limit(TIME_FOR_OPTIMUM)).best()
}

pub fn colour(state: &State) -> Result<Value> {
    let found = colouring(&state.graph()?)?;
    let classes = sketch::classes(found.colours());
    Ok(json!({"classes": classes, "count": found.count(), "bound": found.bound()}))
}

pub fn colouring(graph: &Graph) -> Result<Colouring> {
    let found = Colourer::new(graph).control(&control().time_limit(TIME_FOR_OPTIMUM)).find()?;
    found.ok_or_else(|| refusal("there is no colouring"))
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

//! Making, reading and playing a region puzzle.

use queens::{
    Graph, Placement, Search, Setting,
    front::{self, Result, choices::DIFFICULTIES, figures, refusal, steps},
    puzzle::{Explanation, Maker},
};
use serde_json::{Value, json};

use crate::{
    board,
    state::{State, control, read_puzzle, regions},
};

/// The text of a new puzzle.
pub fn make(state: &State) -> Result<Value> {
    let maker = Maker::new(state.side).stars(state.stars).control(&control());
    let maker =
        maker.difficulty(front::choose(Setting::Difficulty, &state.difficulty, DIFFICULTIES)?);
    Ok(maker.make(state.seed.unwrap_or_default())?.to_string().into())
}

/// The puzzle in its plain form, and whether it has several solutions. `stars` above 1 overrules the text.
pub fn paste(state: &State) -> Result<Value> {
    let read = read_puzzle(&state.puzzle)?;
    let own = regions(&read)?.clone();
    let text = if state.stars > 1 { own.with_stars(state.stars)? } else { own }.to_string();
    let graph = &read_puzzle(&text)?;
    match Search::new(graph).control(&control()).limit(2).count()? {
        count if count == 0 => {
            Err(refusal("this puzzle has no solution; check its letters and its number of stars"))
        }
        count => Ok(json!({"text": text, "isAmbiguous": count != 1})),
    }
}

/// The board, the rules that the stars break, and whether they solve the puzzle.
pub fn progress(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let (regions, [stars, _]) = (regions(graph)?, state.position(graph)?);
    let (mut crowded, mut faults) = (Vec::new(), Vec::new());
    for (unit, squares) in regions.units() {
        let inside = Vec::from_iter(squares.into_iter().filter(|square| stars.contains(square)));
        if inside.len() > regions.stars() {
            let (kind, name) = unit.words(graph.regions());
            faults.push(format!("{kind} {name} has too many"));
            crowded.extend(inside);
        }
    }
    for pair in Placement::new(graph, &stars)?.attacks(usize::MAX) {
        let ends = [pair.source(), pair.target()];
        if !ends.iter().all(|end| crowded.contains(end)) {
            faults.push(format!("{} and {} touch", graph.name(ends[0]), graph.name(ends[1])));
            crowded.extend(ends);
        }
    }
    Ok(json!({
        "position": board::position(state)?,
        "stars": regions.stars(),
        "wanted": regions.stars() * regions.side(),
        "crowded": crowded,
        "faults": faults,
        "isSolved": Search::new(graph).check(&stars)?.is_empty(),
    }))
}

/// A move that leads to no solution, or else the next deduction.
pub fn hint(state: &State) -> Result<Value> {
    let graph = &state.graph()?;
    let [stars, marks] = state.position(graph)?;
    let hint = |text: String, put: &[usize], cross: &[usize], clear: &[usize]| {
        Ok(json!({"text": text, "put": put, "cross": cross, "clear": clear}))
    };
    if let Some(wrong) = first_wrong(graph, &stars, &marks)? {
        let what = if stars.contains(&wrong) { "the piece" } else { "the mark" };
        let text =
            format!("There is no solution with {what} on {}. Take it back.", graph.name(wrong));
        return hint(text, &[], &[], &[wrong]);
    }
    let explanation = Explanation::new(&state.search(graph)?)?;
    let Some(step) = explanation.steps().first() else {
        return hint(explanation.ending().to_owned(), &[], &[], &[]);
    };
    let put = Vec::from_iter(step.stars().iter().copied().filter(|star| !stars.contains(star)));
    let attacked = figures::attacked(graph, &stars)?;
    let mut cross = steps::ruled_out(graph, step);
    cross.retain(|square| put.is_empty() && !marks.contains(square) && !attacked.contains(square));
    let is_of_queens = regions(graph)?.stars() == 1;
    let text =
        if is_of_queens { step.to_string().replace("star", "queen") } else { step.to_string() };
    hint(text, &put, &cross, &[])
}

/// The first star or mark after which nothing can be completed.
fn first_wrong(graph: &Graph, stars: &[usize], marks: &[usize]) -> Result<Option<usize>> {
    let mut search = Search::new(graph).control(&control());
    let mut solution = Vec::new();
    for (at, &square) in stars.iter().chain(marks).enumerate() {
        let is_star = at < stars.len();
        search = if is_star { search.place([square]) } else { search.block([square]) };
        if !solution.is_empty() && solution.contains(&square) == is_star {
            continue;
        }
        let found = search.spec().validate().is_ok().then(|| search.first());
        match found.transpose()?.flatten() {
            Some(set) => solution = set,
            None => return Ok(Some(square)),
        }
    }
    Ok(None)
}

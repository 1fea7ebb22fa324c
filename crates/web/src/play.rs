//! Making, reading and playing a region puzzle.

use std::collections::BTreeSet;

use queens::{
    Control, Graph, Placement, Search, Setting,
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
    // Making always ends, and the page can stop it, so it has no time limit.
    let maker = Maker::new(state.side).stars(state.stars).control(&Control::new().threads(1));
    let maker =
        maker.difficulty(front::choose(Setting::Difficulty, &state.difficulty, DIFFICULTIES)?);
    Ok(maker.make(state.seed.unwrap_or_default())?.to_string().into())
}

/// The puzzle in its plain form, and a note on it. A text that does not name its stars gets the number
/// with which it has one solution.
pub fn paste(state: &State) -> Result<Value> {
    if state.puzzle.trim().is_empty() {
        return Err(refusal("the box is empty").advise("paste a puzzle into it first"));
    }
    let own = regions(&read_puzzle(&state.puzzle)?)?.clone();
    let is_stated = own.stars() > 1 || state.puzzle.to_lowercase().contains("star");
    let choices = if is_stated { vec![own.stars()] } else { vec![state.stars, 1, 2, 3] };
    let with =
        |stars| if stars == 1 { "with 1 star".into() } else { format!("with {stars} stars") };
    let mut ambiguous = None;
    for (stars, read) in choices.iter().flat_map(|&at| Some((at, own.clone().with_stars(at).ok()?)))
    {
        let puzzle = read.to_string();
        let count = Search::new(&read_puzzle(&puzzle)?).control(&control()).limit(2).count()?;
        if count == 1 {
            let note =
                format!("this puzzle has one solution {}, so it is set that way", with(stars));
            return Ok(
                json!({"puzzle": puzzle, "note": if stars == choices[0] { "" } else { &note }}),
            );
        } else if count != 0 {
            let note = "this puzzle has more than one solution, so the hints may run out";
            ambiguous.get_or_insert(
                json!({"puzzle": puzzle, "note": format!("{}, {note}", with(stars))}),
            );
        }
    }
    let tried = if is_stated { with(own.stars()) } else { "with 1, 2 or 3 stars".into() };
    ambiguous.ok_or_else(|| {
        refusal(format!("this puzzle has no solution {tried}")).advise("check its letters")
    })
}

/// The empty squares that touch a star, or lie in a row, column or region that has all its stars.
fn shaded(graph: &Graph, stars: &[usize]) -> Result<BTreeSet<usize>> {
    let (regions, mut shaded) =
        (regions(graph)?, BTreeSet::from_iter(figures::attacked(graph, stars)?));
    for (_, squares) in regions.units() {
        let (taken, empty): (Vec<_>, Vec<_>) =
            squares.into_iter().partition(|at| stars.contains(at));
        shaded.extend(empty.into_iter().filter(|_| taken.len() >= regions.stars()));
    }
    Ok(shaded)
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
        "out": shaded(graph, &stars)?,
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
    let shaded = shaded(graph, &stars)?;
    let mut cross = steps::ruled_out(graph, step);
    cross.retain(|square| put.is_empty() && !marks.contains(square) && !shaded.contains(square));
    // A bare "star" could be part of a region's name.
    let phrases = ["A star on ", "Put a star there", "all the stars that"];
    let phrases = phrases.iter().filter(|_| graph.regions().is_some_and(|own| own.stars() == 1));
    let text = phrases
        .fold(step.to_string(), |text, own| text.replace(own, &own.replace("star", "queen")));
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

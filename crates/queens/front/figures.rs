//! The diagrams of one board.

use std::collections::BTreeSet;

use super::{Result, refusal};
use crate::{
    Colouring, Count, Error, Graph, Hint, Invariant, Search, Setting,
    export::Diagram,
    structure::{Finding, Witness},
};

/// The board with a search's constraints on it.
pub fn constraints<'g>(search: &Search<'g>) -> Diagram<'g> {
    let spec = search.spec();
    Diagram::new(spec.graph)
        .placed(spec.constraints.placed.iter().copied())
        .blocked(spec.constraints.blocked.iter().copied())
}

/// The vertices that these pieces attack and that hold none of them, in ascending order. Fails as
/// soon as they are too many to draw.
pub fn attacked(graph: &Graph, pieces: &[usize]) -> Result<Vec<usize>> {
    let mut attacked = BTreeSet::new();
    for vertex in pieces.iter().flat_map(|&piece| graph.neighbours(piece)) {
        attacked.insert(vertex);
        Diagram::check_room(attacked.len())?;
    }
    pieces.iter().for_each(|piece| _ = attacked.remove(piece));
    Ok(attacked.into_iter().collect())
}

/// The squares that a position's pieces attack, or none if it is drawn `plain`. Fails if a square
/// is both taken and crossed out.
pub fn shaded(
    graph: &Graph,
    pieces: &[usize],
    blocked: &[usize],
    plain: bool,
) -> Result<Vec<usize>> {
    let blocked = BTreeSet::from_iter(blocked);
    if let Some(&both) = pieces.iter().find(|piece| blocked.contains(piece)) {
        let cause = format!("{} is both placed and blocked", graph.name(both));
        return Err(refusal(cause).advise("drop one of the two"));
    }
    attacked(graph, if plain { &[] } else { pieces })
}

/// `counts` has the number of the search's sets that hold each vertex.
pub fn heatmap<'g>(search: &Search<'g>, counts: &[Count]) -> Diagram<'g> {
    /// Longer counts are rounded.
    const MOST_DIGITS: usize = 12;
    let (spec, counts) = (search.spec(), Vec::from_iter(counts.iter().map(Count::to_string)));
    let power = counts.iter().map(String::len).max().unwrap_or(1).saturating_sub(MOST_DIGITS);
    let leading = |count: &String| count[..count.len().saturating_sub(power)].parse().unwrap_or(0);
    let place = if spec.graph.has_squares() { "square" } else { "vertex" };
    Diagram::new(spec.graph)
        .blocked(spec.constraints.blocked.iter().copied())
        .scaled_heat(counts.iter().map(leading), power)
        .caption(format!("{}: the {}s that use each {place}", spec.graph, noun(search)))
}

/// Each vertex in its colour.
pub fn colouring<'g>(graph: &'g Graph, colouring: &Colouring) -> Diagram<'g> {
    let caption = format!(
        "{graph}: {} colour{}",
        colouring.count(),
        if colouring.count() == 1 { "" } else { "s" }
    );
    Diagram::new(graph).classes(colouring.colours().iter().copied()).caption(caption)
}

/// What proves the value of an invariant.
pub fn witness<'g>(graph: &'g Graph, of: Invariant, finding: &Finding) -> Result<Diagram<'g>> {
    let (name, value) = (of.name().replace('-', " "), finding.value().to_string());
    let diagram =
        Diagram::new(graph).caption(format!("{graph}: {name} {}", value.replace('\n', ", ")));
    match finding.witness() {
        Some(Witness::Set(set)) => Ok(diagram.pieces(set.iter().copied())),
        Some(Witness::Classes(classes)) => Ok(diagram.classes(classes.iter().copied())),
        Some(Witness::Cycle(cycle)) => Ok(diagram.cycle(cycle.iter().copied())),
        Some(Witness::Edges(pairs)) => {
            let edge = |&(a, b): &(usize, usize)| graph.edges_at(a).find(|edge| edge.target() == b);
            Ok(diagram.attacks(pairs.iter().filter_map(edge)))
        }
        _ if of == Invariant::Degrees => {
            let degrees = graph.degrees().map(|degree| degree as u64);
            Ok(diagram.caption(format!("{graph}: degrees")).heat(degrees))
        }
        _ => Err(refusal(format!("{of} has no witness to draw here; write it as text or json"))),
    }
}

/// What one of a search's answers is called: those of a puzzle are solutions.
pub(super) fn noun(search: &Search) -> &'static str {
    if is_puzzle(search) { "solution" } else { "set" }
}

/// Whether the search asks its graph's default question, and that is no optimum.
pub(super) fn is_puzzle(search: &Search) -> bool {
    let (asked, usual) = (&search.spec().constraints, Search::new(search.spec().graph));
    let usual = &usual.spec().constraints;
    (asked.family, asked.size, asked.stars) == (usual.family, usual.size, usual.stars)
        && asked.size != queens_engine::Size::Optimum
}

/// The error for more boards than the `most` that a picture holds.
pub(super) fn too_many(cause: String, most: usize) -> Error {
    Error::too_large(cause).hint_if(Hint::Set(Setting::Limit, most.to_string()), "or less")
}

//! The diagrams of one board.

use std::collections::BTreeSet;

use queens_engine::{Family, Size};

use super::{Result, refusal, refuse_any};
use crate::{
    Colouring, Count, Error, Graph, Hint, Invariant, Search, Setting,
    export::{Diagram, Drawing},
    structure::{Finding, Witness},
};

/// What a drawing of a graph brings out, and how it draws the edges.
#[derive(Clone, Debug)]
pub struct Emphasis {
    pub focus: Option<usize>,
    pub highlighted: Vec<usize>,
    pub straight: bool,
    pub hide_others: bool,
}

impl Emphasis {
    pub fn drawing<'g>(&self, graph: &'g Graph) -> Result<Drawing<'g>> {
        let is_even = self.focus.is_none() && self.highlighted.is_empty();
        refuse_any(
            &[(Setting::Straight, self.straight && !graph.has_squares())],
            "is for a board",
        )?;
        let lone = [(Setting::HideOthers, self.hide_others && is_even)];
        refuse_any(&lone, "needs something to bring out")
            .map_err(|error| error.hint(Hint::Give(Setting::Focus)))?;
        let drawing = self.focus.into_iter().fold(Drawing::new(graph), Drawing::focus);
        let drawing = if self.straight { drawing.straight() } else { drawing };
        let drawing = if self.hide_others { drawing.hide_others() } else { drawing };
        Ok(drawing.highlight(self.highlighted.iter().copied()))
    }
}

/// The board with a search's constraints on it.
pub fn constraints<'g>(search: &Search<'g>) -> Diagram<'g> {
    let spec = search.spec();
    Diagram::new(spec.graph)
        .placed(spec.constraints.placed.iter().copied())
        .blocked(spec.constraints.blocked.iter().copied())
}

/// One of a search's sets. A set that is wanted for what it covers has its lines of attack.
pub fn set<'g>(search: &Search<'g>, set: &[usize]) -> Diagram<'g> {
    let (asked, diagram) =
        (&search.spec().constraints, constraints(search).pieces(set.iter().copied()));
    let is_smallest_maximal = (asked.family, asked.size) == (Family::Maximal, Size::Optimum);
    if is_smallest_maximal || !asked.family.is_independent() {
        diagram.with_lines_of_attack()
    } else {
        diagram
    }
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
    let words = match (of, &*value) {
        (Invariant::Hamiltonian, "true") => "a Hamiltonian cycle".to_owned(),
        (Invariant::Bipartite, "true") => "the two sides".to_owned(),
        (Invariant::Bipartite, "false") => "an odd cycle, so it is not bipartite".to_owned(),
        (Invariant::Planar, "false") => "edges that cannot be drawn without a crossing".to_owned(),
        (_, "true") => name.clone(),
        (_, "false") => format!("not {name}"),
        _ => format!("{name} {}", value.replace('\n', ", ")),
    };
    let diagram = Diagram::new(graph).caption(format!("{graph}: {words}"));
    let diagram =
        if name.contains("domination") { diagram.with_lines_of_attack() } else { diagram };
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
pub fn is_puzzle(search: &Search) -> bool {
    let (asked, usual) = (&search.spec().constraints, Search::new(search.spec().graph));
    let usual = &usual.spec().constraints;
    (asked.family, asked.size, asked.stars) == (usual.family, usual.size, usual.stars)
        && asked.size != Size::Optimum
}

/// The error for more boards than the `most` that a picture holds.
pub(super) fn too_many(cause: String, most: usize) -> Error {
    Error::too_large(cause).hint_if(Hint::Set(Setting::Limit, most.to_string()), "or less")
}

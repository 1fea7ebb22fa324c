//! Why a search has no set, in words.

use std::time::Duration;

use queens_engine::{Constraints, Family, Size};

use super::figures;
use crate::{Control, Graph, Question, Search, Square};

/// A reason is sought only in graphs of this size, and only for this long.
const MOST_VERTICES: usize = 4096;
const TIME: Duration = Duration::from_millis(500);

/// The plainest reason that is known for a search that has been run, and has found nothing.
pub fn why_none(search: &Search) -> String {
    let spec = search.spec();
    let (graph, asked) = (spec.graph, &spec.constraints);
    let (least, vertices) = (*asked.size.range().start(), graph.vertex_count());
    if spec.control.engine().is_some_and(|engine| engine.contains("Pólya")) {
        return "by Pólya's theorem, n queens fit on an n×n board that wraps only if n is divisible by neither 2 nor 3".into();
    } else if least > vertices {
        return format!(
            "a set of {least} is larger than the whole graph, which has size {vertices}"
        );
    } else if asked.placed.len() > *asked.size.range().end() {
        return format!("{} pieces are placed, which is too many", asked.placed.len());
    }
    let is_small = vertices <= MOST_VERTICES;
    let reason = is_small
        .then(|| full_line(search).or_else(|| uncovered(graph, asked)).or_else(|| optimum(search)));
    reason.flatten().unwrap_or_else(|| "a complete search found none".into())
}

/// A row or a column that needs a piece of the puzzle, and has no square for one.
fn full_line(search: &Search) -> Option<String> {
    let (graph, asked) = (search.spec().graph, &search.spec().constraints);
    let board = graph.rectangle().filter(|_| figures::is_puzzle(search))?;
    let is_free = |&vertex: &usize| {
        !asked.blocked.contains(&vertex)
            && asked.placed.iter().all(|&own| graph.edge(own, vertex).is_none())
    };
    let free = Vec::from_iter((0..graph.vertex_count()).filter(is_free).map(|at| board.square(at)));
    let lacking = |lines, of: fn(Square) -> usize| {
        let is_full = |&line: &usize| free.iter().all(|&square| of(square) != line);
        (0..lines).find(is_full).filter(|_| lines == board.shortest_side())
    };
    let row = lacking(board.rows(), Square::row).map(|row| format!("row {}", row + 1));
    let column = lacking(board.columns(), Square::column);
    let line = row.or(column.map(|at| format!("column {}", Square::new(0, at).column_name())))?;
    Some(format!("{line} has no free square"))
}

/// A vertex that nothing may dominate.
fn uncovered(graph: &Graph, asked: &Constraints) -> Option<String> {
    let is_uncovered = |&vertex: &usize| {
        let own = (!asked.family.is_total()).then_some(vertex);
        graph.neighbours(vertex).chain(own).all(|other| asked.blocked.binary_search(&other).is_ok())
    };
    let vertex =
        (0..graph.vertex_count()).filter(|_| !asked.family.is_independent()).find(is_uncovered)?;
    Some(format!("nothing that the set may use can dominate {}", graph.name(vertex)))
}

/// The size of the best set, if that is quickly found and is not among those wanted.
fn optimum(search: &Search) -> Option<String> {
    let (graph, asked) = (search.spec().graph, &search.spec().constraints);
    let (sizes, is_independent) =
        (asked.size.range(), matches!(asked.family, Family::Independent | Family::Maximal));
    if asked.size == Size::Optimum || asked.stars.is_some() {
        return None;
    }
    let best = Search::new(graph)
        .question(if is_independent { Question::Maximum } else { Question::Dominating })
        .place(asked.placed.iter().copied())
        .block(asked.blocked.iter().copied())
        .control(&Control::new().threads(1).time_limit(TIME));
    let (size, least) = (best.first().ok()??.len(), *sizes.start());
    let is_bare = asked.placed.is_empty() && asked.blocked.is_empty();
    let here = if is_bare { "" } else { " under these constraints" };
    match is_independent {
        true if size >= least => None,
        true if graph.has_squares() => {
            Some(format!("no more than {size} of the {least} pieces fit{here}"))
        }
        true => Some(format!("no independent set is larger than {size}{here}")),
        false => {
            (size > *sizes.end()).then(|| format!("no dominating set is smaller than {size}{here}"))
        }
    }
}

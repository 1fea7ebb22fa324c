//! Pictures of a method at work.

use super::{Result, figures};
use crate::{
    Graph, Method, Placement, Search,
    export::{Diagram, Ending, Node, Picture, Tint},
    puzzle::{Deduction, Explanation, Fate, Step, Trace},
};

/// The steps after the start that a strip shows unless told otherwise.
pub const STEPS_IN_STRIP: usize = 23;

/// Where no method is named, the puzzle is shown by backtracking, and anything else by Bron–Kerbosch.
pub fn method_or_usual(method: Method, search: &Search) -> Method {
    match method {
        Method::Auto if figures::is_puzzle(search) => Method::Backtrack,
        Method::Auto => Method::BronKerbosch,
        named => named,
    }
}

/// A board for each step, in reading order.
pub fn strip(search: &Search, trace: &Trace) -> Result<Picture> {
    check_room(trace.steps().len())?;
    let empty = empty(search);
    let panel = |(number, step): (usize, &Step)| {
        let sentence =
            step.sentence().replace("column ", "column\u{a0}").replace("row ", "row\u{a0}");
        Ok(diagram(&empty, trace, step)?.caption(format!("{number}. {sentence}")))
    };
    let panels = trace.steps().iter().enumerate().map(panel).collect::<Result<Vec<_>>>()?;
    Picture::strip(&trace.title(), &panels)
}

/// The search tree, with a board at each node while it fits.
pub fn tree(search: &Search, trace: &Trace) -> Result<Picture> {
    let empty = empty(search);
    let node = |step: &Step| {
        let diagram = diagram(&empty, trace, step)?;
        Ok(Node { depth: step.depth(), label: step.label().to_owned(), diagram })
    };
    let nodes = trace.steps().iter().map(node).collect::<Result<Vec<_>>>()?;
    Picture::tree(&trace.title(), &nodes)
}

/// The puzzle, and its board after each of the first `limit` deductions.
pub fn deductions(search: &Search, explanation: &Explanation, limit: usize) -> Result<Picture> {
    let (graph, steps) = (search.spec().graph, explanation.steps());
    let (shown, start) =
        (&steps[..steps.len().min(limit)], figures::constraints(search).with_region_names());
    check_room(shown.len() + 1)?;
    let after = |(step, number): (&Deduction, usize)| {
        let board = start.clone().tinted(Tint::Struck, ruled_out(graph, step));
        board.pieces(step.stars().iter().copied()).caption(format!("{number}. {step}"))
    };
    let mut panels = vec![start.clone().caption("The puzzle.")];
    panels.extend(shown.iter().zip(1..).map(after));
    let end = match shown.len() {
        count if count < steps.len() => format!(", the first {count} steps"),
        _ => format!(". {}", explanation.ending()),
    };
    Picture::gallery(&format!("deductions on the {graph}{end}"), &panels)
}

/// The squares that can hold no star after a deduction.
pub fn ruled_out(graph: &Graph, step: &Deduction) -> Vec<usize> {
    let is_out = |vertex: &usize| !step.open().contains(vertex) && !step.stars().contains(vertex);
    (0..graph.vertex_count()).filter(is_out).collect()
}

/// The vertices that a step marks. A later tint covers an earlier one.
pub fn tints(trace: &Trace, step: &Step) -> Result<Vec<(Tint, Vec<usize>)>> {
    use Tint::{Candidate, Excluded, Pivot, Struck};
    let named = [(Struck, "struck"), (Candidate, "P"), (Excluded, "X"), (Pivot, "pivot")];
    let marked = |(tint, name)| Some((tint, step.set(name)?.to_vec()));
    let mut tints = Vec::from_iter(named.into_iter().filter_map(marked));
    if matches!(trace.method(), Method::Backtrack | Method::Construct)
        && step.fate() != Fate::Solution
    {
        tints.push((Tint::Attacked, figures::attacked(trace.graph(), step.queens())?));
    }
    tints.push((Tint::Stuck, step.stuck().to_vec()));
    Ok(tints)
}

/// A method places the given queens like any others, so they have no colour of their own.
fn empty<'g>(search: &Search<'g>) -> Diagram<'g> {
    Diagram::new(search.spec().graph).blocked(search.spec().constraints.blocked.iter().copied())
}

fn diagram<'g>(empty: &Diagram<'g>, trace: &Trace, step: &Step) -> Result<Diagram<'g>> {
    let ending = match step.fate() {
        Fate::DeadEnd => Some(Ending::DeadEnd),
        Fate::Cut => Some(Ending::Cut),
        Fate::Solution => Some(Ending::Solution),
        _ => None,
    };
    let clash = Placement::new(trace.graph(), step.queens())?.attacks(1);
    let diagram = empty.clone().pieces(step.queens().iter().copied()).attacks(clash).ending(ending);
    let tints = tints(trace, step)?.into_iter();
    Ok(tints.fold(diagram, |diagram, (tint, vertices)| diagram.tinted(tint, vertices)))
}

fn check_room(boards: usize) -> Result {
    let most = Picture::MAX_GALLERY - 1;
    if boards > Picture::MAX_GALLERY {
        return Err(figures::too_many(format!("a strip holds {most} steps"), most));
    }
    Ok(())
}

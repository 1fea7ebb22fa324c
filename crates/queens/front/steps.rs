//! Pictures of a method at work.

use super::{Result, figures};
use crate::{
    Error, Graph, Method, Placement, Search, Setting,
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

/// Which steps are shown, by their numbers.
#[derive(Clone, Debug)]
pub enum Shown {
    First(usize),
    Chosen(Vec<usize>),
}

impl Shown {
    /// The `chosen` steps if there are any, and otherwise the first `limit`.
    pub fn new(chosen: &[usize], limit: usize) -> Self {
        if chosen.is_empty() { Self::First(limit) } else { Self::Chosen(chosen.to_vec()) }
    }

    /// The highest number, up to which the method must run.
    pub fn last(&self) -> usize {
        match self {
            Self::First(limit) => *limit,
            Self::Chosen(chosen) => chosen.iter().copied().max().unwrap_or(0).min(Trace::MAX_STEPS),
        }
    }

    /// The steps that are shown, with their numbers, which start from `first`.
    pub fn of<'s, T>(&self, steps: &'s [T], first: usize) -> Result<Vec<(usize, &'s T)>> {
        let Self::Chosen(chosen) = self else {
            return Ok((first..=self.last()).zip(steps).collect());
        };
        let step = |&number: &usize| {
            let step = number.checked_sub(first).and_then(|at| steps.get(at));
            step.map(|step| (number, step)).ok_or_else(|| {
                let last = (first + steps.len()).saturating_sub(1);
                Error::about(Setting::Steps, format!("names step {number}, which cannot be shown"))
                    .advise(format!("choose from {first} to {last}"))
            })
        };
        chosen.iter().map(step).collect()
    }

    /// The end of a title, if steps were chosen.
    fn words(&self) -> Option<String> {
        let Self::Chosen(chosen) = self else { return None };
        let numbers = Vec::from_iter(chosen.iter().map(usize::to_string)).join(", ");
        Some(format!(", step{} {numbers}", if chosen.len() > 1 { "s" } else { "" }))
    }
}

/// A board for each step that is shown, in reading order.
pub fn strip(search: &Search, trace: &Trace, shown: &Shown) -> Result<Picture> {
    let (empty, steps) = (empty(search), shown.of(trace.steps(), 0)?);
    check_room(steps.len(), shown)?;
    let panel = |(number, step): (usize, &Step)| {
        let sentence =
            step.sentence().replace("column ", "column\u{a0}").replace("row ", "row\u{a0}");
        Ok(diagram(&empty, trace, step)?.caption(format!("{number}. {sentence}")))
    };
    let panels = steps.into_iter().map(panel).collect::<Result<Vec<_>>>()?;
    let title =
        shown.words().map(|end| format!("{} on the {}{end}", trace.method(), trace.graph()));
    Picture::strip(&title.unwrap_or_else(|| trace.title()), &panels)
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

/// The puzzle, and its board after each deduction that is shown.
pub fn deductions(search: &Search, explanation: &Explanation, shown: &Shown) -> Result<Picture> {
    let (graph, steps) = (search.spec().graph, shown.of(explanation.steps(), 1)?);
    let (count, start) = (steps.len(), figures::constraints(search).with_region_names());
    check_room(count + 1, shown)?;
    let after = |(number, step): (usize, &Deduction)| {
        let board = start.clone().tinted(Tint::Struck, ruled_out(graph, step));
        board.pieces(step.stars().iter().copied()).caption(format!("{number}. {step}"))
    };
    let mut panels = vec![start.clone().caption("The puzzle.")];
    panels.extend(steps.into_iter().map(after));
    let end = shown.words().unwrap_or_else(|| match count < explanation.steps().len() {
        true => format!(", the first {count} steps"),
        false => format!(". {}", explanation.ending()),
    });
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

fn check_room(boards: usize, shown: &Shown) -> Result {
    let most = Picture::MAX_GALLERY - 1;
    let cause = format!("a strip holds {most} steps");
    match shown {
        _ if boards <= Picture::MAX_GALLERY => Ok(()),
        Shown::First(_) => Err(figures::too_many(cause, most)),
        Shown::Chosen(_) => Err(Error::too_large(cause).advise("choose fewer")),
    }
}

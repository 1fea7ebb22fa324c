//! The output of `explain` for a puzzle that a person solves.

use std::io::{BufWriter, Write};

use queens::{
    Graph, Square,
    front::steps::Shown,
    puzzle::{Deduction, Explanation},
};
use serde_json::json;

use crate::{failure::Result, options::Format, output::Output};

/// Each step under its number, with the board after each that places a star.
pub fn write(
    graph: &Graph,
    explanation: &Explanation,
    wanted: &Shown,
    format: Format,
    out: &mut Output,
) -> Result {
    let (mut out, steps) = (BufWriter::new(out), wanted.of(explanation.steps(), 1)?);
    let is_chosen = matches!(wanted, Shown::Chosen(_));
    let difficulty = explanation.difficulty().map(|difficulty| difficulty.to_string());
    if format == Format::Json {
        let names = |vertices: &[usize]| Vec::from_iter(vertices.iter().map(|&v| graph.name(v)));
        let step = |(_, step): (_, &Deduction)| {
            let (text, level) = (step.to_string(), step.difficulty().to_string());
            let (stars, open) = (names(step.stars()), names(step.open()));
            json!({"text": text, "difficulty": level, "stars": stars, "open": open})
        };
        let steps = Vec::from_iter(steps.into_iter().map(step));
        let all = json!({"steps": steps, "ending": explanation.ending(), "difficulty": difficulty});
        writeln!(out, "{all}")?;
        return Ok(out.flush()?);
    }
    writeln!(out, "deductions on the {graph}\n")?;
    if graph.regions().is_some() {
        write_board(graph, &[], &Vec::from_iter(0..graph.vertex_count()), &mut out)?;
    }
    let mut steps = steps.into_iter().peekable();
    let mut shown = 0;
    while let Some((number, step)) = steps.next() {
        writeln!(out, "{number:>3}. {step} ({})", step.difficulty())?;
        let next_places =
            steps.peek().is_some_and(|(_, next)| next.stars().len() > step.stars().len());
        // A run of forced stars gets one board.
        if step.stars().len() > shown && !next_places || steps.peek().is_none() || is_chosen {
            shown = step.stars().len();
            writeln!(out)?;
            write_board(graph, step.stars(), step.open(), &mut out)?;
        }
    }
    if let Some(more @ 1..) = explanation.steps().len().checked_sub(wanted.last()) {
        writeln!(out, "{more} more steps follow.")?;
    }
    writeln!(out, "{}", explanation.ending())?;
    difficulty.iter().try_for_each(|difficulty| writeln!(out, "difficulty: {difficulty}"))?;
    Ok(out.flush()?)
}

/// An open square shows its region, and one that is ruled out a dot.
fn write_board(graph: &Graph, stars: &[usize], open: &[usize], out: &mut impl Write) -> Result {
    let side = graph.vertex_count().isqrt();
    let name =
        |vertex| graph.regions().map_or("o", |regions| regions.name(regions.of_vertex(vertex)));
    let letters = |column| Square::new(0, column).column_name();
    let widths = (0..side * side)
        .map(|vertex| name(vertex).chars().count().max(letters(vertex % side).len()));
    let width = 1 + widths.max().unwrap_or(0);
    for row in (0..side).rev() {
        let mark = |vertex| match (stars.contains(&vertex), open.contains(&vertex)) {
            (true, _) => "*",
            (_, true) => name(vertex),
            _ => ".",
        };
        let marks = (row * side..(row + 1) * side).map(|at| format!("{:>width$}", mark(at)));
        writeln!(out, "{:>7} |{}", row + 1, String::from_iter(marks))?;
    }
    let columns = (0..side).map(|column| format!("{:>width$}", letters(column)));
    Ok(writeln!(out, "{:9}{}\n", "", String::from_iter(columns))?)
}

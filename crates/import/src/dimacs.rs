//! DIMACS and PACE: a `p` line, and then edges between numbers from 1, with or without `e`.

use queens_graph::Weight;

use crate::{
    Input, Result,
    builder::{Builder, Dropped},
    error::{OnLine, quote},
    headings::is_among,
    text::{self, number, vertex_number, words},
};

fn is_comment(first_word: &str) -> bool {
    first_word.eq_ignore_ascii_case("c") || first_word.starts_with(['#', '%'])
}

/// The vertices and edges that a `p` line promises.
fn header(line: &str) -> Option<(usize, usize)> {
    match words(line).take(5).collect::<Vec<_>>()[..] {
        ["p" | "P", problem, vertices, edges] if number(problem).is_none() => {
            number(vertices).zip(number(edges))
        }
        _ => None,
    }
}

/// Whether the text has a `p` line near its start, or edges that only DIMACS would write so.
pub(crate) fn is_dimacs(text: &str) -> bool {
    let lines = text::lines(text).filter(|(_, line)| !words(line).next().is_some_and(is_comment));
    let start: Vec<Vec<_>> = lines.take(8).map(|(_, line)| words(line).take(5).collect()).collect();
    let is_header = |line: &Vec<&str>| match line[..] {
        ["p" | "P", problem, _, ..] => {
            let is_known = is_among(&problem.to_lowercase(), "edge edges col clq tw ds td cnf");
            is_known || problem.len() > 1 && header(&line.join(" ")).is_some()
        }
        _ => false,
    };
    let is_edge = |line: &Vec<&str>| match line[..] {
        ["e" | "E", a, b] => number(a).and(number(b)).is_some(),
        _ => false,
    };
    start.iter().any(is_header) || !start.is_empty() && start.iter().all(is_edge)
}

pub(crate) fn read(text: &str) -> Result<Input> {
    let mut builder = Builder::default();
    let (mut promised, mut is_geometric) = (None, false);
    // A vertex without an `n` line weighs 1, unless its line may be one that could not be read.
    let mut default_weight = Some(Weight::from(1));
    // Prose is harmless before the header and after the last edge. Between edges it is damage.
    let mut prose: Option<(usize, &str)> = None;
    for (at, line) in text::lines(text) {
        let mut words = words(line);
        let Some(first) = words.next().filter(|first| !is_comment(first)) else { continue };
        let first_end = match first {
            "p" | "P" if promised.is_some() => {
                bail_at!(at, "a second `p` line; keep one graph in a file")
            }
            "p" | "P" => {
                promised = Some((at, read_header(line).on(at)?));
                skip(prose.take(), &mut builder);
                continue;
            }
            "n" | "N" | "v" | "V" => {
                let vertex =
                    vertex_number(words.next(), promised.map_or(0, |(_, (count, _))| count));
                let is_weight = first.eq_ignore_ascii_case("n");
                match (vertex, words.next(), words.next()) {
                    (Ok(vertex), Some(weight), None) if is_weight || !is_geometric => {
                        builder.weight(vertex, weight)
                    }
                    // Words are split at a decimal comma too.
                    (Ok(vertex), Some(whole), Some(fraction)) if is_weight => {
                        let weight = format!("{whole},{fraction}");
                        let is_decimal = line.split_whitespace().next_back() == Some(&weight);
                        builder.weight(vertex, if is_decimal { &weight } else { line })
                    }
                    _ => {
                        default_weight.take_if(|_| is_weight || !is_geometric);
                        builder.discard(Dropped::Weights);
                    }
                }
                continue;
            }
            // The dimension and the parameters of a geometric graph, whose `v` lines are points.
            "d" | "D" | "x" | "X" if promised.is_some() => {
                is_geometric = true;
                continue;
            }
            "e" | "E" => words.next(),
            "a" | "A" if promised.is_some() && words.clone().next().and_then(number).is_some() => {
                builder.discard(Dropped::Directions);
                words.next()
            }
            _ if promised.is_some() && number(first).is_some() => Some(first),
            _ => {
                prose = prose.or(Some((at, line)));
                continue;
            }
        };
        let Some((_, (vertex_count, _))) = promised else {
            bail_at!(at, "an edge before any `p` line; start with `p edge VERTICES EDGES`");
        };
        if let Some((at, line)) = prose {
            bail_at!(at, "{} is no edge; start a comment with `c`", quote(line));
        }
        let vertex = |word| vertex_number(word, vertex_count).on(at);
        builder.edge(vertex(first_end)?, vertex(words.next())?).on(at)?;
        if words.next().is_some_and(|word| !is_comment(word)) {
            builder.discard(Dropped::Weights);
        }
    }
    let Some((at, (vertex_count, edge_count))) = promised else {
        bail!("there is no `p` line; start with `p edge VERTICES EDGES`");
    };
    check_edge_count(&mut builder, edge_count).on(at)?;
    skip(prose, &mut builder);
    Ok(Input { default_weight, ..builder.numbered(vertex_count)? })
}

fn skip(prose: Option<(usize, &str)>, builder: &mut Builder) {
    if let Some((at, line)) = prose {
        builder.warn(format!("the text at line {at} is skipped: {}", quote(line)));
    }
}

fn read_header(line: &str) -> Result<(usize, usize)> {
    // Formulas, and the hitting sets of PACE, have such a header too.
    let problem = words(line).nth(1).unwrap_or_default().to_lowercase();
    let is_graph = !problem.contains("cnf") && !is_among(&problem, "hs htd sat");
    let Some((vertices, edges)) = header(line).filter(|_| is_graph) else {
        bail!("{} is no graph's header; write `p edge VERTICES EDGES`", quote(line));
    };
    Ok((Builder::check_vertex_count(vertices)?, edges))
}

/// Headers count the lines, or the edges that are each listed twice, or twice the lines.
fn check_edge_count(builder: &mut Builder, promised: usize) -> Result {
    let lines = builder.edges.len();
    if lines == promised {
        return Ok(());
    }
    let mut distinct: Vec<_> = builder.edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let counts = format!("the header promises {promised} edges, and {lines} follow");
    if 2 * lines == promised && distinct.len() == lines {
        builder.warn(format!("{counts}; it is taken to count each edge twice"));
    } else if lines < promised {
        return text::check_promise(promised, lines, "edges");
    } else if distinct.len() != promised {
        builder.warn(format!("{counts}; all are read"));
    }
    Ok(())
}

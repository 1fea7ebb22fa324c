//! A report for people.

use std::fmt;

use super::{Report, partition};
use crate::{Eigenvalue, Finding, Value, Witness, value::joined};

/// The most entries that are shown of a list of single words, and of any other.
const MOST_WORDS: usize = 16;
const MOST_ENTRIES: usize = 8;

/// The columns of a narrow terminal.
const LINE: usize = 80;

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown =
            || self.findings.iter().filter(|own| self.shows_skipped || !own.1.value.is_skipped());
        let width = shown().map(|(invariant, _)| invariant.name().len()).max().unwrap_or(0);
        writeln!(f, "{}", self.graph)?;
        for (invariant, Finding { value, witness, evidence }) in shown() {
            // The spectrum's line is long enough without its evidence.
            let is_shown = !evidence.is_empty() && !matches!(value, Value::Spectrum(_));
            let mut notes = Vec::from_iter(is_shown.then(|| evidence.clone()));
            notes.extend(witness.as_ref().map(|witness| self.describe(witness)));
            let text = format!("{:8}  {}", summary(value), notes.join("; "));
            for (at, line) in wrapped(&text, LINE.saturating_sub(width + 2)).iter().enumerate() {
                let name = if at == 0 { invariant.name() } else { "" };
                writeln!(f, "{name:width$}  {}", line.trim_end())?;
            }
        }
        Ok(())
    }
}

impl Report<'_> {
    fn describe(&self, witness: &Witness) -> String {
        let name = |&vertex: &usize| self.graph.name(vertex).escape_debug().to_string();
        let names = |vertices: &[usize], most| cut(vertices.iter().map(name), most, " ");
        let class = |class: &Vec<usize>| format!("{{{}}}", names(class, MOST_ENTRIES));
        let pair = |(a, b): &(usize, usize)| format!("{}–{}", name(a), name(b));
        match witness {
            Witness::Set(set) => names(set, MOST_WORDS),
            Witness::Cycle(cycle) => format!("cycle {}", names(cycle, MOST_ENTRIES)),
            Witness::Classes(classes) => cut(partition(classes).iter().map(class), 2, " "),
            Witness::Edges(edges) => cut(edges.iter().map(pair), MOST_ENTRIES, " "),
            Witness::EdgeClasses(classes) => {
                let first = self.graph.edges().zip(classes).filter(|own| *own.1 == 0);
                let pairs = first.map(|(edge, _)| pair(&(edge.source(), edge.target())));
                format!("the first colour has {}", cut(pairs, 4, " "))
            }
        }
    }
}

/// Breaks `text` between its phrases, and between the words of one that is too long by itself.
fn wrapped(text: &str, room: usize) -> Vec<String> {
    let width = |text: &str| text.chars().count();
    let fits = |line: &str, more: &str| width(line) + width(more.trim_end()) <= room;
    let words: Vec<_> = text.trim_end().split_inclusive(' ').collect();
    let goes_on = |word: &&str, next: &&str| {
        !word.trim_end().ends_with([';', ',', ':', '}']) || next.starts_with('…')
    };
    let mut lines = vec![String::new()];
    for phrase in words.chunk_by(goes_on) {
        let whole = phrase.concat();
        let unbroken = [whole.as_str()];
        for part in if fits("", &whole) { &unbroken } else { phrase } {
            match lines.last_mut() {
                Some(line) if line.is_empty() || fits(line, part) => *line += part,
                _ => lines.push((*part).to_owned()),
            }
        }
    }
    lines
}

fn summary(value: &Value) -> String {
    match value {
        Value::Real(real) => format!("{real:.6}"),
        Value::Degrees(degrees) => {
            cut(degrees.iter().map(|&(degree, count)| times(degree, count)), MOST_ENTRIES, ", ")
        }
        Value::Polynomial(coefficients) => cut(coefficients.iter(), MOST_WORDS, " "),
        Value::SignedPolynomial(coefficients) => cut(coefficients.iter(), MOST_WORDS, " "),
        Value::Spectrum(spectrum) => spectrum_summary(spectrum),
        _ => value.to_string(),
    }
}

fn spectrum_summary(spectrum: &[Eigenvalue]) -> String {
    let entry = |one: &Eigenvalue| times(one, one.multiplicity);
    let [least, .., greatest] = spectrum else { return spectrum.iter().map(entry).collect() };
    let integers = spectrum.iter().filter(|one| one.integer().is_some());
    let integers = cut(integers.map(entry), MOST_ENTRIES, ", ");
    let integers = if integers.is_empty() { "none" } else { &integers };
    format!("{} values from {least} to {greatest}; integers: {integers}", spectrum.len())
}

fn cut(mut items: impl Iterator<Item = impl ToString>, most: usize, separator: &str) -> String {
    let shown = joined(items.by_ref().take(most), separator);
    if items.next().is_some() { format!("{shown}{separator}…") } else { shown }
}

fn times(value: impl fmt::Display, count: usize) -> String {
    if count == 1 { value.to_string() } else { format!("{value} (×{count})") }
}

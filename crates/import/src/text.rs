//! The lines, words and numbers of a text.

use queens_graph::Graph;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{Error, Result, error::quote};

/// The bytes from which a binary file or a stream of graph6 lines is recognised.
pub(crate) const HEAD: usize = 1 << 16;

/// The text in Unicode's composed form, with `\n` between lines and no invisible marks.
pub(crate) fn cleaned(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    }
    if text.contains('\r') {
        // Where there are line feeds too, a carriage return between quotes is part of a name.
        let keeps_quoted = text.contains('\n') && text.matches('"').count().is_multiple_of(2);
        let end_lines = |(at, part): (usize, &str)| {
            if keeps_quoted && at % 2 == 1 { part.to_owned() } else { part.replace('\r', "\n") }
        };
        text = text.split_inclusive('"').enumerate().map(end_lines).collect();
    }
    if !text.is_ascii() {
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}'));
        if !is_nfc(&text) {
            text = text.nfc().collect();
        }
    }
    // The end-of-file mark of DOS.
    text.truncate(text.trim_end_matches('\x1a').len());
    text
}

/// The words of a line, between spaces or whatever a spreadsheet has put around them.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
        .filter(|w| !w.is_empty())
}

/// Whether the text starts as a failed formula does.
pub(crate) fn is_failed_cell(text: &str) -> bool {
    let errors = "N/A REF! VALUE! NAME? DIV/0! NUM! NULL! SPILL! CALC! ERROR! BEZUG! WERT!";
    text.strip_prefix('#').is_some_and(|rest| errors.split(' ').any(|own| rest.starts_with(own)))
}

/// Whether a line starts with one of these marks, and not with a failed formula.
pub(crate) fn is_comment(line: &str, marks: &[char]) -> bool {
    line.starts_with(marks) && !is_failed_cell(line)
}

/// The text below any comments. JSON has none, but people put some above it.
pub(crate) fn below_comments(mut text: &str) -> &str {
    while ["#", "//"].iter().any(|mark| text.trim_start().starts_with(mark)) {
        text = text.trim_start().split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}

/// Splits off the first `length` bytes.
pub(crate) fn take<'t>(rest: &mut &'t str, length: usize) -> &'t str {
    let taken;
    (taken, *rest) = rest.split_at(length);
    taken
}

/// The lines that are neither blank nor comments.
pub(crate) fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).filter(|(_, line)| !is_comment(line.trim_start(), &['#', '%']))
}

/// The vertex that a word numbers from 1.
pub(crate) fn vertex_number(word: Option<&str>, vertex_count: usize) -> Result<usize> {
    let word = word.ok_or_else(|| Error::invalid("half an edge; the file may be cut short"))?;
    let Some(number) = number(word).filter(|number| (1..=vertex_count).contains(number)) else {
        bail!("{} is no vertex; the header numbers them from 1 to {vertex_count}", quote(word));
    };
    Ok(number - 1)
}

/// The vertex with this name, or with this number as a spreadsheet spells it.
pub(crate) fn named_vertex(graph: &Graph, name: &str) -> Result<usize> {
    let padded = |width: usize| graph.vertex(&format!("{:0width$}", number(name)?)).ok();
    // A spreadsheet drops the zeros in front of a number.
    let as_number =
        || padded(0).or_else(|| padded(graph.name(graph.vertex_count().checked_sub(1)?).len()));
    graph.vertex(name).or_else(|error| as_number().ok_or(error))
}

/// Fails unless as many edges or entries were `found` as a header `promised`.
pub(crate) fn check_promise(promised: usize, found: usize, things: &str) -> Result {
    if promised != found {
        let remedy = "the file may be cut short, or else correct the header";
        bail!("the header promises {promised} {things}, and {found} follow; {remedy}");
    }
    Ok(())
}

/// Any number, with a decimal point or a decimal comma.
pub(crate) fn real(text: &str) -> Option<f64> {
    let value = text.parse().or_else(|_| text.replacen(',', ".", 1).parse());
    value.ok().filter(|value: &f64| value.is_finite())
}

/// The lines that hold more than separators, trimmed of spaces, with their numbers from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_content = |c: char| !c.is_whitespace() && !matches!(c, ',' | ';');
    let trimmed =
        text.lines().map(|line| line.trim_matches(|c: char| c != '\t' && c.is_whitespace()));
    (1..).zip(trimmed).filter(move |(_, line)| line.contains(is_content))
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number, perhaps as a spreadsheet spells it: `07` or `7.0`. Too large is `usize::MAX`.
pub(crate) fn number(text: &str) -> Option<usize> {
    let digits = match text.split_once('.') {
        Some((digits, "0" | "00")) => digits,
        _ => text,
    };
    is_number(digits).then(|| digits.parse().unwrap_or(usize::MAX))
}

//! From bytes, however they were saved, to one clean form of text.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use queens_base::{Hint, Setting};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{Error, MAX_BYTES, error::quote, foreign, graphml};

/// The bytes from which a binary file or a stream of graph6 lines is recognised.
pub(crate) const HEAD: usize = 1 << 16;

pub(crate) fn too_large() -> Error {
    Error::too_large(format!(
        "the input is past the limit of {} MiB; use a smaller one",
        MAX_BYTES >> 20
    ))
}

/// Reads all of `source` as text in Unicode's composed form, with `\n` between lines and no byte
/// order mark. Fails if it is not in its encoding.
pub(crate) fn read(
    source: &mut dyn Read,
    encoding: Option<&'static Encoding>,
) -> Result<String, Error> {
    let (text, misfit) = read_lossy(source, encoding)?;
    misfit.map_or(Ok(text), Err)
}

/// The same, with U+FFFD for bytes that are not in the encoding, and the error that they would cause.
pub(crate) fn read_lossy(
    source: &mut dyn Read,
    encoding: Option<&'static Encoding>,
) -> Result<(String, Option<Error>), Error> {
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    // An endless binary stream is refused at its start.
    source.by_ref().take(HEAD as u64).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    decode(&bytes, encoding)?;
    source.read_to_end(&mut bytes).map_err(Error::unreadable)?;
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { decode(&bytes, encoding) }
}

fn decode(
    bytes: &[u8],
    given: Option<&'static Encoding>,
) -> Result<(String, Option<Error>), Error> {
    foreign::check_bytes(bytes)?;
    let (text, encoding, is_damaged) = given.unwrap_or_else(|| encoding_of(bytes)).decode(bytes);
    if text.contains('\0') {
        return Err(Error::invalid("this is a binary file; save it as text"));
    }
    let text = cleaned(text.into_owned());
    let misfit = is_damaged.then(|| {
        let excel = Hint::Set(Setting::Encoding, "windows-1252".into());
        let line = line_at(&text, text.find('\u{fffd}').unwrap_or(0));
        Error::at(line, format!("the text is not {}", encoding.name()))
            .hint_if(excel, "if it is from Excel in Western Europe or America")
            .advise("save it as UTF-8")
    });
    Ok((text, misfit))
}

/// The encoding that the bytes state, unless a byte order mark overrules it. None is guessed.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => graphml::declared_encoding(bytes).unwrap_or(UTF_8),
    }
}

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

/// The lines that are neither blank nor comments.
pub(crate) fn data_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).filter(|(_, line)| !line.trim_start().starts_with(['#', '%']))
}

/// The vertex that a word numbers from 1.
pub(crate) fn vertex_number(word: Option<&str>, vertex_count: usize) -> Result<usize, Error> {
    let word = word.ok_or_else(|| Error::invalid("half an edge; the file may be cut short"))?;
    match number(word) {
        Some(number) if (1..=vertex_count).contains(&number) => Ok(number - 1),
        _ => Err(Error::invalid(format!(
            "{} is no vertex; the header numbers them from 1 to {vertex_count}",
            quote(word)
        ))),
    }
}

/// Fails unless as many edges or entries were `found` as a header `promised`.
pub(crate) fn check_promise(promised: usize, found: usize, things: &str) -> Result<(), Error> {
    if promised == found {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "the header promises {promised} {things}, and {found} follow; the file may be cut short, or else correct the header"
    )))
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

//! From bytes, however they were saved, to one clean form of text.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{Error, MAX_BYTES};

pub(crate) fn too_large() -> Error {
    Error::new(format!("the input is past the limit of {} MiB; use a smaller one", MAX_BYTES >> 20))
}

/// Reads and decodes all of `source`.
pub(crate) fn read(source: impl Read) -> Result<String, Error> {
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    // An endless binary stream is refused at its start.
    source.by_ref().take(1 << 16).read_to_end(&mut bytes)?;
    decode(bytes.clone())?;
    source.read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { decode(bytes) }
}

/// Text in Unicode's composed form, with `\n` between lines and no byte order mark.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<String, Error> {
    let packed: [(&[u8], &str); 4] = [
        (b"\x1f\x8b", "gzip"),
        (b"PK\x03\x04", "zip"),
        (b"\xfd7zXZ", "xz"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
    ];
    if let Some((_, name)) = packed.into_iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::new(format!("this is a {name} file; unpack it, or save it as text")));
    }
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
        [1..=255, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    bytes.drain(..mark);
    let decoded = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    };
    let mut text = if encoding == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| decoded(WINDOWS_1252, error.as_bytes()))
    } else {
        decoded(encoding, &bytes)
    };
    if text.contains('\0') {
        return Err(Error::new("this is a binary file; save it as text"));
    }
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_ascii() {
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}'));
        if !is_nfc(&text) {
            text = text.nfc().collect();
        }
    }
    // The end-of-file mark of DOS.
    text.truncate(text.trim_end_matches('\x1a').len());
    Ok(text)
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

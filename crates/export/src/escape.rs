//! Users' text, made to stay text in each language.

use std::borrow::Cow;

/// A DOT id. Backslashes are doubled, since no quoted id can end in a single one.
pub(crate) fn dot_id(name: &str) -> Cow<'_, str> {
    const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name));
    if is_word || is_number && !name.is_empty() { name.into() } else { dot_string(name).into() }
}

/// A quoted DOT label that Graphviz shows as `text`.
pub(crate) fn dot_label(text: &str) -> String {
    dot_string(&text.replace('&', "&amp;"))
}

/// Graphviz fails on a quoted string past 16,384 bytes, so a long one is joined from pieces.
fn dot_string(text: &str) -> String {
    let mut quoted = String::from('"');
    for (at, character) in text.chars().enumerate() {
        if at % 4000 == 3999 {
            quoted.push_str("\" + \"");
        }
        if matches!(character, '"' | '\\') {
            quoted.push('\\');
        }
        quoted.push(character);
    }
    quoted + "\""
}

/// Text for an XML element or a double-quoted attribute. What XML cannot hold becomes U+FFFD.
pub(crate) fn xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\t' | '\n' | '\r' => escaped.push_str(&format!("&#{};", character as u8)),
            _ if is_xml(character) => escaped.push(character),
            _ => escaped.push(char::REPLACEMENT_CHARACTER),
        }
    }
    escaped
}

pub(crate) fn is_xml(character: char) -> bool {
    matches!(character, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// A name as one field of a line, quoted as in CSV unless it is a plain word.
pub(crate) fn field(name: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
    if name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain) {
        name.into()
    } else {
        format!("\"{}\"", name.replace('"', "\"\"")).into()
    }
}

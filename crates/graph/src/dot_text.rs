//! Users' text, made to stay text in DOT, for the writers of graphs and of search trees.

use std::borrow::Cow;

/// Graphviz fails on a token past 16,384 bytes, and a character takes up to four.
const LONGEST_PIECE: usize = 4000;

/// A DOT id. Backslashes are doubled, since no quoted id can end in a single one.
pub fn dot_id(name: &str) -> Cow<'_, str> {
    const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name));
    let is_bare = (is_word || is_number) && (1..LONGEST_PIECE).contains(&name.len());
    if is_bare { name.into() } else { dot_string(name).into() }
}

/// A quoted DOT label that Graphviz shows as `text`.
pub fn dot_label(text: &str) -> String {
    dot_string(&text.replace('&', "&amp;"))
}

/// A quoted string. A long one is joined from pieces.
fn dot_string(text: &str) -> String {
    let mut quoted = String::from('"');
    for (at, character) in text.chars().enumerate() {
        if at % LONGEST_PIECE == LONGEST_PIECE - 1 {
            quoted.push_str("\" + \"");
        }
        if matches!(character, '"' | '\\') {
            quoted.push('\\');
        }
        quoted.push(character);
    }
    quoted + "\""
}

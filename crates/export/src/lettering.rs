//! Text as pictures show it.

/// A longer name is cut short.
const LONGEST_NAME: usize = 32;

/// At least the width of `text` in DejaVu Sans, which is among the widest fonts.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let width = |c: char| match c {
        ' ' | ',' | '.' | ':' | ';' | 'i' | 'j' | 'l' | '-' | 'f' | 't' | 'r' | '(' | ')' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' | 'ß'..='ÿ' | '\u{a0}' => 0.64,
        _ if c.is_ascii() => 0.84,
        _ => 1.0,
    };
    size * text.chars().map(width).sum::<f64>()
}

/// The text on one line, with U+FFFD for each other control character.
pub(crate) fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// A name that is short enough to be a label.
pub(crate) fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

//! Users' text, made to stay text in each language.

use std::borrow::Cow;

pub(crate) use queens_graph::{dot_id, dot_label};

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

/// The inside of a GML string, which is printable ASCII with XML's character references.
pub(crate) fn gml(text: &str) -> String {
    let spell = |character| match character {
        '&' => "&amp;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => character.to_string(),
        _ => format!("&#{};", u32::from(character)),
    };
    text.chars().map(spell).collect()
}

/// A name as a cell of CSV. A spreadsheet would run one that starts like a formula, even in quotes,
/// and would take an empty one for none. Those get an apostrophe in front, as does one that would
/// look as if it had got one.
pub fn cell(name: &str) -> Cow<'_, str> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let bare = name.trim_start_matches('\'');
    let is_formula = bare.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !name.strip_prefix('-').is_some_and(is_digits);
    if is_formula || bare.is_empty() {
        field(&format!("'{name}")).into_owned().into()
    } else if name.split('.').all(is_digits)
        && !name.parse::<u32>().is_ok_and(|n| n.to_string() == name)
    {
        // Without quotes, `07` and `7.0` would both be read as 7.
        format!("\"{name}\"").into()
    } else {
        field(name)
    }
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

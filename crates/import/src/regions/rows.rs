//! The rows of a region puzzle, whether they are lines, lists in brackets, or all on one line.

use super::heading;
use crate::text;

/// More rows than this, or more names in one, are no region puzzle.
const MOST_ROWS: usize = 200;
const MOST_NAMES: usize = 1100;
/// Fewer squares on a line are a row, and not a whole grid.
const LEAST_FOLDED: usize = 16;

/// The names in a row, with its line.
pub(super) type Row = (usize, Vec<String>);

/// A line's number and its text.
pub(super) type Line<'t> = (usize, &'t str);

/// The rows, and the lines that are comments or give the stars.
pub(super) fn split(text: &str) -> (Vec<Row>, Vec<Line<'_>>) {
    if text.trim_start().starts_with('{') {
        return split_object(text).unwrap_or_default();
    }
    let is_comment = |&(_, line): &Line| {
        line.trim_start().starts_with(['#', '%']) || heading::is_only_stars(line)
    };
    let lines = text::lines(text).take(MOST_ROWS + MOST_NAMES);
    let (comments, lines): (Vec<_>, Vec<_>) = lines.partition(is_comment);
    (rows_of(&lines), comments)
}

/// A JSON object with the grid, and perhaps the stars.
fn split_object(text: &str) -> Option<(Vec<Row>, Vec<Line<'_>>)> {
    let object: serde_json::Value = serde_json::from_str(text).ok()?;
    let keys = ["regions", "colorRegions", "grid", "board"];
    let grid = keys.into_iter().find_map(|key| object.get(key).filter(|grid| grid.is_array()))?;
    let stars = text.find("\"stars\"").map(|start| {
        let member = text[start..].split([',', '}']).next().unwrap_or_default();
        (text::line_at(text, start), member)
    });
    let is_understood = stars.is_none_or(|(_, member)| heading::is_only_stars(member));
    is_understood.then(|| (rows_of(&[(1, &grid.to_string())]), Vec::from_iter(stars)))
}

/// From the first bracket on, a row ends at a closing bracket, and no longer with its line.
fn rows_of(lines: &[Line]) -> Vec<Row> {
    let (mut rows, mut is_open) = (Vec::<Row>::new(), false);
    for &(at, line) in lines {
        for part in line.split_inclusive([']', '/']).take(MOST_ROWS) {
            let is_gap = |c: char| c.is_whitespace() || ",;|\"'[]/".contains(c);
            let words = part.split(is_gap).filter(|word| !word.is_empty()).take(MOST_NAMES);
            match rows.last_mut() {
                Some((_, row)) if is_open => row.extend(words.map(String::from)),
                _ => rows.push((at, words.map(String::from).collect())),
            }
            is_open = (is_open || part.trim_start_matches([',', ' ']).starts_with('['))
                && !part.ends_with(']');
        }
    }
    rows.retain(|(_, words)| !words.is_empty());
    rows.truncate(MOST_ROWS);
    // A last line of words that are each as long as they are many has a word for each row.
    if let [.., (at, words)] = &rows[..]
        && rows.len() < words.len()
        && words.iter().all(|word| word.chars().count() == words.len())
        && rows.iter().filter(|(_, own)| own.len() == words.len()).count() == 1
    {
        let spread = Vec::from_iter(words.iter().map(|word| (*at, vec![word.clone()])));
        rows.splice(rows.len() - 1.., spread);
    }
    rows.into_iter().map(|(at, words)| (at, names(words))).collect()
}

/// A lone word has a name in each character.
fn names(words: Vec<String>) -> Vec<String> {
    let name = |word: String| text::number(&word).map_or(word, |number| number.to_string());
    match &words[..] {
        [word] => word.chars().take(MOST_NAMES).map(String::from).collect(),
        _ => words.into_iter().map(name).collect(),
    }
}

/// Folds the last row into a square, if it is long enough to be the whole grid. Tells whether it did.
pub(super) fn fold_last(rows: &mut Vec<Row>) -> bool {
    let [above @ .., (at, names)] = &rows[..] else { return false };
    let side = names.len().isqrt();
    let is_whole = names.len() >= LEAST_FOLDED
        && side * side == names.len()
        && above.len() <= super::MOST_TITLES
        && above.iter().all(|(_, own)| own.len() != names.len());
    if is_whole {
        let folded = Vec::from_iter(names.chunks(side).map(|row| (*at, row.to_vec())));
        rows.splice(rows.len() - 1.., folded);
    }
    is_whole
}

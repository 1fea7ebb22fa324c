//! What the words of a heading say about its column.

use crate::error::quote;

/// The words that tell an edge's first end from its second, as in `from_user` and `to_user`.
const SIDES: [[&str; 2]; 12] = [
    ["source src", "target tgt dst dest destination"],
    ["from", "to"],
    ["origin", "dest destination"],
    ["start begin", "end"],
    ["first", "second"],
    ["tail", "head"],
    ["parent", "child"],
    ["left", "right"],
    ["1", "2"],
    ["a", "b"],
    ["u", "v"],
    ["i", "j"],
];
/// The pairs before this one head the ends of edges more often than anything else.
pub(crate) const PLAIN_SIDES: usize = 3;
/// The pairs before this one are words, and the rest single characters.
pub(crate) const WORDED_SIDES: usize = 8;
/// These may also number the vertices themselves.
pub(crate) const TWIN_SIDES: [usize; 2] = [8, 9];

const VERTICES: &str = "person square endpoint protein gene user author actor character student \
                        player item word city station airport country team page col column exam course";
const VALUES: &str = "weight weights w value cost count score distance length capacity amount \
                      rating time date timestamp year duration type kind label relation colour color";

/// The headings that say that their column has the vertices, the likeliest first.
pub(crate) const NAMES: [&str; 4] = ["name", "node", "vertex", "square"];
/// The other words that head a list or its row numbers, in the singular. R heads any vector `x`.
const LISTS: &str =
    "vertices queen piece row column col id index label set cover solution placement x y";

pub(crate) fn is_name(heading: &str) -> bool {
    NAMES.iter().any(|name| heading.eq_ignore_ascii_case(name))
}

pub(crate) fn is_weight(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("weight")
}

/// Whether a word in lower case is usual above a list of vertices.
pub(crate) fn heads_list(word: &str) -> bool {
    let singular = word.strip_suffix('s').filter(|one| one.len() > 1).unwrap_or(word);
    word.is_empty() || is_name(singular) || is_among(word, LISTS) || is_among(singular, LISTS)
}

/// What a message calls a column: its heading if it has one, and otherwise its number.
pub(crate) fn describe(headings: &[impl AsRef<str>], column: usize) -> String {
    match headings.get(column).map_or("", AsRef::as_ref) {
        "" => format!("column {}", column + 1),
        heading => format!("the column {}", quote(heading)),
    }
}

pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

/// The words in lower case, without those that any heading may have: `FromNodeId` is `from`.
fn words(heading: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in heading.chars().take(100) {
        if c.is_uppercase() && last.is_lowercase() || c.is_numeric() != last.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        last = c;
    }
    let spaced = spaced.replace("node", " ").replace("vertex", " ");
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !["", "id", "name"].contains(word)).map(String::from).collect()
}

/// Whether a cell is made of the words that head edge lists.
pub(crate) fn is_usual(cell: &str) -> bool {
    let lists = || SIDES.iter().flatten().chain([&VERTICES, &VALUES]);
    (cell.matches(char::is_alphabetic).count() > 1 || is_among(cell, "V1 V2 v1 v2"))
        && words(cell).iter().all(|word| lists().any(|list| is_among(word, list)))
}

/// Whether a heading says that its column describes the edges.
pub(crate) fn is_value(heading: &str) -> bool {
    words(heading).iter().any(|word| is_among(word, VALUES))
}

/// The pairs of columns that are headed as two ends, each after its place in [`SIDES`].
pub(crate) fn pairs(headings: &[impl AsRef<str>]) -> Vec<(usize, [usize; 2])> {
    let words = Vec::from_iter(headings.iter().map(|heading| words(heading.as_ref())));
    let mut pairs = Vec::new();
    for (rank, sides) in SIDES.iter().enumerate() {
        let [firsts, seconds] = sides.map(|side| {
            let marked =
                (0..words.len()).filter(|&at| headings[at].as_ref().contains(char::is_alphabetic));
            Vec::from_iter(marked.filter_map(|at| {
                let mark = words[at].iter().position(|word| is_among(word, side))?;
                Some((at, [&words[at][..mark], &words[at][mark + 1..]]))
            }))
        });
        for (first, rest) in firsts {
            let twins = seconds.iter().filter(|&&(at, own)| at != first && own == rest);
            pairs.extend(twins.map(|&(second, _)| (rank, [first, second])).take(2));
        }
    }
    pairs
}

//! What the lines above a region puzzle say of its size and its stars.

use crate::{Result, error::quote, text};

/// The words of a line in lower case, with a star sign as the word `star`.
fn words(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace(['★', '☆', '⭐', '*'], " star ");
    let line = line.replace("star", " star").replace(".0", "");
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

fn count(word: &str) -> Option<usize> {
    let spelt = ["one", "two", "three", "four"].iter().position(|own| *own == word);
    text::number(word).or(spelt.map(|at| at + 1))
}

/// The number beside the word `stars`, as in `stars: 2`, `Monday, two stars` and `10x10 2★`.
pub(super) fn stars_in(line: &str) -> Option<usize> {
    let words = words(line);
    let is_star = |word: &str| matches!(word, "star" | "stars");
    let beside = |star: usize| {
        let mut pairs = words.windows(2).filter(|pair| is_star(&pair[star]));
        pairs.find_map(|pair| count(&pair[1 - star]))
    };
    let is_key =
        ["stars:", "stars=", "stars ="].iter().any(|key| line.to_lowercase().contains(key));
    if is_key { beside(0).or(beside(1)) } else { beside(1).or(beside(0)) }
}

/// Whether the line says nothing but the stars, so that it may stand anywhere.
pub(super) fn is_only_stars(line: &str) -> bool {
    line.len() < 100 && words(line).len() == 2 && stars_in(line).is_some()
}

/// The numbers of a line that has nothing else, such as `9 2` or `9x9`.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let is_gap = |c: char| c.is_whitespace() || ",;:|\"xX×".contains(c);
    line.split(is_gap).filter(|word| !word.is_empty()).map(text::number).collect()
}

pub(super) fn is_size(line: &str, side: usize) -> bool {
    numbers(line).is_some_and(|numbers| numbers == [side] || numbers == [side, side])
}

/// The stars that a line above the grid gives. Fails if it is numbers that could mean something else.
pub(super) fn stars_in_title(line: &str, side: usize, follows_size: bool) -> Result<Option<usize>> {
    let Some(numbers) = numbers(line) else { return Ok(stars_in(line)) };
    let doubt = "could be a title, or give the size and the stars";
    let doubt = invalid!("{} {doubt}, but the grid has {side} rows", quote(line));
    match numbers[..] {
        _ if is_size(line, side) => Ok(None),
        // The columns are numbered.
        [first @ (0 | 1), ..] if numbers.iter().copied().eq(first..first + side) => Ok(None),
        [stars] if follows_size => Ok(Some(stars)),
        [rows, stars] if rows == side => Ok(Some(stars)),
        [rows, columns, stars] if [rows, columns] == [side, side] => Ok(Some(stars)),
        _ => Err(doubt.advise("write the stars like `stars: 2`").advise("start a title with #")),
    }
}

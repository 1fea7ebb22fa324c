//! A Star Battle as an address of puzz.link or pzv.jp: `…?starbattle/COLUMNS/ROWS/STARS/BORDERS`.
//!
//! The borders are bits, five to a digit of base 32. First come those between neighbours in a row, and
//! then, from a new digit, those between neighbours in a column. Both run row by row from the top.

use queens_graph::Regions;

use crate::{Error, Result, text};

/// The line and what follows the name of the puzzle, if the text is one such address.
pub(super) fn find(text: &str) -> Option<(usize, &str)> {
    let mut lines = text::data_lines(text);
    let (at, line) = lines.next().filter(|_| lines.next().is_none())?;
    let (site, query) = line.trim_matches(['"', ',', ';', '\t']).split_once("starbattle")?;
    let is_address = site.is_empty() || site.ends_with('?') && !site.contains([' ', ',', '\t']);
    Some((at, query.trim_start_matches("_edit").strip_prefix('/')?)).filter(|_| is_address)
}

pub(super) fn read(address: &str) -> Result<Regions> {
    let damaged = || Error::invalid("the address is cut short or damaged; copy it again");
    let mut parts = address.split('/');
    let mut number = || parts.next().and_then(text::number).ok_or_else(damaged);
    let (columns, side, stars) = (number()?, number()?, number()?);
    if columns != side || !(1..=Regions::MAX_SIDE).contains(&side) {
        let remedy = format!("give a square one of up to {} rows", Regions::MAX_SIDE);
        bail!("the puzzle has {side} rows of {columns} squares; {remedy}");
    }
    let digits: Option<Vec<_>> =
        parts.next().unwrap_or("").chars().map(|c| c.to_digit(32)).collect();
    let half = (side * (side - 1)).div_ceil(5);
    let digits = digits.filter(|digits| digits.len() == 2 * half).ok_or_else(damaged)?;
    let is_open = |bit: usize| digits[bit / 5] >> (4 - bit % 5) & 1 == 0;
    let has_way_right = |at: usize| at % side + 1 < side && is_open(at - at / side);
    let has_way_down = |at: usize| at / side + 1 < side && is_open(5 * half + at);

    let (mut regions, mut count) = (vec![None; side * side], 0);
    for start in 0..side * side {
        if regions[start].is_some() {
            continue;
        }
        let mut pending = vec![start];
        while let Some(at) = pending.pop() {
            if regions[at].replace(count).is_none() {
                pending.extend(has_way_right(at).then_some(at + 1));
                pending.extend(has_way_down(at).then_some(at + side));
                pending.extend(at.checked_sub(1).filter(|&left| has_way_right(left)));
                pending.extend(at.checked_sub(side).filter(|&above| has_way_down(above)));
            }
        }
        count += 1;
    }
    let letter = |region: usize| ('A'..='Z').chain('a'..='z').nth(region);
    let name = |&region: &usize| letter(region).map_or_else(|| region.to_string(), String::from);
    let rows = regions.chunks(side).map(|row| row.iter().flatten().map(name));
    Regions::new(rows)?.with_stars(stars)
}

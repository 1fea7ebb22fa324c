//! Tells the titles and the header at the top of an edge list from its first edges.
//!
//! A row is data if it is like the rows below, and a header if it is unlike them or has the usual
//! headings. With signs of both or of neither, the user must say.

use queens_base::Setting;

use super::{CSV_HEADER, columns::is_year, doubts, rows::Rows};
use crate::{
    Result,
    headings::{self, PLAIN_SIDES, TWIN_SIDES, WORDED_SIDES},
    options::Options,
    row::Row,
    text::{number, real},
};

/// At most this many rows precede the edges.
const LONGEST: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Data,
    Header,
    Title,
    Unknown,
}

/// How many of the first `rows` precede the edges, and whether the last of those is a header.
pub(super) fn find(file: &Rows, rows: &[Row], options: &Options) -> Result<(usize, bool)> {
    let top = &rows[..rows.len().min(LONGEST)];
    if options.header == Some(false) || rows.is_empty() {
        return Ok((0, false));
    } else if let Some(heading) = options.headings().next() {
        let at = top.iter().position(|row| row.fields.iter().any(|own| own == heading));
        return Ok((at.unwrap_or(0) + 1, true));
    } else if file.rest.lines().next() == Some(CSV_HEADER) {
        return Ok((1, true));
    }
    let is_full = |at: usize| !is_title_shaped(&rows[at], &rows[at + 1..]);
    let mut kinds = Vec::new();
    for (at, row) in top.iter().enumerate() {
        // A row that could be an edge is a title only above headings that are no everyday words.
        let everyday = PLAIN_SIDES..WORDED_SIDES;
        let is_plain = headings::pairs(&row.fields).iter().any(|own| !everyday.contains(&own.0));
        match kind(file, row, &rows[at + 1..]) {
            Kind::Header if is_plain || !(0..at).any(is_full) => return Ok((at + 1, true)),
            Kind::Data => break,
            kind => kinds.push(kind),
        }
    }
    if options.header == Some(true) {
        let skipped = kinds.len().max(doubts::counts(rows).len()).max(1);
        let header = (0..skipped).find(|&at| is_full(at));
        return Ok(header.map_or((skipped, false), |at| (at + 1, true)));
    }
    let Some(at) = kinds.iter().position(|&kind| kind != Kind::Title) else {
        return Ok((kinds.len(), false));
    };
    if is_full(at) {
        let doubt = rows[at].refusal("could be a header or an edge");
        return Err(doubt.suggest(Setting::Header, &["yes", "no"]));
    }
    let doubt = rows[at].refusal("could be a title or a part of the graph");
    Err(doubt.advise("start a title with `#`").suggest(Setting::Header, &["no"]))
}

/// The last of the rows that has more than one name, and so shows what an edge looks like.
fn model<'r>(rows: &'r [Row]) -> Option<&'r Row<'r>> {
    rows.iter().rfind(|row| row.fields.len() > 1)
}

fn is_title_shaped(row: &Row, later: &[Row]) -> bool {
    let is_wide = |model: &Row| row.is_spaced && row.fields.len() > model.fields.len();
    row.fields.len() == 1
        || model(later).is_some_and(|model| is_wide(model) || row.is_spaced && !model.is_spaced)
            && headings::pairs(&row.fields).iter().all(|&(rank, _)| rank >= WORDED_SIDES)
}

/// Whether a name is a number, perhaps after a letter or two, as a square is.
fn is_coded(name: &str) -> bool {
    let digits = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    name.len() - digits.len() <= 2 && real(digits.trim_end_matches(':')).is_some()
}

/// What is left of a name like `user7` or `Team C` without its numbering.
fn stem(name: &str) -> Option<String> {
    let lettered = name.rsplit_once([' ', '_', '-']).filter(|(_, last)| last.len() == 1);
    let stem = lettered.map_or(name, |(stem, _)| stem).replace(char::is_numeric, "");
    (stem != name).then(|| stem.trim_end_matches([' ', '_', '-']).to_owned())
}

fn kind(file: &Rows, row: &Row, later: &[Row]) -> Kind {
    let pairs = headings::pairs(&row.fields);
    let is_worded = row.fields.iter().filter(|cell| headings::is_usual(cell)).count() > 1;
    let names_ends = is_worded && pairs.iter().any(|&(rank, _)| rank < WORDED_SIDES);
    let Some(model) = model(later) else {
        let is_header = names_ends || row.has_corner_above(later) && row.fields.len() > 2;
        return if is_header { Kind::Header } else { Kind::Data };
    };
    let shape = |row: &Row| (row.fields.len(), row.is_spaced);
    let body = || later.iter().filter(|other| shape(other) == shape(model));
    let ends = || body().flat_map(Row::ends);
    let is_numbering = row.fields.iter().zip(0..).all(|(cell, at)| number(cell) == Some(at));
    if row.has_braces || row.fields.len() == 1 && (row.has_comment || row.is_numbers()) {
        return Kind::Data;
    } else if row.has_corner_above(later) || is_numbering && ends().all(|end| real(end).is_none()) {
        // pandas numbers the columns that have no names.
        return Kind::Header;
    } else if is_numbering && !row.is_spaced && !(0..2).any(|at| file.repeats(row, at, later)) {
        return Kind::Unknown;
    }

    let is_serial = |name: &str| name.matches(char::is_numeric).count() > 2;
    let is_bare = |name: &str| !name.starts_with(char::is_alphabetic);
    let (mut recurs, mut is_like, mut is_unlike) = (false, false, false);
    for (at, cell) in row.fields.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let column = || body().filter_map(|other| other.fields.get(at)).map(|own| &**own);
        let peers = || column().chain(ends().filter(|_| at < 2));
        let is_missing =
            ["na", "nan", "n/a", "null", "none", "inf"].contains(&&*cell.to_lowercase());
        if is_missing || at >= 2 && is_year(cell) {
            continue;
        } else if real(cell).is_none() && file.repeats(row, at, later) {
            recurs = true;
        } else if is_serial(cell) && peers().any(is_serial)
            || is_coded(cell)
                && peers().any(|peer| is_coded(peer) && (is_bare(cell) || !is_bare(peer)))
            || stem(cell).is_some_and(|own| peers().any(|peer| stem(peer).as_ref() == Some(&own)))
        {
            is_like = true;
        } else {
            is_unlike |= column().next().is_some() && column().all(is_coded);
        }
    }
    if is_title_shaped(row, later) {
        let words = |name: &str| name.split(' ').count();
        let is_prose = row.fields.iter().map(|cell| words(cell)).sum::<usize>()
            > 2 * ends().map(words).max().unwrap_or(0) + model.fields.len() - 1;
        return match () {
            () if recurs || row.fields.len() > 1 && row.ends().all(is_coded) => Kind::Data,
            () if is_prose || ends().all(is_coded) && !row.ends().all(is_coded) => Kind::Title,
            () => Kind::Unknown,
        };
    }
    // Letters and squares are names of a series too, which starts at `a`.
    let starts_series = row.fields[0].len() <= 2 && row.fields[0].starts_with(['a', 'A']);
    let is_lettered =
        starts_series && ends().chain(row.ends()).all(|end| end.len() == 1 && !is_coded(end));
    let is_data = recurs || is_like || is_lettered;
    // `Team A,Team B` heads a list of teams as well as it starts one.
    let is_twins = |&(rank, pair): &(usize, _)| TWIN_SIDES.contains(&rank) && pair == [0, 1];
    let has_twins = !recurs && !starts_series && pairs.iter().any(is_twins);
    match (is_data, is_unlike || names_ends || if is_data { has_twins } else { is_worded }) {
        (true, false) => Kind::Data,
        (false, true) => Kind::Header,
        _ => Kind::Unknown,
    }
}

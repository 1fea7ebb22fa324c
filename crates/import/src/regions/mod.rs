//! Region puzzles: a row of letters or numbers for each row of the board, one for each square.

mod heading;
mod puzzlink;
mod rows;

use std::collections::BTreeSet;

use queens_graph::{Graph, Piece, Regions};
use rows::{Line, Row};

use crate::{
    Input, Result,
    error::{OnLine, skipped_title},
    nauty, text,
};

/// The part of all neighbouring squares that share a name, at least, in what is taken for regions.
const ALIKE: f64 = 0.33;
/// A longer text is no region puzzle.
const MOST_BYTES: usize = 1 << 16;
/// The most lines above the grid.
const MOST_TITLES: usize = 4;

struct Grid<'t> {
    rows: Vec<Row>,
    /// The lines that are no part of the grid, with their numbers.
    titles: Vec<Line<'t>>,
    comments: Vec<Line<'t>>,
    /// Whether the text has no line for each row, so that its shape says less.
    is_folded: bool,
}

impl<'t> Grid<'t> {
    fn new(text: &'t str) -> Self {
        let (mut rows, comments) = rows::split(text);
        let is_folded = rows::fold_last(&mut rows);
        // Only what stands above a whole grid is a title, and then not if it is like a row.
        let side = rows.last().map_or(0, |(_, names)| names.len());
        let (above, grid) = rows.split_at(rows.len().saturating_sub(side));
        let is_title =
            |(_, names): &Row| names.len() != side || BTreeSet::from_iter(names).len() == side;
        let has_titles = side > 1
            && above.len() <= MOST_TITLES
            && above.iter().all(is_title)
            && grid.iter().all(|(_, names)| names.len() == side);
        let count = if has_titles { above.len() } else { 0 };
        let line = |(at, _): Row| (at, text.lines().nth(at - 1).unwrap_or_default().trim());
        let titles = rows.drain(..count).map(line).collect();
        Self { rows, titles, comments, is_folded }
    }

    /// The length that most rows have.
    fn width(&self) -> usize {
        let lengths = || self.rows.iter().map(|(_, names)| names.len());
        lengths().max_by_key(|&own| lengths().filter(|&other| other == own).count()).unwrap_or(0)
    }

    fn name(&self, row: usize, column: usize) -> Option<&String> {
        self.rows.get(row)?.1.get(column)
    }

    /// Whether the first row and the first column name the same vertices, as around a matrix.
    fn is_labelled(&self) -> bool {
        let labels = Vec::from_iter(self.rows.iter().skip(1).map(|(_, names)| names[0].clone()));
        BTreeSet::from_iter(&labels).len() == labels.len()
            && self.rows.first().is_some_and(|(_, heading)| heading.ends_with(&labels))
    }

    fn into_input(self) -> Result<Input> {
        let width = self.width();
        if let Some((at, names)) = self.rows.iter().find(|(_, names)| names.len() != width) {
            let own = names.len();
            bail_at!(*at, "this row has {own} squares, and most have {width}; make them alike");
        }
        let count = self.rows.len();
        if let Some((at, _)) = self.rows.get(width).or(self.rows.last()).filter(|_| count != width)
        {
            bail_at!(*at, "there are {count} rows of {width} squares; give one square grid");
        }
        let in_comment = |&(at, line): &Line| Some((at, heading::stars_in(line)?));
        let mut stars = Vec::from_iter(self.comments.iter().filter_map(in_comment));
        let mut warnings = Vec::new();
        for &(at, line) in &self.titles {
            let is_size = |&(own, line): &Line| own < at && heading::is_size(line, width);
            let follows_size = self.titles.iter().any(is_size);
            match heading::stars_in_title(line, width, follows_size).on(at)? {
                Some(count) => stars.push((at, count)),
                None if heading::is_size(line, width) => {}
                None => warnings.push(skipped_title(at, line)),
            }
        }
        let mut regions = Regions::new(self.rows.iter().map(|(_, names)| names))?;
        if let Some(&(first, count)) = stars.first() {
            if let Some((at, other)) = stars.iter().find(|(_, other)| *other != count) {
                bail_at!(*at, "the stars are {other} here, and {count} at line {first}; keep one");
            }
            regions = regions.with_stars(count).on(first)?;
        }
        Ok(Input { warnings, ..puzzle(regions)? })
    }
}

fn puzzle(regions: Regions) -> Result<Input> {
    Ok(Input::new(Graph::of_regions(regions, Piece::king())?))
}

/// Whether the text is a nearly square grid, in which about as many names lie in patches.
pub(crate) fn is_regions(text: &str) -> bool {
    if text.len() >= MOST_BYTES {
        return false;
    } else if puzzlink::find(text).is_some() {
        return true;
    }
    let grid = Grid::new(text);
    let (side, rows) = (grid.width(), grid.rows.len());
    let squares = || (0..rows).flat_map(|row| (0..side).map(move |column| (row, column)));
    let names = BTreeSet::from_iter(grid.rows.iter().flat_map(|(_, names)| names));
    let is_plain = |name: &&String| name.chars().all(char::is_alphanumeric) || !name.is_ascii();
    let has_enough_names = (3.max(side / 2)..=2 * side).contains(&names.len());
    let is_large = side >= 4 && rows + 2 >= side;
    if !is_large || !has_enough_names || !names.iter().all(is_plain) || grid.is_labelled() {
        return false;
    }
    let is_at = |(row, column), own| grid.name(row, column) == own;
    let alike = |(row, column): (usize, usize)| {
        let (own, others) = (grid.name(row, column), [(row + 1, column), (row, column + 1)]);
        others.into_iter().filter(|&other| own.is_some() && is_at(other, own)).count()
    };
    let is_whole =
        rows == side && names.len() == side && grid.rows.iter().all(|(_, own)| own.len() == side);
    let is_patchy =
        squares().map(alike).sum::<usize>() as f64 >= ALIKE * (2 * rows * (side - 1)) as f64;
    if grid.is_folded {
        return is_whole && is_patchy && !nauty::fits(text);
    } else if names.iter().all(|name| text::is_number(name)) {
        // Numbers could also be a matrix, or edges with further columns.
        let is_symmetric = squares().all(|(a, b)| grid.name(a, b) == grid.name(b, a));
        let has_zero_diagonal =
            (0..side).all(|at| grid.name(at, at).is_some_and(|name| name == "0"));
        let is_lone = |(row, column): (usize, usize)| {
            let (own, up, left) =
                (grid.name(row, column), row.wrapping_sub(1), column.wrapping_sub(1));
            let others = [(row + 1, column), (up, column), (row, column + 1), (row, left)];
            !others.into_iter().any(|other| is_at(other, own))
                && squares().filter(|&other| is_at(other, own)).count() > 1
        };
        let is_tidy = is_whole && !squares().any(is_lone);
        let is_large = side >= 6 && rows <= side + 2 && !is_symmetric;
        return is_patchy && !has_zero_diagonal && (is_tidy || is_large);
    }
    // Letters could also be lines of graph6, which all start alike.
    let is_graph6 = nauty::fits(text) && (0..rows).all(|row| grid.name(row, 0) == grid.name(0, 0));
    let is_lettered = names.iter().all(|name| name.chars().count() == 1);
    let is_letter_grid = is_lettered && !is_graph6;
    is_patchy && (is_whole || is_letter_grid) || is_whole && is_letter_grid && side > 4
}

pub(crate) fn read(text: &str) -> Result<Input> {
    match puzzlink::find(text) {
        Some((at, address)) => puzzle(puzzlink::read(address).on(at)?),
        None => Grid::new(text).into_input(),
    }
}

/// A region puzzle in text that needs no decoding. The web page is much smaller without the other readers.
#[doc(hidden)]
pub fn read_regions(text: &str) -> Result<Input> {
    read(&text::cleaned(text.to_owned()))
}

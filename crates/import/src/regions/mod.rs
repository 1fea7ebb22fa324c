//! Region puzzles: a row of letters or numbers for each row of the board, one for each square.

mod heading;
mod puzzlink;
mod rows;

use std::collections::BTreeSet;

use queens_graph::{Graph, Piece, Regions};
use rows::Row;

use crate::{Error, Input, error::quote, nauty, text};

/// The part of all neighbouring squares that share a name, at least, in what is taken for regions.
const ALIKE: f64 = 0.33;
/// A longer text is no region puzzle.
const MOST_BYTES: usize = 1 << 16;
/// The most lines above the grid.
const MOST_TITLES: usize = 4;

struct Grid<'t> {
    rows: Vec<Row>,
    /// The lines that are no part of the grid, with their numbers.
    titles: Vec<(usize, &'t str)>,
    comments: Vec<(usize, &'t str)>,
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

    fn into_input(self) -> Result<Input, Error> {
        let width = self.width();
        if let Some((at, names)) = self.rows.iter().find(|(_, names)| names.len() != width) {
            let cause = format!(
                "this row has {} squares, and most have {width}; make them alike",
                names.len()
            );
            return Err(Error::at(*at, cause));
        } else if let Some((at, _)) =
            self.rows.get(width).or(self.rows.last()).filter(|_| self.rows.len() != width)
        {
            let cause = format!(
                "there are {} rows of {width} squares; give one square grid",
                self.rows.len()
            );
            return Err(Error::at(*at, cause));
        }
        let (mut stars, mut warnings) = (Vec::new(), Vec::new());
        for &(at, line) in &self.comments {
            stars.extend(heading::stars_in(line).map(|count| (at, count)));
        }
        for &(at, line) in &self.titles {
            let is_size = |&(own, line): &(usize, &str)| own < at && heading::is_size(line, width);
            let follows_size = self.titles.iter().any(is_size);
            match heading::stars_in_title(line, width, follows_size)
                .map_err(|error| error.on(at))?
            {
                Some(count) => stars.push((at, count)),
                None if heading::is_size(line, width) => {}
                None => {
                    warnings.push(format!("the title at line {at} is skipped: {}", quote(line)))
                }
            }
        }
        let mut regions = Regions::new(self.rows.iter().map(|(_, names)| names))?;
        if let Some(&(first, count)) = stars.first() {
            if let Some((at, other)) = stars.iter().find(|(_, other)| *other != count) {
                let cause = format!("the stars are {other} here, and {count} at line {first}");
                return Err(Error::at(*at, format!("{cause}; keep one")));
            }
            regions = regions.with_stars(count).map_err(|error| error.on(first))?;
        }
        Ok(Input { warnings, ..puzzle(regions)? })
    }
}

fn puzzle(regions: Regions) -> Result<Input, Error> {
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
    if side < 4
        || rows + 2 < side
        || names.len() < 3.max(side / 2)
        || names.len() > 2 * side
        || !names.iter().all(is_plain)
        || grid.is_labelled()
    {
        return false;
    }
    let alike = |(row, column): (usize, usize)| {
        let others = [grid.name(row + 1, column), grid.name(row, column + 1)];
        others
            .into_iter()
            .filter(|&other| other.is_some() && other == grid.name(row, column))
            .count()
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
        let has_lone_square = squares().filter(|&(row, column)| {
            let others = [
                (row + 1, column),
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row, column.wrapping_sub(1)),
            ];
            let own = grid.name(row, column);
            others.iter().all(|&(a, b)| grid.name(a, b) != own)
                && squares().filter(|&(a, b)| grid.name(a, b) == own).count() > 1
        });
        let is_tidy = is_whole && has_lone_square.count() == 0;
        return is_patchy
            && !has_zero_diagonal
            && (is_tidy || side >= 6 && rows <= side + 2 && !is_symmetric);
    }
    // Letters could also be lines of graph6, which all start alike.
    let is_graph6 = nauty::fits(text) && (0..rows).all(|row| grid.name(row, 0) == grid.name(0, 0));
    let is_lettered = names.iter().all(|name| name.chars().count() == 1);
    let is_letter_grid = is_lettered && !is_graph6;
    is_patchy && (is_whole || is_letter_grid) || is_whole && is_letter_grid && side > 4
}

pub(crate) fn read(text: &str) -> Result<Input, Error> {
    match puzzlink::find(text) {
        Some((at, address)) => puzzle(puzzlink::read(address).map_err(|error| error.on(at))?),
        None => Grid::new(text).into_input(),
    }
}

/// A region puzzle in text that needs no decoding. The web page is much smaller without the other readers.
#[doc(hidden)]
pub fn read_regions(text: &str) -> Result<Input, Error> {
    read(&text::cleaned(text.to_owned()))
}

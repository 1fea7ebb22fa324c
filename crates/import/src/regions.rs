//! Region puzzles: a row of letters or numbers for each row of the board, one for each square.

use std::collections::BTreeSet;

use queens_graph::{Graph, Piece, Regions};

use crate::{Error, Input, error::quote, nauty, text};

/// The part of all neighbouring squares that share a name, at least, in what is taken for regions.
const ALIKE: f64 = 0.33;
/// A longer text, or one of more lines, is no region puzzle.
const MOST_BYTES: usize = 1 << 16;
const MOST_LINES: usize = 200;

/// The names in each row, with its line.
type Row = (usize, Vec<String>);

struct Grid {
    rows: Vec<Row>,
    stars: Option<(usize, usize)>,
    title: Option<String>,
}

/// The number in a line like `stars: 2`, which may be a comment.
fn stars_in(line: &str) -> Option<usize> {
    let line = line.to_ascii_lowercase();
    let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match [words.next()?, words.next()?] {
        ["stars" | "star", count] | [count, "stars" | "star"] => {
            text::number(count).filter(|_| words.next().is_none())
        }
        _ => None,
    }
}

impl Grid {
    fn new(text: &str) -> Self {
        let mut grid = Self { rows: Vec::new(), stars: None, title: None };
        let mut lines = Vec::new();
        for (at, line) in text::lines(text).take(MOST_LINES) {
            match stars_in(line) {
                Some(stars) => grid.stars = Some((at, stars)),
                None if line.trim_start().starts_with(['#', '%']) => {}
                None => lines.push((at, line)),
            }
        }
        for &(at, line) in &lines {
            let words = line.split(|c: char| c.is_whitespace() || ",;|\"'[]".contains(c));
            let name =
                |word: &str| text::number(word).map_or_else(|| word.to_owned(), |n| n.to_string());
            let names =
                match Vec::from_iter(words.filter(|word| !word.is_empty()).take(MOST_LINES))[..] {
                    [word] => word.chars().take(MOST_LINES).map(String::from).collect(),
                    ref words => words.iter().copied().map(name).collect(),
                };
            grid.rows.push((at, names));
        }
        grid.rows.retain(|(_, names)| !names.is_empty());
        // With one line too many for the others, the first is a title or the columns' heading.
        if let [(at, first), rest @ ..] = &grid.rows[..]
            && rest.len() > 1
            && rest.iter().all(|(_, names)| names.len() == rest.len())
            && (first.len() != rest.len() || BTreeSet::from_iter(first).len() == first.len())
        {
            let line = lines.iter().find(|(own, _)| own == at).map_or("", |(_, line)| line);
            grid.title = Some(format!("the title at line {at} is skipped: {}", quote(line)));
            grid.rows.remove(0);
        }
        grid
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
        let mut regions = Regions::new(self.rows.iter().map(|(_, names)| names))?;
        if let Some((at, stars)) = self.stars {
            regions = regions.with_stars(stars).map_err(|error| Error::at(at, error))?;
        }
        let graph = Graph::of_regions(regions, Piece::king())?;
        Ok(Input { warnings: Vec::from_iter(self.title), ..Input::new(graph) })
    }
}

/// Whether the text is a nearly square grid, in which about as many names lie in patches.
pub(crate) fn is_regions(text: &str) -> bool {
    if text.len() >= MOST_BYTES {
        return false;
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
    if names.iter().all(|name| text::is_number(name)) {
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
    Grid::new(text).into_input()
}

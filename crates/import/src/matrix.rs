//! Adjacency matrices, perhaps with the names along the top, the side or both, and biadjacency
//! matrices.

use crate::{
    Error, Input,
    builder::{Builder, Dropped},
    error::quote,
    fields::Separator,
    row::{Row, csv_rows},
    text::{self, real},
};

/// A wider matrix would be past the limit on a file's size.
const MOST_COLUMNS: usize = 1 << 15;

/// Rows of up to this many numbers are more often edges with weights.
const NARROW: usize = 4;

fn rows(text: &str) -> Box<dyn Iterator<Item = Result<Row<'_>, Error>> + '_> {
    let (at, first) = text::data_lines(text).next().unwrap_or((1, ""));
    match Separator::of_line(first) {
        Separator::Exactly(mark) if !first.starts_with('[') => {
            Box::new(csv_rows(text, at, mark, MOST_COLUMNS))
        }
        _ => Box::new(
            text::data_lines(text).map(|line| Row::split(line, Separator::List, MOST_COLUMNS + 1)),
        ),
    }
}

/// Adds an edge unless the entry is zero, false or empty.
pub(crate) fn add_entry(
    builder: &mut Builder,
    row: usize,
    column: usize,
    entry: &str,
) -> Result<(), Error> {
    let value = match entry.trim() {
        "0" | "" | "False" | "FALSE" | "false" => return Ok(()),
        "1" | "True" | "TRUE" | "true" => 1.0,
        other => real(other).ok_or_else(|| {
            Error::invalid(format!("{} is no number; write 0 where there is no edge", quote(other)))
        })?,
    };
    if value != 0.0 && value != 1.0 {
        builder.discard(Dropped::Weights);
    }
    if value == 0.0 { Ok(()) } else { builder.edge(row, column) }
}

struct Matrix {
    /// With names, if the matrix has them.
    builder: Builder,
    size: usize,
    has_side_names: bool,
    has_top_names: bool,
    /// The first entries of the first rows.
    corner: [[Option<f64>; NARROW]; NARROW],
}

pub(crate) fn read(text: &str) -> Result<Input, Error> {
    parse(text).and_then(Matrix::into_input).or_else(|error| two_sided(text).ok_or(error))
}

/// A biadjacency matrix, whose rows and columns are named, and are different vertices.
fn two_sided(text: &str) -> Option<Input> {
    let (mut rows, mut builder) = (rows(text), Builder::default());
    let top =
        Some(rows.next()?.ok()?.fields).filter(|top| top.len() > 2 && real(&top[0]).is_none())?;
    let declare =
        |builder: &mut Builder, name: &str| builder.declare(name).ok().filter(|_| !name.is_empty());
    top[1..].iter().try_for_each(|name| declare(&mut builder, name).map(drop))?;
    for row in rows {
        let fields = row.ok().filter(|row| row.fields.len() == top.len())?.fields;
        let vertex = declare(&mut builder, &fields[0])?;
        for (column, entry) in fields[1..].iter().enumerate() {
            add_entry(&mut builder, vertex, column, entry).ok()?;
        }
    }
    builder.warn("the rows and the columns of the matrix are read as two sides of the graph");
    builder.named().ok()
}

pub(crate) enum Fit {
    /// The text is too like a matrix to be anything else.
    Sure(Input),
    Possible(Input),
}

pub(crate) fn fit(text: &str) -> Option<Fit> {
    let mut matrix = parse(text).ok()?;
    let Matrix { ref mut builder, size, corner, .. } = matrix;
    let (has_loops, has_weights) = (builder.has(Dropped::Loops), builder.has(Dropped::Weights));
    let is_symmetric = builder.is_symmetric()
        && (0..NARROW).all(|row| (0..row).all(|column| corner[row][column] == corner[column][row]));
    let is_simple = is_symmetric && !has_loops;
    let is_bits = !has_weights && builder.edges.len() < size * size;
    // pandas also numbers the rows and columns of an edge list from 0.
    let is_labelled = matrix.has_side_names
        && matrix.has_top_names
        && (is_simple || size > NARROW || builder.names[0] != "0");
    let fit = match size {
        _ if is_labelled => Fit::Sure,
        2 if is_simple && builder.names.is_empty() => Fit::Possible,
        ..=2 => return None,
        _ if is_simple || is_bits => Fit::Sure,
        ..=NARROW if has_loops && !is_symmetric => return None,
        _ => Fit::Possible,
    };
    matrix.into_input().ok().map(fit)
}

fn parse(text: &str) -> Result<Matrix, Error> {
    let no_matrix = |at| {
        Error::at(at, "this is no square matrix; give as many rows as columns, all of one length")
    };
    let mut start = rows(text);
    let Row { line: at, fields: first, .. } =
        start.next().transpose()?.ok_or_else(|| no_matrix(1))?;
    let second = start.next().transpose()?.map_or_else(|| first.clone(), |row| row.fields);
    let (count, width) = (rows(text).take(second.len() + 2).count(), second.len());
    // Names along the top add a row, and names along the side add a column.
    let is_corner = |corner: &str| {
        corner.is_empty() || real(corner).is_none() && !corner.eq_ignore_ascii_case("false")
    };
    let (has_top_names, has_side_names) = match count {
        _ if count == width => {
            let has_names = width > 1
                && (first.len() + 1 == width
                    || first.len() == width
                        && is_corner(&first[0])
                        && first[1..].contains(&second[0]));
            (has_names, has_names)
        }
        _ if count == width + 1 => (true, false),
        _ if count + 1 == width => (false, true),
        _ => return Err(no_matrix(at)),
    };
    let size = width - usize::from(has_side_names);
    let (mut builder, mut corner) = (Builder::default(), [[None; NARROW]; NARROW]);
    if has_top_names {
        let names = first.len().checked_sub(size).filter(|&corner| corner <= has_side_names.into());
        for name in &first[names.ok_or_else(|| no_matrix(at))?..] {
            if name.is_empty() {
                return Err(no_matrix(at));
            }
            builder.declare(name).map_err(|error| error.on(at))?;
        }
    }
    let mut has_row = vec![false; size];
    for (row, fields) in rows(text).skip(has_top_names.into()).enumerate() {
        let Row { line: at, fields, .. } = fields?;
        if fields.len() != width {
            return Err(no_matrix(at));
        }
        let (name, entries) = fields.split_at(has_side_names.into());
        let mut add = || {
            let row = match name {
                [name] if name.is_empty() => return Err(no_matrix(at)),
                [name] if !has_top_names => builder.declare(name)?,
                // The rows may be in another order than the columns.
                [name] => {
                    let row = builder.names.get_index_of(&**name);
                    let cause = "has no column of its own; name the rows as the columns are named";
                    row.filter(|&row| !std::mem::replace(&mut has_row[row], true))
                        .ok_or_else(|| Error::invalid(format!("the row {} {cause}", quote(name))))?
                }
                _ => row,
            };
            for (kept, entry) in corner.get_mut(row).into_iter().flatten().zip(entries) {
                *kept = real(entry);
            }
            entries
                .iter()
                .enumerate()
                .try_for_each(|(column, entry)| add_entry(&mut builder, row, column, entry))
        };
        add().map_err(|error| error.on(at))?;
    }
    Ok(Matrix { builder, size, has_side_names, has_top_names, corner })
}

impl Matrix {
    fn into_input(mut self) -> Result<Input, Error> {
        self.builder.discard_any_directions();
        if self.has_side_names || self.has_top_names {
            self.builder.named()
        } else {
            self.builder.numbered(self.size)
        }
    }
}

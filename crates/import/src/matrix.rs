//! Adjacency matrices, perhaps with the names along the top, the side or both, and biadjacency
//! matrices.

use crate::{
    Input, Result,
    builder::{Builder, Dropped},
    error::{OnLine, quote},
    fields::Separator,
    row::{Row, csv_rows},
    text::{self, real},
};

/// A wider matrix would be past the limit on a file's size.
const MOST_COLUMNS: usize = 1 << 15;

/// Rows of up to this many numbers are more often edges with weights.
const NARROW: usize = 4;

const RENAME: &str = "name the rows as the columns are named";

fn rows(text: &str) -> Box<dyn Iterator<Item = Result<Row<'_>>> + '_> {
    let (at, first) = text::data_lines(text).next().unwrap_or((1, ""));
    let split = |line| Row::split(line, Separator::List, MOST_COLUMNS + 1);
    match Separator::of_line(first) {
        Separator::Exactly(mark) if !first.starts_with('[') => {
            Box::new(csv_rows(text, at, mark, MOST_COLUMNS))
        }
        _ => Box::new(text::data_lines(text).map(split)),
    }
}

/// Adds an edge for each entry of a row that is not zero, false or empty.
pub(crate) fn add_entries(
    builder: &mut Builder,
    row: usize,
    first_column: usize,
    entries: impl IntoIterator<Item: AsRef<str>>,
) -> Result {
    for (column, entry) in (first_column..).zip(entries) {
        match entry.as_ref().trim() {
            "0" | "" | "False" | "FALSE" | "false" => continue,
            "1" | "True" | "TRUE" | "true" => {}
            other => match real(other) {
                Some(0.0) => continue,
                Some(1.0) => {}
                Some(_) => builder.discard(Dropped::Weights),
                None => bail!("{} is no number; write 0 where there is no edge", quote(other)),
            },
        }
        builder.edge(row, column)?;
    }
    Ok(())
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

pub(crate) fn read(text: &str) -> Result<Input> {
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
        add_entries(&mut builder, vertex, 0, &fields[1..]).ok()?;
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

fn parse(text: &str) -> Result<Matrix> {
    let remedy = "give as many rows as columns, all of one length";
    let no_matrix = |at| invalid!("this is no square matrix; {remedy}").on(at);
    let mut start = rows(text);
    let Row { line: at, fields: first, .. } =
        start.next().transpose()?.ok_or_else(|| no_matrix(1))?;
    let second = start.next().transpose()?.map_or_else(|| first.clone(), |row| row.fields);
    let (count, width) = (rows(text).take(second.len() + 2).count(), second.len());
    // Names along the top add a row, and names along the side add a column.
    let is_corner = |own: &str| real(own).is_none() && !own.eq_ignore_ascii_case("false");
    let has_corner =
        || first.len() == width && is_corner(&first[0]) && first[1..].contains(&second[0]);
    let has_both = width > 1 && (first.len() + 1 == width || has_corner());
    let (has_top_names, has_side_names) = match count {
        _ if count == width => (has_both, has_both),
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
            builder.declare(name).on(at)?;
        }
    }
    let mut has_row = vec![false; size];
    for (row, fields) in rows(text).skip(has_top_names.into()).enumerate() {
        let Row { line: at, fields, .. } = fields?;
        if fields.len() != width {
            return Err(no_matrix(at));
        }
        let (name, entries) = fields.split_at(has_side_names.into());
        let row = match name {
            [name] if name.is_empty() => return Err(no_matrix(at)),
            [name] if !has_top_names => builder.declare(name).on(at)?,
            // The rows may be in another order than the columns.
            [name] => match builder.names.get_index_of(&**name) {
                Some(row) if !std::mem::replace(&mut has_row[row], true) => row,
                _ => bail_at!(at, "the row {} has no column of its own; {RENAME}", quote(name)),
            },
            _ => row,
        };
        for (kept, entry) in corner.get_mut(row).into_iter().flatten().zip(entries) {
            *kept = real(entry);
        }
        add_entries(&mut builder, row, 0, entries).on(at)?;
    }
    Ok(Matrix { builder, size, has_side_names, has_top_names, corner })
}

impl Matrix {
    fn into_input(mut self) -> Result<Input> {
        self.builder.discard_any_directions();
        let has_names = self.has_side_names || self.has_top_names;
        if has_names { self.builder.named() } else { self.builder.numbered(self.size) }
    }
}

//! Edge lists: two names or numbers a line, from any program, spreadsheet or keyboard.

mod columns;
mod dialect;
mod doubts;
mod list;
mod rows;
mod sharing;
mod top;

pub(crate) use dialect::{CSV_HEADER, HEADERLESS};
use list::List;
use queens_base::Hint;
use rows::Rows;

use crate::{
    Error, Input, Result,
    error::skipped_title,
    fields::Separator,
    konect,
    options::Options,
    row::{MOST_FIELDS, Row, csv_rows},
};

/// Unless the text `is_sure` to be an edge list, one that could be another kind of file is refused.
pub(crate) fn read(text: &str, options: &Options, is_sure: bool) -> Result<Input> {
    if konect::is_two_sided(text) {
        let misfit = |own| Error::invalid("KONECT fixes the columns").hint(Hint::LeaveOut(own));
        return options.setting().map_or_else(|| konect::read(text), |own| Err(misfit(own)));
    }
    let is_exact = text.starts_with(HEADERLESS) && options.header != Some(true);
    let separator = if is_exact { Separator::Loose } else { dialect::separator(text) };
    let file = Rows::new(text, separator);
    let mut sample = file.clone().take(dialect::SAMPLE).collect::<Result<Vec<_>>>()?;
    let is_guessed = !is_exact && !is_sure && !options.names_columns();
    // Where the top or the columns are in doubt, a damaged matrix is the likelier cause.
    let blame = |doubt, rows: &[Row]| {
        doubts::check_matrix(text, rows).err().filter(|_| is_guessed).unwrap_or(doubt)
    };
    let top = if is_exact { Ok((0, false)) } else { top::find(&file, &sample, options) };
    let (top, has_header) = top.map_err(|doubt| blame(doubt, &sample))?;
    let (above, sample) = sample.split_at_mut(top);
    let header = above.last().filter(|_| has_header);
    if sample.is_empty() && !has_header && !is_exact {
        bail!("there are no edges; write two names a line");
    }

    if !is_exact && !is_sure {
        doubts::check_titles(text, above)?;
    }
    // What the command writes under this header is taken as it stands.
    let is_own = text.lines().next() == Some(CSV_HEADER);
    if has_header && !is_own {
        doubts::check_units(&file, sample)?;
    }

    let mut list = List::new(separator, header, sample, is_exact);
    if is_guessed && header.is_none_or(|header| header.has_corner_above(sample)) {
        doubts::check_matrix(text, sample)?;
    }
    sample.iter_mut().for_each(|row| list.align(row));
    let table = list.choose_columns(text, sample, options, is_sure);
    let table = table.map_err(|doubt| blame(doubt, sample))?;
    if top > usize::from(has_header) && options.header.is_none() {
        list.builder.warn(skipped_title(above[0].line, &above[0].fields.join(" ")));
    }
    // A header of numbers may count the vertices, and so may what seems to be the first edge.
    let counts = match options.header {
        _ if options.sharing.is_some() => &[],
        Some(true) => doubts::counts(above),
        None if !is_exact && !has_header => doubts::counts(sample),
        _ => &[],
    };
    let skipped = if options.header.is_none() { top + counts.len() } else { top };
    let mut rows = file.clone();
    rows.by_ref().take(skipped).for_each(drop);
    match (header, separator) {
        // Only programs write an index, and they quote by the rules.
        (Some(header), Separator::Exactly(mark)) if table.has_index => {
            for row in csv_rows(text, header.line, mark, MOST_FIELDS).skip(1) {
                list.add(row?, false)?;
            }
        }
        _ => list.add_all(rows)?,
    }
    let said = options.header.or(is_sure.then_some(false));
    if let [first, ..] = counts {
        if !doubts::are_counts(counts, &mut list.builder, said)? {
            list.add_first(counts)?;
        } else if said != Some(true) {
            list.builder.warn(format!("line {} is read as counts: {}", first.line, first.shown()));
        }
    }
    if is_guessed && table.headings.len() <= 2 {
        doubts::check_labels(sample, separator)?;
    }
    let model = header.or(sample.first()).filter(|_| !is_exact && !is_sure && !list.is_numbers);
    if let Some(model) = model {
        let start = header.map_or(0, |header| header.line);
        doubts::check_comments(&file, model, start, &list.builder)?;
    }
    let is_sure = is_sure || options.header == Some(false);
    if !is_exact && !is_sure {
        list.check_total()?;
    }
    list.finish(is_sure || is_own)
}

//! Edge lists: two names or numbers a line, from any program, spreadsheet or keyboard.

mod columns;
mod dialect;
mod doubts;
mod layout;
mod list;
mod rows;
mod top;

pub(crate) use dialect::{CSV_HEADER, HEADERLESS};
pub(crate) use layout::Layout;
use list::List;
use queens_base::Hint;
use rows::Rows;

use crate::{
    Error, Input,
    fields::Separator,
    konect,
    row::{MOST_FIELDS, csv_rows},
};

/// Unless the text `is_sure` to be an edge list, one that could be another kind of file is refused.
pub(crate) fn read(text: &str, layout: &Layout, is_sure: bool) -> Result<Input, Error> {
    if konect::is_two_sided(text) {
        let misfit = |own| Error::invalid("KONECT fixes the columns").hint(Hint::LeaveOut(own));
        return layout.setting().map_or_else(|| konect::read(text), |own| Err(misfit(own)));
    }
    let is_exact = text.starts_with(HEADERLESS) && layout.header != Some(true);
    let separator = if is_exact { Separator::Loose } else { dialect::separator(text) };
    let file = Rows::new(text, separator);
    let mut sample = file.clone().take(dialect::SAMPLE).collect::<Result<Vec<_>, _>>()?;
    let (top, has_header) = if is_exact { (0, false) } else { top::find(&file, &sample, layout)? };
    let (above, sample) = sample.split_at_mut(top);
    let header = above.last().filter(|_| has_header);
    if sample.is_empty() && !has_header && !is_exact {
        return Err(Error::invalid("there are no edges; write two names a line"));
    }

    let mut list = List::new(separator, header, sample, is_exact);
    let is_guessed = !is_exact && !is_sure && layout.ends.is_none();
    if is_guessed && header.is_none_or(|header| header.has_corner_above(sample)) {
        doubts::check_matrix(text, sample)?;
    }
    sample.iter_mut().for_each(|row| list.align(row));
    let table = list.choose_columns(text, sample, layout, is_sure)?;
    if let Some(row) =
        above.first().filter(|_| top > usize::from(has_header) && layout.header.is_none())
    {
        list.builder.warn(format!("the title at line {} is skipped: {}", row.line, row.shown()));
    }
    // A header of numbers may count the vertices, and so may what seems to be the first edge.
    let (counts, skipped) = match layout.header {
        Some(true) => (doubts::counts(above), top),
        None if !is_exact && !has_header => {
            (doubts::counts(sample), top + doubts::counts(sample).len())
        }
        _ => (&[][..], top),
    };
    let mut rows = file.clone();
    rows.by_ref().take(skipped).for_each(drop);
    match (header, separator) {
        // Only programs write an index, and they quote by the rules.
        (Some(header), Separator::Exactly(mark)) if table.has_index => {
            for row in csv_rows(text, header.line, mark, MOST_FIELDS).skip(1) {
                list.add(&row?, false)?;
            }
        }
        _ => list.add_all(rows)?,
    }
    let said = layout.header.or(is_sure.then_some(false));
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
        doubts::check_comments(text, separator, model, start, &list.builder)?;
    }
    // What the command writes is taken as it stands.
    list.finish(is_sure || layout.header == Some(false) || text.starts_with(CSV_HEADER))
}

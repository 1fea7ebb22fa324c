//! A table of who takes part in what, as the graph of what has someone in common.

use indexmap::IndexMap;
use queens_base::{Hint, Setting, cells};

use super::columns::Table;
use crate::{Error, Result, builder::Builder, error::quote, headings::describe, text::number};

/// The vertices that have each shared value.
#[derive(Default)]
pub(super) struct Groups(IndexMap<String, Vec<u32>>);

/// The column of the vertices, and the one that they share. `ends` are the two, if they were named.
pub(super) fn columns(
    table: &Table,
    name: &str,
    indent: usize,
    ends: Option<[usize; 2]>,
) -> Result<[usize; 2]> {
    let shared = table.find(name, indent, Setting::Sharing)?;
    let width = table.rows.iter().map(|row| row.fields.len()).chain([table.headings.len()]).max();
    let all = ends.map_or_else(
        || Vec::from_iter(usize::from(table.has_index)..width.unwrap_or(0)),
        Vec::from,
    );
    match Vec::from_iter(all.into_iter().filter(|&at| at != shared))[..] {
        [other] => Ok([other, shared]),
        _ if ends.is_some() => Err(Error::about(Setting::Sharing, "must name one of the two ends")
            .hint_if(Hint::Give(Setting::Ends), "with that column")),
        [] => bail!("the table has only one column; add one with the vertices"),
        ref others => {
            let names =
                Vec::from_iter(others.iter().take(6).map(|&at| describe(&table.headings, at)));
            Err(invalid!("the vertices could be in {}", names.join(" or "))
                .suggest(Setting::Ends, &[&format!("{name},B")]))
        }
    }
}

impl Groups {
    pub fn add(&mut self, value: &str, is_bare: bool, vertex: usize) -> Result {
        if is_bare && cells::is_missing(value) {
            bail!(
                "{} could be a missing value or a name; remove the row, or put the name in quotes",
                quote(value)
            );
        }
        // Spreadsheets write 7 as 7.0 in some rows.
        let whole = number(value).filter(|&own| own < usize::MAX && is_bare && value.contains('.'));
        self.0
            .entry(whole.map_or_else(|| value.to_owned(), |own| own.to_string()))
            .or_default()
            .push(vertex as u32);
        Ok(())
    }

    /// Adds each edge once, however many values its ends share.
    pub fn join(mut self, builder: &mut Builder) -> Result {
        let mut of_vertex = vec![Vec::new(); builder.names.len()];
        for (at, group) in self.0.values_mut().enumerate() {
            group.sort_unstable();
            group.dedup();
            group.iter().for_each(|&vertex| of_vertex[vertex as usize].push(at));
        }
        let mut last_joined = vec![usize::MAX; of_vertex.len()];
        for (vertex, groups) in of_vertex.iter().enumerate() {
            let earlier = |&at: &usize| {
                self.0[at].iter().map(|&own| own as usize).take_while(|&own| own < vertex)
            };
            for other in groups.iter().flat_map(earlier) {
                if std::mem::replace(&mut last_joined[other], vertex) != vertex {
                    builder.edge(other, vertex)?;
                }
            }
        }
        Ok(())
    }
}

//! What the command, the Python package and the web page share, so that they decide and draw alike.
//!
//! Nothing here is part of the library's promise.

pub mod choices;
pub mod figures;
pub mod formats;
mod gallery;
mod reason;
mod request;
mod shaping;
pub mod steps;
mod verdict;

use std::{fmt::Display, io::Write};

pub use gallery::Gallery;
pub use reason::why_none;
pub use request::{Request, Size, Sizes};
pub use shaping::Shaping;
pub use verdict::Verdict;

use crate::{
    Error, Graph, Hint, Search, Setting,
    export::{SetFormat, SetWriter},
    import::PlacementReader,
};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Receives notes for the user on how the value of a setting was read.
pub type Notes<'a> = &'a dyn Fn(Setting, &str);

/// The values of a setting, each under its name.
type Table<'a, T> = &'a [(&'a str, T)];

pub fn refusal(message: impl Display) -> Error {
    Error::invalid(message.to_string())
}

/// Refuses the first of the settings that was given, saying why it means nothing here.
pub fn refuse_any(settings: &[(Setting, bool)], why: impl Display) -> Result {
    match settings.iter().find(|(_, is_given)| *is_given) {
        Some(&(setting, _)) => Err(Error::about(setting, why).hint(Hint::LeaveOut(setting))),
        None => Ok(()),
    }
}

/// What `name` stands for in a table of the values of a setting.
pub fn choose<T: Copy>(setting: Setting, name: &str, table: Table<T>) -> Result<T> {
    let found = table.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(table.iter().map(|(own, _)| *own)).join(", ");
        Error::about(setting, format!("cannot be {name:?}")).advise(format!("choose from {names}"))
    })
}

/// The same for a setting that may be left out.
pub fn chosen<T: Copy>(setting: Setting, name: Option<&str>, of: Table<T>) -> Result<Option<T>> {
    name.map(|name| choose(setting, name, of)).transpose()
}

/// A writer of a search's sets, which marks the blocked squares and gives the sizes of classes.
pub fn set_writer<'g, W: Write>(
    search: &Search<'g>,
    format: SetFormat,
    out: W,
) -> Result<SetWriter<'g, W>> {
    let (graph, asked) = (search.spec().graph, &search.spec().constraints);
    if format == SetFormat::Cover && !asked.family.is_independent() {
        let misfit = Error::about(Setting::Format, "cover is for independent sets");
        return Err(misfit.hint(Hint::LeaveOut(Setting::Format)));
    }
    let writer = SetWriter::new(graph, format, out)?
        .blocked(asked.blocked.iter().copied())
        .weighed(asked.weights.clone());
    Ok(if asked.unique && graph.has_squares() {
        writer.classes(search.symmetries()?)
    } else {
        writer
    })
}

/// The vertices in each use of a setting. Those that are placed may be given as a permutation.
pub fn vertices(
    graph: &Graph,
    setting: Setting,
    lists: &[String],
    notes: Notes,
) -> Result<Vec<usize>> {
    let mut vertices = Vec::new();
    for list in lists {
        let reader = PlacementReader::new(graph);
        let reading = match setting {
            Setting::Place => reader.read_pieces(list),
            _ => reader.read_vertices(list),
        };
        let reading = reading.map_err(|error| error.within(setting))?;
        reading.notes().iter().for_each(|note| notes(setting, note));
        vertices.extend(reading.vertices());
    }
    Ok(vertices)
}

/// One word for a shell.
pub fn quoted(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text.chars().all(|own| own.is_ascii_alphanumeric() || "-.,:/_=+".contains(own));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

//! What the command, the Python package and the web page share, so that they decide and draw alike.
//!
//! Nothing here is part of the library's promise. Messages name options as the command spells them.

mod asking;
pub mod figures;
pub mod formats;
mod gallery;
mod shaping;
pub mod steps;
mod verdict;

use std::{fmt::Display, io::Write};

pub use asking::{Asking, Size, Sizes, unique};
pub use gallery::Gallery;
pub use shaping::Shaping;
pub use verdict::Verdict;

use crate::{
    Error, Graph, Search,
    export::{SetFormat, SetWriter},
    import::PlacementReader,
    puzzle::Difficulty,
};

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Is told what the user should know of how their words were read.
pub type Notes<'a> = &'a dyn Fn(String);

pub fn refusal(message: impl Display) -> Error {
    Error::invalid(message.to_string())
}

/// Refuses the first of the options that was given, saying why it means nothing here.
pub fn refuse_any(options: &[(&str, bool)], why: impl Display) -> Result {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(refusal(format!("{option} {why}; leave it out"))),
        None => Ok(()),
    }
}

/// What `name` stands for in a table of the values of an option.
pub fn choose<T: Copy>(option: &str, name: &str, table: &[(&str, T)]) -> Result<T> {
    let found = table.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(table.iter().map(|(own, _)| *own)).join(", ");
        refusal(format!("{option} cannot be {name:?}; choose from {names}"))
    })
}

/// A writer of a search's sets, which marks the blocked squares and gives the sizes of classes.
pub fn set_writer<'g, W: Write>(
    search: &Search<'g>,
    format: SetFormat,
    out: W,
) -> Result<SetWriter<'g, W>> {
    let (graph, asked) = (search.spec().graph, &search.spec().constraints);
    refuse_any(
        &[("-f cover", format == SetFormat::Cover && !asked.family.is_independent())],
        "is for independent sets",
    )?;
    let writer = SetWriter::new(graph, format, out)?.blocked(asked.blocked.iter().copied());
    Ok(if asked.unique { writer.classes(search.symmetries()?) } else { writer })
}

/// The difficulty of this name.
pub fn difficulty(name: &str) -> Result<Difficulty> {
    use Difficulty::{Easy, Hard, Medium};
    choose("--difficulty", name, &[("easy", Easy), ("medium", Medium), ("hard", Hard)])
}

/// The vertices in each use of an option. Those of `--place` may be given as a permutation.
pub fn vertices(graph: &Graph, option: &str, lists: &[String], notes: Notes) -> Result<Vec<usize>> {
    let mut vertices = Vec::new();
    for list in lists {
        let reader = PlacementReader::new(graph);
        let reading =
            if option == "--place" { reader.read_pieces(list) } else { reader.read_vertices(list) };
        let reading = reading.map_err(|error| refusal(format!("{option}: {error}")))?;
        reading.notes().iter().for_each(|note| notes(format!("note: {option}: {note}")));
        vertices.extend(reading.vertices());
    }
    Ok(vertices)
}

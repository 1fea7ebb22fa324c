//! A file that is read beside a graph, such as a table of weights or a placement.

use std::io::Read;

use encoding_rs::Encoding;

use crate::{Error, error::quote, source::Source, text};

/// The text of a file, which is read once and can then be used for any number of graphs.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct TextFile {
    pub(crate) text: String,
}

impl TextFile {
    /// Unpacks and decodes `source`, as is done for a graph's file.
    pub fn read(source: impl Read, encoding: Option<&str>) -> Result<Self, Error> {
        let encoding = encoding.map(encoding_named).transpose()?;
        Ok(Self { text: text::read(&mut Source::new(source)?, encoding)? })
    }
}

pub(crate) fn encoding_named(name: &str) -> Result<&'static Encoding, Error> {
    // Python and iconv spell these with a hyphen or an underscore more than the web does.
    let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
    let found =
        spellings.iter().find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()));
    found.ok_or_else(|| {
        Error::invalid(format!(
            "{} is no encoding; write a name like utf-8, utf-16le, windows-1252 or shift_jis",
            quote(name)
        ))
    })
}

//! From bytes, however they were saved, to one clean form of text.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use queens_base::{Hint, Setting};

use crate::{
    Error, MAX_BYTES, Result,
    error::{past_limit, quote},
    foreign, graphml,
    source::Source,
    text::{HEAD, cleaned, line_at},
};

/// The text of a file beside a graph, such as a table of weights. It is read once, and can then be
/// used for any number of graphs.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct TextFile {
    pub(crate) text: String,
}

impl TextFile {
    /// Unpacks and decodes `source`, as is done for a graph's file.
    pub fn read(source: impl Read, encoding: Option<&str>) -> Result<Self> {
        let encoding = encoding.map(encoding_named).transpose()?;
        let (text, misfit) = read_lossy(&mut Source::new(source)?, encoding)?;
        misfit.map_or(Ok(Self { text }), Err)
    }
}

pub(crate) fn encoding_named(name: &str) -> Result<&'static Encoding> {
    // Python and iconv spell these with a hyphen or an underscore more than the web does.
    let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
    let found =
        spellings.iter().find_map(|name| Encoding::for_label_no_replacement(name.as_bytes()));
    let remedy = "write a name like utf-8, utf-16le, windows-1252 or shift_jis";
    found.ok_or_else(|| invalid!("{} is no encoding; {remedy}", quote(name)))
}

pub(crate) fn too_large() -> Error {
    past_limit("input", MAX_BYTES >> 20, "MiB")
}

/// A text, and the error for any bytes that were not in its encoding and became U+FFFD.
type Lossy = (String, Option<Error>);

/// Reads all of `source` as [`cleaned`] text.
pub(crate) fn read_lossy(
    source: &mut dyn Read,
    encoding: Option<&'static Encoding>,
) -> Result<Lossy> {
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    // An endless binary stream is refused at its start.
    source.by_ref().take(HEAD as u64).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    decode(&bytes, encoding)?;
    source.read_to_end(&mut bytes).map_err(Error::unreadable)?;
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { decode(&bytes, encoding) }
}

fn decode(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Lossy> {
    foreign::check_bytes(bytes)?;
    let (text, encoding, is_damaged) = given.unwrap_or_else(|| encoding_of(bytes)).decode(bytes);
    if text.contains('\0') {
        bail!("this is a binary file; save it as text");
    }
    let text = cleaned(text.into_owned());
    let misfit = is_damaged.then(|| {
        let excel = Hint::Set(Setting::Encoding, "windows-1252".into());
        let line = line_at(&text, text.find('\u{fffd}').unwrap_or(0));
        Error::at(line, format!("the text is not {}", encoding.name()))
            .hint_if(excel, "if it is from Excel in Western Europe or America")
            .advise("save it as UTF-8")
    });
    Ok((text, misfit))
}

/// The encoding that the bytes state, unless a byte order mark overrules it. None is guessed.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => graphml::declared_encoding(bytes).unwrap_or(UTF_8),
    }
}

//! How a file is read, where its content does not settle that.

use std::io::Read;

use queens::{
    Setting,
    front::formats,
    import::{InputFormat, Reader},
};

use super::among;
use crate::failure::Result;

#[derive(clap::Args)]
pub struct ReadOptions {
    /// The file's format [default: detected from its content and extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Which graph")]
    #[arg(value_parser = among(formats::OF_INPUT))]
    input_format: Option<InputFormat>,

    /// The file's encoding, like latin2 or shift_jis [default: UTF-8]
    #[arg(long, value_name = "NAME", help_heading = "Which graph")]
    pub encoding: Option<String>,

    /// Whether an edge list starts with a header [default: detected, or refused if in doubt]
    #[arg(long, value_name = "yes|no", ignore_case = true, help_heading = "Which graph")]
    #[arg(value_parser = among(&[("yes", true), ("no", false)]), hide_possible_values = true)]
    header: Option<bool>,

    /// The two columns of an edge list that hold the ends, by heading or by number from 1
    #[arg(long, value_name = "A,B", value_parser = two_columns, help_heading = "Which graph")]
    ends: Option<(String, String)>,

    /// For a table of who takes what: join the other column's values if they share a value in this one
    #[arg(long, value_name = "COLUMN", help_heading = "Which graph")]
    sharing: Option<String>,

    /// Name the vertices by this attribute, in GraphML, GML, DOT or JSON
    #[arg(long, value_name = "ATTRIBUTE", help_heading = "Which graph")]
    names: Option<String>,
}

fn two_columns(text: &str) -> std::result::Result<(String, String), &'static str> {
    match Vec::from_iter(text.split(',').map(str::trim))[..] {
        [first, second] if !first.is_empty() && !second.is_empty() => {
            Ok((first.into(), second.into()))
        }
        _ => Err("write two headings or two numbers with a comma between, as in from,to or 2,3"),
    }
}

impl ReadOptions {
    /// Each option, and whether it was given.
    pub fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("--input-format", self.input_format.is_some()),
            ("--encoding", self.encoding.is_some()),
            ("--header", self.header.is_some()),
            ("--ends", self.ends.is_some()),
            ("--sharing", self.sharing.is_some()),
            ("--names", self.names.is_some()),
        ]
    }

    pub fn apply<R: Read>(&self, mut reader: Reader<R>) -> Result<Reader<R>> {
        reader = self.input_format.into_iter().fold(reader, Reader::format);
        reader = self.header.into_iter().fold(reader, Reader::header);
        reader = self.ends.iter().fold(reader, |reader, (a, b)| reader.ends(a, b));
        reader = self.sharing.iter().fold(reader, Reader::sharing);
        let encoded = self.encoding.as_deref().into_iter().try_fold(reader, Reader::encoding);
        reader = encoded.map_err(|error| error.within(Setting::Encoding))?;
        Ok(self.names.iter().fold(reader, Reader::names))
    }
}

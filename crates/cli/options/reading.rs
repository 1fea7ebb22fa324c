//! How a file is read, where its content does not settle that.

use std::io::Read;

use clap::builder::PossibleValuesParser;
use queens::{
    front::{choose, formats},
    import::Reader,
};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct ReadOptions {
    /// The file's format [default: detected from its content and extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Which graph")]
    #[arg(value_parser = PossibleValuesParser::new(formats::OF_INPUT.iter().map(|(name, _)| name)))]
    input_format: Option<String>,

    /// The file's encoding, like latin2 or shift_jis [default: detected]
    #[arg(long, value_name = "NAME", help_heading = "Which graph")]
    pub encoding: Option<String>,

    /// Name the vertices by this attribute, in GraphML, GML, DOT or JSON
    #[arg(long, value_name = "ATTRIBUTE", help_heading = "Which graph")]
    names: Option<String>,
}

impl ReadOptions {
    /// Each option, and whether it was given.
    pub fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("--input-format", self.input_format.is_some()),
            ("--encoding", self.encoding.is_some()),
            ("--names", self.names.is_some()),
        ]
    }

    pub fn apply<R: Read>(&self, mut reader: Reader<R>) -> Result<Reader<R>> {
        if let Some(format) = &self.input_format {
            reader = reader.format(choose("--input-format", format, formats::OF_INPUT)?);
        }
        if let Some(encoding) = &self.encoding {
            reader = reader
                .encoding(encoding)
                .map_err(|error| Failure::from(error).within("--encoding"))?;
        }
        Ok(self.names.iter().fold(reader, Reader::names))
    }
}

//! `-o` and `-f`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use queens::{
    export::{Picture, SetFormat},
    front::formats,
};
use queens_engine::whole_file::Destination;

use super::look::Finish;
use crate::{
    failure::{FOR_PICTURES, Result, refuse, refuse_any},
    output::Output,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions<F: Finish = ()> {
    /// Write to this file. Its extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format: one of those named at the end of this help
    #[arg(short, long, ignore_case = true, hide_possible_values = true)]
    format: Option<Format>,

    #[command(flatten)]
    look: F,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Dot,
    Svg,
    Png,
    Pdf,
    Tikz,
    Dimacs,
    Graph6,
    Sparse6,
    Graphml,
    Edges,
    Metis,
    Gml,
    Csv,
    Matrix,
    MatrixMarket,
    #[value(alias = "names")]
    Squares,
    Numbers,
    Permutation,
    Board,
    Fen,
    Cover,
    Lp,
    Wcnf,
    Cnf,
    Minizinc,
    Text,
    Json,
    Latex,
}

impl Format {
    const OF_PICTURES: &[Self] = &[Self::Svg, Self::Png, Self::Pdf, Self::Tikz];

    /// The formats in one of the library's tables.
    pub fn named_in<T>(table: &[(&str, T)]) -> Vec<Self> {
        table.iter().filter_map(|(name, _)| Self::from_str(name, false).ok()).collect()
    }

    /// The formats of sets, these, and those of pictures.
    pub fn for_sets(others: &[Self]) -> Vec<Self> {
        [&Self::named_in(formats::OF_SETS), others, Self::OF_PICTURES].concat()
    }

    /// These formats, and those of pictures.
    pub fn and_pictures(others: &[Self]) -> Vec<Self> {
        [others, Self::OF_PICTURES].concat()
    }

    pub fn name(self) -> String {
        self.to_possible_value().map(|own| own.get_name().to_owned()).unwrap_or_default()
    }

    pub fn is_picture(self) -> bool {
        Self::OF_PICTURES.contains(&self)
    }

    fn of_extension(extension: &str) -> Option<Self> {
        Self::from_str(formats::of_extension(extension), true).ok().filter(|&own| own != Self::Text)
    }

    /// The library's format of this name, if the table has it.
    pub fn among<T: Copy>(self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(name, _)| *name == self.name()).map(|&(_, format)| format)
    }

    /// How a set is written in this format, if it is a format of sets.
    pub fn of_sets(self, out: &mut Output) -> SetFormat {
        match self {
            Self::Board if out.start_colours() => SetFormat::ColouredBoard,
            _ => self.among(formats::OF_SETS).unwrap_or(SetFormat::Names),
        }
    }
}

impl OutputOptions {
    pub fn to_file(path: &Path) -> Self {
        Self { output: Some(path.to_owned()), format: None, look: () }
    }
}

impl<F: Finish> OutputOptions<F> {
    pub fn draw(&self, picture: Picture, format: Format, out: &mut Output) -> Result {
        let write = format.among(formats::OF_PICTURES).expect("this is a format of pictures");
        Ok(write(&self.look.finish(picture)?, out)?)
    }

    /// The name of a second file beside the output, if that is an ordinary file.
    pub fn beside(&self, suffix: &str) -> Option<PathBuf> {
        let is_file = |path: &&Path| matches!(Destination::of(path), Ok(Destination::File(_)));
        let path = self.output.as_deref().filter(is_file)?;
        let mut name = path.file_stem()?.to_owned();
        name.push(suffix);
        Some(path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default()))
    }

    /// Whether only the extension `.tex` says what the format is.
    pub fn is_tex(&self) -> bool {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        self.format.is_none() && extension.is_some_and(|own| own.eq_ignore_ascii_case("tex"))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        let end = |path| Destination::of(path).ok();
        self.output.as_deref().and_then(end).is_some_and(|own| Some(own) == end(path))
    }

    /// Opens the output, and gives the format that was asked for, which must be one of `offered`.
    pub fn open(&self, offered: &[Format]) -> Result<(Output, Option<Format>)> {
        self.open_or(offered, |_| None)
    }

    /// The same, for a command whose default may be a picture.
    pub fn open_or(
        &self,
        offered: &[Format],
        default: impl FnOnce(&Output) -> Option<Format>,
    ) -> Result<(Output, Option<Format>)> {
        // Text under one of these names would mislead whatever opens it.
        const FOREIGN: &str = "ps eps jpg jpeg gif webp bmp tif tiff html htm docx pptx \
            xls xlsx ods tsv net gexf gdf mps gz bz2 xz zst zip";
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let extension = extension.unwrap_or_default().to_lowercase();
        let is_table =
            self.is_tex() && offered.contains(&Format::Latex) && !offered.contains(&Format::Tikz);
        let format = self
            .format
            .or(is_table.then_some(Format::Latex))
            .or_else(|| Format::of_extension(&extension));
        let refused = match format {
            Some(format) => (!offered.contains(&format)).then(|| format.name()),
            None => FOREIGN.split(' ').any(|foreign| foreign == extension).then_some(extension),
        };
        if let Some(name) = refused {
            let offered: Vec<_> = offered.iter().map(|format| format.name()).collect();
            let remedy = format!("choose with -f from {}", offered.join(", "));
            return refuse(format!("this cannot be written as {name}; {remedy}"));
        }
        let out = Output::open(self.output.as_deref())?;
        let format = format.or_else(|| default(&out));
        match format.filter(|format| format.is_picture()) {
            Some(format @ (Format::Png | Format::Pdf)) if out.is_terminal() => {
                let name = format.name().to_uppercase();
                return refuse(format!("{name} would garble the terminal; name a file with -o"));
            }
            Some(_) => {}
            None => refuse_any(&self.look.given(), FOR_PICTURES)?,
        }
        Ok((out, format))
    }
}

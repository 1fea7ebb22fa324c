//! `-o` and `-f`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use queens::export::{Picture, SetFormat};
use queens_engine::whole_file::Destination;

use crate::{
    failure::{Failure, Result},
    output::Output,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write to this file, whole or not at all. Its extension picks the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format: one of those named at the end of this help
    #[arg(short, long, ignore_case = true, hide_possible_values = true)]
    format: Option<Format>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Dot,
    Svg,
    Png,
    Dimacs,
    Graph6,
    Sparse6,
    Graphml,
    Edges,
    Metis,
    Gml,
    Csv,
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
}

impl Format {
    pub const OF_SETS: &[Self] = &[
        Self::Squares,
        Self::Numbers,
        Self::Permutation,
        Self::Board,
        Self::Fen,
        Self::Cover,
        Self::Json,
        Self::Svg,
        Self::Png,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn write_picture(self, picture: &Picture, out: &mut Output) -> Result {
        match self {
            Self::Png if out.is_terminal() => {
                Err(Failure::refused("PNG would garble the terminal; name a file with -o"))
            }
            Self::Png => Ok(picture.write_png(out)?),
            _ => Ok(picture.write_svg(out)?),
        }
    }

    fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "gv" => Self::Dot,
            "col" | "clq" | "mis" => Self::Dimacs,
            "g6" => Self::Graph6,
            "s6" => Self::Sparse6,
            "xml" => Self::Graphml,
            "el" | "edgelist" => Self::Edges,
            "jsonl" | "ndjson" => Self::Json,
            "mzn" => Self::Minizinc,
            "text" => return None,
            _ => return Self::from_str(extension, true).ok(),
        })
    }

    /// How a set is written in this format, if it is one of [`Format::OF_SETS`].
    pub fn of_sets(self, out: &mut Output) -> SetFormat {
        match self {
            Self::Numbers => SetFormat::Numbers,
            Self::Permutation => SetFormat::Permutation,
            Self::Board if out.start_colours() => SetFormat::ColouredBoard,
            Self::Board => SetFormat::Board,
            Self::Fen => SetFormat::Fen,
            Self::Cover => SetFormat::Cover,
            Self::Json => SetFormat::Json,
            _ => SetFormat::Names,
        }
    }
}

impl OutputOptions {
    pub fn to_file(path: &Path) -> Self {
        Self { output: Some(path.to_owned()), format: None }
    }

    /// The name of a second file beside the output, if that is an ordinary file.
    pub fn beside(&self, suffix: &str) -> Option<PathBuf> {
        let path = self
            .output
            .as_deref()
            .filter(|path| matches!(Destination::of(path), Ok(Destination::File(_))))?;
        let mut name = path.file_stem()?.to_owned();
        name.push(suffix);
        Some(path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default()))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        let end = |path| Destination::of(path).ok();
        self.output.as_deref().and_then(end).is_some_and(|own| Some(own) == end(path))
    }

    /// Opens the output, and gives the format that was asked for, which must be one of `offered`.
    pub fn open(&self, offered: &[Format]) -> Result<(Output, Option<Format>)> {
        // Text under one of these names would mislead whatever opens it.
        const FOREIGN: &str = "pdf ps eps jpg jpeg gif webp bmp tif tiff tex tikz pgf html htm docx pptx \
            xls xlsx ods tsv mtx net gexf gdf mps gz bz2 xz zst zip";
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let extension = extension.unwrap_or_default().to_lowercase();
        let format = self.format.or_else(|| Format::of_extension(&extension));
        let refused = match format {
            Some(format) => (!offered.contains(&format)).then(|| format.name()),
            None => FOREIGN.split(' ').any(|foreign| foreign == extension).then_some(extension),
        };
        if let Some(name) = refused {
            let offered: Vec<_> = offered.iter().map(|format| format.name()).collect();
            let remedy = format!("choose with -f from {}", offered.join(", "));
            return Err(Failure::refused(format!("this cannot be written as {name}; {remedy}")));
        }
        Ok((Output::open(self.output.as_deref())?, format))
    }
}

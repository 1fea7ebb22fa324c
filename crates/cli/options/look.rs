//! The options that finish a picture.

use clap::{Args, ValueEnum};
use queens::{
    export::{LegendPlace, Picture},
    front::{Result, choices::LEGENDS},
};

use super::among;

/// The options that a command's output takes beyond `-o` and `-f`.
pub trait Finish: Args {
    /// Each option's name, and whether it was given.
    fn given(&self) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    fn finish(&self, picture: Picture) -> Result<Picture> {
        Ok(picture)
    }
}

/// For a command that draws nothing.
impl Finish for () {}

#[derive(Args)]
pub struct Look {
    /// Give a picture this caption; '' leaves it out
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// Where a picture has its legend [default: below]
    #[arg(long, value_name = "PLACE", ignore_case = true, value_parser = among(LEGENDS))]
    legend: Option<LegendPlace>,

    /// Label the columns of a picture 1, 2, 3 and not a, b, c
    #[arg(long)]
    number_columns: bool,
}

impl Finish for Look {
    fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("--title", self.title.is_some()),
            ("--legend", self.legend.is_some()),
            ("--number-columns", self.number_columns),
        ]
    }

    fn finish(&self, picture: Picture) -> Result<Picture> {
        let picture = if self.number_columns { picture.number_columns()? } else { picture };
        Ok(self.title.iter().fold(picture, Picture::title).legend(self.legend.unwrap_or_default()))
    }
}

#[derive(Args)]
pub struct GalleryLook {
    #[command(flatten)]
    look: Look,

    /// Put this many boards in each row of a picture
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=Picture::MAX_GALLERY as i64))]
    columns: Option<u8>,
}

impl Finish for GalleryLook {
    fn given(&self) -> Vec<(&'static str, bool)> {
        [self.look.given(), vec![("--columns", self.columns.is_some())]].concat()
    }

    fn finish(&self, picture: Picture) -> Result<Picture> {
        Ok(self
            .columns
            .map(usize::from)
            .into_iter()
            .fold(self.look.finish(picture)?, Picture::columns))
    }
}

/// What is written on the vertices.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Labels {
    #[value(alias = "names")]
    Squares,
    Numbers,
}

//! The groups of options that several commands share, each resolved once into library values.

mod format;
mod look;
mod range;
mod reading;
mod running;
mod sets;
mod source;
mod subject;
mod values;

pub use format::{Format, OutputOptions};
pub use look::{GalleryLook, Labels, Look};
pub use range::is_range;
pub use running::{MethodOption, Run, RunOptions, TimeLimit};
pub use sets::SetOptions;
pub use source::SourceOptions;
pub use subject::{Subject, Subjects};
pub use values::{among, new_seed, one_of, vertices};

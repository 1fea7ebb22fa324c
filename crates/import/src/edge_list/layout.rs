//! The settings that say how a table is laid out.

use queens_base::Setting;

/// What the user has said of a table.
#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub header: Option<bool>,
    pub ends: Option<[String; 2]>,
}

impl Layout {
    /// The setting that was given, if any was.
    pub fn setting(&self) -> Option<Setting> {
        self.header.map(|_| Setting::Header).or(self.ends.as_ref().map(|_| Setting::Ends))
    }

    /// Those of the ends that are no numbers of columns.
    pub(super) fn headings(&self) -> impl Iterator<Item = &String> {
        self.ends.iter().flatten().filter(|name| !matches!(name.parse::<usize>(), Ok(1..)))
    }
}

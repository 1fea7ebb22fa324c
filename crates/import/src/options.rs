//! The settings that say how a graph's file is to be read.

use queens_base::Setting;

#[derive(Default)]
pub(crate) struct Options {
    /// The attribute that names the vertices.
    pub names: Option<String>,
    pub header: Option<bool>,
    pub ends: Option<[String; 2]>,
}

impl Options {
    /// The setting for tables that was given, if any was.
    pub fn setting(&self) -> Option<Setting> {
        self.header.map(|_| Setting::Header).or(self.ends.as_ref().map(|_| Setting::Ends))
    }

    /// Those of the ends that are no numbers of columns.
    pub fn headings(&self) -> impl Iterator<Item = &String> {
        self.ends.iter().flatten().filter(|name| !matches!(name.parse::<usize>(), Ok(1..)))
    }
}

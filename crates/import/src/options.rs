//! The settings that say how a graph's file is to be read.

use queens_base::Setting;

#[derive(Default)]
pub(crate) struct Options {
    /// The attribute that names the vertices.
    pub names: Option<String>,
    pub header: Option<bool>,
    pub ends: Option<[String; 2]>,
    /// The column whose values join those of the other end.
    pub sharing: Option<String>,
}

impl Options {
    /// The setting for tables that was given, if any was.
    pub fn setting(&self) -> Option<Setting> {
        let sharing = self.sharing.as_ref().map(|_| Setting::Sharing);
        self.header
            .map(|_| Setting::Header)
            .or(self.ends.as_ref().map(|_| Setting::Ends))
            .or(sharing)
    }

    /// Whether any column was named, which shows that the file is a table.
    pub fn names_columns(&self) -> bool {
        self.ends.is_some() || self.sharing.is_some()
    }

    /// Those names that are no numbers of columns.
    pub fn headings(&self) -> impl Iterator<Item = &String> {
        self.ends
            .iter()
            .flatten()
            .chain(&self.sharing)
            .filter(|name| !matches!(name.parse::<usize>(), Ok(1..)))
    }
}

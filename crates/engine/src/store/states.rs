//! Where the sweep keeps its tables, in files beside the checkpoint.
//!
//! The first sweep of a count takes `FILE.states`. One that finds the tables of another there adds its
//! digest to that name, so no sweep overwrites another's work.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use crate::whole_file::folder_of;

/// The first bytes of every file of tables.
pub const STATES_MAGIC: [u8; 8] = *b"queens\0S";

/// The usual file of a sweep's tables, and the one that only the sweep of this digest uses.
pub fn states_paths(checkpoint: &Path, digest: u64) -> [PathBuf; 2] {
    let usual = checkpoint.with_added_extension("states");
    let own = usual.with_added_extension(format!("{digest:016x}"));
    [usual, own]
}

/// Removes the tables of a count that is finished, whichever engine finished it.
pub(super) fn remove_states(checkpoint: &Path) {
    let [usual, _] = states_paths(checkpoint, 0);
    let entries = fs::read_dir(folder_of(&usual)).into_iter().flatten().flatten();
    for path in entries.map(|entry| entry.path()) {
        let has_digest = path.extension().is_some_and(|digest| digest.len() == 16);
        let name = if has_digest { path.file_stem() } else { path.file_name() };
        if name == usual.file_name() && holds_states(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

fn holds_states(path: &Path) -> bool {
    let mut start = [0; STATES_MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == STATES_MAGIC
}

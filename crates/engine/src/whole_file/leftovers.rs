//! Clears up the drafts of processes that were killed.
//!
//! A live draft is locked, and the system drops the lock however its process ends. Some cluster file
//! systems keep each machine's locks to itself, so a free lock is believed only of a draft that was
//! made on this machine, or for the very file that is now being written. A draft's name says both.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{LazyLock, Mutex},
};

use twox_hash::XxHash64;

const PREFIX: &str = ".queens-";

static MACHINE: LazyLock<String> =
    LazyLock::new(|| digest(sysinfo::System::host_name().unwrap_or_default().as_bytes()));

fn digest(bytes: &[u8]) -> String {
    format!("{:08x}", XxHash64::oneshot(0, bytes) as u32)
}

fn digest_of_name(target: &Path) -> String {
    digest(target.file_name().unwrap_or_default().as_encoded_bytes())
}

/// How the name of a draft of `target` starts.
pub(super) fn prefix(target: &Path) -> String {
    format!("{PREFIX}{}-{}-", *MACHINE, digest_of_name(target))
}

/// Makes a locked file. Fails with `AlreadyExists` if another name must be tried.
pub(super) fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Until it is locked, another process may take it for a leftover. Where there are no locks, none will.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.try_exists()? {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes the dead drafts beside `target`. A folder is listed only once, since it may be large.
pub(super) fn clear(folder: &Path, target: &Path) {
    static FOUND: Mutex<BTreeMap<PathBuf, Vec<String>>> = Mutex::new(BTreeMap::new());
    let mut found = crate::pool::lock(&FOUND);
    let own_name = digest_of_name(target);
    let can_judge = |name: &mut String| {
        matches!(Vec::from_iter(name[PREFIX.len()..].split('-'))[..],
            [machine, name, _] if machine == *MACHINE || name == own_name)
    };
    let names = found.entry(folder.to_owned()).or_insert_with(|| drafts_in(folder));
    for path in names.extract_if(.., can_judge).map(|name| folder.join(name)) {
        // On NFS, a file that is open for reading can only have a shared lock.
        if let Ok(file) = File::open(&path)
            && file.try_lock_shared().is_ok()
        {
            let _ = fs::remove_file(&path);
        }
    }
}

fn drafts_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    let names = files.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| name.starts_with(PREFIX)).collect()
}

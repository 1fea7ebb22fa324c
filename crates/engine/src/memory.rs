//! How much memory this process may take.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The bytes that are free, within any limit on the container or on the process.
pub(crate) fn available() -> usize {
    let least = free().into_iter().chain(address_space()).min();
    least.and_then(|bytes| bytes.try_into().ok()).unwrap_or(usize::MAX)
}

fn free() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let own = sysinfo::get_current_pid().ok().and_then(|own| {
        let which = ProcessesToUpdate::Some(&[own]);
        system.refresh_processes_specifics(which, false, ProcessRefreshKind::nothing());
        system.process(own).and_then(Process::cgroup_limits)
    });
    // A container's file cache counts as used, but is given up on demand.
    let groups = own.into_iter().chain(system.cgroup_limits());
    let limits = groups.map(|group| group.total_memory.saturating_sub(group.rss));
    limits.chain([system.available_memory()]).min()
}

/// The limit that `ulimit -v` sets.
fn address_space() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(target_os = "linux"))]
    None
}

//! Tells an allocator that ends the process when memory runs out which requests it may refuse instead.

use std::cell::Cell;

thread_local! {
    static MAY_FAIL: Cell<bool> = const { Cell::new(false) };
}

/// Runs a `try_reserve` whose failure the caller handles.
pub fn fallibly<T>(reserve: impl FnOnce() -> T) -> T {
    MAY_FAIL.set(true);
    let outcome = reserve();
    MAY_FAIL.set(false);
    outcome
}

/// Whether this thread is inside [`fallibly`]. It allocates nothing.
pub fn may_fail() -> bool {
    MAY_FAIL.get()
}

//! Ends the command with a message and exit 2 when memory runs out, where Rust would abort.

#![allow(unsafe_code, reason = "stable Rust has no other hook for a failed allocation")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    io::{self, Write},
    process,
};

const MESSAGE: &[u8] =
    b"error: out of memory; use a smaller graph, or raise the limit on this process's memory\n";

struct ExitWhenFull;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

/// Nothing here may allocate. Standard error has no buffer.
#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() && !queens_engine::allocation::may_fail() {
        let _ = io::stderr().write_all(MESSAGE);
        process::exit(2);
    }
    block
}

// SAFETY: every call goes to `System` unchanged, and none unwinds.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's obligations are those of `System`.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above, and the block came from `System`.
        or_exit(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

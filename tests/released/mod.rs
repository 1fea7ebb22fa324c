//! What release ebcda0a promised: its library, and the files that it stored.
//!
//! These tests and their fixtures never change. A later release gets tests of its own.

mod stored;

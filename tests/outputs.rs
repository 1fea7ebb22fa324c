//! No output is lost, and no file is replaced by surprise.

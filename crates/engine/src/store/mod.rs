//! What users keep on disk: the records of shards, and checkpoints.
//!
//! Every later release must read what an earlier one wrote, so nothing here changes without a new version.

mod checkpoint;
mod format;
mod identity;
mod locked_file;
mod record;
mod shard;
mod states;

pub use checkpoint::{
    Checkpointer, Finished, Resumable, Step, engine_of_checkpoint, save_interval,
};
pub use format::WHOLE_SHARE;
pub use record::Record;
pub use shard::Shard;
pub use states::{STATES_MAGIC, states_paths};

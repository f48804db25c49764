//! One file with all that a player has, which any host can restore. docs/backup.md describes it.

mod format;
mod merge;
mod restore;
mod secrets;
mod write;

pub(crate) use restore::Part;
pub(crate) use write::{Backup, BackupEnd};

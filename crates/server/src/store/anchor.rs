//! Notices that the database is no longer where the next launch will look for it. SQLite would
//! write on to a file that has been moved or removed.

use std::io;
use std::path::{Path, PathBuf};

use super::StoreError;
use super::open::log_path;

/// The database's files, each with what tells it from another file of the same name.
#[derive(Clone)]
pub(super) struct Anchor([(PathBuf, Identity); 2]);

type Identity = (u64, u64);

impl Anchor {
    pub(super) fn of(database: &Path) -> io::Result<Self> {
        // The log is beside the file that a symbolic link leads to.
        let (path, log) = (
            std::path::absolute(database)?,
            log_path(&database.canonicalize()?),
        );
        let known = |path: PathBuf| identity(&path).map(|identity| (path, identity));
        Ok(Self([known(path)?, known(log)?]))
    }

    pub(super) fn check(&self) -> Result<(), StoreError> {
        let holds = self
            .0
            .iter()
            .all(|(path, known)| identity(path).is_ok_and(|now| now == *known));
        if holds {
            Ok(())
        } else {
            Err(StoreError::Moved)
        }
    }
}

/// The file is not opened, as closing it would lift SQLite's locks.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().map(|file| (file.dev(), file.ino()))
}

/// Here an open file cannot be replaced, though its drive can vanish.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    path.metadata().map(|_| (0, 0))
}

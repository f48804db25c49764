//! Games on disk, in SQLite.

mod anchor;
mod facts;
mod open;
mod read;
mod remove;
mod rooms;
mod seated;
mod write;
mod writer;

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, ffi};
use tokio::sync::Mutex;

use anchor::Anchor;
pub use open::DatabaseFault;
#[cfg(test)]
use open::MIGRATIONS;
pub(crate) use open::{copy, log_path};

pub(crate) use seated::{Change, NewRows, SeatedGame};
use writer::Writer;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(
        "the server's disk is full, so this was not saved; try again once the host has made room"
    )]
    Full,
    #[error(
        "the server's data folder has been moved or removed, so nothing can be saved until the host puts it back"
    )]
    Moved,
    #[error("the database failed: {0}")]
    Failed(String),
}

impl StoreError {
    fn stopped() -> Self {
        Self::Failed("the database is closed".into())
    }

    fn unreadable(id: &str, cause: impl Display) -> Self {
        Self::Failed(format!("game {id} cannot be read: {cause}"))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|error| error.extended_code) {
            // The second is what SQLite says when the index of its log cannot grow.
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_SHMSIZE) => Self::Full,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// Reads have a connection of their own, so that they never wait for the disk to sync.
pub(crate) struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    anchor: Anchor,
}

impl Store {
    pub(crate) fn open(path: &Path) -> Result<Self, DatabaseFault> {
        let (db, anchor) = (open::for_writing(path)?, Anchor::of(path)?);
        let writer = Writer::start(db, anchor.clone())?;
        let reader = Arc::new(Mutex::new(open::for_reading(path)?));
        Ok(Self {
            reader,
            writer,
            anchor,
        })
    }

    /// Fails if what is written now would not be found by the next launch.
    pub(crate) fn check(&self) -> Result<(), StoreError> {
        self.anchor.check()
    }

    /// Runs `queries` on one consistent state of the database.
    async fn read<T: Send + 'static>(
        &self,
        queries: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let mut db = Arc::clone(&self.reader).lock_owned().await;
        let task = tokio::task::spawn_blocking(move || queries(&*db.transaction()?));
        task.await.map_err(|_| StoreError::stopped())?
    }
}

//! A copy of the database, made while a server may be writing to it.

use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::folder::{Folder, data_folder};
use crate::store::{self, DatabaseFault};

/// Why there is no backup.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("no data folder is known for this user; choose one with --data-dir")]
    NoFolder,
    #[error("there is no database at {0:?}; name the server's folder with --data-dir")]
    NoDatabase(PathBuf),
    #[error("{0:?} exists already, and a backup never overwrites; choose another name")]
    Exists(PathBuf),
    #[error("cannot write {path:?}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
    #[error("no backup was made: the database {path:?} {fault}")]
    Database { path: PathBuf, fault: DatabaseFault },
}

/// Copies the games of `data_dir`, or of the usual folder, to a new file, and tells how many they are.
/// The file appears only once it is whole, verified and on disk.
pub fn backup(data_dir: Option<PathBuf>, target: &Path) -> Result<u64, BackupError> {
    let source = Folder::database_in(&data_folder(data_dir).ok_or(BackupError::NoFolder)?);
    if source.try_exists().is_ok_and(|exists| !exists) {
        return Err(BackupError::NoDatabase(source));
    }
    if target.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(target.to_owned()));
    }
    let unwritable = |cause| BackupError::Write { path: target.to_owned(), cause };
    let folder = target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let draft = NamedTempFile::with_prefix_in(".feldzug-backup-", folder).map_err(unwritable)?;
    let games = store::copy(&source, draft.path()).map_err(|fault| match fault {
        DatabaseFault::Unusable(cause) => unwritable(io::Error::other(format!("copying {source:?} failed: {cause}"))),
        fault => BackupError::Database { path: source.clone(), fault },
    })?;
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(target).map_err(|refusal| unwritable(refusal.error))?;
    #[cfg(unix)]
    std::fs::File::open(folder).and_then(|folder| folder.sync_all()).map_err(unwritable)?;
    Ok(games)
}

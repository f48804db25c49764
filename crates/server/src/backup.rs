//! A copy of the database, made while a server may be writing to it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempDir};

use crate::disk::sync;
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
    #[error("cannot read {path:?}: {cause}; run this as a user who may, such as with sudo")]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {path:?}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
    #[error("no backup was made: the database {path:?} {fault}")]
    Database { path: PathBuf, fault: DatabaseFault },
}

/// Copies the games of `data_dir`, or of the usual folder, to a new file, and tells how many they
/// are. The file appears only once it is whole, verified and on disk.
pub fn backup(data_dir: Option<PathBuf>, target: &Path) -> Result<u64, BackupError> {
    let source = Folder::database_in(&data_folder(data_dir).ok_or(BackupError::NoFolder)?);
    match File::open(&source) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            return Err(BackupError::NoDatabase(source));
        }
        Err(cause) => {
            return Err(BackupError::Read {
                path: source,
                cause,
            });
        }
        Ok(_) => {}
    }
    if target.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(target.to_owned()));
    }
    let unwritable = |cause| BackupError::Write {
        path: target.to_owned(),
        cause,
    };
    let folder = target
        .parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."));
    let draft = NamedTempFile::with_prefix_in(".feldzug-backup-", folder).map_err(unwritable)?;
    let mut copied = store::copy(&source, draft.path());
    if matches!(copied, Err(DatabaseFault::Unusable(_))) {
        // SQLite makes files beside a database even to read it, so one in a read-only folder is
        // read from elsewhere.
        let aside = TempDir::with_prefix_in(".feldzug-backup-", folder).map_err(unwritable)?;
        draft.as_file().set_len(0).map_err(unwritable)?;
        copied = store::copy(&set_aside(&source, aside.path(), unwritable)?, draft.path());
    }
    let games = copied.map_err(|fault| match fault {
        DatabaseFault::Unusable(cause) => unwritable(io::Error::other(cause)),
        fault => BackupError::Database {
            path: source.clone(),
            fault,
        },
    })?;
    sync(draft.as_file()).map_err(unwritable)?;
    match draft.persist_noclobber(target) {
        Ok(_) => {}
        Err(_) if target.symlink_metadata().is_ok() => {
            return Err(BackupError::Exists(target.to_owned()));
        }
        // Network shares know only the rename that would overwrite.
        Err(refusal) => drop(
            refusal
                .file
                .persist(target)
                .map_err(|refusal| unwritable(refusal.error))?,
        ),
    }
    #[cfg(unix)]
    File::open(folder)
        .and_then(|folder| sync(&folder))
        .map_err(unwritable)?;
    Ok(games)
}

/// Copies the database and its log byte by byte into `folder`. That is sound only if nobody writes
/// to them meanwhile.
fn set_aside(
    source: &Path,
    folder: &Path,
    unwritable: impl Fn(io::Error) -> BackupError,
) -> Result<PathBuf, BackupError> {
    let copy = Folder::database_in(folder);
    let files = [
        (source.to_owned(), copy.clone()),
        (store::log_path(source), store::log_path(&copy)),
    ];
    let states = || {
        files.each_ref().map(|(from, _)| {
            fs::metadata(from)
                .map(|it| (it.len(), it.modified().ok()))
                .ok()
        })
    };
    let before = states();
    for ((from, to), _) in files
        .iter()
        .zip(before)
        .filter(|(_, state)| state.is_some())
    {
        let mut file = File::open(from).map_err(|cause| BackupError::Read {
            path: from.clone(),
            cause,
        })?;
        File::create(to)
            .and_then(|mut to| io::copy(&mut file, &mut to))
            .map_err(&unwritable)?;
    }
    if states() != before {
        let cause =
            io::Error::other("a server is writing to it, and its other files are closed to you");
        return Err(BackupError::Read {
            path: source.to_owned(),
            cause,
        });
    }
    Ok(copy)
}

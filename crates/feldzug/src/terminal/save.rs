//! The file in which a game is kept. It is replaced whole or not at all, so Ctrl-C can come at any
//! moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use feldzug_rules::Record;

use super::language::{Language, tr};
use crate::output::harmless;
use crate::{Result, input};

pub(super) struct SaveFile(PathBuf);

fn at<E: std::fmt::Display>(path: &Path) -> impl FnOnce(E) -> String {
    move |error| format!("{}: {error}", harmless(&path.to_string_lossy()))
}

fn folder(data_dir: Option<&Path>) -> Result<PathBuf> {
    let data = feldzug_server::data_folder(data_dir.map(Path::to_owned));
    Ok(data
        .ok_or("you have no data folder; name one with --data-dir")?
        .join("terminal"))
}

/// On Windows, games that earlier releases saved are in the roaming data folder. Elsewhere it is
/// the usual one.
fn roaming_folder() -> Option<PathBuf> {
    Some(
        directories::ProjectDirs::from("", "", "feldzug")?
            .data_dir()
            .join("terminal"),
    )
}

/// Writes a file that must not exist yet.
pub(super) fn write_new(path: &Path, record: &Record) -> io::Result<()> {
    File::create_new(path)?.write_all(record.to_string().as_bytes())
}

impl SaveFile {
    /// The first free name in the data folder.
    pub(super) fn create(data_dir: Option<&Path>, record: &Record) -> Result<SaveFile> {
        let folder = folder(data_dir)?;
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let mut number = 1u64;
        loop {
            let path = folder.join(format!("game-{number}.fzg"));
            match write_new(&path, record) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                written => {
                    return Ok(written
                        .map_err(at(&path))
                        .map(|()| SaveFile(path.clone()))?);
                }
            }
        }
    }

    pub(super) fn open(path: &Path) -> Result<(SaveFile, Record)> {
        let real = fs::canonicalize(path).map_err(at(path))?;
        let record = input::only_game(&real).map_err(at(path))?;
        Ok((SaveFile(real), record))
    }

    /// The game that was last played and has begun but not ended.
    pub(super) fn last_unfinished(data_dir: Option<&Path>) -> Result<(SaveFile, Record)> {
        Self::last_unfinished_in(
            &folder(data_dir)?,
            roaming_folder().filter(|_| data_dir.is_none()).as_deref(),
        )
    }

    fn last_unfinished_in(folder: &Path, other: Option<&Path>) -> Result<(SaveFile, Record)> {
        let files = [folder]
            .into_iter()
            .chain(other)
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let dated =
            files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())));
        let mut files: Vec<_> = dated
            .filter(|file| file.1.extension().is_some_and(|ending| ending == "fzg"))
            .collect();
        files.sort();
        for (_, path) in files.iter().rev() {
            let (file, record) = SaveFile::open(path)?;
            if record.outcome().is_none() && !record.game().turns().is_empty() {
                return Ok((file, record));
            }
        }
        Err(at(folder)("there is no unfinished game here").into())
    }

    pub(super) fn name(&self) -> String {
        harmless(&self.0.to_string_lossy())
    }

    pub(super) fn write(&self, record: &Record) -> io::Result<()> {
        let mut new = tempfile::NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
        new.write_all(record.to_string().as_bytes())?;
        fs::metadata(&self.0).map_or(Ok(()), |old| {
            new.as_file().set_permissions(old.permissions())
        })?;
        feldzug_server::sync(new.as_file())?;
        new.persist(&self.0)?;
        Ok(())
    }

    pub(super) fn whereabouts(&self, language: Language) -> String {
        let file = self.name();
        tr!(
            language,
            "The game is saved after every turn, in {file}.",
            "Die Partie wird nach jedem Zug gespeichert, in {file}."
        )
    }
}

#[test]
fn a_game_in_the_roaming_folder_is_still_found() {
    let [local, roaming] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(roaming.path().join("game-1.fzg"), "1. W@e1").unwrap();
    let (_, record) = SaveFile::last_unfinished_in(local.path(), Some(roaming.path())).unwrap();
    assert_eq!(record.game().turns().len(), 1);
}

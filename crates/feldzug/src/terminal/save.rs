//! The file in which a game is kept. It is replaced whole or not at all, so Ctrl-C can come at any moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use feldzug_rules::Record;

use crate::output::harmless;
use crate::{Result, input};

pub(super) struct SaveFile(PathBuf);

fn at<E: std::fmt::Display>(path: &Path) -> impl FnOnce(E) -> String {
    move |error| format!("{}: {error}", harmless(&path.to_string_lossy()))
}

fn folder(data_dir: Option<&Path>) -> Result<PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "feldzug")?.data_dir().to_owned());
    let data =
        data_dir.map(Path::to_owned).or_else(usual).ok_or("you have no data folder; name one with --data-dir")?;
    Ok(data.join("terminal"))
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
                written => return Ok(written.map_err(at(&path)).map(|()| SaveFile(path.clone()))?),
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
        let folder = folder(data_dir)?;
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
        let mut files: Vec<_> = dated.filter(|file| file.1.extension().is_some_and(|ending| ending == "fzg")).collect();
        files.sort();
        for (_, path) in files.iter().rev() {
            let (file, record) = SaveFile::open(path)?;
            if record.outcome().is_none() && !record.game().turns().is_empty() {
                return Ok((file, record));
            }
        }
        Err(at(&folder)("there is no unfinished game here").into())
    }

    pub(super) fn name(&self) -> String {
        harmless(&self.0.to_string_lossy())
    }

    pub(super) fn write(&self, record: &Record) -> io::Result<()> {
        let mut new = tempfile::NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
        new.write_all(record.to_string().as_bytes())?;
        fs::metadata(&self.0).map_or(Ok(()), |old| new.as_file().set_permissions(old.permissions()))?;
        new.as_file().sync_all()?;
        new.persist(&self.0)?;
        Ok(())
    }
}

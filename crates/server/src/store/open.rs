//! Opening the database. It is inspected first, and written to only if it is ours and sound.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::secret::GameId;

/// "Fzug" in ASCII, which marks the file as ours.
const APPLICATION_ID: i32 = 0x467a_7567;
const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

/// A released migration is never changed; a new one is added at the end.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1-games.sql"),
    include_str!("../../migrations/2-finishes.sql"),
    include_str!("../../migrations/3-whole.sql"),
    include_str!("../../migrations/4-keys.sql"),
    include_str!("../../migrations/5-live.sql"),
    include_str!("../../migrations/6-facts.sql"),
    include_str!("../../migrations/7-decisions.sql"),
];

/// Why a database is not used.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseFault {
    #[error(
        "is damaged ({0}). It was left untouched: restore a backup, move it away, or choose another folder with --data-dir"
    )]
    Damaged(String),
    #[error(
        "is not a Feldzug database. It was left untouched: move it away, or choose another folder with --data-dir"
    )]
    Foreign,
    #[error(
        "was written by a newer Feldzug (schema {found}; this one knows up to {known}). It was left untouched: update Feldzug, or choose another folder with --data-dir"
    )]
    Newer { found: i64, known: i64 },
    #[error("cannot be read and written: {0}")]
    Unusable(String),
}

impl From<rusqlite::Error> for DatabaseFault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<io::Error> for DatabaseFault {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

/// The connection that writes, with the schema brought up to date.
pub(super) fn for_writing(path: &Path) -> Result<Connection, DatabaseFault> {
    inspect(path)?;
    let mut db = Connection::open(path)?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.pragma_update(None, "foreign_keys", true)?;
    // What is deleted, such as the names of a class, is overwritten.
    db.pragma_update(None, "secure_delete", true)?;
    let mark = format!("PRAGMA application_id = {APPLICATION_ID};");
    let scripts: Vec<_> = MIGRATIONS.iter().map(|sql| mark.clone() + sql).collect();
    let last = scripts.last().map(|sql| {
        M::up_with_hook(sql, |db| {
            fill_twin_keys(db)?;
            Ok(super::rooms::keep_earlier_ends(db)?)
        })
    });
    Migrations::new(
        scripts[..scripts.len() - 1]
            .iter()
            .map(|sql| M::up(sql))
            .chain(last)
            .collect(),
    )
    .to_latest(&mut db)
    .map_err(|error| DatabaseFault::Unusable(error.to_string()))?;
    Ok(db)
}

/// For the games that were stored before they had such a key.
fn fill_twin_keys(db: &Connection) -> rusqlite::Result<()> {
    let mut keyless = db.prepare("SELECT id FROM games WHERE twin = ''")?;
    let ids = keyless
        .query_map([], |row| row.get::<_, String>(0))?
        .collect::<Result<Vec<_>, _>>()?;
    for id in ids.iter().filter_map(|id| GameId::parse(id)) {
        let key = super::read::twin_key(db, &id).unwrap_or_default();
        db.prepare_cached("UPDATE games SET twin = ?2 WHERE id = ?1")?
            .execute([id.as_str(), &key])?;
    }
    Ok(())
}

/// A connection that cannot change any row.
pub(super) fn for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    db.pragma_update(None, "query_only", true)?;
    Ok(db)
}

fn inspect(path: &Path) -> Result<(), DatabaseFault> {
    let log = log_path(path).metadata().ok();
    // SQLite takes a very short file for a new database, and then discards its log.
    match header(path)?.as_slice() {
        SQLITE_HEADER => {}
        [] if log.as_ref().is_none_or(|log| log.len() == 0) => return Ok(()),
        [] => return Err(DatabaseFault::Damaged("only its log is left".into())),
        _ => return Err(DatabaseFault::Damaged("it has no SQLite header".into())),
    }
    // Closing an ordinary connection would fold a log into the file, while a read-only
    // one would leave an empty log behind where there was none.
    let db = match log {
        Some(_) => Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
        None => for_reading(path)?,
    };
    check(&db, "PRAGMA quick_check(1)")
}

/// Copies one state of `source` into the empty file `target`, verifies the copy, and counts its
/// games.
pub(crate) fn copy(source: &Path, target: &Path) -> Result<u64, DatabaseFault> {
    let (source, mut copy) = (for_reading(source)?, Connection::open(target)?);
    // All at once, since a write between two parts would make the copying start over.
    if Backup::new(&source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(DatabaseFault::Unusable(
            "another program has locked it".into(),
        ));
    }
    drop(copy);
    let copy = Connection::open(target)?;
    // Without a log, the copy is one file that can be read anywhere.
    copy.pragma_update(None, "journal_mode", "DELETE")?;
    check(&copy, "PRAGMA integrity_check(1)")?;
    Ok(copy.query_row("SELECT count(*) FROM games", [], |row| {
        row.get(0).map(i64::cast_unsigned)
    })?)
}

fn check(db: &Connection, pages: &str) -> Result<(), DatabaseFault> {
    check_identity(db)?;
    match db.query_row(pages, [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        _ => Err(DatabaseFault::Damaged("its pages are inconsistent".into())),
    }
}

fn check_identity(db: &Connection) -> Result<(), DatabaseFault> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i64>(0));
    let id = number("PRAGMA application_id")?;
    let found = number("PRAGMA user_version")?;
    let known = MIGRATIONS.len() as i64;
    let blank = id == 0 && found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if blank {
        Ok(())
    } else if id != i64::from(APPLICATION_ID) {
        Err(DatabaseFault::Foreign)
    } else if found > known {
        Err(DatabaseFault::Newer { found, known })
    } else if found < 1 {
        Err(DatabaseFault::Damaged("it has no schema version".into()))
    } else {
        check_tables(db, found as usize)
    }
}

/// Every table and index that the file's schema version promises must be there.
fn check_tables(db: &Connection, version: usize) -> Result<(), DatabaseFault> {
    let names = |db: &Connection| -> rusqlite::Result<Vec<String>> {
        let mut query = db.prepare("SELECT name FROM sqlite_schema")?;
        query.query_map([], |row| row.get(0))?.collect()
    };
    let model = Connection::open_in_memory()?;
    model.execute_batch(&MIGRATIONS[..version].concat())?;
    let present = names(db)?;
    match names(&model)?.iter().find(|name| !present.contains(name)) {
        Some(name) => Err(DatabaseFault::Damaged(format!("`{name}` is missing"))),
        None => Ok(()),
    }
}

/// The file's first bytes; none if there is no file. A write-protected file is refused here,
/// since SQLite would give it a write-protected log that blocks later launches too.
fn header(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::options().read(true).write(true).open(path) {
        Ok(file) => drop(
            file.take(SQLITE_HEADER.len() as u64)
                .read_to_end(&mut bytes)?,
        ),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    Ok(bytes)
}

pub(crate) fn log_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

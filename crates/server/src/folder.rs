//! The data folder, which one server owns at a time.

use std::fs::{self, File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

const LOCK: &str = "feldzug.lock";
const ADDRESS: &str = "feldzug.address";
const DATABASE: &str = "feldzug.db";

/// How long to wait for an owner that is still starting: this many pauses.
const ATTEMPTS: u32 = 500;
const PAUSE: Duration = Duration::from_millis(20);

/// A locked folder. The system lifts the lock when the process ends, however it ends.
pub(crate) struct Folder {
    path: PathBuf,
    _lock: File,
}

pub(crate) enum Claim {
    Ours(Folder),
    /// Another server owns the folder, and listens here.
    Theirs(SocketAddr),
}

/// The folder that keeps the games: the `chosen` one, or else the user's usual one.
pub fn data_folder(chosen: Option<PathBuf>) -> Option<PathBuf> {
    chosen.or_else(|| {
        Some(
            directories::ProjectDirs::from("", "", "feldzug")?
                .data_local_dir()
                .to_owned(),
        )
    })
}

impl Folder {
    pub(crate) fn claim(path: &Path) -> io::Result<Claim> {
        fs::create_dir_all(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => io::Error::other("it is a file, not a folder"),
            _ => error,
        })?;
        let mut options = File::options();
        let lock = options.write(true).create(true).open(path.join(LOCK))?;
        let mut last_seen = None;
        for _ in 0..ATTEMPTS {
            match lock.try_lock() {
                Ok(()) => return Self::own(path, lock).map(Claim::Ours),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) => {}
            }
            // Read twice, as a new owner needs a moment to erase a killed one's address.
            match (last_seen, announced(path)) {
                (Some(before), Some(now)) if before == now => return Ok(Claim::Theirs(now)),
                (_, now) => last_seen = now,
            }
            thread::sleep(PAUSE);
        }
        Err(io::Error::other("another program has locked it"))
    }

    fn own(path: &Path, lock: File) -> io::Result<Self> {
        fs::write(path.join(ADDRESS), "")?;
        Ok(Self {
            path: path.to_owned(),
            _lock: lock,
        })
    }

    pub(crate) fn database(&self) -> PathBuf {
        Self::database_in(&self.path)
    }

    pub(crate) fn database_in(folder: &Path) -> PathBuf {
        folder.join(DATABASE)
    }

    /// Leaves word for later launches.
    pub(crate) fn announce(&self, address: SocketAddr) -> io::Result<()> {
        fs::write(self.path.join(ADDRESS), format!("{address}\n"))
    }
}

fn announced(path: &Path) -> Option<SocketAddr> {
    let text = fs::read_to_string(path.join(ADDRESS)).ok()?;
    text.strip_suffix('\n')?.parse().ok()
}

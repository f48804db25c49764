//! The one thread that writes. Whatever queued up during a commit shares the next one,
//! so many games cost one sync of the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::{Connection, Transaction, TransactionBehavior, ffi};
use tokio::sync::oneshot;

use super::{Anchor, StoreError};

const LARGEST_BATCH: usize = 512;

type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;
/// Tells whoever asked for a write how it went.
type Notifier = oneshot::Sender<Result<(), StoreError>>;

pub(super) struct Writer {
    // Fields drop in this order: the queue closes, and then the thread is waited for.
    queue: Sender<(Work, Notifier)>,
    _thread: Joined,
}

impl Writer {
    pub(super) fn start(db: Connection, anchor: Anchor) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("writer".into())
            .spawn(move || run(db, &anchor, &jobs))?;
        Ok(Self {
            queue,
            _thread: Joined(Some(thread)),
        })
    }

    /// Does all of `work` or none of it, and returns once that is on disk.
    pub(super) async fn write(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), StoreError> {
        let (notifier, outcome) = oneshot::channel();
        self.queue
            .send((Box::new(work), notifier))
            .map_err(|_| StoreError::stopped())?;
        outcome.await.map_err(|_| StoreError::stopped())?
    }
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        if self.0.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the database's writer failed");
        }
    }
}

fn run(mut db: Connection, anchor: &Anchor, jobs: &Receiver<(Work, Notifier)>) {
    while let Ok(first) = jobs.recv() {
        let batch = iter::once(first).chain(jobs.try_iter());
        let (works, notifiers): (Vec<_>, Vec<_>) = batch.take(LARGEST_BATCH).unzip();
        let outcomes = anchor
            .check()
            .and_then(|()| commit(&mut db, works))
            .unwrap_or_else(|e| vec![Err(e); notifiers.len()]);
        for (notifier, outcome) in notifiers.into_iter().zip(outcomes) {
            notifier.send(outcome).ok();
        }
    }
}

fn commit(
    db: &mut Connection,
    works: Vec<Work>,
) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let mut transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::new();
    for work in works {
        match attempt(&mut transaction, work) {
            // Some faults, such as a full disk, make SQLite undo the whole transaction.
            Err(error) if transaction.is_autocommit() => return Err(error),
            outcome => outcomes.push(outcome),
        }
    }
    transaction.commit().map_err(explain)?;
    Ok(outcomes)
}

fn attempt(transaction: &mut Transaction, work: Work) -> Result<(), StoreError> {
    let savepoint = transaction.savepoint()?;
    work(&savepoint).map_err(explain)?;
    Ok(savepoint.commit()?)
}

/// SQLite reports a used-up quota or a limit on file size as any failed write; only the system
/// tells them apart.
fn explain(error: rusqlite::Error) -> StoreError {
    let cause = io::Error::last_os_error().kind();
    let no_room = matches!(
        cause,
        io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge
    );
    let is_write = error
        .sqlite_error()
        .is_some_and(|error| error.extended_code == ffi::SQLITE_IOERR_WRITE);
    if no_room && is_write {
        StoreError::Full
    } else {
        error.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_is_undone_and_spares_the_rest_of_its_batch() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch("CREATE TABLE t (n UNIQUE)").unwrap();
        let works = ["(1)", "(2); INSERT INTO t VALUES (1)", "(3)"].map(|values| -> Work {
            Box::new(move |db| db.execute_batch(&format!("INSERT INTO t VALUES {values}")))
        });
        let outcomes = commit(&mut db, works.into()).unwrap();
        let kept: Vec<_> = outcomes.iter().map(Result::is_ok).collect();
        assert_eq!(kept, [true, false, true]);
        let rows = db.query_row("SELECT group_concat(n) FROM t", [], |row| row.get(0));
        assert_eq!(rows, Ok("1,3".to_owned()));
    }
}

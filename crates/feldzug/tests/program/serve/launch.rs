//! Each way in which a launch can go other than planned.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Server, serve};

#[track_caller]
fn assert_fails(folder: &Path, port: u16, words: &[&str]) {
    let output = serve(folder, port).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && output.stdout.is_empty(),
        "{output:?}"
    );
    assert!(
        words.iter().all(|word| message.contains(word)),
        "{words:?} are not all in: {message}"
    );
}

/// Lets `spoil` work on a database with one game, which must then be refused and left as it is.
#[track_caller]
fn assert_untouched(complaint: &str, spoil: impl FnOnce(&Path)) {
    let (folder, server) = Server::fresh();
    server.game(json!({ "opponent": "classic" }));
    drop(server);
    let path = folder.path().join("feldzug.db");
    execute(&path, "PRAGMA wal_checkpoint(TRUNCATE)");
    spoil(&path);
    let contents =
        || ["feldzug.db", "feldzug.db-wal"].map(|name| fs::read(folder.path().join(name)).ok());
    let before = contents();
    assert_fails(folder.path(), 0, &["feldzug.db", complaint, "untouched"]);
    assert!(contents() == before, "the database was changed");
}

fn execute(path: &Path, sql: &str) {
    Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

/// Leaves the change in the write-ahead log, as a killed program does.
fn execute_into_log(path: &Path, sql: &str) {
    let db = Connection::open(path).unwrap();
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    db.execute_batch(sql).unwrap();
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_damaged_database_is_refused() {
    assert_untouched("damaged", |path| {
        fs::write(path, "these are my notes, not a database").unwrap()
    });
    assert_untouched("damaged", |path| edit(path, |bytes| bytes.truncate(1)));
    assert_untouched("damaged", |path| edit(path, |bytes| bytes.truncate(6000)));
    assert_untouched("damaged", |path| {
        edit(path, |bytes| bytes[4096..8192].fill(0xff))
    });
    assert_untouched("damaged", |path| execute(path, "DROP TABLE events"));
    assert_untouched("damaged", |path| {
        execute_into_log(path, "UPDATE games SET updated_at = updated_at + 1");
        edit(path, Vec::clear);
    });
}

#[test]
fn a_newer_database_is_refused() {
    assert_untouched("newer", |path| execute(path, "PRAGMA user_version = 1000"));
    assert_untouched("newer", |path| {
        execute_into_log(path, "PRAGMA user_version = 1000")
    });
}

#[test]
fn another_programs_database_is_refused() {
    assert_untouched("not a Feldzug database", |path| {
        fs::remove_file(path).unwrap();
        execute(path, "CREATE TABLE recipes (name)");
    });
}

#[test]
fn a_write_protected_database_is_refused_and_works_again_once_it_is_not() {
    let (folder, server) = Server::fresh();
    drop(server);
    let path = folder.path().join("feldzug.db");
    execute(&path, "PRAGMA wal_checkpoint(TRUNCATE)");
    let writable = path.metadata().unwrap().permissions();
    let mut protected = writable.clone();
    protected.set_readonly(true);
    fs::set_permissions(&path, protected).unwrap();
    // The protection does not hold for root, who gets a folder in the file's place instead.
    let aside = folder.path().join("aside");
    let is_root = fs::File::options().write(true).open(&path).is_ok();
    if is_root {
        fs::rename(&path, &aside)
            .and_then(|()| fs::create_dir(&path))
            .unwrap();
    }
    assert_fails(
        folder.path(),
        0,
        &["feldzug.db", "cannot be read and written"],
    );
    if is_root {
        fs::remove_dir(&path)
            .and_then(|()| fs::rename(&aside, &path))
            .unwrap();
    }
    fs::set_permissions(&path, writable).unwrap();
    Server::start(folder.path()).game(json!({ "opponent": "classic" }));
}

#[test]
fn a_taken_port_is_refused() {
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = occupant.local_addr().unwrap().port();
    assert_fails(
        TempDir::new().unwrap().path(),
        port,
        &[&format!("port {port} is already in use")],
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_refused() {
    let parent = TempDir::new().unwrap();
    let file = parent.path().join("obstacle");
    fs::write(&file, "kept").unwrap();
    for folder in [file.clone(), file.join("below")] {
        assert_fails(&folder, 0, &["cannot write to the data folder", "obstacle"]);
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
}

#[test]
fn a_second_launch_points_at_the_first() {
    let (folder, killed) = Server::fresh();
    drop(killed);
    let server = Server::start(folder.path());
    let second = serve(folder.path(), 0).output().unwrap();
    assert!(second.status.success(), "{second:?}");
    assert_eq!(
        String::from_utf8_lossy(&second.stdout),
        format!("{}/\n", server.url)
    );
    server.stranger().get("/healthz").expect(200);
}

#[cfg(target_os = "linux")]
mod browser {
    use std::process::Command;

    use super::*;
    use crate::support::{eventually, feldzug};

    /// `feldzug` alone, for a user who has no display, and whose `browser` is the shell under that
    /// name. It runs a script that notes the address.
    fn launch(home: &Path, browser: &str) -> Command {
        let program = home.join(browser);
        std::os::unix::fs::symlink("/bin/sh", &program).unwrap();
        fs::write(home.join("note.sh"), "echo $1 > opened").unwrap();
        let mut command = feldzug();
        command
            .env_clear()
            .env("HOME", home)
            .env("PATH", home)
            .current_dir(home);
        command.env("BROWSER", format!("{} note.sh", program.display()));
        command
    }

    #[test]
    fn a_second_launch_opens_the_running_game_but_never_in_a_text_browser() {
        let home = TempDir::new().unwrap();
        let server = Server::start(&home.path().join(".local/share/feldzug"));
        let opened = || fs::read_to_string(home.path().join("opened")).ok();

        let output = launch(home.path(), "lynx").output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("No browser could be opened"),
            "{output:?}"
        );
        assert_eq!(opened(), None);

        assert!(
            launch(home.path(), "graphical")
                .output()
                .unwrap()
                .status
                .success()
        );
        eventually("the browser is opened", || {
            opened().filter(|url| *url == format!("{}/\n", server.url))
        });
    }

    #[test]
    fn with_no_browser_the_server_keeps_running() {
        let home = TempDir::new().unwrap();
        let server = Server::spawn(feldzug().env_clear().env("HOME", home.path()));
        server
            .game(json!({ "opponent": "classic", "side": "right" }))
            .settled();
    }
}

//! `feldzug backup`.

use std::fs;
use std::path::Path;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, feldzug};

fn backup(data: &Path, into: &Path, name: &str) -> Output {
    feldzug()
        .current_dir(into)
        .args(["backup", name, "--json", "--data-dir"])
        .arg(data)
        .output()
        .unwrap()
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let is_explained = String::from_utf8_lossy(&output.stderr).contains(words);
    assert!(
        !output.status.success() && output.stdout.is_empty() && is_explained,
        "{output:?}"
    );
}

#[test]
fn a_backup_of_a_running_server_is_one_file_from_which_play_goes_on() {
    let (folder, server) = Server::fresh();
    let mut seat = server.browser().game(json!({ "opponent": "local" }));
    let saved = seat.play(1, "W@e1").expect(200);
    let restored = TempDir::new().unwrap();
    let output = backup(folder.path(), restored.path(), "feldzug.db");
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).ok(),
        Some(json!({ "file": "feldzug.db", "games": 1 })),
        "{output:?}"
    );
    assert_eq!(fs::read_dir(restored.path()).unwrap().count(), 1);
    seat.play(1, "F@f1").expect(200);

    let successor = Server::start(restored.path());
    seat.client.url = successor.url.clone();
    assert_eq!(seat.view(), saved);
    seat.play(1, "P@f2").expect(200);
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let (folder, server) = Server::fresh();
    drop(server);
    let into = TempDir::new().unwrap();
    fs::write(into.path().join("notes"), "kept").unwrap();
    assert_refused(
        backup(folder.path(), into.path(), "notes"),
        "never overwrites",
    );
    assert_refused(
        backup(folder.path(), into.path(), "missing/copy"),
        "cannot write \"missing/copy\"",
    );
    assert_refused(
        backup(into.path(), into.path(), "copy"),
        "there is no database",
    );
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    db.execute_batch("DROP TABLE events").unwrap();
    assert_refused(backup(folder.path(), into.path(), "copy"), "damaged");
    assert_eq!(fs::read_dir(into.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read_to_string(into.path().join("notes")).unwrap(),
        "kept"
    );
}

/// A backup by a user whom the permissions bind, which root is not.
#[cfg(unix)]
#[test]
fn a_read_only_folder_is_backed_up_and_an_unreadable_one_is_named() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let allow =
        |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let ((folder, server), into) = (Server::fresh(), TempDir::new().unwrap());
    server.game(json!({ "opponent": "classic" }));
    drop(server);
    let program = into.path().join("feldzug");
    assert!(
        Command::new("cp")
            .arg(feldzug().get_program())
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    allow(into.path(), 0o777);
    let backup_with = |mode, name| {
        allow(folder.path(), mode);
        let mut command = Command::new(&program);
        if rustix::process::geteuid().is_root() {
            command.uid(65534);
        }
        let output = command
            .current_dir(&into)
            .args(["backup", name, "--json", "--data-dir"])
            .arg(folder.path())
            .output();
        allow(folder.path(), 0o755);
        output.unwrap()
    };
    let games = |output: Output| {
        serde_json::from_slice::<Value>(&output.stdout)
            .map_err(|_| output)
            .unwrap()["games"]
            .clone()
    };

    assert_eq!(games(backup_with(0o555, "after-a-crash")), 1);
    fs::remove_file(folder.path().join("feldzug.db-shm")).unwrap();
    assert_eq!(games(backup_with(0o555, "with-the-log-alone")), 1);
    rusqlite::Connection::open(folder.path().join("feldzug.db"))
        .unwrap()
        .execute_batch("VACUUM")
        .unwrap();
    assert_eq!(games(backup_with(0o555, "after-a-clean-stop")), 1);
    assert_refused(
        backup_with(0o000, "never"),
        &format!("cannot read {:?}", folder.path().join("feldzug.db")),
    );
    assert_eq!(fs::read_dir(into.path()).unwrap().count(), 4);
}

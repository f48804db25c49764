//! The server as a process: its signals, its log, and the system's limits.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite;

use crate::support::{Client, Server, eventually, serve};

const COOKIE: &str = "5555555555555555555555555555555555555555555555555555555555555555";

/// A server whose log is kept, and a browser at it.
struct Watched {
    process: Child,
    browser: Client,
}

impl Watched {
    fn start(folder: &Path, flags: &[&str]) -> Self {
        // These tests may themselves run under `nohup`.
        let signals = if cfg!(target_os = "linux") {
            &["--default-signal=HUP"][..]
        } else {
            &[]
        };
        Self::under(Command::new("env").args(signals), folder, flags)
    }

    fn under(wrapper: &mut Command, folder: &Path, flags: &[&str]) -> Self {
        let server = serve(folder, 0);
        let mut process = wrapper
            .arg(server.get_program())
            .args(server.get_args())
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let client = Client {
            url: line.trim_end_matches('/').to_owned(),
            headers: Vec::new(),
        };
        Self {
            process,
            browser: client.with("cookie", &format!("feldzug={COOKIE}")),
        }
    }

    /// Returns the lines of the log, without their times.
    fn stop(mut self, signal: Signal) -> Vec<String> {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
        assert!(
            eventually("the server has stopped", || self
                .process
                .try_wait()
                .unwrap())
            .success()
        );
        let mut log = String::new();
        self.process
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut log)
            .unwrap();
        log.lines()
            .filter_map(|line| Some(line.strip_prefix("ts=")?.split_once(' ')?.1.to_owned()))
            .collect()
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

#[test]
fn a_signal_stops_the_server_cleanly_whatever_is_connected() {
    // Elsewhere the server heeds the third only if it has a terminal.
    for signal in [Signal::TERM, Signal::INT, Signal::HUP]
        .into_iter()
        .take(if cfg!(target_os = "linux") { 3 } else { 2 })
    {
        let folder = TempDir::new().unwrap();
        let server = Watched::start(folder.path(), &[]);
        let mut seat = server.browser.game(json!({ "opponent": "master" }));
        let address = server.browser.url.replace("http://", "");
        let _silent = TcpStream::connect(&address).unwrap();
        let (mut live, _) =
            tungstenite::connect(format!("ws://{address}/ui/games/{}/live", seat.id)).unwrap();
        live.read().unwrap();
        seat.play(1, "W@e1").expect(200);

        let log = server.stop(signal);
        assert_eq!(log.last().unwrap(), "level=info message=stopped");
        assert!(
            log.iter().all(|line| line.starts_with("level=info")),
            "{log:?}"
        );
        assert!(
            !folder.path().join("feldzug.db-wal").exists(),
            "the database was not closed"
        );
        let successor = Server::start(folder.path());
        seat.client.url = successor.url.clone();
        assert_eq!(seat.view()["turns"][0], "W@e1");
    }
}

#[test]
fn under_nohup_a_closed_terminal_does_not_stop_the_server() {
    let folder = TempDir::new().unwrap();
    let server = Watched::under(&mut Command::new("nohup"), folder.path(), &[]);
    server.browser.get("/healthz").expect(200);
    kill_process(Pid::from_child(&server.process), Signal::HUP).unwrap();
    for _ in 0..20 {
        server.browser.game(json!({ "opponent": "local" }));
    }
}

#[test]
fn without_its_data_folder_the_server_refuses_turns_and_is_unhealthy_until_that_is_back() {
    let parent = TempDir::new().unwrap();
    let [folder, aside] = ["data", "aside"].map(|name| parent.path().join(name));
    let server = Watched::start(&folder, &[]);
    let seat = server.browser.game(json!({ "opponent": "local" }));
    let assert_refused = || {
        seat.play(1, "W@e1").refused(500, "storage");
        server.browser.get("/healthz").refused(500, "storage");
    };
    std::fs::rename(&folder, &aside).unwrap();
    assert_refused();
    drop(Server::start(&folder));
    assert_refused();
    std::fs::remove_dir_all(&folder)
        .and_then(|()| std::fs::rename(&aside, &folder))
        .unwrap();
    server.browser.get("/healthz").expect(200);
    assert_eq!(seat.play(1, "F@e2").expect(200)["turns"], json!(["F@e2"]));
    std::fs::remove_dir_all(&folder).unwrap();
    seat.play(1, "F@f1").refused(500, "storage");
    let log = server.stop(Signal::TERM);
    assert!(
        log.iter()
            .any(|line| line.starts_with("level=error") && line.contains("data folder")),
        "{log:?}"
    );
}

#[test]
fn the_log_of_requests_holds_no_secret_and_no_id() {
    let folder = TempDir::new().unwrap();
    let server = Watched::start(folder.path(), &["--log-requests"]);
    let seat = server.browser.game(json!({ "opponent": "local" }));
    seat.play(1, "W@e1").expect(200);
    server
        .browser
        .get(&format!("/{COOKIE}?{COOKIE}"))
        .expect(404);
    let log = server.stop(Signal::TERM).join("\n");
    assert!(
        log.contains(
            "level=debug message=request method=POST route=/api/games/{id}/turns status=200 ms="
        ),
        "{log}"
    );
    assert!(
        log.contains("status=404") && !log.contains(COOKIE) && !log.contains(&seat.id),
        "{log}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_turn_until_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let folder = TempDir::new().unwrap();
    let server = Watched::start(folder.path(), &[]);
    let usual = getrlimit(Resource::Fsize);
    let limit = |to| prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, to).unwrap();
    let seat = server.browser.game(json!({ "opponent": "local" }));
    let before = seat.play(1, "W@e1").expect(200);
    // The room ends in the middle of the next page.
    let room = folder
        .path()
        .join("feldzug.db-wal")
        .metadata()
        .unwrap()
        .len()
        + 1000;
    limit(Rlimit {
        current: Some(room),
        ..usual
    });
    for response in [
        seat.play(1, "F@f1"),
        server.browser.ask("create", json!({ "opponent": "local" })),
    ] {
        assert!(
            response.refused(507, "storage")["message"]
                .to_string()
                .contains("disk is full")
        );
    }
    assert_eq!(seat.view(), before);

    limit(usual);
    assert_eq!(
        seat.play(1, "P@f2").expect(200)["turns"],
        json!(["W@e1", "P@f2"])
    );
    server.stop(Signal::TERM);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    let stored = "SELECT (SELECT * FROM pragma_integrity_check), group_concat(event ->> 'detail', ' ') FROM events";
    assert_eq!(
        db.query_row(stored, [], |row| row.try_into()),
        Ok(("ok".to_owned(), "W@e1 P@f2".to_owned()))
    );
}

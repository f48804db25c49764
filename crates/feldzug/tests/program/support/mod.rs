//! Starts the real binary as a server, and talks to it.

mod friends;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

pub(crate) fn feldzug() -> Command {
    Command::new(env!("CARGO_BIN_EXE_feldzug"))
}

pub(crate) fn serve(folder: &Path, port: u16) -> Command {
    let mut command = feldzug();
    command
        .args([
            "serve",
            "--seed",
            "1",
            "--port",
            &port.to_string(),
            "--data-dir",
        ])
        .arg(folder);
    command
}

/// Asks until there is an answer. The limit only keeps a broken build from hanging.
pub(crate) fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    for _ in 0..12_000 {
        if let Some(answer) = ask() {
            return answer;
        }
        thread::sleep(Duration::from_millis(5));
    }
    panic!("waited in vain until {what}");
}

/// A server on a free port. Dropping it kills it without warning, as `kill -9` does.
pub(crate) struct Server {
    process: Child,
    pub(crate) url: String,
}

impl Server {
    pub(crate) fn fresh() -> (TempDir, Self) {
        let folder = TempDir::new().unwrap();
        let server = Self::start(folder.path());
        (folder, server)
    }

    pub(crate) fn start(folder: &Path) -> Self {
        Self::spawn(&mut serve(folder, 0))
    }

    /// A server that writes all that it can log to the file `log`.
    pub(crate) fn logging(folder: &Path, log: &Path) -> Self {
        Self::spawn_with(
            serve(folder, 0).arg("--log-requests"),
            File::create(log).unwrap().into(),
        )
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        Self::spawn_with(command, Stdio::null())
    }

    fn spawn_with(command: &mut Command, log: Stdio) -> Self {
        let process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut server = Self {
            process,
            url: String::new(),
        };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        assert!(
            line.starts_with("http://127.0.0.1:"),
            "no address in {line:?}"
        );
        server.url = line.strip_suffix("/\n").unwrap().to_owned();
        server
    }

    /// A client with no token and no cookie.
    pub(crate) fn stranger(&self) -> Client {
        Client {
            url: self.url.clone(),
            headers: Vec::new(),
        }
    }

    /// A client with a cookie of its own.
    pub(crate) fn browser(&self) -> Client {
        static BROWSERS: AtomicU64 = AtomicU64::new(0);
        self.stranger().with(
            "cookie",
            &format!("feldzug={:a>64}", BROWSERS.fetch_add(1, Ordering::Relaxed)),
        )
    }

    /// A game made by the API, with its token.
    pub(crate) fn game(&self, settings: Value) -> Seat {
        let created = self.stranger().post("/api/games", settings).expect(201);
        let client = self.stranger().with(
            "authorization",
            &format!("Bearer {}", text(&created["token"])),
        );
        Seat {
            client,
            id: text(&created["id"]),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub(crate) fn text(value: &Value) -> String {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no text"))
        .to_owned()
}

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) url: String,
    pub(crate) headers: Vec<(&'static str, String)>,
}

impl Client {
    pub(crate) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub(crate) fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Response {
        self.send("POST", path, &body.to_string())
    }

    pub(crate) fn send(&self, method: &str, path: &str, body: &str) -> Response {
        let config = ureq::config::Config::builder()
            .proxy(None)
            .http_status_as_error(false)
            .build();
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let request = request
            .header("content-type", "application/json")
            .body(body)
            .unwrap();
        let (head, mut body) = config.new_agent().run(request).unwrap().into_parts();
        Response {
            status: head.status.as_u16(),
            headers: head.headers,
            text: body.read_to_string().unwrap(),
        }
    }

    /// A game made as the page makes it.
    pub(crate) fn game(&self, settings: Value) -> Seat {
        Seat {
            client: self.clone(),
            id: text(&self.ask("create", settings).expect(200)["id"]),
        }
    }

    /// A request of `play`, as the page sends it.
    pub(crate) fn ask(&self, kind: &str, fields: Value) -> Response {
        self.post(&format!("/ui/ask/{kind}"), fields)
    }

    /// The client's games, the last played first, with those that were imported.
    pub(crate) fn list(&self) -> Value {
        self.ask("list", json!({ "imported": true, "skip": 0 }))
            .expect(200)["games"]
            .take()
    }

    /// All of them as one text.
    pub(crate) fn export(&self) -> String {
        self.file("export")
    }

    /// Of a file that makes one part.
    pub(crate) fn restore(&self, file: &str) -> Response {
        self.ask(
            "restore",
            json!({ "lines": Vec::from_iter(file.lines()), "above": 0, "items": 0 }),
        )
    }

    /// What `export` or `backup` writes, the second without its last line.
    pub(crate) fn file(&self, kind: &str) -> String {
        let list = |ids: &Value| ids.as_array().unwrap().clone();
        let (mut left, mut all, mut items) = (
            list(&self.ask("contents", json!({})).expect(200)),
            String::new(),
            json!(0),
        );
        while !left.is_empty() {
            let ids = Vec::from_iter(left.drain(..left.len().min(200)));
            let mut part = self
                .ask(kind, json!({ "ids": ids, "items": items, "zone": [] }))
                .expect(200);
            left.splice(..0, list(&part["rest"]));
            (all, items) = (all + &text(&part["text"]), part["items"].take());
        }
        all
    }
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) text: String,
    headers: HeaderMap,
}

impl Response {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .unwrap_or_else(|| panic!("no {name} with {}", self.text))
            .to_str()
            .unwrap()
    }

    #[track_caller]
    pub(crate) fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> Value {
        let body = self.expect(status);
        assert_eq!(body["error"], code, "{body}");
        assert!(!text(&body["message"]).is_empty());
        body
    }
}

/// A client at one game.
pub(crate) struct Seat {
    pub(crate) client: Client,
    pub(crate) id: String,
}

impl Seat {
    pub(crate) fn view(&self) -> Value {
        self.client
            .get(&format!("/api/games/{}", self.id))
            .expect(200)
    }

    /// The view once the computer has played all that it can.
    pub(crate) fn settled(&self) -> Value {
        let is_settled = |view: &Value| {
            let mut waited_for = view["waitingFor"].as_array().unwrap().iter();
            waited_for.all(|side| view["players"][text(side)]["kind"] == "person")
        };
        eventually("the computer has played", || {
            Some(self.view()).filter(is_settled)
        })
    }

    pub(crate) fn offer(&self, body: Value) -> Response {
        self.client
            .post(&format!("/api/games/{}/turns", self.id), body)
    }

    pub(crate) fn play(&self, round: u32, turn: &str) -> Response {
        self.offer(json!({ "round": round, "turn": turn }))
    }

    /// A command, another request of `play`, or one of the server's own routes for seats.
    pub(crate) fn ui(&self, action: &str, body: Value) -> Response {
        match action {
            "poll" | "invite" | "join" | "seat-link" | "claim" | "withdraw-seat-links" => self
                .client
                .post(&format!("/ui/games/{}/{action}", self.id), body),
            "take-back" | "take-back-answer" | "resign" | "seen" | "name" => {
                self.ui("command", json!({ action: body }))
            }
            _ => self.client.ask(&format!("{action}?game={}", self.id), body),
        }
    }

    pub(crate) fn as_seen_by(&self, client: Client) -> Self {
        Self {
            client,
            id: self.id.clone(),
        }
    }
}

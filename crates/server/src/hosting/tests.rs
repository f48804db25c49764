//! The limits, made small, on real connections.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::routing::{get, post};
use tokio::runtime::Runtime;
use tungstenite::client::ClientRequestBuilder;

use super::limits::quota;
use super::{Limits, Site};

/// Only keeps a broken build from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

/// A server behind a proxy, whose part the tests play.
struct Proxied {
    address: SocketAddr,
    _runtime: Runtime,
}

impl Proxied {
    fn with(limits: Limits) -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let address = listener.local_addr().unwrap();
        let live = async |upgrade: WebSocketUpgrade| {
            upgrade.on_upgrade(async |mut socket| drop(socket.recv().await))
        };
        let routes = Router::new()
            .route("/", post(async || ()))
            .route("/live", get(live))
            .route("/endless", post(endless))
            .route(super::ASK, post(std::future::pending::<()>));
        let site = Site::new(address, "https://games.example".parse().ok(), Vec::new());
        runtime.spawn(super::serve(
            listener,
            routes,
            site,
            limits,
            std::future::pending(),
        ));
        Self {
            address,
            _runtime: runtime,
        }
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn post(&self, path: &str, client: u8) -> TcpStream {
        let headers = format!(
            "host: games.example\r\nconnection: close\r\nx-forwarded-for: 192.0.2.{client}"
        );
        self.send(&format!("POST {path} HTTP/1.1\r\n{headers}\r\n\r\n"))
    }

    fn live(&self, client: u8) -> impl Sized + use<> {
        let request =
            ClientRequestBuilder::new(format!("ws://{}/live", self.address).parse().unwrap());
        tungstenite::client(
            request.with_header("x-forwarded-for", format!("192.0.2.{client}")),
            self.send(""),
        )
        .unwrap()
    }
}

async fn endless() -> axum::body::Body {
    static PIECE: [u8; 4096] = [b'x'; 4096];
    axum::body::Body::from_stream(futures_util::stream::repeat(Ok::<
        _,
        std::convert::Infallible,
    >(&PIECE[..])))
}

fn answer(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[track_caller]
fn assert_answer(stream: TcpStream, status: u16, words: &str) {
    let text = answer(stream);
    assert!(
        text.starts_with(&format!("HTTP/1.1 {status}")) && text.contains(words),
        "{text}"
    );
}

#[test]
fn requests_are_limited_for_each_client() {
    let server = Proxied::with(Limits {
        requests: quota(2, 1),
        ..Limits::stated()
    });
    assert_answer(server.post("/", 1), 200, "");
    assert_answer(server.post("/", 1), 200, "");
    assert_answer(server.post("/", 1), 429, "retry-after: ");
    assert_answer(server.post("/", 2), 200, "");
}

#[test]
fn websockets_count_as_connections_until_they_close() {
    for (limits, words, for_another) in [
        (
            Limits {
                connections_each: 2,
                ..Limits::stated()
            },
            "your address has too many",
            200,
        ),
        (
            Limits {
                connections: 2,
                ..Limits::stated()
            },
            "this server has too many",
            503,
        ),
    ] {
        let server = Proxied::with(limits);
        let [_kept, closed] = [server.live(1), server.live(1)];
        assert_answer(server.post("/", 1), 503, words);
        assert_answer(server.post("/", 2), for_another, "");
        drop(closed);
        let mut answers = (0..PATIENCE.as_millis()).map(|_| answer(server.post("/", 1)));
        assert!(answers.any(|text| text.starts_with("HTTP/1.1 200")));
    }
}

#[test]
fn one_client_cannot_fill_the_engines_queue() {
    let server = Proxied::with(Limits {
        advice_each: 1,
        ..Limits::stated()
    });
    let (refused, first_answer) = std::sync::mpsc::channel();
    for stream in [
        server.post("/ui/ask/retry", 1),
        server.post("/ui/ask/retry", 1),
    ] {
        let refused = refused.clone();
        std::thread::spawn(move || stream.peek(&mut [0]).map(|_| refused.send(stream)));
    }
    assert_answer(
        first_answer.recv_timeout(PATIENCE).unwrap(),
        503,
        "too much to do for your address",
    );
}

#[test]
fn a_request_that_stalls_is_given_up() {
    let patience = Duration::from_secs(1);
    let server = Proxied::with(Limits {
        patience,
        ..Limits::stated()
    });
    let head = "POST / HTTP/1.1\r\nhost: games.example\r\ncontent-length: 2\r\n";
    let [silent, in_head, in_body] =
        ["", head, &format!("{head}\r\n{{")].map(|text| server.send(text));
    assert_eq!([answer(silent), answer(in_head)], ["", ""]);
    assert_answer(in_body, 400, "did not arrive");
}

#[test]
fn a_reader_that_stalls_is_dropped() {
    let server = Proxied::with(Limits {
        patience: Duration::from_millis(500),
        ..Limits::stated()
    });
    let stream = server.post("/endless", 1);
    let pause = Duration::from_millis(10);
    let mut faults = (0..PATIENCE.as_millis() / 10)
        .inspect(|_| std::thread::sleep(pause))
        .map(|_| stream.take_error());
    assert!(faults.any(|fault| fault.unwrap().is_some()));
}

#[test]
fn headers_past_the_limit_are_refused() {
    let server = Proxied::with(Limits::stated());
    for (kibibytes, status) in [(31, "200"), (32, "431")] {
        let filler = "a".repeat(kibibytes * 1024);
        let mut stream = server.send(&format!(
            "POST / HTTP/1.1\r\nhost: games.example\r\nfiller: {filler}\r\n\r\n"
        ));
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        assert_eq!(
            String::from_utf8_lossy(&start),
            format!("HTTP/1.1 {status}")
        );
    }
}

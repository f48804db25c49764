//! Other web sites, malformed requests, and the headers that protect the page.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Server, text};

#[test]
fn other_web_sites_are_refused() {
    let (_folder, server) = Server::fresh();
    let seat = server.browser().game(json!({ "opponent": "classic" }));
    for (name, value) in [
        ("host", "site.example"),
        ("origin", "http://site.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        let foreign = seat.as_seen_by(seat.client.clone().with(name, value));
        foreign.play(1, "W@e1").refused(403, "forbidden");
        for path in ["/", "/ui/ask/list", &format!("/ui/games/{}/live", seat.id)] {
            foreign.client.get(path).refused(403, "forbidden");
        }
    }
    assert_eq!(seat.view()["turns"], json!([]));
    seat.as_seen_by(seat.client.clone().with("origin", &server.url))
        .play(1, "W@e1")
        .expect(200);
    let by_link = server
        .stranger()
        .with("sec-fetch-site", "cross-site")
        .with("sec-fetch-mode", "navigate");
    assert_eq!(by_link.get("/").status, 200);
}

#[test]
fn every_response_has_a_strict_policy() {
    let (_folder, server) = Server::fresh();
    for path in ["/", "/js/main.js", "/healthz", "/missing"] {
        let response = server.stranger().get(path);
        let policy = response.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none';") && !policy.contains("unsafe"),
            "{policy}"
        );
        assert_eq!(response.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn files_have_their_type_and_are_not_sent_twice() {
    let (_folder, server) = Server::fresh();
    let script = server.stranger().get("/js/main.js");
    assert_eq!(
        script.header("content-type"),
        "text/javascript; charset=utf-8"
    );
    assert_eq!(
        server
            .stranger()
            .with("if-none-match", script.header("etag"))
            .get("/js/main.js")
            .status,
        304
    );
}

#[test]
fn a_well_formed_cookie_is_adopted_and_any_other_replaced() {
    let (_folder, server) = Server::fresh();
    let answer = |cookie: &str| {
        server
            .stranger()
            .with("cookie", cookie)
            .get("/")
            .header("set-cookie")
            .to_owned()
    };
    let unknown = format!("feldzug={}", "7".repeat(64));
    let lasting = "HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000";
    assert_eq!(
        answer(&format!("other=1; {unknown}")),
        format!("{unknown}; {lasting}")
    );
    assert_eq!(answer("feldzug=short").find(';'), Some(unknown.len()));
}

#[test]
fn our_cookie_is_found_beside_another_programs_that_is_not_ascii() {
    let (_folder, server) = Server::fresh();
    let seat = server.browser().game(json!({ "opponent": "local" }));
    let (ours, address) = (
        &seat.client.headers[0].1,
        server.url.trim_start_matches("http://"),
    );
    for cookies in [format!("stadt=Köln; {ours}"), format!("{ours}; 名=\"値\"")] {
        // Libraries refuse to send this, but browsers do.
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
        write!(
            stream,
            "GET /api/games/{} HTTP/1.0\r\nhost: {address}\r\ncookie: {cookies}\r\n\r\n",
            seat.id
        )
        .unwrap();
        stream.read_to_string(&mut response).unwrap();
        assert!(
            response.contains(r#""seats":["left","right"]"#),
            "{response}"
        );
    }
}

#[test]
fn a_request_cannot_state_what_comes_from_the_host() {
    let (_folder, server) = Server::fresh();
    let seat = server.browser().game(json!({ "opponent": "classic" }));
    let turn = json!({ "round": 1, "turn": "W@e1" });
    for name in ["seats", "id", "seed", "now", "at", "thought", "given"] {
        let stating = |mut fields: Value| {
            fields[name] = json!(["left"]);
            fields
        };
        seat.client
            .ask("create", stating(json!({ "opponent": "classic" })))
            .refused(400, "bad_request");
        seat.ui("command", json!({ "turn": stating(turn.clone()) }))
            .refused(400, "bad_request");
        seat.ui("computer", stating(json!({})))
            .refused(400, "bad_request");
        seat.as_seen_by(server.browser())
            .ui("command", stating(json!({ "turn": turn })))
            .refused(403, "no_seat");
    }
    assert_eq!(seat.view()["version"], 0);
}

#[test]
fn every_fault_is_answered_in_json() {
    let (_folder, server) = Server::fresh();
    let live = format!(
        "/ui/games/{}/live",
        server.game(json!({ "opponent": "classic" })).id
    );
    let unknown = format!("/api/games/{}", "0".repeat(32));
    let huge = " ".repeat(16 * 1024 + 1);
    for (method, path, body, status, code) in [
        ("GET", "/missing", "", 404, "not_found"),
        ("GET", "/js", "", 404, "not_found"),
        ("GET", "/../Cargo.toml", "", 404, "not_found"),
        ("POST", "/ui/ask/missing", "", 404, "not_found"),
        ("POST", "/ui/ask/draft", &huge, 413, "too_large"),
        ("POST", "/api/missing", "", 404, "not_found"),
        ("GET", "/api/games/%ff", "", 404, "not_found"),
        ("GET", &unknown, "", 404, "not_found"),
        ("PUT", "/api/games", "", 405, "bad_request"),
        ("GET", &live, "", 400, "bad_request"),
        ("POST", "/api/games", "{", 400, "bad_request"),
        ("POST", "/api/games", "[]", 400, "bad_request"),
        ("POST", "/api/games", &huge, 413, "too_large"),
        (
            "POST",
            "/ui/ask/draft",
            r#"{"position": "x"}"#,
            422,
            "bad_position",
        ),
    ] {
        server
            .stranger()
            .send(method, path, body)
            .refused(status, code);
    }
    let refusal = server
        .stranger()
        .post("/api/games", json!({ "rows": "four" }))
        .refused(400, "bad_request");
    assert!(text(&refusal["message"]).contains("rows"), "{refusal}");
}

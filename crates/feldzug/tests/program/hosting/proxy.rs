//! `--public-url`, and the rate limits that come with it. The tests play the proxy.

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Response, Server, serve};

const PUBLIC: &str = "https://games.example";

fn proxied() -> (TempDir, Server) {
    let folder = TempDir::new().unwrap();
    let server = Server::spawn(serve(folder.path(), 0).args(["--public-url", PUBLIC]));
    (folder, server)
}

fn visitor(server: &Server, address: &str) -> Client {
    server
        .browser()
        .with("host", "games.example")
        .with("origin", PUBLIC)
        .with("x-forwarded-for", address)
}

/// How many requests pass before one is refused for its rate.
fn allowance(send: impl Fn() -> Response) -> usize {
    let (passed, refusal) = (0..50_000)
        .map(|passed| (passed, send()))
        .find(|(_, response)| response.status == 429)
        .unwrap();
    refusal.refused(429, "rate_limited");
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() > 0);
    passed
}

#[test]
fn the_public_url_is_the_base_of_links_and_the_only_foreign_name() {
    let (_folder, server) = proxied();
    let friend = visitor(&server, "192.0.2.1");
    assert_eq!(
        friend.get("/ui/host").expect(200),
        json!({ "reachable": true, "url": "https://games.example/" })
    );
    assert!(friend.get("/").header("set-cookie").ends_with("; Secure"));
    server
        .stranger()
        .with("origin", PUBLIC)
        .get("/healthz")
        .expect(200);
    for (host, origin) in [
        ("games.example", "http://games.example"),
        ("site.example", PUBLIC),
    ] {
        server
            .stranger()
            .with("host", host)
            .with("origin", origin)
            .get("/ui/host")
            .refused(403, "forbidden");
    }
}

#[test]
fn new_games_and_rematches_are_limited_for_each_client() {
    let (_folder, server) = proxied();
    let class = visitor(&server, "2001:db8::1");
    let seat = class.game(json!({ "opponent": "local" }));
    assert!(allowance(|| class.post("/api/games", json!({ "opponent": "none" }))) >= 299);
    let neighbour = visitor(&server, "192.0.2.9, 2001:db8::2");
    assert!(allowance(|| neighbour.ask("create", json!({ "opponent": "none" }))) < 100);
    assert!(allowance(|| seat.ui("rematch", json!({}))) < 100);
    seat.play(1, "W@e1").expect(200);
    class.list();
    visitor(&server, "2001:db8:0:1::1").game(json!({ "opponent": "local" }));
}

#[test]
fn engine_work_is_limited_on_every_route_that_asks_for_it() {
    let (_folder, server) = proxied();
    let class = visitor(&server, "192.0.2.1");
    assert!(allowance(|| class.ask("analysis", json!({}))) >= 1_500);
    for kind in [
        "retry",
        "attempt",
        "hint?game=0",
        "review?game=0",
        "computer?game=0",
        "trial",
    ] {
        assert!(allowance(|| class.ask(kind, json!({}))) < 1_000, "{kind}");
    }
}

#[test]
fn without_a_proxy_loopback_is_exempt_and_known_to_be_out_of_reach() {
    let (_folder, server) = Server::fresh();
    let client = server.stranger().with("x-forwarded-for", "192.0.2.1");
    for _ in 0..400 {
        client
            .post("/api/games", json!({ "opponent": "none" }))
            .refused(422, "unknown_opponent");
    }
    assert_eq!(
        client.get("/ui/host").expect(200),
        json!({ "reachable": false, "url": format!("{}/", server.url) })
    );
    client
        .post("/ui/host", json!({}))
        .refused(405, "bad_request");
}

#[test]
fn flags_that_cannot_work_are_refused() {
    let folder = TempDir::new().unwrap();
    for (flags, words) in [
        (["--public-url", "games.example"], "https://"),
        (["--proxy", "192.0.2.1"], "--public-url"),
    ] {
        let output = serve(folder.path(), 0).args(flags).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}

#[test]
fn imported_games_count_as_new_ones_and_come_all_or_not_at_all() {
    let (_folder, server) = proxied();
    let import = |client: &Client, games| {
        client.ask(
            "import",
            json!({ "text": "[Rows \"4\"]\n1.\n".repeat(games) }),
        )
    };
    let (first, second) = (visitor(&server, "192.0.2.1"), visitor(&server, "192.0.2.2"));
    import(&first, 150).expect(200);
    import(&first, 150).expect(200);
    import(&first, 440).refused(429, "rate_limited");
    assert_eq!(first.export().matches("[Rows").count(), 150);
    import(&second, 400).expect(200);
    import(&second, 500).refused(429, "rate_limited");
}

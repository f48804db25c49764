//! The page's files, its version and its cookie.

use serde_json::json;

use crate::support::Server;

fn version(server: &Server) -> String {
    server
        .stranger()
        .get("/")
        .text
        .split("\"v/")
        .nth(1)
        .unwrap()
        .split('/')
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn weak_tags_and_lists_of_them_match() {
    let (_folder, server) = Server::fresh();
    let tag = server
        .stranger()
        .get("/js/main.js")
        .header("etag")
        .to_owned();
    let status = |cached: &str| {
        server
            .stranger()
            .with("if-none-match", cached)
            .get("/js/main.js")
            .status
    };
    let cached = [
        &tag,
        &format!("W/{tag}"),
        &format!("\"a\" , W/{tag},\"b\""),
        "*",
        "\"a\", W/\"b\"",
        &tag[1..],
    ];
    assert_eq!(cached.map(status), [304, 304, 304, 304, 200, 200]);
}

#[test]
fn a_page_of_another_version_gets_neither_modules_nor_answers() {
    let (_folder, server) = Server::fresh();
    for (version, module, answer) in [(version(&server), 200, 200), ("0".repeat(24), 404, 409)] {
        assert_eq!(
            server
                .stranger()
                .get(&format!("/v/{version}/js/main.js"))
                .status,
            module
        );
        assert_eq!(
            server
                .stranger()
                .with("feldzug-page", &version)
                .get("/healthz")
                .status,
            answer
        );
    }
}

#[test]
fn a_page_without_its_cookie_takes_no_seat() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({}));
    let page = inviter.as_seen_by(server.stranger().with("feldzug-page", &version(&server)));
    let link = inviter.ui("seat-link", json!({})).expect(200);
    for response in [
        page.client.ask("create", json!({ "opponent": "local" })),
        page.client.ask("import", json!({ "text": "W@e1" })),
        page.ui("join", json!({ "invite": invite })),
        page.ui("claim", link),
    ] {
        response.refused(403, "no_cookie");
        assert!(response.header("set-cookie").starts_with("feldzug="));
    }
    assert_eq!(inviter.view()["open"], "right");
}

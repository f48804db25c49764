//! What other programs rely on: the OpenAPI document, and the example bot.

use std::collections::BTreeSet;
use std::thread;

use serde_json::{Value, json};

use crate::support::{Client, Server, eventually, text};

#[path = "../../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod bot;

/// Asserts that `value` has the types and required fields that `schema` promises.
fn check(document: &Value, schema: &Value, value: &Value) {
    let list = |key: &str| schema[key].as_array().cloned().unwrap_or_default();
    if let Some(reference) = schema["$ref"].as_str() {
        return check(document, document.pointer(&reference[1..]).unwrap(), value);
    }
    if schema["allOf"].is_array() {
        return list("allOf")
            .iter()
            .for_each(|part| check(document, part, value));
    }
    if schema["oneOf"].is_array() {
        let fitting = list("oneOf")
            .into_iter()
            .find(|part| (part["type"] == "null") == value.is_null());
        return check(document, &fitting.unwrap(), value);
    }
    let kind = json!(match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    });
    assert!(
        schema["type"] == kind || list("type").contains(&kind),
        "{value} does not fit {schema}"
    );
    for field in list("required").iter().map(text) {
        assert!(value.get(&field).is_some(), "no {field} in {value}");
    }
    for (field, inner) in schema["properties"].as_object().into_iter().flatten() {
        value
            .get(field)
            .into_iter()
            .for_each(|part| check(document, inner, part));
    }
    value
        .as_array()
        .into_iter()
        .flatten()
        .for_each(|item| check(document, &schema["items"], item));
}

#[test]
fn the_document_describes_every_public_route_and_its_real_answers() {
    let (_folder, server) = Server::fresh();
    let anyone = server.stranger();
    let document = anyone.get("/api/openapi.json").expect(200);
    let mut called = BTreeSet::new();
    let mut call = |client: &Client, route: &str, id: &str, body: Value, status: u16| {
        let (method, path) = route.split_once(' ').unwrap();
        let operation = &document["paths"][path][method.to_lowercase()];
        let sent = operation.pointer("/requestBody/content/application~1json/schema");
        sent.into_iter()
            .for_each(|schema| check(&document, schema, &body));
        let answer = client
            .send(method, &path.replace("{id}", id), &body.to_string())
            .expect(status);
        let response = operation["responses"].get(if status == 401 {
            "default".into()
        } else {
            status.to_string()
        });
        check(
            &document,
            &response.expect(route)["content"]["application/json"]["schema"],
            &answer,
        );
        called.insert(route.to_owned());
        answer
    };
    call(&anyone, "GET /healthz", "", json!({}), 200);
    call(&anyone, "GET /api/openapi.json", "", json!({}), 200);
    call(
        &anyone,
        "POST /api/games",
        "",
        json!({ "opponent": "nobody" }),
        422,
    );
    let made = call(
        &anyone,
        "POST /api/games",
        "",
        json!({ "opponent": "friend", "rows": 3 }),
        201,
    );
    let (id, inviter) = (
        text(&made["id"]),
        anyone
            .clone()
            .with("authorization", &format!("Bearer {}", text(&made["token"]))),
    );
    call(&anyone, "GET /api/games/{id}", &id, json!({}), 200);
    call(&anyone, "GET /api/games/{id}", "none", json!({}), 404);
    for (invite, status) in [
        (&json!(""), 403),
        (&made["invite"], 200),
        (&made["invite"], 409),
    ] {
        call(
            &anyone,
            "POST /api/games/{id}/join",
            &id,
            json!({ "invite": invite }),
            status,
        );
    }
    for (client, turn, status) in [
        (&anyone, "W@e1", 401),
        (&inviter, "W@f1", 422),
        (&inviter, "W@e1", 200),
        (&inviter, "W@e2", 409),
    ] {
        call(
            client,
            "POST /api/games/{id}/turns",
            &id,
            json!({ "round": 1, "turn": turn }),
            status,
        );
    }
    assert_eq!(
        call(&inviter, "POST /api/games/{id}/resign", &id, json!({}), 200)["result"],
        "right"
    );

    let described = document["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(path, methods)| {
            methods
                .as_object()
                .unwrap()
                .keys()
                .map(move |method| format!("{} {path}", method.to_uppercase()))
        });
    assert_eq!(described.collect::<BTreeSet<_>>(), called);
}

#[test]
fn only_the_pages_few_routes_bypass_the_document() {
    let routes = include_str!("../../../../server/src/http/mod.rs")
        .split(".route(")
        .skip(1);
    let paths: Vec<_> = routes
        .map(|rest| rest.split(',').next().unwrap().trim())
        // These are addresses for people, and lead to the page.
        .filter(|path| !["\"/\"", "\"/r/{code}\"", "\"/R/{code}\""].contains(path))
        .collect();
    // The module `hosting` answers one more, `/ui/host`.
    assert!(paths.contains(&"ASK") && paths.len() < 12, "{paths:?}");
    for path in paths {
        assert!(
            path == "ASK" || path.starts_with("\"/ui/"),
            "{path} is public, and belongs in the OpenAPI router"
        );
    }
}

#[test]
fn the_example_bot_plays_a_level_to_the_end() {
    let (_folder, server) = Server::fresh();
    let end = bot::play(&[server.url.clone(), "classic".into()]).unwrap();
    assert_eq!(
        (
            end["turns"].as_array().unwrap().len(),
            end["result"].is_string()
        ),
        (16, true)
    );
}

#[test]
fn the_example_bot_takes_an_invitation() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({ "order": "hidden", "rounds": 3 }));
    let link = format!("{}/#/join/{}/{invite}", server.url, inviter.id);
    let bot = thread::spawn(|| bot::play(&[link]).unwrap());
    (0..3).for_each(|_| drop(eventually("the bot has played", || inviter.play_any())));
    let end = bot.join().unwrap();
    assert_eq!(
        (
            end["turns"].as_array().unwrap().len(),
            &end["players"]["right"]["name"]
        ),
        (6, &json!("Bot"))
    );
}

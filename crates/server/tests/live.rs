//! The WebSocket: every tab is told of every change, as far as it may see it.

use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::Duration;

use feldzug_server::{Launch, Options, launch};
use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

fn cookie() -> String {
    format!("feldzug={}", "a".repeat(64))
}

fn post(server: SocketAddr, path: &str, body: Value) -> Value {
    let agent = ureq::config::Config::builder().proxy(None).build().new_agent();
    let request = agent.post(format!("http://{server}{path}")).header("cookie", cookie());
    request.send_json(body).unwrap().body_mut().read_json().unwrap()
}

fn tab(server: SocketAddr, id: &str, cookie: &str) -> WebSocket<TcpStream> {
    let request = ClientRequestBuilder::new(format!("ws://{server}/ui/games/{id}/live").parse().unwrap())
        .with_header("origin", format!("http://{server}"))
        .with_header("cookie", cookie);
    let stream = TcpStream::connect(server).unwrap();
    // The limit only keeps a broken build from hanging.
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    tungstenite::client(request, stream).unwrap().0
}

fn view_at(tab: &mut WebSocket<TcpStream>, version: u32) -> Value {
    let mut views = (0..6).filter_map(|_| match tab.read().unwrap() {
        Message::Text(text) if text != "ping" => Some(serde_json::from_str::<Value>(&text).unwrap()),
        _ => None,
    });
    views.find(|view| view["version"] == version).expect("the view never came")
}

#[test]
fn tabs_agree_and_an_onlooker_sees_no_sealed_turn() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { port: Some(0), data_dir: Some(folder.path().into()), seed: Some(1), ..Options::default() };
    let Launch::Ready(server) = launch(options).unwrap() else { panic!("the folder is new") };
    let address = server.address();
    thread::spawn(|| server.run());

    let game = post(address, "/ui/games", json!({ "opponent": "classic", "order": "hidden" }));
    let id = game["id"].as_str().unwrap();
    let mut tabs = [cookie(), cookie(), "other=1".into()].map(|cookie| tab(address, id, &cookie));
    for tab in &mut tabs {
        let view = view_at(tab, 1);
        assert_eq!((&view["waitingFor"], &view["turns"]), (&json!(["left"]), &json!([])));
    }

    post(address, &format!("/api/games/{id}/turns"), json!({ "round": 1, "turn": "W@e1" }));
    let [one, other, onlooker] = tabs.each_mut().map(|tab| view_at(tab, 3));
    assert_eq!(one, other);
    assert_eq!((&one["seats"], &onlooker["seats"]), (&json!(["left"]), &json!([])));
    assert_eq!((&onlooker["turns"][0], &onlooker["turns"][2]), (&json!("W@e1"), &json!(null)));

    let seen = post(address, &format!("/ui/games/{id}/seen"), json!({ "round": 1 }));
    assert_eq!(view_at(&mut tabs[1], 4), seen);
}

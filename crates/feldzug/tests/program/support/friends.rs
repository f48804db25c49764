//! Two friends at one game, and their live connections.

use std::net::TcpStream;
use std::time::Duration;

use feldzug_rules::Position;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use super::{Response, Seat, Server, text};

impl Server {
    /// A browser that has invited a friend, and the invitation.
    pub(crate) fn invitation(&self, mut settings: Value) -> (Seat, String) {
        settings["opponent"] = json!("friend");
        let inviter = self.browser().game(settings);
        let invite = text(&inviter.ui("invite", json!({})).expect(200)["invite"]);
        (inviter, invite)
    }

    /// The inviter, the friend and a spectator.
    pub(crate) fn friends(&self, settings: Value) -> [Seat; 3] {
        let (inviter, invite) = self.invitation(settings);
        let [guest, spectator] = [(); 2].map(|()| inviter.as_seen_by(self.browser()));
        guest.ui("join", json!({ "invite": invite })).expect(200);
        [inviter, guest, spectator]
    }
}

impl Seat {
    pub(crate) fn api(&self, action: &str, body: Value) -> Response {
        self.client
            .post(&format!("/api/games/{}/{action}", self.id), body)
    }

    /// Plays the first legal turn, if this seat may play.
    pub(crate) fn play_any(&self) -> Option<Value> {
        let view = self.view();
        view["waitingFor"]
            .as_array()
            .unwrap()
            .contains(&view["seats"][0])
            .then(|| {
                let position: Position = text(&view["position"]).parse().unwrap();
                self.play(position.round().into(), &position.turns()[0].to_string())
                    .expect(200)
            })
    }

    pub(crate) fn tab(&self) -> Tab {
        let address = self.client.url.strip_prefix("http://").unwrap();
        let url = format!("ws://{address}/ui/games/{}/live", self.id);
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        for (name, value) in &self.client.headers {
            request = request.with_header(*name, value);
        }
        let stream = TcpStream::connect(address).unwrap();
        // The limit only keeps a broken build from hanging.
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        Tab(tungstenite::client(request, stream).unwrap().0)
    }
}

pub(crate) struct Tab(WebSocket<TcpStream>);

impl Tab {
    /// The next view that is `wanted`.
    #[track_caller]
    pub(crate) fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut views = (0..12).filter_map(|_| match self.0.read().unwrap() {
            Message::Text(text) if text != "ping" => Some(serde_json::from_str(&text).unwrap()),
            _ => None,
        });
        views.find(wanted).expect("the view never came")
    }
}

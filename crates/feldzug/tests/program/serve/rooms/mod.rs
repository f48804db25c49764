//! Rooms, from joining to the files. The pairing itself is tested on `play`.

mod codes;
mod evening;
mod results;
mod seats;
mod time;
mod upgrade;

use serde_json::{Value, json};

use crate::support::{Client, Response, Seat, Server, text};

struct Room {
    id: String,
    organiser: Client,
}

impl Room {
    fn open(server: &Server, rounds: u8, settings: Value) -> Self {
        let organiser = server
            .stranger()
            .with("authorization", &format!("Bearer {}", "b".repeat(64)));
        let id = organiser
            .ask(
                "openRoom",
                json!({ "name": "Club", "rounds": rounds, "settings": settings }),
            )
            .expect(200);
        Self {
            id: text(&id),
            organiser,
        }
    }

    fn ask(&self, client: &Client, kind: &str, fields: Value) -> Response {
        client.ask(&format!("{kind}?game={}", self.id), fields)
    }

    fn view(&self, client: &Client) -> Value {
        self.ask(client, "room", json!({ "boards": true }))
            .expect(200)
    }

    fn join(&self, server: &Server, name: &str) -> Client {
        let client = server.browser();
        self.ask(&client, "attend", json!({ "join": { "name": name } }))
            .expect(200);
        client
    }

    fn direct(&self, direction: Value) -> Response {
        self.ask(&self.organiser, "direct", direction)
    }

    fn start(&self, round: u8) -> Response {
        self.direct(json!({ "start": { "round": round, "repeat": false } }))
    }

    fn seat(&self, client: &Client) -> Option<Seat> {
        self.view(client)["own"]["game"].as_str().map(|id| Seat {
            client: client.clone(),
            id: id.to_owned(),
        })
    }

    fn play_round(&self, players: &[Client]) {
        let seats = Vec::from_iter(players.iter().filter_map(|client| self.seat(client)));
        while seats.iter().filter_map(Seat::play_any).count() > 0 {}
    }

    /// Decides each game of the present round for `winner`.
    fn decide_all(&self, winner: &str) {
        for pair in self.view(&self.organiser)["pairs"].as_array().unwrap() {
            self.direct(json!({ "decide": { "game": pair["game"], "winner": winner } }))
                .expect(200);
        }
    }

    /// The seats of left and right in the first game of the present round.
    fn first_pair(&self, players: &[Client]) -> [Seat; 2] {
        let pair = self.view(&self.organiser)["pairs"][0].take();
        ["left", "right"].map(|side| {
            let is_there =
                |client: &&Client| self.view(client)["own"]["name"] == pair["names"][side];
            self.seat(players.iter().find(is_there).unwrap()).unwrap()
        })
    }

    fn files(&self, language: &str) -> Value {
        self.ask(
            &self.organiser,
            "roomFiles",
            json!({ "zone": [], "language": language }),
        )
        .expect(200)
    }

    fn column(&self, name: &str) -> Value {
        self.view(&self.organiser)["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row[name].clone())
            .collect()
    }
}

fn cause(response: Response, status: u16) -> Value {
    response.expect(status)["cause"].take()
}

/// Restarts the server as if the events so far had happened two minutes earlier.
fn two_minutes_later(
    folder: &std::path::Path,
    server: Server,
    clients: Vec<&mut Client>,
) -> Server {
    drop(server);
    let db = rusqlite::Connection::open(folder.join("feldzug.db")).unwrap();
    db.execute_batch(
        "UPDATE heartbeat SET at = (SELECT max(event->>'at') FROM events); UPDATE rooms SET created_at = 0;
        UPDATE events SET event = json_set(event, '$.at', event->>'at' - 120000)",
    )
    .unwrap();
    let server = Server::start(folder);
    for client in clients {
        client.url = server.url.clone();
    }
    server
}

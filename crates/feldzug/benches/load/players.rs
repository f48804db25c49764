//! People at the server. Each has a connection for requests and a live one, as a browser has.

use std::time::Duration;

use feldzug_rules::{Position, Side};
use futures_util::StreamExt;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::ClientRequestBuilder;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::chance;
use crate::wire::Wire;

pub(crate) const PACE: Duration = Duration::from_secs(2);
/// How many turns of each game are measured. Up to as many are played before, so that games are at
/// every stage.
pub(crate) const TURNS: u32 = 8;

#[derive(serde::Deserialize)]
struct View {
    position: String,
    turns: Vec<String>,
}

struct Player {
    wire: Wire,
    live: WebSocketStream<MaybeTlsStream<TcpStream>>,
    request: String,
    token: String,
}

impl Player {
    async fn sit(url: &str, id: &str, token: &str) -> Self {
        let address = format!("{}/ui/games/{id}/live", url.replace("http", "ws"))
            .parse()
            .unwrap();
        let upgrade = ClientRequestBuilder::new(address)
            .with_header("authorization", format!("Bearer {token}"));
        let (live, _) = connect_async(upgrade).await.unwrap();
        Self {
            wire: Wire::to(url).await,
            live,
            request: format!("POST /api/games/{id}/turns"),
            token: token.into(),
        }
    }

    async fn offer(&mut self, offer: &Value) {
        self.wire
            .send(&self.request, &self.token, offer)
            .await
            .unwrap();
    }

    /// Waits for a view with at least so many turns.
    async fn see(&mut self, turns: usize) -> View {
        loop {
            let message = self.live.next().await.unwrap().unwrap().into_data();
            match serde_json::from_slice::<View>(&message) {
                Ok(view) if view.turns.len() >= turns => return view,
                Ok(_) => {}
                Err(error) => assert!(!message.starts_with(b"{"), "{error}"),
            }
        }
    }
}

pub(crate) struct Friends {
    players: [Player; 2],
    offers: Vec<(Side, Value)>,
    played: usize,
    phase: Duration,
}

impl Friends {
    pub(crate) async fn meet(url: &str, seed: u32) -> Self {
        let (id, [left, right]) = Wire::to(url).await.start_friends().await.unwrap();
        Self::sit(url, &id, [&left, &right], seed).await
    }

    pub(crate) async fn sit(url: &str, id: &str, [left, right]: [&str; 2], seed: u32) -> Self {
        let mut chance = ChaCha8Rng::seed_from_u64(seed.into());
        let players = [
            Player::sit(url, id, left).await,
            Player::sit(url, id, right).await,
        ];
        let mut game = Self {
            players,
            offers: chance::game(&mut chance),
            played: 0,
            phase: PACE.mul_f64(chance.random()),
        };
        for _ in 0..chance.random_range(0..=TURNS) {
            game.turn().await;
        }
        game
    }

    /// Plays at the pace, stays connected until `end`, and tells how long each turn took to arrive.
    pub(crate) async fn play(mut self, start: Instant, end: Instant) -> Vec<Duration> {
        let mut delays = Vec::new();
        for turn in 0..TURNS {
            sleep_until(start + self.phase + PACE * turn).await;
            delays.push(self.turn().await);
        }
        sleep_until(end + PACE / 2).await;
        delays
    }

    pub(crate) async fn finish(mut self) {
        while self.played < self.offers.len() {
            self.turn().await;
        }
    }

    async fn turn(&mut self) -> Duration {
        let (side, offer) = &self.offers[self.played];
        self.played += 1;
        let [left, right] = &mut self.players;
        let (mover, other) = if *side == Side::Left {
            (left, right)
        } else {
            (right, left)
        };
        let sent = Instant::now();
        let arrival = async {
            other.see(self.played).await;
            sent.elapsed()
        };
        let ((), delay) = tokio::join!(mover.offer(offer), arrival);
        mover.see(self.played).await;
        delay
    }
}

/// Answers master at once until `end`, so that it always has to think. Tells how many turns master
/// played.
pub(crate) async fn face_master(url: String, seed: u64, end: Instant) -> usize {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let mut answers = 0;
    let games = async {
        loop {
            let wishes = json!({ "opponent": "master", "side": "left", "order": "left-first" });
            let created = Wire::to(&url)
                .await
                .ask("POST /api/games", "", &wishes)
                .await
                .unwrap();
            let mut player = Player::sit(
                &url,
                created["id"].as_str().unwrap(),
                created["token"].as_str().unwrap(),
            )
            .await;
            let mut view = player.see(0).await;
            while let Some(position) = view
                .position
                .parse()
                .ok()
                .filter(|now: &Position| now.outcome().is_none())
            {
                let turn = chance::turn(&position, &mut chance).to_string();
                player
                    .offer(&json!({ "round": position.round(), "turn": turn }))
                    .await;
                view = player.see(view.turns.len() + 2).await;
                answers += 1;
            }
        }
    };
    timeout_at(end, games).await.ok();
    answers
}

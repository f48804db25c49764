//! `kill -9` at random moments, while several players write as fast as they can.

use std::convert::Infallible;
use std::io;
use std::process::Stdio;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use feldzug_rules::Side;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use super::chance;
use super::wire::Wire;
use crate::support::{Server, serve};

const KILLS: usize = 200;
const PLAYERS: u64 = 6;

struct Game {
    id: String,
    tokens: [String; 2],
    offers: Vec<(Side, Value)>,
    acknowledged: usize,
}

impl Game {
    /// Every acknowledged turn must be there, and at most the one more whose answer was cut off.
    async fn check(&self, wire: &mut Wire) -> io::Result<()> {
        let view = wire
            .ask(&format!("GET /api/games/{}", self.id), "", &Value::Null)
            .await?;
        let stored = view["turns"].as_array().unwrap();
        let lengths = self.acknowledged..=self.acknowledged + 1;
        assert!(
            lengths.contains(&stored.len()),
            "{} were acknowledged: {stored:?}",
            self.acknowledged
        );
        assert!(
            stored
                .iter()
                .zip(&self.offers)
                .all(|(turn, (_, offer))| *turn == offer["turn"]),
            "{stored:?}"
        );
        Ok(())
    }
}

struct Player {
    chance: ChaCha8Rng,
    games: Vec<Game>,
}

impl Player {
    /// Plays until the server is gone. A turn without an answer is sent again, as the page does.
    async fn play(&mut self, mut wire: Wire, played: Sender<()>) -> io::Result<Infallible> {
        loop {
            if let Some(game) = self.games.last_mut() {
                game.check(&mut wire).await?;
                while let Some((side, offer)) = game.offers.get(game.acknowledged) {
                    wire.send(
                        &format!("POST /api/games/{}/turns", game.id),
                        &game.tokens[*side as usize],
                        offer,
                    )
                    .await?;
                    game.acknowledged += 1;
                    played.send(()).ok();
                }
            }
            let (id, tokens) = wire.start_friends().await?;
            self.games.push(Game {
                id,
                tokens,
                offers: chance::game(&mut self.chance),
                acknowledged: 0,
            });
        }
    }
}

#[tokio::test]
async fn no_acknowledged_turn_is_lost_in_200_kills_under_load() {
    let folder = TempDir::new().unwrap();
    let mut chance = ChaCha8Rng::seed_from_u64(PLAYERS);
    let player = |seed| Player {
        chance: ChaCha8Rng::seed_from_u64(seed),
        games: Vec::new(),
    };
    let mut players: Vec<_> = (0..PLAYERS).map(player).collect();
    for kill in 0..KILLS {
        let mut moment = || Duration::from_micros(chance.random_range(0..20_000));
        if kill % 10 == 0 {
            let mut starting = serve(folder.path(), 0)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(moment());
            starting.kill().and_then(|()| starting.wait()).unwrap();
        }
        let server = Server::start(folder.path());
        let (played, has_played) = mpsc::channel();
        let mut playing = Vec::new();
        for player in &mut players {
            playing.push(player.play(Wire::to(&server.url).await, played.clone()));
        }
        let moment = moment();
        let killer = thread::spawn(move || {
            has_played.iter().nth(PLAYERS as usize).unwrap();
            thread::sleep(moment);
            drop(server);
        });
        drop(played);
        futures_util::future::join_all(playing).await;
        killer.join().unwrap();
    }

    let server = Server::start(folder.path());
    let mut wire = Wire::to(&server.url).await;
    let games = || players.iter().flat_map(|player| &player.games);
    for game in games() {
        game.check(&mut wire).await.unwrap();
    }
    let db = Connection::open(folder.path().join("feldzug.db")).unwrap();
    assert_eq!(
        db.query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
    assert!(
        !db.prepare("PRAGMA foreign_key_check")
            .unwrap()
            .exists([])
            .unwrap()
    );
    println!(
        "{} turns were acknowledged",
        games().map(|game| game.acknowledged).sum::<usize>()
    );
}

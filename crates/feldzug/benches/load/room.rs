//! A full room under a clock: how long its pairing takes, and its turns while every phone and a
//! projector follow it.

use std::time::Duration;

use feldzug_play::model::room::pairing;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::SLOWEST_P99;
use crate::players::{Friends, PACE, TURNS};
use crate::server::Server;
use crate::wire::Wire;

const PLAYERS: usize = 64;
const ROUNDS: usize = 4;
/// As the page does.
const POLL: Duration = Duration::from_millis(1500);
const SLOWEST_PAIRING: Duration = Duration::from_millis(50);

/// The slowest of all rounds in ten rooms of the most rounds.
fn slowest_pairing() -> Duration {
    let (mut rng, active, mut slowest) = (
        ChaCha8Rng::seed_from_u64(1),
        Vec::from_iter(0..PLAYERS),
        Duration::ZERO,
    );
    for _ in 0..10 {
        let (mut points, mut past) = ([0; PLAYERS], Vec::new());
        while past.len() < 20 {
            let began = Instant::now();
            let round = pairing::next(&active, &points, &past, 20, rng.random());
            slowest = slowest.max(began.elapsed());
            round
                .pairs
                .iter()
                .for_each(|pair| points[pair[rng.random_range(0..2)]] += 2);
            past.push(round);
        }
    }
    slowest
}

async fn follow(url: String, request: String, token: String, number: usize) {
    let mut wire = Wire::to(&url).await;
    sleep(POLL.mul_f64(number as f64 / PLAYERS as f64)).await;
    loop {
        wire.send(&request, &token, &json!({ "boards": number == PLAYERS }))
            .await
            .unwrap();
        sleep(POLL).await;
    }
}

/// Prints two lines, and tells whether they meet the targets.
pub(crate) async fn measure() -> bool {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, token) = (Server::start(folder.path()), |number: usize| {
        format!("{number:064}")
    });
    let (mut wire, organiser) = (Wire::to(&server.url).await, token(PLAYERS + 1));
    let new = json!({ "name": "Full", "rounds": ROUNDS, "settings": { "clock": { "seconds": 300, "increment": 10 } } });
    let id = wire
        .ask("POST /ui/ask/openRoom", &organiser, &new)
        .await
        .unwrap();
    let request = |kind| format!("POST /ui/ask/{kind}?game={}", id.as_str().unwrap());
    for number in 0..PLAYERS {
        wire.ask(
            &request("attend"),
            &token(number),
            &json!({ "join": { "name": number.to_string() } }),
        )
        .await
        .unwrap();
    }
    let phones = Vec::from_iter(
        (0..=PLAYERS)
            .map(|it| tokio::spawn(follow(server.url.clone(), request("room"), token(it), it))),
    );
    let (mut delays, mut slowest_start) = (Vec::new(), Duration::ZERO);
    for round in 1..=ROUNDS {
        let began = Instant::now();
        let view = wire
            .ask(
                &request("direct"),
                &organiser,
                &json!({ "start": { "round": round, "repeat": false } }),
            )
            .await
            .unwrap();
        slowest_start = slowest_start.max(began.elapsed());
        let (mut games, text) = (Vec::new(), |value: &Value| {
            value.as_str().unwrap().to_owned()
        });
        for (pair, seed) in view["pairs"]
            .as_array()
            .unwrap()
            .iter()
            .zip(100 * round as u32..)
        {
            let [left, right] =
                ["left", "right"].map(|side| token(text(&pair["names"][side]).parse().unwrap()));
            games
                .push(Friends::sit(&server.url, &text(&pair["game"]), [&left, &right], seed).await);
        }
        let start = Instant::now();
        let played = join_all(
            games
                .into_iter()
                .map(|game| tokio::spawn(game.play(start, start + PACE * TURNS))),
        )
        .await;
        delays.extend(played.into_iter().flat_map(Result::unwrap));
        let view = wire
            .ask(&request("room"), &organiser, &json!({ "boards": false }))
            .await
            .unwrap();
        for pair in view["pairs"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|pair| pair["result"].is_null())
        {
            wire.ask(
                &request("direct"),
                &organiser,
                &json!({ "decide": { "game": pair["game"], "winner": "left" } }),
            )
            .await
            .unwrap();
        }
    }
    let all_follow = phones.iter().all(|phone| !phone.is_finished());
    phones.iter().for_each(|phone| phone.abort());
    delays.sort();
    let [p50, p99, max] =
        [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    let pairing = slowest_pairing();
    println!(
        "room of {PLAYERS}: {} turns, p50 {p50:.1?}, p99 {p99:.1?}, max {max:.1?}",
        delays.len()
    );
    println!(
        "its slowest pairing: {pairing:.1?}; its slowest start of a round, with the new games on disk: {slowest_start:.1?}"
    );
    all_follow && p99 <= SLOWEST_P99 && pairing <= SLOWEST_PAIRING
}

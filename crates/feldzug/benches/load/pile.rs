//! How long a turn of the computer takes while one client has a pile of games against master
//! waiting.

use std::time::Duration;

use feldzug_rules::Position;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::server::Server;
use crate::wire::Wire;

/// All that a client may start at once.
const PILE: usize = 300;
const TRIES: usize = 5;
/// One search that is running, one's own, and room for the machine's noise.
const ALLOWED_SEARCHES: u32 = 3;

/// Starts a game in which the computer plays first.
async fn start(wire: &mut Wire, level: &str) -> String {
    let settings = json!({ "opponent": level, "side": "right", "rows": 6, "order": "left-first" });
    wire.ask("POST /api/games", "", &settings).await.unwrap()["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

async fn has_played(wire: &mut Wire, id: &str) -> bool {
    let view = wire
        .ask(&format!("GET /api/games/{id}"), "", &Value::Null)
        .await
        .unwrap();
    view["position"]
        .as_str()
        .unwrap()
        .parse::<Position>()
        .unwrap()
        .to_play()
        == Some(feldzug_rules::Side::Right)
}

async fn slowest_answer(wire: &mut Wire, level: &str) -> Duration {
    let mut slowest = Duration::ZERO;
    for _ in 0..TRIES {
        let (began, id) = (Instant::now(), start(wire, level).await);
        while !has_played(wire, &id).await {
            sleep(Duration::from_millis(4)).await;
        }
        slowest = slowest.max(began.elapsed());
    }
    slowest
}

/// Prints its rows, and tells whether they meet the target.
pub(crate) async fn measure() -> bool {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::with(folder.path(), &["--public-url", "http://games.example"]);
    let [mut greedy, mut helper, mut other] = [
        Wire::to(&server.url).await,
        Wire::to(&server.url).await,
        Wire::to(&server.url).await,
    ];
    for (wire, address) in [(&mut greedy, 1), (&mut helper, 2), (&mut other, 3)] {
        wire.client = address;
    }
    let alone = slowest_answer(&mut helper, "master").await;
    let mut last = String::new();
    for _ in 0..PILE {
        last = start(&mut greedy, "master").await;
    }
    // Its allowance has to refill for its cheap games.
    sleep(Duration::from_secs(2) * TRIES as u32).await;
    println!(
        "slowest of {TRIES} answers, in ms\nmaster, on an idle server {:14}",
        alone.as_millis()
    );
    let mut met = true;
    for (name, is_greedy, level, most) in [
        ("adept, for the same client", true, "adept", alone),
        ("adept, for another client", false, "adept", alone),
        (
            "master, for another client",
            false,
            "master",
            alone * ALLOWED_SEARCHES,
        ),
    ] {
        let slowest = slowest_answer(if is_greedy { &mut greedy } else { &mut other }, level).await;
        println!(
            "{name:26} {:13}{}",
            slowest.as_millis(),
            if slowest > most {
                "  misses the target"
            } else {
                ""
            }
        );
        met &= slowest <= most;
    }
    assert!(
        !has_played(&mut greedy, &last).await,
        "the pile was gone before the end"
    );
    met
}

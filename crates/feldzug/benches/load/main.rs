//! How quickly turns reach the other player on a busy server. docs/hosting.md has the method.

mod archive;
#[path = "../../tests/program/hosting/chance.rs"]
mod chance;
mod pile;
mod players;
mod room;
mod server;
#[path = "../../tests/program/hosting/wire.rs"]
mod wire;

use std::process::ExitCode;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::Instant;

use players::{Friends, PACE, TURNS};
use server::Server;

const GAMES: u32 = 1_000;
const SLOWEST_P99: Duration = Duration::from_millis(50);
const MOST_MEGABYTES: u64 = 300;

/// Each has a name, a number of finished games in the database, and a number of games against
/// master.
const SCENARIOS: [(&str, u32, u64); 3] =
    [("plain", 0, 0), ("archive", 100_000, 0), ("master", 0, 20)];

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    if let Some(unknown) = wanted.iter().find(|name| {
        !["pile", "room"].contains(&name.as_str())
            && SCENARIOS.iter().all(|scenario| scenario.0 != *name)
    }) {
        eprintln!("there is no scenario {unknown:?}; choose plain, archive, master, pile or room");
        return ExitCode::FAILURE;
    }
    println!("scenario  turns   p50 ms   p99 ms   max ms  peak MB  master's turns");
    let mut all_met = true;
    for (name, finished, masters) in SCENARIOS {
        if wanted.is_empty() || wanted.iter().any(|wish| wish == name) {
            all_met &= measure(name, finished, masters).await;
        }
    }
    if wanted.is_empty() || wanted.iter().any(|wish| wish == "pile") {
        all_met &= pile::measure().await;
    }
    if wanted.is_empty() || wanted.iter().any(|wish| wish == "room") {
        all_met &= room::measure().await;
    }
    if all_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Prints a row, and tells whether it meets the targets.
async fn measure(name: &str, finished: u32, masters: u64) -> bool {
    // Beside the build, since the system's temporary folder may be in memory, where a sync costs
    // nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    if finished > 0 {
        archive::fill(folder.path(), finished).await;
    }
    let server = Server::start(folder.path());
    let mut games = Vec::new();
    for first in (0..GAMES).step_by(50) {
        games.extend(
            join_all((first..first + 50).map(|seed| Friends::meet(&server.url, seed))).await,
        );
    }
    let start = Instant::now() + Duration::from_secs(1);
    let end = start + PACE * TURNS;
    let rivals = join_all(
        (0..masters).map(|seed| tokio::spawn(players::face_master(server.url.clone(), seed, end))),
    );
    let played = join_all(
        games
            .into_iter()
            .map(|game| tokio::spawn(game.play(start, end))),
    )
    .await;
    let mut delays: Vec<_> = played.into_iter().flat_map(Result::unwrap).collect();
    let answers: usize = rivals.await.into_iter().map(Result::unwrap).sum();

    delays.sort();
    let [p50, p99, max] =
        [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    let peak = server.peak_megabytes();
    let met = p99 <= SLOWEST_P99
        && peak.is_none_or(|peak| peak < MOST_MEGABYTES)
        && (masters == 0 || answers > 0);
    let [p50, p99, max] = [p50, p99, max].map(|delay| delay.as_secs_f64() * 1000.0);
    let peak = peak.map_or("unknown".into(), |peak| peak.to_string());
    let verdict = if met { "" } else { "  misses a target" };
    println!(
        "{name:8} {:6} {p50:8.1} {p99:8.1} {max:8.1} {peak:>8} {answers:15}{verdict}",
        delays.len()
    );
    met
}

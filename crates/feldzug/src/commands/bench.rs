use std::time::Instant;

use feldzug_engine::{Engine, Limits, Query};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::Result;
use crate::effort::Work;
use crate::output::Report;

const DEPTH: u8 = 5;

/// Every size of board and every open order, from the start to the last rounds.
const POSITIONS: [&str; 6] = [
    "startpos",
    "..PW:F.../....:.W../.F..:..../....:.... 3/8 r 3:1 1:2 alternating",
    "..PW:F.../...F:PW../.F..:..../....:..W. 5/8 l 6:5 1:2 left-first",
    "..PW:F.W./.W.F:PW../.F.P:..F. 7/8 l 9:9 3:- alternating",
    "...W:..../....:P.../..F.:..../....:.W../....:F... 3/6 l 2:3 13:24 right-first",
    "...W:..../....:P.../..F.:..../....:..../...P:.W../....:F... 4/12 r 4:5 1:6 alternating",
];

pub(crate) fn run() -> Result<Report> {
    let mut work = Work::default();
    for position in POSITIONS {
        let (query, mut engine) = (Query::new(position.parse()?), Engine::default());
        let start = Instant::now();
        work.nodes += engine
            .search(
                &query,
                &Limits::default().depth(DEPTH),
                &mut ChaCha8Rng::seed_from_u64(0),
            )?
            .nodes;
        work.time += start.elapsed();
    }
    let (nodes, milliseconds, speed) = (work.nodes, work.milliseconds(), work.nodes_a_second());
    Ok(Report {
        text: format!("{nodes} nodes in {milliseconds} ms: {speed} nodes a second"),
        json: json!({"nodes": nodes, "milliseconds": milliseconds, "nps": speed}),
    })
}

//! The rows that are measured with a clock, on positions from the expert's games against itself.

use std::time::{Duration, Instant};

use feldzug_engine::{Engine, Level, Limits, Query};
use feldzug_rules::Position;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::games::{level, pairs};
use crate::matches::Match;
use crate::one_round::plain_alpha_beta;
use crate::{Result, Scale, print_row};

const SOLVE_CAP: Duration = Duration::from_secs(20);

/// The start of `round` in each of so many games.
fn positions(round: u8, games: usize) -> Result<Vec<Position>> {
    let expert = level(Level::Expert);
    let games = Match {
        games,
        paired: false,
        ..pairs(0)
    }
    .play([&expert, &expert], || ())?;
    let starts = games.iter().filter_map(|played| {
        played
            .game
            .history()
            .find(|(position, _)| position.round() == round)
    });
    Ok(starts.map(|(position, _)| position).collect())
}

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The margin if it was proved, and the seconds that it took from an empty cache.
fn solve(position: &Position) -> Result<(Option<i32>, f64)> {
    let mut engine = Engine::default();
    let (solution, seconds) =
        timed(|| engine.solve(position, &Limits::default().movetime(SOLVE_CAP)));
    Ok((solution?.margin(), seconds))
}

pub(crate) fn last_round(scale: Scale) -> Result {
    let (mut own, mut plain) = (Vec::new(), Vec::new());
    for position in positions(8, scale.of(21))? {
        let (margin, seconds) = solve(&position)?;
        let (plain_margin, plain_seconds) = timed(|| plain_alpha_beta(&position));
        assert_eq!(
            margin,
            Some(plain_margin?),
            "the two searches disagree on {position}"
        );
        own.push(1000.0 * seconds);
        plain.push(1000.0 * plain_seconds);
    }
    let (count, own, plain) = (own.len(), median(own), median(plain));
    let measured = format!(
        "{own:.2} ms against {plain:.0} ms: {:.0} times faster ({count} positions)",
        plain / own
    );
    let target = "last round solved, median, and against listing all turns with alpha-beta";
    print_row(target, "5 ms", "50 times faster", &measured);
    Ok(())
}

pub(crate) fn two_rounds(scale: Scale) -> Result {
    let solved = positions(7, scale.of(11))?
        .iter()
        .map(solve)
        .collect::<Result<Vec<_>>>()?;
    let proved = solved.iter().filter(|(margin, _)| margin.is_some()).count();
    let seconds = median(
        solved
            .iter()
            .map(|&(margin, seconds)| margin.map_or(f64::INFINITY, |_| seconds))
            .collect(),
    );
    let time = if seconds.is_finite() {
        format!("{seconds:.2} s")
    } else {
        format!("over {} s", SOLVE_CAP.as_secs())
    };
    let measured = format!(
        "{time} ({proved} of {} proved within {} s)",
        solved.len(),
        SOLVE_CAP.as_secs()
    );
    print_row("last two rounds solved, median", "report", "1 s", &measured);
    Ok(())
}

pub(crate) fn threads(scale: Scale) -> Result {
    let mut totals = [(0.0, 0.0); 2];
    for position in positions(4, scale.of(8))? {
        for (threads, (nodes, time)) in (1..).zip(&mut totals) {
            let (mut engine, mut rng) = (Engine::default(), ChaCha8Rng::seed_from_u64(0));
            let limits = Limits::default()
                .movetime(Duration::from_secs(1))
                .threads(threads);
            let (analysis, seconds) =
                timed(|| engine.search(&Query::new(position), &limits, &mut rng));
            *nodes += analysis?.nodes as f64;
            *time += seconds;
        }
    }
    let [one, two] = totals.map(|(nodes, time)| nodes / time);
    let measured = format!("{:.2} times ({two:.0} against {one:.0})", two / one);
    print_row(
        "nodes a second on two threads against one",
        "1.6 times",
        "1.9 times",
        &measured,
    );
    Ok(())
}

//! Par beside the master on the same challenges, and the time that a table takes.

use feldzug_engine::{Challenge, Level, Query};
use feldzug_play::features::challenges::table::Thread;
use feldzug_play::model::challenge;
use feldzug_rules::{Game, Order, Position, Settings, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::speed::timed;
use crate::{Result, Scale, print_row};

fn original(number: u32) -> Result<Challenge> {
    let start = Position::start(Settings::new(4, 8, Order::LeftFirst)?);
    Ok(Challenge {
        number,
        start,
        classic: Side::Right,
        ratings: Default::default(),
    })
}

/// The level knows its opponent, but not the lots.
fn played_by(level: Level, challenge: &Challenge, seed: u64) -> Result<Game> {
    let (mut game, mut rng) = (Game::new(challenge.start), ChaCha8Rng::seed_from_u64(seed));
    while let Some(side) = game.position().to_play() {
        let query = Query::new(game.position()).against(Some(challenge.ratings));
        game.play(if side == challenge.classic {
            challenge.reply(&game.position())?
        } else {
            level.decide(&query, &level.limits(), &mut rng)?.turn
        })?;
    }
    Ok(game)
}

pub(crate) fn par(scale: Scale) -> Result {
    let measure = |number: u32| -> Result<(i32, i32, f64)> {
        let challenge = original(number)?;
        let (par, seconds) = timed(|| challenge.par());
        Ok((
            par?.position().margin(),
            played_by(Level::Master, &challenge, number.into())?
                .position()
                .margin(),
            seconds,
        ))
    };
    let count = scale.of(100);
    let half = |first| {
        Vec::from_iter(
            (first..count as u32)
                .step_by(2)
                .map(|number| measure(number).expect("a legal game")),
        )
    };
    let all = std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        [half(0), odd.join().expect("no panic")].concat()
    });
    let mean = |of: fn(&(i32, i32, f64)) -> f64| all.iter().map(of).sum::<f64>() / count as f64;
    let among = |holds: fn(&&(i32, i32, f64)) -> bool| all.iter().filter(holds).count();
    let won = format!(
        "{} of {count}; the master {}",
        among(|it| it.0 > 0),
        among(|it| it.1 > 0)
    );
    print_row("par in the Original rules, won", "all", "all", &won);
    let margins = format!(
        "{:+.2}; the master {:+.2}",
        mean(|it| it.0.into()),
        mean(|it| it.1.into())
    );
    print_row("its mean margin", "+7.5", "+9", &margins);
    print_row(
        "worse than the master's game",
        "none",
        "none",
        &among(|it| it.0 < it.1).to_string(),
    );
    print_row(
        "its mean time on one core",
        "about 2 s",
        "",
        &format!("{:.2} s", mean(|it| it.2)),
    );
    Ok(())
}

pub(crate) fn table(_: Scale) -> Result {
    let challenge = original(1)?;
    let post = |seed| -> Result<String> {
        let mut record = challenge::record(&challenge, played_by(Level::Novice, &challenge, seed)?);
        record.set_tag("Left", &format!("Player {seed}"))?;
        Ok(format!(
            "Here is my try:\nhttps://example.org/#/g/{}\n\n",
            record.link_code()
        ))
    };
    let posts = (0..10_000).map(post).collect::<Result<Vec<_>>>()?;
    let [small, large] = [1_000, 10_000].map(|count| {
        let thread = Thread {
            text: posts[..count].concat(),
        };
        let (found, seconds) = timed(|| thread.tables());
        assert_eq!(found.map(|found| found.tables[0].entries.len()), Ok(count));
        seconds
    });
    print_row(
        "a table of 1,000 entries",
        "1 s",
        "",
        &format!("{small:.2} s"),
    );
    print_row(
        "one of 10,000, against that",
        "12 times",
        "",
        &format!("{:.1} times", large / small),
    );
    Ok(())
}

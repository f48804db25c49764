//! The rows that are measured by playing.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use feldzug_engine::{Error, Level, Limits};
use feldzug_play::model::head_start;
use feldzug_rules::{Order, Position, Settings, Turn};
use rand_chacha::ChaCha8Rng;

use crate::matches::{Computer, Match, Player, Tally};
use crate::one_round::OneRound;
use crate::{Result, Scale, print_row};

pub(crate) const MOVETIME: Duration = Duration::from_millis(100);

/// Pairs of default games with a random first round, two at once.
pub(crate) fn pairs(count: usize) -> Match {
    Match {
        start: Position::default(),
        games: 2 * count,
        paired: true,
        opening: 2,
        seed: 1,
        threads: 2,
    }
}

/// A level at its own budget, however long that takes.
pub(crate) fn level(level: Level) -> Computer {
    Computer {
        level,
        limits: Limits::default().nodes(level.nodes()),
        against: None,
    }
}

fn master() -> Computer {
    Computer {
        limits: Level::Master.limits_within(MOVETIME),
        ..level(Level::Master)
    }
}

pub(crate) fn play(plan: Match, first: &dyn Player, second: &dyn Player) -> Result<Tally> {
    Ok(Tally::of(&plan.play([first, second], || ())?))
}

pub(crate) fn score(tally: Tally) -> String {
    format!("{:.1} % ({tally})", 100.0 * tally.score())
}

fn won(tally: Tally) -> String {
    format!(
        "{:.1} % ({tally})",
        100.0 * f64::from(tally.wins) / f64::from(tally.games())
    )
}

/// A player, and the time that each of its turns really took.
struct Timed<'a>(&'a dyn Player, Mutex<Vec<Duration>>);

impl Player for Timed<'_> {
    fn turn(&self, position: &Position, rng: &mut ChaCha8Rng) -> std::result::Result<Turn, Error> {
        let start = Instant::now();
        let turn = self.0.turn(position, rng);
        self.1.lock().unwrap().push(start.elapsed());
        turn
    }
}

impl Timed<'_> {
    fn mean_milliseconds(&self) -> u128 {
        let times = self.1.lock().unwrap();
        times.iter().sum::<Duration>().as_millis() / times.len() as u128
    }
}

/// The master's score against `opponent`, and the time that both took.
fn timed_score(scale: Scale, opponent: &dyn Player) -> Result<String> {
    let master = master();
    let players = [&master, opponent].map(|player| Timed(player, Mutex::default()));
    let tally = play(pairs(scale.of(100)), &players[0], &players[1])?;
    let [own, other] = players.map(|player| player.mean_milliseconds());
    Ok(format!(
        "{}; {own} ms a turn against {other} ms",
        score(tally)
    ))
}

pub(crate) fn classic(scale: Scale) -> Result {
    let tally = play(pairs(scale.of(100)), &master(), &level(Level::Classic))?;
    print_row(
        "master against classic, games won",
        "99 %",
        "100 %",
        &won(tally),
    );
    Ok(())
}

pub(crate) fn one_round(scale: Scale) -> Result {
    let target = "master against a player that is perfect for the present round alone, score";
    print_row(target, "75 %", "90 %", &timed_score(scale, &OneRound)?);
    Ok(())
}

pub(crate) fn peer(scale: Scale, name: &str, peer: &dyn Player) -> Result {
    print_row(
        &format!("master against {name}, score"),
        "80 %",
        "95 %",
        &timed_score(scale, peer)?,
    );
    Ok(())
}

pub(crate) fn ladder(scale: Scale) -> Result {
    for (&below, &above) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let tally = play(pairs(scale.of(50)), &level(above), &level(below))?;
        print_row(
            &format!("{above} against {below}, score"),
            "65 %",
            "70 to 90 %",
            &score(tally),
        );
    }
    Ok(())
}

pub(crate) fn hidden(scale: Scale) -> Result {
    let plan = Match {
        start: Position::start(Settings::new(4, 8, Order::Hidden)?),
        ..pairs(scale.of(100))
    };
    let tally = play(plan, &master(), &level(Level::Classic))?;
    print_row(
        "master against classic in `hidden` order, score",
        "90 %",
        "97 %",
        &score(tally),
    );
    Ok(())
}

pub(crate) fn original(scale: Scale) -> Result {
    let settings = Settings::new(4, 8, Order::LeftFirst)?;
    let plan = Match {
        start: Position::start(settings),
        paired: false,
        opening: 0,
        ..pairs(scale.of(100))
    };
    for (budget, master) in [
        ("100 ms a turn", master()),
        ("its own budget", level(Level::Master)),
    ] {
        let tally = play(
            plan,
            &Computer {
                against: Some(Default::default()),
                ..master
            },
            &level(Level::Classic),
        )?;
        let target = format!(
            "master as left in the Original rules, knowing its opponent, at {budget}, games won"
        );
        print_row(&target, "87 %", "95 %", &won(tally));
    }
    Ok(())
}

pub(crate) fn fairness(scale: Scale) -> Result {
    println!(
        "\n| Level | Order | Rounds | Left's head start | Games | Left's score | Left's mean margin |\n|---|---|---|---|---|---|---|"
    );
    let usual = Level::ALL
        .iter()
        .flat_map(|&level| [0, 2].map(|lead| (level, Order::Alternating, 8, lead)));
    let others = [
        (Order::Alternating, 2),
        (Order::LeftFirst, 8),
        (Order::RightFirst, 8),
        (Order::Hidden, 8),
    ];
    for (name, order, rounds, lead) in
        usual.chain(others.map(|(order, rounds)| (Level::Master, order, rounds, 0)))
    {
        let start = head_start::position(Settings::new(4, rounds, order)?, lead)
            .ok_or("the head start is too large")?;
        let count = match (name, order) {
            (Level::Master, Order::LeftFirst | Order::RightFirst) => 10,
            (Level::Master, _) => 50,
            _ => 500,
        };
        let plan = Match {
            start,
            paired: false,
            opening: 0,
            ..pairs(scale.of(count))
        };
        let tally = play(plan, &level(name), &level(name))?;
        let (games, score, margin) = (tally.games(), 100.0 * tally.score(), tally.mean_margin());
        println!(
            "| {name} | {order} | {rounds} | {lead} | {games} | {score:.0} % | {margin:+.1} |"
        );
    }
    Ok(())
}

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use feldzug_engine::classic::Ratings;
use feldzug_engine::{Level, Limits};
use feldzug_play::base::catalogue::LARGEST_HEAD_START;
use feldzug_play::features::designer::fairness::{Evenest, Figures, HalfTime, Ledger, Wins};
use feldzug_play::features::designer::score::MatchShare;
use feldzug_play::model::head_start;
use feldzug_play::model::records::player_tag;
use feldzug_play::model::variant;
use feldzug_play::model::variant::Variant;
use feldzug_rules::{House, Order, Record, Settings, Side};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::Result;
use crate::effort::{Against, Effort, cores, up_to};
use crate::elo::Elo;
use crate::input::RatingsArg;
use crate::matches::{Computer, Match, Played, Player, Tally};
use crate::output::{Report, Target};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug arena expert classic --games 200 --records games.fzg")]
pub(crate) struct Args {
    /// The level whose results are shown: novice, classic, adept, expert or master
    a: Level,

    /// Its opponent
    b: Level,

    /// An even number of games: each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to(1_000_000))]
    games: usize,

    /// How many turns at the start are random
    #[arg(long, value_name = "TURNS", default_value_t = 2)]
    opening: u8,

    /// The seed for the openings and the players
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// The board's rows, 3 to 6
    #[arg(long, value_name = "N", default_value_t = Settings::default().rows())]
    rows: u8,

    /// A game's rounds, 1 to 12
    #[arg(long, value_name = "N", default_value_t = Settings::default().rounds())]
    rounds: u8,

    /// Who plays first in each round
    #[arg(long, default_value_t, value_parser = order())]
    order: Order,

    /// House rules, such as bonus=once,actions=2:0
    #[arg(long, value_name = "FIELD")]
    house: Option<House>,

    /// Left's points at the start, up to 30; negative, right's
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    head_start: i64,

    #[command(flatten)]
    effort: Effort,

    /// How many games run at once, each on one thread [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(Limits::MAX_THREADS))]
    threads: Option<usize>,

    /// Let the other level foresee the replies of this one
    #[arg(long, value_enum, value_name = "LEVEL")]
    against: Option<Against>,

    /// Write the games to this file (.fzg)
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,

    #[command(flatten)]
    ratings: RatingsArg,
}

fn order() -> impl TypedValueParser<Value = Order> {
    let named = |name: String| {
        Order::ALL
            .into_iter()
            .find(|order| order.name() == name)
            .ok_or("there is no such order")
    };
    PossibleValuesParser::new(Order::ALL.map(Order::name)).try_map(named)
}

impl Args {
    fn plan(&self) -> Result<Match> {
        let Args {
            games,
            opening,
            seed,
            ..
        } = *self;
        let settings = Settings::new(self.rows, self.rounds, self.order)?
            .with_house(self.house.unwrap_or_default());
        let start = head_start::position(settings, self.head_start).ok_or(format!(
            "--head-start {}: a side can have at most {LARGEST_HEAD_START} points",
            self.head_start
        ))?;
        if !games.is_multiple_of(2) {
            return Err(format!("--games {games} is odd, but games are played in pairs").into());
        }
        if opening >= 2 * self.rounds {
            return Err(format!(
                "--opening {opening} leaves no turn to play: the game has {}",
                2 * self.rounds
            )
            .into());
        }
        if self.against.is_some() && ![self.a, self.b].contains(&Level::Classic) {
            return Err("--against classic needs classic as one of the two levels".into());
        }
        Ok(Match {
            start,
            games,
            paired: true,
            opening,
            seed,
            threads: self.threads.unwrap_or_else(cores),
        })
    }

    fn player(&self, level: Level, foe: Option<Ratings>) -> Computer {
        Computer {
            level,
            limits: self.effort.repeatable(level),
            against: self.against.map(|_| foe.unwrap_or_default()),
        }
    }

    fn record(&self, played: &Played, ratings: Option<Ratings>) -> Result<String> {
        let mut record = Record::new(played.game.clone());
        for side in Side::ALL {
            record.set_tag(
                player_tag(side),
                if side == played.side { self.a } else { self.b }.name(),
            )?;
        }
        if let Some(ratings) = ratings {
            record.set_tag(variant::TAG, &Variant(ratings).to_string())?;
            // Both players may be called classic.
            record.set_tag("RatingsOf", played.side.name())?;
        }
        Ok(record.to_string())
    }
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let (plan, ratings) = (args.plan()?, args.ratings.read(args.a)?);
    let target = args.records.as_deref().map(Target::open).transpose()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} games, {eta} left")?;
    let bar = ProgressBar::new(plan.games as u64).with_style(style);
    bar.tick();
    let (a, b) = (args.player(args.a, None), args.player(args.b, ratings));
    let games = plan.play(
        [
            ratings
                .as_ref()
                .map_or(&a as &dyn Player, |ratings| ratings),
            &b,
        ],
        || bar.inc(1),
    )?;
    bar.finish_and_clear();
    if let Some(target) = target {
        target.replace(
            &games
                .iter()
                .map(|game| args.record(game, ratings))
                .collect::<Result<Vec<_>>>()?
                .join("\n"),
        )?;
    }
    let mut ledger = Ledger::default();
    games.iter().for_each(|played| ledger.add(&played.game));
    Ok(report(args, &games, &ledger.figures(&plan.start)))
}

fn report(Args { a, b, .. }: &Args, games: &[Played], sides: &Figures) -> Report {
    let all = Tally::of(games);
    let [left, right] =
        Side::ALL.map(|side| Tally::of(games.iter().filter(|game| game.side == side)));
    let elo = Elo::from_pairs(
        &games
            .chunks(2)
            .map(|pair| Tally::of(pair).score())
            .collect::<Vec<_>>(),
    );
    let mut lines = vec![
        format!("{a} against {b}: {all}"),
        format!("  as left:  {left}"),
        format!("  as right: {right}"),
        format!(
            "Score {:.1} % in {} games",
            100.0 * all.score(),
            all.games()
        ),
        elo_text(&elo),
    ];
    lines.extend((a == b).then(|| sides_text(sides)));
    let mut json = tally_json(all);
    json["sides"] = json!(sides);
    json["players"] = json!([a.name(), b.name()]);
    json["left"] = tally_json(left);
    json["right"] = tally_json(right);
    // What is infinite becomes null.
    json["elo"] = json!({"estimate": elo.estimate, "lower": elo.lower, "upper": elo.upper});
    Report {
        text: lines.join("\n"),
        json,
    }
}

fn sides_text(
    &Figures {
        wins,
        margin,
        half_time,
        evenest,
        ..
    }: &Figures,
) -> String {
    let share = |MatchShare { mean, lower, upper }| {
        format!(
            "{:.1} % ({:.1} to {:.1})",
            100.0 * mean,
            100.0 * lower,
            100.0 * upper
        )
    };
    let shares = |Wins { left, right }| format!("left {}, right {}", share(left), share(right));
    let (
        HalfTime { round, led, turned },
        Evenest {
            head_start,
            wins: then,
        },
    ) = (half_time, evenest);
    format!(
        "Games won by side: {}; left's mean margin {margin:+.1}\n\
        A side led after round {round} in {led} games, and lost {turned} of them\n\
        Closest to even in these games: --head-start {head_start}, with {}",
        shares(wins),
        shares(then)
    )
}

fn elo_text(
    Elo {
        estimate,
        lower,
        upper,
    }: &Elo,
) -> String {
    match (lower.is_finite(), upper.is_finite()) {
        (true, false) => format!("Elo above {lower:+.0} (95 % interval; every game was won)"),
        (false, true) => format!("Elo below {upper:+.0} (95 % interval; every game was lost)"),
        _ => format!("Elo {estimate:+.0} (95 % interval: {lower:+.0} to {upper:+.0})"),
    }
}

fn tally_json(tally: Tally) -> Value {
    json!({
        "games": tally.games(), "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
        "score": tally.score(), "margin": tally.mean_margin(),
    })
}

//! `feldzug play`: the whole game in a terminal, line by line.

mod advice;

mod console;
mod help;
mod input;
mod language;
mod save;
mod session;
mod turn;
mod words;

pub(crate) use self::advice::advice_in_english;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use feldzug_engine::Level;
use feldzug_play::base::sides::Seats;
use feldzug_play::features::games::new_game::{LOCAL, NewGame};
use feldzug_play::model::game::GameState;
use feldzug_play::model::records;
use feldzug_rules::{House, Order, Record, Settings, Side};

use self::console::Console;
use self::language::Language;
use self::save::SaveFile;
use self::session::Session;
use crate::Result;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  feldzug play --level novice\n  feldzug play --two-players --order hidden --lang de\n  \
    feldzug play --resume\n\nThe game is saved after every turn. Type help while you play."
)]
pub(crate) struct Args {
    /// Your opponent: novice, classic, adept, expert or master
    #[arg(long, default_value = "classic")]
    level: Level,

    /// Play against a second person at this terminal
    #[arg(long, conflicts_with_all = ["level", "side"])]
    two_players: bool,

    /// Your side: left or right
    #[arg(long, default_value = "left")]
    side: Side,

    /// 3 to 6
    #[arg(long, default_value_t = Settings::default().rows())]
    rows: u8,

    /// 1 to 12
    #[arg(long, default_value_t = Settings::default().rounds())]
    rounds: u8,

    /// alternating, left-first, right-first or hidden
    #[arg(long, default_value = "alternating")]
    order: Order,

    /// House rules, such as bonus=once,actions=2:0
    #[arg(long, value_name = "FIELD")]
    house: Option<House>,

    /// Go on with the record in FILE, which is then kept up to date; with no FILE, with your last
    /// unfinished game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "two_players", "side", "rows", "rounds", "order", "house"])]
    resume: Option<Option<PathBuf>>,

    /// The language [default: your system's]
    #[arg(long, value_enum)]
    lang: Option<Language>,

    /// Describe the board in sentences instead of drawing it
    #[arg(long)]
    screen_reader: bool,

    /// The same seed gives the same opponent [default: a random one]
    #[arg(long)]
    seed: Option<u64>,

    /// The folder that keeps the games [default: "feldzug" in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn new_record(args: &Args) -> Result<Record> {
    let request = NewGame {
        opponent: Some(
            if args.two_players {
                LOCAL
            } else {
                args.level.name()
            }
            .into(),
        ),
        side: Some(args.side.to_string()),
        order: Some(args.order.to_string()),
        rows: Some(args.rows.into()),
        rounds: Some(args.rounds.into()),
        bonus: args.house.map(|house| house.bonus.to_string()),
        actions: args.house.map(|house| house.actions.to_string()),
        ..NewGame::default()
    };
    Ok(records::record(
        &GameState::new(&request.create(0)?)?,
        Seats::default(),
        None,
    ))
}

pub(crate) fn run(args: &Args) -> Result {
    let (file, record) = match &args.resume {
        Some(Some(path)) => SaveFile::open(path)?,
        Some(None) => SaveFile::last_unfinished(args.data_dir.as_deref())?,
        None => new_record(args).and_then(|record| {
            Ok((SaveFile::create(args.data_dir.as_deref(), &record)?, record))
        })?,
    };
    let console = Console::new(
        args.lang.unwrap_or_else(Language::of_system),
        args.screen_reader,
    );
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    Session {
        game: GameState::new(&records::resume(&record, seed))?,
        record,
        file,
        console,
    }
    .run()
}

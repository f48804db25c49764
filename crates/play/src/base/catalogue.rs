//! The limits of the application. With the orders and levels, they reach the page as
//! `js/base/catalogue.js`.

use feldzug_engine::Level;
use feldzug_rules::{Order, Position, Settings};

/// In characters.
pub const LONGEST_NAME: usize = 40;
/// In bytes.
pub const LARGEST_IMPORT: usize = 16 << 20;
pub const MOST_GAMES_IN_IMPORT: usize = 20_000;
/// A backup is written and restored in parts of at most so many games or lines.
pub const LARGEST_PART: usize = 200;
/// How many games are listed at a time.
pub const LISTED_GAMES: u32 = 200;
/// A game is replayed whenever it is loaded, so the events that can be repeated for ever stop at
/// this many.
pub const MOST_EVENTS: u32 = 5000;
/// A player's progress has at most so many facts.
pub const MOST_FACTS: usize = 100_000;
/// The classic opponent's ratings run from minus this to this.
pub const LARGEST_RATING: u16 = 1_000;
/// In bytes.
pub const LARGEST_RATINGS_FILE: usize = 8 << 10;
/// In points.
pub const LARGEST_HEAD_START: u16 = 30;
/// In seconds, for one player. An increment may be as long.
pub const CLOCK_SECONDS: [i64; 2] = [10, 14 * 24 * 60 * 60];
/// So many players can be in a room, and play so many rounds.
pub const LARGEST_ROOM: usize = 64;
pub const MOST_ROOM_ROUNDS: u8 = 20;
/// The least margin for each medal of the Original rules.
pub const MEDALS: [i32; 3] = [-15, -6, 1];
/// Puzzles are numbered with 32 bits, and the one after the present one is fetched too.
pub const LAST_PUZZLE: u32 = u32::MAX - 1;
/// The fairness meter plays no more games than this for one setting.
pub const MOST_METER_GAMES: u32 = 10_000;

/// The levels that a variant can be measured against.
pub const TRIAL_LEVELS: [Level; 3] = [Level::Novice, Level::Classic, Level::Adept];

/// Where a game of the Original rules begins.
pub(crate) fn original_start() -> Position {
    let usual = Settings::default();
    Position::start(Settings::new(usual.rows(), usual.rounds(), Order::LeftFirst).unwrap_or(usual))
}

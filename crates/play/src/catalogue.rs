//! The limits of the application. With the orders and levels, they reach the page as `js/catalogue.js`.

/// In characters.
pub const LONGEST_NAME: usize = 40;
/// In bytes.
pub const LARGEST_IMPORT: usize = 4 << 20;
pub const MOST_GAMES_IN_IMPORT: usize = 2_000;
/// How many games are listed at a time.
pub const LISTED_GAMES: u32 = 200;
/// A game is replayed whenever it is loaded, so the events that can be repeated for ever stop at this many.
pub const MOST_EVENTS: u32 = 5000;

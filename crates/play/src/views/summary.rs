//! What every view of a game has, in a list or on its own.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Side};
use serde::Serialize;
use utoipa::ToSchema;

use super::board::Board;
use crate::base::day::Day;
use crate::base::sides::{PerSide, Seats};
use crate::model::challenge::week_of;
use crate::model::game::{GameState, RoomId, Winner};
use crate::model::head_start;
use crate::model::lots::Lots;
use crate::model::variant::Variant;

/// What a list of games shows.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    #[serde(flatten)]
    outline: Outline,
    /// Seconds since 1970.
    updated_at: i64,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Outline {
    id: String,
    /// Your side, `left` or `right`; none for a spectator.
    #[schema(value_type = Vec<String>)]
    seats: Vec<Side>,
    /// The sides that may play now.
    #[schema(value_type = Vec<String>)]
    waiting_for: Vec<Side>,
    /// The side whose seat a friend can still take.
    #[schema(required, value_type = Option<String>)]
    open: Option<Side>,
    /// `left`, `right` or `draw`, once the game is over.
    #[schema(required)]
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    result: Option<&'static str>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    card: Card,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Card {
    board: Board,
    /// The side that gave up, or with `onTime` ran out of time.
    resigned: Option<Side>,
    on_time: bool,
    /// The result, if that was set and not played out.
    decided: Option<Winner>,
    room: Option<RoomId>,
    players: PerSide<PlayerView>,
    /// The last round whose campaign the viewer has watched; 0 for none.
    seen: u8,
    /// The board is ahead of what the viewer has watched.
    unwatched: bool,
    original: bool,
    imported: bool,
    friend: bool,
    /// The code of the variant that plays as `classic`.
    variant: Option<Variant>,
    /// The lots, if this is an attempt at a challenge.
    lots: Option<Lots>,
    /// The Monday of the week whose challenge that is.
    week: Option<Day>,
    /// Left's lead at the start; null for a position that was set up.
    head_start: Option<i32>,
    /// In a game by post, the key that its links have.
    post: Option<u32>,
    /// Nobody has taken the invitation, be it still open or not.
    untaken: bool,
    /// A friend has left this rematch unplayed, a room's organiser has decided so, or both
    /// clocks ran out. Its result is a draw that counts for nobody.
    called_off: bool,
    /// Deleting would call the game off, and not resign it.
    may_call_off: bool,
    /// The viewer's export holds a turn that the other side must not know yet.
    has_secret: bool,
    /// The game by post has ended here, and its last link has not been copied or sent.
    owes_link: bool,
    take_backs: u32,
    hints: usize,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerView {
    #[cfg_attr(test, ts(type = r#""person" | "computer""#))]
    kind: &'static str,
    level: Option<Level>,
    name: Option<String>,
}

impl GameSummary {
    pub fn new(game: &GameState, id: &str, seats: Seats, updated_at: i64) -> Self {
        Self {
            outline: Outline::new(game, id, seats),
            updated_at,
        }
    }
}

impl Outline {
    pub(super) fn new(game: &GameState, id: &str, seats: Seats) -> Self {
        let waiting_for = if game.setup().imported {
            Seats::default()
        } else {
            game.waiting_for()
        };
        Self {
            id: id.to_owned(),
            seats: seats.sides().collect(),
            waiting_for: waiting_for.sides().collect(),
            open: game.open_seat(),
            result: game.outcome().map(Outcome::name),
            card: Card::new(game, seats),
        }
    }
}

impl Card {
    fn new(game: &GameState, seats: Seats) -> Self {
        let setup = game.setup();
        let friend = setup.invited.is_some();
        let is_running = game.outcome().is_none();
        Self {
            board: game.position_shown_to(seats).into(),
            resigned: game.resigned(),
            on_time: game.ended_on_time(),
            decided: game.decided(),
            room: setup.room,
            players: PerSide::from_fn(|side| PlayerView::new(game, side)),
            seen: game.seen_by(seats),
            unwatched: game.has_unwatched(seats),
            original: setup.original,
            imported: setup.imported,
            friend,
            variant: setup.variant,
            lots: game.lots().filter(|_| game.challenge().is_some()),
            week: game.challenge().as_ref().and_then(week_of),
            head_start: head_start::of(setup.start),
            post: setup.post.map(|post| post.key),
            untaken: game.is_untaken(),
            called_off: game.is_called_off(),
            may_call_off: game.side_calling_off(seats).is_some(),
            owes_link: game.owes_link(),
            has_secret: friend && is_running && game.sealed_shown_to(seats).is_some(),
            take_backs: game.revision(),
            hints: game.hint_count(),
        }
    }
}

impl PlayerView {
    fn new(game: &GameState, side: Side) -> Self {
        let level = game.setup().level(side);
        let kind = match level {
            Some(_) => "computer",
            None => "person",
        };
        Self {
            kind,
            level,
            name: game.name(side).get().map(str::to_owned),
        }
    }
}

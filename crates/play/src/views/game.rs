//! A game, as far as one viewer may see it.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::board::Board;
use super::challenge::ChallengeView;
use super::history::{Round, history};
use crate::base::sides::{PerSide, Seats};
use crate::model::game::{GameState, RoomId, Settled, Undone};
use crate::model::lots::Lots;
use crate::model::results::Tick;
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

/// A game. Fields that are not described here serve the page, and may change.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(flatten)]
    outline: Outline,
    /// Starts at 0, and rises with each take-back.
    revision: u32,
    /// In notation. In hidden order it stays at the round's start, and names your side while you
    /// may play.
    #[schema(value_type = String)]
    position: Position,
    /// In the order of a record. In hidden order only its player finds a sealed turn here.
    #[schema(value_type = Vec<String>)]
    turns: Vec<Turn>,
    #[cfg(feature = "live")]
    #[schema(required, inline)]
    clock: Option<crate::model::game::ClockView>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    details: Details,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Details {
    /// A view with a lower one is out of date. `present` and `rematch` change without it.
    version: u32,
    history: Vec<Round>,
    /// Of a game by post: the code of the link to send.
    link: Option<String>,
    /// Whether the player of a game by post can still say that they are the other one.
    may_switch_sides: bool,
    can_take_back: bool,
    /// After a win against the computer.
    tick: Option<Tick>,
    challenge: Option<ChallengeView>,
    /// For each side, the ratings of its opponent, if that can be foreseen.
    faces: PerSide<Option<Variant>>,
    present: PerSide<bool>,
    offers: Offers,
    rematch: Option<String>,
    /// The finished games of this chain of rematches, and the points of those who now sit left and
    /// right.
    r#match: MatchScore,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Outline {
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
    /// Of an attempt at a challenge.
    lots: Option<Lots>,
    /// Left's lead at the start; null for a position that was set up.
    head_start: Option<i32>,
    /// Of a game by post: the key that its links have.
    post: Option<u32>,
    /// Nobody has taken the invitation, be it still open or not.
    untaken: bool,
    /// A friend has left this rematch unplayed, a room's host has ended the game, or both clocks
    /// ran out. Its result is a draw that counts for nobody.
    called_off: bool,
    /// Deleting would call the game off, and not resign it.
    may_call_off: bool,
    /// The viewer's export holds a turn that the other side must not know yet.
    has_secret: bool,
    take_backs: u32,
    hints: usize,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Offers {
    take_back: Option<Side>,
    /// What that take-back would undo.
    undoes: Option<Undone>,
    /// How the last question ended.
    answer: Option<Settled>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MatchScore {
    games: u32,
    left: Points,
    right: Points,
}

/// Half points, sent as points.
#[derive(Debug, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Points(u32);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 2 {
            0 => serializer.serialize_u32(self.0 / 2),
            _ => serializer.serialize_f64(f64::from(self.0) / 2.0),
        }
    }
}

/// What a view shows that no event of the game tells.
#[derive(Debug, Clone, Copy, Default)]
pub struct Surroundings<'a> {
    /// Who has a live connection.
    pub present: PerSide<bool>,
    /// The id of the next game.
    pub rematch: Option<&'a str>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerView {
    #[cfg_attr(test, ts(type = r#""person" | "computer""#))]
    kind: &'static str,
    level: Option<Level>,
    name: Option<String>,
}

impl GameView {
    /// The game as the holder of `seats` may see it.
    pub fn new(game: &GameState, id: &str, seats: Seats, around: Surroundings) -> Self {
        let PerSide { left, right } = game.half_points();
        Self {
            outline: Outline::new(game, id, seats),
            revision: game.revision(),
            position: game.position_shown_to(seats),
            turns: game.turns_shown_to(seats).map(|(_, turn)| turn).collect(),
            #[cfg(feature = "live")]
            clock: game.clocks.as_ref().and_then(|clocks| clocks.view()),
            details: Details {
                version: game.version(),
                history: history(game, seats),
                link: crate::model::postmark::code(game),
                can_take_back: game.asking.is_none() && game.side_taking_back(seats).is_ok(),
                tick: Tick::of(game),
                challenge: game.challenge().map(ChallengeView::from),
                faces: PerSide::from_fn(|side| game.faces(side)),
                present: around.present,
                offers: Offers {
                    take_back: game.asking,
                    undoes: game.at_stake().map(|undone| undone.shown_to(seats)),
                    answer: game.answer.map(|answer| answer.shown_to(seats)),
                },
                may_switch_sides: crate::model::postmark::may_switch_sides(game),
                rematch: game.setup().invited.and(around.rematch).map(str::to_owned),
                r#match: MatchScore {
                    games: left.midpoint(right),
                    left: Points(left),
                    right: Points(right),
                },
            },
        }
    }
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
    fn new(game: &GameState, id: &str, seats: Seats) -> Self {
        let player = |side: Side| {
            let (level, name) = (
                *game.setup().levels.of(side),
                game.names[side.index()].get().map(str::to_owned),
            );
            PlayerView {
                kind: if level.is_some() {
                    "computer"
                } else {
                    "person"
                },
                level,
                name,
            }
        };
        Self {
            id: id.to_owned(),
            seats: seats.sides().collect(),
            waiting_for: game
                .waiting_for()
                .sides()
                .filter(|_| !game.setup().imported)
                .collect(),
            open: game.open_seat(),
            result: game.outcome().map(Outcome::name),
            card: Card {
                resigned: game.resigned,
                on_time: game.on_time,
                room: game.setup().room,
                board: game.position_shown_to(seats).into(),
                players: PerSide::from_fn(player),
                seen: game.seen_by(seats),
                unwatched: game.has_unwatched(seats),
                original: game.setup().original,
                imported: game.setup().imported,
                friend: game.setup().invited.is_some(),
                post: game.setup().post.map(|post| post.key),
                variant: game.setup().variant,
                lots: game.lots().filter(|_| game.challenge().is_some()),
                head_start: crate::model::head_start::of(game.setup().start),
                untaken: game.is_untaken(),
                called_off: game.called_off,
                may_call_off: game.side_calling_off(seats).is_some(),
                has_secret: game.setup().invited.is_some()
                    && game.outcome().is_none()
                    && game.turns_shown_to(seats).count() > game.revealed.turns().len(),
                take_backs: game.revision(),
                hints: game.hinted.len(),
            },
        }
    }
}

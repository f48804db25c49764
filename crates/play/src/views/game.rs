//! A game, as far as one viewer may see it.

use feldzug_rules::{Position, Side, Turn};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::challenge::ChallengeView;
use super::history::{Round, history};
use super::summary::Outline;
use crate::base::sides::{PerSide, Seats};
use crate::model::finish::Tick;
use crate::model::game::{GameState, Settled, Undone};
use crate::model::variant::Variant;
use crate::model::{ladder, postmark};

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
    /// In a game by post, the code of the link to send.
    link: Option<String>,
    /// Whether the player of a game by post can still say that they are the other one.
    may_switch_sides: bool,
    can_take_back: bool,
    /// After a win against the computer, whether it ticks the level off.
    tick: Option<Tick>,
    /// The index of the ladder's rung that has this game's settings.
    rung: Option<usize>,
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
    /// Since when the clocks stand, because the host cannot store anything.
    pub halted_at: Option<i64>,
}

impl GameView {
    /// The game as the holder of `seats` may see it.
    pub fn new(game: &GameState, id: &str, seats: Seats, around: Surroundings) -> Self {
        Self {
            outline: Outline::new(game, id, seats),
            revision: game.revision(),
            position: game.position_shown_to(seats),
            turns: game.turns_shown_to(seats).map(|(_, turn)| turn).collect(),
            #[cfg(feature = "live")]
            clock: game.clock_view(around.halted_at),
            details: Details::new(game, seats, around),
        }
    }
}

impl Details {
    fn new(game: &GameState, seats: Seats, around: Surroundings) -> Self {
        let is_between_friends = game.setup().invited.is_some();
        let rematch = around.rematch.filter(|_| is_between_friends);
        Self {
            version: game.version(),
            history: history(game, seats),
            link: postmark::code(game),
            may_switch_sides: postmark::may_switch_sides(game),
            can_take_back: game.asking().is_none() && game.side_taking_back(seats).is_ok(),
            tick: Tick::of(game),
            rung: ladder::rung_of(game.setup()),
            challenge: game.challenge().map(ChallengeView::from),
            faces: PerSide::from_fn(|side| game.faces(side)),
            present: around.present,
            offers: Offers::new(game, seats),
            rematch: rematch.map(str::to_owned),
            r#match: MatchScore::new(game.half_points()),
        }
    }
}

impl Offers {
    fn new(game: &GameState, seats: Seats) -> Self {
        Self {
            take_back: game.asking(),
            undoes: game.at_stake().map(|undone| undone.shown_to(seats)),
            answer: game.last_settled().map(|settled| settled.shown_to(seats)),
        }
    }
}

impl MatchScore {
    fn new(half_points: PerSide<u32>) -> Self {
        Self {
            // Each finished game has given out two half points.
            games: half_points.left.midpoint(half_points.right),
            left: Points(half_points.left),
            right: Points(half_points.right),
        }
    }
}

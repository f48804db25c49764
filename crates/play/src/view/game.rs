//! A game, as far as one viewer may see it.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::history::Round;
use super::{Board, Text};
use crate::{Match, PerSide, Player, Seats};

/// What a list of games shows.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    #[serde(flatten)]
    outline: Outline,
    updated_at: i64,
}

/// A game. Fields that are not described here serve the page, and may change.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(flatten)]
    outline: Outline,
    /// Starts at 0, and rises with each take-back.
    revision: u32,
    /// In notation. In hidden order it stays at the round's start, and names your side while you may play.
    #[schema(value_type = String)]
    position: Text<Position>,
    /// In the order of a record. In hidden order only its player finds a sealed turn here.
    #[schema(value_type = Vec<String>)]
    turns: Vec<Text<Turn>>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    details: Details,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    version: u32,
    history: Vec<Round>,
    resigned: Option<Text<Side>>,
    can_take_back: bool,
    present: PerSide<bool>,
    offers: Offers,
    rematch: Option<String>,
    r#match: Score,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Outline {
    id: String,
    /// Your side, `left` or `right`; none for a spectator.
    #[schema(value_type = Vec<String>)]
    seats: Vec<Text<Side>>,
    /// The sides that may play now.
    #[schema(value_type = Vec<String>)]
    waiting_for: Vec<Text<Side>>,
    /// The side whose seat a friend can still take.
    #[schema(required, value_type = Option<String>)]
    open: Option<Text<Side>>,
    /// `left`, `right` or `draw`, once the game is over.
    #[schema(required)]
    result: Option<&'static str>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    card: Card,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Card {
    board: Board,
    players: PerSide<PlayerView>,
    seen: u8,
    original: bool,
    imported: bool,
    friend: bool,
    take_backs: u32,
    hints: usize,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Offers {
    take_back: Option<Text<Side>>,
}

#[derive(Debug, Clone, Serialize)]
struct Score {
    games: u32,
    left: Points,
    right: Points,
}

/// Half points, sent as points.
#[derive(Debug, Clone)]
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
struct PlayerView {
    kind: &'static str,
    level: Option<Text<Level>>,
    name: Option<String>,
}

impl Match {
    /// The game as the holder of `seats` may see it.
    pub fn view(&self, id: &str, seats: Seats, around: Surroundings) -> GameView {
        let PerSide { left, right } = self.half_points();
        GameView {
            outline: self.outline(id, seats),
            revision: self.revision(),
            position: Text(self.position_shown_to(seats)),
            turns: self.turns_shown_to(seats).map(|(_, turn)| Text(turn)).collect(),
            details: Details {
                version: self.version(),
                history: self.history(seats),
                resigned: self.resigned.map(Text),
                can_take_back: self.asking.is_none() && self.side_taking_back(seats).is_ok(),
                present: around.present,
                offers: Offers { take_back: self.asking.map(Text) },
                rematch: self.setup().invited.and(around.rematch).map(str::to_owned),
                r#match: Score { games: left.midpoint(right), left: Points(left), right: Points(right) },
            },
        }
    }

    /// The game in short. `updated_at` is in seconds since 1970.
    pub fn summary(&self, id: &str, seats: Seats, updated_at: i64) -> GameSummary {
        GameSummary { outline: self.outline(id, seats), updated_at }
    }

    fn outline(&self, id: &str, seats: Seats) -> Outline {
        Outline {
            id: id.to_owned(),
            seats: seats.sides().map(Text).collect(),
            waiting_for: self.waiting_for().sides().filter(|_| !self.setup().imported).map(Text).collect(),
            open: self.open_seat().map(Text),
            result: self.outcome().map(Outcome::name),
            card: Card {
                board: self.position_shown_to(seats).into(),
                players: PerSide::from_fn(|side| self.player(side)),
                seen: self.seen_by(seats),
                original: self.setup().original,
                imported: self.setup().imported,
                friend: self.setup().invited.is_some(),
                take_backs: self.revision(),
                hints: self.hinted.len(),
            },
        }
    }

    fn player(&self, side: Side) -> PlayerView {
        let name = self.names[side.index()].as_ref().map(|name| name.as_str().to_owned());
        match *self.setup().players.of(side) {
            Player::Person => PlayerView { kind: "person", level: None, name },
            Player::Computer(level) => PlayerView { kind: "computer", level: Some(Text(level)), name },
        }
    }

    /// In hidden order it names the viewer's side while that may play, and else one that is waited for.
    pub(super) fn position_shown_to(&self, seats: Seats) -> Position {
        let waiting = self.waiting_for();
        let side = waiting.sides().find(|&side| seats.holds(side)).or(waiting.sides().next());
        self.position().viewed_by(side.unwrap_or(Side::Left))
    }
}

//! A game, as far as one viewer may see it.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::Serialize;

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

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    #[serde(flatten)]
    outline: Outline,
    revision: u32,
    version: u32,
    position: Text<Position>,
    turns: Vec<Text<Turn>>,
    history: Vec<Round>,
    resigned: Option<Text<Side>>,
    can_take_back: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Outline {
    id: String,
    board: Board,
    players: PerSide<PlayerView>,
    seats: Vec<Text<Side>>,
    waiting_for: Vec<Text<Side>>,
    result: Option<&'static str>,
    seen: u8,
    original: bool,
    take_backs: u32,
    hints: usize,
}

#[derive(Debug, Clone, Serialize)]
struct PlayerView {
    kind: &'static str,
    level: Option<Text<Level>>,
    name: Option<String>,
}

impl Match {
    /// The game as the holder of `seats` may see it.
    pub fn view(&self, id: &str, seats: Seats) -> GameView {
        GameView {
            outline: self.outline(id, seats),
            revision: self.revision(),
            version: self.version(),
            position: Text(self.position_shown_to(seats)),
            turns: self.turns_shown_to(seats).map(|(_, turn)| Text(turn)).collect(),
            history: self.history(seats),
            resigned: self.resigned.map(Text),
            can_take_back: self.side_taking_back(seats).is_ok(),
        }
    }

    /// The game in short. `updated_at` is in seconds since 1970.
    pub fn summary(&self, id: &str, seats: Seats, updated_at: i64) -> GameSummary {
        GameSummary { outline: self.outline(id, seats), updated_at }
    }

    fn outline(&self, id: &str, seats: Seats) -> Outline {
        Outline {
            id: id.to_owned(),
            board: self.position_shown_to(seats).into(),
            players: PerSide::from_fn(|side| player(*self.setup().players.of(side))),
            seats: seats.sides().map(Text).collect(),
            waiting_for: self.waiting_for().sides().map(Text).collect(),
            result: self.outcome().map(Outcome::name),
            seen: self.seen_by(seats),
            original: self.setup().original,
            take_backs: self.revision(),
            hints: self.hinted.len(),
        }
    }

    /// In hidden order it names the viewer's side while that may play, and else one that is waited for.
    pub(super) fn position_shown_to(&self, seats: Seats) -> Position {
        let waiting = self.waiting_for();
        let side = waiting.sides().find(|&side| seats.holds(side)).or(waiting.sides().next());
        self.position().viewed_by(side.unwrap_or(Side::Left))
    }
}

fn player(player: Player) -> PlayerView {
    match player {
        Player::Person => PlayerView { kind: "person", level: None, name: None },
        Player::Computer(level) => PlayerView { kind: "computer", level: Some(Text(level)), name: None },
    }
}

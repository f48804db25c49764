//! A game, as far as one viewer may see it.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::Serialize;

use super::{Board, CampaignView, StepView, Text, Units};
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
    take_backs: u32,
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
}

#[derive(Debug, Clone, Serialize)]
struct PlayerView {
    kind: &'static str,
    level: Option<Text<Level>>,
    name: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
struct Round {
    round: u8,
    start: Board,
    turns: Vec<PlayedTurn>,
    campaign: Option<CampaignView>,
    after: Option<Board>,
}

#[derive(Debug, Clone, Serialize)]
struct PlayedTurn {
    side: Text<Side>,
    text: Text<Turn>,
    steps: Vec<StepView>,
    before: Board,
    units: Units,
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
            take_backs: self.revision(),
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
        }
    }

    /// In hidden order it names the viewer's side while that may play, and else one that is waited for.
    fn position_shown_to(&self, seats: Seats) -> Position {
        let waiting = self.waiting_for();
        let side = waiting.sides().find(|&side| seats.holds(side)).or(waiting.sides().next());
        self.position().viewed_by(side.unwrap_or(Side::Left))
    }

    fn history(&self, seats: Seats) -> Vec<Round> {
        let shown: Vec<_> = self.turns_shown_to(seats).collect();
        let viewer = seats.only().unwrap_or(Side::Left);
        let start_of = |round| {
            let first_turn = shown.iter().find(|(before, _)| before.round() == round);
            first_turn.map_or(self.position(), |&(before, _)| before).viewed_by(viewer)
        };
        let round = |round| {
            let turns = || shown.iter().filter(move |(before, _)| before.round() == round);
            let formations: Vec<_> = turns().filter_map(|(before, turn)| before.check(*turn).ok()).collect();
            let fought = round <= self.last_campaign();
            Round {
                round,
                start: start_of(round).into(),
                turns: turns().map(|&(before, turn)| played(before, turn)).collect(),
                campaign: fought.then(|| start_of(round).campaign(&formations).into()),
                after: fought.then(|| start_of(round + 1).into()),
            }
        };
        (self.setup().start.round()..=self.position().round()).map(round).collect()
    }
}

fn played(before: Position, turn: Turn) -> PlayedTurn {
    PlayedTurn {
        side: Text(turn.side()),
        text: Text(turn),
        steps: StepView::all(turn.steps()),
        before: before.into(),
        units: Units::new(&before, before.check(turn).ok()),
    }
}

fn player(player: Player) -> PlayerView {
    match player {
        Player::Person => PlayerView { kind: "person", level: None, name: None },
        Player::Computer(level) => PlayerView { kind: "computer", level: Some(Text(level)), name: None },
    }
}

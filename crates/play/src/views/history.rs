//! The turns of a game, round by round.

use feldzug_rules::{Position, Side, Turn};
use serde::Serialize;

use super::board::{Board, StepView, Units};
use super::campaign::CampaignView;
use crate::base::sides::Seats;
use crate::model::game::GameState;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Round {
    round: u8,
    start: Board,
    turns: Vec<PlayedTurn>,
    /// Null until both sides have played.
    campaign: Option<CampaignView>,
    after: Option<Board>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayedTurn {
    side: Side,
    text: Turn,
    steps: Vec<StepView>,
    /// The position that the side saw.
    before: Board,
    /// The board after the turn.
    units: Units,
}

/// Every round that has begun, as far as `seats` may see it.
pub(super) fn history(game: &GameState, seats: Seats) -> Vec<Round> {
    let shown: Vec<_> = game.turns_shown_to(seats).collect();
    let viewer = seats.only().unwrap_or(Side::Left);
    let start_of = |round| {
        let first_turn = shown.iter().find(|(before, _)| before.round() == round);
        let start = first_turn.map_or(game.position(), |&(before, _)| before);
        start.viewed_by(viewer)
    };
    let mut rounds = Vec::new();
    for round in game.setup().start.round()..=game.position().round() {
        let is_fought = round <= game.last_campaign();
        let after = is_fought.then(|| start_of(round + 1));
        rounds.push(Round::new(round, start_of(round), &shown, after));
    }
    rounds
}

impl Round {
    /// Picks the round's turns from all that are `shown`. `after` is the position that its campaign
    /// has led to, if that has been fought.
    fn new(
        round: u8,
        start: Position,
        shown: &[(Position, Turn)],
        after: Option<Position>,
    ) -> Self {
        let mut turns = Vec::new();
        let mut formations = Vec::new();
        for &(before, turn) in shown {
            if before.round() == round {
                turns.push(PlayedTurn::new(before, turn));
                formations.extend(before.check(turn));
            }
        }
        Self {
            round,
            start: start.into(),
            turns,
            campaign: after.map(|_| start.campaign(&formations).into()),
            after: after.map(Board::from),
        }
    }
}

impl PlayedTurn {
    pub(crate) fn new(before: Position, turn: Turn) -> Self {
        Self {
            side: turn.side(),
            text: turn,
            steps: StepView::all(turn.steps()),
            before: before.into(),
            units: Units::new(&before, before.check(turn).ok()),
        }
    }
}

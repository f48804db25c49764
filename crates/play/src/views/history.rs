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
        first_turn
            .map_or(game.position(), |&(before, _)| before)
            .viewed_by(viewer)
    };
    let round = |round| {
        let turns = || {
            shown
                .iter()
                .filter(move |(before, _)| before.round() == round)
        };
        let formations: Vec<_> = turns()
            .filter_map(|(before, turn)| before.check(*turn).ok())
            .collect();
        let fought = round <= game.last_campaign();
        Round {
            round,
            start: start_of(round).into(),
            turns: turns()
                .map(|&(before, turn)| PlayedTurn::new(before, turn))
                .collect(),
            campaign: fought.then(|| start_of(round).campaign(&formations).into()),
            after: fought.then(|| start_of(round + 1).into()),
        }
    };
    (game.setup().start.round()..=game.position().round())
        .map(round)
        .collect()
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

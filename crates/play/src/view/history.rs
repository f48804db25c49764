//! The turns of a game, round by round.

use feldzug_rules::{Position, Side, Turn};
use serde::Serialize;

use super::{Board, CampaignView, StepView, Text, Units};
use crate::{Match, Seats};

#[derive(Debug, Clone, Serialize)]
pub(super) struct Round {
    round: u8,
    start: Board,
    turns: Vec<PlayedTurn>,
    campaign: Option<CampaignView>,
    after: Option<Board>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct PlayedTurn {
    side: Text<Side>,
    text: Text<Turn>,
    steps: Vec<StepView>,
    before: Board,
    units: Units,
}

impl Match {
    /// Every round that has begun, as far as `seats` may see it.
    pub(super) fn history(&self, seats: Seats) -> Vec<Round> {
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

pub(crate) fn played(before: Position, turn: Turn) -> PlayedTurn {
    PlayedTurn {
        side: Text(turn.side()),
        text: Text(turn),
        steps: StepView::all(turn.steps()),
        before: before.into(),
        units: Units::new(&before, before.check(turn).ok()),
    }
}

//! Hints.

use feldzug_engine::hint::{self, Hint};
use feldzug_engine::{Basis, Stop};
use feldzug_rules::{Position, Side, Step, Turn};
use serde::{Deserialize, Serialize};

use crate::game::{Action, Event, GameState};
use crate::protocol::Refusal;
use crate::protocol::parse::{self, NewStep};
use crate::sides::Seats;
use crate::variant::Variant;
use crate::views::{CampaignView, RowStory, Stake, StepView};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HintRequest {
    /// Those made so far.
    #[serde(default)]
    steps: Vec<NewStep>,
}

impl HintRequest {
    /// Hints are for the person who is to play against the computer.
    pub(crate) fn job(&self, game: &GameState, seats: Seats) -> Result<HintJob, Refusal> {
        game.acting_side(seats)?;
        let (side, _) = game.setup().against_computer().ok_or(Refusal::NoHints)?;
        HintJob::new(
            game,
            side,
            parse::draft(&position_to_play(game, side)?, &self.steps)?.steps(),
        )
    }
}

/// All that a hint may rest on. Neither a sealed turn nor the game's seed is part of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintJob {
    side: Side,
    position: Position,
    steps: Vec<Step>,
    against: Option<Variant>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HintView {
    /// The row that matters. The turn changes it.
    row: u8,
    /// The whole turn. It begins with the steps made so far, unless `startOver`.
    turn: Turn,
    /// Those still to make: all of them if `startOver`, none if the turn should end now.
    steps: Vec<StepView>,
    /// The turn does without the steps made so far.
    start_over: bool,
    stake: Stake,
    /// The row after the steps made so far.
    now: RowStory,
    /// The row after the whole turn.
    then: RowStory,
}

/// The opponent's best answer to the steps made so far, and the campaign that would follow.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DangerView {
    steps: Vec<StepView>,
    campaign: CampaignView,
    /// Whether it is the worst that the classic opponent can draw.
    foreseen: bool,
}

impl HintJob {
    /// For `side`, whoever its opponent is, after it has made `steps`.
    pub fn new(game: &GameState, side: Side, steps: &[Step]) -> Result<Self, Refusal> {
        let (position, steps) = (position_to_play(game, side)?, steps.to_vec());
        Ok(Self {
            side,
            position,
            steps,
            against: game.faces(side),
        })
    }

    pub fn find(&self, stop: &Stop) -> Result<Hint, Refusal> {
        Ok(hint::hint(
            &self.position,
            &self.steps,
            self.against.map(|it| it.0),
            stop,
        )?)
    }

    /// The event that marks the turn; none if it has had a hint already.
    pub(crate) fn mark(&self, game: &GameState) -> Option<Event> {
        (!game
            .hinted
            .contains(&(self.position.round(), self.side.index())))
        .then_some(Event::new(self.side, Action::Hint))
    }

    pub(crate) fn run(&self, stop: &Stop) -> Result<HintView, Refusal> {
        HintView::new(self.position, &self.steps, self.find(stop)?)
    }

    pub(crate) fn danger(&self, stop: &Stop) -> Result<DangerView, Refusal> {
        let (
            Self {
                position, steps, ..
            },
            Hint {
                turn,
                reason,
                basis,
                ..
            },
        ) = (self, self.find(stop)?);
        let answer = reason.threat.ok_or(Refusal::BadRequest(
            "the opponent has no answer to come in this round".into(),
        ))?;
        let armies = [
            position.draft()?.with_steps(steps)?.formation(),
            position.play(turn)?.check(answer)?,
        ];
        let (steps, campaign) = (
            StepView::all(answer.steps()),
            position.campaign(&armies).into(),
        );
        Ok(DangerView {
            steps,
            campaign,
            foreseen: basis == Basis::of(position, true),
        })
    }
}

impl HintView {
    pub(super) fn new(position: Position, made: &[Step], hint: Hint) -> Result<Self, Refusal> {
        let (
            Hint {
                turn,
                start_over,
                reason,
                basis,
                ..
            },
            own,
        ) = (hint, position.draft()?.with_steps(made)?.formation());
        Ok(Self {
            row: reason.row.number(),
            turn,
            steps: StepView::all(&turn.steps()[if start_over { 0 } else { made.len() }..]),
            start_over,
            stake: Stake::new(position, turn, reason.reply, reason.net, basis),
            now: RowStory::new(&position, own, reason.row),
            then: RowStory::new(&position, position.check(turn)?, reason.row),
        })
    }
}

fn position_to_play(game: &GameState, side: Side) -> Result<Position, Refusal> {
    match game.outcome() {
        Some(_) => Err(Refusal::GameOver),
        None if game.waiting_for().holds(side) => Ok(game.position().viewed_by(side)),
        None => Err(Refusal::OutOfTurn {
            side,
            round: game.position().round().into(),
        }),
    }
}

//! Hints.

use feldzug_engine::classic::Ratings;
use feldzug_engine::hint::{self, Hint};
use feldzug_engine::{Level, Stop};
use feldzug_rules::{Position, Side, Step};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::protocol::parse;
use crate::base::protocol::parse::NewStep;
use crate::base::sides::Seats;
use crate::host::{Context, Flow, GameJob, Json, Seated};
use crate::model::game::{Action, Event, GameState};
use crate::model::variant::Variant;
use crate::views::{AnswerView, HintView};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HintRequest {
    /// The steps made so far.
    #[serde(default)]
    steps: Vec<NewStep>,
}

impl HintRequest {
    /// Shows a hint, and notes in the game that the turn has had one. If there is none to show,
    /// nothing is noted.
    pub(crate) fn hint(&self, loaded: Seated, context: &mut Context) -> Flow<Json<HintView>> {
        let job = self.job(&loaded.game, loaded.seats)?;
        let hint = context.think(&job)?;
        context.add_events(&loaded, job.mark(&loaded.game));
        Ok(hint)
    }

    /// Shows the opponent's best reply. That counts as a hint, except against the novice.
    pub(crate) fn danger(&self, loaded: Seated, context: &mut Context) -> Flow<Json<AnswerView>> {
        let job = self.job(&loaded.game, loaded.seats)?;
        let danger = context.think(&DangerJob(job.clone()))?;
        if loaded.game.level(!job.side) != Some(Level::Novice) {
            context.add_events(&loaded, job.mark(&loaded.game));
        }
        Ok(danger)
    }

    /// Hints are for the person who is to play against the computer.
    pub(crate) fn job(&self, game: &GameState, seats: Seats) -> Result<HintJob, Refusal> {
        game.acting_side(seats)?;
        let (side, _) = game.setup().against_computer().ok_or(Refusal::NoHints)?;
        let position = position_to_play(game, side)?;
        let draft = parse::draft(&position, &self.steps)?;
        HintJob::new(game, side, draft.steps())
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

impl HintJob {
    /// For `side`, whoever its opponent is, after it has made `steps`.
    pub fn new(game: &GameState, side: Side, steps: &[Step]) -> Result<Self, Refusal> {
        Ok(Self {
            side,
            position: position_to_play(game, side)?,
            steps: steps.to_vec(),
            against: game.faces(side),
        })
    }

    pub fn find(&self, stop: &Stop) -> Result<Hint, Refusal> {
        Ok(hint::hint(
            &self.position,
            &self.steps,
            self.ratings(),
            stop,
        )?)
    }

    fn ratings(&self) -> Option<Ratings> {
        self.against.map(|variant| variant.0)
    }

    /// The event that marks the turn; none if it has had a hint already.
    pub(crate) fn mark(&self, game: &GameState) -> Option<Event> {
        if game.has_had_hint(self.side, self.position.round()) {
            return None;
        }
        Some(Event::new(self.side, Action::Hint))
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

impl GameJob for HintJob {
    const NAME: &str = "hint";
    type Found = HintView;

    fn run(&self, stop: &Stop) -> Result<HintView, Refusal> {
        HintView::new(self.position, self.find(stop)?, self.ratings())
    }
}

/// Finds the opponent's best reply to the steps made so far.
#[derive(Serialize, Deserialize)]
pub(crate) struct DangerJob(HintJob);

impl GameJob for DangerJob {
    const NAME: &str = "danger";
    type Found = AnswerView;

    fn run(&self, _: &Stop) -> Result<AnswerView, Refusal> {
        let Self(job) = self;
        let fault =
            || Refusal::BadRequest("the opponent has no answer to come in this round".into());
        AnswerView::new(&job.position, &job.steps, job.ratings())?.ok_or_else(fault)
    }
}

/// A turn in the making outside a game, as in an exercise.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LooseTurn {
    position: String,
    steps: Vec<NewStep>,
    against: Option<Variant>,
}

impl LooseTurn {
    pub(crate) fn hint(&self, stop: &Stop) -> Result<HintView, Refusal> {
        self.job()?.run(stop)
    }

    pub(crate) fn danger(&self, stop: &Stop) -> Result<AnswerView, Refusal> {
        DangerJob(self.job()?).run(stop)
    }

    fn job(&self) -> Result<HintJob, Refusal> {
        let position = parse::position(&self.position)?;
        let draft = parse::draft(&position, &self.steps)?;
        Ok(HintJob {
            side: draft.side(),
            position,
            steps: draft.steps().to_vec(),
            against: self.against,
        })
    }
}

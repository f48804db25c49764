//! A hint, and the enemy's answer, wherever they are asked for.

use feldzug_engine::classic::Ratings;
use feldzug_engine::hint::{self, Hint};
use feldzug_engine::{Idea, Theme};
use feldzug_rules::{Element, Position, Step, Turn};
use serde::Serialize;

use super::{CampaignView, StepView};
use crate::base::protocol::Refusal;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HintView {
    /// The problem after the steps made so far, if it is one of the list.
    idea: Option<IdeaView>,
    /// The whole turn. Unless it begins with the steps made so far, they should be taken back.
    turn: Turn,
    /// All of the turn's.
    steps: Vec<StepView>,
    /// After the turn, against the enemy as it stands.
    campaign: CampaignView,
    /// If the enemy has one to come.
    answer: Option<AnswerView>,
    /// Whether this is the last round, and the turn wins the game whatever the enemy answers.
    wins: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct IdeaView {
    theme: Theme,
    row: u8,
    /// How many units get through now; with `guard`, after the enemy's best answer.
    units: u8,
    /// Of the enemy units that get through, if they have one. With `mix`, of the one that would
    /// beat the row.
    element: Option<Element>,
}

/// The enemy's best answer to some steps.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnswerView {
    steps: Vec<StepView>,
    campaign: CampaignView,
    /// Whether it is the worst that the classic opponent can draw.
    foreseen: bool,
}

impl HintView {
    pub(crate) fn new(
        position: Position,
        hint: Hint,
        against: Option<Ratings>,
    ) -> Result<Self, Refusal> {
        let turn = hint.turn;
        let is_last_round = position.round() == position.settings().rounds();
        let lead = position.margin() * turn.side().sign();
        Ok(Self {
            idea: hint.idea.map(IdeaView::from),
            turn,
            steps: StepView::all(turn.steps()),
            campaign: position.campaign(&[position.check(turn)?]).into(),
            answer: AnswerView::new(&position, turn.steps(), against)?,
            wins: is_last_round && position.last_word().is_some() && lead + hint.reason.net > 0,
        })
    }
}

impl From<Idea> for IdeaView {
    fn from(idea: Idea) -> Self {
        Self {
            theme: idea.theme,
            row: idea.row.number(),
            units: idea.units,
            element: idea.element,
        }
    }
}

impl AnswerView {
    /// None if the enemy has no answer to come in this round.
    pub(crate) fn new(
        position: &Position,
        steps: &[Step],
        against: Option<Ratings>,
    ) -> Result<Option<Self>, Refusal> {
        Ok(hint::answer(position, steps, against)?.map(|answer| Self {
            steps: StepView::all(answer.turn.steps()),
            campaign: answer.campaign.into(),
            foreseen: against.is_some(),
        }))
    }
}

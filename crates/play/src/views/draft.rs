//! A turn in the making.

use feldzug_rules::Turn;
use serde::{Deserialize, Serialize};

use super::board::{StepView, Units};
use super::campaign::CampaignView;
use crate::base::protocol::Refusal;
use crate::base::protocol::parse;
use crate::base::protocol::parse::NewStep;

/// The turn of the side to play after `steps`. It names no game, so its answer can give nothing
/// away.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftRequest {
    position: String,
    #[serde(default)]
    steps: Vec<NewStep>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    steps: Vec<StepView>,
    units: Units,
    /// Every step that may come next.
    legal: Vec<StepView>,
    placed: bool,
    /// The action points that the turn began with.
    actions: u8,
    actions_left: u8,
    /// The steps as a turn, once they make one.
    turn: Option<Turn>,
    forecast: CampaignView,
    /// Whether the other side still plays before the campaign.
    opponent_to_play: bool,
}

impl DraftRequest {
    pub fn view(&self) -> Result<DraftView, Refusal> {
        let position = &parse::position(&self.position)?;
        let draft = parse::draft(position, &self.steps)?;
        Ok(DraftView {
            steps: StepView::all(draft.steps()),
            units: Units::new(position, Some(draft.formation())),
            legal: draft.legal_steps().map(StepView::from).collect(),
            placed: draft.placed(),
            actions: position.draft()?.actions_left(),
            actions_left: draft.actions_left(),
            turn: draft.finish().ok(),
            forecast: position.campaign(&[draft.formation()]).into(),
            opponent_to_play: position.last_word() != Some(draft.side()),
        })
    }
}

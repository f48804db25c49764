//! A turn in the making.

use feldzug_rules::{Position, Turn};
use serde::Serialize;

use super::{CampaignView, StepView, Text, Units};
use crate::{Refusal, parse};

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    steps: Vec<StepView>,
    units: Units,
    legal: Vec<StepView>,
    placed: bool,
    actions_left: u8,
    turn: Option<Text<Turn>>,
    forecast: CampaignView,
    opponent_to_play: bool,
}

/// The turn of the side to play after `steps`. It knows only `position`, so it can give nothing away.
pub fn draft(position: &Position, steps: &[impl AsRef<str>]) -> Result<DraftView, Refusal> {
    let draft = parse::draft(position, steps)?;
    Ok(DraftView {
        steps: StepView::all(draft.steps()),
        units: Units::new(position, Some(draft.formation())),
        legal: draft.legal_steps().map(StepView::from).collect(),
        placed: draft.placed(),
        actions_left: draft.actions_left(),
        turn: draft.finish().ok().map(Text),
        forecast: position.campaign(&[draft.formation()]).into(),
        opponent_to_play: position.last_word() != Some(draft.side()),
    })
}

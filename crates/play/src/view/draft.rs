//! A turn in the making, and what is wrong with a step that cannot be made.

use feldzug_rules::{Cell, Element, Illegal, Position, Turn};
use serde::Serialize;

use super::{CampaignView, StepView, Text, Units};
use crate::{Refusal, TurnError};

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
    let mut draft = position.draft()?;
    for step in steps {
        draft = draft.step(step.as_ref().parse().map_err(TurnError::Notation)?)?;
    }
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

/// What the page needs to explain an illegal turn in its own words.
#[derive(Debug, Clone, Serialize)]
pub struct Fault {
    cause: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Text<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<Text<Element>>,
}

impl Refusal {
    /// The details, if an illegal turn was refused.
    pub fn fault(&self) -> Option<Fault> {
        match *self {
            Refusal::IllegalTurn(TurnError::Notation(_)) => {
                Some(Fault { cause: "notation", cell: None, element: None })
            }
            Refusal::IllegalTurn(TurnError::Rule(illegal)) => Some(Fault {
                cause: illegal.code(),
                cell: illegal.cell().map(Text),
                element: match illegal {
                    Illegal::WrongConversion { becomes, .. } => Some(Text(becomes)),
                    _ => None,
                },
            }),
            _ => None,
        }
    }
}

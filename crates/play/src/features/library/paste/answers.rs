//! What the player says about a pasted text: of its lines, and of its games.

use std::collections::BTreeMap;

use feldzug_rules::{Choice, Choices, Order, PartialSettings, Settings, Side};
use serde::{Deserialize, Serialize};

use super::Paste;
use crate::base::protocol::Refusal;

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum LineChoice {
    Turn,
    Opening,
    Remark,
    Setting,
    LeftResigned,
    RightResigned,
}

/// What the player has changed about one game of the text.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(super) struct Amendment {
    /// They come before those of the text.
    settings: Option<SomeSettings>,
    /// Who gave up, if the text does not end the game.
    pub(super) resigned: Option<Side>,
    pub(super) left_out: Option<bool>,
}

/// Settings of which some may be left open.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct SomeSettings {
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
}

/// All answers, as the reader takes them. A game goes by the line at which it begins.
pub(super) struct Answers {
    pub(super) choices: Choices,
    pub(super) settings: BTreeMap<usize, PartialSettings>,
    pub(super) amendments: BTreeMap<usize, Amendment>,
}

impl Answers {
    pub(super) fn of(paste: &Paste) -> Result<Self, Refusal> {
        let choices = paste.choices.iter();
        let choices = choices.map(|&(line, choice)| (line, choice.into()));
        let amendments = BTreeMap::from_iter(paste.amendments.iter().flatten().copied());
        let mut settings = BTreeMap::new();
        for (&line, amendment) in &amendments {
            if let Some(chosen) = amendment.settings {
                settings.insert(line, chosen.checked()?);
            }
        }
        Ok(Self {
            choices: Choices(choices.collect()),
            settings,
            amendments,
        })
    }
}

impl SomeSettings {
    fn checked(self) -> Result<PartialSettings, Refusal> {
        let usual = Settings::default();
        let rows = self.rows.unwrap_or(usual.rows());
        let rounds = self.rounds.unwrap_or(usual.rounds());
        Settings::new(rows, rounds, usual.order())
            .map_err(|error| Refusal::BadSettings(error.to_string()))?;
        Ok(PartialSettings {
            rows: self.rows,
            rounds: self.rounds,
            order: self.order,
        })
    }
}

impl From<PartialSettings> for SomeSettings {
    fn from(settings: PartialSettings) -> Self {
        Self {
            rounds: settings.rounds,
            rows: settings.rows,
            order: settings.order,
        }
    }
}

impl From<LineChoice> for Choice {
    fn from(choice: LineChoice) -> Self {
        match choice {
            LineChoice::Turn => Self::Turn,
            LineChoice::Opening => Self::Opening,
            LineChoice::Remark => Self::Remark,
            LineChoice::Setting => Self::Setting,
            LineChoice::LeftResigned => Self::Resigned(Side::Left),
            LineChoice::RightResigned => Self::Resigned(Side::Right),
        }
    }
}

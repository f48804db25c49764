//! What the page and other programs are sent. The page's `types.js` and `teach-types.js` describe each field.

mod analysis;
mod board;
mod campaign;
mod draft;
mod fault;
mod game;
mod hint;
mod history;
mod line;
mod notes;
mod puzzle;
mod ratings;
mod thoughts;

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use analysis::{AnalysisView, analysis};
pub use board::{Board, StepView, Units};
pub use campaign::CampaignView;
pub use draft::{DraftView, draft};
pub use fault::Fault;
pub use game::{GameSummary, GameView, Surroundings};
pub use hint::HintView;
pub(crate) use hint::ReasonView;
pub(crate) use history::{PlayedTurn, played};
pub use line::{LineView, line};
pub use notes::{Notes, Quote};
pub use puzzle::{AttemptView, PuzzleView};
pub use thoughts::Thoughts;

/// A value that is sent in its notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Text<T>(pub(crate) T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

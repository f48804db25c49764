//! What the page and other programs are sent. The page's `types.js` describes each field.

mod board;
mod campaign;
mod draft;
mod game;
mod ratings;
mod thoughts;

use std::fmt::Display;

use serde::{Serialize, Serializer};

pub use board::{Board, StepView, Units};
pub use campaign::CampaignView;
pub use draft::{DraftView, Fault, draft};
pub use game::{GameSummary, GameView};
pub use thoughts::Thoughts;

/// A value that is sent in its notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

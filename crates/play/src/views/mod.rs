//! What several features show. The comments on fields reach the page's `types.d.ts`.

mod board;
mod campaign;
mod challenge;
mod draft;
mod game;
mod hint;
mod history;
mod ratings;
mod reason;
mod replay;
mod summary;

pub use board::{Board, Sketch};
pub(crate) use board::{StepView, Units};
pub(crate) use campaign::CampaignView;
pub use challenge::ChallengeView;
pub use draft::{DraftRequest, DraftView};
pub use game::{GameView, Surroundings};
pub(crate) use hint::HintView;
pub(crate) use history::PlayedTurn;
pub(crate) use ratings::{RatedStep, RatedTurn};
pub(crate) use reason::{RowStory, Stake};
pub use replay::{Replay, ReplayRequest};
pub use summary::GameSummary;

//! What several features show. The comments on fields reach the page's `types.d.ts`.

mod board;
mod campaign;
mod challenge;
mod cost;
mod draft;
mod game;
mod hint;
mod history;
mod ratings;

mod replay;
mod summary;

pub use board::{Board, Sketch};
pub(crate) use board::{StepView, Units};
pub(crate) use campaign::CampaignView;
pub use challenge::ChallengeView;
pub(crate) use cost::CostView;
pub use draft::{DraftRequest, DraftView};
pub use game::{GameView, Surroundings};
pub(crate) use hint::{AnswerView, HintView};
pub(crate) use history::PlayedTurn;
pub(crate) use ratings::{RatedStep, RatedTurn};
pub use replay::{Replay, ReplayRequest};
pub use summary::GameSummary;

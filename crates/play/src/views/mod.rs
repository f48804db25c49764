//! What the page and other programs are sent. The comments on fields reach the page's `types.d.ts`.

mod board;
mod campaign;
mod challenge;
mod draft;
mod game;
mod history;
mod ratings;
mod reason;
mod replay;
mod thoughts;
mod workshop;

pub(crate) use board::StepView;
pub use board::{Board, Sketch};
pub(crate) use campaign::CampaignView;
pub use challenge::ChallengeView;
pub(crate) use challenge::Week;
pub use draft::{DraftRequest, DraftView};
pub use game::{GameSummary, GameView, Surroundings};
pub(crate) use history::PlayedTurn;
pub use reason::ReasonView;
pub(crate) use reason::{RowStory, Stake};
pub use replay::{Replay, ReplayRequest};
pub use thoughts::Thoughts;
pub use workshop::{WorkshopRequest, WorkshopView};

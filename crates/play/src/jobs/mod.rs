//! Thinking, as a value. The host runs a job where it likes, may drop it, and hands the result back.

mod analysis;
mod hint;
mod puzzle;
mod review;
mod trial;
mod turn;

use std::time::Duration;

pub use analysis::{AnalysisRequest, AnalysisView};
use feldzug_engine::Stop;
pub use hint::{HintJob, HintRequest, HintView};
pub use puzzle::{Attempt, AttemptView, PuzzleHint, PuzzleJob, PuzzleRequest, PuzzleView};
pub use review::{Review, ReviewView, StoredVerdict, TurnInPosition, VerdictJob, VerdictView};
pub use trial::{TrialJob, TrialView};
pub use turn::TurnJob;

use crate::protocol::Refusal;

pub trait Job: Send + 'static {
    type Output: serde::Serialize + Send + 'static;

    /// A host that many people share may stop the job after this time, and still use its result.
    const TIME_CAP: Option<Duration> = None;

    /// The work is counted in nodes, so the result is the same on every machine, unless `stop` cuts it short.
    fn run(&self, stop: &Stop) -> Result<Self::Output, Refusal>;
}

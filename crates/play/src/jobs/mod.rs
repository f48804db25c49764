//! Thinking, as a value. The host runs a job where it likes, may drop it, and hands the result back.

mod analysis;
mod hint;
mod puzzle;
mod review;
mod turn;

pub use analysis::{AnalysisRequest, AnalysisView};
use feldzug_engine::Stop;
pub use hint::{HintJob, HintRequest, HintView};
pub use puzzle::{Attempt, AttemptView, PuzzleJob, PuzzleView};
pub use review::{Review, ReviewView, StoredVerdict, TurnInPosition, VerdictJob, VerdictView};
pub use turn::TurnJob;

use crate::protocol::Refusal;

pub trait Job: Send + 'static {
    type Output: serde::Serialize + Send + 'static;

    /// After `stop` it returns at once, with a result that is not worth keeping.
    fn run(&self, stop: &Stop) -> Result<Self::Output, Refusal>;
}

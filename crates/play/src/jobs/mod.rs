//! The engine's work. Each job is counted in nodes, so its result is the same on every machine
//! unless it is stopped.

mod analysis;
mod hint;
mod par;
mod puzzle;
mod review;
mod trial;
mod turn;

pub(crate) use analysis::AnalysisRequest;
use feldzug_engine::Stop;
pub use hint::HintJob;
pub(crate) use hint::{DangerView, HintRequest, HintView};
pub(crate) use par::ParRequest;
pub(crate) use puzzle::{Attempt, PuzzleHint, PuzzleName, PuzzleRequest};
pub use review::{Findings, Review, StoredVerdict, VerdictJob};
pub(crate) use review::{Retry, ReviewView};
use serde::{Deserialize, Serialize};
pub(crate) use trial::TrialRequest;
pub use turn::TurnJob;

use crate::protocol::{Refusal, to_json};

/// Thinking about a game. It holds no more of the game than its thinker may know.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum GameJob {
    Turn(TurnJob),
    Hint(HintJob),
    Danger(HintJob),
    Verdict(VerdictJob),
}

impl GameJob {
    pub(crate) fn run(&self, stop: &Stop) -> Result<String, Refusal> {
        match self {
            Self::Turn(job) => to_json(&job.run(stop)?),
            Self::Hint(job) => to_json(&job.run(stop)?),
            Self::Danger(job) => to_json(&job.danger(stop)?),
            Self::Verdict(job) => to_json(&job.run(stop)?),
        }
    }
}

//! Thinking as a value. The host runs a job where it likes, and may drop it.

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};

use super::{Request, handler, requests};
use crate::base::protocol::Refusal;
use crate::host::PackedJob;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Job {
    /// A request that needs nothing stored, and takes long.
    Request(Request),
    /// The slow part of a request about a game.
    Game(PackedJob),
}

/// What a job has found. It comes from the host, and never from a player.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct JobResult {
    pub(super) job: Job,
    /// JSON.
    pub(super) found: String,
}

impl Job {
    /// The engine counts its work in nodes, so the result is the same on every machine, unless
    /// `stop` cuts it short.
    pub fn run(self, stop: &Stop) -> Result<JobResult, Refusal> {
        let found = match &self {
            Self::Request(request) => request.kind.with(handler::RunAsJob {
                fields: &request.fields,
                stop,
            })?,
            Self::Game(job) => requests::run_game_job(job, stop)?,
        };
        Ok(JobResult { job: self, found })
    }
}

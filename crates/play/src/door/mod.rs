//! The one way into `play`. A host hands every request to [`answer`], and does what that returns.

mod cost;
pub(crate) mod handler;
mod job;
mod requests;

pub use cost::Cost;
pub use job::{Job, JobResult};
pub use requests::Kind;
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::host::{Changes, Context, Given, Needs, Pause, Response};

/// All that a player may say.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub kind: Kind,
    /// The id of the game or the room that it is about.
    pub game: Option<String>,
    /// A JSON object. It stays text here, so that a server can charge for it before parsing it.
    pub fields: String,
}

impl Request {
    /// What the host must supply before it calls [`answer`].
    pub fn needs(&self) -> Result<Needs, Refusal> {
        self.kind.with(handler::FindNeeds {
            fields: &self.fields,
            names_a_game: self.game.is_some(),
        })
    }
}

/// What the host is to do about a request.
pub enum Instruction {
    /// Store the changes, and only then send the response.
    Finish(Response, Box<Changes>),
    /// Run the job, and ask again with its result.
    Think(Job),
    /// Ask this request instead.
    Redirect(Request),
}

/// Answers a request from what the host has `given` for its [needs](Request::needs).
pub fn answer(
    request: &Request,
    given: Given,
    result: Option<JobResult>,
) -> Result<Instruction, Refusal> {
    let finished_job = match result {
        Some(JobResult { job, found }) => match job {
            Job::Game(job) => Some((job, found)),
            Job::Request(_) => {
                return Ok(Instruction::Finish(Response::Json(found), Box::default()));
            }
        },
        None => None,
    };
    let mut context = Context::new(given, finished_job);
    let answered = request.kind.with(handler::Call {
        fields: &request.fields,
        context: &mut context,
    });
    match answered {
        Ok(response) => Ok(Instruction::Finish(response, Box::new(context.changes))),
        Err(Pause::ForJob(job)) => Ok(Instruction::Think(Job::Game(job))),
        Err(Pause::AsJob) => Ok(Instruction::Think(Job::Request(request.clone()))),
        Err(Pause::ForGame(id)) => Ok(Instruction::Redirect(Request {
            game: Some(id),
            ..request.clone()
        })),
        Err(Pause::Refused(refusal)) => Err(refusal),
    }
}

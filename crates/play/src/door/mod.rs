//! The one way in: every request, what it costs, and the function that answers it.
//!
//! What a request needs is in that function's signature: `()` for nothing, or one of the guards in
//! [`crate::host`].

pub(crate) mod handler;

use std::time::Duration;

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};

use crate::commands::{self, Command};
use crate::host::{Changes, Context, Given, Needs, Pause, Reply};
use crate::jobs::{self, GameJob};
use crate::new_game::{self, NewGame};
use crate::protocol::Refusal;
#[cfg(feature = "live")]
use crate::room_requests;
use crate::{
    advice, attempts, backup, import, library, meter, paste, post, progress, share, table, views,
};

macro_rules! requests {
    ($($(#[$when:meta])? $kind:ident: $cost:ident, $handler:expr;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Kind { $($(#[$when])? $kind),* }

        impl Kind {
            pub const ALL: &[Kind] = &[$($(#[$when])? Kind::$kind),*];

            pub fn cost(self) -> Cost {
                match self { $($(#[$when])? Kind::$kind => Cost::$cost),* }
            }

            pub(crate) fn with<T>(self, work: impl handler::Work<T>) -> T {
                match self { $($(#[$when])? Kind::$kind => work.on($handler)),* }
            }
        }
    };
}

requests! {
    Create: NewGame, NewGame::start;
    CreateWithOneSeat: NewGame, NewGame::start_with_one_seat;
    Rematch: NewGame, new_game::rematch;
    Game: Plain, library::show;
    Command: Plain, Command::carry_out;
    Delete: Plain, commands::delete;
    Arrive: Plain, post::Arrival::arrive;
    TakePart: NewGame, post::Entrance::take_part;
    AcceptLink: NewGame, post::Arrival::accept;
    SwitchSides: NewGame, post::switch_sides;
    TakeUp: NewGame, attempts::TakeUp::start;
    Attempts: Advice, attempts::Attempts::list;
    Week: Plain, views::Week::view;
    Table: Bulk, table::Thread::tables;
    Par: Puzzle, jobs::ParRequest::run;
    List: Plain, library::Listing::list;
    Results: Advice, library::results;
    Record: Plain, library::Dated::record;
    Notes: Plain, library::notes;
    Contents: Advice, library::contents;
    Export: Advice, library::Export::part;
    Import: Bulk, import::Import::store;
    Backup: Bulk, backup::Backup::part;
    Inspect: Bulk, backup::Part::inspect;
    Restore: Bulk, backup::Part::restore;
    Paste: Bulk, paste::Paste::view;
    Progress: Bulk, progress::Marks::view;
    MergeMarks: Bulk, progress::Merge::changes;
    Share: Plain, share::ShareRequest::view;
    Link: Plain, share::Link::view;
    Draft: Plain, views::DraftRequest::view;
    Replay: Plain, views::ReplayRequest::view;
    Sketch: Plain, views::Sketch::board;
    Workshop: Plain, views::WorkshopRequest::view;
    Thoughts: Advice, advice::thoughts;
    Computer: Search, advice::let_computer_play;
    Hint: Search, advice::hint;
    Danger: Search, advice::danger;
    Review: Search, advice::review;
    Retry: Search, jobs::Retry::run;
    Analysis: TimedSearch, jobs::AnalysisRequest::run;
    Puzzle: Puzzle, jobs::PuzzleRequest::run;
    Attempt: Puzzle, jobs::Attempt::run;
    PuzzleHint: Puzzle, jobs::PuzzleHint::run;
    Trial: Puzzle, jobs::TrialRequest::run;
    Meter: Search, meter::MeterRequest::run;
    Compare: Plain, meter::Comparison::view;
    #[cfg(feature = "live")] Now: Plain, library::now;
    #[cfg(feature = "live")] OpenRoom: NewGame, room_requests::NewRoom::open;
    #[cfg(feature = "live")] Room: Plain, room_requests::Look::view;
    #[cfg(feature = "live")] Attend: Plain, room_requests::Attendance::carry_out;
    #[cfg(feature = "live")] Direct: Advice, room_requests::Direction::carry_out;
    #[cfg(feature = "live")] RoomFiles: Advice, room_requests::Files::write;
}

/// What a host that many people share charges for a request, before any work on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cost {
    Plain,
    NewGame,
    /// More work than a plain request, but no job.
    Advice,
    /// The same with a large body. Each game that it adds is charged too.
    Bulk,
    /// A job that waits with the computer's searches.
    Search,
    /// The same, and it may be cut short.
    TimedSearch,
    /// A job that waits with the puzzles.
    Puzzle,
}

/// All that a player may say.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub kind: Kind,
    /// The id of the game or the room that it is about.
    pub game: Option<String>,
    /// A JSON object. It is read only once the request has been charged.
    pub fields: String,
}

impl Request {
    pub fn needs(&self) -> Result<Needs, Refusal> {
        self.kind.with(handler::Needing {
            fields: &self.fields,
            has_game: self.game.is_some(),
        })
    }
}

/// What a host is to do next.
pub enum Step {
    /// Store the changes, and only then reply.
    Done(Reply, Box<Changes>),
    /// Run the job, and ask again with its thought.
    Think(Job),
    /// Answer this request instead.
    Then(Request),
}

/// Answers a request, from what the host has `given` for its [`needs`](Request::needs).
pub fn answer(request: &Request, given: Given, thought: Option<Thought>) -> Result<Step, Refusal> {
    let thought = match thought {
        Some(Thought {
            job: Job::Request(_),
            result,
        }) => {
            return Ok(Step::Done(Reply::Json(result), Box::default()));
        }
        Some(Thought {
            job: Job::Game(job),
            result,
        }) => Some((job, result)),
        None => None,
    };
    let mut host = Context::new(given, thought);
    match request.kind.with(handler::Answering {
        fields: &request.fields,
        host: &mut host,
    }) {
        Ok(reply) => Ok(Step::Done(reply, Box::new(host.changes))),
        Err(Pause::Think(job)) => Ok(Step::Think(
            job.map_or_else(|| Job::Request(request.clone()), Job::Game),
        )),
        Err(Pause::Elsewhere(game)) => Ok(Step::Then(Request {
            game: Some(game),
            ..request.clone()
        })),
        Err(Pause::TakePart(fields)) => Ok(Step::Then(Request {
            kind: Kind::TakePart,
            game: None,
            fields,
        })),
        Err(Pause::Refused(refusal)) => Err(refusal),
    }
}

/// Thinking, as a value. The host runs it where it likes, and may drop it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Job {
    Request(Request),
    Game(GameJob),
}

/// What a job has found. It comes from the host, and never from a player.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Thought {
    job: Job,
    result: String,
}

impl Job {
    /// The work is counted in nodes, so the result is the same on every machine, unless `stop` cuts
    /// it short.
    pub fn run(self, stop: &Stop) -> Result<Thought, Refusal> {
        let result = match &self {
            Self::Request(request) => request.kind.with(handler::Thinking {
                fields: &request.fields,
                stop,
            }),
            Self::Game(job) => job.run(stop),
        };
        Ok(Thought {
            result: result?,
            job: self,
        })
    }
}

impl Cost {
    /// Whether a host should answer such a request, and find its needs, away from the thread that
    /// others wait for.
    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Advice | Self::Bulk)
    }

    /// A host that many people share may stop a job after this time, and still use its result.
    pub fn time_cap(self) -> Option<Duration> {
        (self == Self::TimedSearch).then_some(Duration::from_millis(900))
    }
}

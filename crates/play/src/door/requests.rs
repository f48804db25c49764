//! The list of all requests and jobs. A new request gets one line here.
//!
//! A line gives the request's name, its cost and its function. What the request needs is in that
//! function's signature: `()` for nothing, or guards from [`crate::host`].

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};

use super::{Cost, handler};
use crate::base::protocol::{Refusal, to_json};
use crate::features::challenges::{attempts, par, table, week};
use crate::features::coach::{analysis, hint, review, thoughts};
use crate::features::designer::{meter, trial, workshop};
use crate::features::games::{self, commands, computer, new_game};
use crate::features::learning::{marks, puzzles};
use crate::features::library::{self, import, paste};
#[cfg(feature = "live")]
use crate::features::rooms;
use crate::features::{backup, post, sharing};
use crate::host::{GameJob, PackedJob};
use crate::model::review::VerdictJob;
use crate::views;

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

            /// Does `work` with this request's function.
            pub(crate) fn with<T>(self, work: impl handler::Work<T>) -> T {
                match self { $($(#[$when])? Kind::$kind => work.on($handler)),* }
            }
        }
    };
}

requests! {
    Create: NewGame, new_game::NewGame::start;
    CreateWithOneSeat: NewGame, new_game::NewGame::start_with_one_seat;
    Rematch: NewGame, new_game::Rematch::start;
    Game: Plain, games::show;
    Command: Plain, commands::Command::carry_out;
    Delete: Plain, commands::delete;
    Computer: Search, computer::let_computer_play;
    #[cfg(feature = "live")] Now: Plain, games::now;

    Draft: Plain, views::DraftRequest::view;
    Replay: Plain, views::ReplayRequest::view;
    Sketch: Plain, views::Sketch::board;

    Thoughts: Advice, thoughts::thoughts;
    Hint: Search, hint::HintRequest::hint;
    Danger: Search, hint::HintRequest::danger;
    Review: Search, review::review;
    Retry: Search, review::Retry::run;
    Analysis: TimedSearch, analysis::AnalysisRequest::run;

    Puzzle: Puzzle, puzzles::PuzzleRequest::run;
    Attempt: Puzzle, puzzles::Attempt::run;
    PuzzleHint: Puzzle, puzzles::PuzzleHint::run;
    Progress: Bulk, marks::Marks::view;
    MergeMarks: Bulk, marks::Merge::changes;

    Week: Plain, week::Week::view;
    TakeUp: NewGame, attempts::TakeUp::start;
    Attempts: Advice, attempts::Attempts::list;
    Table: Bulk, table::Thread::tables;
    Par: Puzzle, par::ParRequest::run;

    Arrive: Plain, post::Arrival::arrive;
    TakePart: NewGame, post::Entrance::take_part;
    AcceptLink: NewGame, post::Arrival::accept;
    SwitchSides: NewGame, post::switch_sides;

    Share: Plain, sharing::ShareRequest::view;
    Link: Plain, sharing::Link::view;

    List: Plain, library::Listing::list;
    Results: Advice, library::results;
    Record: Plain, library::Dated::record;
    Notes: Plain, library::notes;
    Contents: Advice, library::contents;
    Export: Advice, library::Export::part;
    Import: Bulk, import::Import::store;
    Paste: Bulk, paste::Paste::view;

    Backup: Bulk, backup::Backup::part;
    Inspect: Bulk, backup::Part::inspect;
    Restore: Bulk, backup::Part::restore;

    Workshop: Plain, workshop::WorkshopRequest::view;
    Trial: Puzzle, trial::TrialRequest::run;
    Meter: Search, meter::MeterRequest::run;
    Compare: Plain, meter::Comparison::view;

    #[cfg(feature = "live")] OpenRoom: NewGame, rooms::NewRoom::open;
    #[cfg(feature = "live")] Room: Plain, rooms::Look::view;
    #[cfg(feature = "live")] Attend: Plain, rooms::Attendance::carry_out;
    #[cfg(feature = "live")] Direct: Advice, rooms::Direction::carry_out;
    #[cfg(feature = "live")] RoomFiles: Advice, rooms::Files::write;
}

/// Runs a job about a game, and gives what it has found as JSON.
pub(super) fn run_game_job(job: &PackedJob, stop: &Stop) -> Result<String, Refusal> {
    match job.name.as_str() {
        computer::TurnJob::NAME => run::<computer::TurnJob>(job, stop),
        hint::HintJob::NAME => run::<hint::HintJob>(job, stop),
        hint::DangerJob::NAME => run::<hint::DangerJob>(job, stop),
        VerdictJob::NAME => run::<VerdictJob>(job, stop),
        other => Err(Refusal::Internal(format!("there is no job {other:?}"))),
    }
}

fn run<J: GameJob>(job: &PackedJob, stop: &Stop) -> Result<String, Refusal> {
    let job: J =
        serde_json::from_str(&job.json).map_err(|error| Refusal::Internal(error.to_string()))?;
    to_json(&job.run(stop)?)
}

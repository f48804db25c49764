//! The list of all requests and jobs. A new request gets one line here.
//!
//! A line gives the request's name, its cost and its function. What the request needs is in that
//! function's signature: `()` for nothing, or guards from [`crate::host`].

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};

use super::{Cost, handler};
use crate::base::protocol::{Refusal, to_json};
use crate::features::challenges::{attempts, number, own_table, par, standing, table, week};
use crate::features::coach::{analysis, hint, review, thoughts};
use crate::features::designer::{meter, trial, workshop};
use crate::features::games::{self, commands, computer, new_game, rematch};
use crate::features::learning::{exercises, lessons, puzzle_progress, puzzles};
use crate::features::library::{files, import, list, paste, results};
#[cfg(feature = "live")]
use crate::features::rooms;
use crate::features::{backup, post, progress, sharing};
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
    Rematch: NewGame, rematch::Rematch::start;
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
    LooseHint: Search, hint::LooseTurn::hint;
    LooseDanger: Search, hint::LooseTurn::danger;
    Review: Search, review::review;
    Retry: Search, review::Retry::run;
    Analysis: TimedSearch, analysis::AnalysisRequest::run;

    Puzzle: Puzzle, puzzles::PuzzleRequest::run;
    Attempt: Puzzle, puzzles::Attempt::run;
    PuzzleHint: Puzzle, puzzles::PuzzleHint::run;
    PuzzleProgress: Plain, puzzle_progress::PuzzleQuestion::view;
    NotePuzzle: Plain, puzzle_progress::PuzzleNote::note;
    DoneLessons: Plain, lessons::DoneLessons::names;
    NoteLesson: Plain, lessons::LessonNote::note;
    KeepExercises: Plain, exercises::KeepExercises::keep;
    Exercise: Plain, exercises::ExerciseQuestion::view;
    NoteExercise: Plain, exercises::ExerciseNote::note;

    Agenda: Plain, progress::Today::agenda;
    CountFacts: Advice, progress::AllFacts::count;
    EraseFacts: Advice, progress::erase;
    ConvertOldKey: Bulk, progress::OldKey::convert;

    Week: Plain, week::Week::view;
    TakeUp: NewGame, attempts::TakeUp::start;
    Attempts: Advice, attempts::Attempts::list;
    ChallengeNotes: Plain, standing::NamedChallenge::notes;
    NoteHelp: Advice, standing::NamedChallenge::note_help;
    Table: Advice, standing::NamedChallenge::table;
    AddEntries: Bulk, table::Thread::add_entries;
    AddEntry: Plain, standing::NamedChallenge::add_entry;
    RemoveEntry: Advice, own_table::Removal::note;
    ChallengeNumber: Plain, number::of_game;
    NotePar: Plain, standing::ParNote::note;
    Par: Puzzle, par::ParRequest::run;

    Arrive: Plain, post::Arrival::arrive;
    TakePart: NewGame, post::Entrance::take_part;
    AcceptLink: NewGame, post::Arrival::accept;
    SwitchSides: NewGame, post::switch_sides;

    Share: Plain, sharing::ShareRequest::share;
    Link: Plain, sharing::Link::view;

    List: Plain, list::Listing::list;
    Results: Advice, results::OwnResults::view;
    Ladder: Plain, results::LadderQuestion::place;
    Record: Plain, files::Dated::record;
    Notes: Plain, files::notes;
    Contents: Advice, files::contents;
    Export: Advice, files::Export::part;
    Import: Bulk, import::Import::store;
    Paste: Bulk, paste::Paste::read;

    Backup: Bulk, backup::Backup::part;
    BackupEnd: Bulk, backup::BackupEnd::part;
    Inspect: Bulk, backup::Part::inspect;
    Restore: Bulk, backup::Part::restore;

    Workshop: Plain, workshop::WorkshopRequest::view;
    Trial: Puzzle, trial::TrialRequest::run;
    Meter: Search, meter::MeterRequest::run;
    Compare: Plain, meter::Comparison::view;

    #[cfg(feature = "live")] OpenRoom: NewGame, rooms::NewRoom::open;
    #[cfg(feature = "live")] Room: Plain, rooms::Look::view;
    #[cfg(feature = "live")] Attend: Plain, rooms::Attendance::carry_out;
    #[cfg(feature = "live")] Knock: Plain, rooms::Knock::answer;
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

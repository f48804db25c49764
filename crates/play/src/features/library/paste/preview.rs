//! How a game of a pasted text, and a question about it, are shown.

use feldzug_rules::{Question, Reading, Record, RecordError, RecordFault, Side};
use serde::Serialize;

use super::answers::{Amendment, SomeSettings};
use super::links;
use crate::base::sides::PerSide;
use crate::model::game::Winner;
use crate::model::records::Notes;
use crate::model::{head_start, link};
use crate::views::Board;

/// One game of the text, with the player's amendment.
pub(super) struct Amended {
    /// Its place in the text, from 1.
    pub(super) number: usize,
    pub(super) reading: Reading,
    pub(super) is_left_out: bool,
    offers_ending: bool,
}

impl Amended {
    pub(super) fn new(number: usize, mut reading: Reading, amendment: Amendment) -> Self {
        let is_clear = reading.fault.is_none() && reading.questions.is_empty();
        let offers_ending = is_clear && !reading.is_link && reading.record.outcome().is_none();
        if offers_ending && let Some(side) = amendment.resigned {
            reading.record.resign(side);
        }
        Self {
            number,
            is_left_out: amendment.left_out == Some(true) && is_read(&reading),
            reading,
            offers_ending,
        }
    }
}

/// Whether there is a game to show. Nothing is known of a broken link, or of what follows a game
/// that is too large.
pub(super) fn is_read(reading: &Reading) -> bool {
    match &reading.fault {
        Some(_) if reading.is_link => false,
        Some(error) => !matches!(
            error.fault(),
            RecordFault::Empty | RecordFault::NotText | RecordFault::TooLarge
        ),
        None => true,
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Previewed {
    /// Its place in the text, from 1.
    number: usize,
    /// The line at which it begins. An amendment names it by that.
    line: usize,
    /// The settings that the text states or the player has chosen; the others are assumed. Null if
    /// none can be chosen.
    stated: Option<SomeSettings>,
    /// Whether the text leaves it unfinished, so that the player may end it.
    offers_ending: bool,
    /// The line of its fault, if it has no question that could remove that.
    refused_at: Option<usize>,
    left_out: bool,
    #[serde(flatten)]
    game: Understood,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Understood {
    players: PerSide<Option<String>>,
    /// Left's lead at the start; null for a position that was set up.
    head_start: Option<i32>,
    /// Each with its round.
    turns: Vec<(u8, String)>,
    /// After the last turn.
    board: Board,
    resigned: Option<Side>,
    on_time: bool,
    decided: Option<Winner>,
    notes: Notes,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Offered {
    address: String,
    game: Understood,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Asked {
    /// The number of its game.
    game: usize,
    line: usize,
    text: String,
    #[cfg_attr(
        test,
        ts(
            type = r#""words" | "actions" | "swallowed" | "apart" | "result" | "setting" | "tag_below" | "ending""#
        )
    )]
    doubt: &'static str,
    /// The steps before its first word, if more follow that.
    opening: Option<String>,
    /// The settings that its words mention, if it is asked about for their sake.
    settings: Option<SomeSettings>,
}

impl From<&Amended> for Previewed {
    fn from(game: &Amended) -> Self {
        let fault_line = game.reading.fault.as_ref().map(RecordError::line);
        Self {
            number: game.number,
            line: game.reading.line,
            stated: game.reading.stated.map(SomeSettings::from),
            offers_ending: game.offers_ending,
            refused_at: fault_line.filter(|_| game.reading.questions.is_empty()),
            left_out: game.is_left_out,
            game: Understood::from(&game.reading.record),
        }
    }
}

impl From<&Record> for Understood {
    fn from(record: &Record) -> Self {
        Self {
            players: link::players(record),
            head_start: head_start::of(record.game().start()),
            turns: record
                .game()
                .history()
                .map(|(before, turn)| (before.round(), turn.to_string()))
                .collect(),
            board: record.game().position().into(),
            resigned: record.resigned(),
            on_time: record.is_lost_on_time(),
            decided: record.decision().map(Winner::from),
            notes: record.into(),
        }
    }
}

impl From<&Record> for Offered {
    fn from(record: &Record) -> Self {
        Self {
            address: links::address_of(record),
            game: record.into(),
        }
    }
}

impl Asked {
    pub(super) fn new(game: usize, question: &Question) -> Self {
        let steps: Vec<_> = question.opening.iter().map(ToString::to_string).collect();
        let opening = steps.join(" ");
        Self {
            game,
            line: question.line,
            text: question.text.clone(),
            doubt: question.doubt.code(),
            opening: (!opening.is_empty()).then_some(opening),
            settings: (!question.settings.is_empty()).then(|| question.settings.into()),
        }
    }
}

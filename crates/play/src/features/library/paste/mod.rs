//! What a pasted text is: something to open, or games to import, with the lines that have to be
//! asked about.

mod answers;
mod by_post;
mod links;
mod preview;

use feldzug_rules::{Position, Record, RecordError, RecordFault, Side};
use serde::{Deserialize, Serialize};

use self::answers::{Amendment, Answers, LineChoice, SomeSettings};
use self::links::Links;
use self::preview::{Amended, Asked, Offered, Previewed};
use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::base::protocol::{Problem, Refusal};
use crate::model::challenge;
use crate::model::link::PUZZLE_TAG;
use crate::model::postmark::Postmark;
use crate::model::records::{self, player_tag};

/// So many games are shown at first, and so many questions at a time.
const SHOWN_GAMES: usize = 10;
const SHOWN_QUESTIONS: usize = 100;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Paste {
    text: String,
    /// What the player has said of lines, by their numbers from 1.
    choices: Vec<(usize, LineChoice)>,
    /// What the player has changed about games, by the lines at which they begin.
    amendments: Option<Vec<(usize, Amendment)>>,
    /// How many games to show, if more than the first few.
    shown: Option<usize>,
}

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pasted {
    /// Where the text leads, such as `#/g/CODE`, if it is a link, a position or one game.
    address: Option<String>,
    /// Whether it is there to be opened, and not to be imported.
    opens: bool,
    /// The links to choose from, if the text's links have different turns, are of different games,
    /// or stand beside a broken one.
    links: Vec<Offered>,
    /// Whether it has several links of challenges.
    thread: bool,
    /// How many games it has, with those that are left out.
    count: usize,
    /// The first few games, and any other that is asked about, refused or amended.
    games: Vec<Previewed>,
    questions: Vec<Asked>,
    /// The first fault, once nothing above it is in doubt.
    fault: Option<Problem>,
    /// The settings that would mend that fault.
    remedy: Option<Remedy>,
    /// The games that are not left out, written cleanly, if they have no question and no fault.
    records: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Remedy {
    /// The line at which the refused game begins.
    line: usize,
    /// Each of these changes makes all its turns legal.
    fits: Vec<SomeSettings>,
}

impl Paste {
    pub(crate) fn view(&self) -> Result<Pasted, Refusal> {
        let text = self.text.trim_end();
        if let Ok(position) = text.parse::<Position>() {
            let position = position.to_string().replace(' ', "_");
            return Ok(Pasted::opening(format!("#/analysis/{position}")));
        }
        let answers = Answers::of(self)?;
        let thread = links::is_thread(text);
        let links = Links::of(text, &answers.choices);
        if let [only] = &links.latest[..]
            && !links.has_broken_one
        {
            return Ok(Pasted {
                thread,
                ..Pasted::opening(links::address_of(only))
            });
        }
        let pasted = Pasted {
            thread,
            links: links.latest.iter().map(Offered::from).collect(),
            ..Pasted::default()
        };
        pasted.with_games(text, &answers, self.shown.unwrap_or(SHOWN_GAMES))
    }
}

impl Pasted {
    fn opening(address: String) -> Self {
        Self {
            address: Some(address),
            opens: true,
            ..Self::default()
        }
    }

    /// Reads the games of `text`. A text with no game may still have an address to open.
    fn with_games(mut self, text: &str, answers: &Answers, shown: usize) -> Result<Self, Refusal> {
        let mut file = String::new();
        for reading in Record::readings_with(text, &answers.choices, &answers.settings) {
            let fault = reading.fault.as_ref().map(|error| error.fault());
            let is_empty = fault == Some(&RecordFault::Empty);
            if is_empty && let Some(address) = links::address_in(text) {
                return Ok(Self::opening(address));
            }
            let amendment = answers.amendments.get(&reading.line).copied();
            let game = Amended::new(self.count + 1, reading, amendment.unwrap_or_default());
            self.count_game(&game.reading.record)?;
            let mut is_shown = game.number <= shown || amendment.is_some();
            if !game.is_left_out {
                is_shown |= self.tell_doubts(text, &game);
                file += &records::file_part(&game.reading.record.to_string(), file.is_empty());
            }
            if is_shown && preview::is_read(&game.reading) {
                self.games.push(Previewed::from(&game));
            }
        }
        if self.fault.is_none() && self.questions.is_empty() && !file.is_empty() {
            self.records = Some(file);
        } else {
            self.lead_nowhere();
        }
        Ok(self)
    }

    /// Adds a game's questions or its fault, and says whether anything was added. An answer to a
    /// question may remove a fault below it, so that fault is not told yet.
    fn tell_doubts(&mut self, text: &str, game: &Amended) -> bool {
        let asked_before = self.questions.len();
        let room = SHOWN_QUESTIONS - asked_before;
        for question in game.reading.questions.iter().take(room) {
            self.questions.push(Asked::new(game.number, question));
        }
        if let Some(error) = &game.reading.fault
            && self.questions.is_empty()
            && self.fault.is_none()
        {
            self.tell_fault(text, game.reading.line, error);
            return true;
        }
        self.questions.len() > asked_before
    }

    /// Tells the fault of the game that begins at `line`.
    fn tell_fault(&mut self, text: &str, line: usize, error: &RecordError) {
        let fits = Vec::from_iter(error.fits().iter().copied().map(SomeSettings::from));
        self.remedy = (!fits.is_empty()).then_some(Remedy { line, fits });
        self.fault = Some(Problem::from(&records::faulty(text, error.clone())));
    }

    /// Counts one more game. The text leads to an address only while it has exactly one.
    fn count_game(&mut self, record: &Record) -> Result<(), Refusal> {
        if self.count == MOST_GAMES_IN_IMPORT {
            return Err(Refusal::TooManyGames(MOST_GAMES_IN_IMPORT));
        }
        self.count += 1;
        if self.count == 1 {
            self.address = Some(links::address_of(record));
            self.opens = is_to_be_opened(record);
        } else {
            self.lead_nowhere();
        }
        Ok(())
    }

    fn lead_nowhere(&mut self) {
        self.address = None;
        self.opens = false;
    }
}

/// A game by post, a challenge, a puzzle or a position is not for looking at among the imported
/// games.
fn is_to_be_opened(record: &Record) -> bool {
    let tags_of_a_game = [player_tag(Side::Left), player_tag(Side::Right), "Date"];
    let is_untagged = tags_of_a_game.iter().all(|name| record.tag(name).is_none());
    let is_position = record.game().turns().is_empty() && is_untagged;
    Postmark::of(record).is_some()
        || challenge::in_record(record).is_some()
        || record.tag(PUZZLE_TAG).is_some()
        || is_position
}

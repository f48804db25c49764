//! What a pasted text is: something to open, or games to import, with the lines that have to be
//! asked about.

mod by_post;
mod links;

use feldzug_rules::{Choice, Choices, Position, Question, Record, RecordFault, Side};
use serde::{Deserialize, Serialize};

use self::links::Links;
use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::base::protocol::{Problem, Refusal};
use crate::base::sides::PerSide;
use crate::model::link::{self, PUZZLE_TAG};
use crate::model::postmark::Postmark;
use crate::model::records::{self, Notes, player_tag};
use crate::model::{challenge, head_start};
use crate::views::Board;

/// So many games and questions are shown at a time.
const SHOWN_GAMES: usize = 10;
const SHOWN_QUESTIONS: usize = 100;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paste {
    text: String,
    /// What the player has said of lines, by their numbers from 1.
    choices: Vec<(usize, LineChoice)>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum LineChoice {
    Turn,
    Opening,
    Remark,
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
    count: usize,
    /// The first few games.
    games: Vec<Understood>,
    questions: Vec<Asked>,
    /// What stops the reading, once nothing above it is in doubt.
    fault: Option<Problem>,
    /// All games written cleanly, if there is no question and no fault.
    records: Option<String>,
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
    notes: Notes,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offered {
    address: String,
    game: Understood,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Asked {
    line: usize,
    text: String,
    #[cfg_attr(
        test,
        ts(
            type = r#""words" | "actions" | "swallowed" | "apart" | "result" | "setting" | "tag_below""#
        )
    )]
    doubt: &'static str,
    /// The steps before its first word, if more follow that.
    opening: Option<String>,
}

impl Paste {
    pub(crate) fn view(&self) -> Result<Pasted, Refusal> {
        let text = self.text.trim_end();
        if let Ok(position) = text.parse::<Position>() {
            let position = position.to_string().replace(' ', "_");
            return Ok(Pasted::opening(format!("#/analysis/{position}")));
        }
        let choices = self.choices();
        let thread = links::is_thread(text);
        let links = Links::of(text, &choices);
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
        pasted.with_games(text, &choices)
    }

    fn choices(&self) -> Choices {
        let choices = self.choices.iter();
        Choices(
            choices
                .map(|&(line, choice)| (line, choice.into()))
                .collect(),
        )
    }
}

impl From<LineChoice> for Choice {
    fn from(choice: LineChoice) -> Self {
        match choice {
            LineChoice::Turn => Self::Turn,
            LineChoice::Opening => Self::Opening,
            LineChoice::Remark => Self::Remark,
        }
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

    /// Reads the games of `text`, up to the first fault. A text with no game may still have an
    /// address to open.
    fn with_games(mut self, text: &str, choices: &Choices) -> Result<Self, Refusal> {
        let mut file = String::new();
        for reading in Record::readings(text, choices) {
            let fault = reading.fault.as_ref().map(|error| error.fault());
            let is_empty = fault == Some(&RecordFault::Empty);
            if is_empty && let Some(address) = links::address_in(text) {
                return Ok(Self::opening(address));
            }
            self.count_game(&reading.record)?;
            if self.count <= SHOWN_GAMES && !is_empty {
                self.games.push(Understood::from(&reading.record));
            }
            let room = SHOWN_QUESTIONS - self.questions.len();
            let questions = reading.questions.iter().take(room);
            self.questions.extend(questions.map(Asked::from));
            file += &records::file_part(&reading.record.to_string(), self.count == 1);
            if let Some(error) = reading.fault {
                // An answer to a question above may remove the fault, so it is not told yet.
                if self.questions.is_empty() {
                    self.fault = Some(Problem::from(&records::faulty(text, error)));
                }
                break;
            }
        }
        if self.fault.is_none() && self.questions.is_empty() {
            self.records = Some(file);
        } else {
            self.lead_nowhere();
        }
        Ok(self)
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

impl From<&Question> for Asked {
    fn from(question: &Question) -> Self {
        let steps: Vec<_> = question.opening.iter().map(ToString::to_string).collect();
        let opening = steps.join(" ");
        Self {
            line: question.line,
            text: question.text.clone(),
            doubt: question.doubt.code(),
            opening: (!opening.is_empty()).then_some(opening),
        }
    }
}

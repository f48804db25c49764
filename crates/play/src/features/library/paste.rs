//! What a pasted text is: something to open, or games to import, with the lines that have to be
//! asked about.

use feldzug_rules::{Choice, Choices, Position, Question, Reading, Record, RecordFault, Side};
use serde::{Deserialize, Serialize};

use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::base::protocol::{Problem, Refusal};
use crate::base::sides::PerSide;
use crate::model::challenge;
use crate::model::link;
use crate::model::link::PUZZLE_TAG;
use crate::model::postmark::Postmark;
use crate::model::records;
use crate::model::records::{Notes, player_tag};
use crate::views::Board;

/// So many games, links and questions are shown at a time.
const SHOWN_GAMES: usize = 10;
const SHOWN_LINKS: usize = 50;
const SHOWN_QUESTIONS: usize = 100;
/// The screens whose addresses work in any Feldzug.
const SCREENS: [&str; 6] = ["fair", "g", "challenge", "analysis", "puzzles", "workshop"];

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
    /// If the text has links that part, are of different games, or stand beside a broken one: those
    /// to choose from.
    links: Vec<Offered>,
    /// Whether it has several links of challenges.
    thread: bool,
    count: usize,
    /// The first few.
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
        let choice = |&(line, choice): &(usize, LineChoice)| {
            (
                line,
                [Choice::Turn, Choice::Opening, Choice::Remark][choice as usize],
            )
        };
        let (text, choices) = (
            self.text.trim_end(),
            Choices(self.choices.iter().map(choice).collect()),
        );
        if let Ok(position) = text.parse::<Position>() {
            return Ok(Pasted::opening(format!(
                "#/analysis/{}",
                position.to_string().replace(' ', "_")
            )));
        }
        let (mut pasted, mut records) = (Pasted::default(), String::new());
        pasted.thread = Record::links(text)
            .flatten()
            .filter_map(|record| challenge::in_record(&record))
            .nth(1)
            .is_some();
        match latest_links(text, &choices) {
            (mut links, false) if links.len() == 1 => {
                return Ok(Pasted {
                    thread: pasted.thread,
                    ..Pasted::opening(links.remove(0).address)
                });
            }
            (links, _) => pasted.links = links,
        }
        for Reading {
            record,
            questions,
            fault,
            ..
        } in Record::readings(text, &choices)
        {
            let is_empty = fault
                .as_ref()
                .is_some_and(|error| *error.fault() == RecordFault::Empty);
            if let Some(address) = is_empty.then(|| address_in(text)).flatten() {
                return Ok(Pasted::opening(address));
            }
            if pasted.count == MOST_GAMES_IN_IMPORT {
                return Err(Refusal::TooManyGames(MOST_GAMES_IN_IMPORT));
            }
            pasted.count += 1;
            pasted
                .games
                .extend((pasted.count <= SHOWN_GAMES && !is_empty).then(|| (&record).into()));
            pasted.questions.extend(
                questions
                    .iter()
                    .take(SHOWN_QUESTIONS - pasted.questions.len())
                    .map(Asked::from),
            );
            let code = (pasted.count == 1).then(|| link::code(&record));
            pasted.opens = code.is_some() && is_to_be_opened(&record);
            pasted.address = code.map(|code| format!("#/g/{code}"));
            records += &records::file_part(&record.to_string(), pasted.count == 1);
            if let Some(error) = fault {
                pasted.fault = pasted
                    .questions
                    .is_empty()
                    .then(|| (&records::faulty(text, error)).into());
                break;
            }
        }
        if pasted.fault.is_some() || !pasted.questions.is_empty() {
            return Ok(Pasted {
                address: None,
                opens: false,
                ..pasted
            });
        }
        Ok(Pasted {
            records: Some(records),
            ..pasted
        })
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
}

/// Of a text whose games are all in links: those that no other continues, and whether one is
/// broken.
fn latest_links(text: &str, choices: &Choices) -> (Vec<Offered>, bool) {
    let (mut latest, mut is_broken) = (Vec::<Record>::new(), false);
    for (
        count,
        Reading {
            record,
            fault,
            is_link,
            ..
        },
    ) in Record::readings(text, choices).enumerate()
    {
        if !is_link || count == MOST_GAMES_IN_IMPORT {
            return (Vec::new(), false);
        }
        is_broken |= fault.is_some();
        if fault.is_none() && !latest.iter().any(|other| continues(other, &record)) {
            latest.retain(|other| !continues(&record, other));
            latest.extend((latest.len() < SHOWN_LINKS).then_some(record));
        }
    }
    let offered = |record: &Record| Offered {
        address: format!("#/g/{}", link::code(record)),
        game: record.into(),
    };
    (latest.iter().map(offered).collect(), is_broken)
}

/// Whether both are of one game between the same people, and `later` has all that `earlier` has.
fn continues(later: &Record, earlier: &Record) -> bool {
    let game = |record: &Record| {
        (
            record.game().start(),
            Postmark::of(record).map(|mark| mark.key),
            record.challenge(),
        )
    };
    let is_named_alike = |side| {
        link::name(earlier, side)
            .get()
            .is_none_or(|name| link::name(later, side).get() == Some(name))
    };
    game(later) == game(earlier)
        && [PUZZLE_TAG, crate::model::variant::TAG]
            .into_iter()
            .all(|tag| later.tag(tag) == earlier.tag(tag))
        && Side::ALL.into_iter().all(is_named_alike)
        && later.game().turns().starts_with(earlier.game().turns())
        && earlier
            .resigned()
            .is_none_or(|side| later.resigned() == Some(side))
}

/// A game by post, a challenge, a puzzle or a position is not for looking at among the imported
/// games.
fn is_to_be_opened(record: &Record) -> bool {
    let is_position = record.game().turns().is_empty()
        && Side::ALL
            .map(player_tag)
            .into_iter()
            .chain(["Date"])
            .all(|name| record.tag(name).is_none());
    Postmark::of(record).is_some()
        || challenge::in_record(record).is_some()
        || record.tag(PUZZLE_TAG).is_some()
        || is_position
}

/// The first address of one of our screens, whichever Feldzug it was made for.
fn address_in(text: &str) -> Option<String> {
    let text = text
        .replace("%23", "#")
        .replace("%2F", "/")
        .replace("%2f", "/");
    let mut routes = text.split("#/").skip(1).filter_map(|rest| {
        rest.split(|next: char| next.is_whitespace() || "[]<>".contains(next))
            .next()
    });
    let is_ours = |route: &&str| {
        route
            .split(|next: char| !next.is_alphanumeric())
            .next()
            .is_some_and(|name| SCREENS.contains(&name))
    };
    routes.find(is_ours).map(|route| format!("#/{route}"))
}

impl From<&Record> for Understood {
    fn from(record: &Record) -> Self {
        Self {
            players: link::players(record),
            head_start: crate::model::head_start::of(record.game().start()),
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

impl From<&Question> for Asked {
    fn from(
        Question {
            line,
            text,
            doubt,
            opening,
            ..
        }: &Question,
    ) -> Self {
        let opening = Some(Vec::from_iter(opening.iter().map(ToString::to_string)).join(" "))
            .filter(|it| !it.is_empty());
        Self {
            line: *line,
            text: text.clone(),
            doubt: doubt.code(),
            opening,
        }
    }
}

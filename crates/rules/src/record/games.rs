//! Finds where each game of a text begins and ends.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::choices::{Choices, Reading};
use super::error::{Doubt, Place, RecordError, RecordFault};
use super::fitting::understand;
use super::kinds::{Kind, TextLine};
use super::link;
use super::partial::PartialSettings;
use super::pieces::Cutter;
use super::read::is_complete;
use super::tags::{is_ending, known};
use crate::Record;

/// How the files of word processors, and PDFs and pictures begin, once they are decoded as text.
const DOCUMENTS: [&str; 7] = [
    "PK\u{3}\u{4}",
    "ÐÏ\u{11}à",
    "{\\rtf",
    "%PDF-",
    "‰PNG",
    "ÿØÿ",
    "bplist",
];
static NO_CHOICES: Choices = Choices(BTreeMap::new());
static NO_SETTINGS: ChosenSettings = BTreeMap::new();

/// The settings that a player has chosen for each game, by the line at which it begins.
type ChosenSettings = BTreeMap<usize, PartialSettings>;

/// Where in `lines` another game begins, if the turns in `next` or the text's end follow them.
fn seam(lines: &[TextLine], next: Option<&TextLine>, has_whole_round: bool) -> Option<usize> {
    let gap = lines.iter().rposition(TextLine::is_of_turns)? + 1;
    let heads =
        |line: &TextLine| !line.is_settled && line.tags().iter().any(|tag| !is_ending(&tag.name));
    let has_position = lines[gap..]
        .iter()
        .flat_map(TextLine::tags)
        .any(|tag| known(&tag.name) == Some("Position"));
    // A result that stands right above a game's beginning is that game's.
    let joins = |&at: &usize| {
        !lines[at].tags().is_empty() && !lines.get(at + 1).or(next).is_some_and(|it| it.after_gap)
    };
    let joined = |begins| (gap..begins).rev().take_while(joins).last();
    match (
        (gap..lines.len()).find(|&at| heads(&lines[at])),
        next.map(TextLine::round),
    ) {
        (Some(tags), None) => is_complete(&lines[tags..]).then(|| joined(tags).unwrap_or(tags)),
        (Some(tags), Some(round)) => {
            (round <= Some(1) || has_position).then(|| joined(tags).unwrap_or(tags))
        }
        (None, Some(None)) => joined(lines.len()),
        (None, Some(Some(1))) if has_whole_round && next?.has_step() => {
            let is_apart =
                next?.after_gap || gap < lines.len() || lines[gap - 1].round() != Some(1);
            is_apart.then(|| {
                joined(lines.len())
                    .filter(|&first| lines[first].after_gap)
                    .unwrap_or(lines.len())
            })
        }
        _ => None,
    }
}

/// Moves a `seam` up to a title that speaks of settings, as in `Die zweite hatte 3 Runden:`. Words
/// that hang on the game above, and have an empty line below them, stay with that game.
fn with_title(lines: &[TextLine], seam: usize, next: &TextLine) -> usize {
    let is_words = |line: &&TextLine| {
        let is_ending = line.round().is_some() || line.tags.iter().any(|it| is_ending(&it.name));
        (line.kind == Kind::Prose || line.speaks_of_settings) && !line.has_step() && !is_ending
    };
    let first_words = seam - lines[..seam].iter().rev().take_while(is_words).count();
    let first_apart = (first_words..=seam).find(|&at| lines.get(at).unwrap_or(next).after_gap);
    (first_apart.unwrap_or(first_words)..seam)
        .find(|&at| lines[at].speaks_of_settings)
        .unwrap_or(seam)
}

/// The lines of each game, and whether they are within the limit.
fn split<'a>(
    text: &'a str,
    choices: &'a Choices,
) -> impl Iterator<Item = (Vec<TextLine>, bool)> + 'a {
    let (mut cutter, mut carried, mut bytes_left) = (
        Cutter::new(text, Some(choices)),
        Some(Vec::new()),
        text.len(),
    );
    std::iter::from_fn(move || {
        let mut lines = carried.take()?;
        let mut placements = lines.last().map_or(0, TextLine::placements);
        let size = |lines: &[TextLine]| lines.last().map_or(0, |last| bytes_left - last.bytes_left);
        // The next game's tags are taken before it is known whose they are.
        while carried.is_none() && size(&lines) <= 2 * Record::MAX_BYTES {
            let Some(mut line) = cutter.next() else {
                carried = seam(&lines, None, true).map(|seam| lines.split_off(seam));
                break;
            };
            if line.is_of_turns() {
                // A round's number may stand above its turns.
                let is_heading = |last: &mut TextLine| {
                    last.is_of_turns() && !last.has_step() && last.tags.is_empty()
                };
                if let Some(heading) =
                    lines.pop_if(|last| line.round().is_none() && is_heading(last))
                {
                    line.pieces.splice(..0, heading.pieces);
                    line.after_gap = heading.after_gap;
                }
                carried = seam(&lines, Some(&line), placements > 1)
                    .map(|seam| with_title(&lines, seam, &line))
                    .map(|seam| lines.split_off(seam));
                placements += line.placements();
            }
            carried.as_mut().unwrap_or(&mut lines).push(line);
        }
        let size = size(&lines);
        bytes_left -= size;
        Some((lines, size <= Record::MAX_BYTES))
    })
}

/// Each game, and the place where it begins.
fn found<'a>(
    text: &'a str,
    choices: &'a Choices,
    settings: &'a ChosenSettings,
) -> Box<dyn Iterator<Item = (Place, Reading)> + 'a> {
    if DOCUMENTS.iter().any(|mark| text.starts_with(mark)) {
        return Box::new(std::iter::once((
            Place::START,
            Reading::of(Err(Place::START.error(RecordFault::NotText))),
        )));
    }
    let mut games = split(text, choices).peekable();
    if let Some((lines, true)) = games.peek_mut()
        && lines
            .iter()
            .flat_map(TextLine::tags)
            .all(|tag| tag.is_loose)
        && link::all(text).next().is_some()
    {
        match lines
            .iter_mut()
            .find(|line| line.is_of_turns() && line.has_step())
        {
            None => {
                return Box::new(link::all(text).map(|(place, record)| {
                    (
                        place,
                        Reading {
                            is_link: true,
                            ..Reading::of(record)
                        },
                    )
                }));
            }
            // Bare steps beside a link may be the game, or words about the link's.
            Some(first) if first.round().is_none() && !first.is_settled => {
                first.kind = Kind::Doubtful(Doubt::Apart)
            }
            Some(_) => {}
        }
    }
    Box::new(games.map(move |(lines, fits)| {
        let place = lines.first().map_or(Place::START, |line| Place {
            line: line.number,
            column: 1,
        });
        if !fits {
            return (place, Reading::of(Err(place.error(RecordFault::TooLarge))));
        }
        let chosen = settings.get(&place.line).copied().unwrap_or_default();
        (place, understand(&lines, chosen.within_limits()))
    }))
}

impl Record {
    /// Reads the games in `text` one by one; a tag after turns begins another, and so does a new
    /// round 1. A text with no game in notation may hold [links](Self::link_code). There is at
    /// least one item, and none after an error.
    pub fn games(text: &str) -> impl Iterator<Item = Result<Record, RecordError>> {
        let games = Record::readings(text, &NO_CHOICES).map(Reading::game);
        games.scan(false, |failed, game| {
            (!std::mem::replace(failed, game.is_err())).then_some(game)
        })
    }

    /// The same games as far as they are understood, each with the lines that the `choices` leave
    /// in doubt.
    pub fn readings<'a>(text: &'a str, choices: &'a Choices) -> impl Iterator<Item = Reading> + 'a {
        Record::readings_with(text, choices, &NO_SETTINGS)
    }

    /// The same with `settings` that come before those of the text. Each game's are under the
    /// [line at which it begins](Reading::line). A number that the game does not have is ignored.
    ///
    /// ```
    /// use feldzug_rules::{Choices, PartialSettings, Record};
    /// let short = PartialSettings { rounds: Some(1), ..PartialSettings::default() };
    /// let settings = [(1, short)].into();
    /// let choices = Choices::default();
    /// let reading = Record::readings_with("1. W@e1 F@f1", &choices, &settings).next().unwrap();
    /// assert!(reading.game()?.outcome().is_some());
    /// # Ok::<(), feldzug_rules::RecordError>(())
    /// ```
    pub fn readings_with<'a>(
        text: &'a str,
        choices: &'a Choices,
        settings: &'a BTreeMap<usize, PartialSettings>,
    ) -> impl Iterator<Item = Reading> + 'a {
        found(text, choices, settings).map(|(place, reading)| Reading {
            line: place.line,
            ..reading
        })
    }
}

/// Reads exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(Place::START.error(RecordFault::TooLarge));
        }
        let mut games = found(text, &NO_CHOICES, &NO_SETTINGS);
        let record = games.next().map_or(
            Err(Place::START.error(RecordFault::Empty)),
            |(_, reading)| reading.game(),
        )?;
        games.next().map_or(Ok(record), |(place, _)| {
            Err(place.error(RecordFault::SeveralGames))
        })
    }
}

//! The tags that set a game up.

use super::error::{Place, RecordError, RecordFault};
use crate::notation::Cursor;
use crate::{Fault, Order, ParseError, Position, Record, Settings, Side};

pub(super) fn in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

/// German names of tags, with those that they stand for.
const GERMAN: [(&str, &str); 15] = [
    ("Regeln", "Rules"),
    ("Reihen", "Rows"),
    ("Zeilen", "Rows"),
    ("Runden", "Rounds"),
    ("Rundenzahl", "Rounds"),
    ("Rundenanzahl", "Rounds"),
    ("Reihenfolge", "Order"),
    ("Zugreihenfolge", "Order"),
    ("Zugfolge", "Order"),
    ("Stellung", "Position"),
    ("Aufgegeben", "Resigned"),
    ("Links", "Left"),
    ("Rechts", "Right"),
    ("Datum", "Date"),
    ("Ergebnis", "Result"),
];
const GERMAN_VALUES: [(&str, &str); 6] = [
    ("abwechselnd", "alternating"),
    ("links zuerst", "left-first"),
    ("rechts zuerst", "right-first"),
    ("verdeckt", "hidden"),
    ("links", "left"),
    ("rechts", "right"),
];

fn translate(words: &[(&str, &'static str)], word: &str) -> Option<&'static str> {
    words.iter().find(|pair| pair.0.eq_ignore_ascii_case(word)).map(|pair| pair.1)
}

/// The name that a German one stands for.
pub(super) fn english(name: &str) -> Option<&'static str> {
    translate(&GERMAN, name)
}

pub(super) fn is_known(name: &str) -> bool {
    GERMAN.iter().any(|pair| pair.0.eq_ignore_ascii_case(name) || pair.1.eq_ignore_ascii_case(name))
}

/// Whether the tag tells how the game ended, and so may also stand after its turns.
pub(super) fn is_ending(name: &str) -> bool {
    ["Result", "Resigned"].iter().any(|own| own.eq_ignore_ascii_case(english(name).unwrap_or(name)))
}

/// What the tags so far say about the game.
#[derive(Default)]
pub(super) struct Setup {
    rules: Option<u8>,
    rows: Option<u8>,
    rounds: Option<u8>,
    order: Option<Order>,
    position: Option<Position>,
    pub(super) resigned: Option<Side>,
}

impl Setup {
    /// Whether the tag `name` is about the game's course.
    pub(super) fn holds(name: &str) -> bool {
        ["Rules", "Rows", "Rounds", "Order", "Position", "Resigned"].iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    /// Takes in one of those tags, whose value stands at `place`.
    pub(super) fn read(&mut self, name: &str, value: &str, place: Place) -> Result<(), RecordError> {
        let value = translate(&GERMAN_VALUES, &value.trim().replace('-', " ")).unwrap_or(value);
        let agrees = match name.to_ascii_lowercase().as_str() {
            "rows" => {
                number(value, |rows| Settings::new(rows, 1, Order::default())).map(|rows| agree(&mut self.rows, rows))
            }
            "rounds" => number(value, |rounds| Settings::new(3, rounds, Order::default()))
                .map(|rounds| agree(&mut self.rounds, rounds)),
            "order" => value.parse().map(|order| agree(&mut self.order, order)),
            "resigned" => value.parse().map(|side| agree(&mut self.resigned, side)),
            "position" => value.parse().map(|position| self.set_position(position)),
            _ if Cursor::whole(value, Cursor::number).map(u32::from) == Ok(Record::RULES_VERSION) => {
                Ok(agree(&mut self.rules, 1))
            }
            _ => return Err(place.error(RecordFault::RulesVersion)),
        };
        match agrees {
            Ok(true) => Ok(()),
            Ok(false) => Err(place.error(RecordFault::Conflict)),
            Err(error) => Err(place.notation(error)),
        }
    }

    /// Whether all the tags are there that Feldzug itself writes. In such a record German tags are just text.
    pub(super) fn is_complete(&self) -> bool {
        self.rules.is_some() && self.rows.is_some() && self.rounds.is_some() && self.order.is_some()
    }

    fn set_position(&mut self, position: Position) -> bool {
        let settings = position.settings();
        agree(&mut self.position, position)
            && agree(&mut self.rows, settings.rows())
            && agree(&mut self.rounds, settings.rounds())
            && agree(&mut self.order, settings.order())
    }

    /// Takes in what prose says in the manner of tags, such as `Runden: 3, Reihen: 5`.
    pub(super) fn read_prose(&mut self, text: &str) {
        let is_sign = |character: char| !character.is_alphanumeric();
        for part in text.split(['\n', ',', ';', '|']).map(|part| part.trim_matches(is_sign)) {
            let Some((name, value)) = part.split_once(|next| ":=".contains(next) || Cursor::is_quote(next)) else {
                continue;
            };
            let name = name.trim_matches(is_sign);
            let name = english(name).unwrap_or(name);
            if ["Rows", "Rounds", "Order"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
                // What is no such value is just prose.
                self.read(name, value.trim_matches(is_sign), Place::START).ok();
            }
        }
    }

    /// What the tags leave open is as `stated`, or else as usual.
    pub(super) fn start(&self, stated: &Setup) -> Position {
        let default = Settings::default();
        let rows = self.rows.or(stated.rows).unwrap_or(default.rows());
        let rounds = self.rounds.or(stated.rounds).unwrap_or(default.rounds());
        // Each number was checked when its tag was read.
        let settings = Settings::new(rows, rounds, self.order.or(stated.order).unwrap_or_default()).unwrap_or(default);
        self.position.unwrap_or(Position::start(settings))
    }
}

/// Fills `slot`, and says whether it holds `value` now.
fn agree<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    *slot.get_or_insert(value) == value
}

fn number(text: &str, check: impl Fn(u8) -> Result<Settings, crate::SettingsError>) -> Result<u8, ParseError> {
    Cursor::whole(text, |cursor| {
        let start = *cursor;
        let number = cursor.small_number()?;
        check(number).map(|_| number).map_err(|error| start.fault(Fault::Settings(error)))
    })
}

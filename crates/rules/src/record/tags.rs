//! The tags that set a game up.

use super::error::{Place, RecordError, RecordFault};
use crate::notation::Cursor;
use crate::{Fault, Order, ParseError, Position, Record, Settings, Side};

pub(super) fn in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

/// What the tags so far say about the game.
#[derive(Default)]
pub(super) struct Setup {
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
        let agrees = match name.to_ascii_lowercase().as_str() {
            "rows" => {
                number(value, |rows| Settings::new(rows, 1, Order::default())).map(|rows| agree(&mut self.rows, rows))
            }
            "rounds" => number(value, |rounds| Settings::new(3, rounds, Order::default()))
                .map(|rounds| agree(&mut self.rounds, rounds)),
            "order" => value.parse().map(|order| agree(&mut self.order, order)),
            "resigned" => value.parse().map(|side| agree(&mut self.resigned, side)),
            "position" => value.parse().map(|position| self.set_position(position)),
            _ if value.trim().parse() == Ok(Record::RULES_VERSION) => Ok(true),
            _ => return Err(place.error(RecordFault::RulesVersion)),
        };
        match agrees {
            Ok(true) => Ok(()),
            Ok(false) => Err(place.error(RecordFault::Conflict)),
            Err(error) => Err(place.notation(error)),
        }
    }

    fn set_position(&mut self, position: Position) -> bool {
        let settings = position.settings();
        agree(&mut self.position, position)
            && agree(&mut self.rows, settings.rows())
            && agree(&mut self.rounds, settings.rounds())
            && agree(&mut self.order, settings.order())
    }

    pub(super) fn start(&self) -> Position {
        let default = Settings::default();
        let (rows, rounds) = (self.rows.unwrap_or(default.rows()), self.rounds.unwrap_or(default.rounds()));
        // Each number was checked when its tag was read.
        let settings = Settings::new(rows, rounds, self.order.unwrap_or_default()).unwrap_or(default);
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

//! The tags that set a game up.

use super::error::{Place, RecordError, RecordFault};
use super::partial::PartialSettings;
use super::{escaped, signs};
use crate::notation::Cursor;
use crate::{Fault, Order, Outcome, ParseError, Position, Record, Settings, Side};

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    /// Where the value stands.
    pub(super) at: Place,
    /// Whether it is written otherwise than `[Name "value"]`.
    pub(super) is_loose: bool,
}

impl Tag {
    /// Takes `[Name "value"]`.
    pub(super) fn strict(cursor: &mut Cursor<'_>, line: usize) -> Option<Tag> {
        let (name, value, column) = escaped::tag(cursor)?;
        Some(Tag {
            name,
            value,
            at: Place { line, column },
            is_loose: false,
        })
    }

    /// The tags for some `settings`, each with whether it can have its value.
    pub(super) fn stating(settings: &[PartialSettings], at: Place) -> Vec<(Tag, bool)> {
        let mut tags = Vec::new();
        for &setting in settings {
            let (name, value) = match (setting.rows, setting.rounds, setting.order) {
                (Some(rows), ..) => ("Rows", rows.to_string()),
                (_, Some(rounds), _) => ("Rounds", rounds.to_string()),
                (.., order) => ("Order", order.unwrap_or_default().to_string()),
            };
            let tag = Tag {
                name: name.to_owned(),
                value,
                at,
                is_loose: true,
            };
            tags.push((tag, setting.within_limits() == setting));
        }
        tags
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        let mut value = Cursor::new(self.value.trim());
        signs::result(&mut value)
            .filter(|_| value.peek().is_none() && known(&self.name) == Some("Result"))
    }

    /// The tags in any punctuation in a `text`, each with whether it can have its value; and
    /// whether the text has more.
    pub(super) fn loose(text: &str, at: Place) -> (Vec<(Tag, bool)>, bool) {
        let is_setting = |word: &str| {
            matches!(
                known(word.trim_matches(is_sign)),
                Some("Rows" | "Rounds" | "Order")
            )
        };
        let mut parts = Vec::new();
        let fields = Vec::from_iter(text.split([',', ';', '|', ']']));
        // The comma between two house rules is part of a position.
        for field in fields.chunk_by(|_, next| Cursor::new(next).is_at_switch()) {
            let words = Vec::from_iter(field.iter().flat_map(|part| part.split_whitespace()));
            parts.extend(
                words
                    .chunk_by(|_, next| !is_setting(next))
                    .map(|part| part.join(" ")),
            );
        }
        parts.retain(|part| part.contains(char::is_alphanumeric));
        let found = Vec::from_iter(parts.iter().filter_map(|part| Tag::one(part, at)));
        let has_more = found.len() < parts.len();
        (found, has_more)
    }

    /// Such as `Runden: 3`, `[Runden 3`, `Runden 3` or `Rouds = 3`.
    fn one(part: &str, at: Place) -> Option<(Tag, bool)> {
        let named = part.trim_start_matches(is_sign);
        let (name, rest) = named.split_at(named.find(|next: char| !next.is_alphabetic())?);
        // A position may begin with dots.
        let value = rest.trim_start_matches(|next| is_sign(next) && !".…".contains(next));
        let is_marked = part.contains('[')
            || rest[..rest.len() - value.len()].contains([':', '=', '"', '“', '„']);
        let (value, meant) = (
            value.trim_end_matches(signs::is_filler),
            known(name).or(nearly(name))?,
        );
        let is_setting = Header::holds(meant) && Header::default().read(meant, value, at).is_ok();
        let counts = if known(name).is_some() {
            is_marked || is_setting
        } else {
            is_marked && is_setting
        };
        let tag = Tag {
            name: known(name).unwrap_or(name).to_owned(),
            value: value.to_owned(),
            at,
            is_loose: true,
        };
        (counts && !value.is_empty()).then_some((tag, is_setting || !Header::holds(meant)))
    }
}

fn is_sign(character: char) -> bool {
    !character.is_alphanumeric()
}

/// The known tags, each with its German names. The first six change the game.
#[rustfmt::skip]
const NAMES: [&[&str]; 10] = [
    &["Rows", "Reihen", "Zeilen"], &["Rounds", "Runden", "Rundenzahl", "Rundenanzahl"], &["Position", "Stellung"],
    &["Order", "Reihenfolge", "Zugreihenfolge", "Zugfolge"], &["Resigned", "Aufgegeben"], &["Result", "Ergebnis"],
    &["Rules", "Regeln"], &["Left", "Links"], &["Right", "Rechts"], &["Date", "Datum"],
];
/// The names that the page gives each order, in English and German.
pub(super) const ORDERS: [(Order, [&str; 2]); 4] = [
    (Order::Alternating, ["alternating", "abwechselnd"]),
    (Order::LeftFirst, ["left first", "links zuerst"]),
    (Order::RightFirst, ["right first", "rechts zuerst"]),
    (Order::Hidden, ["hidden", "verdeckt"]),
];
const SIDES: [&[&str]; 2] = [&["left", "links"], &["right", "rechts"]];

/// The notation for the order or the side that `value` names.
fn in_notation(value: &str) -> Option<&'static str> {
    let value = value.trim().replace('-', " ");
    let fits = |name: &&str| name.eq_ignore_ascii_case(&value);
    let order = ORDERS.iter().find(|(_, names)| names.iter().any(fits));
    order
        .map(|(order, _)| order.name())
        .or(english(&SIDES, fits))
}

fn english(words: &[&[&'static str]], fits: impl Fn(&&str) -> bool) -> Option<&'static str> {
    words
        .iter()
        .find(|forms| forms.iter().any(&fits))
        .map(|forms| forms[0])
}

/// The English name of a known tag.
pub(super) fn known(name: &str) -> Option<&'static str> {
    english(&NAMES, |form| form.eq_ignore_ascii_case(name))
}

pub(super) fn is_deciding(name: &str) -> bool {
    english(&NAMES[..6], |form| form.eq_ignore_ascii_case(name)).is_some()
}

/// The tag that changes the game, whose name this unknown one nearly is.
pub(super) fn nearly(name: &str) -> Option<&'static str> {
    let slips = |form: &str| strsim::osa_distance(&name.to_lowercase(), &form.to_lowercase());
    known(name).is_none().then(|| {
        english(&NAMES[..6], |form| {
            name.len() < 20 && slips(form) <= form.len() / 3
        })
    })?
}

/// Whether the tag tells how the game ended, and so may also stand after its turns.
pub(super) fn is_ending(name: &str) -> bool {
    matches!(known(name), Some("Result" | "Resigned"))
}

/// What the tags so far say about the game.
#[derive(Default)]
pub(super) struct Header {
    rows: Option<u8>,
    rounds: Option<u8>,
    order: Option<Order>,
    position: Option<Position>,
    pub(super) resigned: Option<Side>,
}

impl Header {
    /// Whether the tag `name` is about the game's course.
    pub(super) fn holds(name: &str) -> bool {
        ["Rules", "Rows", "Rounds", "Order", "Position", "Resigned"]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name))
    }

    /// Takes in one of those tags, whose value stands at `place`.
    pub(super) fn read(
        &mut self,
        name: &str,
        value: &str,
        place: Place,
    ) -> Result<(), RecordError> {
        let value = in_notation(value).unwrap_or(value);
        let agrees = match name.to_ascii_lowercase().as_str() {
            "rows" => number(value, |rows| Settings::new(rows, 1, Order::default()))
                .map(|rows| agree(&mut self.rows, rows)),
            "rounds" => number(value, |rounds| Settings::new(3, rounds, Order::default()))
                .map(|rounds| agree(&mut self.rounds, rounds)),
            "order" => value.parse().map(|order| agree(&mut self.order, order)),
            "resigned" => value.parse().map(|side| agree(&mut self.resigned, side)),
            "position" => value.parse().map(|position| self.set_position(position)),
            _ if Cursor::whole(value, Cursor::number).map(u32::from)
                == Ok(Record::RULES_VERSION) =>
            {
                Ok(true)
            }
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

    /// The `chosen` settings, and the tags' for the others. A position leaves no choice.
    pub(super) fn stated(&self, chosen: PartialSettings) -> Option<PartialSettings> {
        let tagged = PartialSettings {
            rows: self.rows,
            rounds: self.rounds,
            order: self.order,
        };
        self.position.is_none().then(|| chosen.or(tagged))
    }

    pub(super) fn start(&self, chosen: PartialSettings) -> Position {
        let settings = self.stated(chosen).unwrap_or_default().completed();
        self.position.unwrap_or(Position::start(settings))
    }
}

/// Fills `slot`, and says whether it holds `value` now.
fn agree<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> bool {
    *slot.get_or_insert(value) == value
}

fn number(
    text: &str,
    check: impl Fn(u8) -> Result<Settings, crate::SettingsError>,
) -> Result<u8, ParseError> {
    Cursor::whole(text, |cursor| {
        let start = *cursor;
        let number = cursor.small_number()?;
        check(number)
            .map(|_| number)
            .map_err(|error| start.fault(Fault::Settings(error)))
    })
}

//! The code of a link, which holds a whole game or position.

use feldzug_rules::{Record, Side};

use crate::base::protocol::Refusal;
use crate::base::sides::PerSide;
use crate::model::game::Name;
use crate::model::records;
use crate::model::records::player_tag;

/// With this tag a link opens as a puzzle. Its value is the date of a daily one, or else empty.
pub(crate) const PUZZLE_TAG: &str = "Puzzle";

/// The CODE of `#/g/CODE`. It leaves out the names that say nothing.
pub fn code(record: &Record) -> String {
    let mut linked = Record::new(record.game().clone());
    record
        .resigned()
        .into_iter()
        .for_each(|side| linked.resign(side));
    for (name, _) in record.tags() {
        // The names are those of a record, so they are sound.
        record
            .tag(name)
            .filter(|&value| value != Name::NONE)
            .map(|value| linked.set_tag(name, value));
    }
    linked.link_code()
}

/// The game in a code.
pub(crate) fn read(code: &str) -> Result<Record, Refusal> {
    let text = format!("#/g/{code}");
    text.parse().map_err(|error| records::faulty(&text, error))
}

pub(crate) fn name(record: &Record, side: Side) -> Name {
    Name::fitted(
        record
            .tag(player_tag(side))
            .filter(|&name| name != Name::NONE)
            .unwrap_or_default(),
    )
}

pub(crate) fn players(record: &Record) -> PerSide<Option<String>> {
    PerSide::from_fn(|side| name(record, side).get().map(str::to_owned))
}

//! The code of a link, which holds a whole game or position.

use feldzug_rules::{Record, Side};

use crate::base::protocol::Refusal;
use crate::base::sides::PerSide;
use crate::model::game::Name;
use crate::model::records;
use crate::model::records::player_tag;

/// With this tag a link opens as a puzzle. Its value is the date of a daily one, or else empty.
pub(crate) const PUZZLE_TAG: &str = "Puzzle";

/// The CODE of `#/g/CODE`. It leaves out the placeholder for a player without a name.
pub fn code(record: &Record) -> String {
    let mut linked = Record::new(record.game().clone());
    if let Some(side) = record.resigned() {
        linked.resign(side);
    }
    for (name, _) in record.tags() {
        if let Some(value) = record.tag(name)
            && value != Name::NONE
        {
            // Only a tag's name can be refused, and these come from a record.
            linked.set_tag(name, value).ok();
        }
    }
    linked.link_code()
}

/// The game in a code.
pub(crate) fn read(code: &str) -> Result<Record, Refusal> {
    let text = format!("#/g/{code}");
    text.parse().map_err(|error| records::faulty(&text, error))
}

/// The name of the player of `side`. It is empty if the record gives none.
pub(crate) fn name(record: &Record, side: Side) -> Name {
    match record.tag(player_tag(side)) {
        None | Some(Name::NONE) => Name::default(),
        Some(text) => Name::fitted(text),
    }
}

pub(crate) fn players(record: &Record) -> PerSide<Option<String>> {
    PerSide::from_fn(|side| name(record, side).get().map(str::to_owned))
}

//! The tag that marks a game by post, and the link that carries it.

use feldzug_rules::{Order, Record, Side};
use serde::Serialize;

use crate::base::sides::Seats;
use crate::model::game::{GameState, Post};
use crate::model::{link, records};

const TAG: &str = "Post";

/// What tells a link of a game by post from any other.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Postmark {
    pub(crate) key: u32,
    pub(crate) sender: Side,
}

impl Postmark {
    /// None for a record without the tag, and in hidden order, which cannot be played by post.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        if record.game().start().settings().order() == Order::Hidden {
            return None;
        }
        let tag = record.tag(TAG)?;
        Side::ALL.into_iter().find_map(|sender| {
            let digits = tag.strip_prefix(letter(sender))?;
            let key = u32::from_str_radix(digits, 16).ok()?;
            Some(Self { key, sender })
        })
    }

    pub(crate) fn stamp(self, record: &mut Record) -> Option<()> {
        let value = format!("{}{:x}", letter(self.sender), self.key);
        record.set_tag(TAG, &value).ok()
    }
}

/// The tag's value begins with this letter, and goes on with the key.
fn letter(sender: Side) -> char {
    match sender {
        Side::Left => 'L',
        Side::Right => 'R',
    }
}

/// The code of the link to send; none unless this is a game by post.
pub(crate) fn code(game: &GameState) -> Option<String> {
    let Post { key, away, .. } = game.setup().post?;
    let mut record = records::record(game, Seats::default(), None);
    Postmark { key, sender: !away }.stamp(&mut record)?;
    Some(link::code(&record))
}

/// A player who has chosen their side may change that choice until the friend's next turn arrives.
pub(crate) fn may_switch_sides(game: &GameState) -> bool {
    game.setup().post.is_some_and(|post| post.chosen) && !game.has_had_post()
}

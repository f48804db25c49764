//! The tag that marks a game by post, and the link that carries it.

use feldzug_rules::{Order, Record, Side};
use serde::Serialize;

use crate::base::sides::Seats;
use crate::model::game::{GameState, Post};
use crate::model::{link, records};

const TAG: &str = "Post";
const SENDERS: [char; 2] = ['L', 'R'];

/// What tells a link of a game by post from any other.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Postmark {
    pub(crate) key: u32,
    pub(crate) sender: Side,
}

impl Postmark {
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let tag = record
            .tag(TAG)
            .filter(|_| record.game().start().settings().order() != Order::Hidden)?;
        let (sender, key) = Side::ALL
            .into_iter()
            .find_map(|side| Some((side, tag.strip_prefix(SENDERS[side.index()])?)))?;
        Some(Self {
            key: u32::from_str_radix(key, 16).ok()?,
            sender,
        })
    }

    pub(crate) fn stamp(self, record: &mut Record) -> Option<()> {
        record
            .set_tag(
                TAG,
                &format!("{}{:x}", SENDERS[self.sender.index()], self.key),
            )
            .ok()
    }
}

/// The code of the link to send; none unless this is a game by post.
pub(crate) fn code(game: &GameState) -> Option<String> {
    let Post { key, away, .. } = game.setup().post?;
    let mut record = records::record(game, Seats::default(), None);
    Postmark { key, sender: !away }.stamp(&mut record)?;
    Some(link::code(&record))
}

/// For as long as no turn of the friend has arrived in a game whose side was chosen.
pub(crate) fn may_switch_sides(game: &GameState) -> bool {
    game.setup().post.is_some_and(|post| post.chosen) && !game.has_had_post
}

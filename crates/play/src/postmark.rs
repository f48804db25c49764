//! The tag that marks a game by post.

use feldzug_rules::{Order, Record, Side};
use serde::Serialize;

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
        let tag = record.tag(TAG).filter(|_| record.game().start().settings().order() != Order::Hidden)?;
        let (sender, key) =
            Side::ALL.into_iter().find_map(|side| Some((side, tag.strip_prefix(SENDERS[side.index()])?)))?;
        Some(Self { key: u32::from_str_radix(key, 16).ok()?, sender })
    }

    pub(crate) fn stamp(self, record: &mut Record) -> Option<()> {
        record.set_tag(TAG, &format!("{}{:x}", SENDERS[self.sender.index()], self.key)).ok()
    }
}

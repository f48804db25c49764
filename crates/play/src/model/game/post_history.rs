//! What a game by post remembers of its links.

use feldzug_rules::Side;

use super::{Event, GameState, Name};
use crate::base::sides::PerSide;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct PostHistory {
    /// The names that a side has given up after it had played. Its older links still carry them.
    former_names: PerSide<Vec<Name>>,
    has_had_post: bool,
    pub(super) owes_link: bool,
}

impl PostHistory {
    pub(super) fn note_former_name(&mut self, side: Side, name: Name) {
        self.former_names.of_mut(side).push(name);
    }

    pub(super) fn note_arrival(&mut self) {
        self.has_had_post = true;
    }
}

impl GameState {
    /// Whether `event` is the friend's play, from a later link than the one that began the game.
    /// The events of that first link all have the time of the game's beginning.
    pub(super) fn is_play_by_post(&self, event: &Event) -> bool {
        let is_friends = self.setup.post.is_some_and(|post| post.away == event.side);
        is_friends && event.action.changes_play() && self.began_at() != Some(event.at)
    }

    /// Whether a turn of the friend has arrived since the game began.
    pub(crate) fn has_had_post(&self) -> bool {
        self.post_history.has_had_post
    }

    /// Whether the game has ended here, and its last link has not been copied or sent.
    pub(crate) fn owes_link(&self) -> bool {
        self.post_history.owes_link
    }

    /// Whether `side` has played under this name, and changed it since.
    pub(crate) fn was_called(&self, side: Side, name: &Name) -> bool {
        self.post_history.former_names.of(side).contains(name)
    }
}

//! How many events a game has had, and when.

use super::{Action, Event, GameState};

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Timeline {
    version: u32,
    /// The version after the last event that changed the play.
    last_play: u32,
    began_at: Option<i64>,
    played_at: i64,
}

impl Timeline {
    pub(super) fn note(&mut self, event: &Event) {
        self.version += 1;
        if event.action.changes_play() {
            self.last_play = self.version;
        }
        if self.began_at.is_none() {
            self.began_at = Some(event.at);
        }
        if let Action::Turn(_) | Action::Resignation | Action::OutOfTime | Action::Decide(_) =
            event.action
        {
            self.played_at = event.at;
        }
    }
}

impl GameState {
    /// How many events there have been.
    pub fn version(&self) -> u32 {
        self.timeline.version
    }

    /// Whether the game has had this `version`, and no event has changed the play since.
    pub(crate) fn is_play_unchanged_since(&self, version: u32) -> bool {
        (self.timeline.last_play..=self.timeline.version).contains(&version)
    }

    /// The time of the first event.
    pub(crate) fn began_at(&self) -> Option<i64> {
        self.timeline.began_at
    }

    /// The time of the last turn, resignation, loss on time or decision.
    pub(crate) fn played_at(&self) -> i64 {
        self.timeline.played_at
    }
}

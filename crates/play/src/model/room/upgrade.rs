//! The step that brings a room from database version 5 or 6 to version 7.

use super::Room;
use crate::model::game::GameState;

impl Room {
    /// A room that was over stays so, and keeps its ranks. Those versions ended a room after all
    /// against all, even if somebody had joined meanwhile. `find` gives the games of the last round.
    pub fn keep_earlier_end<'a>(&mut self, find: impl Fn(&str) -> Option<&'a GameState>) {
        self.take_results(find);

        if self.is_over() || self.has_just_played_all() && !self.is_running() {
            self.is_ended = true;
            self.has_first_ranking = true;
        }
    }
}

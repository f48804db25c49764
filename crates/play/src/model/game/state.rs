//! A game's state, and how each event changes it.

use feldzug_rules::{Record, Side};
use serde::{Deserialize, Serialize};

#[cfg(feature = "live")]
use super::clocks::Clocks;
use super::ending::Ending;
use super::event::{Action, Event};
use super::hints::Hints;
use super::name::Name;
use super::players::Players;
use super::post_history::PostHistory;
use super::setup::Setup;
use super::take_back::TakeBackQuestion;
use super::timeline::Timeline;
use super::turns::Turns;
use super::watching::Watching;
use crate::base::protocol::Refusal;

/// All that a host keeps of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub setup: Setup,
    pub events: Vec<Event>,
}

/// A [`Setup`] with the events so far applied to it.
#[derive(Debug, Clone, PartialEq)]
pub struct GameState {
    pub(super) setup: Setup,
    pub(super) turns: Turns,
    pub(super) ending: Ending,
    pub(super) question: TakeBackQuestion,
    pub(super) players: Players,
    pub(super) post_history: PostHistory,
    pub(super) watching: Watching,
    pub(super) hints: Hints,
    pub(super) timeline: Timeline,
    #[cfg(feature = "live")]
    pub(super) clocks: Option<Clocks>,
}

impl GameState {
    /// Replays a game. An unknown version of the rules is refused.
    pub fn new(stored: &StoredGame) -> Result<Self, Refusal> {
        let setup = stored.setup;
        if setup.rules != Record::RULES_VERSION {
            let fault = format!("version {} of the rules is unknown", setup.rules);
            return Err(Refusal::BadSettings(fault));
        }
        let mut game = Self {
            setup,
            turns: Turns::new(setup.start),
            ending: Ending::default(),
            question: TakeBackQuestion::default(),
            players: Players::default(),
            post_history: PostHistory::default(),
            watching: Watching::new(setup.start),
            hints: Hints::default(),
            timeline: Timeline::default(),
            #[cfg(feature = "live")]
            clocks: Clocks::of(&setup),
        };
        for event in &stored.events {
            game.apply(event.clone())?;
        }
        Ok(game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Adds an event. One that is not possible now changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        if self.outcome().is_some() && !self.allows_after_the_end(&event.action) {
            return Err(Refusal::GameOver);
        }
        // This comes first, because it counts the turns that a take-back is about to undo.
        let question = self.question_after(&event);
        self.carry_out(&event)?;
        self.question = question;
        self.timeline.note(&event);
        if self.is_play_by_post(&event) {
            self.post_history.note_arrival();
        }
        #[cfg(feature = "live")]
        self.advance_clocks(&event);
        Ok(())
    }

    fn allows_after_the_end(&self, action: &Action) -> bool {
        match action {
            // A record may hold a resignation besides all its turns.
            Action::Resignation | Action::OutOfTime => self.setup.imported,
            Action::Decide(_) => true,
            _ => action.is_remark(),
        }
    }

    fn carry_out(&mut self, event: &Event) -> Result<(), Refusal> {
        let side = event.side;
        match event.action {
            Action::Turn(turn) => self.turns.play(side, turn, event.analysis.clone())?,
            Action::TakeBack => {
                self.turns.rewind(side)?;
                self.watching.forget_after(self.last_campaign());
            }
            Action::Unseal => self.turns.unseal(side),
            Action::Resignation => self.ending.resign(side),
            Action::OutOfTime => self.ending.lose_on_time(side),
            Action::BothOutOfTime => self.ending.call_off_on_time(),
            Action::CallOff => self.ending.call_off(),
            Action::Decide(winner) => self.ending.decide(winner),
            Action::Seen(round) => self.watching.watch(side, round.min(self.last_campaign())),
            Action::Hint => self.hints.note(side, self.position().round()),
            Action::Join => self.players.join(),
            Action::Name(ref name) => self.rename(side, name),
            Action::OweLink => self.post_history.owes_link = true,
            Action::SendLink => self.post_history.owes_link = false,
            // These concern only the take-back question or the clocks.
            Action::AskTakeBack
            | Action::DropTakeBack
            | Action::Outage(_)
            | Action::Downtime(_)
            | Action::Return
            | Action::StopClocks
            | Action::StartClocks
            | Action::Delay(_) => {}
        }
        Ok(())
    }

    fn rename(&mut self, side: Side, name: &Name) {
        if self.setup.imported && name.get() == Some(Name::NONE) {
            return;
        }
        let former = self.players.rename(side, name.clone());
        if self.setup.post.is_some() && self.has_played(side) {
            self.post_history.note_former_name(side, former);
        }
    }
}

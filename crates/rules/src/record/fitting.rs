//! Holds a game's turns against other settings than those of its tags: the ones that its prose
//! mentions, and the ones that would mend an illegal turn.
//!
//! A game is read a fixed number of times, however much it mentions.

use std::collections::HashSet;

use super::choices::{Question, Reading};
use super::error::{Doubt, RecordFault};
use super::kinds::TextLine;
use super::partial::PartialSettings;
use super::read::{has_complete_head, read};
use crate::{Game, Order, Settings};

/// Reads one game. The settings that the player has `chosen` come before those of the text.
pub(super) fn understand(lines: &[TextLine], chosen: PartialSettings) -> Reading {
    let mut reading = with_mentions(lines, chosen);
    if let Some(error) = &mut reading.fault
        && let Some(stated) = reading.stated
        && let RecordFault::Illegal(..) | RecordFault::RoundNumber(_) = error.fault()
    {
        error.fits = fits(lines, stated);
    }
    reading
}

/// Reads the game with the mentions that the player has accepted, and asks about the open ones.
fn with_mentions(lines: &[TextLine], chosen: PartialSettings) -> Reading {
    let by_tags = read(lines, chosen);
    let Some(mut stated) = by_tags.stated else {
        return by_tags;
    };
    if lines.iter().all(|line| line.mentions.is_empty()) || has_complete_head(lines) {
        return by_tags;
    }
    let Some(needs) = Needs::of(lines, stated) else {
        return by_tags;
    };
    for line in lines.iter().filter(|line| line.do_mentions_hold()) {
        stated = stated.or(needs.allowed_in(line, stated));
    }
    let mut reading = read(lines, stated);
    let asked: HashSet<_> = reading.questions.iter().map(|it| it.line).collect();
    for line in lines {
        let settings = needs.allowed_in(line, stated);
        let unusual = settings.unlike(Settings::default());
        let matters = unusual.rows.is_some() || unusual.rounds.is_some();
        if matters && line.choice.is_none() && !asked.contains(&line.number) {
            reading.questions.push(question(line, settings));
        }
    }
    reading.questions.sort_by_key(|question| question.line);
    reading
}

fn question(line: &TextLine, settings: PartialSettings) -> Question {
    Question {
        line: line.number,
        text: line.text.clone(),
        doubt: Doubt::Setting,
        opening: Vec::new(),
        settings,
        fault: None,
    }
}

/// The smallest changes to the settings under which all turns are legal. A stated number of rounds
/// stays, because what follows that end is more likely a remark.
fn fits(lines: &[TextLine], stated: PartialSettings) -> Vec<PartialSettings> {
    let kept = PartialSettings {
        rounds: stated.rounds,
        ..PartialSettings::NONE
    };
    let Some(mut needs) = Needs::of(lines, kept) else {
        return Vec::new();
    };
    let now = stated.completed();
    if needs.orders.contains(&now.order()) {
        needs.orders = vec![now.order()];
    }
    let enough = |&order: &Order| PartialSettings {
        rows: Some(needs.rows.max(now.rows())),
        rounds: Some(needs.rounds.max(now.rounds())),
        order: Some(order),
    };
    let changes = needs.orders.iter().map(|order| enough(order).unlike(now));
    changes.filter(|change| !change.is_empty()).collect()
}

/// What the turns of a game need in order to be legal.
#[derive(Default)]
struct Needs {
    /// At least so many.
    rows: u8,
    rounds: u8,
    /// One of these.
    orders: Vec<Order>,
}

impl Needs {
    /// None if the turns are legal under no settings that agree with the `kept` ones.
    fn of(lines: &[TextLine], kept: PartialSettings) -> Option<Needs> {
        let mut needs = Needs::default();
        for order in kept.order.map_or(Order::ALL.to_vec(), |kept| vec![kept]) {
            let largest = PartialSettings {
                rows: Some(*Settings::ROWS.end()),
                rounds: Some(*Settings::ROUNDS.end()),
                order: Some(order),
            };
            let trial = read(lines, kept.or(largest));
            let fault = trial.fault.as_ref().map(|error| error.fault());
            if let None | Some(RecordFault::WrongResult) = fault {
                needs.orders.push(order);
                needs.make_room_for(trial.record.game());
            }
        }
        (!needs.orders.is_empty()).then_some(needs)
    }

    fn make_room_for(&mut self, game: &Game) {
        for (position, turn) in game.history() {
            self.rounds = self.rounds.max(position.round());
            for step in turn.steps() {
                self.rows = self.rows.max(step.target().row().number());
            }
        }
    }

    /// What the line mentions, the turns allow, and the `stated` settings leave open. Of two numbers
    /// for one setting, the first counts that is not the usual one.
    fn allowed_in(&self, line: &TextLine, stated: PartialSettings) -> PartialSettings {
        let mut unusual = PartialSettings::NONE;
        let mut any = PartialSettings::NONE;
        for mention in &line.mentions {
            let allowed = self.allowed(mention.within_limits().open_in(stated));
            unusual = unusual.or(allowed.unlike(Settings::default()));
            any = any.or(allowed);
        }
        unusual.or(any)
    }

    fn allowed(&self, settings: PartialSettings) -> PartialSettings {
        PartialSettings {
            rows: settings.rows.filter(|&rows| rows >= self.rows),
            rounds: settings.rounds.filter(|&rounds| rounds >= self.rounds),
            order: settings.order.filter(|it| self.orders.contains(it)),
        }
    }
}

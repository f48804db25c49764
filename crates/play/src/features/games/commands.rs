//! What people ask of a game. Each command yields the event to add, or none if it has been granted
//! before.

use feldzug_rules::{Side, Turn};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::catalogue::MOST_EVENTS;
use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::Seats;
use crate::host::{Context, Flow, Seated, Shown, WithDetails};
use crate::model::finish::Finished;
use crate::model::game::{Action, Event, GameState, Name};

type Decision = Result<Option<Event>, Refusal>;

/// A turn, as it was sent.
#[derive(Debug, Clone, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewTurn {
    /// The round for which the turn is meant, from 1.
    pub round: u32,
    #[schema(example = "W@e1,e1=P")]
    pub turn: String,
    /// The revision of the game for which the turn is meant.
    pub revision: Option<u32>,
}

/// A `version` is that of the view which the sender saw.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// With both seats, the turn's cells tell the side.
    Turn(NewTurn),
    /// Takes back one's last turn, or asks the friend for that.
    TakeBack {
        version: u32,
    },
    /// The friend accepts or declines; the one who asked can only withdraw.
    TakeBackAnswer {
        accept: bool,
        version: u32,
    },
    /// With both seats and no side named, the side that is to play gives up.
    Resign {
        side: Option<Side>,
    },
    /// The campaigns up to `round` have been watched, as far as they have been fought.
    Seen {
        round: u32,
    },
    Name {
        name: Option<String>,
    },
    /// The last link of a game by post has been copied or sent.
    LinkSent {},
}

impl Command {
    pub(crate) fn carry_out(&self, loaded: Seated, context: &mut Context) -> Flow<Shown> {
        let event = self.decide_at(&loaded.game, loaded.seats, context.given.now)?;
        let owed = event
            .as_ref()
            .and_then(|event| link_owed_after(&loaded.game, event));
        context.add_events(&loaded, event.into_iter().chain(owed));
        Ok(Shown(loaded.id.clone()))
    }

    /// Once a clock has run out, the play is over, even before the host has stored that.
    #[cfg_attr(not(feature = "live"), expect(unused_variables))]
    pub fn decide_at(&self, game: &GameState, seats: Seats, now: i64) -> Decision {
        let event = self.decide(game, seats)?;
        #[cfg(feature = "live")]
        if event.is_some()
            && !matches!(self, Self::Seen { .. } | Self::Name { .. })
            && game.timeout(now).is_some()
        {
            return Err(Refusal::GameOver);
        }
        Ok(event)
    }

    pub fn decide(&self, game: &GameState, seats: Seats) -> Decision {
        let first = game.acting_side(seats)?;
        let event = match *self {
            Self::Turn(ref new) => turn(game, seats, new)?,
            Self::TakeBack { version } => take_back(game, seats, version)?,
            Self::TakeBackAnswer { accept, version } => {
                answer_take_back(game, seats, accept, version)?
            }
            Self::Resign { side } => resign(game, seats, side)?,
            Self::Seen { round } => watch(game, seats, first, round),
            Self::LinkSent {} => game
                .owes_link()
                .then(|| Event::new(first, Action::SendLink)),
            Self::Name { .. } if game.setup().room.is_some() => {
                return Err(RoomFault::NotOrganiser.into());
            }
            Self::Name { ref name } => {
                let name = name.as_deref().unwrap_or_default().parse()?;
                rename(game, first, name)
            }
        };
        if game.version() >= MOST_EVENTS && event.as_ref().is_some_and(can_repeat_for_ever) {
            return Err(Refusal::TooManyChanges(MOST_EVENTS));
        }
        Ok(event)
    }
}

/// Only such events are limited, so that a game which has too many can still be finished.
fn can_repeat_for_ever(event: &Event) -> bool {
    matches!(
        event.action,
        Action::TakeBack | Action::AskTakeBack | Action::Name(_)
    )
}

fn turn(game: &GameState, seats: Seats, new: &NewTurn) -> Decision {
    let round = new.round;
    // A fault in the notation is told last, unless the turn is needed to tell the side.
    let turn = new.turn.parse::<Turn>().map_err(Refusal::BadNotation);
    let side = match seats.only() {
        Some(side) => side,
        None => turn.clone()?.side(),
    };
    if new
        .revision
        .is_some_and(|revision| revision != game.revision())
    {
        return Err(Refusal::Stale);
    }
    let played = game
        .turns_of(side)
        .find(|&(played_in, _)| u32::from(played_in) == round);
    match played {
        Some((_, played)) if turn == Ok(played) => return Ok(None),
        Some(_) => return Err(Refusal::AlreadyPlayed { side, round }),
        None => {}
    }
    if game.outcome().is_some() {
        return Err(Refusal::GameOver);
    }
    if round != u32::from(game.position().round()) || !game.waiting_for().holds(side) {
        return Err(Refusal::OutOfTurn { side, round });
    }
    let turn = turn?;
    game.position().viewed_by(side).check(turn)?;
    Ok(Some(Event::turn(turn)))
}

fn watch(game: &GameState, seats: Seats, side: Side, round: u32) -> Option<Event> {
    let round = u8::try_from(round).unwrap_or(u8::MAX);
    let round = round.min(game.last_campaign());
    if round <= game.seen_by(seats) {
        return None;
    }
    Some(Event::new(side, Action::Seen(round)))
}

fn take_back(game: &GameState, seats: Seats, version: u32) -> Decision {
    if game.asking().is_some_and(|side| seats.holds(side)) {
        return Ok(None);
    }
    check_unchanged_since(game, version)?;
    let action = if game.setup().invited.is_some() {
        Action::AskTakeBack
    } else {
        Action::TakeBack
    };
    Ok(Some(Event::new(game.side_taking_back(seats)?, action)))
}

fn answer_take_back(game: &GameState, seats: Seats, accept: bool, version: u32) -> Decision {
    let side = seats.only().ok_or(Refusal::NoOffer)?;
    let asker = game.asking().ok_or(Refusal::NoOffer)?;
    if accept && asker == side {
        return Err(Refusal::NoOffer);
    }
    check_unchanged_since(game, version)?;
    let event = if accept {
        Event {
            clocks_run_on: game.setup().clock.is_some(),
            ..Event::new(asker, Action::TakeBack)
        }
    } else {
        Event::new(side, Action::DropTakeBack)
    };
    Ok(Some(event))
}

fn check_unchanged_since(game: &GameState, version: u32) -> Result<(), Refusal> {
    if !game.is_play_unchanged_since(version) {
        return Err(Refusal::Stale);
    }
    Ok(())
}

fn resign(game: &GameState, seats: Seats, side: Option<Side>) -> Decision {
    let side = side
        .or(seats.only())
        .or(game.resigned())
        .or(game.waiting_for().sides().next())
        .ok_or(Refusal::GameOver)?;
    if !seats.holds(side) {
        return Err(Refusal::NoSeat);
    }
    if game.resigned() == Some(side) && !game.ended_on_time() {
        return Ok(None);
    }
    if game.outcome().is_some() {
        return Err(Refusal::GameOver);
    }
    Ok(Some(Event::new(side, Action::Resignation)))
}

fn rename(game: &GameState, side: Side, name: Name) -> Option<Event> {
    if *game.name(side) == name {
        return None;
    }
    Some(Event::new(side, Action::Name(name)))
}

/// The open seat, and the events by which a friend takes it `now`. The host checks the invitation.
pub fn join(game: &GameState, name: Name, now: i64) -> Result<(Side, Vec<Event>), Refusal> {
    let side = match game.open_seat() {
        Some(side) => side,
        None if game.is_untaken() => return Err(Refusal::GameOver),
        None => return Err(Refusal::SeatTaken),
    };
    let mut events = vec![Event::new(side, Action::Join)];
    events.extend(rename(game, side, name));
    for event in &mut events {
        event.at = now;
    }
    Ok((side, events))
}

/// Takes the game from the caller, who keeps its result. A running one between friends is ended, so
/// that nobody waits in vain.
pub(crate) fn delete(
    WithDetails(loaded, details): WithDetails<Seated>,
    context: &mut Context,
) -> Flow<()> {
    let game = &loaded.game;
    let seats = loaded.seats;
    let last = match game.side_calling_off(seats) {
        Some(side) => Some(Event::new(side, Action::CallOff)),
        None if game.setup().invited.is_some() && game.outcome().is_none() => {
            resign(game, seats, None)?
        }
        None => None,
    };
    context.add_events(&loaded, last);
    let result = Finished::of(&details.identity, game);
    context.changes.results.extend(result);
    context.changes.is_released = true;
    Ok(())
}

/// If `event` ends a game by post, the event that notes that the friend does not know yet.
fn link_owed_after(game: &GameState, event: &Event) -> Option<Event> {
    if game.setup().post.is_none() || game.outcome().is_some() {
        return None;
    }
    let mut after = game.clone();
    after.apply(event.clone()).ok()?;
    after
        .outcome()
        .map(|_| Event::new(event.side, Action::OweLink))
}

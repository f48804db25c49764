//! Play by post: each player has a game of their own, and the other side's turns arrive in links.

use feldzug_rules::Side;
use serde::{Deserialize, Serialize};

use crate::game::{Action, Event, GameState, Name, Post, Seed, Setup, Shelf, StoredGame};
use crate::host::{Context, Flow, Games, Held, Pause, SeatedOrAmong, Selection, Selects};
use crate::postmark::Postmark;
use crate::protocol::Refusal;
use crate::sides::Seats;
use crate::{link, records};

/// The code of the link to send; none unless this is a game by post.
pub(crate) fn code(game: &GameState) -> Option<String> {
    let Post { key, away } = game.setup().post?;
    let mut record = records::record(game, Seats::default(), None);
    Postmark { key, sender: !away }.stamp(&mut record)?;
    Some(link::code(&record))
}

/// The game in a link, for the player of `side`. What has happened since that side's last turn is yet to be watched.
pub(crate) fn join(code: &str, side: Side, name: Name) -> Result<StoredGame, Refusal> {
    let record = link::read(code)?;
    let mark = Postmark::of(&record).ok_or(Refusal::BadSettings("link: this is no game by post".into()))?;
    let setup = Setup { post: Some(Post { key: mark.key, away: !side }), ..Setup::new(record.game().start(), Seed(0)) };
    let own = if name.get().is_some() { name } else { link::name(&record, side) };
    let mut events: Vec<_> = Event::naming(side, own).chain(Event::naming(!side, link::name(&record, !side))).collect();
    events.extend(record.game().turns().iter().copied().map(Event::turn));
    let last = record.game().history().filter(|(_, turn)| turn.side() == side).last();
    events.extend(last.map(|(before, _)| Event::new(side, Action::Seen(before.round() - 1))));
    events.extend(records::resigned(&record).map(|side| Event::new(side, Action::Resignation)));
    Ok(StoredGame { setup, events })
}

/// How a link fits the game that is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "fit", rename_all = "lowercase")]
pub enum Receipt {
    /// The game now holds all that the link does.
    Current,
    /// The game has gone on since, by so many turns.
    Older { turns: usize },
    /// The link has another turn in this round, or another start.
    Changed { round: u8 },
    /// The link has one's own side play or resign in this round, which did not happen here.
    Ahead { round: u8 },
}

/// The events that a link brings. There are none unless it is `Current`.
pub fn receive(game: &GameState, seats: Seats, code: &str) -> Result<(Receipt, Vec<Event>), Refusal> {
    let (own, record) = (game.acting_side(seats)?, link::read(code)?);
    let (kept, sent) = (&game.revealed, record.game());
    if Postmark::of(&record).zip(game.setup().post).is_none_or(|(mark, post)| mark.key != post.key) {
        return Err(Refusal::BadRequest("this link is of another game".into()));
    }
    let differing =
        kept.history().zip(sent.turns()).find(|((_, kept), sent)| kept != *sent).map(|((before, _), _)| before);
    let news: Vec<_> = sent.history().skip(kept.turns().len()).collect();
    let in_own_name = news.iter().find(|(_, turn)| turn.side() == own).map(|(before, _)| *before);
    let in_own_name = in_own_name.or(records::resigned(&record).filter(|&side| side == own).map(|_| sent.position()));
    let missing = kept.turns().len().saturating_sub(sent.turns().len());
    // A friend may resign without waiting for one's turn.
    let resigns = records::resigned(&record) == Some(!own);
    let receipt = match ((kept.start() != sent.start()).then_some(kept.start()).or(differing), in_own_name) {
        (Some(before), _) => Receipt::Changed { round: before.round() },
        _ if missing > 0 && (!resigns || game.resigned.is_none() && game.outcome().is_some()) => {
            Receipt::Older { turns: missing }
        }
        _ if game.outcome().is_some() => Receipt::Current,
        (_, Some(before)) => Receipt::Ahead { round: before.round() },
        _ => {
            let name = Some(link::name(&record, !own)).filter(|name| *name != game.names[(!own).index()]);
            let renaming = name.filter(|_| !news.is_empty()).into_iter().flat_map(|name| Event::naming(!own, name));
            let turns = news.iter().map(|&(_, turn)| Event::turn(turn));
            let events = renaming.chain(turns).chain(resigns.then(|| Event::new(!own, Action::Resignation)));
            return Ok((Receipt::Current, events.collect()));
        }
    };
    Ok((receipt, Vec::new()))
}

/// A link of a game by post that has been opened.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrival {
    code: String,
}

/// The game that a link belongs to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrived {
    id: String,
    /// The player's own.
    side: Side,
    receipt: Receipt,
}

impl Selects for Arrival {
    fn selection(&self) -> Selection {
        Selection { shelves: &[Shelf::Post], latest_first: true, ..Selection::ALL }
    }
}

impl Arrival {
    /// What is new goes into the latest game that the link fits. Otherwise the latest game with its key is named, if any.
    pub(crate) fn arrive(&self, found: SeatedOrAmong, host: &mut Context) -> Flow<Option<Arrived>> {
        let arrived = |held: &Held| -> Result<_, Refusal> {
            let (receipt, events) = receive(&held.game, held.seats, &self.code)?;
            Ok((Arrived { id: held.id.clone(), side: held.game.acting_side(held.seats)?, receipt }, events))
        };
        match found {
            SeatedOrAmong::Seated(held) => {
                let (arrived, events) = arrived(&held)?;
                host.add_events(&held, events);
                Ok(Some(arrived))
            }
            SeatedOrAmong::Among(Games(library)) => {
                let mut kin =
                    Vec::from_iter(library.games.flatten().filter_map(|(held, _)| Some(arrived(&held).ok()?.0)));
                match kin.iter().position(|it| it.receipt == Receipt::Current) {
                    Some(fitting) => Err(Pause::Elsewhere(kin.swap_remove(fitting).id)),
                    None => Ok(kin.into_iter().next()),
                }
            }
        }
    }
}

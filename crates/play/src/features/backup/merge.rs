//! Merges the games and results of a backup with those that the player has.

use std::collections::BTreeSet;

use feldzug_rules::Side;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::format::{Course, LONGEST_GAME, SavedGame};
use super::secrets;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{Addition, Context, Library, StoredDetails};
use crate::model::game::{Action, Event, GameState, Seed, Setup, StoredGame};
use crate::model::results::Finished;
use crate::model::review::StoredVerdict;

/// What an item of the backup has added.
pub(super) enum Merged {
    Known,
    Game,
    Continued,
    Review,
    Result,
}

/// A game that the player has.
struct OwnGame {
    id: String,
    state: GameState,
    /// Its events are those that a backup would hold.
    details: StoredDetails,
    /// Whether this request has added it, or added to it. A request changes a game only once.
    is_changed: bool,
}

/// The events that tell two versions of a game apart. Watching a campaign does not, nor a name.
fn story(events: &[Event]) -> impl Iterator<Item = &Event> {
    let matters = |event: &&Event| !matches!(event.action, Action::Seen(_) | Action::Name(_));
    events.iter().filter(matters)
}

impl OwnGame {
    /// Whether the two have one setup, and the story of one continues that of the other.
    fn agrees_with(&self, file: &StoredGame) -> bool {
        let setup = Setup {
            seed: file.setup.seed,
            ..*self.state.setup()
        };
        let mut pairs = story(&self.details.events).zip(story(&file.events));
        setup == file.setup
            && pairs.all(|(own, other)| own.side == other.side && own.action == other.action)
    }

    fn has_all_of(&self, file: &StoredGame) -> bool {
        self.agrees_with(file) && story(&self.details.events).count() >= story(&file.events).count()
    }

    /// The events that take it to `end`, the last state of `file`. None if there is no room for
    /// them.
    fn events_to(&self, file: &StoredGame, end: &GameState) -> Option<Vec<Event>> {
        let at = file.events.last()?.at;
        let timed = |side, action| Event {
            at,
            ..Event::new(side, action)
        };
        let mut game = self.state.clone();
        let mut events = Vec::new();
        // The computer may have sealed a turn here that it never played on the other host.
        if let Some(sealed) = game.sealed()
            && game.setup().level(sealed.side()).is_some()
        {
            events.push(timed(sealed.side(), Action::Unseal));
        }
        let known = story(&self.details.events).count();
        events.extend(story(&file.events).skip(known).cloned());
        for event in &events {
            game.apply(event.clone()).ok()?;
        }
        for side in Side::ALL {
            let seen = end.seen_by(Seats::of(side));
            if seen > game.seen_by(Seats::of(side)) {
                events.push(timed(side, Action::Seen(seen)));
            }
            let name = end.name(side);
            if name.get().is_some() && name != game.name(side) {
                events.push(timed(side, Action::Name(name.clone())));
            }
        }
        (self.state.version() as usize + events.len() <= LONGEST_GAME).then_some(events)
    }

    /// Adds these events of the saved game, and its review if that goes further.
    fn extend(
        &mut self,
        saved: SavedGame,
        events: Vec<Event>,
        file: StoredGame,
        context: &mut Context,
    ) -> Merged {
        let judged =
            |verdicts: &[StoredVerdict]| (StoredVerdict::current(verdicts), verdicts.len());
        let is_reviewed =
            !self.is_changed && judged(&saved.verdicts) > judged(&self.details.verdicts);
        let is_continued = !events.is_empty();
        if !is_reviewed && !is_continued {
            return Merged::Known;
        }
        let mut addition = Addition {
            id: self.id.clone(),
            version: self.state.version(),
            events,
            verdicts: Vec::new(),
            record: None,
            updated_at: self.details.updated_at,
        };
        if is_continued {
            addition.record = saved.record();
            addition.updated_at = saved.updated_at;
            self.details.events = file.events;
        }
        if is_reviewed {
            addition.verdicts = saved.verdicts;
        }
        context.changes.additions.push(addition);
        self.is_changed = true;
        if is_continued {
            Merged::Continued
        } else {
            Merged::Review
        }
    }
}

impl SavedGame {
    fn record(&self) -> Option<String> {
        match &self.course {
            Course::Record(record) => Some(record.clone()),
            Course::Played(_) => None,
        }
    }
}

pub(super) struct Merger {
    games: Vec<OwnGame>,
    /// The keys of the results that the player has, of deleted games and of others.
    results: BTreeSet<String>,
    /// A backup holds no seeds, so each restored game draws a new one.
    seeds: ChaCha8Rng,
}

impl Merger {
    pub(super) fn new(library: Library, seed: Seed) -> Self {
        let mut results = BTreeSet::from_iter(library.deleted.iter().flatten().map(Finished::key));
        let mut games = Vec::new();
        for (loaded, details) in library.games.flatten() {
            let finished = Finished::of(&details.identity, &loaded.game);
            results.extend(finished.map(|finished| finished.key()));
            let events = secrets::shown(&loaded.game, &details.events);
            games.push(OwnGame {
                id: loaded.id,
                state: GameState::clone(&loaded.game),
                details: StoredDetails { events, ..details },
                is_changed: false,
            });
        }
        let seeds = ChaCha8Rng::seed_from_u64(seed.0);
        Self {
            games,
            results,
            seeds,
        }
    }

    pub(super) fn add_result(&mut self, finished: Finished, context: &mut Context) -> Merged {
        if !self.results.insert(finished.key()) {
            return Merged::Known;
        }
        context.changes.results.push(finished.keyed());
        Merged::Result
    }

    /// `file` is the saved game's setup with its events, and `end` is its last state.
    pub(super) fn add_game(
        &mut self,
        saved: SavedGame,
        file: StoredGame,
        end: GameState,
        context: &mut Context,
    ) -> Result<Merged, Refusal> {
        let is_same = |own: &&mut OwnGame| own.details.identity == saved.identity;
        let mut same = Vec::from_iter(self.games.iter_mut().filter(is_same));
        // The file has only the record of a live game, and this server has the game itself.
        if same.iter().any(|own| own.state.setup().invited.is_some()) {
            return Ok(Merged::Known);
        }
        if let Some(own) = same.iter_mut().find(|own| own.has_all_of(&file)) {
            return Ok(own.extend(saved, Vec::new(), file, context));
        }
        for own in same {
            if !own.is_changed
                && own.agrees_with(&file)
                && let Some(events) = own.events_to(&file, &end)
            {
                return Ok(own.extend(saved, events, file, context));
            }
        }
        self.add_as_new(saved, file, end, context)?;
        Ok(Merged::Game)
    }

    fn add_as_new(
        &mut self,
        saved: SavedGame,
        file: StoredGame,
        end: GameState,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let seed = Seed(if file.setup.imported {
            0
        } else {
            self.seeds.next_u64()
        });
        let details = StoredDetails {
            record: saved.record(),
            identity: saved.identity,
            created_at: saved.created_at,
            updated_at: saved.updated_at,
            events: file.events,
            verdicts: saved.verdicts,
            rematch: None,
        };
        let added = context.add_stored_game(Setup { seed, ..file.setup }, details.clone())?;
        self.games.push(OwnGame {
            id: added.id.clone(),
            state: end,
            details,
            is_changed: true,
        });
        Ok(())
    }
}

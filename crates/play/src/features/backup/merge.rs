//! Merges the games and results of a backup with those that the player has.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_rules::Side;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::format::{LONGEST_GAME, SavedGame};
use super::secrets;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{Addition, Context, Library, StoredDetails};
use crate::model::finish::Finished;
use crate::model::game::{Action, Event, GameState, Seed, Setup, StoredGame};
use crate::model::review::StoredVerdict;
use crate::model::same_game::{self, Comparison, story};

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
    /// Of an imported game's record.
    fingerprint: Option<String>,
}

/// A game of the backup.
struct FileGame {
    saved: SavedGame,
    /// Its setup and its events.
    stored: StoredGame,
    /// The state that they lead to.
    end: GameState,
}

impl OwnGame {
    /// None unless it is the same game as `file`. Imports with other identities are matched by the
    /// [`Merger`].
    fn compare(&self, file: &FileGame) -> Option<Comparison> {
        if self.state.setup().post.is_some() {
            let by_post = same_game::by_post(&self.state, &file.end);
            if by_post.is_some() {
                return by_post;
            }
        }
        if self.details.identity != file.saved.identity {
            return None;
        }
        same_game::by_identity(self.state.setup(), &self.details.events, &file.stored)
    }

    /// What has been played in `file` beyond this game.
    fn further_play(&self, file: &FileGame) -> Vec<Event> {
        let events = story(&file.stored.events);
        if self.state.setup().post.is_none() {
            return events
                .skip(story(&self.details.events).count())
                .cloned()
                .collect();
        }
        // A game by post may have reached the same turns through other links.
        let (turns, others): (Vec<_>, Vec<_>) = events
            .cloned()
            .partition(|event| matches!(event.action, Action::Turn(_)));
        let new_turns = turns.into_iter().skip(self.state.revealed().turns().len());
        new_turns.chain(others).collect()
    }

    /// The events that take it as far as `file`. None if that cannot be done.
    fn events_to(&self, file: &FileGame) -> Option<Vec<Event>> {
        let end = &file.end;
        let at = file.stored.events.last()?.at;
        let timed = |side, action| Event {
            at,
            ..Event::new(side, action)
        };
        let mut game = self.state.clone();
        let mut events = Vec::new();
        // Names come first, so that new turns are played under them.
        for side in Side::ALL {
            let name = end.name(side);
            if name.get().is_some() && name != game.name(side) {
                events.push(timed(side, Action::Name(name.clone())));
            }
        }
        // The computer may have sealed a turn here that it never played on the other host.
        if let Some(sealed) = game.sealed()
            && game.setup().level(sealed.side()).is_some()
        {
            events.push(timed(sealed.side(), Action::Unseal));
        }
        events.extend(self.further_play(file));
        for event in &events {
            game.apply(event.clone()).ok()?;
        }
        for side in Side::ALL {
            let seen = end.seen_by(Seats::of(side));
            if seen > game.seen_by(Seats::of(side)) {
                events.push(timed(side, Action::Seen(seen)));
            }
        }
        if let Some(post) = end.setup().post
            && end.owes_link()
        {
            events.push(timed(!post.away, Action::OweLink));
        }
        (self.state.version() as usize + events.len() <= LONGEST_GAME).then_some(events)
    }

    /// Adds these events of the saved game, and its review if that goes further.
    fn extend(&mut self, file: FileGame, events: Vec<Event>, context: &mut Context) -> Merged {
        let saved = file.saved;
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
            addition.record = saved.record().map(str::to_owned);
            addition.updated_at = saved.updated_at;
            self.details.events = file.stored.events;
            self.state = file.end;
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

pub(super) struct Merger {
    games: Vec<OwnGame>,
    /// The keys of the results that the player has, of deleted games and of others.
    results: BTreeSet<String>,
    /// For each fingerprint, how many imports the file has had with it so far.
    imports: BTreeMap<String, usize>,
    /// A backup holds no seeds, so each restored game draws a new one.
    seeds: ChaCha8Rng,
}

impl Merger {
    pub(super) fn new(library: Library, imports: BTreeMap<String, usize>, seed: Seed) -> Self {
        let mut results = BTreeSet::from_iter(library.deleted.iter().flatten().map(Finished::key));
        let mut games = Vec::new();
        for (loaded, details) in library.games.flatten() {
            let finished = Finished::of(&details.identity, &loaded.game);
            results.extend(finished.map(|finished| finished.key()));
            let events = secrets::shown(&loaded.game, &details.events);
            games.push(OwnGame {
                id: loaded.id,
                state: GameState::clone(&loaded.game),
                fingerprint: details.record.as_deref().map(same_game::fingerprint),
                details: StoredDetails { events, ..details },
                is_changed: false,
            });
        }
        let seeds = ChaCha8Rng::seed_from_u64(seed.0);
        Self {
            games,
            results,
            imports,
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

    /// `stored` is the saved game's setup with its events, and `end` is its last state.
    pub(super) fn add_game(
        &mut self,
        saved: SavedGame,
        stored: StoredGame,
        end: GameState,
        context: &mut Context,
    ) -> Result<Merged, Refusal> {
        let file = FileGame { saved, stored, end };
        // The file has only the record of a live game, and this server has the game itself.
        let is_live_here = |own: &OwnGame| {
            own.details.identity == file.saved.identity && own.state.setup().invited.is_some()
        };
        if self.games.iter().any(is_live_here) {
            return Ok(Merged::Known);
        }
        match self.find_same(&file) {
            Some((index, events)) => Ok(self.games[index].extend(file, events, context)),
            None => {
                self.add_as_new(file, context)?;
                Ok(Merged::Game)
            }
        }
    }

    /// The index of the player's game that is the same as `file`, and the events that it lacks.
    fn find_same(&mut self, file: &FileGame) -> Option<(usize, Vec<Event>)> {
        let fingerprint = file.saved.record().map(same_game::fingerprint);
        let is_equal_import =
            |own: &OwnGame| fingerprint.is_some() && own.fingerprint == fingerprint;
        let (equals, mut others): (Vec<_>, Vec<_>) = self
            .games
            .iter()
            .enumerate()
            .partition(|(_, own)| is_equal_import(own));
        if let Some(fingerprint) = &fingerprint {
            // The file's first copy of a record is the player's first, its second their second.
            let copies = self.imports.entry(fingerprint.clone()).or_default();
            *copies = copies.saturating_add(1);
            if let Some((index, _)) = equals.get(*copies - 1) {
                return Some((*index, Vec::new()));
            }
        }
        // Two games of one backup stay two, and the game with the same identity is tried first.
        let has_identity = |own: &OwnGame| own.details.identity == file.saved.identity;
        others.retain(|(_, own)| has_identity(own) || !own.is_changed);
        others.sort_by_key(|(_, own)| !has_identity(own));
        let is_known = |(_, own): &&(usize, &OwnGame)| own.compare(file) == Some(Comparison::Known);
        if let Some((index, _)) = others.iter().find(is_known) {
            return Some((*index, Vec::new()));
        }
        let mut behind = others
            .into_iter()
            .filter(|(_, own)| !own.is_changed && own.compare(file).is_some());
        behind.find_map(|(index, own)| Some((index, own.events_to(file)?)))
    }

    fn add_as_new(&mut self, file: FileGame, context: &mut Context) -> Result<(), Refusal> {
        let FileGame {
            saved,
            stored: file,
            end,
        } = file;
        let seed = Seed(if file.setup.imported {
            0
        } else {
            self.seeds.next_u64()
        });
        let details = StoredDetails {
            record: saved.record().map(str::to_owned),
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
            fingerprint: details.record.as_deref().map(same_game::fingerprint),
            details,
            is_changed: true,
        });
        Ok(())
    }
}

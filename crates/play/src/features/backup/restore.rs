//! Checks a backup, and adds what a player lacks of it. Both go a part at a time.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_rules::Side;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Course, Item, Kept, LONGEST_GAME};
use super::secrets;
use crate::base::catalogue::LARGEST_PART;
use crate::base::protocol::{BadBackup, Refusal};
use crate::base::sides::Seats;
use crate::host::Adding;
use crate::host::{Addition, Context, Flow, Games, LoadedGame, Selection, Selects, StoredDetails};
use crate::model::game::{Action, Event, GameState, Seed, Setup, StoredGame};
use crate::model::results::Finished;
use crate::model::review::StoredVerdict;

/// Some lines of a backup.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BackupPart"))]
pub(crate) struct Part {
    lines: Vec<String>,
    /// How many lines stand above them, and how many entries those hold.
    above: u32,
    entries: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Inspected {
    /// How many the file has up to the end of this part.
    entries: usize,
    /// If the part's last entry ends the file, what the browser kept.
    #[cfg_attr(test, ts(type = "Record<string, unknown> | null"))]
    browser: Option<BTreeMap<String, Value>>,
}

/// What a part has added.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Restored {
    games: usize,
    /// The games that were here, and go further now.
    continued: usize,
    /// Of other games that were here.
    reviews: usize,
    /// Of deleted games.
    results: usize,
    /// What the file holds only as bytes.
    unreadable: usize,
}

impl Selects for Part {
    fn selection(&self) -> Result<Selection, Refusal> {
        let keys = self
            .items()?
            .1
            .into_iter()
            .flat_map(|(_, item)| match item {
                Item::Game(kept) => vec![kept.identity],
                Item::Result(finished) => vec![finished.key(), finished.identity().to_owned()],
                Item::Unreadable(_) | Item::Browser(_) => Vec::new(),
            });
        Ok(Selection::Keys {
            keys: keys.collect(),
        })
    }
}

/// A game that the player has.
struct Version {
    loaded: LoadedGame,
    details: StoredDetails,
    /// Whether this part has added to it, or added it.
    is_changed: bool,
}

/// The events that tell two versions of a game apart. Neither watching nor a name does.
fn story(events: &[Event]) -> impl Iterator<Item = &Event> {
    events
        .iter()
        .filter(|event| !matches!(event.action, Action::Seen(_) | Action::Name(_)))
}

impl Version {
    /// How many events of its story the game in the file has more, or less. None if the two have
    /// parted.
    fn lead_of(&self, file: &StoredGame) -> Option<isize> {
        let is_same =
            |(one, other): (&Event, &Event)| (one.side, &one.action) == (other.side, &other.action);
        let (own, setup) = (
            &self.details.events,
            Setup {
                seed: file.setup.seed,
                ..*self.loaded.game.setup()
            },
        );
        let lead = story(&file.events).count().cast_signed() - story(own).count().cast_signed();
        (setup == file.setup && story(own).zip(story(&file.events)).all(is_same)).then_some(lead)
    }

    /// The events that take it to `end`, where the `file` is. None if there is no room for them.
    fn events_to(&self, file: &StoredGame, end: &GameState) -> Option<Vec<Event>> {
        let (mut game, at) = (GameState::clone(&self.loaded.game), file.events.last()?.at);
        let sealed = game
            .sealed
            .map(|turn| turn.side())
            .filter(|&side| game.setup().level(side).is_some());
        let unseal = sealed.map(|side| Event {
            at,
            ..Event::new(side, Action::Unseal)
        });
        let mut events = Vec::from_iter(unseal);
        events.extend(
            story(&file.events)
                .skip(story(&self.details.events).count())
                .cloned(),
        );
        events
            .iter()
            .try_for_each(|event| game.apply(event.clone()))
            .ok()?;
        for side in Side::ALL {
            let (seen, name) = (end.seen_by(Seats::of(side)), &end.names[side.index()]);
            let watching = (seen > game.seen_by(Seats::of(side))).then_some(Action::Seen(seen));
            let naming = (name.get().is_some() && *name != game.names[side.index()])
                .then(|| Action::Name(name.clone()));
            events.extend(watching.into_iter().chain(naming).map(|action| Event {
                at,
                ..Event::new(side, action)
            }));
        }
        (self.loaded.game.version() as usize + events.len() <= LONGEST_GAME).then_some(events)
    }
}

impl Part {
    /// How many entries there are up to its end, and its items, each with the number of its line.
    fn items(&self) -> Result<(usize, Vec<(usize, Item)>), Refusal> {
        if self.lines.len() > LARGEST_PART {
            return Err(Refusal::TooManyGames(LARGEST_PART));
        }
        let (mut entries, mut items) = (self.entries as usize, Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            let number = (self.above as usize).saturating_add(index + 1);
            if let Some(item) =
                Item::read(line, entries).map_err(|fault| Refusal::BadBackup(fault, number))?
            {
                entries = entries.saturating_add(1);
                items.extend(item.map(|item| (number, item)));
            }
        }
        Ok((entries, items))
    }

    pub(crate) fn inspect(&self) -> Result<Inspected, Refusal> {
        let (entries, mut items) = self.items()?;
        if let Some((line, _)) = items.iter().find(|(_, item)| !item.is_sound()) {
            return Err(Refusal::BadBackup(BadBackup::Impossible, *line));
        }
        let browser = items.pop().and_then(|(_, item)| {
            if let Item::Browser(kept) = item {
                Some(kept)
            } else {
                None
            }
        });
        Ok(Inspected { entries, browser })
    }

    /// It trusts no earlier inspection.
    pub(crate) fn restore(
        &self,
        Adding(Games(library)): Adding<Games>,
        context: &mut Context,
    ) -> Flow<Restored> {
        let mut known = BTreeSet::from_iter(library.deleted.iter().flatten().map(Finished::key));
        let mut versions = Vec::new();
        for (loaded, details) in library.games.flatten() {
            known.extend(
                Finished::of(&details.identity, &loaded.game).map(|finished| finished.key()),
            );
            let events = secrets::shown(&loaded.game, &details.events);
            versions.push(Version {
                loaded,
                details: StoredDetails { events, ..details },
                is_changed: false,
            });
        }
        let seeds = ChaCha8Rng::seed_from_u64(context.seed().0);
        let mut restore = Restore {
            versions,
            seeds,
            added: Restored::default(),
            context,
        };
        for (line, item) in self.items()?.1 {
            let (impossible, mut is_added) =
                (Refusal::BadBackup(BadBackup::Impossible, line), false);
            match item {
                Item::Game(kept) => {
                    let (game, end) = kept.replay().ok_or(impossible)?;
                    is_added = restore.game(*kept, game, end)?;
                }
                Item::Result(_) if !item.is_sound() => return Err(impossible.into()),
                Item::Result(finished) if known.insert(finished.key()) => {
                    restore.context.changes.results.push(finished.keyed());
                    (restore.added.results, is_added) = (restore.added.results + 1, true);
                }
                Item::Unreadable(_) => restore.added.unreadable += 1,
                Item::Result(_) | Item::Browser(_) => {}
            }
            restore.context.changes.bytes +=
                usize::from(is_added) * self.lines[line - self.above as usize - 1].len();
        }
        Ok(restore.added)
    }
}

struct Restore<'a> {
    versions: Vec<Version>,
    seeds: ChaCha8Rng,
    added: Restored,
    context: &'a mut Context,
}

impl Restore<'_> {
    /// Tells whether anything of it was new.
    fn game(&mut self, kept: Kept, file: StoredGame, end: GameState) -> Result<bool, Refusal> {
        let Kept {
            identity,
            created_at,
            updated_at,
            course,
            verdicts,
        } = kept;
        let record = if let Course::Record(record) = course {
            Some(record)
        } else {
            None
        };
        let mut kin = Vec::from_iter(
            self.versions
                .iter_mut()
                .filter(|it| it.details.identity == identity),
        );
        if kin
            .iter()
            .any(|it| it.loaded.game.setup().invited.is_some())
        {
            return Ok(false);
        }
        let has_all = kin
            .iter()
            .position(|it| it.lead_of(&file).is_some_and(|lead| lead <= 0));
        let behind = || {
            let mut open = kin
                .iter()
                .enumerate()
                .filter(|(_, it)| !it.is_changed && it.lead_of(&file).is_some());
            open.find_map(|(index, it)| Some((index, it.events_to(&file, &end)?)))
        };
        let Some((index, events)) = has_all.map(|index| (index, Vec::new())).or_else(behind) else {
            let seed = Seed(if file.setup.imported {
                0
            } else {
                self.seeds.next_u64()
            });
            let details = || StoredDetails {
                identity: identity.clone(),
                events: file.events.clone(),
                ..StoredDetails::default()
            };
            let stored = StoredDetails {
                created_at,
                updated_at,
                record,
                verdicts,
                ..details()
            };
            let id = self
                .context
                .add_stored_game(Setup { seed, ..file.setup }, stored)?
                .id
                .clone();
            let loaded = LoadedGame {
                id,
                game: end.into(),
                seats: Seats::default(),
                kept_by: Seats::default(),
            };
            self.versions.push(Version {
                loaded,
                details: details(),
                is_changed: true,
            });
            self.added.games += 1;
            return Ok(true);
        };
        let own = &mut kin[index];
        let judged =
            |verdicts: &[StoredVerdict]| (StoredVerdict::current(verdicts), verdicts.len());
        let is_reviewed = !own.is_changed && judged(&verdicts) > judged(&own.details.verdicts);
        let is_continued = !events.is_empty();
        if !is_reviewed && !is_continued {
            return Ok(false);
        }
        self.context.changes.additions.push(Addition {
            id: own.loaded.id.clone(),
            version: own.loaded.game.version(),
            events,
            verdicts: if is_reviewed { verdicts } else { Vec::new() },
            record: record.filter(|_| is_continued),
            updated_at: if is_continued {
                updated_at
            } else {
                own.details.updated_at
            },
        });
        own.is_changed = true;
        if is_continued {
            own.details.events = file.events;
        }
        *(if is_continued {
            &mut self.added.continued
        } else {
            &mut self.added.reviews
        }) += 1;
        Ok(true)
    }
}

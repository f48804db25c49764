//! A player's results, and the rung of the ladder that fits them.

use std::collections::BTreeMap;

use feldzug_engine::Level;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::LISTED_GAMES;
use crate::base::protocol::Refusal;
use crate::host::{Context, Flow, Games, Library, Selection, Selects};
use crate::model::finish::{Finish, Finished};
use crate::model::game::Category;
use crate::model::ladder;
use crate::model::results::Results;

/// The last `take` games against the computer, and the results of all that were deleted.
fn against_the_computer(take: u32) -> Selection {
    Selection::Latest {
        categories: &[Category::Computer],
        skip: 0,
        take,
        deleted: true,
    }
}

/// The finishes, the oldest first, and how many cannot be read. A game counts once its end has been
/// watched. It counts only once, also if it was deleted and has come back.
fn finishes_in(library: Library) -> (Vec<Finish>, usize) {
    let mut found = library.deleted;
    for game in library.games {
        match game {
            Ok((loaded, _)) if loaded.game.has_unwatched(loaded.seats) => {}
            Ok((loaded, details)) => {
                found.extend(Finished::of(&details.identity, &loaded.game).map(Ok));
            }
            Err(unreadable) => found.push(Err(unreadable)),
        }
    }
    let unreadable = found.iter().filter(|found| found.is_err()).count();
    let mut by_time = BTreeMap::new();
    for finished in found.into_iter().flatten() {
        by_time.insert((finished.played_at, finished.key()), finished.finish);
    }
    (by_time.into_values().collect(), unreadable)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct OwnResults {}

impl Selects for OwnResults {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(against_the_computer(u32::MAX))
    }
}

impl OwnResults {
    pub(crate) fn view(&self, Games(library): Games, _: &mut Context) -> Flow<Results> {
        let (finishes, unreadable) = finishes_in(library);
        let mut results = Results::new(&finishes);
        results.unreadable = unreadable;
        Ok(results)
    }
}

/// Asks for the player's place on the ladder.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LadderQuestion {
    /// Where a player without results begins.
    begin: Level,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LadderPlace {
    /// The index of the rung that fits.
    rung: usize,
    /// Whether one of these games against the computer was won.
    has_won: bool,
}

impl Selects for LadderQuestion {
    /// Play waits for this answer, so it reads no more games than the first screen's list does.
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(against_the_computer(LISTED_GAMES))
    }
}

impl LadderQuestion {
    pub(crate) fn place(&self, Games(library): Games, _: &mut Context) -> Flow<LadderPlace> {
        let (finishes, _) = finishes_in(library);
        let climbs = Vec::from_iter(finishes.iter().filter_map(Finish::climb));
        Ok(LadderPlace {
            rung: ladder::fitting(&climbs, self.begin),
            has_won: finishes.iter().any(Finish::is_won),
        })
    }
}

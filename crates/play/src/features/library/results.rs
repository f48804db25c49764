//! A player's results, and the easier game that is offered after several losses.

use std::collections::BTreeMap;

use feldzug_engine::Level;
use feldzug_rules::{House, Outcome};
use serde::{Deserialize, Serialize};

use crate::base::catalogue::LARGEST_HEAD_START;
use crate::base::protocol::Refusal;
use crate::host::{Context, Flow, Games, Library, Selection, Selects, Watched};
use crate::model::game::Category;
use crate::model::head_start;
use crate::model::results::{Finished, Results};

/// After so many losses running against one level, an easier game is offered.
const LOSSES_RUNNING: usize = 3;
/// That game's head start is so many points larger.
const MORE_HEAD_START: i32 = 5;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct OwnResults {}

impl Selects for OwnResults {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Latest {
            categories: &[Category::Computer],
            skip: 0,
            take: u32::MAX,
            deleted: true,
        })
    }
}

/// A game counts once its end has been watched. It counts only once, also if it was deleted and has
/// come back.
fn results_in(library: Library) -> Results {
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
    let mut results = Results::new(&Vec::from_iter(by_time.into_values()));
    results.unreadable = unreadable;
    results
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EasierGame {
    losses: usize,
    /// The level below, if there is one.
    below: Option<Level>,
    /// The player's head start for another game against the same level.
    head_start: i32,
}

impl OwnResults {
    pub(crate) fn view(&self, Games(library): Games, _: &mut Context) -> Flow<Results> {
        Ok(results_in(library))
    }

    /// Null unless the game is the last of several losses against a level.
    pub(crate) fn easier_game(
        &self,
        (Watched(loaded), Games(library)): (Watched, Games),
        _: &mut Context,
    ) -> Flow<Option<EasierGame>> {
        let setup = loaded.game.setup();
        let Some((side, level)) = setup.against_computer() else {
            return Ok(None);
        };
        let is_usual = setup.variant.is_none() && setup.start.settings().house() == House::USUAL;
        let is_lost = loaded.game.outcome() == Some(Outcome::Win(!side));
        let losses = results_in(library).losses;
        if !is_usual || !is_lost || !loaded.seats.holds(side) || losses < LOSSES_RUNNING {
            return Ok(None);
        }
        let had = head_start::of(setup.start).unwrap_or(0) * side.sign();
        Ok(Some(EasierGame {
            losses,
            below: Level::ALL
                .iter()
                .copied()
                .take_while(|&it| it != level)
                .last(),
            head_start: (had.max(0) + MORE_HEAD_START).min(LARGEST_HEAD_START.into()),
        }))
    }
}

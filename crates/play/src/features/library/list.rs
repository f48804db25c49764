//! The list of a player's games.

use serde::{Deserialize, Serialize};

use crate::base::catalogue::LISTED_GAMES;
use crate::base::protocol::Refusal;
use crate::host::{Context, Flow, Games, Selection, Selects};
use crate::model::game::Category;
use crate::views::GameSummary;

/// The games that were played last, without the first `skip` of them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing {
    /// Whether imported games are listed too.
    imported: bool,
    skip: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listed {
    games: Vec<GameSummary>,
    /// How many more would be in this list, if they could be read.
    unreadable: usize,
    /// Whether older games may follow.
    more: bool,
}

impl Selects for Listing {
    fn selection(&self) -> Result<Selection, Refusal> {
        let played = &[Category::Computer, Category::People, Category::Post];
        Ok(Selection::Latest {
            categories: if self.imported {
                &Category::ALL
            } else {
                played
            },
            skip: self.skip,
            take: LISTED_GAMES,
            deleted: false,
        })
    }
}

impl Listing {
    pub(crate) fn list(&self, Games(library): Games, _: &mut Context) -> Flow<Listed> {
        let mut games = Vec::new();
        let mut unreadable = 0;
        for game in library.games {
            let Ok((loaded, details)) = game else {
                unreadable += 1;
                continue;
            };
            let seconds = details.updated_at / 1000;
            games.push(GameSummary::new(
                &loaded.game,
                &loaded.id,
                loaded.seats,
                seconds,
            ));
        }
        let more = games.len() + unreadable >= LISTED_GAMES as usize;
        Ok(Listed {
            games,
            unreadable,
            more,
        })
    }
}

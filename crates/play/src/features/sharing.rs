//! What Share gives, and what an opened link shows.

use feldzug_rules::{Game, Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::protocol::{Refusal, parse};
use crate::base::sides::PerSide;
use crate::features::challenges::table;
use crate::features::challenges::table::{Entry, Refused};
use crate::model::challenge;
use crate::model::link::{PUZZLE_TAG, code, players, read};
use crate::model::lots::Lots;
use crate::model::postmark::Postmark;
use crate::model::records;
use crate::model::records::player_tag;
use crate::model::variant;
use crate::model::variant::Variant;
use crate::views::{ChallengeView, Replay};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ShareRequest {
    /// Where the turns begin.
    position: String,
    turns: Option<Vec<String>>,
    resigned: Option<Side>,
    /// Whether that side ran out of time.
    #[serde(rename = "onTime")]
    on_time: Option<bool>,
    /// Names or levels.
    players: Option<PerSide<Option<String>>>,
    variant: Option<String>,
    /// The date of a daily puzzle, or an empty text for any other.
    puzzle: Option<String>,
    lots: Option<Lots>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shared {
    code: String,
    record: String,
}

impl ShareRequest {
    pub fn view(&self) -> Result<Shared, Refusal> {
        let mut record = Record::new(Game::new(parse::position(&self.position)?));
        for turn in self.turns.iter().flatten() {
            record.play(turn.parse().map_err(Refusal::BadNotation)?)?;
        }
        let player = |side| {
            (
                player_tag(side),
                self.players
                    .as_ref()
                    .and_then(|players| players.of(side).as_ref()),
            )
        };
        for (name, value) in Side::ALL.map(player).into_iter().chain([
            (PUZZLE_TAG, self.puzzle.as_ref()),
            (variant::TAG, self.variant.as_ref()),
        ]) {
            value.map(|value| record.set_tag(name, value));
        }
        self.lots
            .into_iter()
            .for_each(|lots| lots.stamp(&mut record));
        records::end(&mut record, self.resigned, self.on_time == Some(true));
        Ok(Shared {
            code: code(&record),
            record: record.to_string(),
        })
    }
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    pub code: String,
}

/// What a link holds.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Linked {
    #[serde(flatten)]
    replay: Replay,
    /// Names or levels.
    players: PerSide<Option<String>>,
    resigned: Option<Side>,
    on_time: bool,
    post: Option<Postmark>,
    /// Left's lead at the start; null for a position that was set up.
    head_start: Option<i32>,
    variant: Option<Variant>,
    /// The date of a daily puzzle, or an empty text for any other.
    puzzle: Option<String>,
    lots: Option<Lots>,
    challenge: Option<ChallengeView>,
    /// If the link has turns of the person in that challenge, one of these two.
    entry: Option<Entry>,
    refused: Option<Refused>,
}

impl Link {
    pub fn view(&self) -> Result<Linked, Refusal> {
        let record = read(&self.code)?;
        let challenge = challenge::in_record(&record);
        let judged = challenge.and_then(|challenge| table::judge(&challenge, &record));
        Ok(Linked {
            lots: Lots::in_record(&record),
            challenge: challenge.map(ChallengeView::from),
            entry: judged.clone().and_then(Result::ok),
            refused: judged.and_then(Result::err),
            replay: Replay::new(record.game().start(), record.game().turns())?,
            players: players(&record),
            resigned: record.resigned(),
            on_time: record.is_lost_on_time(),
            post: Postmark::of(&record),
            head_start: crate::model::head_start::of(record.game().start()),
            variant: Variant::in_record(&record),
            puzzle: record.tag(PUZZLE_TAG).map(str::to_owned),
        })
    }
}

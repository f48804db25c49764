//! What Share gives, and what an opened link shows.

use feldzug_rules::{Game, Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::protocol::{Refusal, parse};
use crate::base::sides::PerSide;
use crate::host::{Context, FactSelection, Flow, Known, SelectsFacts};
use crate::model::challenge;
use crate::model::entry::{self, Entry, Refused};
use crate::model::facts::Topic;
use crate::model::game::Winner;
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
    decided: Option<Winner>,
    /// Names or levels.
    players: Option<PerSide<Option<String>>>,
    variant: Option<String>,
    /// The date of a daily puzzle, or an empty text for any other.
    puzzle: Option<String>,
    lots: Option<Lots>,
    /// Whether this is the caller's own attempt at that challenge. It is then marked if the engine
    /// has helped before its end.
    #[serde(rename = "isOwn")]
    is_own: Option<bool>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shared {
    code: String,
    record: String,
}

impl SelectsFacts for ShareRequest {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of(
            self.own_challenge(&self.record()?).map(Topic::Challenge),
        ))
    }
}

impl ShareRequest {
    pub(crate) fn share(&self, Known(facts): Known, _: &mut Context) -> Flow<Shared> {
        let mut record = self.record()?;
        if let Some(lots) = self.lots
            && let Some(challenge) = self.own_challenge(&record)
            && facts.is_after_help(&challenge, record.game().turns())
        {
            Lots {
                helped: true,
                ..lots
            }
            .stamp(&mut record);
        }
        Ok(Shared {
            code: code(&record),
            record: record.to_string(),
        })
    }

    /// The code of the challenge that the record is the caller's own attempt at.
    fn own_challenge(&self, record: &Record) -> Option<String> {
        let challenge = challenge::in_record(record).filter(|_| self.is_own == Some(true))?;
        Some(challenge::code(&challenge))
    }

    fn record(&self) -> Result<Record, Refusal> {
        let mut record = Record::new(Game::new(parse::position(&self.position)?));
        for turn in self.turns.iter().flatten() {
            record.play(turn.parse().map_err(Refusal::BadNotation)?)?;
        }
        let players = self.players.clone().unwrap_or_default();
        let tags = [
            (player_tag(Side::Left), &players.left),
            (player_tag(Side::Right), &players.right),
            (PUZZLE_TAG, &self.puzzle),
            (variant::TAG, &self.variant),
        ];
        for (name, value) in tags {
            if let Some(value) = value {
                // Only a tag's name can be refused, and these names are valid.
                record.set_tag(name, value).ok();
            }
        }
        if let Some(lots) = self.lots {
            lots.stamp(&mut record);
        }
        records::end(&mut record, self.resigned, self.on_time == Some(true));
        if let Some(winner) = self.decided {
            record.decide(winner.into());
        }
        Ok(record)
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
    decided: Option<Winner>,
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
        let judged = challenge.and_then(|challenge| entry::judge(&challenge, &record));
        Ok(Linked {
            lots: Lots::in_record(&record),
            challenge: challenge.map(ChallengeView::from),
            entry: judged.clone().and_then(Result::ok),
            refused: judged.and_then(Result::err),
            replay: Replay::new(record.game().start(), record.game().turns())?,
            players: players(&record),
            resigned: record.resigned(),
            on_time: record.is_lost_on_time(),
            decided: record.decision().map(Winner::from),
            post: Postmark::of(&record),
            head_start: crate::model::head_start::of(record.game().start()),
            variant: Variant::in_record(&record),
            puzzle: record.tag(PUZZLE_TAG).map(str::to_owned),
        })
    }
}

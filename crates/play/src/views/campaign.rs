//! A campaign, clash by clash.

use feldzug_rules::{Breakthrough, Campaign, Cell, Clash, RowFight, Side};
use serde::Serialize;

use crate::base::sides::PerSide;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CampaignView {
    rows: Vec<RowFightView>,
    points: PerSide<u16>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowFightView {
    row: u8,
    clashes: Vec<Clash>,
    /// Who reaches the enemy base.
    through: Option<Through>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Through {
    side: Side,
    cells: Vec<Cell>,
    /// What each of them scores.
    scores: Vec<u16>,
    points: u16,
}

impl From<Campaign> for CampaignView {
    fn from(campaign: Campaign) -> Self {
        Self {
            rows: campaign.rows.iter().map(row).collect(),
            points: PerSide::from_fn(|side| campaign.points(side)),
        }
    }
}

fn row(fight: &RowFight) -> RowFightView {
    RowFightView {
        row: fight.row.number(),
        clashes: fight.clashes.clone(),
        through: fight.through.as_ref().map(through),
    }
}

fn through(through: &Breakthrough) -> Through {
    Through {
        side: through.side,
        cells: through.cells.to_vec(),
        scores: through.scores.clone(),
        points: through.points(),
    }
}

//! A campaign, clash by clash.

use std::collections::BTreeMap;

use feldzug_rules::{Breakthrough, Campaign, Cell, Clash, RowFight, Side};
use serde::Serialize;

use crate::base::sides::PerSide;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CampaignView {
    rows: Vec<RowFightView>,
    points: PerSide<u16>,
    /// What becomes of each unit, by the cell that it marches from.
    fates: BTreeMap<Cell, Fate>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Fate {
    Through,
    Falls,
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
            fates: fates(&campaign),
        }
    }
}

/// Whoever fights falls, unless it is among those that get through.
fn fates(campaign: &Campaign) -> BTreeMap<Cell, Fate> {
    let mut fates = BTreeMap::new();
    for fight in &campaign.rows {
        for clash in &fight.clashes {
            fates.insert(clash.left, Fate::Falls);
            fates.insert(clash.right, Fate::Falls);
        }
        if let Some(through) = &fight.through {
            fates.extend(through.cells.iter().map(|&cell| (cell, Fate::Through)));
        }
    }
    fates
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

//! A campaign, clash by clash.

use feldzug_rules::{Breakthrough, Campaign, Cell, Clash, RowFight, Side};
use serde::Serialize;

use crate::sides::PerSide;
use crate::text::Text;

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
    clashes: Vec<ClashView>,
    /// Who reaches the enemy base.
    through: Option<Through>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClashView {
    left: Text<Cell>,
    right: Text<Cell>,
    /// With none, both die.
    winner: Option<Text<Side>>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Through {
    side: Text<Side>,
    cells: Vec<Text<Cell>>,
    each: u16,
    points: u16,
}

impl From<Campaign> for CampaignView {
    fn from(campaign: Campaign) -> Self {
        Self { rows: campaign.rows.iter().map(row).collect(), points: PerSide::from_fn(|side| campaign.points(side)) }
    }
}

fn row(fight: &RowFight) -> RowFightView {
    RowFightView {
        row: fight.row.number(),
        clashes: fight.clashes.iter().map(clash).collect(),
        through: fight.through.as_ref().map(through),
    }
}

fn clash(clash: &Clash) -> ClashView {
    ClashView { left: Text(clash.left), right: Text(clash.right), winner: clash.winner.map(Text) }
}

fn through(through: &Breakthrough) -> Through {
    Through {
        side: Text(through.side),
        cells: through.cells.iter().copied().map(Text).collect(),
        each: through.each,
        points: through.points(),
    }
}

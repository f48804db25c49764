//! What the page says of the reason for a turn.

use feldzug_engine::Basis;
use feldzug_rules::{Element, Formation, Position, Row, Side, Turn};
use serde::Serialize;

use super::PlayedTurn;

/// What a turn makes of the whole round.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stake {
    /// The points of the turn's side in the campaign, less the enemy's.
    net: i32,
    /// What `net` rests on. `final`: the turn has the last word. `floor`: no reply that Classic can
    /// draw gives less. `reply`: it holds after that one reply. `standing`: it holds against the
    /// enemy as it stands.
    #[cfg_attr(test, ts(type = r#""final" | "floor" | "reply" | "standing""#))]
    basis: &'static str,
    /// Whether this is the last round, and `net` wins the game.
    wins: bool,
    /// The reply after which `net` holds.
    reply: Option<PlayedTurn>,
}

impl Stake {
    pub(crate) fn new(
        position: Position,
        turn: Turn,
        reply: Option<Turn>,
        net: i32,
        basis: Basis,
    ) -> Self {
        let is_last_round = position.round() == position.settings().rounds();
        let lead = position.margin() * turn.side().sign();
        let basis = match basis {
            Basis::Final => "final",
            Basis::Floor => "floor",
            Basis::Reply => "reply",
            Basis::Standing => "standing",
        };
        Self {
            net,
            basis,
            wins: is_last_round && net > -lead,
            reply: PlayedTurn::reply(position, turn, reply),
        }
    }
}

/// What one's own units do in a row, against the enemy as it stands.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RowStory {
    /// How many get through; negative, how many of the enemy's do.
    through: i8,
    /// All the enemy's units there, if none of them gets through.
    stopped: Vec<Element>,
    /// One's own unit that stops them, if one does it alone.
    by: Option<Element>,
}

impl RowStory {
    pub(crate) fn new(position: &Position, own: Formation, row: Row) -> Self {
        let enemy = position.formation(!own.side());
        let through = own.lane(row).against(enemy.lane(row));
        let mut stopped = Vec::new();
        if through >= 0 {
            let in_row = enemy.units().filter(|(cell, _)| cell.row() == row);
            stopped.extend(in_row.map(|(_, element)| element));
        }
        Self {
            through,
            stopped,
            by: only_stopper(position, own, row),
        }
    }
}

/// The unit of `own` that stops enemies in `row`, if exactly one does.
fn only_stopper(position: &Position, own: Formation, row: Row) -> Option<Element> {
    let side = own.side();
    let campaign = position.campaign(&[own]);
    let mut stoppers = Vec::new();
    for clash in &campaign.rows[row.index()].clashes {
        if clash.winner != Some(!side) {
            stoppers.push(match side {
                Side::Left => clash.left,
                Side::Right => clash.right,
            });
        }
    }
    stoppers.dedup();
    match stoppers[..] {
        [cell] => own.get(cell),
        _ => None,
    }
}

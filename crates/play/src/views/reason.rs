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
    /// `final` with the last word; a `floor` against all that Classic can draw; after one `reply`;
    /// or as the enemy is `standing`.
    #[cfg_attr(test, ts(type = r#""final" | "floor" | "reply" | "standing""#))]
    basis: &'static str,
    /// Whether this is the last round, and `net` wins the game.
    wins: bool,
    /// The one that gives `net`.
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
        let reply = reply.and_then(|reply| Some(PlayedTurn::new(position.play(turn).ok()?, reply)));
        let wins = position.round() == position.settings().rounds()
            && net > -position.margin() * turn.side().sign();
        Self {
            net,
            wins,
            basis: ["final", "floor", "reply", "standing"][basis as usize],
            reply,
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
        let (side, enemy) = (own.side(), position.formation(!own.side()));
        let through = own.lane(row).against(enemy.lane(row));
        let stopped = enemy
            .units()
            .filter(|(cell, _)| cell.row() == row && through >= 0)
            .map(|(_, unit)| unit);
        let clashes = position
            .campaign(&[own])
            .rows
            .swap_remove(row.index())
            .clashes;
        let stops = clashes.iter().filter(|clash| clash.winner != Some(!side));
        let mut stoppers: Vec<_> = stops
            .map(|clash| {
                if side == Side::Left {
                    clash.left
                } else {
                    clash.right
                }
            })
            .collect();
        stoppers.dedup();
        let by = stoppers
            .pop()
            .filter(|_| stoppers.is_empty())
            .and_then(|cell| own.get(cell));
        Self {
            through,
            stopped: stopped.collect(),
            by,
        }
    }
}

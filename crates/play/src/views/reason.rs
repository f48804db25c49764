//! The reason for a turn: as it is stored with a verdict, and what the page says of it.

use feldzug_engine::{Basis, Purpose, Reason};
use feldzug_rules::{Element, Formation, Position, Row, Side, Turn};
use serde::{Deserialize, Serialize};

use super::PlayedTurn;

/// `units` get through in `row` for `points`: one's own with `score`, the enemy's as things stand
/// with `block`, and the enemy's after its reply with `guard`. The row gains nothing with
/// `prepare`, nor with `hold`, which is for the last round.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReasonView {
    kind: Purpose,
    pub(crate) row: u8,
    units: u16,
    points: u16,
    breached: bool,
    /// One's own points in the row without the turn, or minus the enemy's. A verdict of the first
    /// release has none.
    without: Option<i32>,
    /// The same with the turn.
    with: Option<i32>,
    /// The enemy's turn that `without` counts on.
    threat: Option<Turn>,
    /// The enemy's turn that `with` counts on.
    reply: Option<Turn>,
    /// One's own points in the whole campaign less the enemy's, after the turn and `reply`. An
    /// outdated verdict has none.
    net: Option<i32>,
}

impl ReasonView {
    pub(crate) fn is_outdated(&self) -> bool {
        self.net.is_none()
    }

    /// Of the `turn` that this is the reason for. None if it is outdated.
    pub(crate) fn stake(&self, position: Position, turn: Turn, basis: Basis) -> Option<Stake> {
        Some(Stake::new(position, turn, self.reply, self.net?, basis))
    }
}

impl From<Reason> for ReasonView {
    fn from(
        Reason {
            purpose: kind,
            row,
            units,
            points,
            breached,
            without,
            with,
            threat,
            reply,
            net,
        }: Reason,
    ) -> Self {
        let (without, with) = (Some(without), Some(with));
        Self {
            kind,
            row: row.number(),
            units,
            points,
            breached,
            without,
            with,
            threat,
            reply,
            net: Some(net),
        }
    }
}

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

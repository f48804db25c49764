//! Why one formation is better than another, in terms that a player can check on the board.

use feldzug_rules::{Formation, Lane, Position, Row};

use crate::classic;
use crate::eval::{Model, Stakes};
use crate::node::{Lanes, Node, lanes_of};

/// What a turn does in the row that matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// One's own units then get through.
    Score,
    /// Enemy units would get through, and the turn stops some or all of them.
    Block,
    /// The enemy's best reply would score here, and the turn saves some or all of those points.
    Guard,
    /// It changes no points now, and builds the row up for later.
    Prepare,
}

/// The row in which a turn makes the most difference, and what it does there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What the turn does.
    pub purpose: Purpose,
    /// Where.
    pub row: Row,
    /// How many units get through, or are kept from it by a guard; 0 when it only prepares.
    pub units: u16,
    /// What those units score.
    pub points: u16,
    /// Whether they count double.
    pub breached: bool,
}

impl Reason {
    /// What `better` achieves that `worse` does not. With `foreseen`, a classic reply that is still to come is counted in.
    pub(crate) fn new(position: &Position, worse: Formation, better: Formation, foreseen: Option<&Position>) -> Reason {
        let rows = Rows { position, worse, better };
        let standing = lanes_of(position.formation(!better.side()));
        let answered = position.last_word() == Some(!better.side());
        let found = match foreseen.filter(|_| answered).and_then(classic_reply) {
            Some(reply) => [rows.gain(reply).filter(|found| found.1.purpose == Purpose::Score), rows.guard(reply)],
            None if answered => [rows.gain(standing), rows.guard(best_reply(position, worse))],
            None => [rows.gain(standing), None],
        };
        let found = found.into_iter().flatten().max_by_key(|found| found.0).map(|found| found.1);
        let grown = |&row: &Row| {
            (
                better.lane(row) != worse.lane(row),
                better.lane(row).count() > worse.lane(row).count(),
                better.lane(row).count(),
            )
        };
        let row = position.rows().max_by_key(grown).unwrap_or(Row::ALL[0]);
        found.unwrap_or(Reason { purpose: Purpose::Prepare, row, units: 0, points: 0, breached: false })
    }
}

fn classic_reply(position: &Position) -> Option<Lanes> {
    position.check(classic::first_turn(position).ok()?).ok().map(lanes_of)
}

fn best_reply(position: &Position, own: Formation) -> Lanes {
    let node = Node::new(position, own.side()).with_own(lanes_of(own)).passed();
    Stakes::new(Model::tuned(), &node).best().lanes
}

struct Rows<'a> {
    position: &'a Position,
    worse: Formation,
    better: Formation,
}

impl Rows<'_> {
    /// How many get through in `row`, one's own and the enemy's: with the worse formation, and with the better.
    fn through(&self, row: Row, enemy: Lanes) -> [(u16, u16); 2] {
        let units = [self.worse, self.better].map(|own| own.lane(row).against(Lane::from_bits(enemy[row.index()])));
        units.map(|units| (units.max(0) as u16, (-units).max(0) as u16))
    }

    fn reason(&self, purpose: Purpose, row: Row, units: u16) -> Reason {
        let scorer = if purpose == Purpose::Score { self.better.side() } else { !self.better.side() };
        let each = self.position.worth(scorer, row);
        Reason { purpose, row, units, points: units * each, breached: each > 1 }
    }

    /// The largest swing in points that a row has against `enemy`, and its reason.
    fn gain(&self, enemy: Lanes) -> Option<(i32, Reason)> {
        let side = self.better.side();
        let points = |row, (own, enemy): (u16, u16)| {
            i32::from(own * self.position.worth(side, row)) - i32::from(enemy * self.position.worth(!side, row))
        };
        let swing = |&row: &Row| {
            let [worse, better] = self.through(row, enemy);
            points(row, better) - points(row, worse)
        };
        let row = self.position.rows().filter(|row| swing(row) > 0).max_by_key(swing)?;
        let reason = match self.through(row, enemy) {
            [(_, enemies), (0, _)] => self.reason(Purpose::Block, row, enemies),
            [_, (own, _)] => self.reason(Purpose::Score, row, own),
        };
        Some((swing(&row), reason))
    }

    /// The most points that are kept from `reply` in a row, and their reason.
    fn guard(&self, reply: Lanes) -> Option<(i32, Reason)> {
        let saved = self.position.rows().map(|row| {
            let [(_, before), (_, after)] = self.through(row, reply);
            self.reason(Purpose::Guard, row, before.saturating_sub(after))
        });
        saved.map(|reason| (i32::from(reason.points), reason)).filter(|found| found.0 > 0).max_by_key(|found| found.0)
    }
}

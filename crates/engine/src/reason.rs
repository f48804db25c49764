//! Why a turn is good, in figures that a player can check on the board.

use feldzug_rules::{Formation, Position, Row, Turn};

use crate::Error;
use crate::armies::Armies;
use crate::classic::Ratings;

/// What the [`net`](Reason::net) of a turn rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The turn has the last word, so the figure is what happens.
    Final,
    /// No reply that the classic opponent can draw gives less.
    Floor,
    /// It holds after the one reply that is named.
    Reply,
    /// The order is hidden, and it holds against the enemy as it stands.
    Standing,
}

impl Basis {
    /// For the side to play.
    pub fn of(position: &Position, against_classic: bool) -> Basis {
        match position.last_word() {
            None => Basis::Standing,
            last if last == position.to_play() => Basis::Final,
            _ if against_classic => Basis::Floor,
            _ => Basis::Reply,
        }
    }
}

/// What a turn does in the row that matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Purpose {
    /// One's own units then get through.
    Score,
    /// Enemy units would get through, and the turn stops some or all of them.
    Block,
    /// The enemy's reply would score here, and the turn saves some or all of those points.
    Guard,
    /// The row gains no points now, and there are later rounds.
    Prepare,
    /// The row gains no points, and this is the last round.
    Hold,
}

/// What a turn makes of this round's campaign, and the row in which it gains most.
///
/// "Without" the turn means as the units stand: in a hint, after the steps that were made; and in a
/// [verdict](crate::review::Verdict) that has a better turn, after the turn that was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reason {
    /// What the turn does.
    pub purpose: Purpose,
    /// Of the rows that the turn changes, the one with the largest `with` minus `without`.
    pub row: Row,
    /// How many units get through, or are kept from it by a guard; 0 when no row gains.
    pub units: u16,
    /// What those units score.
    pub points: u16,
    /// Whether that includes the bonus of a breach.
    pub breached: bool,
    /// The enemy's turn that `without` counts on. With the last word or in hidden order, the enemy
    /// is taken as it stands.
    pub threat: Option<Turn>,
    /// The enemy's turn that `with` and `net` count on. Of all that the classic opponent can draw,
    /// it is one that is worst for the side to play.
    pub reply: Option<Turn>,
    /// One's own points in the row without the turn, or minus the enemy's.
    pub without: i32,
    /// One's own points in the row with the turn, or minus the enemy's.
    pub with: i32,
    /// One's own points in the whole campaign less the enemy's, after the turn and the `reply`.
    pub net: i32,
}

impl Reason {
    /// What `turn` gains over the formation `instead`.
    pub(crate) fn new(
        position: &Position,
        turn: Turn,
        instead: Formation,
        against: Option<Ratings>,
    ) -> Result<Reason, Error> {
        let (before, after) = Reason::armies(position, turn, instead, against)?;
        Reason::between(position, before, after)
    }

    /// Both armies with the formation `instead`, and with `turn`, each after its answer.
    pub(crate) fn armies(
        position: &Position,
        turn: Turn,
        instead: Formation,
        against: Option<Ratings>,
    ) -> Result<(Armies, Armies), Error> {
        let after = Armies::answered(position, position.check(turn)?, against)?;
        if instead == after.own {
            return Ok((after, after));
        }
        Ok((Armies::answered(position, instead, against)?, after))
    }

    pub(crate) fn between(
        position: &Position,
        before: Armies,
        after: Armies,
    ) -> Result<Reason, Error> {
        let (side, instead, own) = (after.own.side(), before.own, after.own);
        let rank = |&row: &Row| {
            let (start, old, new) = (
                position.formation(side).lane(row),
                instead.lane(row),
                own.lane(row),
            );
            let gain = after.points(position, row) - before.points(position, row);
            (
                new != start,
                new != old,
                gain,
                new.queue() != old.queue(),
                new.count() > old.count(),
                new.count(),
            )
        };
        let row = position.rows().max_by_key(rank).ok_or(Error::NoTurn)?;
        let (without, with) = (before.points(position, row), after.points(position, row));
        let (purpose, units, points) = match after.answer {
            _ if with <= without && position.round() < position.settings().rounds() => {
                (Purpose::Prepare, 0, 0)
            }
            _ if with <= without => (Purpose::Hold, 0, 0),
            _ if with > 0 => (Purpose::Score, after.through(row), with),
            Some(_) => (
                Purpose::Guard,
                after.through(row) - before.through(row),
                with - without,
            ),
            None => (Purpose::Block, -before.through(row), -without),
        };
        let (units, points, breached) = (units as u16, points as u16, points > units);
        let (threat, reply, net) = (before.answer, after.answer, after.net(position));
        Ok(Reason {
            purpose,
            row,
            units,
            points,
            breached,
            threat,
            reply,
            without,
            with,
            net,
        })
    }
}

#[cfg(test)]
mod tests {
    use feldzug_rules::{Order, Settings};
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{novice, samples};

    /// Each row's net points by the rules, when `own` marches against the enemy after `answer`.
    fn replayed(position: &Position, turn: Turn, own: Formation, answer: Option<Turn>) -> Vec<i32> {
        let enemy = answer.map(|answer| position.play(turn).unwrap().check(answer).unwrap());
        let changed: Vec<Formation> = std::iter::once(own).chain(enemy).collect();
        let sign = |side| if side == turn.side() { 1 } else { -1 };
        let rows = position.campaign(&changed).rows;
        rows.iter()
            .map(|row| {
                row.through.as_ref().map_or(0, |through| {
                    sign(through.side) * i32::from(through.points())
                })
            })
            .collect()
    }

    #[test]
    fn every_figure_of_a_reason_is_what_the_rules_give() {
        let (mut rng, mut purposes) = (ChaCha8Rng::seed_from_u64(3), Vec::new());
        let mut positions = samples::positions(60);
        positions.push(Position::start(Settings::new(4, 1, Order::Hidden).unwrap()));
        for position in positions {
            for (against_classic, compares) in
                [(false, false), (true, false), (false, true), (true, true)]
            {
                let [turn, other] = [(); 2].map(|()| novice::turn(&position, &mut rng).unwrap());
                let (side, instead) = (turn.side(), compares.then_some(other));
                let worse = instead.map_or(position.formation(side), |turn| {
                    position.check(turn).unwrap()
                });
                let reason = Reason::new(
                    &position,
                    turn,
                    worse,
                    against_classic.then(Ratings::default),
                )
                .unwrap();
                let without = replayed(&position, turn, worse, reason.threat);
                let with = replayed(&position, turn, position.check(turn).unwrap(), reason.reply);
                let own = position.check(turn).unwrap();
                let changed = Vec::from_iter(
                    position
                        .rows()
                        .filter(|&row| own.lane(row) != position.formation(side).lane(row)),
                );
                let gain = |row: Row| {
                    (
                        own.lane(row) != worse.lane(row),
                        with[row.index()] - without[row.index()],
                    )
                };
                let most = changed.iter().copied().map(gain).max().unwrap().1;
                assert!(changed.contains(&reason.row), "{position} {turn}");
                assert_eq!(reason.net, with.iter().sum::<i32>(), "{position} {turn}");
                let (row, plays_first) = (reason.row.index(), position.last_word() == Some(!side));
                assert_eq!(
                    (reason.without, reason.with, reason.with - reason.without),
                    (without[row], with[row], most),
                    "{position} {turn}"
                );
                assert_eq!(
                    (reason.threat.is_some(), reason.reply.is_some()),
                    (plays_first, plays_first),
                    "{position} {turn}"
                );
                let is_last = position.round() == position.settings().rounds();
                let holds = match reason.purpose {
                    Purpose::Score => most > 0 && i32::from(reason.points) == with[row],
                    Purpose::Block => most > 0 && i32::from(reason.points) == -without[row],
                    Purpose::Guard => most > 0 && i32::from(reason.points) == most,
                    Purpose::Prepare => most <= 0 && !is_last,
                    Purpose::Hold => most <= 0 && is_last,
                };
                assert!(holds, "{position} {turn} {reason:?}");
                purposes.push(reason.purpose as u8);
            }
        }
        assert!(
            purposes.len() > 4000 && (0..5).all(|purpose| purposes.contains(&purpose)),
            "{}",
            purposes.len()
        );
    }
}

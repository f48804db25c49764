//! Why a turn is good, in figures that a player can check on the board.

use feldzug_rules::{Formation, Position, Row, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::Error;
use crate::classic::{Quick, Ratings, Tables};
use crate::eval::{Model, Stakes};
use crate::node::{Node, lanes_of};
use crate::turns::turn_to;

/// What a turn does in the row that matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// One's own units then get through.
    Score,
    /// Enemy units would get through, and the turn stops some or all of them.
    Block,
    /// The enemy's reply would score here, and the turn saves some or all of those points.
    Guard,
    /// No row gains points now, and there are later rounds.
    Prepare,
    /// No row gains points, and this is the last round.
    Hold,
}

/// The row in which a turn gains most in this round's campaign, and what happens there without the turn and with it.
///
/// In a [verdict](crate::review::Verdict) that has a better turn, "without" means with the turn that was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What the turn does.
    pub purpose: Purpose,
    /// No other row has a larger `with` minus `without`.
    pub row: Row,
    /// How many units get through, or are kept from it by a guard; 0 when no row gains.
    pub units: u16,
    /// What those units score.
    pub points: u16,
    /// Whether they count double.
    pub breached: bool,
    /// The enemy's turn that `without` counts on. With the last word or in hidden order, the enemy is taken as it stands.
    pub threat: Option<Turn>,
    /// The same for `with`.
    pub reply: Option<Turn>,
    /// One's own points in the row without the turn, or minus the enemy's.
    pub without: i32,
    /// The same with the turn.
    pub with: i32,
}

/// The enemy's answers to the side to play, in the same round.
pub(crate) struct Answers<'a> {
    position: &'a Position,
    /// The enemy to play, after any turn: its own turns do not depend on which. None if it has no turn to come.
    enemy: Option<Position>,
}

impl<'a> Answers<'a> {
    /// `turn` is any legal one.
    pub(crate) fn new(position: &'a Position, turn: Turn) -> Answers<'a> {
        let answers = position.last_word() == Some(!turn.side());
        Answers { position, enemy: position.play(turn).ok().filter(|_| answers) }
    }

    fn node(&self, own: Formation) -> Node {
        Node::new(self.position, own.side()).with_own(lanes_of(own)).passed()
    }

    /// The best answer to a formation, which need not be that of a whole turn.
    pub(crate) fn best(&self, own: Formation) -> Option<Turn> {
        turn_to(self.enemy?.draft().ok()?, Stakes::new(Model::tuned(), &self.node(own)).best().lanes)
    }

    /// An answer of the classic opponent to `turn`, or to `own` if no turn has made that.
    fn classic(&self, ratings: Ratings, own: Formation, turn: Option<Turn>) -> Option<Turn> {
        let draft = self.enemy?.draft().ok()?;
        match turn {
            Some(turn) => ratings.first_turn(&self.position.play(turn).ok()?).ok(),
            None => Tables::with(ratings, |tables| {
                turn_to(
                    draft,
                    Quick::new(tables, &self.node(own)).turn(lanes_of(own), &mut ChaCha8Rng::seed_from_u64(0)),
                )
            }),
        }
    }
}

/// Both sides as they would march.
struct Armies {
    own: Formation,
    enemy: Formation,
    answer: Option<Turn>,
}

impl Armies {
    /// How many units get through; negative, how many of the enemy's do.
    fn through(&self, row: Row) -> i32 {
        self.own.lane(row).against(self.enemy.lane(row)).into()
    }

    fn points(&self, position: &Position, row: Row) -> i32 {
        let scorer = if self.through(row) > 0 { self.own } else { self.enemy };
        self.through(row) * i32::from(position.worth(scorer.side(), row))
    }
}

impl Reason {
    /// What `turn` gains over the turn `instead`, or over the formation as it stands.
    pub(crate) fn new(
        position: &Position,
        turn: Turn,
        instead: Option<Turn>,
        against: Option<Ratings>,
    ) -> Result<Reason, Error> {
        let (side, answers) = (turn.side(), Answers::new(position, turn));
        let armies = |turn: Option<Turn>| -> Result<Armies, Error> {
            let own = turn.map_or(Ok(position.formation(side)), |turn| position.check(turn))?;
            let answer = against.map_or_else(|| answers.best(own), |ratings| answers.classic(ratings, own, turn));
            let enemy = answers
                .enemy
                .zip(answer)
                .map_or(Ok(position.formation(!side)), |(enemy, answer)| enemy.check(answer))?;
            Ok(Armies { own, enemy, answer })
        };
        let (before, after) = (armies(instead)?, armies(Some(turn))?);
        // Of equal rows, one that the turn changes.
        let rank = |&row: &Row| {
            let (old, new) = (before.own.lane(row), after.own.lane(row));
            (
                after.points(position, row) - before.points(position, row),
                new != old,
                new.count() > old.count(),
                new.count(),
            )
        };
        let row = position.rows().max_by_key(rank).ok_or(Error::NoTurn)?;
        let (without, with) = (before.points(position, row), after.points(position, row));
        let (purpose, units, scorer) = match after.answer {
            _ if with <= without && position.round() < position.settings().rounds() => (Purpose::Prepare, 0, side),
            _ if with <= without => (Purpose::Hold, 0, side),
            _ if with > 0 => (Purpose::Score, after.through(row), side),
            Some(_) => (Purpose::Guard, after.through(row) - before.through(row), !side),
            None => (Purpose::Block, -before.through(row), !side),
        };
        let (units, each) = (units as u16, position.worth(scorer, row));
        let (points, breached) = (units * each, units > 0 && each > 1);
        Ok(Reason { purpose, row, units, points, breached, threat: before.answer, reply: after.answer, without, with })
    }
}

#[cfg(test)]
mod tests {
    use feldzug_rules::{Order, Settings};

    use super::*;
    use crate::{novice, samples};

    /// Each row's net points by the rules, when `own` marches against the enemy after `answer`.
    fn replayed(position: &Position, turn: Turn, own: Formation, answer: Option<Turn>) -> Vec<i32> {
        let enemy = answer.map(|answer| position.play(turn).unwrap().check(answer).unwrap());
        let changed: Vec<Formation> = std::iter::once(own).chain(enemy).collect();
        let sign = |side| if side == turn.side() { 1 } else { -1 };
        let rows = position.campaign(&changed).rows;
        rows.iter()
            .map(|row| row.through.as_ref().map_or(0, |through| sign(through.side) * i32::from(through.points())))
            .collect()
    }

    #[test]
    fn every_figure_of_a_reason_is_what_the_rules_give() {
        let (mut rng, mut purposes) = (ChaCha8Rng::seed_from_u64(3), Vec::new());
        let mut positions = samples::positions(60);
        positions.push(Position::start(Settings::new(4, 1, Order::Hidden).unwrap()));
        for position in positions {
            for (against_classic, compares) in [(false, false), (true, false), (false, true), (true, true)] {
                let [turn, other] = [(); 2].map(|()| novice::turn(&position, &mut rng).unwrap());
                let (side, instead) = (turn.side(), compares.then_some(other));
                let reason = Reason::new(&position, turn, instead, against_classic.then(Ratings::default)).unwrap();
                let worse = instead.map_or(position.formation(side), |turn| position.check(turn).unwrap());
                let without = replayed(&position, turn, worse, reason.threat);
                let with = replayed(&position, turn, position.check(turn).unwrap(), reason.reply);
                let most = with.iter().zip(&without).map(|(with, without)| with - without).max().unwrap();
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
        assert!(purposes.len() > 4000 && (0..5).all(|purpose| purposes.contains(&purpose)), "{}", purposes.len());
    }
}

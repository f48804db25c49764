//! Both sides as they would march in this round, with the enemy's answer if it has one.

use feldzug_rules::{Draft, Formation, Position, PositionBuilder, Row, Side, Turn};

use crate::Error;
use crate::classic::Ratings;
use crate::eval::{Model, Stakes};
use crate::node::{Node, lanes_of};
use crate::turns::turn_to;

/// Both sides as they would march.
#[derive(Clone, Copy)]
pub(crate) struct Armies {
    pub(crate) own: Formation,
    pub(crate) enemy: Formation,
    pub(crate) answer: Option<Turn>,
}

impl Armies {
    /// `own`, which need not come of a whole turn, and the enemy after its best answer in this
    /// round, if it has one.
    pub(crate) fn answered(
        position: &Position,
        own: Formation,
        against: Option<Ratings>,
    ) -> Result<Armies, Error> {
        let standing = Armies {
            own,
            enemy: position.formation(!own.side()),
            answer: None,
        };
        if position.last_word() != Some(!own.side()) {
            return Ok(standing);
        }
        let waiting = standing.with_enemy_to_play(position).ok_or(Error::NoTurn)?;
        let after = |answer: Draft| Armies {
            enemy: answer.formation(),
            answer: answer.finish().ok(),
            own,
        };
        if let Some(ratings) = against {
            let draws = ratings.draws(&waiting)?.into_iter().map(after);
            return draws
                .min_by_key(|armies| armies.net(position))
                .ok_or(Error::NoTurn);
        }
        let best = Stakes::new(Model::tuned(), &Node::new(&waiting, !own.side())).best();
        let answer = turn_to(waiting.draft()?, best.lanes).ok_or(Error::NoTurn)?;
        Ok(after(waiting.draft()?.with_steps(answer.steps())?))
    }

    /// The same, with an answer that has no steps that cancel out.
    pub(crate) fn plainly_answered(
        position: &Position,
        own: Formation,
        against: Option<Ratings>,
    ) -> Result<Armies, Error> {
        let mut armies = Armies::answered(position, own, against)?;
        if armies.answer.is_some() {
            let standing = Armies {
                enemy: position.formation(!own.side()),
                ..armies
            };
            let waiting = standing.with_enemy_to_play(position).ok_or(Error::NoTurn)?;
            armies.answer = turn_to(waiting.draft()?, lanes_of(armies.enemy)).or(armies.answer);
        }
        Ok(armies)
    }

    fn with_enemy_to_play(&self, position: &Position) -> Option<Position> {
        let mut builder = PositionBuilder::new(position.settings())
            .round(position.round(), Some(self.enemy.side()));
        builder = self
            .own
            .units()
            .chain(self.enemy.units())
            .fold(builder, |all, (cell, unit)| all.unit(cell, unit));
        for side in Side::ALL {
            builder = position
                .breaches(side)
                .iter()
                .fold(builder, |all, row| all.breach(side, row));
        }
        builder.build().ok()
    }

    /// How many units get through; negative, how many of the enemy's do.
    pub(crate) fn through(&self, row: Row) -> i32 {
        self.own.lane(row).against(self.enemy.lane(row)).into()
    }

    pub(crate) fn points(&self, position: &Position, row: Row) -> i32 {
        let through = self.through(row);
        let scorer = if through > 0 { self.own } else { self.enemy };
        through.signum()
            * i32::from(position.gain(scorer.side(), row, through.unsigned_abs() as u8))
    }

    pub(crate) fn net(&self, position: &Position) -> i32 {
        position.rows().map(|row| self.points(position, row)).sum()
    }
}

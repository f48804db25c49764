//! The evaluation: what a pair of lanes scores in this campaign, plus a tuned estimate of what it
//! is worth after it.

mod features;
mod fit;
mod model;
mod trainer;
mod tune;

use feldzug_rules::{Order, Position, Side};
pub(crate) use model::{Model, Regime};
pub use tune::tune;
use wide::{i8x16, i16x16};

use self::features::THROUGH;
use self::model::Outlook;
use crate::node::{Lanes, Node, POINT};
use crate::turns::{Beam, Candidate, Likeness, Menu, Values};

/// Left's final margin as the evaluation estimates it, with no search.
///
/// ```
/// let over = "...W:F.../....:..../....:.... 1/1 - 1:0 1:- alternating".parse()?;
/// assert_eq!(feldzug_engine::evaluate(&over), 1.0);
/// # Ok::<(), feldzug_rules::ParseError>(())
/// ```
pub fn evaluate(position: &Position) -> f64 {
    let future = position.to_play().map_or(0, |side| {
        let mut node = Node::new(position, side);
        let (own, enemy, mid_round) = (node.own(), node.enemy(), node.has_last_word());
        // At a round's start, the whole round is still part of the outlook.
        node.round -= u8::from(!mid_round);
        let stakes = Stakes::new(Model::tuned(), &node);
        side.sign()
            * if mid_round {
                stakes.total(side, own, enemy)
            } else {
                stakes.outlook(side, own, enemy)
            }
    });
    f64::from(position.margin()) + f64::from(future) / f64::from(POINT)
}

/// What formations are worth when they march in one round.
#[derive(Clone, Copy)]
pub(crate) struct Stakes<'a> {
    node: Node,
    /// For each side, as `[enemy lane][own lane]`.
    outlooks: [&'a [Values]; 2],
    through: &'static [[i8; 256]],
}

impl<'a> Stakes<'a> {
    pub(crate) fn new(model: &'a Model, node: &Node) -> Stakes<'a> {
        let regime = match node.settings.order() {
            Order::Alternating => Regime::Alternating,
            Order::LeftFirst | Order::RightFirst => Regime::Fixed,
            Order::Hidden => Regime::Hidden,
        };
        Stakes::with(node, model.outlook(regime, node.later_rounds()))
    }

    /// The stakes for the side to play, if the other is the classic opponent.
    pub(crate) fn against_classic(model: &'a Model, node: &Node) -> Stakes<'a> {
        let always_leads = !node.is_hidden()
            && [1, 2].map(|round| node.settings.order().first(round)) == [node.side; 2];
        if always_leads {
            Stakes::with(node, model.outlook(Regime::Original, node.later_rounds()))
        } else {
            Stakes::new(model, node)
        }
    }

    fn with(node: &Node, outlook: &'a Outlook) -> Stakes<'a> {
        let leader = node.settings.order().first(node.round + 1);
        Stakes {
            node: *node,
            outlooks: Side::ALL.map(|side| &outlook.0[usize::from(side != leader)][..]),
            through: &THROUGH,
        }
    }

    /// How many units can have the bonus in `row`: of `side`, and as a negative number of its
    /// enemy.
    #[inline]
    fn bonuses(&self, side: Side, row: usize) -> (i16, i16) {
        let (breach, bonus) = (self.node.breach(side, row), self.node.bonus());
        (
            (breach.max(0) * bonus).into(),
            (breach.min(0) * bonus).into(),
        )
    }

    /// What each lane is worth to `side` in `row`, against the lane `enemy`.
    #[inline]
    pub(crate) fn row(&self, side: Side, row: usize, enemy: u8) -> Values {
        let (gained, lost) = self.bonuses(side, row);
        let (outlook, through) = (
            &self.outlooks[side.index()][usize::from(enemy)],
            &self.through[usize::from(enemy)],
        );
        let mut values = [0; 256];
        let [gained, lost] = [gained, lost].map(i16x16::splat);
        let chunks = values
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(outlook.as_chunks().0)
            .zip(through.as_chunks().0);
        for ((values, &later), &units) in chunks {
            let units = i16x16::from(i8x16::from(units));
            *values = (i16x16::from(later)
                + (units + units.min(gained).max(lost)) * i16x16::splat(POINT as i16))
            .to_array();
        }
        values
    }

    /// One value of a [`row`](Self::row).
    #[inline]
    pub(crate) fn lane(&self, side: Side, row: usize, own: u8, enemy: u8) -> i16 {
        let (gained, lost) = self.bonuses(side, row);
        let units = i16::from(self.through[usize::from(enemy)][usize::from(own)]);
        self.outlooks[side.index()][usize::from(enemy)][usize::from(own)]
            + (units + units.min(gained).max(lost)) * POINT as i16
    }

    /// The best turn of the side to play, against the enemy as it stands.
    pub(crate) fn best(&self) -> Candidate {
        Menu::new(&self.node, self.node.side).best(|row| self.standing(row))
    }

    /// The turns that `beam` takes by the same measure, best first.
    pub(crate) fn top(
        &self,
        among: Option<&[Lanes]>,
        likeness: Likeness,
        beam: Beam,
    ) -> Vec<Candidate> {
        Menu::new(&self.node, self.node.side).top(among, likeness, beam, |row| self.standing(row))
    }

    fn standing(&self, row: usize) -> Values {
        self.row(self.node.side, row, self.node.enemy()[row])
    }

    /// What a whole formation is worth to `side`.
    pub(crate) fn total(&self, side: Side, own: Lanes, enemy: Lanes) -> i32 {
        (0..self.node.rows())
            .map(|row| i32::from(self.lane(side, row, own[row], enemy[row])))
            .sum()
    }

    /// The part of that which lies in later rounds.
    pub(crate) fn outlook(&self, side: Side, own: Lanes, enemy: Lanes) -> i32 {
        let outlooks = self.outlooks[side.index()];
        (0..self.node.rows())
            .map(|row| i32::from(outlooks[usize::from(enemy[row])][usize::from(own[row])]))
            .sum()
    }
}

/// What a side wants of a final `margin` (in [`POINT`]s) that is estimated with `rounds` still to
/// play: a win above all, and then more points. The surer the estimate, the sharper the step
/// between losing and winning.
pub(crate) fn utility(margin: i32, rounds: u8) -> f64 {
    let (points, doubt) = (
        f64::from(margin) / f64::from(POINT),
        0.05 + 2.0 * f64::from(rounds).sqrt(),
    );
    // Only arithmetic and square roots, which give the same on every machine.
    points + 40.0 * points / (points * points + doubt * doubt).sqrt()
}

//! The problem that a hint begins with: one idea from a closed list.

use feldzug_rules::{Element, Formation, Lane, Position, Row};

use crate::armies::Armies;

/// What is the matter in a row, and what the advised turn does about it.
///
/// What the turn does holds against the enemy as it stands, and also after the answer that the hint
/// counts on. The threat is the enemy's best answer to the units as they stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Theme {
    /// Enemy units get through. After the turn none do.
    Stop,
    /// Enemy units get through. After the turn fewer do.
    Slow,
    /// The row is empty. After the turn one's own units get through.
    Open,
    /// Units fight there and nobody gets through. After the turn one's own units do.
    Break,
    /// One's own units get through. After the turn more do.
    More,
    /// One enemy unit would beat all of one's own there. After the turn no single one would, and
    /// the row fares better than under the threat.
    Mix,
    /// The threat gets enemy units through. After the turn fewer do, under the threat as well.
    Guard,
    /// One's own units get through, and the threat stops them all. After the turn some get through,
    /// under the threat as well.
    Shield,
    /// All of one's own units stand in this row, and the threat stops them. After the turn they
    /// stand in more rows, and some get through.
    Spread,
}

/// An idea that is true of a position, and that the advised turn carries out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Idea {
    /// What it says.
    pub theme: Theme,
    /// Where.
    pub row: Row,
    /// How many units get through now; with [`Theme::Guard`], under the threat.
    pub units: u8,
    /// The element of the enemy units that get through, if they have one. With [`Theme::Mix`], that
    /// of the unit that would beat the row.
    pub element: Option<Element>,
}

/// The formations that an idea is tested on.
pub(crate) struct Outlook<'a> {
    pub(crate) position: &'a Position,
    /// One's own units as they stand, and the enemy after its threat.
    pub(crate) threatened: Armies,
    /// One's own units after the advised turn, and the enemy after its answer.
    pub(crate) answered: Armies,
}

impl Outlook<'_> {
    /// Of the ideas that hold, the one that gains most points. Ties go to the earlier theme.
    pub(crate) fn idea(&self) -> Option<Idea> {
        let mut found = Vec::new();
        for row in self.position.rows() {
            found.extend(self.as_things_stand(row));
            if self.threatened.answer.is_some() {
                found.extend(self.against_the_threat(row));
                found.extend(self.spreading(row));
            }
        }
        found.retain(|&(_, gain)| gain > 0);
        let best = found
            .into_iter()
            .min_by_key(|&(idea, gain)| (-gain, idea.theme));
        best.map(|(idea, _)| idea)
    }

    /// `own` against the enemy as it stands.
    fn standing(&self, own: Formation) -> Armies {
        Armies {
            own,
            enemy: self.position.formation(!own.side()),
            answer: None,
        }
    }

    fn as_things_stand(&self, row: Row) -> Option<(Idea, i32)> {
        let now = self.standing(self.threatened.own);
        let through = now.through(row);
        let advised = self.standing(self.answered.own).through(row);
        let at_worst = advised.min(self.answered.through(row));
        if at_worst <= through {
            return None;
        }
        let theme = match through {
            ..0 if at_worst >= 0 => Theme::Stop,
            ..0 => Theme::Slow,
            0 if now.enemy.lane(row).count() == 0 => Theme::Open,
            0 => Theme::Break,
            1.. => Theme::More,
        };
        let units = through.unsigned_abs() as u8;
        // Those that get through are the last of their queue.
        let enemies = elements(now.enemy.lane(row));
        let element = match through {
            ..0 => only_element(&enemies[enemies.len() - usize::from(units)..]),
            _ => None,
        };
        let gain = self.answered.points(self.position, row) - now.points(self.position, row);
        Some((
            Idea {
                theme,
                row,
                units,
                element,
            },
            gain,
        ))
    }

    fn against_the_threat(&self, row: Row) -> Option<(Idea, i32)> {
        let Self {
            position,
            threatened,
            answered,
        } = self;
        let (before, after) = (threatened.own.lane(row), answered.own.lane(row));
        let feared = threatened.through(row);
        let withstood = Armies {
            own: answered.own,
            ..*threatened
        }
        .through(row);
        let at_worst = withstood.min(answered.through(row));
        let advised = self.standing(answered.own).through(row);
        if at_worst <= feared || after.count() == 0 {
            return None;
        }
        let weakness = only_element(&elements(before)).filter(|_| before.count() > 1);
        let is_mixed = only_element(&elements(after)).is_none();
        let gets_through = self.standing(threatened.own).through(row) > 0;
        let (theme, units, element) = match weakness {
            Some(element) if is_mixed => (Theme::Mix, 0, Some(element.predator())),
            _ if feared <= 0 && gets_through && at_worst.min(advised) > 0 => {
                (Theme::Shield, 0, None)
            }
            _ if feared < 0 && advised > feared => {
                (Theme::Guard, feared.unsigned_abs() as u8, None)
            }
            _ => return None,
        };
        let gain = answered.points(position, row) - threatened.points(position, row);
        Some((
            Idea {
                theme,
                row,
                units,
                element,
            },
            gain,
        ))
    }

    fn spreading(&self, row: Row) -> Option<(Idea, i32)> {
        let Self {
            position,
            threatened,
            answered,
        } = self;
        let held =
            |own: Formation| Vec::from_iter(own.rows().filter(|&row| own.lane(row).count() > 0));
        let is_crowded = held(threatened.own) == [row] && threatened.own.lane(row).count() > 1;
        let scores = position.rows().any(|row| answered.through(row) > 0);
        let holds =
            is_crowded && threatened.through(row) <= 0 && held(answered.own).len() > 1 && scores;
        let idea = Idea {
            theme: Theme::Spread,
            row,
            units: 0,
            element: None,
        };
        holds.then(|| (idea, answered.net(position) - threatened.net(position)))
    }
}

/// From the middle outwards.
fn elements(lane: Lane) -> Vec<Element> {
    (0..4).filter_map(|depth| lane.get(depth)).collect()
}

fn only_element(elements: &[Element]) -> Option<Element> {
    let first = *elements.first()?;
    elements
        .iter()
        .all(|&other| other == first)
        .then_some(first)
}

//! How a formation is rated.

use feldzug_rules::{Cell, Formation, Illegal, Lane, Position, Row};

use super::Ratings;

const MERITS: [Merit; 5] = [
    Merit::Advantage,
    Merit::ExtraTie,
    Merit::Advantaged,
    Merit::Even,
    Merit::Disadvantaged,
];

const COLUMNS: [Column; 4] = [
    Column::Always,
    Column::OwnBreach,
    Column::EnemyBreach,
    Column::EnemyUnits,
];

/// How a unit fares in the campaign as things stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Class {
    /// It beats at least one enemy, or reaches the base.
    Advantaged,
    /// It beats nobody and dies against its own element.
    Even,
    /// It beats nobody and loses.
    Disadvantaged,
}

/// What a unit is rated for: a line of the ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Merit {
    /// For each enemy beaten, and at least once for an advantaged unit.
    Advantage,
    /// An advantaged unit then dies against its own element.
    ExtraTie,
    /// Once for an advantaged unit.
    Advantaged,
    /// Once for an even unit.
    Even,
    /// Once for a disadvantaged unit.
    Disadvantaged,
}

/// A column of the ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Column {
    /// In any row.
    Always,
    /// The unit's side has breached the row.
    OwnBreach,
    /// The enemy has breached the row.
    EnemyBreach,
    /// For each enemy unit in the row, dead or alive.
    EnemyUnits,
}

/// One number of the ratings that applies to a unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Term {
    /// What it is for.
    pub merit: Merit,
    /// The number's column.
    pub column: Column,
    /// How often it applies.
    pub times: i32,
    /// The number.
    pub each: i32,
}

/// One unit in a [`Scan`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RatedUnit {
    /// Where it stands.
    pub cell: Cell,
    /// How it fares.
    pub class: Class,
    /// The sum of its terms.
    pub rating: i32,
    /// How the rating adds up.
    pub terms: Vec<Term>,
}

/// An enemy unit that gets through in a [`Scan`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RatedEnemy {
    /// Where it stands.
    pub cell: Cell,
    /// What it adds to the total, by [`Ratings::enemy_through`].
    pub rating: i32,
}

/// The classic opponent's rating of a formation.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Scan {
    /// The sum over the units and the enemies.
    pub total: i32,
    /// The units, by row and then from the middle outwards.
    pub units: Vec<RatedUnit>,
    /// The enemy units that get through, in rows where that counts.
    pub enemies: Vec<RatedEnemy>,
}

impl Ratings {
    /// Rates the formation of the side to play. A finished game is refused.
    pub fn scan(&self, position: &Position) -> Result<Scan, Illegal> {
        Ok(Scan::new(self, position, position.draft()?.formation()))
    }
}

impl Scan {
    pub(super) fn new(ratings: &Ratings, position: &Position, own: Formation) -> Scan {
        let rate = |(cell, _): (Cell, _)| {
            let front = Front::of(ratings, position, own, cell.row());
            let fate =
                front.fates(own.lane(cell.row()))[usize::from(cell.depth())].unwrap_or_default();
            let terms = front
                .terms(ratings, fate)
                .filter(|term| term.times * term.each != 0)
                .collect();
            RatedUnit {
                cell,
                class: fate.class(),
                rating: front.unit_rating(fate),
                terms,
            }
        };
        let units: Vec<RatedUnit> = own.units().map(rate).collect();
        let mut enemies = Vec::new();
        for row in position.rows() {
            let front = Front::of(ratings, position, own, row);
            let rating = front.enemy_through;
            if rating != 0 {
                // The units that get through are the last of their queue.
                let queue = Cell::lane(!own.side(), row).into_iter().rev();
                let occupied = queue.filter(|cell| front.enemy.get(cell.depth()).is_some());
                let through = occupied.take(front.enemies_through(own.lane(row)).into());
                enemies.extend(through.map(|cell| RatedEnemy { cell, rating }));
            }
        }
        let of_units: i32 = units.iter().map(|unit| unit.rating).sum();
        let of_enemies: i32 = enemies.iter().map(|enemy| enemy.rating).sum();
        Scan {
            total: of_units + of_enemies,
            units,
            enemies,
        }
    }
}

/// What becomes of one unit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Fate {
    beaten: u8,
    tied: bool,
    lost: bool,
}

impl Fate {
    pub(crate) fn class(self) -> Class {
        match self {
            Fate {
                beaten: 0,
                tied: true,
                ..
            } => Class::Even,
            Fate {
                beaten: 0,
                lost: true,
                ..
            } => Class::Disadvantaged,
            _ => Class::Advantaged,
        }
    }

    /// How often each line of the ratings applies.
    fn times(self, least_advantages: u8) -> [i32; 5] {
        match self.class() {
            Class::Advantaged => [
                self.beaten.max(least_advantages).into(),
                self.tied.into(),
                1,
                0,
                0,
            ],
            Class::Even => [0, 0, 0, 1, 0],
            Class::Disadvantaged => [0, 0, 0, 0, 1],
        }
    }
}

/// What a side faces in one row.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Front {
    enemy: Lane,
    /// How often each column of the ratings applies.
    columns: [i32; 4],
    /// What each line of the ratings is worth here.
    lines: [i32; 5],
    least_advantages: u8,
    /// What each enemy unit that gets through is worth here.
    enemy_through: i32,
}

impl Front {
    pub(super) fn new(
        ratings: &Ratings,
        enemy: Lane,
        own_breach: bool,
        enemy_breach: bool,
    ) -> Front {
        let columns = [
            1,
            own_breach.into(),
            enemy_breach.into(),
            enemy.count().into(),
        ];
        let lines = ratings.grid().map(|numbers| {
            numbers
                .iter()
                .zip(columns)
                .map(|(each, times)| each * times)
                .sum()
        });
        let enemy_through = ratings.enemy_through.iter().zip(columns);
        Front {
            enemy,
            columns,
            lines,
            enemy_through: enemy_through
                .map(|(&each, times)| i32::from(each) * times)
                .sum(),
            least_advantages: ratings.unopposed_counts.into(),
        }
    }

    pub(super) fn of(ratings: &Ratings, position: &Position, own: Formation, row: Row) -> Front {
        let [own_breach, enemy_breach] =
            [own.side(), !own.side()].map(|side| position.breaches(side).contains(row));
        Front::new(
            ratings,
            position.formation(!own.side()).lane(row),
            own_breach,
            enemy_breach,
        )
    }

    /// The fate of the unit at each depth.
    pub(crate) fn fates(self, own: Lane) -> [Option<Fate>; 4] {
        let mut fates = [0, 1, 2, 3].map(|depth| own.get(depth).map(|_| Fate::default()));
        for (depth, outcome) in own.meetings(self.enemy) {
            if let Some(fate) = &mut fates[usize::from(depth)] {
                fate.beaten += u8::from(outcome.is_gt());
                fate.tied = outcome.is_eq();
                fate.lost = outcome.is_lt();
            }
        }
        fates
    }

    /// The sum of the ratings of the units in `own`, and of the enemies that get past them.
    pub(crate) fn rating(self, own: Lane) -> i32 {
        let fates = self.fates(own).into_iter().flatten();
        let of_units: i32 = fates.map(|fate| self.unit_rating(fate)).sum();
        if self.enemy_through == 0 {
            return of_units;
        }
        of_units + self.enemy_through * i32::from(self.enemies_through(own))
    }

    fn enemies_through(self, own: Lane) -> u8 {
        self.enemy.against(own).max(0).unsigned_abs()
    }

    fn unit_rating(self, fate: Fate) -> i32 {
        self.lines
            .iter()
            .zip(fate.times(self.least_advantages))
            .map(|(worth, times)| worth * times)
            .sum()
    }

    fn terms(self, ratings: &Ratings, fate: Fate) -> impl Iterator<Item = Term> {
        let lines = MERITS
            .into_iter()
            .zip(ratings.grid())
            .zip(fate.times(self.least_advantages));
        lines.flat_map(move |((merit, numbers), times)| {
            (0..4).map(move |i| Term {
                merit,
                column: COLUMNS[i],
                times: times * self.columns[i],
                each: numbers[i],
            })
        })
    }
}

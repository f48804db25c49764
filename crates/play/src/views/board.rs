//! Positions and steps, spelt out.

use std::collections::BTreeMap;

use feldzug_rules::{
    Actions, Bonus, Cell, Element, Fault, Formation, House, Order, Outcome, Position,
    PositionBuilder, Row, Settings, Side, Step,
};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::protocol::parse::StepParts;
use crate::base::sides::PerSide;

/// Both sides' units by cell.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Units(BTreeMap<Cell, Element>);

impl Units {
    /// The units of `position`, with `changed` in place of its side's formation.
    pub(crate) fn new(position: &Position, changed: Option<Formation>) -> Self {
        let formation = |side| {
            changed
                .filter(|new| new.side() == side)
                .unwrap_or(position.formation(side))
        };
        let units = Side::ALL
            .into_iter()
            .flat_map(|side| formation(side).units());
        Self(units.collect())
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    text: Position,
    #[serde(flatten)]
    sketch: Sketch,
    /// Who plays second in this round; null in hidden order.
    last_word: Option<Side>,
    #[cfg_attr(test, ts(type = "Outcome | null"))]
    result: Option<&'static str>,
}

/// The parts of a position. Those that the page's editor sends need not fit together.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    rows: u8,
    round: u8,
    rounds: u8,
    order: Order,
    bonus: Bonus,
    actions: Actions,
    /// Null once the game is over; in hidden order, whose view it is.
    to_play: Option<Side>,
    points: PerSide<u16>,
    /// The rows in which each side's units get the bonus.
    breaches: PerSide<Vec<u8>>,
    units: Units,
}

impl Sketch {
    /// The position that the parts make, if they fit together.
    pub fn board(&self) -> Result<Board, Refusal> {
        let position = self.position().map_err(Refusal::ImpossiblePosition)?;
        Ok(position.into())
    }

    fn position(&self) -> Result<Position, Fault> {
        let house = House {
            bonus: self.bonus,
            actions: self.actions,
        };
        let settings =
            Settings::new(self.rows, self.rounds, self.order).map_err(Fault::Settings)?;
        let mut builder = PositionBuilder::new(settings.with_house(house));
        builder = builder.round(self.round, self.to_play);
        for (&cell, &element) in &self.units.0 {
            builder = builder.unit(cell, element);
        }
        for side in Side::ALL {
            builder = builder.points(side, *self.points.of(side));
            for &number in self.breaches.of(side) {
                if let Some(row) = Row::new(number) {
                    builder = builder.breach(side, row);
                }
            }
        }
        builder.build()
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let settings = position.settings();
        let sketch = Sketch {
            rows: settings.rows(),
            round: position.round(),
            rounds: settings.rounds(),
            order: settings.order(),
            bonus: settings.house().bonus,
            actions: settings.house().actions,
            to_play: position.to_play(),
            points: PerSide::from_fn(|side| position.points(side)),
            breaches: PerSide::from_fn(|side| {
                position.breaches(side).iter().map(Row::number).collect()
            }),
            units: Units::new(&position, None),
        };
        Self {
            text: position,
            sketch,
            last_word: position.last_word(),
            result: position.outcome().map(Outcome::name),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StepView {
    text: Step,
    #[serde(flatten)]
    parts: StepParts,
}

impl StepView {
    pub(crate) fn all(steps: &[Step]) -> Vec<Self> {
        steps.iter().copied().map(Self::from).collect()
    }
}

impl From<Step> for StepView {
    fn from(step: Step) -> Self {
        let parts = match step {
            Step::Place { cell, element } => StepParts::Place { cell, element },
            Step::Move { from, to } => StepParts::Move { from, to },
            Step::Convert { cell, element } => StepParts::Convert { cell, element },
        };
        Self { text: step, parts }
    }
}

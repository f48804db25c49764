//! Positions and steps, spelt out.

use std::collections::BTreeMap;

use feldzug_rules::{Cell, Element, Formation, Order, Outcome, Position, Row, Side, Step};
use serde::Serialize;

use super::Text;
use crate::PerSide;

/// Both sides' units by cell.
#[derive(Debug, Clone, Serialize)]
pub struct Units(BTreeMap<Text<Cell>, Text<Element>>);

impl Units {
    /// The units of `position`, with `changed` in place of its side's formation.
    pub fn new(position: &Position, changed: Option<Formation>) -> Self {
        let formation = |side| changed.filter(|new| new.side() == side).unwrap_or(position.formation(side));
        let units = Side::ALL.into_iter().flat_map(|side| formation(side).units());
        Self(units.map(|(cell, element)| (Text(cell), Text(element))).collect())
    }
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    text: Text<Position>,
    rows: u8,
    round: u8,
    rounds: u8,
    order: Text<Order>,
    to_play: Option<Text<Side>>,
    last_word: Option<Text<Side>>,
    points: PerSide<u16>,
    breaches: PerSide<Vec<u8>>,
    units: Units,
    result: Option<&'static str>,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let settings = position.settings();
        Self {
            text: Text(position),
            rows: settings.rows(),
            round: position.round(),
            rounds: settings.rounds(),
            order: Text(settings.order()),
            to_play: position.to_play().map(Text),
            last_word: position.last_word().map(Text),
            points: PerSide::from_fn(|side| position.points(side)),
            breaches: PerSide::from_fn(|side| position.breaches(side).iter().map(Row::number).collect()),
            units: Units::new(&position, None),
            result: position.outcome().map(Outcome::name),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct StepView {
    text: Text<Step>,
    #[serde(flatten)]
    parts: Parts,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Parts {
    Place { cell: Text<Cell>, element: Text<Element> },
    Move { from: Text<Cell>, to: Text<Cell> },
    Convert { cell: Text<Cell>, element: Text<Element> },
}

impl StepView {
    pub fn all(steps: &[Step]) -> Vec<Self> {
        steps.iter().copied().map(Self::from).collect()
    }
}

impl From<Step> for StepView {
    fn from(step: Step) -> Self {
        let parts = match step {
            Step::Place { cell, element } => Parts::Place { cell: Text(cell), element: Text(element) },
            Step::Move { from, to } => Parts::Move { from: Text(from), to: Text(to) },
            Step::Convert { cell, element } => Parts::Convert { cell: Text(cell), element: Text(element) },
        };
        Self { text: Text(step), parts }
    }
}

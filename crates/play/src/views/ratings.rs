//! How the classic opponent rated a turn.

use feldzug_engine::classic::{Choice, Class, Column, Merit, RatedUnit, Ratings, Scan, Term};
use feldzug_rules::{Cell, Illegal, Position, Step, Turn};
use serde::Serialize;

use super::board::{StepView, Units};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RatedTurn {
    units: Units,
    scan: ScanView,
    choices: Vec<ChoiceView>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScanView {
    total: i32,
    units: Vec<RatedUnitView>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RatedUnitView {
    cell: Cell,
    class: ClassView,
    rating: i32,
    /// `times × each` adds up to the rating.
    terms: Vec<TermView>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TermView {
    row: TermRow,
    column: TermColumn,
    times: i32,
    each: i32,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChoiceView {
    step: StepView,
    /// The formation's rating before the step, and after it.
    before: i32,
    rating: i32,
    /// How many options were scanned, and how many shared the best rating.
    considered: usize,
    tied: usize,
    /// The best few, the chosen one first.
    best: Vec<RatedStep>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RatedStep {
    step: StepView,
    rating: i32,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ClassView {
    Advantaged,
    Even,
    Disadvantaged,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TermRow {
    Advantage,
    ExtraTie,
    Advantaged,
    Even,
    Disadvantaged,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TermColumn {
    Always,
    OwnBreach,
    EnemyBreach,
    EnemyUnits,
}

impl From<&Scan> for ScanView {
    fn from(scan: &Scan) -> Self {
        Self { total: scan.total, units: scan.units.iter().map(unit).collect() }
    }
}

impl From<&(Step, i32)> for RatedStep {
    fn from(&(step, rating): &(Step, i32)) -> Self {
        Self { step: step.into(), rating }
    }
}

impl RatedTurn {
    /// What the classic opponent weighs when it plays `turn` in `position`.
    pub(super) fn new(ratings: Ratings, position: &Position, turn: Turn) -> Result<Self, Illegal> {
        let reasons = ratings.explain(position, turn)?;
        Ok(Self {
            units: Units::new(position, Some(position.check(turn)?)),
            scan: (&reasons.scan).into(),
            choices: reasons.choices.iter().map(choice).collect(),
        })
    }
}

fn unit(unit: &RatedUnit) -> RatedUnitView {
    let class = match unit.class {
        Class::Advantaged => ClassView::Advantaged,
        Class::Even => ClassView::Even,
        Class::Disadvantaged => ClassView::Disadvantaged,
    };
    RatedUnitView { cell: unit.cell, class, rating: unit.rating, terms: unit.terms.iter().map(term).collect() }
}

fn term(term: &Term) -> TermView {
    let row = match term.merit {
        Merit::Advantage => TermRow::Advantage,
        Merit::ExtraTie => TermRow::ExtraTie,
        Merit::Advantaged => TermRow::Advantaged,
        Merit::Even => TermRow::Even,
        Merit::Disadvantaged => TermRow::Disadvantaged,
    };
    let column = match term.column {
        Column::Always => TermColumn::Always,
        Column::OwnBreach => TermColumn::OwnBreach,
        Column::EnemyBreach => TermColumn::EnemyBreach,
        Column::EnemyUnits => TermColumn::EnemyUnits,
    };
    TermView { row, column, times: term.times, each: term.each }
}

fn choice(choice: &Choice) -> ChoiceView {
    ChoiceView {
        step: choice.step.into(),
        before: choice.before,
        rating: choice.rating,
        considered: choice.considered,
        tied: choice.tied,
        best: choice.best.iter().map(RatedStep::from).collect(),
    }
}

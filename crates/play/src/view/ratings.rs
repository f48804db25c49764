//! How the classic opponent rated a turn.

use feldzug_engine::classic::{self, Choice, Class, Column, Line, RatedUnit, Term};
use feldzug_rules::{Cell, Illegal, Position, Turn};
use serde::Serialize;

use super::{StepView, Text, Units};

#[derive(Debug, Clone, Serialize)]
pub(super) struct Ratings {
    units: Units,
    scan: ScanView,
    choices: Vec<ChoiceView>,
}

#[derive(Debug, Clone, Serialize)]
struct ScanView {
    total: i32,
    units: Vec<UnitView>,
}

#[derive(Debug, Clone, Serialize)]
struct UnitView {
    cell: Text<Cell>,
    class: &'static str,
    rating: i32,
    terms: Vec<TermView>,
}

#[derive(Debug, Clone, Serialize)]
struct TermView {
    row: &'static str,
    column: &'static str,
    times: i32,
    each: i32,
}

#[derive(Debug, Clone, Serialize)]
struct ChoiceView {
    step: StepView,
    before: i32,
    rating: i32,
    considered: usize,
    tied: usize,
    best: Vec<RatedStep>,
}

#[derive(Debug, Clone, Serialize)]
struct RatedStep {
    step: StepView,
    rating: i32,
}

impl Ratings {
    /// What the classic opponent weighs when it plays `turn` in `position`.
    pub(super) fn new(position: &Position, turn: Turn) -> Result<Self, Illegal> {
        let reasons = classic::explain(position, turn)?;
        Ok(Self {
            units: Units::new(position, Some(position.check(turn)?)),
            scan: ScanView { total: reasons.scan.total, units: reasons.scan.units.iter().map(unit).collect() },
            choices: reasons.choices.iter().map(choice).collect(),
        })
    }
}

fn unit(unit: &RatedUnit) -> UnitView {
    let class = match unit.class {
        Class::Advantaged => "advantaged",
        Class::Even => "even",
        Class::Disadvantaged => "disadvantaged",
    };
    UnitView { cell: Text(unit.cell), class, rating: unit.rating, terms: unit.terms.iter().map(term).collect() }
}

fn term(term: &Term) -> TermView {
    let row = match term.line {
        Line::Advantage => "advantage",
        Line::ExtraTie => "extra_tie",
        Line::Advantaged => "advantaged",
        Line::Even => "even",
        Line::Disadvantaged => "disadvantaged",
    };
    let column = match term.column {
        Column::Always => "always",
        Column::OwnBreach => "own_breach",
        Column::EnemyBreach => "enemy_breach",
        Column::EnemyUnits => "enemy_units",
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
        best: choice.best.iter().map(|&(step, rating)| RatedStep { step: step.into(), rating }).collect(),
    }
}

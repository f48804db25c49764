//! Why the computer played a turn.

use feldzug_engine::Level;
use feldzug_engine::classic::{self, Choice, Class, Column, Line, RatedUnit, Term};
use feldzug_rules::{Cell, Illegal, Position, Side, Turn};
use serde::Serialize;

use super::{StepView, Text, Units};
use crate::{Match, Player, Seats};

#[derive(Debug, Clone, Serialize)]
pub struct Thoughts {
    kind: &'static str,
    round: u8,
    side: Text<Side>,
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

impl Thoughts {
    /// What the classic opponent weighs when it plays `turn` in `position`.
    pub fn classic(position: &Position, turn: Turn) -> Result<Self, Illegal> {
        let reasons = classic::explain(position, turn)?;
        Ok(Self {
            kind: "classic",
            round: position.round(),
            side: Text(turn.side()),
            units: Units::new(position, Some(position.check(turn)?)),
            scan: ScanView { total: reasons.scan.total, units: reasons.scan.units.iter().map(unit).collect() },
            choices: reasons.choices.iter().map(choice).collect(),
        })
    }
}

impl Match {
    /// The reasons for each turn of the classic opponent that `seats` may see.
    pub fn thoughts(&self, seats: Seats) -> Vec<Thoughts> {
        self.turns_shown_to(seats)
            .filter(|(_, turn)| *self.setup().players.of(turn.side()) == Player::Computer(Level::Classic))
            .filter_map(|(before, turn)| Thoughts::classic(&before, turn).ok())
            .collect()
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

//! A position as a picture in text.

use anstyle::{AnsiColor, Style};
use feldzug_rules::{Cell, Element, Outcome, Position, Row, Side};

const HEADER: &str = "       a   b c   d e | f g   h i   j";

/// The board, with a mark in each base that is being breached, and a line on the state of the game.
pub(crate) fn draw(position: &Position, outcome: Option<Outcome>) -> String {
    let rows: Vec<String> = position.rows().map(|row| draw_row(position, row)).collect();
    format!("{HEADER}\n{}\n\n{}\n{position}", rows.join("\n"), status(position, outcome))
}

fn draw_row(position: &Position, row: Row) -> String {
    let [[e, d, c, b], [f, g, h, i]] =
        Side::ALL.map(|side| Cell::lane(side, row).map(|cell| unit(position.unit(cell))));
    let [a, j] = Side::ALL.map(|base| if position.breaches(!base).contains(row) { "x2" } else { "[]" });
    format!("  {row}   {a}   {b} {c}   {d} {e} | {f} {g}   {h} {i}   {j}")
}

fn unit(unit: Option<Element>) -> String {
    let Some(element) = unit else { return ".".to_owned() };
    let colour = match element {
        Element::Water => AnsiColor::BrightBlue,
        Element::Fire => AnsiColor::BrightRed,
        Element::Plant => AnsiColor::BrightGreen,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{element}{style:#}")
}

fn status(position: &Position, outcome: Option<Outcome>) -> String {
    let state = match (outcome, position.to_play()) {
        (Some(Outcome::Win(side)), None) => format!("{side} wins"),
        (Some(Outcome::Win(side)), Some(_)) => format!("{side} wins, as {} resigned", !side),
        (None, Some(side)) if position.last_word() == Some(side) => format!("{side} to play, with the last word"),
        (None, Some(side)) => format!("{side} to play"),
        _ => "a draw".to_owned(),
    };
    let [left, right] = Side::ALL.map(|side| position.points(side));
    format!("Round {} of {}. Left {left}, right {right}: {state}.", position.round(), position.settings().rounds())
}

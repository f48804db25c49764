//! A position as a picture in text.

use anstyle::{AnsiColor, Style};
use feldzug_rules::{Cell, Element, Formation, Outcome, Position, Row, Side};

const HEADER: &str = "       a   b c   d e | f g   h i   j";

/// The board, a line on the state of the game, and the position in notation.
pub(crate) fn draw(position: &Position) -> String {
    draw_end(position, None, false)
}

/// The same with how the game has ended.
pub(crate) fn draw_end(position: &Position, outcome: Option<Outcome>, on_time: bool) -> String {
    let formations = Side::ALL.map(|side| position.formation(side));
    format!(
        "{}\n\n{}\n{position}",
        grid(position, formations),
        status(position, outcome, on_time)
    )
}

/// The cells with these formations on them, and a mark in each base that is breached.
pub(crate) fn grid(position: &Position, formations: [Formation; 2]) -> String {
    let rows: Vec<String> = position
        .rows()
        .map(|row| draw_row(position, formations, row))
        .collect();
    format!("{HEADER}\n{}", rows.join("\n"))
}

fn draw_row(position: &Position, formations: [Formation; 2], row: Row) -> String {
    let [[e, d, c, b], [f, g, h, i]] =
        formations.map(|own| Cell::lane(own.side(), row).map(|cell| unit(own.get(cell))));
    let mark = ["x2", "+1", "x1"][position.settings().house().bonus as usize];
    let [a, j] = Side::ALL.map(|base| {
        if position.breaches(!base).contains(row) {
            mark
        } else {
            "[]"
        }
    });
    format!("  {row}   {a}   {b} {c}   {d} {e} | {f} {g}   {h} {i}   {j}")
}

fn unit(unit: Option<Element>) -> String {
    let Some(element) = unit else {
        return ".".to_owned();
    };
    let colour = match element {
        Element::Water => AnsiColor::BrightBlue,
        Element::Fire => AnsiColor::BrightRed,
        Element::Plant => AnsiColor::BrightGreen,
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{element}{style:#}")
}

fn status(position: &Position, outcome: Option<Outcome>, on_time: bool) -> String {
    let state = match (outcome, position.to_play()) {
        (Some(Outcome::Win(side)), None) => format!("{side} wins"),
        (Some(Outcome::Win(side)), Some(_)) if on_time => {
            format!("{side} wins, as {} ran out of time", !side)
        }
        (Some(Outcome::Win(side)), Some(_)) => format!("{side} wins, as {} resigned", !side),
        (None, Some(side)) if position.last_word() == Some(side) => {
            format!("{side} to play, with the last word")
        }
        (None, Some(side)) => format!("{side} to play"),
        _ => "a draw".to_owned(),
    };
    let [left, right] = Side::ALL.map(|side| position.points(side));
    format!(
        "Round {} of {}. Left {left}, right {right}: {state}.",
        position.round(),
        position.settings().rounds()
    )
}

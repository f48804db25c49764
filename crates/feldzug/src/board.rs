//! A position as a picture in text.

use anstyle::{AnsiColor, Style};
use feldzug_rules::{Cell, Decision, Element, Formation, Outcome, Position, Record, Row, Side};

const HEADER: &str = "       a   b c   d e | f g   h i   j";

/// The board, a line on the state of the game, and the position in notation.
pub(crate) fn draw(position: &Position) -> String {
    with_status(position, &state(position))
}

/// The end of a record, with how the game has ended.
pub(crate) fn draw_end(record: &Record) -> String {
    let position = record.game().position();
    let state = match (record.decision(), record.resigned()) {
        (Some(Decision::Win(side)), _) => format!("{side} wins, by a decision"),
        (Some(Decision::Draw), _) => "a draw, by a decision".to_owned(),
        (Some(Decision::CalledOff), _) => "called off, so it counts for nobody".to_owned(),
        (None, Some(side)) if record.is_lost_on_time() => {
            format!("{} wins, as {side} ran out of time", !side)
        }
        (None, Some(side)) => format!("{} wins, as {side} resigned", !side),
        (None, None) => state(&position),
    };
    with_status(&position, &state)
}

fn with_status(position: &Position, state: &str) -> String {
    let formations = Side::ALL.map(|side| position.formation(side));
    let [left, right] = Side::ALL.map(|side| position.points(side));
    format!(
        "{}\n\nRound {} of {}. Left {left}, right {right}: {state}.\n{position}",
        grid(position, formations),
        position.round(),
        position.settings().rounds()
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

/// Who is to play, or who has won on points.
fn state(position: &Position) -> String {
    match (position.outcome(), position.to_play()) {
        (Some(Outcome::Win(side)), _) => format!("{side} wins"),
        (None, Some(side)) if position.last_word() == Some(side) => {
            format!("{side} to play, with the last word")
        }
        (None, Some(side)) => format!("{side} to play"),
        _ => "a draw".to_owned(),
    }
}

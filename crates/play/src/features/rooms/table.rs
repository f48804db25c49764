//! A room's standings as CSV, written so that a spreadsheet in the page's language reads it.

use serde::Deserialize;

use crate::model::room::{Room, side_in};

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum TableLanguage {
    #[default]
    En,
    De,
}

struct Style {
    separator: u8,
    decimal_sign: &'static str,
    heads: [&'static str; 5],
    round: &'static str,
    opponent: &'static str,
    points: &'static str,
    bye: &'static str,
}

const ENGLISH: Style = Style {
    separator: b',',
    decimal_sign: ".",
    heads: ["Rank", "Name", "Points", "Opponents' points", "Margin"],
    round: "Heat",
    opponent: "opponent",
    points: "points",
    bye: "(bye)",
};

const GERMAN: Style = Style {
    separator: b';',
    decimal_sign: ",",
    heads: ["Platz", "Name", "Punkte", "Punkte der Gegner", "Abstand"],
    round: "Durchgang",
    opponent: "Gegner",
    points: "Punkte",
    bye: "(Freilos)",
};

impl Style {
    fn number(&self, points: f64) -> String {
        points.to_string().replace('.', self.decimal_sign)
    }

    /// The opponent of `player` in the round with this `index`, and the points from it. They have
    /// a cell each, since a spreadsheet would take `1-0` for a date.
    fn result(&self, room: &Room, index: usize, player: usize) -> [String; 2] {
        if room.pairings[index].bye == Some(player) {
            return [self.bye.to_owned(), self.number(1.0)];
        }
        for (pair, game) in room.round(index) {
            if let Some(side) = side_in(pair, player) {
                let half_points = game.result.map(|result| result.winner.half_points(side));
                let points = half_points.map(|halves| self.number(f64::from(halves) / 2.0));
                let opponent = room.shown_name(pair[(!side).index()]);
                return [no_formula(&opponent), points.unwrap_or_default()];
            }
        }
        Default::default()
    }
}

/// Keeps a spreadsheet from taking a name for a formula. It does that with a cell that begins with
/// one of a few signs, and it may begin a new cell at any separator or quote.
fn no_formula(name: &str) -> String {
    let mut text = String::new();
    let mut may_begin_cell = true;
    for sign in name.chars() {
        if may_begin_cell && "=+-@＝＋－＠".contains(sign) {
            text.push('\'');
        }
        text.push(sign);
        may_begin_cell = ",;\"".contains(sign) || (may_begin_cell && sign.is_whitespace());
    }
    text
}

pub(super) fn write(
    room: &Room,
    language: TableLanguage,
) -> Result<String, Box<dyn std::error::Error>> {
    let style = match language {
        TableLanguage::En => ENGLISH,
        TableLanguage::De => GERMAN,
    };
    // The byte order mark tells a spreadsheet that this is UTF-8.
    let mut file = csv::WriterBuilder::new()
        .delimiter(style.separator)
        .from_writer(Vec::from("\u{feff}"));
    let mut heads = Vec::from(style.heads.map(str::to_owned));
    for number in 1..=room.pairings.len() {
        heads.extend(
            [style.opponent, style.points].map(|what| format!("{} {number}: {what}", style.round)),
        );
    }
    file.write_record(heads)?;
    for standing in room.standings() {
        let mut cells = vec![
            standing
                .rank
                .map(|rank| rank.to_string())
                .unwrap_or_default(),
            no_formula(&standing.name),
            style.number(standing.points),
            style.number(standing.opponents),
            standing.margin.to_string(),
        ];
        for index in 0..room.pairings.len() {
            cells.extend(style.result(room, index, standing.player));
        }
        file.write_record(cells)?;
    }
    Ok(String::from_utf8(file.into_inner()?)?)
}

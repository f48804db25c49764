//! A variant as a TOML file.

use serde::Deserialize;

use super::{KEYS, Kind, Variant};
use crate::base::catalogue::LARGEST_RATINGS_FILE;
use crate::base::protocol::BadRatings;

/// So many characters of a wrong line are quoted.
const QUOTED: usize = 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    advantage: Option<Triple>,
    extra_tie: Option<Triple>,
    even: Option<Triple>,
    disadvantaged: Option<Triple>,
    advantaged_per_enemy: Option<i64>,
    disadvantaged_per_enemy: Option<i64>,
    unopposed_counts: Option<bool>,
    may_pass: Option<bool>,
    enemy_through: Option<Triple>,
}

/// Exactly three numbers. A plain array would accept a longer list, and drop the rest.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<i64>")]
struct Triple([i64; 3]);

impl TryFrom<Vec<i64>> for Triple {
    type Error = &'static str;

    fn try_from(numbers: Vec<i64>) -> Result<Self, Self::Error> {
        numbers
            .try_into()
            .map(Self)
            .or(Err("expected three numbers"))
    }
}

impl File {
    /// The values in the order of the code, with `None` for those that are left out.
    fn values(&self) -> Vec<Option<i64>> {
        let three = |triple: Option<Triple>| triple.map_or([None; 3], |it| it.0.map(Some));
        let mut values = Vec::new();
        values.extend(three(self.advantage));
        values.extend(three(self.extra_tie));
        values.extend(three(self.even));
        values.extend(three(self.disadvantaged));
        values.push(self.advantaged_per_enemy);
        values.push(self.disadvantaged_per_enemy);
        values.push(self.unopposed_counts.map(i64::from));
        values.push(self.may_pass.map(i64::from));
        values.extend(three(self.enemy_through));
        values
    }
}

impl Variant {
    /// A key that is left out has the designer's value.
    pub fn from_toml(text: &str) -> Result<Self, BadRatings> {
        if text.len() > LARGEST_RATINGS_FILE {
            return Err(BadRatings::TooLarge);
        }
        let text = with_plain_signs(text);
        let file: File = toml::from_str(&text).map_err(|error| fault_in(&text, &error))?;
        let mut values = file.values();
        if values.iter().all(Option::is_none) {
            let keys = KEYS.map(|(key, _)| key);
            return Err(BadRatings::Empty(keys.join(", ")));
        }
        for (value, designers) in values.iter_mut().zip(Self::default().values()) {
            if value.is_none() {
                *value = Some(designers.into());
            }
        }
        Self::from_values(&values)
    }

    pub fn to_toml(&self) -> String {
        let mut values = self.values().into_iter();
        let mut text = String::new();
        for (key, kind) in KEYS {
            let numbers: Vec<_> = values.by_ref().take(kind.width()).collect();
            let value = match kind {
                Kind::Triple => format!("{numbers:?}"),
                Kind::Number => numbers[0].to_string(),
                Kind::Flag => (numbers[0] == 1).to_string(),
            };
            text += &format!("{key} = {value}\n");
        }
        text
    }
}

/// Undoes what word processors and forums do to minus signs, spaces and line ends.
fn with_plain_signs(text: &str) -> String {
    text.replace(['−', '–'], "-")
        .replace('\u{a0}', " ")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Names the line of `text` at which `error` points, and quotes its beginning.
fn fault_in(text: &str, error: &toml::de::Error) -> BadRatings {
    let offset = error.span().map_or(0, |span| span.start);
    let lines_above = text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count();
    let line = text.lines().nth(lines_above).unwrap_or_default();
    let quote = line.trim().chars().take(QUOTED).collect();
    BadRatings::File(lines_above + 1, quote, error.message().to_owned())
}

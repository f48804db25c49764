//! A variant of the classic opponent: its ratings as a TOML file, and as a code for links, records
//! and storage.

mod file;

use std::str::FromStr;

use feldzug_engine::classic::Ratings;
use feldzug_rules::Record;
use serde::Deserialize;

use crate::base::catalogue::LARGEST_RATING;
use crate::base::protocol::BadRatings;

/// The tag that holds the code of the variant that played as `classic`.
pub const TAG: &str = "Ratings";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Triple,
    Number,
    Flag,
}

/// The keys of the file, in the order in which the code has their values.
const KEYS: [(&str, Kind); 9] = [
    ("advantage", Kind::Triple),
    ("extra_tie", Kind::Triple),
    ("even", Kind::Triple),
    ("disadvantaged", Kind::Triple),
    ("advantaged_per_enemy", Kind::Number),
    ("disadvantaged_per_enemy", Kind::Number),
    ("unopposed_counts", Kind::Flag),
    ("may_pass", Kind::Flag),
    ("enemy_through", Kind::Triple),
];

/// A code has only so many values if the rest, those of `enemy_through`, are all 0.
const SHORT_CODE: usize = 16;

impl Kind {
    /// How many values a key of this kind has.
    fn width(self) -> usize {
        match self {
            Self::Triple => 3,
            Self::Number | Self::Flag => 1,
        }
    }

    /// The `value` of `key`, if it is within this kind's range.
    fn check(self, key: &'static str, value: Option<i64>) -> Result<i16, BadRatings> {
        let value = value.and_then(|value| i16::try_from(value).ok());
        match (self, value) {
            (Self::Flag, Some(value @ (0 | 1))) => Ok(value),
            (Self::Flag, _) => Err(BadRatings::Flag(key)),
            (_, Some(value)) if value.unsigned_abs() <= LARGEST_RATING => Ok(value),
            _ => Err(BadRatings::Number(key)),
        }
    }
}

/// The key of each value.
fn slots() -> impl Iterator<Item = (&'static str, Kind)> {
    KEYS.into_iter()
        .flat_map(|(key, kind)| std::iter::repeat_n((key, kind), kind.width()))
}

/// It is written as its values with `_` between them, such as
/// `100_50_30_70_30_20_70_30_20_50_-30_-20_5_-5_1_0`. This is a stored form.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.code())]
pub struct Variant(pub Ratings);

impl Variant {
    /// All values, in the order of the code.
    pub fn values(&self) -> Vec<i16> {
        let Self(ratings) = self;
        let mut values = Vec::new();
        values.extend(ratings.advantage);
        values.extend(ratings.extra_tie);
        values.extend(ratings.even);
        values.extend(ratings.disadvantaged);
        values.push(ratings.advantaged_per_enemy);
        values.push(ratings.disadvantaged_per_enemy);
        values.push(ratings.unopposed_counts.into());
        values.push(ratings.may_pass.into());
        values.extend(ratings.enemy_through);
        values
    }

    fn code(&self) -> String {
        let mut values = self.values();
        if self.0.enemy_through == [0; 3] {
            values.truncate(SHORT_CODE);
        }
        Vec::from_iter(values.iter().map(i16::to_string)).join("_")
    }

    /// Checks the values. `None` stands for a text that was no number.
    fn from_values(given: &[Option<i64>]) -> Result<Self, BadRatings> {
        if ![SHORT_CODE, slots().count()].contains(&given.len()) {
            return Err(BadRatings::Code);
        }
        let mut values = Vec::new();
        for (&value, (key, kind)) in given.iter().zip(slots()) {
            values.push(kind.check(key, value)?);
        }
        values.resize(slots().count(), 0);
        let triple = |first: usize| [values[first], values[first + 1], values[first + 2]];
        Ok(Self(Ratings {
            advantage: triple(0),
            extra_tie: triple(3),
            even: triple(6),
            disadvantaged: triple(9),
            advantaged_per_enemy: values[12],
            disadvantaged_per_enemy: values[13],
            unopposed_counts: values[14] == 1,
            may_pass: values[15] == 1,
            enemy_through: triple(16),
        }))
    }

    /// The variant that a record names. A tag that is no code is just text.
    pub fn in_record(record: &Record) -> Option<Self> {
        record.tag(TAG)?.parse().ok()
    }
}

feldzug_rules::serde_as_text!(test; Variant: "string");

impl FromStr for Variant {
    type Err = BadRatings;

    fn from_str(code: &str) -> Result<Self, BadRatings> {
        let values: Vec<_> = code.split('_').map(|value| value.parse().ok()).collect();
        Self::from_values(&values)
    }
}

/// A variant, as the page has it.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum NewVariant {
    /// An empty one stands for the designer's ratings.
    Code(String),
    Toml(String),
    /// The values, as they were typed.
    Typed(Vec<String>),
}

impl NewVariant {
    pub(crate) fn read(&self) -> Result<Variant, BadRatings> {
        match self {
            Self::Code(code) if code.is_empty() => Ok(Variant::default()),
            Self::Code(code) => code.parse(),
            Self::Toml(text) => Variant::from_toml(text),
            Self::Typed(texts) => {
                let number = |text: &String| text.trim().replace(['−', '–'], "-").parse().ok();
                let values: Vec<_> = texts.iter().map(number).collect();
                Variant::from_values(&values)
            }
        }
    }
}

//! A variant of the classic opponent: its ratings as a TOML file, and as a code for links, records
//! and storage.

use std::str::FromStr;

use feldzug_engine::classic::Ratings;
use feldzug_rules::Record;
use serde::Deserialize;

use crate::base::catalogue::{LARGEST_RATING, LARGEST_RATINGS_FILE};
use crate::base::protocol::BadRatings;

/// The tag that holds the code of the variant that played as `classic`.
pub const TAG: &str = "Ratings";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Triple,
    Number,
    Flag,
}

/// In the order of the code.
const KEYS: [(&str, Kind); 8] = [
    ("advantage", Kind::Triple),
    ("extra_tie", Kind::Triple),
    ("even", Kind::Triple),
    ("disadvantaged", Kind::Triple),
    ("advantaged_per_enemy", Kind::Number),
    ("disadvantaged_per_enemy", Kind::Number),
    ("unopposed_counts", Kind::Flag),
    ("may_pass", Kind::Flag),
];

/// The key of each of the 16 values.
fn slots() -> impl Iterator<Item = (&'static str, Kind)> {
    KEYS.into_iter()
        .flat_map(|key| std::iter::repeat_n(key, if key.1 == Kind::Triple { 3 } else { 1 }))
}

/// It is written as its 16 values with `_` between them, such as
/// `100_50_30_70_30_20_70_30_20_50_-30_-20_5_-5_1_0`. This is a stored form.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, derive_more::Display)]
#[display("{}", Vec::from_iter(self.values().iter().map(i16::to_string)).join("_"))]
pub struct Variant(pub Ratings);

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
}

/// A plain array would take the first three of any number.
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

/// So much of a wrong line is quoted.
const QUOTED: usize = 60;

impl Variant {
    pub fn values(&self) -> Vec<i16> {
        let it = self.0;
        let rest = [
            it.advantaged_per_enemy,
            it.disadvantaged_per_enemy,
            it.unopposed_counts.into(),
            it.may_pass.into(),
        ];
        [
            [it.advantage, it.extra_tie, it.even, it.disadvantaged].as_flattened(),
            &rest,
        ]
        .concat()
    }

    /// `None` stands for what is no number.
    fn from_values(values: &[Option<i64>]) -> Result<Self, BadRatings> {
        let check = |(value, (key, kind)): (&Option<i64>, _)| match (
            kind,
            value.and_then(|value| i16::try_from(value).ok()),
        ) {
            (Kind::Flag, value) => value
                .filter(|value| matches!(value, 0 | 1))
                .ok_or(BadRatings::Flag(key)),
            (_, value) => value
                .filter(|value| value.unsigned_abs() <= LARGEST_RATING)
                .ok_or(BadRatings::Number(key)),
        };
        (values.len() == slots().count())
            .then_some(())
            .ok_or(BadRatings::Code)?;
        let values: Vec<i16> = values
            .iter()
            .zip(slots())
            .map(check)
            .collect::<Result<_, _>>()?;
        let mut it = Ratings::default();
        [it.advantage, it.extra_tie, it.even, it.disadvantaged] =
            [0, 3, 6, 9].map(|at| [0, 1, 2].map(|part| values[at + part]));
        [it.advantaged_per_enemy, it.disadvantaged_per_enemy] = [values[12], values[13]];
        [it.unopposed_counts, it.may_pass] = [values[14] == 1, values[15] == 1];
        Ok(Self(it))
    }

    /// A key that is left out has the designer's value.
    pub fn from_toml(text: &str) -> Result<Self, BadRatings> {
        if text.len() > LARGEST_RATINGS_FILE {
            return Err(BadRatings::TooLarge);
        }
        let text = text
            .replace(['−', '–'], "-")
            .replace('\u{a0}', " ")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let quote = |text: &str| text.trim().chars().take(QUOTED).collect();
        let file: File = toml::from_str(&text).map_err(|error| {
            let line = text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count();
            BadRatings::File(
                line + 1,
                quote(text.lines().nth(line).unwrap_or_default()),
                error.message().to_owned(),
            )
        })?;
        let File {
            advantage,
            extra_tie,
            even,
            disadvantaged,
            advantaged_per_enemy,
            disadvantaged_per_enemy,
            ..
        } = file;
        let triples = [advantage, extra_tie, even, disadvantaged]
            .into_iter()
            .flat_map(|it| [0, 1, 2].map(|part| Some(it?.0[part])));
        let flags = [file.unopposed_counts, file.may_pass].map(|flag| flag.map(i64::from));
        let given = Vec::from_iter(
            triples
                .chain([advantaged_per_enemy, disadvantaged_per_enemy])
                .chain(flags),
        );
        given
            .iter()
            .any(Option::is_some)
            .then_some(())
            .ok_or(BadRatings::Empty(KEYS.map(|key| key.0).join(", ")))?;
        Self::from_values(&Vec::from_iter(
            given
                .iter()
                .zip(Self::default().values())
                .map(|(given, usual)| given.or(Some(usual.into()))),
        ))
    }

    pub fn to_toml(&self) -> String {
        let mut values = self.values().into_iter();
        let line = |(key, kind)| match kind {
            Kind::Triple => format!("{key} = {:?}\n", Vec::from_iter(values.by_ref().take(3))),
            Kind::Number => format!("{key} = {}\n", values.next().unwrap_or_default()),
            Kind::Flag => format!("{key} = {}\n", values.next() == Some(1)),
        };
        KEYS.into_iter().map(line).collect()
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
        Self::from_values(&Vec::from_iter(
            code.split('_').map(|value| value.parse().ok()),
        ))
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
    /// The 16 values, as they were typed.
    Typed(Vec<String>),
}

impl NewVariant {
    pub(crate) fn read(&self) -> Result<Variant, BadRatings> {
        let number = |text: &String| text.trim().replace(['−', '–'], "-").parse().ok();
        Ok(match self {
            Self::Code(code) if code.is_empty() => Variant::default(),
            Self::Code(code) => code.parse()?,
            Self::Toml(text) => Variant::from_toml(text)?,
            Self::Typed(values) => {
                Variant::from_values(&Vec::from_iter(values.iter().map(number)))?
            }
        })
    }
}

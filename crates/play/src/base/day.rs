//! Dates. The host says what time it is.

/// A date, counted from 1970-01-01, and written as `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{}", time::UtcDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(self.0.into())))]
pub struct Day(pub(crate) u32);

impl Day {
    /// The day in UTC of a time in milliseconds since 1970.
    pub fn at(milliseconds: i64) -> Self {
        Self((milliseconds / 86_400_000).try_into().unwrap_or(0))
    }

    /// The Monday of its week. Day 0 is a Thursday.
    pub(crate) fn monday(self) -> Self {
        Self(self.0.saturating_sub((self.0 + 3) % 7))
    }

    /// The time of its noon in UTC, in milliseconds since 1970.
    pub fn noon(self) -> i64 {
        i64::from(self.0) * 86_400_000 + 43_200_000
    }

    /// A date as people write it in a record: `2026-12-25`, `2026.12.25`, `25.12.2026` or
    /// `25.12.26`. A time of day may follow.
    pub(crate) fn written(text: &str) -> Option<Self> {
        let mut numbers = text
            .split(|next: char| !next.is_ascii_digit())
            .filter(|number| !number.is_empty());
        let [first, month, last] = [numbers.next()?, numbers.next()?, numbers.next()?];
        let is_german = first.len() <= 2 && text.contains('.');
        let (year, day) = if is_german {
            (last, first)
        } else {
            (first, last)
        };
        let century = if is_german && year.len() == 2 {
            "20"
        } else {
            ""
        };
        let has_month_in_words = text.chars().take(10).any(char::is_alphabetic);
        format!("{century}{year}-{month}-{day}")
            .parse()
            .ok()
            .filter(|_| !has_month_in_words)
    }
}

/// How a player's clock differs from UTC: from each time on, in milliseconds since 1970, by so many
/// minutes ahead.
#[derive(Debug, Clone, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Zone(Vec<(i64, i16)>);

impl Zone {
    /// The player's own day at that time.
    pub(crate) fn day(&self, at: i64) -> Day {
        let minutes = self
            .0
            .iter()
            .rfind(|(since, _)| *since <= at)
            .map_or(0, |(_, minutes)| *minutes);
        Day::at(at.saturating_add(i64::from(minutes) * 60_000))
    }
}

impl std::str::FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = time::Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date = time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?);
            let since_1970 = date.ok()? - time::UtcDateTime::UNIX_EPOCH.date();
            u32::try_from(since_1970.whole_days()).ok().map(Self)
        };
        read().ok_or("give a day since 1970, such as 2026-12-25")
    }
}

feldzug_rules::serde_as_text!(test; Day: "string");

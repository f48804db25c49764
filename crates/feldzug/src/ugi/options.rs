//! What `setoption` can change.

use std::ops::RangeInclusive;

use feldzug_engine::{Engine, Level, Limits};

use super::parse::quoted;

const MEGABYTES: RangeInclusive<usize> = 1..=Engine::MAX_MEGABYTES;
const THREADS: RangeInclusive<usize> = 1..=Limits::MAX_THREADS;
/// Many interfaces keep a spin's value in 32 signed bits.
const SEEDS: RangeInclusive<usize> = 0..=i32::MAX as usize;

pub(super) enum Setting {
    Hash(usize),
    Threads(usize),
    Level(Level),
    Seed(u64),
}

impl Setting {
    pub(super) fn read(name: &str, value: &str) -> Result<Setting, String> {
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!(
                    "{name} is from {} to {}, not {}",
                    range.start(),
                    range.end(),
                    quoted(value)
                )
            })
        };
        match name.to_ascii_lowercase().as_str() {
            "hash" => within(MEGABYTES).map(Setting::Hash),
            "threads" => within(THREADS).map(Setting::Threads),
            "level" => value
                .parse::<Level>()
                .map(Setting::Level)
                .map_err(|error| error.to_string()),
            "seed" => within(SEEDS).map(|seed| Setting::Seed(seed as u64)),
            _ => Err(format!("there is no option {}", quoted(name))),
        }
    }
}

/// The answer to `ugi`.
pub(super) fn greeting() -> String {
    let spin = |name: &str, default: usize, range: RangeInclusive<usize>| {
        format!(
            "option name {name} type spin default {default} min {} max {}",
            range.start(),
            range.end()
        )
    };
    let levels: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    [
        format!("id name Feldzug {}", env!("CARGO_PKG_VERSION")),
        "id author the Feldzug developers".to_owned(),
        spin("Hash", Engine::DEFAULT_MEGABYTES, MEGABYTES),
        spin("Threads", 1, THREADS),
        format!(
            "option name Level type combo default master var {}",
            levels.join(" var ")
        ),
        spin("Seed", 0, SEEDS),
        "ugiok".to_owned(),
    ]
    .join("\n")
}

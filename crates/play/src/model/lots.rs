//! The tags that make a record one of a challenge.

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

const TAG: &str = "Challenge";
const HELP_TAG: &str = "Help";

/// What makes a game an attempt at a challenge. This is a stored form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lots {
    pub number: u32,
    /// Whether its player has had the engine's help with this challenge.
    pub helped: bool,
}

impl Lots {
    pub(crate) fn in_record(record: &Record) -> Option<Self> {
        Some(Self {
            number: record.challenge()?,
            helped: record.tag(HELP_TAG).is_some(),
        })
    }

    pub(crate) fn stamp(self, record: &mut Record) {
        // Only a tag's name can be refused, and these are sound.
        record.set_tag(TAG, &self.number.to_string()).ok();
        if self.helped {
            record.set_tag(HELP_TAG, "engine").ok();
        }
    }
}

//! What the facts say about a challenge: whether the engine has helped, its par, and its entries.

use std::collections::BTreeSet;

use feldzug_rules::Turn;
use serde::{Deserialize, Serialize};

use super::{Fact, Facts};

/// The best result that the engine has found. This is a stored form.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Par {
    pub(crate) margin: i32,
    /// The code of the game that gives it.
    pub(crate) game: String,
}

impl Fact {
    pub(crate) fn attempt_before_help(challenge: &str, turns: &[Turn]) -> Self {
        Self::AttemptBeforeHelp {
            challenge: challenge.to_owned(),
            turns: Vec::from_iter(turns.iter().map(Turn::to_string)).join(" "),
        }
    }
}

impl Facts {
    pub(crate) fn is_helped(&self, challenge: &str) -> bool {
        self.has(&Fact::Helped(challenge.to_owned()))
    }

    /// Whether the attempt with these turns was still to be finished when the engine first helped.
    pub(crate) fn is_after_help(&self, challenge: &str, turns: &[Turn]) -> bool {
        self.is_helped(challenge) && !self.has(&Fact::attempt_before_help(challenge, turns))
    }

    pub(crate) fn par(&self, challenge: &str) -> Option<&Par> {
        let pars = self.iter().filter_map(|fact| match fact {
            Fact::Par {
                challenge: its,
                par,
            } if its == challenge => Some(par),
            _ => None,
        });
        pars.max()
    }

    /// The places and codes of a challenge's entries, the earliest first.
    fn placed_entries(&self, challenge: &str) -> BTreeSet<(u32, &str)> {
        let entries = self.iter().filter_map(|fact| match fact {
            Fact::Entry {
                challenge: its,
                code,
                place,
            } if its == challenge => Some((*place, code.as_str())),
            _ => None,
        });
        entries.collect()
    }

    /// The codes of the links that the challenge's table rests on, the earliest first.
    pub(crate) fn entries(&self, challenge: &str) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let codes = self
            .placed_entries(challenge)
            .into_iter()
            .map(|(_, code)| code);
        codes.filter(|code| seen.insert(*code)).collect()
    }

    /// The facts that add those of `codes` that are new, in their order, after the known entries.
    pub(crate) fn appended_entries(&self, challenge: &str, codes: &[String]) -> Vec<Fact> {
        let known = self.placed_entries(challenge);
        let first_free = known.last().map_or(0, |(place, _)| place.saturating_add(1));
        let mut seen = BTreeSet::from_iter(known.iter().map(|(_, code)| *code));
        let new = codes.iter().filter(|code| seen.insert(code.as_str()));
        let entry = |(code, place): (&String, u32)| Fact::Entry {
            challenge: challenge.to_owned(),
            code: code.clone(),
            place,
        };
        new.zip(first_free..=u32::MAX).map(entry).collect()
    }
}

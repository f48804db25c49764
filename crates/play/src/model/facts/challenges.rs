//! What the facts say about a challenge: whether the engine has helped, its par, and its links.

use std::collections::{BTreeMap, BTreeSet};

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

    pub(crate) fn links<'a>(&'a self, challenge: &'a str) -> Links<'a> {
        let mut links = Links {
            challenge,
            ..Links::default()
        };
        for fact in self.iter() {
            match fact {
                Fact::Entry {
                    challenge: its,
                    code,
                    place,
                } if its == challenge => {
                    links.place(
                        code,
                        Placing {
                            revision: 0,
                            place: *place,
                        },
                    );
                }
                Fact::EntryMoved {
                    challenge: its,
                    code,
                    revision,
                    place,
                } if its == challenge => {
                    links.place(
                        code,
                        Placing {
                            revision: *revision,
                            place: *place,
                        },
                    );
                }
                Fact::LooseEntry {
                    challenge: its,
                    code,
                } if its == challenge => {
                    links.loose.push(code);
                }
                // The facts are sorted, so the latest one comes last.
                Fact::Removal {
                    challenge: its,
                    code,
                    at,
                    is_removed,
                } if its == challenge => {
                    links.removals.insert(code, (*at, *is_removed));
                }
                _ => {}
            }
        }
        links
    }
}

#[derive(Clone, Copy)]
struct Placing {
    revision: u32,
    place: u32,
}

/// The links that one challenge's table rests on, by their codes.
#[derive(Default)]
pub(crate) struct Links<'a> {
    challenge: &'a str,
    /// Those that threads have brought.
    placed: BTreeMap<&'a str, Placing>,
    /// Those that were added one by one. A thread may have brought them too.
    loose: Vec<&'a str>,
    /// When each was last removed or brought back, and whether it was removed then.
    removals: BTreeMap<&'a str, (i64, bool)>,
}

impl<'a> Links<'a> {
    /// The latest revision holds. Within one revision, the earliest place does.
    fn place(&mut self, code: &'a str, new: Placing) {
        let known = self.placed.entry(code).or_insert(new);
        if new.revision > known.revision
            || new.revision == known.revision && new.place < known.place
        {
            *known = new;
        }
    }

    /// Those that threads have brought, the earliest first.
    pub(crate) fn in_order(&self) -> Vec<&'a str> {
        let mut codes = Vec::from_iter(self.placed.keys().copied());
        codes.sort_by_key(|code| self.placed[code].place);
        codes
    }

    /// Those that no thread has brought.
    pub(crate) fn loose(&self) -> Vec<&'a str> {
        let codes = self.loose.iter().copied();
        codes
            .filter(|code| !self.placed.contains_key(code))
            .collect()
    }

    pub(crate) fn is_removed(&self, code: &str) -> bool {
        self.removals
            .get(code)
            .is_some_and(|&(_, is_removed)| is_removed)
    }

    /// The fact that removes a link or brings it back. It is later than any before it, also if the
    /// clock has been set back.
    pub(crate) fn removal(&self, code: &str, is_removed: bool, now: i64) -> Fact {
        let last = self.removals.get(code).map_or(0, |&(at, _)| at);
        Fact::Removal {
            challenge: self.challenge.to_owned(),
            code: code.to_owned(),
            at: now.max(last.saturating_add(1)),
            is_removed,
        }
    }

    /// The facts that add those of `codes` that are new, in their order, after the known links.
    pub(crate) fn appended(&self, codes: &[String]) -> Vec<Fact> {
        let places = self
            .placed
            .values()
            .map(|placing| placing.place.saturating_add(1));
        let first_free = places.max().unwrap_or(0);
        let new = codes
            .iter()
            .filter(|code| !self.placed.contains_key(code.as_str()));
        let entry = |(code, place): (&String, u32)| Fact::Entry {
            challenge: self.challenge.to_owned(),
            code: code.clone(),
            place,
        };
        new.zip(first_free..=u32::MAX).map(entry).collect()
    }

    /// The facts that take in a thread with these links.
    ///
    /// A thread that has every link of the table is the whole thread, and its order holds. Any other
    /// is taken for a further page. Its quotes of earlier posts must not change who came first.
    pub(crate) fn with_thread(&self, codes: &[String]) -> Vec<Fact> {
        let in_thread = BTreeSet::from_iter(codes.iter().map(String::as_str));
        let (shared, missing): (Vec<_>, Vec<_>) = self
            .in_order()
            .into_iter()
            .partition(|code| in_thread.contains(code));
        let is_whole = missing.iter().all(|code| self.is_removed(code));
        let only_goes_on = codes.iter().zip(&shared).all(|(new, known)| new == known);
        if !is_whole || only_goes_on {
            return self.appended(codes);
        }
        let latest = self.placed.values().map(|placing| placing.revision).max();
        let moved = |(code, place): (&str, u32)| Fact::EntryMoved {
            challenge: self.challenge.to_owned(),
            code: code.to_owned(),
            revision: latest.unwrap_or(0).saturating_add(1),
            place,
        };
        let order = codes.iter().map(String::as_str).chain(missing);
        order.zip(0..).map(moved).collect()
    }
}

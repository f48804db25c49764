//! The guards that lead to a player's facts.

use serde::{Deserialize, Serialize};

use super::{Asked, Context, Given, Guard, Needs};
use crate::base::catalogue::MOST_FACTS;
use crate::base::protocol::Refusal;
use crate::model::facts::{Fact, Facts, Topic};

/// Which of the caller's facts a request needs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "by", rename_all = "camelCase")]
pub enum FactSelection {
    All,
    Topics { topics: Vec<String> },
}

impl FactSelection {
    /// None for no topics, so that the host reads nothing.
    pub(crate) fn of(topics: impl IntoIterator<Item = Topic>) -> Option<Self> {
        let topics = Vec::from_iter(topics.into_iter().map(|topic| topic.to_string()));
        (!topics.is_empty()).then_some(Self::Topics { topics })
    }
}

/// What the host has found for a [`FactSelection`].
#[derive(Debug, Default, Deserialize)]
pub struct StoredFacts {
    pub texts: Vec<String>,
    /// How many facts the caller has under all topics. Only a request that [adds](Needs::adds)
    /// needs this, and any other may get 0.
    pub total: usize,
}

/// The fields of a request that needs some of the caller's facts.
pub(crate) trait SelectsFacts {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal>;
}

/// The facts that the request's fields select, to be read.
pub(crate) struct Known(pub(crate) Facts);

impl<Fields: SelectsFacts> Guard<Fields> for Known {
    #[cfg(test)]
    const TAKES_ID: bool = false;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.facts = (asked.fields)()?.facts()?;
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        Ok(Self(Facts::read(std::mem::take(&mut given.facts.texts))))
    }
}

/// The facts that the request's fields select, to be read and added to.
#[derive(derive_more::Deref)]
pub(crate) struct Noting {
    #[deref]
    facts: Facts,
    total: usize,
}

impl<Fields: SelectsFacts> Guard<Fields> for Noting {
    #[cfg(test)]
    const TAKES_ID: bool = false;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.adds = true;
        Known::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let Known(facts) = Guard::<Fields>::take(given)?;
        let total = given.facts.total;
        Ok(Self { facts, total })
    }
}

impl Noting {
    /// Has the host store those of `facts` that are new, and tells how many that are.
    pub(crate) fn note(
        &mut self,
        facts: impl IntoIterator<Item = Fact>,
        context: &mut Context,
    ) -> Result<usize, Refusal> {
        let before = self.total;
        for fact in facts {
            if self.facts.has(&fact) {
                continue;
            }
            if self.total >= MOST_FACTS {
                return Err(Refusal::TooManyFacts(MOST_FACTS));
            }
            let row = fact.row()?;
            context.changes.bytes += row.topic.len() + row.text.len();
            context.changes.facts.push(row);
            self.facts.insert(fact);
            self.total += 1;
        }
        Ok(self.total - before)
    }
}

//! The table that a player keeps of a challenge: adding to it, and removing from it.

use feldzug_engine::Challenge;
use serde::{Deserialize, Serialize};

use super::standing::{NamedChallenge, facts_of};
use super::table::{Source, Table, TableBuilder, Tables, Thread};
use crate::base::protocol::Refusal;
use crate::host::{Context, FactSelection, Flow, Known, Noting, SelectsFacts};
use crate::model::entry::{self, Row};
use crate::model::facts::{Fact, Links};
use crate::model::{challenge, link};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnTable {
    #[serde(flatten)]
    table: Table,
    /// What the player has taken out of it.
    removed: Table,
}

/// A table of those links that are removed, or of those that are not.
fn table_of(challenge: Challenge, links: &Links, of_removed: bool) -> Table {
    let mut table = TableBuilder::new(challenge);
    for (codes, source) in [
        (links.in_order(), Source::Thread),
        (links.loose(), Source::Loose),
    ] {
        for code in codes {
            if links.is_removed(code) == of_removed
                && let Ok(record) = link::read(code)
                && challenge::in_record(&record) == Some(challenge)
            {
                table.add(&record, source);
            }
        }
    }
    table.finish()
}

impl NamedChallenge {
    pub(crate) fn table(&self, Known(facts): Known, _: &mut Context) -> Flow<OwnTable> {
        let challenge = challenge::read(&self.code)?;
        let code = challenge::code(&challenge);
        let links = facts.links(&code);
        Ok(OwnTable {
            table: table_of(challenge, &links, false),
            removed: table_of(challenge, &links, true),
        })
    }

    /// Adds the entry in this link. Nobody knows when it was posted, so it marks no other entry.
    pub(crate) fn add_entry(&self, mut facts: Noting, context: &mut Context) -> Flow<()> {
        let challenge = challenge::code(&challenge::read(&self.code)?);
        let code = link::read(&self.code)?.link_code();
        let links = facts.links(&challenge);
        let brought_back = links
            .is_removed(&code)
            .then(|| links.removal(&code, false, context.given.now));
        facts.note([Fact::LooseEntry { challenge, code }], context)?;
        facts.note(brought_back, context)?;
        Ok(())
    }
}

impl SelectsFacts for Thread {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(Some(FactSelection::All))
    }
}

impl Thread {
    /// Adds the text's entries to the tables of their challenges, and tells what the text holds.
    pub(crate) fn add_entries(&self, mut facts: Noting, context: &mut Context) -> Flow<Tables> {
        let found = self.tables()?;
        for table in &found.tables {
            let new = facts.links(&table.challenge.code).with_thread(&table.codes);
            facts.note(new, context)?;
        }
        Ok(found)
    }
}

/// Removes the row or the refusal that shows the link with this code, or brings it back.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Removal {
    code: String,
    is_removed: bool,
}

impl SelectsFacts for Removal {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        facts_of(&self.code)
    }
}

impl Removal {
    /// All links of the row go together, so that no weaker entry of the same name takes its place.
    pub(crate) fn note(&self, mut facts: Noting, context: &mut Context) -> Flow<()> {
        let challenge = challenge::read(&self.code)?;
        let row_of =
            |code: &str| Some(Row::of(&entry::judge(&challenge, &link::read(code).ok()?)?));
        let row = row_of(&self.code);
        let own_code = challenge::code(&challenge);
        let links = facts.links(&own_code);
        let mut changes = Vec::new();
        for code in links.in_order().into_iter().chain(links.loose()) {
            if links.is_removed(code) != self.is_removed && row_of(code) == row {
                changes.push(links.removal(code, self.is_removed, context.given.now));
            }
        }
        facts.note(changes, context)?;
        Ok(())
    }
}

//! What a player keeps of a challenge: its par and whether the engine has helped.

use serde::{Deserialize, Serialize};

use super::attempts::{self, AGAINST_COMPUTER};
use crate::base::protocol::Refusal;
use crate::host::{
    Context, FactSelection, Flow, Games, Known, Noting, Selection, Selects, SelectsFacts,
};
use crate::model::facts::{Fact, Par, Topic};
use crate::model::{challenge, link};

/// A challenge, by the code of its own link or of an entry.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NamedChallenge {
    pub(super) code: String,
}

/// The facts of the challenge in a link.
pub(super) fn facts_of(code: &str) -> Result<Option<FactSelection>, Refusal> {
    Ok(FactSelection::of([Topic::Challenge(own_code(code)?)]))
}

/// The code that facts know the challenge in a link by.
fn own_code(code: &str) -> Result<String, Refusal> {
    Ok(challenge::code(&challenge::read(code)?))
}

impl SelectsFacts for NamedChallenge {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        facts_of(&self.code)
    }
}

impl Selects for NamedChallenge {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(AGAINST_COMPUTER)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChallengeNotes {
    is_helped: bool,
    /// Null until it has been found.
    par: Option<Par>,
}

impl NamedChallenge {
    pub(crate) fn notes(&self, Known(facts): Known, _: &mut Context) -> Flow<ChallengeNotes> {
        let code = own_code(&self.code)?;
        Ok(ChallengeNotes {
            is_helped: facts.is_helped(&code),
            par: facts.par(&code).cloned(),
        })
    }

    /// The attempts that are over by now stay unmarked.
    pub(crate) fn note_help(
        &self,
        (Games(library), mut facts): (Games, Noting),
        context: &mut Context,
    ) -> Flow<()> {
        let challenge = challenge::read(&self.code)?;
        let code = challenge::code(&challenge);
        if facts.is_helped(&code) {
            return Ok(());
        }
        let over =
            attempts::of(library, challenge).filter(|it| it.game.position().to_play().is_none());
        let before =
            over.map(|attempt| Fact::attempt_before_help(&code, attempt.game.revealed().turns()));
        facts.note(before, context)?;
        facts.note([Fact::Helped(code)], context)?;
        Ok(())
    }
}

/// The search for par has ended with the game that has this code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ParNote {
    game: String,
}

impl SelectsFacts for ParNote {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        facts_of(&self.game)
    }
}

impl ParNote {
    pub(crate) fn note(&self, mut facts: Noting, context: &mut Context) -> Flow<()> {
        let challenge = challenge::read(&self.game)?;
        let par = Par {
            margin: challenge::margin(&challenge, link::read(&self.game)?.game()),
            game: self.game.clone(),
        };
        let challenge = challenge::code(&challenge);
        facts.note([Fact::Par { challenge, par }], context)?;
        Ok(())
    }
}

//! A person's turn: reads commands until there is a turn, or something else that concerns the whole game.

use std::path::Path;

use feldzug_engine::{Level, Stop, classic, hint};
use feldzug_rules::{Draft, Formation, Illegal, Position, Side, Turn};

use super::command::Command;
use super::language::tr;
use super::save;
use super::session::Session;
use crate::Result;
use crate::output::harmless;

pub(super) enum Wish {
    Play(Turn),
    TakeBack,
    Resign,
    Quit,
}

pub(super) struct Asking<'a> {
    session: &'a Session,
    position: Position,
    draft: Draft,
    /// How often a hint has been asked for since the steps changed.
    hints: usize,
}

impl<'a> Asking<'a> {
    pub(super) fn new(session: &'a Session) -> Result<Asking<'a>> {
        let position = session.record.game().view();
        Ok(Asking { session, position, draft: position.draft()?, hints: 0 })
    }

    pub(super) fn run(mut self) -> Result<Wish> {
        let (console, language) = (&self.session.console, self.session.console.words.0);
        self.show()?;
        while let Some(line) = console.ask()? {
            match Command::parse(&line) {
                Ok(command) => {
                    if let Some(wish) = self.obey(command)? {
                        return Ok(wish);
                    }
                }
                Err(error) => {
                    let column = error.column();
                    console.say(&tr!(
                        language,
                        "Not understood ({error}). Type help for the commands.",
                        "Nicht verstanden (ab Zeichen {column}). Schritte sehen so aus: W@e2, e2-b4, e2=P. Die Befehle zeigt hilfe."
                    ))?;
                }
            }
        }
        Ok(Wish::Quit)
    }

    fn obey(&mut self, command: Command) -> Result<Option<Wish>> {
        let (console, words, made) = (&self.session.console, self.session.console.words, self.draft.steps().len());
        match command {
            Command::Steps(steps) => match self.draft.with_steps(steps.steps()) {
                // Several steps at once are a whole turn if they can be; so are steps to which none can be added.
                Ok(draft) if draft.placed() && (made == 0 && draft.steps().len() > 1 || draft.actions_left() == 0) => {
                    return Ok(Some(Wish::Play(draft.finish()?)));
                }
                Ok(draft) => self.change(draft)?,
                Err(why) => console.say(&words.illegal(why))?,
            },
            Command::End if self.draft.placed() => return Ok(Some(Wish::Play(self.draft.finish()?))),
            Command::End => console.say(&words.illegal(Illegal::NoPlacement))?,
            Command::Undo if made > 0 => {
                self.change(self.position.draft()?.with_steps(&self.draft.steps()[..made - 1])?)?
            }
            Command::Undo => return Ok(Some(Wish::TakeBack)),
            Command::Board => self.show()?,
            Command::Units => console.say(&words.units(&self.position, self.formations()))?,
            Command::Forecast => console.say(&words.campaign(&self.position, self.formations()))?,
            Command::Hint => console.say(&self.hint()?)?,
            Command::Why => console.say(&self.why()?)?,
            Command::Help => console.say(&words.help())?,
            Command::Rules => console.say(&words.rules())?,
            Command::Save(path) => {
                console.say(&path.map_or_else(|| self.session.where_kept(), |path| self.copy_to(&path)))?
            }
            Command::Resign => return Ok(Some(Wish::Resign)),
            Command::Quit => return Ok(Some(Wish::Quit)),
        }
        Ok(None)
    }

    fn formations(&self) -> [Formation; 2] {
        Side::ALL
            .map(|side| if side == self.draft.side() { self.draft.formation() } else { self.position.formation(side) })
    }

    fn change(&mut self, draft: Draft) -> Result {
        (self.draft, self.hints) = (draft, 0);
        self.show()
    }

    /// The board, and what to do next.
    fn show(&self) -> Result {
        let (console, words) = (&self.session.console, self.session.console.words);
        let (side, actions) = (words.side(self.draft.side()), self.draft.actions_left());
        let example = self.draft.formation().free_cells().next().map(|cell| format!("W@{cell}")).unwrap_or_default();
        let may_act =
            self.draft.side() == Side::Right && actions > 0 && self.draft.formation().units().next().is_some();
        let task = if self.draft.placed() {
            tr!(
                words.0,
                "move or convert (actions: {actions}), or press Enter to end the turn",
                "stell um oder wandle um (Aktionspunkte: {actions}), oder beende den Zug mit Enter"
            )
        } else if may_act {
            tr!(
                words.0,
                "move or convert if you like (actions: {actions}), then place a unit, such as {example}",
                "stell um oder wandle um, wenn du magst (Aktionspunkte: {actions}), dann stell auf, etwa {example}"
            )
        } else {
            tr!(words.0, "place a unit, such as {example}", "stell eine Einheit auf, etwa {example}")
        };
        console.show_board(&self.position, self.formations())?;
        Ok(console.say(&format!("{side}: {task}."))?)
    }

    fn hint(&mut self) -> Result<String> {
        let against_classic = self.session.level(!self.draft.side()) == Some(Level::Classic);
        let hint = hint::hint(&self.position, self.draft.steps(), against_classic, &Stop::default())?;
        self.hints += 1;
        Ok(self.session.console.words.hint(&hint, self.draft.steps().len(), self.hints - 1))
    }

    fn why(&self) -> Result<String> {
        let (game, words) = (self.session.record.game(), self.session.console.words);
        let revealed = game.history().take(game.turns().len() - usize::from(game.pending().is_some()));
        Ok(match revealed.filter(|(_, turn)| self.session.level(turn.side()) == Some(Level::Classic)).last() {
            Some((position, turn)) => words.classic_reasons(&classic::explain(&position, turn)?),
            None => tr!(
                words.0,
                "The classic opponent has made no turn in this game.",
                "Der klassische Gegner hat in dieser Partie nicht gezogen."
            ),
        })
    }

    fn copy_to(&self, path: &Path) -> String {
        let (language, name) = (self.session.console.words.0, harmless(&path.to_string_lossy()));
        match save::write_new(path, &self.session.record) {
            Ok(()) => tr!(language, "A copy is in {name}.", "Eine Kopie liegt in {name}."),
            Err(error) => tr!(language, "{name} was not written: {error}", "{name} wurde nicht geschrieben: {error}"),
        }
    }
}

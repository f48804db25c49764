//! A person's turn: reads commands until there is a turn, or something else that concerns the whole
//! game.

use std::path::Path;

use feldzug_engine::{Level, Stop};
use feldzug_play::base::sides::Seats;
use feldzug_play::features::coach::hint::HintJob;
use feldzug_play::model::game::GameState;
use feldzug_rules::{Draft, Formation, Illegal, Position, Record, Side, Turn};

use super::console::Console;
use super::input::Input;
use super::language::tr;
use super::save::{self, SaveFile};
use crate::Result;
use crate::output::harmless;

pub(super) enum Choice {
    Play(Turn),
    TakeBack,
    Resign,
    Quit,
}

pub(super) struct Asking<'a> {
    pub(super) game: &'a GameState,
    pub(super) record: &'a Record,
    pub(super) file: &'a SaveFile,
    pub(super) console: &'a Console,
    pub(super) position: Position,
    pub(super) draft: Draft,
    /// How often a hint has been asked for since the steps changed.
    pub(super) hints: usize,
}

impl Asking<'_> {
    pub(super) fn run(mut self) -> Result<Choice> {
        let (console, language) = (self.console, self.console.words.0);
        self.show()?;
        while let Some(line) = console.ask()? {
            match Input::parse(&line) {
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
        Ok(Choice::Quit)
    }

    fn obey(&mut self, command: Input) -> Result<Option<Choice>> {
        let (console, words, made) = (self.console, self.console.words, self.draft.steps().len());
        match command {
            Input::Steps(steps) => match self.draft.with_steps(steps.steps()) {
                // Several steps at once are a whole turn if they can be; so are steps to which none
                // can be added.
                Ok(draft)
                    if draft.placed()
                        && (made == 0 && draft.steps().len() > 1 || draft.actions_left() == 0) =>
                {
                    return Ok(Some(Choice::Play(draft.finish()?)));
                }
                Ok(draft) => self.change(draft)?,
                Err(why) => console.say(&words.illegal(why))?,
            },
            Input::End if self.draft.placed() => {
                return Ok(Some(Choice::Play(self.draft.finish()?)));
            }
            Input::End => console.say(&words.illegal(Illegal::NoPlacement))?,
            Input::Undo if made > 0 => self.change(
                self.position
                    .draft()?
                    .with_steps(&self.draft.steps()[..made - 1])?,
            )?,
            Input::Undo => return Ok(Some(Choice::TakeBack)),
            Input::Board => self.show()?,
            Input::Units => console.say(&words.units(&self.position, self.formations()))?,
            Input::Forecast => console.say(&words.campaign(&self.position, self.formations()))?,
            Input::Hint => console.say(&self.hint()?)?,
            Input::Why => console.say(&self.why()?)?,
            Input::Help => console.say(&words.help())?,
            Input::Rules => console.say(&(words.rules() + &words.house(&self.position)))?,
            Input::Save(path) => console.say(&path.map_or_else(
                || self.file.whereabouts(words.0),
                |path| self.copy_to(&path),
            ))?,
            Input::Resign => return Ok(Some(Choice::Resign)),
            Input::Quit => return Ok(Some(Choice::Quit)),
        }
        Ok(None)
    }

    fn formations(&self) -> [Formation; 2] {
        Side::ALL.map(|side| {
            if side == self.draft.side() {
                self.draft.formation()
            } else {
                self.position.formation(side)
            }
        })
    }

    fn change(&mut self, draft: Draft) -> Result {
        (self.draft, self.hints) = (draft, 0);
        self.show()
    }

    /// The board, and what to do next.
    fn show(&self) -> Result {
        let (console, words) = (self.console, self.console.words);
        let (side, actions) = (words.side(self.draft.side()), self.draft.actions_left());
        let example = self
            .draft
            .formation()
            .free_cells()
            .next()
            .map(|cell| format!("W@{cell}"))
            .unwrap_or_default();
        let may_act = self.draft.side() == Side::Right
            && actions > 0
            && self.draft.formation().units().next().is_some();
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
            tr!(
                words.0,
                "place a unit, such as {example}",
                "stell eine Einheit auf, etwa {example}"
            )
        };
        console.show_board(&self.position, self.formations())?;
        Ok(console.say(&format!("{side}: {task}."))?)
    }

    fn hint(&mut self) -> Result<String> {
        let hint = HintJob::new(self.game, self.draft.side(), self.draft.steps())?
            .find(&Stop::default())?;
        self.hints += 1;
        Ok(self
            .console
            .words
            .hint(&hint, self.draft.steps().len(), self.hints - 1))
    }

    fn why(&self) -> Result<String> {
        let (revealed, words) = (
            self.game.turns_shown_to(Seats::default()),
            self.console.words,
        );
        Ok(
            match revealed
                .filter(|(_, turn)| self.game.setup().level(turn.side()) == Some(Level::Classic))
                .last()
            {
                Some((position, turn)) => words.classic_reasons(
                    &self
                        .game
                        .setup()
                        .ratings(turn.side())
                        .unwrap_or_default()
                        .explain(&position, turn)?,
                ),
                None => tr!(
                    words.0,
                    "The classic opponent has made no turn in this game.",
                    "Der klassische Gegner hat in dieser Partie nicht gezogen."
                ),
            },
        )
    }

    fn copy_to(&self, path: &Path) -> String {
        let (language, name) = (self.console.words.0, harmless(&path.to_string_lossy()));
        match save::write_new(path, self.record) {
            Ok(()) => tr!(
                language,
                "A copy is in {name}.",
                "Eine Kopie liegt in {name}."
            ),
            Err(error) => tr!(
                language,
                "{name} was not written: {error}",
                "{name} wurde nicht geschrieben: {error}"
            ),
        }
    }
}

//! A game from its first prompt to its result. Every change is saved before it is told.

use feldzug_engine::Stop;
use feldzug_play::base::sides::Seats;
use feldzug_play::features::games::commands::{Command, NewTurn};
use feldzug_play::features::games::computer::TurnJob;
use feldzug_play::model::game::{Event, GameState};
use feldzug_play::model::records;
use feldzug_rules::{Record, Side};

use super::console::Console;
use super::language::tr;
use super::save::SaveFile;
use super::turn::{Asking, Choice};
use crate::Result;
use crate::output::harmless;

pub(super) struct Session {
    pub(super) game: GameState,
    /// The same game, with the tags and comments of its file.
    pub(super) record: Record,
    pub(super) file: SaveFile,
    pub(super) console: Console,
}

impl Session {
    pub(super) fn run(mut self) -> Result {
        let words = self.console.words;
        let welcome = tr!(
            words.0,
            "Feldzug. Type rules to learn the game, or help.",
            "Feldzug. Die Regeln zeigt regeln, die Befehle hilfe."
        );
        self.console
            .say(&format!("{welcome}\n{}", self.file.whereabouts(words.0)))?;
        // In hidden order left comes first, as in a record.
        while let Some(side) = self.game.waiting_for().sides().next() {
            if let Some(job) =
                TurnJob::of(&self.game).filter(|_| self.game.setup().level(side).is_some())
            {
                self.add(job.run(&Stop::default())?)?;
                continue;
            }
            match self.ask(side)? {
                Choice::Play(turn) => {
                    let turn = NewTurn {
                        round: self.game.position().round().into(),
                        turn: turn.to_string(),
                        revision: None,
                    };
                    self.carry_out(side, Command::Turn(turn))?;
                }
                Choice::TakeBack => self.take_back()?,
                Choice::Resign => self.carry_out(side, Command::Resign { side: None })?,
                Choice::Quit => {
                    let command = format!("feldzug play --resume \"{}\"", self.file.name());
                    return Ok(self.console.say(&tr!(
                        words.0,
                        "To go on: {command}",
                        "Weiter geht es mit: {command}"
                    ))?);
                }
            }
        }
        let result = self
            .record
            .outcome()
            .map(|outcome| words.outcome(outcome))
            .unwrap_or_default();
        Ok(self.console.say(&format!(
            "\n{} {result}",
            words.score(&self.game.position())
        ))?)
    }

    fn ask(&self, side: Side) -> Result<Choice> {
        let Self {
            game,
            record,
            file,
            console,
        } = self;
        if record.game().pending().is_some() && game.setup().level(!side).is_none() {
            let side = console.words.side(side);
            console.clear()?;
            console.say(&tr!(
                console.words.0,
                "Hand over to {side}, then press Enter.",
                "Gib an {side} weiter, dann drück Enter."
            ))?;
            if console.ask()?.is_none() {
                return Ok(Choice::Quit);
            }
        }
        let position = game.position_shown_to(Seats::of(side));
        console.say(&format!("\n{}", console.words.round(&position)))?;
        Asking {
            game,
            record,
            file,
            console,
            position,
            draft: position.draft()?,
            hints: 0,
        }
        .run()
    }

    fn carry_out(&mut self, side: Side, command: Command) -> Result {
        command
            .decide(&self.game, Seats::of(side))?
            .map_or(Ok(()), |event| self.add(event))
    }

    /// Saves the event, and then tells the turns that it brought to light, and any campaign.
    fn add(&mut self, event: Event) -> Result {
        let (before, words) = (self.game.position(), self.console.words);
        let known = self.game.turns_shown_to(Seats::default()).count();
        self.game.apply(event)?;
        records::update(&mut self.record, &self.game)?;
        self.save()?;
        for (_, turn) in self.game.turns_shown_to(Seats::default()).skip(known) {
            let player = self
                .game
                .setup()
                .level(turn.side())
                .map(|level| format!(" ({level})"))
                .unwrap_or_default();
            self.console.say(&format!(
                "{}{player}: {}.",
                words.side(turn.side()),
                words.steps(turn.steps())
            ))?;
        }
        let after = self.game.position();
        if after.round() > before.round() || after.outcome().is_some() {
            let formations = Side::ALL.map(|side| after.formation(side));
            let (round, told) = (before.round(), words.campaign(&before, formations));
            self.console.show_board(&before, formations)?;
            self.console.say(&tr!(
                words.0,
                "The campaign of round {round}:\n{told}",
                "Der Feldzug der Runde {round}:\n{told}"
            ))?;
        }
        Ok(())
    }

    /// Takes back the last turn that a person made, whichever of two it was.
    fn take_back(&mut self) -> Result {
        let (people, language) = (self.game.setup().people(), self.console.words.0);
        let Some(side) = self
            .record
            .game()
            .turns()
            .iter()
            .map(|turn| turn.side())
            .rfind(|&side| people.holds(side))
        else {
            return Ok(self.console.say(&tr!(
                language,
                "There is nothing to take back.",
                "Es gibt nichts zurückzunehmen."
            ))?);
        };
        self.carry_out(
            side,
            Command::TakeBack {
                version: self.game.version(),
            },
        )?;
        Ok(self
            .console
            .say(&tr!(language, "Taken back.", "Zurückgenommen."))?)
    }

    /// A game that cannot be saved goes on, and its record is printed so that it is not lost.
    fn save(&self) -> Result {
        let Err(error) = self.file.write(&self.record) else {
            return Ok(());
        };
        let (file, record) = (
            self.file.name(),
            self.record
                .to_string()
                .lines()
                .map(harmless)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        Ok(self.console.say(&tr!(
            self.console.words.0,
            "{file} could not be saved ({error}). Use save FILE, or copy this:\n{record}",
            "{file} konnte nicht gespeichert werden ({error}). Nutze speichern DATEI, oder kopiere dies:\n{record}"
        ))?)
    }
}

//! A game from its first prompt to its result. Every change is saved before it is told.

use feldzug_engine::{Level, think};
use feldzug_rules::{Order, Record, Side, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::console::Console;
use super::language::tr;
use super::player_tag;
use super::save::SaveFile;
use super::turn::{Asking, Wish};
use crate::Result;
use crate::output::harmless;

pub(super) struct Session {
    pub(super) record: Record,
    pub(super) console: Console,
    file: SaveFile,
    rng: ChaCha8Rng,
}

impl Session {
    pub(super) fn new(record: Record, file: SaveFile, console: Console, seed: u64) -> Session {
        Session { record, console, file, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// The level that plays `side`, if the computer does.
    pub(super) fn level(&self, side: Side) -> Option<Level> {
        self.record.tag(player_tag(side))?.parse().ok()
    }

    pub(super) fn where_kept(&self) -> String {
        let file = self.file.name();
        tr!(
            self.console.words.0,
            "The game is saved after every turn, in {file}.",
            "Die Partie wird nach jedem Zug gespeichert, in {file}."
        )
    }

    pub(super) fn run(mut self) -> Result {
        let words = self.console.words;
        let welcome = tr!(
            words.0,
            "Feldzug. Type rules to learn the game, or help.",
            "Feldzug. Die Regeln zeigt regeln, die Befehle hilfe."
        );
        self.console.say(&format!("{welcome}\n{}", self.where_kept()))?;
        while let Some(side) = self.record.game().view().to_play().filter(|_| self.record.outcome().is_none()) {
            match self.next_wish(side)? {
                Wish::Play(turn) => self.play(turn)?,
                Wish::TakeBack => self.take_back(side)?,
                Wish::Resign => {
                    self.record.resign(side);
                    self.save()?;
                }
                Wish::Quit => {
                    let command = format!("feldzug play --resume \"{}\"", self.file.name());
                    return Ok(self.console.say(&tr!(
                        words.0,
                        "To go on: {command}",
                        "Weiter geht es mit: {command}"
                    ))?);
                }
            }
        }
        let result = self.record.outcome().map(|outcome| words.outcome(outcome)).unwrap_or_default();
        Ok(self.console.say(&format!("\n{} {result}", words.score(&self.record.game().position())))?)
    }

    fn is_hidden(&self) -> bool {
        self.record.game().position().settings().order() == Order::Hidden
    }

    fn next_wish(&mut self, side: Side) -> Result<Wish> {
        let (position, words) = (self.record.game().view(), self.console.words);
        if let Some(level) = self.level(side) {
            return Ok(Wish::Play(think(&position, level, &mut self.rng)?));
        }
        if self.record.game().pending().is_some() && self.level(!side).is_none() {
            let side = words.side(side);
            self.console.clear()?;
            self.console.say(&tr!(
                words.0,
                "Hand over to {side}, then press Enter.",
                "Gib an {side} weiter, dann drück Enter."
            ))?;
            if self.console.ask()?.is_none() {
                return Ok(Wish::Quit);
            }
        }
        self.console.say(&format!("\n{}", words.round(&position)))?;
        Asking::new(self)?.run()
    }

    fn play(&mut self, turn: Turn) -> Result {
        let (before, pending, words) = (self.record.game().view(), self.record.game().pending(), self.console.words);
        self.record.play(turn)?;
        self.save()?;
        if self.record.game().pending().is_some() {
            return Ok(());
        }
        for turn in pending.into_iter().chain([turn]) {
            let player = self.level(turn.side()).map(|level| format!(" ({level})")).unwrap_or_default();
            self.console.say(&format!("{}{player}: {}.", words.side(turn.side()), words.steps(turn.steps())))?;
        }
        if self.is_hidden() || before.last_word() == Some(turn.side()) {
            let formations = Side::ALL.map(|side| self.record.game().position().formation(side));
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

    /// Goes back to the last turn that a person made; in hidden order, to the start of that round.
    fn take_back(&mut self, side: Side) -> Result {
        let (turns, language) = (self.record.game().turns(), self.console.words.0);
        let Some(last) = turns.iter().rposition(|turn| turn.side() == side || self.level(turn.side()).is_none()) else {
            return Ok(self.console.say(&tr!(
                language,
                "There is nothing to take back.",
                "Es gibt nichts zurückzunehmen."
            ))?);
        };
        let kept = if self.is_hidden() { last - last % 2 } else { last };
        while self.record.game().turns().len() > kept {
            self.record.undo();
        }
        self.save()?;
        Ok(self.console.say(&tr!(language, "Taken back.", "Zurückgenommen."))?)
    }

    /// A game that cannot be saved goes on, and its record is printed so that it is not lost.
    fn save(&self) -> Result {
        let Err(error) = self.file.write(&self.record) else { return Ok(()) };
        let (file, record) =
            (self.file.name(), self.record.to_string().lines().map(harmless).collect::<Vec<_>>().join("\n"));
        Ok(self.console.say(&tr!(
            self.console.words.0,
            "{file} could not be saved ({error}). Use save FILE, or copy this:\n{record}",
            "{file} konnte nicht gespeichert werden ({error}). Nutze speichern DATEI, oder kopiere dies:\n{record}"
        ))?)
    }
}

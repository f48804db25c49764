//! What a player can type. The words of both languages always work.

use std::path::PathBuf;

use feldzug_rules::{ParseError, Turn};

#[derive(Clone)]
pub(super) enum Command {
    Steps(Turn),
    End,
    Undo,
    Board,
    Units,
    Forecast,
    Hint,
    Why,
    Help,
    Rules,
    Save(Option<PathBuf>),
    Resign,
    Quit,
}

impl Command {
    pub(super) fn parse(line: &str) -> Result<Command, ParseError> {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        Ok(match (word.to_lowercase().as_str(), rest) {
            ("save" | "speichern", name) => Command::Save((!name.is_empty()).then(|| name.trim_matches('"').into())),
            ("" | "end" | "done" | "fertig", "") => Command::End,
            ("undo" | "zurück" | "zurueck", "") => Command::Undo,
            ("board" | "brett", "") => Command::Board,
            ("units" | "einheiten", "") => Command::Units,
            ("forecast" | "prognose", "") => Command::Forecast,
            ("hint" | "tipp", "") => Command::Hint,
            ("why" | "warum", "") => Command::Why,
            ("help" | "hilfe" | "?", "") => Command::Help,
            ("rules" | "regeln", "") => Command::Rules,
            ("resign" | "aufgeben", "") => Command::Resign,
            ("quit" | "exit" | "beenden", "") => Command::Quit,
            // Steps may also be parted by spaces alone.
            _ => Command::Steps(line.parse().or_else(|error| line.replace(' ', ",").parse().map_err(|_| error))?),
        })
    }
}

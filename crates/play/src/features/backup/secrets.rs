//! What a backup must not hold: a seed, and a turn that its owner has never been shown.

use serde_json::{Value, json};

use crate::model::game::{Action, Event, GameState};

/// The events of a game with no friend at the same host, as its player has seen them.
///
/// The computer's sealed turn is moved to where it was revealed, and left out if it never was. So
/// the events begin alike on every host, whenever the computer has sealed its turn there.
pub(super) fn shown(game: &GameState, events: &[Event]) -> Vec<Event> {
    let mut shown = Vec::new();
    let mut computers_sealed_turn = None;
    let mut has_player_sealed = false;
    for event in events.iter().cloned() {
        let is_players = game.setup().level(event.side).is_none();
        match event.action {
            Action::Turn(_) if game.is_hidden() && !is_players && !has_player_sealed => {
                computers_sealed_turn = Some(event);
            }
            Action::Turn(_) => {
                has_player_sealed = is_players && computers_sealed_turn.is_none();
                let at = event.at;
                shown.push(event);
                if let Some(revealed) = computers_sealed_turn.take() {
                    shown.push(Event { at, ..revealed });
                }
            }
            Action::Unseal => computers_sealed_turn = None,
            Action::TakeBack => {
                computers_sealed_turn = None;
                has_player_sealed = false;
                shown.push(event);
            }
            _ => shown.push(event),
        }
    }
    shown
}

/// Takes the secrets out of what is stored of a game that cannot be read. Unless its order is known
/// to be open, a turn stays only if it is known to have been revealed.
pub(super) fn clear(remains: &mut Value) {
    let start = remains.pointer("/game/setup/start").and_then(Value::as_str);
    let is_open = start.is_some_and(|it| it.contains("-first") || it.contains("alternating"));
    if let Some(Value::Object(setup)) = remains.pointer_mut("/game/setup") {
        setup.remove("seed");
    }
    if !is_open && let Some(Value::Array(events)) = remains.pointer_mut("/game/events") {
        clear_sealed_turns(events);
    }
}

fn clear_sealed_turns(events: &mut [Value]) {
    let mut sealed: Option<&mut Value> = None;
    // After an event that cannot be understood, nobody knows which turns were revealed.
    let mut is_understood = true;
    for event in events {
        match event["kind"].as_str() {
            Some("seen" | "hint" | "name" | "join" | "ask-take-back" | "drop-take-back") => {}
            Some("take-back" | "unseal" | "resignation" | "call-off") => {
                if let Some(never_revealed) = sealed.take() {
                    blank(never_revealed);
                }
            }
            // A round's first turn is sealed, and its second reveals both.
            Some("turn") if is_understood => sealed = sealed.is_none().then_some(event),
            _ => {
                is_understood = false;
                blank(event);
            }
        }
    }
    if let Some(still_sealed) = sealed {
        blank(still_sealed);
    }
}

/// Leaves only whose event it was, and of which kind.
fn blank(event: &mut Value) {
    *event = json!({ "side": event["side"], "kind": event["kind"] });
}

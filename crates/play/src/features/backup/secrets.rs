//! What a backup must not hold: a seed, and a turn that its owner has never been shown.

use serde_json::Value;

use crate::model::game::{Action, Event, GameState};

/// The events of a game with no friend at the same host. The computer's sealed turn stands where it
/// was revealed, and nowhere if it never was. So they begin alike on every host, whenever the
/// computer has sealed there.
pub(super) fn shown(game: &GameState, events: &[Event]) -> Vec<Event> {
    let (mut shown, mut sealed, mut has_sealed_own) = (Vec::new(), None, false);
    for event in events.iter().cloned() {
        let is_own = game.setup().level(event.side).is_none();
        match event.action {
            Action::Turn(_) if game.is_hidden() && !is_own && !has_sealed_own => {
                sealed = Some(event)
            }
            Action::Turn(_) => {
                has_sealed_own = is_own && sealed.is_none();
                let revealed = sealed.take().map(|turn| Event {
                    at: event.at,
                    ..turn
                });
                shown.extend([event].into_iter().chain(revealed));
            }
            Action::Unseal => sealed = None,
            Action::TakeBack => {
                (sealed, has_sealed_own) = (None, false);
                shown.push(event);
            }
            _ => shown.push(event),
        }
    }
    shown
}

/// Takes the same out of what is stored of a game that cannot be read. Unless its order is known to
/// be open, a turn stays only if it is known to have been revealed.
pub(super) fn clear(remains: &mut Value) {
    let start = remains.pointer("/game/setup/start").and_then(Value::as_str);
    let is_open =
        start.is_some_and(|start| start.contains("-first") || start.contains("alternating"));
    if let Some(Value::Object(setup)) = remains.pointer_mut("/game/setup") {
        setup.remove("seed");
    }
    let Some(Value::Array(events)) = remains.pointer_mut("/game/events").filter(|_| !is_open)
    else {
        return;
    };
    let (mut sealed, mut is_sure): (Option<&mut Value>, _) = (None, true);
    let unsay = |event: &mut Value| {
        *event = serde_json::json!({ "side": event["side"], "kind": event["kind"] })
    };
    for event in events {
        match event["kind"].as_str() {
            Some("seen" | "hint" | "name" | "join" | "ask-take-back" | "drop-take-back") => {}
            Some("take-back" | "unseal" | "resignation" | "call-off") => {
                sealed.take().into_iter().for_each(unsay)
            }
            Some("turn") if is_sure => sealed = sealed.is_none().then_some(event),
            _ => {
                is_sure = false;
                unsay(event);
            }
        }
    }
    sealed.into_iter().for_each(unsay);
}

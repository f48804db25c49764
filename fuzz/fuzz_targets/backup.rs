//! Whatever is restored can be shown and backed up again. Each line is tried as it is, and as an
//! item with the right sum.
#![no_main]

#[allow(dead_code, reason = "the tests of `play` use the rest")]
#[path = "../../crates/play/tests/play/host.rs"]
mod host;

use feldzug_engine::Stop;
use feldzug_play::base::protocol::Refusal;
use serde_json::{Value, json};

fn read<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for file in [text, &host::backup_of(text.lines())] {
        let mut host = host::Host::new(0);
        if host.restore(file).is_ok() {
            for game in host.list(true) {
                for kind in ["game", "thoughts", "notes"] {
                    host.ask(kind, json!({ "id": game["id"] }));
                }
            }
            host.ask("results", json!({}));
            let again = host.backup();
            for added in [host.restore(file).unwrap(), host.restore(&again).unwrap()] {
                assert_eq!(
                    json!([added["games"], added["continued"], added["results"]]),
                    json!([0, 0, 0])
                );
            }
        }
    }
});

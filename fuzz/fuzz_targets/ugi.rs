//! Any line is a command or gets a message, and the message is one harmless line.
#![no_main]

#[allow(dead_code, reason = "the commands are only made here, not carried out")]
#[path = "../../crates/feldzug/src/ugi/parse.rs"]
mod parse;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(message) = parse::parse(bytes) {
        assert!(!message.contains(char::is_control));
    }
});

//! A record that is read can be written and read again, and a refusal has a place and a harmless
//! message.
#![no_main]

use feldzug_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in Record::games(&String::from_utf8_lossy(bytes)) {
        match game {
            Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => {
                assert!(
                    error.line() > 0
                        && error.column() > 0
                        && !error.to_string().contains(char::is_control)
                )
            }
        }
    }
});

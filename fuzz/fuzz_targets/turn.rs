//! A turn that is read can be written and read again, and is played or refused.
#![no_main]

use feldzug_rules::{Position, Turn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(turn) = String::from_utf8_lossy(bytes).parse::<Turn>() else {
        return;
    };
    assert_eq!(turn.to_string().parse(), Ok(turn));
    for side in ["l", "r"] {
        let position: Position =
            format!("W.FP:PF.W/..F.:.W../....:.... 5/8 {side} 2:1 2:3 alternating")
                .parse()
                .unwrap();
        if let Ok(next) = position.play(turn) {
            assert_eq!(next.formation(turn.side()).units().count(), 5);
        }
    }
});

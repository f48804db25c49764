//! A position that is read can be written and read again, and played on to its end.
#![no_main]

use feldzug_rules::{Game, Position, Side};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut game = match text.parse::<Position>() {
        Ok(position) => Game::new(position),
        Err(error) => return assert!((1..=text.chars().count() + 1).contains(&error.column())),
    };
    loop {
        if Side::ALL
            .iter()
            .all(|&side| game.position().points(side) <= Position::MAX_POINTS)
        {
            assert_eq!(game.position().to_string().parse(), Ok(game.position()));
        }
        let Ok(draft) = game.view().draft() else {
            break;
        };
        let placed = draft.step(draft.legal_steps().last().unwrap()).unwrap();
        game.play(placed.finish().unwrap()).unwrap();
    }
});

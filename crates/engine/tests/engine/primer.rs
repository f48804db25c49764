//! The figures in the manual's strategy primer are true.

use feldzug_engine::{Engine, Limits};
use feldzug_rules::Position;

fn margin(position: &Position) -> i32 {
    let solved = Engine::new(4).solve(position, &Limits::default());
    solved.map_or(position.margin(), |solution| solution.margin().unwrap())
}

#[test]
fn every_margin_and_every_best_turn_is_proved() {
    let primer = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/strategy.md"
    ))
    .unwrap();
    let (mut position, mut proved) = (Position::default(), 0);
    for line in primer.lines() {
        if line.starts_with('`') {
            position = line.trim_matches('`').parse().unwrap();
        } else if line.starts_with("| `") {
            let cells: Vec<&str> = line
                .split('|')
                .map(|cell| cell.trim_matches([' ', '`']))
                .collect();
            let value = margin(&position.play(cells[1].parse().unwrap()).unwrap());
            assert_eq!(cells[2].parse(), Ok(value), "{line}");
            assert_eq!(
                cells[3].starts_with("best"),
                value == margin(&position),
                "{line}"
            );
            proved += 1;
        }
    }
    assert_eq!(proved, 10);
}

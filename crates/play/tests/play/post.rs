//! Play by post, and positions that become puzzles.

use feldzug_play::game::{Action, Event, GameState};
use feldzug_play::new_game::NewGame;
use feldzug_play::post::{self, Receipt};
use feldzug_play::protocol::{NoPuzzle, Refusal};
use feldzug_play::views::{GameView, Surroundings};
use feldzug_rules::{Outcome, Position, Side};
use serde_json::{Value, json};

use super::Host;

fn create(request: Value) -> Result<GameState, Refusal> {
    GameState::new(&serde_json::from_value::<NewGame>(request).unwrap().create(7)?)
}

fn view(game: &GameState) -> Value {
    json!(GameView::new(game, "id", game.setup().owned(), Surroundings::default()))
}

fn code(game: &GameState) -> String {
    view(game)["link"].as_str().unwrap().to_owned()
}

fn after(game: &GameState, turns: &[&str]) -> GameState {
    let mut game = game.clone();
    turns.iter().for_each(|turn| game.apply(Event::turn(turn.parse().unwrap())).unwrap());
    game
}

fn receive(game: &mut GameState, from: &GameState) -> Receipt {
    let (receipt, events) = post::receive(game, game.setup().owned(), &code(from)).unwrap();
    assert!(receipt == Receipt::Current || events.is_empty());
    events.into_iter().for_each(|event| game.apply(event).unwrap());
    receipt
}

fn two_players() -> [GameState; 2] {
    let ada = after(&create(json!({ "opponent": "post", "name": "Ada", "rounds": 3 })).unwrap(), &["W@e1"]);
    let ben = create(json!({ "link": code(&ada), "side": "right", "name": "Ben" })).unwrap();
    [ada, after(&ben, &["F@f1", "F@f2"])]
}

#[test]
fn a_game_goes_back_and_forth_to_its_end() {
    let [mut ada, mut ben] = two_players();
    assert_eq!([receive(&mut ada, &ben), receive(&mut ada, &ben)], [Receipt::Current; 2]);
    ada = after(&ada, &["W@e2", "W@e3"]);
    receive(&mut ben, &ada);
    ben = after(&ben, &["F@f3"]);
    receive(&mut ada, &ben);
    assert_eq!(ada.outcome(), Some(Outcome::Win(Side::Left)));
    for field in ["turns", "players", "position"] {
        assert_eq!(view(&ada)[field], view(&ben)[field]);
    }
    assert_eq!(json!([view(&ada)["seats"], view(&ben)["seats"]]), json!([["left"], ["right"]]));
}

#[test]
fn a_link_that_is_older_or_changed_or_plays_for_its_reader_changes_nothing() {
    let [first, ben] = two_players();
    let mut ada = first.clone();
    assert_eq!(receive(&mut ada, &after(&ben, &["W@b4"])), Receipt::Ahead { round: 2 });
    receive(&mut ada, &ben);
    assert_eq!(receive(&mut ada, &first), Receipt::Older { turns: 2 });
    assert_eq!(receive(&mut ada, &after(&first, &["F@f1", "P@f2"])), Receipt::Changed { round: 2 });
    let other = GameState::new(&NewGame { opponent: Some("post".into()), ..NewGame::default() }.create(8).unwrap());
    assert!(post::receive(&ada, ada.setup().owned(), &code(&other.unwrap())).is_err());
}

#[test]
fn a_resignation_arrives_also_if_it_has_crossed_a_turn() {
    let [mut ada, mut ben] = two_players();
    ada.apply(Event::new(Side::Left, Action::Resignation)).unwrap();
    assert_eq!(receive(&mut ben, &ada), Receipt::Current);
    assert_eq!(ben.outcome(), Some(Outcome::Win(Side::Right)));
    assert!(create(json!({ "opponent": "post", "order": "hidden" })).is_err());
}

#[test]
fn a_position_makes_a_puzzle_just_if_trying_every_turn_finds_a_win() {
    let board = "WWF.:PP.F/FPW.:F.W./PPFW:.WFP 8/8 l";
    let winning =
        |position| Host::new(0).try_ask("puzzle", json!({ "position": position })).map(|mut it| it["winning"].take());
    let mut seen = Vec::new();
    for lead in 0..16 {
        let position: Position = format!("{board} 4:{lead} -:- alternating").parse().unwrap();
        let margins: Vec<i32> = position.turns().iter().map(|&turn| position.play(turn).unwrap().margin()).collect();
        let expected = match margins.iter().max().unwrap() {
            1.. => Ok(json!(margins.iter().filter(|&&margin| margin > 0).count())),
            0 => Err(Refusal::NoPuzzle(NoPuzzle::Draws)),
            _ => Err(Refusal::NoPuzzle(NoPuzzle::Loses)),
        };
        assert_eq!(winning(position), expected);
        seen.push(expected);
    }
    assert!(seen[0].is_ok() && seen[15] == Err(Refusal::NoPuzzle(NoPuzzle::Loses)));
    assert_eq!(winning(Position::default()).err(), Some(Refusal::NoPuzzle(NoPuzzle::TooEarly)));
}

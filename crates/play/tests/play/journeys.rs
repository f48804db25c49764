//! What a player does from start to end, on a host that keeps nothing but JSON.

use feldzug_engine::puzzle::Difficulty;
use feldzug_play::day::Day;
use feldzug_play::game::{Event, StoredGame};
use feldzug_play::jobs::{AnalysisRequest, Attempt, HintRequest, PuzzleJob, Review, StoredVerdict};
use feldzug_play::results::{Finish, Results};
use feldzug_play::{library, new_game};

use super::*;

/// A game as it lies in storage. It is read anew for every step.
struct Kept(Value);

impl Kept {
    fn new(settings: Value) -> Self {
        Self(json!(read::<NewGame>(settings).create(u64::MAX).unwrap()))
    }

    fn game(&self) -> GameState {
        GameState::new(&read::<StoredGame>(self.0.clone())).unwrap()
    }

    fn view(&self) -> Value {
        view(&self.game(), self.game().setup().owned())
    }

    fn add(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0["events"].as_array_mut().unwrap().extend(events.into_iter().map(|event| json!(event)));
    }

    fn send(&mut self, side: Side, command: Value) {
        self.add(read::<Command>(command).decide(&self.game(), seat(side)).unwrap());
        while let Some(job) = TurnJob::of(&self.game()) {
            let sent: TurnJob = read(json!(job));
            self.add(sent.accept(&self.game(), read(run(&sent))));
        }
    }

    fn play(&mut self, side: Side, turn: &Value) {
        self.send(side, json!({ "turn": { "round": self.game().position().round(), "turn": turn } }));
    }
}

fn run(job: &impl Job) -> Value {
    json!(job.run(&Stop::default()).unwrap())
}

#[test]
fn a_game_with_hints_is_reviewed_counted_and_played_again_from_the_other_side() {
    let mut kept = Kept::new(json!({ "opponent": "expert", "rounds": 2, "name": "Ada" }));
    while kept.game().outcome().is_none() {
        let job = read::<HintRequest>(json!({})).job(&kept.game(), seat(Side::Left)).unwrap();
        let hint = run(&job);
        kept.add(job.accept(&kept.game()).unwrap());
        kept.play(Side::Left, &hint["turn"]);
    }
    assert_eq!(kept.view()["hints"], 2);

    let (review, mut verdicts) = (Review::of(&kept.game()).unwrap(), Vec::<StoredVerdict>::new());
    while let Some(job) = review.next(&verdicts) {
        verdicts.push(read(run(&job.1)));
    }
    let judged = json!(review.view(&verdicts));
    assert_eq!(json!([judged["done"], judged["total"], judged["verdicts"][3]["grade"]]), json!([true, 4, "best"]));

    let results = json!(Results::new(&[Finish::of(&kept.game()).unwrap()]));
    assert_eq!(results["levels"][3], json!({ "level": "expert", "won": 0, "drawn": 0, "lost": 0, "assisted": 1 }));

    let next = Kept(json!(new_game::rematch(&kept.game(), seat(Side::Left), 2).unwrap())).view();
    assert_eq!(json!([next["seats"], next["players"]["right"]["name"], next["turns"]]), json!([["right"], "Ada", []]));
}

#[test]
fn friends_meet_play_and_part() {
    let mut kept = Kept::new(json!({ "opponent": "friend", "rounds": 1 }));
    let (side, events) = commands::join(&kept.game(), "Ben".parse().unwrap()).unwrap();
    kept.add(events);
    assert_eq!(commands::join(&kept.game(), Default::default()), Err(Refusal::SeatTaken));
    kept.play(!side, &json!("W@e1"));
    kept.add(commands::leave(&kept.game(), seat(side)).unwrap());
    assert_eq!(json!([kept.view()["resigned"], kept.view()["match"]["left"]]), json!(["right", 1]));
    assert_eq!(new_game::rematch(&kept.game(), seat(!side), 2), Err(Refusal::FriendGone));
}

#[test]
fn an_export_imports_as_the_same_game_which_can_only_be_looked_at() {
    let mut kept = Kept::new(json!({ "opponent": "classic" }));
    kept.play(Side::Left, &json!("W@e1"));
    let record = library::export(&kept.game(), seat(Side::Left), Day::at(1_798_200_000_000), None).unwrap();
    assert_eq!(record.tag("Date"), Some("2026-12-25"));

    let import = library::import(library::file_part(&record.to_string(), true).as_bytes()).unwrap().remove(0);
    let copy = Kept(json!(import.game));
    assert_eq!(copy.view()["turns"], kept.view()["turns"]);
    assert_eq!(library::export(&copy.game(), Seats::default(), Day::at(0), Some(&import.record)), Ok(record));
    assert_eq!(send(&mut copy.game(), seat(Side::Left), json!({ "resign": {} })), Err(Refusal::Imported));
    assert_eq!(json!(Review::of(&copy.game()).unwrap().view(&[]))["total"], 3);
}

#[test]
fn a_puzzle_is_solved_by_its_solution_and_by_the_best_turn_of_its_analysis() {
    let daily = run(&PuzzleJob::Daily(Day::at(1_798_200_000_000)));
    assert_eq!(daily["date"], "2026-12-25");
    for puzzle in [daily, run(&PuzzleJob::Numbered(2, Difficulty::Hard))] {
        let position = &puzzle["board"]["text"];
        let analysis = run(&read::<AnalysisRequest>(json!({ "position": position })).job().unwrap());
        for turn in [&puzzle["solution"], &analysis["lines"][0]["turn"]] {
            assert_eq!(run(&Attempt(read(json!({ "position": position, "turn": turn["text"] }))))["solved"], true);
        }
    }
}

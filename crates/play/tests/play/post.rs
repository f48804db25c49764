//! Play by post, and positions that become puzzles.

use feldzug_play::base::protocol::NoPuzzle;
use feldzug_rules::Position;

use super::*;

/// One person's browser, and the game that they have there.
struct Player {
    host: Host,
    id: Value,
}

impl Player {
    /// Ada, who has played the first turn.
    fn inviting(rounds: u8) -> (Self, Value) {
        let mut host = Host::new(0);
        let id = host.start(json!({ "opponent": "post", "name": "Ada", "rounds": rounds }));
        let mut ada = Self { host, id };
        let link = ada.play(&["W@e1"]);
        (ada, link)
    }

    fn joining(seed: i64, link: &Value, side: &str, name: &str) -> Self {
        let mut player = Self {
            host: Host::new(seed),
            id: Value::Null,
        };
        assert_eq!(player.open(link), Value::Null);
        player.id = player.take_part(link, side, name, false);
        player
    }

    fn take_part(&mut self, link: &Value, side: &str, name: &str, beside: bool) -> Value {
        self.host.ask(
            "takePart",
            json!({ "code": link, "side": side, "name": name, "beside": beside }),
        )["id"]
            .take()
    }

    /// Gives the link to send.
    fn play(&mut self, turns: &[&str]) -> Value {
        turns
            .iter()
            .for_each(|turn| drop(self.host.play(&self.id, turn)));
        self.view()["link"].take()
    }

    fn open(&mut self, link: &Value) -> Value {
        self.host.ask("arrive", json!({ "code": link }))
    }

    /// Opens a link that needs no question, and gives the game that it went to.
    #[track_caller]
    fn receive(&mut self, link: &Value) -> Value {
        let mut arrived = self.open(link);
        assert_eq!(
            json!([arrived["receipt"]["fit"], arrived["names"]]),
            json!(["current", null])
        );
        arrived["id"].take()
    }

    fn accept(&mut self, link: &Value) {
        self.id = self
            .host
            .ask("acceptLink", json!({ "id": self.id, "code": link }))["id"]
            .take();
    }

    fn view(&mut self) -> Value {
        self.host.view(&self.id)
    }

    fn names(&mut self) -> Value {
        let players = self.view()["players"].take();
        json!([players["left"]["name"], players["right"]["name"]])
    }
}

#[test]
fn a_game_goes_back_and_forth_to_its_end_among_other_games() {
    let (mut ada, first) = Player::inviting(3);
    let other = ada
        .host
        .start(json!({ "opponent": "post", "name": "Ada", "rounds": 3 }));
    ada.host.play(&other, "W@e1");
    let mut ben = Player::joining(1, &first, "right", "Ben");
    let second = ben.play(&["F@f1", "F@f2"]);
    assert_eq!(
        [ada.receive(&second), ada.receive(&second)],
        [ada.id.clone(), ada.id.clone()]
    );
    ben.receive(&ada.play(&["W@e2", "W@e3"]));
    ada.receive(&ben.play(&["F@f3"]));
    for field in ["turns", "players", "position", "result"] {
        assert_eq!(ada.view()[field], ben.view()[field]);
    }
    assert_eq!(
        json!([
            ada.view()["result"],
            ada.view()["seats"],
            ben.view()["seats"]
        ]),
        json!(["left", ["left"], ["right"]])
    );
    assert_eq!(ada.host.view(&other)["turns"], json!(["W@e1"]));
    assert!(
        ada.host
            .try_ask("create", json!({ "opponent": "post", "order": "hidden" }))
            .is_err()
    );
}

#[test]
fn a_link_that_is_older_or_changed_or_plays_for_its_reader_changes_nothing_unasked() {
    let (mut ada, first) = Player::inviting(3);
    let second = Player::joining(1, &first, "right", "Ben").play(&["F@f1", "F@f2"]);
    let from_her_phone = Player::joining(2, &second, "left", "").play(&["W@b4"]);
    let changed = Player::joining(3, &first, "right", "Ben").play(&["F@f1", "P@f2"]);
    ada.receive(&second);
    let before = ada.host.games.clone();
    let receipts = [&first, &from_her_phone, &changed].map(|link| ada.open(link)["receipt"].take());
    let expected = json!([{ "fit": "older", "turns": 2 }, { "fit": "ahead", "round": 2 }, { "fit": "changed", "round": 2 }]);
    assert_eq!((json!(receipts), &ada.host.games), (expected, &before));

    ada.accept(&from_her_phone);
    assert_eq!(ada.view()["turns"], json!(["W@e1", "F@f1", "F@f2", "W@b4"]));
    ada.accept(&changed);
    assert_eq!(
        (ada.view()["turns"].take(), ada.host.games.len()),
        (json!(["W@e1", "F@f1", "P@f2"]), 2)
    );
}

#[test]
fn a_resignation_arrives_also_if_it_has_crossed_a_turn() {
    let (mut ada, first) = Player::inviting(3);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    ben.play(&["F@f1", "F@f2"]);
    ben.receive(
        &ada.host
            .ask("command", json!({ "id": ada.id, "resign": {} }))["link"],
    );
    assert_eq!(ben.view()["result"], "right");
}

#[test]
fn one_invitation_starts_a_game_with_each_who_answers_and_later_links_find_theirs() {
    let (mut ada, first) = Player::inviting(3);
    let answers = [("Ben", "F@f2"), ("Carl", "F@f2"), ("", "P@f2")];
    let mut guests = Vec::from_iter((1..).zip(answers).map(|(seed, (name, turn))| {
        let mut guest = Player::joining(seed, &first, "right", name);
        let link = guest.play(&["F@f1", turn]);
        let id = if name == "Ben" {
            ada.receive(&link)
        } else {
            assert_eq!(ada.open(&link)["names"][1], name);
            let id = ada.take_part(&link, "left", "Ada", true);
            assert_eq!(ada.take_part(&link, "left", "Ada", true), id);
            id
        };
        (guest, id)
    }));
    assert_eq!(
        (ada.names(), ada.host.games.len()),
        (json!(["Ada", "Ben"]), 3)
    );
    for (guest, id) in guests.iter_mut().rev() {
        ada.id = id.clone();
        guest.receive(&ada.play(&["W@e2", "W@e3"]));
        assert_eq!(ada.receive(&guest.play(&["F@f3"])), *id);
        assert_eq!(ada.view()["players"], guest.view()["players"]);
    }
}

#[test]
fn a_friend_is_renamed_only_on_an_answer_and_their_older_links_ask_no_more() {
    let (mut ada, first) = Player::inviting(3);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    let second = ben.play(&["F@f1", "F@f2"]);
    ada.receive(&second);
    ben.receive(&ada.play(&["W@e2", "W@e3"]));
    ben.host.ask(
        "command",
        json!({ "id": ben.id, "name": { "name": "Benno" } }),
    );
    let third = ben.play(&["F@f3"]);
    assert_eq!(ada.open(&third)["names"], json!(["Ben", "Benno"]));
    assert_eq!(
        (ada.names(), ada.view()["result"].take()),
        (json!(["Ada", "Ben"]), Value::Null)
    );
    ada.accept(&third);
    assert_eq!(
        (ada.names(), ada.view()["result"].take()),
        (json!(["Ada", "Benno"]), json!("left"))
    );
    assert_eq!(ada.open(&second)["names"], Value::Null);
}

#[test]
fn whoever_has_taken_the_wrong_side_can_change_until_the_friend_has_answered() {
    let (mut ada, first) = Player::inviting(3);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    let second = ben.play(&["F@f1", "F@f2"]);
    let mut phone = Player::joining(2, &second, "left", "Benni");
    phone.play(&["P@b1"]);
    phone.id = phone.host.ask("switchSides", json!({ "id": phone.id }))["id"].take();
    assert_eq!(
        (phone.view()["seats"].take(), phone.view()["turns"].take()),
        (json!(["right"]), ben.view()["turns"].take())
    );
    assert_eq!(
        (phone.names(), phone.host.games.len()),
        (json!(["Ada", "Benni"]), 1)
    );

    ada.receive(&second);
    ben.receive(&ada.play(&["W@e2", "W@e3"]));
    for mut player in [ada, ben] {
        assert_eq!(player.view()["maySwitchSides"], false);
        assert_eq!(
            player
                .host
                .try_ask("switchSides", json!({ "id": player.id })),
            Err(Refusal::Stale)
        );
    }
}

#[test]
fn a_link_that_is_taken_twice_makes_one_game() {
    let (_, first) = Player::inviting(3);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    assert_eq!(
        [("right", "Ben"), ("left", "")]
            .map(|(side, name)| ben.take_part(&first, side, name, false)),
        [0; 2].map(|_| ben.id.clone())
    );
}

#[test]
fn there_is_one_rematch_whoever_begins_it_and_however_often() {
    for ada_presses_first in [true, false] {
        let (mut ada, first) = Player::inviting(1);
        let mut ben = Player::joining(1, &first, "right", "Ben");
        ada.receive(&ben.play(&["F@f1"]));
        let olds = [ada.id.clone(), ben.id.clone()];
        let rematch = |player: &mut Player, old: &Value| {
            player.host.ask("rematch", json!({ "id": old }))["id"].take()
        };
        ben.id = rematch(&mut ben, &olds[1]);
        let link = ben.play(&["P@e1"]);
        ada.id = if ada_presses_first {
            rematch(&mut ada, &olds[0])
        } else {
            ada.take_part(&link, "right", "", false)
        };
        assert_eq!(ada.receive(&link), ada.id);
        ben.receive(&ada.play(&["F@f1"]));
        for (player, old) in [&mut ada, &mut ben].into_iter().zip(&olds) {
            assert_eq!(
                (rematch(player, old), player.host.games.len()),
                (player.id.clone(), 2)
            );
            assert_eq!(player.names(), json!(["Ben", "Ada"]));
        }
    }
}

#[test]
fn of_a_texts_links_the_one_that_continues_the_others_opens_and_otherwise_the_player_chooses() {
    let (mut ada, first) = Player::inviting(3);
    let [ben, carl] = ["Ben", "Carl"]
        .map(|name| Player::joining(1, &first, "right", name).play(&["F@f1", "F@f2"]));
    let other = ada.host.ask(
        "create",
        json!({ "opponent": "post", "name": "Ada", "rounds": 3 }),
    )["link"]
        .take();
    let [first, ben, carl, other] =
        [first, ben, carl, other].map(|code| format!("#/g/{}", code.as_str().unwrap()));
    let mut paste = |text: String| {
        let pasted = ada
            .host
            .ask("paste", json!({ "text": text, "choices": [] }));
        let links = Value::from_iter(
            pasted["links"]
                .as_array()
                .unwrap()
                .iter()
                .map(|link| link["address"].clone()),
        );
        json!([pasted["address"], links, pasted["fault"]["cause"]])
    };
    for text in [
        format!("> Ada: https://x.example/{first}\n\nHier: {ben}"),
        format!("{ben}\n[quote]{first}[/quote]"),
    ] {
        assert_eq!(paste(text), json!([ben, [], null]));
    }
    assert_eq!(
        paste(format!("{first} {ben}\n{carl}")),
        json!([null, [ben, carl], null])
    );
    assert_eq!(
        paste(format!("{other}\n{ben}")),
        json!([null, [other, ben], null])
    );
    assert_eq!(
        paste(format!("{}…\n{ben}", &first[..20])),
        json!([null, [ben], "broken_link"])
    );
}

#[test]
fn a_position_makes_a_puzzle_just_if_trying_every_turn_finds_a_win() {
    let board = "WWF.:PP.F/FPW.:F.W./PPFW:.WFP 8/8 l";
    let winning = |position| {
        Host::new(0)
            .try_ask("puzzle", json!({ "position": position }))
            .map(|mut it| it["winning"].take())
    };
    let mut seen = Vec::new();
    for lead in 0..16 {
        let position: Position = format!("{board} 4:{lead} -:- alternating").parse().unwrap();
        let margins: Vec<i32> = position
            .turns()
            .iter()
            .map(|&turn| position.play(turn).unwrap().margin())
            .collect();
        let expected = match margins.iter().max().unwrap() {
            1.. => Ok(json!(margins.iter().filter(|&&margin| margin > 0).count())),
            0 => Err(Refusal::NoPuzzle(NoPuzzle::Draws)),
            _ => Err(Refusal::NoPuzzle(NoPuzzle::Loses)),
        };
        assert_eq!(winning(position), expected);
        seen.push(expected);
    }
    assert!(seen[0].is_ok() && seen[15] == Err(Refusal::NoPuzzle(NoPuzzle::Loses)));
    assert_eq!(
        winning(Position::default()).err(),
        Some(Refusal::NoPuzzle(NoPuzzle::TooEarly))
    );
}

#[test]
fn a_backup_and_a_link_of_one_game_give_one_game_in_either_order() {
    let (mut ada, first) = Player::inviting(3);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    ada.receive(&ben.play(&["F@f1", "F@f2"]));
    let old_backup = ben.host.backup();
    let latest = ada.play(&["W@e2", "W@e3"]);

    let mut phone = Player::joining(2, &latest, "right", "");
    phone.play(&["F@f3"]);
    let finished = phone.view()["turns"].take();
    assert_eq!(phone.host.restore(&old_backup).unwrap()["games"], 0);
    assert_eq!(phone.host.list(false).len(), 1);

    let new_backup = phone.host.backup();
    let added = [(); 2].map(|()| ben.host.restore(&new_backup).unwrap());
    assert_eq!(
        added.map(|it| json!([it["games"], it["continued"]])),
        [json!([0, 1]), json!([0, 0])]
    );
    assert_eq!(
        json!([ben.view()["turns"], ben.view()["owesLink"]]),
        json!([finished, true])
    );
}

#[test]
fn a_restore_keeps_the_games_of_other_friends_sides_and_turns_apart() {
    let (ada, first) = Player::inviting(3);
    let mut host = ada.host;
    let answers = [
        ("Ben", "F@f1"),
        ("Cem", "F@f1"),
        ("", "F@f1"),
        ("Ben", "P@f3"),
    ];
    for (seed, (name, turn)) in (1..).zip(answers) {
        let mut friend = Player::joining(seed, &first, "right", name);
        let link = friend.play(&[turn]);
        if seed == 1 {
            let other_side = host.restore(&friend.host.backup()).unwrap();
            assert_eq!(other_side["games"], 1);
        }
        let copy = Player::joining(seed + 10, &link, "left", "");
        let mut copy = copy.host;
        let added = host.restore(&copy.backup()).unwrap();
        // The first answer continues the invitation, and each other is a game of its own.
        assert_eq!(added["games"], u8::from(seed > 1), "{name} {turn}");
    }
}

#[test]
fn a_link_in_which_a_third_person_has_played_names_them_and_takes_nothing_away() {
    let (mut ada, first) = Player::inviting(2);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    let answer = ben.play(&["F@f1", "F@f2"]);
    ada.receive(&answer);
    ben.receive(&ada.play(&["W@e2"]));
    let finished = ben.view();

    let shorter = Player::joining(2, &first, "right", "Cem").play(&["P@f3"]);
    let arrived = ben.open(&shorter);
    assert_eq!(
        json!([arrived["receipt"]["fit"], arrived["inOwnSeat"]]),
        json!(["changed", "Cem"])
    );
    assert_eq!(ben.open(&first)["inOwnSeat"], Value::Null);
    let accept = json!({ "id": ben.id, "code": shorter });
    let [second, again] = [(); 2].map(|()| ben.host.ask("acceptLink", accept.clone())["id"].take());
    assert_eq!(second, again);
    assert_eq!((ben.view(), ben.host.list(false).len()), (finished, 2));
}

#[test]
fn a_link_to_an_own_game_wins_over_the_words_beside_it() {
    let (mut ada, first) = Player::inviting(3);
    let link = Player::joining(1, &first, "right", "Ben").play(&["F@f1", "F@f2"]);
    let address = format!("#/g/{}", link.as_str().unwrap());
    for words in [
        "Runde 2: W@e1",
        "1. W@e1 F@f1\n2. F@f2",
        "Mein Zug: F@f1, dann nonsense@",
    ] {
        for text in [
            format!("{words}\nhttps://example.org/{address}"),
            format!("{address}\n{words}"),
        ] {
            let pasted = ada
                .host
                .ask("paste", json!({ "text": text, "choices": [] }));
            assert_eq!(
                json!([pasted["opens"], pasted["address"]]),
                json!([true, address]),
                "{text}"
            );
        }
    }
}

#[test]
fn whoever_ends_a_game_owes_its_last_link_until_that_is_sent() {
    let (mut ada, first) = Player::inviting(1);
    let mut ben = Player::joining(1, &first, "right", "Ben");
    let owes = |player: &mut Player| player.host.list(false)[0]["owesLink"].take();
    assert_eq!(owes(&mut ada), false);
    ada.receive(&ben.play(&["F@f1"]));
    assert_eq!([owes(&mut ada), owes(&mut ben)], [false, true]);
    ben.host
        .ask("command", json!({ "id": ben.id, "link-sent": {} }));
    assert_eq!(owes(&mut ben), false);

    let (mut ada, _) = Player::inviting(3);
    ada.host
        .ask("command", json!({ "id": ada.id, "resign": {} }));
    assert_eq!(owes(&mut ada), true);
}

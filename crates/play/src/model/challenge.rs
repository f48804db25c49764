//! What a record or a game is of a challenge.

use feldzug_engine::{Challenge, Level};
use feldzug_rules::{Game, Record, Side, Turn};

use crate::base::catalogue;
use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::model::link;
use crate::model::lots::Lots;
use crate::model::records::player_tag;
use crate::model::variant;
use crate::model::variant::Variant;

/// The challenge that a record belongs to. It needs a number, a classic side, an open order and a
/// start that is not the end.
pub fn in_record(record: &Record) -> Option<Challenge> {
    let number = record.challenge()?;
    let start = record.game().start();
    if start.to_play().is_none() || start.last_word().is_none() {
        return None;
    }
    let is_classic = |&side: &Side| {
        let name = record.tag(player_tag(side));
        name.is_some_and(|name| name.trim().parse() == Ok(Level::Classic))
    };
    let ratings = Variant::in_record(record).unwrap_or_default().0;
    let with_opponent = |classic| Challenge {
        number,
        start,
        classic,
        ratings,
    };
    match Vec::from_iter(Side::ALL.into_iter().filter(is_classic))[..] {
        [] => None,
        [classic] => Some(with_opponent(classic)),
        // The person calls themselves "classic" too. The opponent is the side that follows the lots.
        _ => {
            let left = with_opponent(Side::Left);
            let right = with_opponent(Side::Right);
            let fits = |challenge| wrong_reply(challenge, record.game()).is_none();
            Some(if fits(&left) && !fits(&right) {
                left
            } else {
                right
            })
        }
    }
}

pub(crate) fn read(code: &str) -> Result<Challenge, Refusal> {
    in_record(&link::read(code)?).ok_or(Refusal::BadRequest("code: this is no challenge".into()))
}

/// A `game` of the challenge as a record.
pub fn record(challenge: &Challenge, game: Game) -> Record {
    let mut record = Record::new(game);
    // Only a tag's name can be refused, and these names are valid.
    let opponent = player_tag(challenge.classic);
    record.set_tag(opponent, Level::Classic.name()).ok();
    let variant = Variant(challenge.ratings);
    if variant != Variant::default() {
        record.set_tag(variant::TAG, &variant.to_string()).ok();
    }
    let lots = Lots {
        number: challenge.number,
        helped: false,
    };
    lots.stamp(&mut record);
    record
}

/// The code of the challenge's own link. All records of one challenge give the same code.
pub(crate) fn code(challenge: &Challenge) -> String {
    record(challenge, Game::new(challenge.start)).link_code()
}

pub fn margin(challenge: &Challenge, game: &Game) -> i32 {
    -game.position().margin() * challenge.classic.sign()
}

/// The first round in which the opponent would have played otherwise.
pub(crate) fn wrong_reply(challenge: &Challenge, game: &Game) -> Option<u8> {
    let is_wrong = |(before, turn): &(_, Turn)| {
        turn.side() == challenge.classic && challenge.reply(before) != Ok(*turn)
    };
    game.history()
        .find(is_wrong)
        .map(|(before, _)| before.round())
}

/// A week's challenge is in the Original rules, and its number is the date of its Monday, such as
/// 20270104.
pub(crate) fn of_week(day: Day) -> Challenge {
    let number = day
        .monday()
        .to_string()
        .replace('-', "")
        .parse()
        .unwrap_or_default();
    Challenge {
        number,
        start: catalogue::original_start(),
        classic: Side::Right,
        ratings: Variant::default().0,
    }
}

/// The Monday of the week whose challenge this is, if any. Such a challenge's number spells that
/// date, as 20270104 does.
pub(crate) fn week_of(challenge: &Challenge) -> Option<Day> {
    let year = challenge.number / 10_000;
    let month = challenge.number / 100 % 100;
    let day = challenge.number % 100;
    let monday = format!("{year}-{month}-{day}").parse().ok()?;
    (of_week(monday) == *challenge).then_some(monday)
}

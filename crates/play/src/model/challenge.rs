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

/// None unless the record has a number, one classic side and an open order.
pub fn in_record(record: &Record) -> Option<Challenge> {
    let is_classic = |side| {
        record
            .tag(player_tag(side))
            .is_some_and(|name| name.trim().parse() == Ok(Level::Classic))
    };
    let (start, ratings) = (
        record.game().start(),
        Variant::in_record(record).unwrap_or_default().0,
    );
    let classic = Side::ALL
        .into_iter()
        .find(|&side| is_classic(side) && !is_classic(!side))?;
    start.to_play().and(start.last_word())?;
    Some(Challenge {
        number: record.challenge()?,
        start,
        classic,
        ratings,
    })
}

pub(crate) fn read(code: &str) -> Result<Challenge, Refusal> {
    in_record(&link::read(code)?).ok_or(Refusal::BadRequest("code: this is no challenge".into()))
}

/// A `game` of the challenge as a record.
pub fn record(challenge: &Challenge, game: Game) -> Record {
    let (mut record, variant) = (Record::new(game), Variant(challenge.ratings));
    record
        .set_tag(player_tag(challenge.classic), Level::Classic.name())
        .ok();
    (variant != Variant::default()).then(|| record.set_tag(variant::TAG, &variant.to_string()));
    Lots {
        number: challenge.number,
        helped: false,
    }
    .stamp(&mut record);
    record
}

/// The same for all records of one challenge, and for no other.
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

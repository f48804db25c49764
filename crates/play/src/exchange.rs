//! Games as records: writing one out, and reading a file of them in.

use feldzug_rules::{Record, Side, decode};

use crate::view::Quote;
use crate::{Action, Event, Match, Name, PerSide, Player, Refusal, Seats, Setup};

/// What stands before a game in a file counts towards its size, so one that is stored leaves room for that.
const LARGEST_STORED: usize = Record::MAX_BYTES - 16;

impl Match {
    /// The game as far as `seats` may see it.
    pub fn record(&self, seats: Seats, date: &str) -> Record {
        let mut record = Record::new(self.revealed.clone());
        let tags = Side::ALL.map(|side| (name_tag(side), self.name_in_record(side)));
        for (name, value) in tags.into_iter().chain([("Date", date.to_owned())]) {
            // Only a tag's name can be refused, and these are sound.
            record.set_tag(name, &value).ok();
        }
        if let Some((_, sealed)) = self.turns_shown_to(seats).nth(self.revealed.turns().len()) {
            // A record has left's turn first, so there is no place for right's alone.
            if sealed.side() == Side::Right || self.resigned.is_some() || record.play(sealed).is_err() {
                record.add_comment(usize::MAX, &format!("Sealed: {sealed}"));
            }
        }
        self.resigned.into_iter().for_each(|side| record.resign(side));
        record
    }

    fn name_in_record(&self, side: Side) -> String {
        match self.setup().players.of(side) {
            Player::Computer(level) => level.to_string(),
            Player::Person => self.names[side.index()].as_ref().map_or("Player", Name::as_str).to_owned(),
        }
    }
}

fn name_tag(side: Side) -> &'static str {
    match side {
        Side::Left => "Left",
        Side::Right => "Right",
    }
}

/// A game that was read from a record.
#[derive(Debug, Clone)]
pub struct Import {
    pub setup: Setup,
    pub events: Vec<Event>,
    /// The record with all its tags and comments, written cleanly.
    pub text: String,
}

impl Import {
    /// How many games one file may hold.
    pub const MOST_GAMES: usize = 2_000;

    /// All games in a file, or its first fault.
    pub fn read(bytes: &[u8]) -> Result<Vec<Self>, Refusal> {
        let text = decode(bytes);
        let game = |(number, record): (usize, Result<Record, _>)| {
            if number > Self::MOST_GAMES {
                return Err(Refusal::TooManyGames(Self::MOST_GAMES));
            }
            let record = record.map_err(|error| Refusal::BadRecord(Box::new(Quote::new(&text, &error)), error))?;
            Some(Self::new(&record)).filter(|game| game.text.len() <= LARGEST_STORED).ok_or(Refusal::LargeGame(number))
        };
        (1..).zip(Record::games(&text)).map(game).collect()
    }

    fn new(record: &Record) -> Self {
        let names = Side::ALL.into_iter().filter_map(|side| {
            let name = Name::fitted(record.tag(name_tag(side))?)?;
            Some(Event { side, action: Action::Name(Some(name)) })
        });
        let turns = record.game().turns().iter();
        let turns = turns.map(|&turn| Event { side: turn.side(), action: Action::Turn(turn, None) });
        let resignation = record.resigned().map(|side| Event { side, action: Action::Resignation });
        let setup = Setup {
            rules: Record::RULES_VERSION,
            start: record.game().start(),
            seed: 0,
            players: PerSide::from_fn(|_| Player::Person),
            original: false,
            imported: true,
            invited: None,
            carried: PerSide::default(),
        };
        Self { setup, events: names.chain(turns).chain(resignation).collect(), text: record.to_string() }
    }
}

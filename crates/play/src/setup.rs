//! What is settled before a game's first turn.

use std::fmt::Display;
use std::str::FromStr;

use feldzug_engine::Level;
use feldzug_rules::{Order, Position, Record, Settings, Side};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{Action, Event, Name, PerSide, Refusal, Seats, parse};

/// The opponent that stands for two players at one screen.
const LOCAL: &str = "local";
/// The opponent who joins by invitation.
const FRIEND: &str = "friend";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer(Level),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    /// The version of the rules.
    pub rules: u32,
    /// It holds the settings too.
    pub start: Position,
    /// Decides the computer's ties. It is never shown, as it would foretell a hidden turn.
    pub seed: u64,
    pub players: PerSide<Player>,
    /// Whether this is a game of the Original rules.
    pub original: bool,
    /// Whether the game was read from a record, and is only to be looked at.
    pub imported: bool,
    /// In a game between friends, the side that is taken by invitation.
    pub invited: Option<Side>,
    /// The half points that each player brings along from the games that this is a rematch of.
    pub carried: PerSide<u32>,
}

impl Setup {
    /// The sides that are not the computer's.
    pub fn people(&self) -> Seats {
        Side::ALL.into_iter().filter(|&side| *self.players.of(side) == Player::Person).collect()
    }

    /// The sides of whoever starts the game.
    pub fn owned(&self) -> Seats {
        self.people().sides().filter(|&side| Some(side) != self.invited).collect()
    }

    /// The person's side and the computer's level, in a game between the two.
    pub(crate) fn challenge(&self) -> Option<(Side, Level)> {
        let side = self.people().only()?;
        match *self.players.of(!side) {
            Player::Computer(level) => Some((side, level)),
            Player::Person => None,
        }
    }

    /// Where the player of `side` sits in a rematch.
    pub fn side_in_rematch(&self, side: Side) -> Side {
        if self.original { side } else { !side }
    }
}

/// A request for a new game, as it was sent.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
pub struct Wishes {
    /// `friend`, or a level: `novice`, `classic`, `adept`, `expert` or `master`.
    #[schema(required, nullable = false, example = "classic")]
    opponent: Option<String>,
    /// Yours: `left` or `right`.
    #[schema(default = "left")]
    side: Option<String>,
    /// `alternating`, `left-first`, `right-first` or `hidden`.
    #[schema(default = "alternating")]
    order: Option<String>,
    #[schema(minimum = 3, maximum = 6, default = 4)]
    rows: Option<i64>,
    #[schema(minimum = 1, maximum = 12, default = 8)]
    rounds: Option<i64>,
    /// Yours, shown to the other player and to spectators.
    #[schema(max_length = 40)]
    name: Option<String>,
    /// Overrules the opponent, the side and the order.
    #[schema(ignore)]
    original: Option<bool>,
    /// Where to begin. Overrules the order, the rows and the rounds.
    #[schema(ignore)]
    position: Option<String>,
}

impl Wishes {
    /// Checks the wishes, and fills in the defaults.
    pub fn setup(&self, seed: u64) -> Result<Setup, Refusal> {
        let original = self.original.unwrap_or(false);
        let (opponent, side, order) = if original {
            (Player::Computer(Level::Classic), Side::Left, Order::LeftFirst)
        } else {
            (self.opponent()?, named("side", &self.side, Side::Left)?, named("order", &self.order, Order::default())?)
        };
        let start = match &self.position {
            Some(_) if original => {
                Err(Refusal::BadSettings("position: an Original game begins on an empty board".into()))
            }
            Some(text) => unfinished(parse::position(text)?),
            None => self.empty_board(order),
        }?;
        let players = PerSide::from_fn(|seat| if seat == side { Player::Person } else { opponent });
        let invited = (!original && self.opponent.as_deref() == Some(FRIEND)).then_some(!side);
        Ok(Setup {
            rules: Record::RULES_VERSION,
            start,
            seed,
            players,
            original,
            imported: false,
            invited,
            carried: PerSide::default(),
        })
    }

    /// The event that names whoever starts the game, if a name was given.
    pub fn naming(&self, setup: &Setup) -> Result<Option<Event>, Refusal> {
        let side = setup.owned().only().unwrap_or(Side::Left);
        let name = Name::parse(self.name.as_deref().unwrap_or_default())?;
        Ok(name.map(|name| Event { side, action: Action::Name(Some(name)) }))
    }

    /// As [`setup`](Self::setup), for a caller who is to get one seat only.
    pub fn for_one_seat(&self, seed: u64) -> Result<Setup, Refusal> {
        if self.original.is_some() || self.position.is_some() {
            return Err(Refusal::BadSettings("original and position are for the page only".into()));
        }
        let setup = self.setup(seed)?;
        let refusal =
            || Refusal::UnknownOpponent(format!("\"{LOCAL}\" is for the page only; name a level or \"{FRIEND}\""));
        setup.owned().only().map(|_| setup).ok_or_else(refusal)
    }

    fn empty_board(&self, order: Order) -> Result<Position, Refusal> {
        let usual = Settings::default();
        Settings::new(count(self.rows, usual.rows()), count(self.rounds, usual.rounds()), order)
            .map(Position::start)
            .map_err(|error| Refusal::BadSettings(error.to_string()))
    }

    fn opponent(&self) -> Result<Player, Refusal> {
        match self.opponent.as_deref() {
            None => Err(Refusal::UnknownOpponent("none is given; name a level, such as \"classic\"".into())),
            Some(LOCAL | FRIEND) => Ok(Player::Person),
            Some(name) => {
                name.parse::<Level>().map(Player::Computer).map_err(|error| Refusal::UnknownOpponent(error.to_string()))
            }
        }
    }
}

/// In hidden order it does not matter whose view was given.
fn unfinished(position: Position) -> Result<Position, Refusal> {
    position.to_play().map(|_| position.viewed_by(Side::Left)).ok_or(Refusal::GameOver)
}

fn named<T: FromStr<Err: Display>>(field: &str, name: &Option<String>, default: T) -> Result<T, Refusal> {
    name.as_deref().map_or(Ok(default), str::parse).map_err(|error| Refusal::BadSettings(format!("{field}: {error}")))
}

/// A number that fits no byte becomes one that is past every limit.
fn count(wish: Option<i64>, default: u8) -> u8 {
    wish.map_or(default, |number| number.try_into().unwrap_or(u8::MAX))
}

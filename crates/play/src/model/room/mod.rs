//! A room: its players, who has played whom, and how that ended. This is a stored form: a field may
//! be added, but never changed.

pub mod pairing;
mod standings;

use feldzug_rules::{Outcome, Position, Side};
use serde::{Deserialize, Serialize};
pub(crate) use standings::Standing;

use self::pairing::Pairing;
use crate::base::catalogue::LONGEST_NAME;
use crate::base::protocol::{Refusal, RoomFault};
use crate::model::game::{GameState, Name, Times};

/// What a host knows a browser or a token by. It is never shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device(pub [u8; 32]);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) name: Name,
    /// Where each game begins.
    pub(crate) start: Position,
    pub(crate) clock: Option<Times>,
    /// How many rounds the host has asked for.
    pub(crate) length: u8,
    pub(crate) host: Device,
    pub(crate) is_open: bool,
    /// The host has ended it before its last round.
    pub(crate) is_ended: bool,
    /// A player is known by their place in this list.
    pub(crate) players: Vec<Player>,
    pub(crate) pairings: Vec<Pairing>,
    /// For each round, the game of each pair.
    pub(crate) games: Vec<Vec<RoomGame>>,
    pub(crate) claims: Vec<Claim>,
    /// How many claims there have been.
    pub(crate) claimed: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: Name,
    pub(crate) device: Device,
    pub(crate) status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Playing,
    Paused,
    Left,
    Removed,
}

/// A device asks the host for a player's seat. Both see the number.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) number: u32,
    pub(crate) player: usize,
    pub(crate) device: Device,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomGame {
    pub(crate) id: String,
    pub(crate) result: Option<Decided>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Decided {
    pub(crate) winner: Winner,
    pub(crate) by: Cause,
    /// Left's, if the game was played to its end.
    pub(crate) margin: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Winner {
    Left,
    Right,
    Draw,
    /// Neither side gets a point.
    Nobody,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cause {
    Points,
    Resignation,
    Time,
    Host,
}

impl Winner {
    pub(crate) fn of(side: Side) -> Self {
        [Self::Left, Self::Right][side.index()]
    }

    pub(crate) fn half_points(self, side: Side) -> u32 {
        if self == Self::Draw {
            1
        } else {
            2 * u32::from(self == Self::of(side))
        }
    }
}

impl Decided {
    fn of(game: &GameState) -> Option<Self> {
        let winner = match game.outcome()? {
            _ if game.called_off => Winner::Nobody,
            Outcome::Win(side) => Winner::of(side),
            Outcome::Draw => Winner::Draw,
        };
        let by = match game.resigned {
            _ if game.on_time => Cause::Time,
            _ if game.called_off => Cause::Host,
            Some(_) => Cause::Resignation,
            None => Cause::Points,
        };
        Some(Self {
            winner,
            by,
            margin: if by == Cause::Points {
                game.position().margin()
            } else {
                0
            },
        })
    }
}

impl Room {
    /// The ids of the games of the present round, or of all rounds.
    pub fn game_ids(&self, all: bool) -> impl Iterator<Item = &str> {
        let first = if all {
            0
        } else {
            self.games.len().saturating_sub(1)
        };
        self.games[first..]
            .iter()
            .flatten()
            .map(|game| game.id.as_str())
    }

    /// Whether nobody has ever joined.
    pub fn is_unused(&self) -> bool {
        self.players.is_empty()
    }

    /// The pairs of the present round, each with its game.
    pub(crate) fn present(&self) -> impl Iterator<Item = ([usize; 2], &RoomGame)> {
        let pairs = self
            .pairings
            .last()
            .into_iter()
            .flat_map(|pairing| pairing.pairs.iter().copied());
        pairs.zip(self.games.last().into_iter().flatten())
    }

    /// The undecided game of a player, and their side in it.
    pub(crate) fn running_game(&self, player: usize) -> Option<(&str, Side)> {
        self.present()
            .filter(|(_, game)| game.result.is_none())
            .find_map(|(pair, game)| {
                Side::ALL
                    .into_iter()
                    .find(|side| pair[side.index()] == player)
                    .map(|side| (game.id.as_str(), side))
            })
    }

    pub(crate) fn is_running(&self) -> bool {
        self.present().any(|(_, game)| game.result.is_none())
    }

    /// Who is to be paired.
    pub(crate) fn active(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| self.players[player].status == Status::Playing)
            .collect()
    }

    pub(crate) fn planned_rounds(&self) -> usize {
        pairing::planned_rounds(&self.active(), &self.pairings, self.length.into())
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.is_running() && (self.is_ended || self.pairings.len() >= self.planned_rounds())
    }

    /// Somebody who was removed has no seat.
    pub(crate) fn player_at(&self, device: Option<Device>) -> Option<usize> {
        self.players
            .iter()
            .position(|player| Some(player.device) == device && player.status != Status::Removed)
    }

    /// Notes how the games of this round have ended. Whoever let their time run out without a turn
    /// is paused.
    pub(crate) fn take_results<'a>(&mut self, find: impl Fn(&str) -> Option<&'a GameState>) {
        let (Some(pairing), Some(games)) = (self.pairings.last(), self.games.last_mut()) else {
            return;
        };
        for (pair, entry) in pairing
            .pairs
            .iter()
            .zip(games)
            .filter(|(_, entry)| entry.result.is_none())
        {
            let Some(game) = find(&entry.id) else {
                continue;
            };
            entry.result = Decided::of(game);
            let is_late =
                |&side: &Side| game.on_time && game.resigned.is_none_or(|late| late == side);
            for side in Side::ALL
                .into_iter()
                .filter(is_late)
                .filter(|&side| game.turns_of(side).next().is_none())
            {
                let status = &mut self.players[pair[side.index()]].status;
                *status = if *status == Status::Playing {
                    Status::Paused
                } else {
                    *status
                };
            }
        }
    }

    /// The name for the player with this number. One that looks like another's gets a number of its
    /// own.
    pub(crate) fn distinct_name(&self, wish: &str, player: usize) -> Result<Name, Refusal> {
        let wish = Vec::from_iter(wish.parse::<Name>()?.to_string().split_whitespace()).join(" ");
        let look = |name: &str| {
            String::from_iter(
                name.to_lowercase()
                    .chars()
                    .filter(|sign| sign.is_alphanumeric()),
            )
        };
        if !wish
            .chars()
            .any(|sign| sign.is_alphanumeric() || sign >= '\u{1f000}')
        {
            return Err(RoomFault::Nameless.into());
        }
        let others = self
            .players
            .iter()
            .enumerate()
            .filter(|(number, _)| *number != player);
        let taken = Vec::from_iter(others.map(|(_, other)| look(&other.name.to_string())));
        let stem = String::from_iter(wish.chars().take(LONGEST_NAME - 4));
        let mut names = std::iter::once(wish).chain((2..).map(|count| format!("{stem} {count}")));
        names
            .find(|name| !taken.contains(&look(name)))
            .unwrap_or_default()
            .parse()
    }
}

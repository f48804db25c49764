//! A room: its players, who has played whom, and how that ended. This is a stored form: a field may
//! be added, but never changed.

mod names;
mod paired;
pub mod pairing;
mod result;
mod standings;
mod swiss;

use feldzug_rules::{Position, Side};
pub(crate) use result::{Cause, Decided, Winner};
use serde::{Deserialize, Serialize};
pub(crate) use standings::Standing;

use self::pairing::Pairing;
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
    /// How many rounds the organiser has asked for.
    pub(crate) length: u8,
    #[serde(rename = "host")]
    pub(crate) organiser: Device,
    /// Whether it admits new players.
    pub(crate) is_open: bool,
    /// Whether the organiser has ended it before its last round.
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

/// A device asks the organiser for a player's seat. Both see the number.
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

/// A player's seat in a game of the room.
pub(crate) struct GameSeat {
    /// The game's id.
    pub(crate) game: String,
    pub(crate) side: Side,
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

    /// The seat of `player` in a game that is not yet decided.
    pub(crate) fn running_seat(&self, player: usize) -> Option<GameSeat> {
        for (pair, game) in self.present() {
            for side in Side::ALL {
                if game.result.is_none() && pair[side.index()] == player {
                    return Some(GameSeat {
                        game: game.id.clone(),
                        side,
                    });
                }
            }
        }
        None
    }

    pub(crate) fn is_running(&self) -> bool {
        self.present().any(|(_, game)| game.result.is_none())
    }

    /// The players who are to be paired.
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

    /// The player who uses `device`, unless they were removed.
    pub(crate) fn player_at(&self, device: Option<Device>) -> Option<usize> {
        self.players
            .iter()
            .position(|player| Some(player.device) == device && player.status != Status::Removed)
    }

    /// Notes how the games of this round have ended. Whoever let their time run out without a turn
    /// is paused.
    pub(crate) fn take_results<'a>(&mut self, find: impl Fn(&str) -> Option<&'a GameState>) {
        let Some(pairing) = self.pairings.last() else {
            return;
        };
        let Some(games) = self.games.last_mut() else {
            return;
        };
        for (pair, game) in pairing.pairs.iter().zip(games) {
            if game.result.is_some() {
                continue;
            }
            let Some(state) = find(&game.id) else {
                continue;
            };
            game.result = Decided::of(state);
            for side in Side::ALL {
                let player = &mut self.players[pair[side.index()]];
                if player.status == Status::Playing && has_stayed_away(state, side) {
                    player.status = Status::Paused;
                }
            }
        }
    }
}

/// Whether `side` has let its time run out without a turn.
fn has_stayed_away(game: &GameState, side: Side) -> bool {
    // If both clocks have run out, the game has no loser.
    let is_late = game.ended_on_time() && game.resigned().is_none_or(|loser| loser == side);
    is_late && !game.has_played(side)
}

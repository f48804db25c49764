//! A room: its players, who has played whom, and how that ended. This is a stored form: a field may
//! be added, but never changed.

mod claim;
mod code;
mod names;
mod paired;
pub mod pairing;
mod player;
mod result;
mod standings;
mod swiss;
mod upgrade;

pub(crate) use claim::Claim;
pub(crate) use code::ShortCode;
use feldzug_rules::{Position, Side};
pub use player::Device;
pub(crate) use player::{Player, Status};
pub(crate) use result::{Cause, Decided};
use serde::{Deserialize, Serialize};
pub(crate) use standings::Standing;

use self::pairing::Pairing;

use crate::model::game::{GameState, Name, Times};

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
    /// The devices whose last claim was turned down.
    #[serde(default)]
    pub(crate) refused: Vec<Device>,
    #[serde(default)]
    pub(crate) code: Option<ShortCode>,
    /// Whether the room ended under database version 5 or 6, and so keeps the ranks that it had
    /// then: a bye adds nothing to the opponents' points, and everybody is ranked.
    #[serde(default)]
    pub(crate) has_first_ranking: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomGame {
    pub(crate) id: String,
    pub(crate) result: Option<Decided>,
    /// The sides that let their time run out without a turn.
    #[serde(default)]
    pub(crate) absent: Vec<Side>,
}

/// A player's seat in a game of the room.
pub(crate) struct GameSeat {
    /// The game's id.
    pub(crate) game: String,
    pub(crate) side: Side,
}

impl GameSeat {
    /// An event needs a side, even if it is neither side's doing.
    pub(crate) fn neutral(game: &RoomGame) -> Self {
        Self {
            game: game.id.clone(),
            side: Side::Left,
        }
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

    /// The pairs of the round with this `index`, each with its game.
    pub(crate) fn round(&self, index: usize) -> impl Iterator<Item = ([usize; 2], &RoomGame)> {
        let pairs = self.pairings.get(index).into_iter();
        let pairs = pairs.flat_map(|pairing| pairing.pairs.iter().copied());
        pairs.zip(self.games.get(index).into_iter().flatten())
    }

    /// The pairs of all rounds, each with its game.
    pub(crate) fn all_games(&self) -> impl Iterator<Item = ([usize; 2], &RoomGame)> {
        (0..self.pairings.len()).flat_map(|index| self.round(index))
    }

    /// The seats of `player` in the games of all rounds.
    pub(crate) fn seats_of(&self, player: usize) -> Vec<GameSeat> {
        let mut seats = Vec::new();
        for (pair, game) in self.all_games() {
            if let Some(side) = side_in(pair, player) {
                let game = game.id.clone();
                seats.push(GameSeat { game, side });
            }
        }
        seats
    }

    /// The pairs of the present round, each with its game.
    pub(crate) fn present(&self) -> impl Iterator<Item = ([usize; 2], &RoomGame)> {
        self.round(self.pairings.len().saturating_sub(1))
    }

    /// The seat of `player` in a game that is not yet decided.
    pub(crate) fn running_seat(&self, player: usize) -> Option<GameSeat> {
        let mut running = self.present().filter(|(_, game)| game.result.is_none());
        running.find_map(|(pair, game)| {
            Some(GameSeat {
                side: side_in(pair, player)?,
                game: game.id.clone(),
            })
        })
    }

    pub(crate) fn is_running(&self) -> bool {
        self.present().any(|(_, game)| game.result.is_none())
    }

    pub(crate) fn planned_rounds(&self) -> usize {
        if self.has_first_ranking && self.has_just_played_all() {
            return self.pairings.len();
        }
        let length = self.length.into();
        pairing::planned_rounds(&self.active(), &self.attending(), &self.pairings, length)
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.is_running() && (self.is_ended || self.pairings.len() >= self.planned_rounds())
    }

    /// Whether the last round has completed the schedule of all against all.
    fn has_just_played_all(&self) -> bool {
        pairing::completed_schedule(&self.pairings) == Some(self.pairings.len())
    }

    /// Takes the results of this round from its games. Whoever let their time run out without a turn
    /// is paused.
    pub(crate) fn take_results<'a>(&mut self, find: impl Fn(&str) -> Option<&'a GameState>) {
        let Some(pairing) = self.pairings.last() else {
            return;
        };
        let Some(games) = self.games.last_mut() else {
            return;
        };
        for (pair, game) in pairing.pairs.iter().zip(games) {
            let Some(state) = find(&game.id) else {
                continue;
            };
            let was_running = game.result.is_none();
            game.result = Decided::of(state);
            for side in Side::ALL {
                if was_running && has_stayed_away(state, side) {
                    game.absent.push(side);
                    let player = &mut self.players[pair[side.index()]];
                    if player.status == Status::Playing {
                        player.status = Status::Paused;
                    }
                }
            }
        }
    }
}

/// The side that `player` has in `pair`, if any.
pub(crate) fn side_in(pair: [usize; 2], player: usize) -> Option<Side> {
    Side::ALL
        .into_iter()
        .find(|side| pair[side.index()] == player)
}

/// Whether `side` has let its time run out without a turn.
fn has_stayed_away(game: &GameState, side: Side) -> bool {
    // If both clocks have run out, the game has no loser.
    let is_late = game.ended_on_time() && game.resigned().is_none_or(|loser| loser == side);
    is_late && !game.has_played(side)
}

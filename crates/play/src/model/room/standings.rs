//! Who leads a room: by points, then by the points of one's opponents, then by the margins of one's
//! games.

use std::cmp::Reverse;

use feldzug_rules::Side;
use serde::Serialize;

use super::{Room, Status};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Standing {
    pub(crate) player: usize,
    /// Those who are equal in all three figures share it. Whoever has never played has none.
    pub(crate) rank: Option<usize>,
    pub(crate) name: String,
    pub(crate) status: Status,
    pub(crate) points: f64,
    pub(crate) opponents: f64,
    pub(crate) margin: i32,
}

/// What one decided game has brought one of its players.
struct Share {
    player: usize,
    opponent: usize,
    half_points: u32,
    margin: i32,
}

/// What a player is ranked by. The fields are compared in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    has_played: bool,
    half_points: u32,
    opponents_half_points: u32,
    margin: i32,
}

impl Room {
    /// Both players' shares in each decided game.
    fn shares(&self) -> Vec<Share> {
        let mut shares = Vec::new();
        for (pair, game) in self.all_games() {
            let Some(result) = game.result else {
                continue;
            };
            for side in Side::ALL {
                shares.push(Share {
                    player: pair[side.index()],
                    opponent: pair[(!side).index()],
                    half_points: result.winner.half_points(side),
                    margin: result.margin * side.sign(),
                });
            }
        }
        shares
    }

    /// The half points of each player. A bye counts as a win.
    pub(crate) fn half_points(&self) -> Vec<u32> {
        let mut half_points = vec![0; self.players.len()];
        for share in self.shares() {
            half_points[share.player] += share.half_points;
        }
        for pairing in &self.pairings {
            if let Some(player) = pairing.bye {
                half_points[player] += 2;
            }
        }
        half_points
    }

    /// The score of each player.
    fn scores(&self) -> Vec<Score> {
        let mut scores = Vec::new();
        for half_points in self.half_points() {
            scores.push(Score {
                has_played: half_points > 0 || self.has_first_ranking,
                half_points,
                ..Score::default()
            });
        }
        for share in self.shares() {
            scores[share.player].opponents_half_points += scores[share.opponent].half_points;
            scores[share.player].margin += share.margin;
        }
        for (pair, game) in self.all_games() {
            for side in Side::ALL {
                scores[pair[side.index()]].has_played |= !game.absent.contains(&side);
            }
        }
        if !self.has_first_ranking {
            // A bye counts as an opponent with the player's own points.
            for player in self.pairings.iter().filter_map(|pairing| pairing.bye) {
                scores[player].opponents_half_points += scores[player].half_points;
            }
        }
        scores
    }

    /// The best first, and without those who were removed.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let scores = self.scores();
        let mut order: Vec<_> = (0..self.players.len()).collect();
        order.retain(|&player| self.players[player].status != Status::Removed);
        order.sort_by_key(|&player| Reverse(scores[player]));
        let standing = |&player: &usize| {
            let score = scores[player];
            let players_ahead = order.partition_point(|&other| scores[other] > score);
            Standing {
                player,
                rank: score.has_played.then_some(players_ahead + 1),
                name: self.players[player].name.to_string(),
                status: self.players[player].status,
                points: f64::from(score.half_points) / 2.0,
                opponents: f64::from(score.opponents_half_points) / 2.0,
                margin: score.margin,
            }
        };
        order.iter().map(standing).collect()
    }
}

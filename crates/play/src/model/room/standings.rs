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
    /// Those who are equal in all three figures share it.
    pub(crate) rank: usize,
    pub(crate) name: String,
    pub(crate) status: Status,
    pub(crate) points: f64,
    pub(crate) opponents: f64,
    pub(crate) margin: i32,
}

impl Room {
    /// For each decided game and each of its sides: the player, the opponent, the player's half
    /// points and margin.
    fn outcomes(&self) -> impl Iterator<Item = (usize, usize, u32, i32)> {
        let pairs = self.pairings.iter().flat_map(|pairing| &pairing.pairs);
        let decided = pairs
            .zip(self.games.iter().flatten())
            .filter_map(|(pair, game)| Some((pair, game.result?)));
        decided.flat_map(|(pair, result)| {
            Side::ALL.map(|side| {
                (
                    pair[side.index()],
                    pair[(!side).index()],
                    result.winner.half_points(side),
                    result.margin * side.sign(),
                )
            })
        })
    }

    /// For each player. A bye counts as a win.
    pub(crate) fn half_points(&self) -> Vec<u32> {
        let mut points = vec![0; self.players.len()];
        self.outcomes()
            .for_each(|(player, _, half_points, _)| points[player] += half_points);
        self.pairings
            .iter()
            .filter_map(|pairing| pairing.bye)
            .for_each(|player| points[player] += 2);
        points
    }

    /// The best first, and without those who were removed.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let points = self.half_points();
        let mut figures = Vec::from_iter(points.iter().map(|&points| (points, 0, 0)));
        for (player, opponent, _, margin) in self.outcomes() {
            figures[player] = (
                points[player],
                figures[player].1 + points[opponent],
                figures[player].2 + margin,
            );
        }
        let mut order = Vec::from_iter(
            (0..points.len()).filter(|&it| self.players[it].status != Status::Removed),
        );
        order.sort_by_key(|&player| Reverse(figures[player]));
        let standing = |&player: &usize| Standing {
            player,
            rank: 1 + order.partition_point(|&other| figures[other] > figures[player]),
            name: self.players[player].name.to_string(),
            status: self.players[player].status,
            points: f64::from(figures[player].0) / 2.0,
            opponents: f64::from(figures[player].1) / 2.0,
            margin: figures[player].2,
        };
        order.iter().map(standing).collect()
    }
}

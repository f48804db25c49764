//! A turn beside a better one, both answered alike.

use feldzug_rules::{Campaign, Position, Row, RowFight, Side, Turn};

use crate::armies::Armies;
use crate::classic::Ratings;
use crate::{Error, Limits, Query, Stop};

/// For each turn of the next round.
const NODES: u64 = 4_000;

/// Two lines from one position. Each has a turn, and its answer if one is to come. If that round
/// does not show the better turn to be better and the next does, both go on through the next.
///
/// In hidden order there is no answer, and the enemy is taken as it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "TurnComparison"))]
pub struct Comparison {
    /// It begins with the turn that was played.
    pub played: Vec<Turn>,
    /// It begins with the better turn.
    pub better: Vec<Turn>,
}

/// A row in which the played line falls behind the better one, in their last round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cost {
    /// Whether that is the round after the turn's.
    pub is_next_round: bool,
    /// The row.
    pub row: Row,
    /// How many of one's own units get through there in the played line, or minus the enemy's.
    pub played: i32,
    /// The same in the better line. If it is no more, a breach makes the difference.
    pub better: i32,
}

impl Comparison {
    /// The answers are the worst that the classic opponent can draw with the ratings `against`, or
    /// else the best for this round. In the next round the engine plays both sides.
    pub fn new(
        position: &Position,
        [played, better]: [Turn; 2],
        against: Option<Ratings>,
        stop: &Stop,
    ) -> Result<Comparison, Error> {
        let answered = |turn: Turn| -> Result<Vec<Turn>, Error> {
            let armies = Armies::plainly_answered(position, position.check(turn)?, against)?;
            Ok(std::iter::once(turn).chain(armies.answer).collect())
        };
        let this_round = Comparison {
            played: answered(played)?,
            better: answered(better)?,
        };
        let goes_on =
            position.last_word().is_some() && position.round() < position.settings().rounds();
        if !goes_on || this_round.cost(position).is_some() {
            return Ok(this_round);
        }
        let two_rounds = Comparison {
            played: with_next_round(position, &this_round.played, stop)?,
            better: with_next_round(position, &this_round.better, stop)?,
        };
        Ok(match two_rounds.cost(position) {
            Some(_) => two_rounds,
            None => this_round,
        })
    }

    /// `None` if the better line is not ahead at its end, or a line cannot be played.
    pub fn cost(&self, position: &Position) -> Option<Cost> {
        let side = position.to_play()?;
        let played = campaigns(position, &self.played)?;
        let better = campaigns(position, &self.better)?;
        let net = |campaigns: &[Campaign]| -> i32 {
            let fights = campaigns.iter().flat_map(|campaign| &campaign.rows);
            fights.map(|fight| outcome(fight, side).points).sum()
        };
        if net(&better) <= net(&played) {
            return None;
        }
        // A row in which the two turns differ tells more than one that only their answers differ in.
        let [own, other] =
            [*self.played.first()?, *self.better.first()?].map(|turn| position.check(turn).ok());
        let differs =
            |row| own.map(|it| it.lane(row).queue()) != other.map(|it| it.lane(row).queue());
        let rows = played.last()?.rows.iter().zip(&better.last()?.rows);
        let (row, worse, best) = rows
            .map(|(one, other)| (one.row, outcome(one, side), outcome(other, side)))
            .filter(|(_, worse, best)| best.points > worse.points)
            .max_by_key(|(row, worse, best)| {
                (
                    best.units > worse.units,
                    differs(*row),
                    best.points - worse.points,
                )
            })?;
        Some(Cost {
            is_next_round: played.len() > 1,
            row,
            played: worse.units,
            better: best.units,
        })
    }
}

/// What gets through in a row. The enemy's units and points count as negative.
struct RowOutcome {
    units: i32,
    points: i32,
}

fn outcome(fight: &RowFight, side: Side) -> RowOutcome {
    let Some(through) = &fight.through else {
        return RowOutcome {
            units: 0,
            points: 0,
        };
    };
    let sign = if through.side == side { 1 } else { -1 };
    RowOutcome {
        units: sign * through.cells.len() as i32,
        points: sign * i32::from(through.points()),
    }
}

/// One for each round of the line.
fn campaigns(start: &Position, line: &[Turn]) -> Option<Vec<Campaign>> {
    let mut position = *start;
    let mut campaigns = Vec::new();
    for &turn in line {
        let formation = position.check(turn).ok()?;
        if position.last_word() != Some(!turn.side()) {
            campaigns.push(position.campaign(&[formation]));
        }
        if position.last_word().is_some() {
            position = position.play(turn).ok()?;
        }
    }
    Some(campaigns)
}

fn with_next_round(start: &Position, line: &[Turn], stop: &Stop) -> Result<Vec<Turn>, Error> {
    let limits = Limits::default().nodes(NODES).stop(stop.clone());
    let mut position = line
        .iter()
        .try_fold(*start, |position, &turn| position.play(turn))?;
    let mut line = line.to_vec();
    for _ in Side::ALL {
        let turn = Query::new(position).answer(&limits)?.best().turn;
        position = position.play(turn)?;
        line.push(turn);
    }
    Ok(line)
}

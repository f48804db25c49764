//! Two searches of a single round that share no code with the engine.

use std::collections::HashSet;

use feldzug_engine::Error;
use feldzug_rules::{Draft, Formation, Position, Row, Turn};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::matches::Player;

/// The player with the best worst case of the round's points, where a breach counts as half a
/// point.
pub(crate) struct OneRound;

impl Player for OneRound {
    fn turn(&self, position: &Position, rng: &mut ChaCha8Rng) -> Result<Turn, Error> {
        let mut turns = distinct_queues(position.draft()?.completions());
        // The first of equal turns is kept, so this draws among them.
        turns.shuffle(rng);
        let mut replies: Vec<Formation> = match reply_draft(position, turns[0])? {
            Some(draft) => distinct_queues(draft.completions())
                .iter()
                .map(|reply| reply.formation())
                .collect(),
            None => vec![position.formation(!turns[0].side())],
        };
        let (mut best, mut alpha) = (turns[0], i32::MIN);
        for turn in turns {
            let half_points = |reply| {
                let rows = scored(position, turn.formation(), reply);
                rows.map(|points| 2 * points + points.signum()).sum()
            };
            match worst_case(&replies, alpha, half_points) {
                Ok(value) => (best, alpha) = (turn, value),
                // What refutes one turn is likely to refute the next.
                Err(killer) => replies[..=killer].rotate_right(1),
            }
        }
        Ok(best.finish()?)
    }
}

/// The final margin from the start of the last round, by alpha-beta over every turn and reply, each
/// listed once.
pub(crate) fn plain_alpha_beta(position: &Position) -> Result<i32, Error> {
    let turns = position.draft()?.completions();
    let replies = reply_draft(position, turns[0])?
        .ok_or(Error::NoTurn)?
        .completions();
    let replies: Vec<Formation> = replies.iter().map(|reply| reply.formation()).collect();
    let best = turns.iter().fold(i32::MIN, |alpha, turn| {
        worst_case(&replies, alpha, |reply| {
            scored(position, turn.formation(), reply).sum()
        })
        .unwrap_or(alpha)
    });
    Ok(position.margin() + best * turns[0].side().sign())
}

/// The least value of all replies if that is above `alpha`, or else the index of the first reply
/// that is not.
fn worst_case(
    replies: &[Formation],
    alpha: i32,
    value: impl Fn(Formation) -> i32,
) -> Result<i32, usize> {
    replies
        .iter()
        .enumerate()
        .try_fold(i32::MAX, |worst, (index, &reply)| match value(reply) {
            value if value <= alpha => Err(index),
            value => Ok(worst.min(value)),
        })
}

/// The start of the enemy's turn, if it still has one in this round. It is the same after any
/// `turn`.
fn reply_draft(position: &Position, turn: Draft) -> Result<Option<Draft>, Error> {
    if position.last_word() == Some(turn.side()) {
        return Ok(None);
    }
    Ok(Some(position.play(turn.finish()?)?.draft()?))
}

/// For each row, the points that `own` scores, or minus those that `enemy` does.
fn scored(position: &Position, own: Formation, enemy: Formation) -> impl Iterator<Item = i32> {
    position.rows().map(move |row| {
        let through = i32::from(own.lane(row).against(enemy.lane(row)));
        let scorer = if through > 0 {
            own.side()
        } else {
            enemy.side()
        };
        through.signum() * i32::from(position.gain(scorer, row, through.unsigned_abs() as u8))
    })
}

fn distinct_queues(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let mut seen = HashSet::new();
    drafts.retain(|draft| seen.insert(Row::ALL.map(|row| draft.formation().lane(row).queue())));
    drafts
}

//! Who plays whom in a room's next round.
//!
//! All against all follows a fixed schedule, for as long as the same players take part. Any other
//! round is Swiss.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use super::paired::Pairing;
use super::swiss;

/// How many rounds all against all takes among so many `players`.
fn rounds_among(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// How many rounds the schedule has, if the `active` players are in the middle of it or can begin it.
fn scheduled_rounds(active: &[usize], past: &[Pairing], length: usize) -> Option<usize> {
    let rounds = rounds_among(active.len());
    let is_followed = past.iter().all(|pairing| pairing.is_scheduled)
        && past.first().is_none_or(|first| first.players() == active);
    let applies = active.len() >= 2 && past.len() < rounds && rounds <= length && is_followed;
    applies.then_some(rounds)
}

/// How many rounds the schedule had, if all of them have been started.
pub(super) fn completed_schedule(past: &[Pairing]) -> Option<usize> {
    let rounds = rounds_among(past.first()?.players().len());
    let is_followed = past
        .get(..rounds)?
        .iter()
        .all(|pairing| pairing.is_scheduled);
    is_followed.then_some(rounds)
}

fn have_all_met(players: &[usize], past: &[Pairing]) -> bool {
    let pairs = past.iter().flat_map(|pairing| &pairing.pairs);
    let met: HashSet<_> = pairs
        .filter(|pair| pair.iter().all(|player| players.contains(player)))
        .map(|&[left, right]| (left.min(right), left.max(right)))
        .collect();
    2 * met.len() == players.len() * players.len().saturating_sub(1)
}

/// After how many rounds a room ends, if its organiser has asked for `length` rounds. After the
/// schedule it goes on only while two of the `attending` players have not met. Those include the
/// players who pause.
pub fn planned_rounds(
    active: &[usize],
    attending: &[usize],
    past: &[Pairing],
    length: usize,
) -> usize {
    if completed_schedule(past).is_some() && have_all_met(attending, past) {
        return past.len();
    }
    scheduled_rounds(active, past, length).unwrap_or(length)
}

/// The round after the `past` ones, for at least two `active` players in rising order.
/// `half_points` are by player.
pub fn next(
    active: &[usize],
    half_points: &[u32],
    past: &[Pairing],
    length: usize,
    seed: u64,
) -> Pairing {
    if let Some(rounds) = scheduled_rounds(active, past, length) {
        return scheduled(active, rounds, past.len());
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    swiss::next(active, half_points, past, length, &mut rng)
}

/// One round of all against all, by the circle method. All players but one stand in a circle, which
/// turns by one place in each round. Whoever is at its top meets the last player, or has the bye if
/// the number of players is odd. The others meet across the circle.
fn scheduled(players: &[usize], rounds: usize, round: usize) -> Pairing {
    let in_circle = |place: usize| players[place % rounds];
    let mut pairs = Vec::new();
    let mut bye = None;
    match players.get(rounds) {
        Some(&last) => pairs.push(swapped_if_odd([last, in_circle(round)], round + 1)),
        None => bye = Some(in_circle(round)),
    }
    for distance in 1..=rounds / 2 {
        let pair = [
            in_circle(round + distance),
            in_circle(round + rounds - distance),
        ];
        pairs.push(swapped_if_odd(pair, distance));
    }
    Pairing {
        pairs,
        bye,
        is_scheduled: true,
    }
}

/// Makes each player take left and right by turns.
fn swapped_if_odd([one, other]: [usize; 2], count: usize) -> [usize; 2] {
    if count % 2 == 1 {
        [other, one]
    } else {
        [one, other]
    }
}

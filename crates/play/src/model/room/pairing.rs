//! Who plays whom in a room's next round.
//!
//! All against all follows a fixed schedule, for as long as the same players take part. Any other
//! round is Swiss.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use super::paired::Pairing;
use super::swiss;

/// How many rounds all against all takes, if that is what the `active` players are playing, or have
/// played.
fn scheduled_rounds(active: &[usize], past: &[Pairing], length: usize) -> Option<usize> {
    let field = match past.first() {
        Some(first) => first.players(),
        None => active.to_vec(),
    };
    if field.len() < 2 {
        return None;
    }
    let rounds = field.len().next_multiple_of(2) - 1;
    let is_followed = past.iter().all(|pairing| pairing.is_scheduled);
    let is_complete = past.len() == rounds;
    let applies = rounds <= length && is_followed && (field == active || is_complete);
    applies.then_some(rounds)
}

/// After how many rounds a room ends, if its organiser has asked for `length` rounds.
pub fn planned_rounds(active: &[usize], past: &[Pairing], length: usize) -> usize {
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

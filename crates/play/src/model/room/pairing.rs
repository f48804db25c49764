//! Who plays whom in a room's next round.
//!
//! All against all follows a fixed schedule, for as long as the same players take part. Any other
//! round is Swiss: the cheapest perfect matching, in which a bye is a game against nobody.

use mwmatching::Matching;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// What each wish costs a pair that goes against it. Each is more than all the lesser ones can cost
/// a whole round.
const SIDES: i32 = 1;
const SCORES: i32 = 65 * SIDES;
const SECOND_BYE: i32 = 3_400_000;
const REPEAT: i32 = 21 * SECOND_BYE;
/// Sides that are out of balance, and meetings of one pair, count up to these numbers.
const MOST_IMBALANCE: i32 = 2;
const MOST_MEETINGS: i32 = 3;

/// So often a way through the remaining rounds is looked for.
const TRIES: usize = 24;

/// One round. Players are known by their numbers. This is a stored form.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Left, and right.
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
    /// Whether it is part of the schedule of all against all.
    pub is_scheduled: bool,
}

impl Pairing {
    fn players(&self) -> Vec<usize> {
        let mut players = Vec::from_iter(self.pairs.iter().flatten().copied().chain(self.bye));
        players.sort_unstable();
        players
    }

    /// Whether one of its pairs has met before.
    pub fn repeats(&self, past: &[Pairing]) -> bool {
        let mut earlier = past.iter().flat_map(|pairing| &pairing.pairs);
        earlier.any(|&[left, right]| {
            self.pairs.contains(&[left, right]) || self.pairs.contains(&[right, left])
        })
    }
}

/// How many rounds all against all takes, if that is what the `active` players are playing, or have
/// played.
fn scheduled_rounds(active: &[usize], past: &[Pairing], length: usize) -> Option<usize> {
    let field = past
        .first()
        .map_or_else(|| active.to_vec(), Pairing::players);
    let rounds = field
        .len()
        .next_multiple_of(2)
        .checked_sub(1)
        .filter(|&rounds| rounds <= length && field.len() > 1)?;
    (past.iter().all(|pairing| pairing.is_scheduled) && (field == active || past.len() == rounds))
        .then_some(rounds)
}

/// After so many rounds a room ends, whose host has asked for this `length`.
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
    let (mut players, mut rng) = (active.to_vec(), ChaCha8Rng::seed_from_u64(seed));
    players.shuffle(&mut rng);
    let swiss = Swiss::new(players, half_points, past);
    let (best, rounds_left) = (swiss.cheapest(), length.saturating_sub(past.len()));
    // While everybody has not met half of the others, a round without a repeat is sure to exist.
    let may_get_stuck = 2 * length > swiss.met.len() && length < swiss.met.len();
    if !may_get_stuck || (0..TRIES).any(|_| swiss.way(Some(&best), rounds_left, &mut rng).is_some())
    {
        return swiss.pairing(&best);
    }
    let cost = |pairs: &Pairs| {
        pairs
            .iter()
            .map(|&[one, other]| i64::from(swiss.cost(one, other)))
            .sum::<i64>()
    };
    // The rounds of a way can be played in any order.
    let ways = (0..TRIES).filter_map(|_| swiss.way(None, rounds_left, &mut rng));
    swiss.pairing(&ways.flatten().min_by_key(cost).unwrap_or(best))
}

/// The circle method. The last place stays where it is, and with an odd number of players it is
/// nobody's.
fn scheduled(players: &[usize], rounds: usize, round: usize) -> Pairing {
    let in_turn = |mut pair: [usize; 2], count: usize| {
        pair.rotate_left(count % 2);
        pair
    };
    let across = |step| {
        in_turn(
            [round + step, round + rounds - step].map(|place| players[place % rounds]),
            step,
        )
    };
    let fixed = players
        .get(rounds)
        .map(|&last| in_turn([last, players[round % rounds]], round + 1));
    let bye = fixed.is_none().then(|| players[round % rounds]);
    Pairing {
        pairs: fixed
            .into_iter()
            .chain((1..=rounds / 2).map(across))
            .collect(),
        bye,
        is_scheduled: true,
    }
}

/// Places in [`Swiss::players`]. The one after the last stands for the bye.
type Pairs = Vec<[usize; 2]>;

struct Swiss {
    players: Vec<usize>,
    points: Vec<i32>,
    /// For each place: games as left less games as right, and the same of the last game alone.
    sides: Vec<(i32, i32)>,
    /// How often two places have met.
    met: Vec<Vec<i32>>,
}

impl Swiss {
    fn new(players: Vec<usize>, half_points: &[u32], past: &[Pairing]) -> Self {
        let size = players.len().next_multiple_of(2);
        let place = |player: usize| players.iter().position(|&it| it == player);
        let (mut sides, mut met) = (vec![(0, 0); size], vec![vec![0; size]; size]);
        for pairing in past {
            let pairs = Vec::from_iter(pairing.pairs.iter().map(|pair| pair.map(place)));
            for (place, sign) in pairs.iter().flat_map(|pair| pair.iter().zip([1, -1])) {
                place.inspect(|&place| sides[place] = (sides[place].0 + sign, sign));
            }
            let bye = [
                pairing.bye.and_then(place),
                Some(players.len()).filter(|&nobody| nobody < size),
            ];
            for (one, other) in pairs
                .into_iter()
                .chain([bye])
                .filter_map(|[one, other]| one.zip(other))
            {
                met[one][other] += 1;
                met[other][one] += 1;
            }
        }
        let mut points = Vec::from_iter(players.iter().map(|&player| half_points[player] as i32));
        // So the bye goes to the lowest score.
        points.resize(size, points.iter().copied().min().unwrap_or(0));
        Self {
            players,
            points,
            sides,
            met,
        }
    }

    fn cost(&self, one: usize, other: usize) -> i32 {
        let (met, [own, others]) = (
            self.met[one][other],
            [one, other].map(|place| self.sides[place].0),
        );
        let again = if one.max(other) < self.players.len() {
            REPEAT * met.min(MOST_MEETINGS)
        } else {
            SECOND_BYE * met
        };
        let clash = if own * others > 0 {
            own.abs().min(others.abs()).min(MOST_IMBALANCE)
        } else {
            0
        };
        again + SCORES * (self.points[one] - self.points[other]).pow(2) + SIDES * clash
    }

    fn cheapest(&self) -> Pairs {
        matching(self.met.len(), |one, other| {
            Some((MOST_MEETINGS + 1) * REPEAT - self.cost(one, other))
        })
    }

    /// So many `rounds` with no repeat and no second bye, of which only the `first` may be given.
    /// They are drawn by lot, so this may miss some.
    fn way(
        &self,
        first: Option<&Pairs>,
        rounds: usize,
        rng: &mut ChaCha8Rng,
    ) -> Option<Vec<Pairs>> {
        let (size, mut met) = (self.met.len(), self.met.clone());
        let round = |number| {
            let lots = |one: usize, other: usize| {
                (met[one][other] == 0).then(|| rng.random_range(1..1000))
            };
            let pairs = first
                .filter(|_| number == 0)
                .cloned()
                .unwrap_or_else(|| matching(size, lots));
            pairs.iter().for_each(|&[one, other]| met[one][other] = 1);
            (2 * pairs.len() == size).then_some(pairs)
        };
        (0..rounds).map(round).collect()
    }

    /// The leaders come first, and left is whoever has been it less.
    fn pairing(&self, pairs: &Pairs) -> Pairing {
        let (mut pairs, byes): (Pairs, Pairs) =
            pairs.iter().partition(|pair| pair[1] < self.players.len());
        pairs
            .iter_mut()
            .for_each(|pair| pair.sort_by_key(|&place| self.sides[place]));
        pairs.sort_by_key(|&[one, other]| -self.points[one] - self.points[other]);
        let pairs = pairs
            .into_iter()
            .map(|pair| pair.map(|place| self.players[place]))
            .collect();
        Pairing {
            pairs,
            bye: byes.first().map(|pair| self.players[pair[0]]),
            is_scheduled: false,
        }
    }
}

/// As many pairs as can be had, and of those the heaviest, each with its lower place first. A pair
/// without a `weight` is not allowed.
fn matching(size: usize, mut weight: impl FnMut(usize, usize) -> Option<i32>) -> Pairs {
    let pairs = (0..size).flat_map(|one| (one + 1..size).map(move |other| (one, other)));
    let edges =
        Vec::from_iter(pairs.filter_map(|(one, other)| Some((one, other, weight(one, other)?))));
    let mates = Matching::new(edges)
        .max_cardinality()
        .solve()
        .into_iter()
        .enumerate();
    mates
        .filter(|&(one, other)| one < other && other < size)
        .map(|(one, other)| [one, other])
        .collect()
}

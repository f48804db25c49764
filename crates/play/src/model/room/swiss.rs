//! A Swiss round: the cheapest perfect matching, in which a bye is a game against nobody.

use mwmatching::Matching;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::paired::Pairing;

/// What each wish costs a pair that goes against it. Each is more than all the lesser ones can cost
/// a whole round.
const SIDES: i32 = 1;
const SCORES: i32 = 65 * SIDES;
const SECOND_BYE: i32 = 3_400_000;
const REPEAT: i32 = 21 * SECOND_BYE;
/// Sides that are out of balance, and meetings of one pair, count up to these numbers.
const MOST_IMBALANCE: i32 = 2;
const MOST_MEETINGS: i32 = 3;

/// So often a plan for the remaining rounds is drawn.
const TRIES: usize = 24;

/// The cheapest round, unless that would force a repeat in a later one which another round avoids.
pub(super) fn next(
    active: &[usize],
    half_points: &[u32],
    past: &[Pairing],
    length: usize,
    rng: &mut ChaCha8Rng,
) -> Pairing {
    let mut players = active.to_vec();
    players.shuffle(rng);
    let swiss = Swiss::new(players, half_points, past);
    let cheapest = swiss.cheapest();
    let rounds_left = length.saturating_sub(past.len());

    // While nobody has met half of the others, a round without a repeat is sure to exist.
    let may_get_stuck = 2 * length > swiss.places() && length < swiss.places();
    let can_go_on = |_| swiss.plan(Some(&cheapest), rounds_left, rng).is_some();
    if !may_get_stuck || (0..TRIES).any(can_go_on) {
        return swiss.pairing(&cheapest);
    }

    // The rounds of a plan can be played in any order, so each of them could come next.
    let plans = (0..TRIES).filter_map(|_| swiss.plan(None, rounds_left, rng));
    let safe = plans.flatten().min_by_key(|pairs| swiss.round_cost(pairs));
    swiss.pairing(&safe.unwrap_or(cheapest))
}

/// Pairs of places in [`Swiss::players`]. The place after the last stands for the bye.
type Pairs = Vec<[usize; 2]>;

/// The sides that a player has had. Of two players, the lesser is due to play left.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sides {
    /// Games as left less games as right.
    balance: i32,
    /// 1 if the last game was as left, and -1 if it was as right.
    last: i32,
}

struct Swiss {
    players: Vec<usize>,
    /// The half points of each place.
    points: Vec<i32>,
    sides: Vec<Sides>,
    /// How often two places have met.
    met: Vec<Vec<i32>>,
}

impl Swiss {
    fn new(players: Vec<usize>, half_points: &[u32], past: &[Pairing]) -> Self {
        let places = players.len().next_multiple_of(2);
        let mut points: Vec<_> = players
            .iter()
            .map(|&player| half_points[player] as i32)
            .collect();
        // The bye's place has the lowest score, so that it is paired with the lowest score.
        let lowest = points.iter().copied().min().unwrap_or(0);
        points.resize(places, lowest);
        let mut swiss = Self {
            players,
            points,
            sides: vec![Sides::default(); places],
            met: vec![vec![0; places]; places],
        };
        for pairing in past {
            swiss.note_round(pairing);
        }
        swiss
    }

    fn note_round(&mut self, pairing: &Pairing) {
        for &[left, right] in &pairing.pairs {
            let left = self.place_of(left);
            let right = self.place_of(right);
            self.note_side(left, 1);
            self.note_side(right, -1);
            self.note_meeting(left, right);
        }
        if let Some(player) = pairing.bye {
            self.note_meeting(self.place_of(player), self.place_of_bye());
        }
    }

    fn note_side(&mut self, place: Option<usize>, sign: i32) {
        if let Some(place) = place {
            self.sides[place].balance += sign;
            self.sides[place].last = sign;
        }
    }

    fn note_meeting(&mut self, one: Option<usize>, other: Option<usize>) {
        if let Some(one) = one
            && let Some(other) = other
        {
            self.met[one][other] += 1;
            self.met[other][one] += 1;
        }
    }

    /// How many places there are. It is an even number.
    fn places(&self) -> usize {
        self.met.len()
    }

    /// None for a player who sits this round out.
    fn place_of(&self, player: usize) -> Option<usize> {
        self.players.iter().position(|&other| other == player)
    }

    /// None if the number of players is even.
    fn place_of_bye(&self) -> Option<usize> {
        let place = self.players.len();
        (place < self.places()).then_some(place)
    }

    fn cost(&self, one: usize, other: usize) -> i32 {
        let meetings = self.met[one][other];
        let again = if self.place_of_bye() == Some(one.max(other)) {
            SECOND_BYE * meetings
        } else {
            REPEAT * meetings.min(MOST_MEETINGS)
        };
        let gap = self.points[one] - self.points[other];
        again + SCORES * gap.pow(2) + SIDES * self.side_clash(one, other)
    }

    /// How far both are due the same side.
    fn side_clash(&self, one: usize, other: usize) -> i32 {
        let one = self.sides[one].balance;
        let other = self.sides[other].balance;
        if one * other > 0 {
            one.abs().min(other.abs()).min(MOST_IMBALANCE)
        } else {
            0
        }
    }

    fn round_cost(&self, pairs: &Pairs) -> i64 {
        pairs
            .iter()
            .map(|&[one, other]| i64::from(self.cost(one, other)))
            .sum()
    }

    fn cheapest(&self) -> Pairs {
        matching(self.places(), |one, other| {
            Some((MOST_MEETINGS + 1) * REPEAT - self.cost(one, other))
        })
    }

    /// So many `rounds` with no repeat and no second bye, beginning with `first` if that is given.
    /// They are drawn by lot, so this may fail although such a plan exists.
    fn plan(
        &self,
        first: Option<&Pairs>,
        rounds: usize,
        rng: &mut ChaCha8Rng,
    ) -> Option<Vec<Pairs>> {
        let mut met = self.met.clone();
        let mut plan = Vec::new();
        for round in 0..rounds {
            let pairs = match first {
                Some(pairs) if round == 0 => pairs.clone(),
                _ => matching(self.places(), |one, other| match met[one][other] {
                    0 => Some(rng.random_range(1..1000)),
                    _ => None,
                }),
            };
            if 2 * pairs.len() != self.places() {
                return None;
            }
            for &[one, other] in &pairs {
                met[one][other] = 1;
            }
            plan.push(pairs);
        }
        Some(plan)
    }

    /// Turns places into players. The leaders come first, and whoever has played left less often
    /// plays left.
    fn pairing(&self, pairs: &Pairs) -> Pairing {
        let mut games = Vec::new();
        let mut bye = None;
        for &[one, other] in pairs {
            if self.place_of_bye() == Some(other) {
                bye = Some(self.players[one]);
            } else if self.sides[other] < self.sides[one] {
                games.push([other, one]);
            } else {
                games.push([one, other]);
            }
        }
        games.sort_by_key(|&[one, other]| -(self.points[one] + self.points[other]));
        let players = |pair: [usize; 2]| pair.map(|place| self.players[place]);
        Pairing {
            pairs: games.into_iter().map(players).collect(),
            bye,
            is_scheduled: false,
        }
    }
}

/// As many pairs as can be had, and of those the heaviest, each with its lower place first. A pair
/// without a `weight` is not allowed.
fn matching(places: usize, mut weight: impl FnMut(usize, usize) -> Option<i32>) -> Pairs {
    let mut edges = Vec::new();
    for one in 0..places {
        for other in one + 1..places {
            if let Some(weight) = weight(one, other) {
                edges.push((one, other, weight));
            }
        }
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let mut pairs = Vec::new();
    for (one, other) in mates.into_iter().enumerate() {
        // A place without a mate has one that is out of range.
        if one < other && other < places {
            pairs.push([one, other]);
        }
    }
    pairs
}

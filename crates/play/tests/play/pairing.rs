//! Seeded rooms of every size, with joins and drop-outs.

use feldzug_play::model::room::pairing;
use feldzug_play::model::room::pairing::Pairing;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

struct Evening {
    rng: ChaCha8Rng,
    length: usize,
    active: Vec<usize>,
    points: Vec<u32>,
    past: Vec<Pairing>,
}

impl Evening {
    fn new(players: usize, length: usize, seed: u64) -> Self {
        let (rng, active) = (ChaCha8Rng::seed_from_u64(seed), (0..players).collect());
        Self {
            rng,
            length,
            active,
            points: vec![0; players],
            past: Vec::new(),
        }
    }

    /// None once it is over.
    fn next(&mut self) -> Option<Pairing> {
        (self.past.len()
            < pairing::planned_rounds(&self.active, &self.active, &self.past, self.length))
        .then_some(())?;
        let next = pairing::next(
            &self.active,
            &self.points,
            &self.past,
            self.length,
            self.rng.random(),
        );
        let mut seated = Vec::from_iter(next.pairs.iter().flatten().copied().chain(next.bye));
        seated.sort_unstable();
        assert_eq!(seated, self.active);
        Some(next)
    }

    fn play(&mut self, round: Pairing) {
        for &[left, right] in &round.pairs {
            let won = [0, 0, 1, 2, 2][self.rng.random_range(0..5)];
            (self.points[left], self.points[right]) =
                (self.points[left] + won, self.points[right] + 2 - won);
        }
        round.bye.inspect(|&player| self.points[player] += 2);
        self.past.push(round);
    }

    fn come_and_go(&mut self) {
        if self.active.len() > 2 && self.rng.random_bool(0.4) {
            self.active
                .remove(self.rng.random_range(0..self.active.len()));
        }
        if self.active.len() < 64 && self.rng.random_bool(0.4) {
            self.active.push(self.points.len());
            self.points.push(0);
        }
    }

    fn byes(&self, player: usize) -> usize {
        self.past
            .iter()
            .filter(|round| round.bye == Some(player))
            .count()
    }

    fn balance(&self, player: usize) -> i64 {
        let pairs = self.past.iter().flat_map(|round| &round.pairs);
        pairs
            .map(|pair| i64::from(pair[0] == player) - i64::from(pair[1] == player))
            .sum()
    }

    /// How far a pair, or with `None` a bye, goes against each wish.
    fn flaws(&self, one: usize, other: Option<usize>) -> [i64; 4] {
        let lowest = self
            .active
            .iter()
            .map(|&player| self.points[player])
            .min()
            .unwrap();
        let gap = i64::from(self.points[one])
            - i64::from(other.map_or(lowest, |other| self.points[other]));
        let Some(other) = other else {
            return [0, self.byes(one) as i64, gap * gap, 0];
        };
        let pairs = self.past.iter().flat_map(|round| &round.pairs);
        let met = pairs
            .filter(|pair| pair.contains(&one) && pair.contains(&other))
            .count() as i64;
        let [own, others] = [one, other].map(|player| self.balance(player));
        [
            met.min(3),
            0,
            gap * gap,
            if own * others > 0 {
                own.abs().min(others.abs()).min(2)
            } else {
                0
            },
        ]
    }

    fn flaws_of(&self, round: &Pairing) -> [i64; 4] {
        let pairs = round
            .pairs
            .iter()
            .map(|&[one, other]| self.flaws(one, Some(other)));
        pairs
            .chain(round.bye.map(|one| self.flaws(one, None)))
            .fold([0; 4], added)
    }

    /// By trying every pairing.
    fn least_flaws(&self, players: &[usize]) -> [i64; 4] {
        let Some((&one, rest)) = players.split_first() else {
            return [0; 4];
        };
        let with = |at: usize| {
            added(
                self.flaws(one, Some(rest[at])),
                self.least_flaws(&[&rest[..at], &rest[at + 1..]].concat()),
            )
        };
        let bye = rest
            .len()
            .is_multiple_of(2)
            .then(|| added(self.flaws(one, None), self.least_flaws(rest)));
        (0..rest.len()).map(with).chain(bye).min().unwrap()
    }
}

fn added(one: [i64; 4], other: [i64; 4]) -> [i64; 4] {
    std::array::from_fn(|wish| one[wish] + other[wish])
}

#[test]
fn enough_rounds_give_all_against_all_and_then_end() {
    for players in 2..=20 {
        let mut evening = Evening::new(players, 20, 1);
        while let Some(round) = evening.next() {
            assert!(round.is_scheduled && !round.repeats(&evening.past));
            evening.play(round);
        }
        assert_eq!(
            evening
                .past
                .iter()
                .map(|round| round.pairs.len())
                .sum::<usize>(),
            players * (players - 1) / 2
        );
        assert!((0..players).all(
            |player| evening.balance(player).abs() <= 1 && evening.byes(player) == players % 2
        ));
    }
}

#[test]
fn with_the_same_players_nobody_meets_twice_or_has_a_second_bye() {
    for (players, seed) in (2..=64usize)
        .flat_map(|players| (0..if players < 12 { 30 } else { 1 }).map(move |seed| (players, seed)))
    {
        for length in [3, players.saturating_sub(2).clamp(1, 12), players.min(7)] {
            let mut evening = Evening::new(players, length, seed);
            while let Some(round) = evening.next() {
                assert_eq!(
                    evening.flaws_of(&round)[..2],
                    [0, 0],
                    "{players} players, {length} rounds, seed {seed}"
                );
                evening.play(round);
            }
        }
    }
}

#[test]
fn with_joins_and_drop_outs_the_wishes_hold_in_their_order() {
    let (mut compared, mut repeats) = (0, 0);
    for (players, seed) in (2..=64usize)
        .flat_map(|players| (0..if players < 10 { 40 } else { 2 }).map(move |seed| (players, seed)))
    {
        let mut evening = Evening::new(players, 2 + seed as usize % 7, seed);
        while let Some(round) = evening.next() {
            let (flaws, size) = (
                evening.flaws_of(&round),
                evening.active.len().next_multiple_of(2),
            );
            if size <= 10 && !round.is_scheduled {
                // Where the later rounds could get stuck, the lesser wishes give way to them.
                let wishes = if 2 * evening.length > size && evening.length < size {
                    2
                } else {
                    4
                };
                assert_eq!(
                    flaws[..wishes],
                    evening.least_flaws(&evening.active)[..wishes],
                    "{players} players, seed {seed}"
                );
                (compared, repeats) = (compared + 1, repeats + flaws[0].signum());
            }
            assert!(
                size < 2 * evening.length || flaws[..2] == [0, 0],
                "{players} players, seed {seed}"
            );
            assert_eq!(round.repeats(&evening.past), flaws[0] > 0);
            assert!(
                round.is_scheduled
                    || round
                        .pairs
                        .iter()
                        .all(|&[left, right]| evening.balance(left) <= evening.balance(right))
            );
            evening.play(round);
            evening.come_and_go();
        }
    }
    assert!(compared > 1000 && repeats > 50, "{compared} {repeats}");
}

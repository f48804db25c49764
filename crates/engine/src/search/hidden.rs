//! A round in hidden order, as a matrix game. It is solved by the double oracle method: solve the
//! game between a few turns for each side, add each side's best answers to the other's mixture, and
//! go on until neither has a better one.

use feldzug_rules::Side;
use rand::Rng;

use super::budget::Budget;
use super::matrix::equilibrium;
use super::{Findings, Question};
use crate::eval::{Model, Stakes, utility};
use crate::node::{Lanes, Node};
use crate::ranking::rank;
use crate::turns::{Beam, Candidate, Likeness, Menu, Values};

/// An oracle finds this many turns by their mean margin, and adds the best few of them by what the
/// side really wants.
const SHORTLIST: usize = 24;
const ADDED: usize = 4;

/// Past this many turns, a side forgets the oldest that it does not play.
const REMEMBERED: usize = 72;

/// An answer that gains less [`utility`] than this is no better.
const TOLERANCE: f64 = 0.02;
const NEGLIGIBLE: f64 = 1e-6;
const MOST_ITERATIONS: u32 = 400;

/// Turns, each with the chance that it is played.
type Mixture = Vec<(Lanes, f64)>;

struct MatrixGame<'a> {
    node: Node,
    stakes: Stakes<'a>,
    lead: i32,
}

pub(super) fn mix(
    model: &Model,
    question: &Question,
    last: Option<u8>,
    budget: &Budget,
) -> Findings {
    let game = MatrixGame {
        node: question.node,
        stakes: Stakes::new(model, &question.node),
        lead: question.lead,
    };
    let (own, enemy) = (game.node.side, !game.node.side);
    let menus = [own, enemy].map(|side| Menu::new(&game.node, side));
    let opening = |index: usize, side: Side| {
        let standing = vec![(game.node.lanes[(!side).index()], 1.0)];
        game.answers(&menus[index], side, &standing, None, SHORTLIST)
            .iter()
            .take(1)
            .map(|answer| (answer.0.lanes, 1.0))
            .collect()
    };
    let mut mixtures: [Mixture; 2] = [opening(0, own), opening(1, enemy)];
    let mut value = game.utility(own, mixtures[0][0].0, mixtures[1][0].0);

    let mut iterations = 0;
    while iterations < MOST_ITERATIONS.min(last.map_or(u32::MAX, |last| 1 << last.min(16))) {
        let size = mixtures[0].len() * mixtures[1].len();
        if budget.charge(200 + size as u64 / 2).is_err() {
            break;
        }
        let turns = [(0, own, value), (1, enemy, -value)].map(|(index, side, value)| {
            let answers = game.answers(&menus[index], side, &mixtures[1 - index], None, SHORTLIST);
            let better = answers
                .iter()
                .take(ADDED)
                .filter(|answer| answer.1 > value + TOLERANCE);
            (
                thinned(&mixtures[index]),
                better.map(|answer| answer.0.lanes).collect::<Vec<Lanes>>(),
            )
        });
        if turns.iter().all(|(_, new)| new.is_empty()) {
            break;
        }
        let turns = turns.map(|(old, new)| [old, new].concat());
        let payoff = |row: usize, column: usize| game.utility(own, turns[0][row], turns[1][column]);
        let Some(solved) = equilibrium(turns[0].len(), turns[1].len(), payoff, budget.time_left())
        else {
            break;
        };
        mixtures = [0, 1].map(|index| {
            turns[index]
                .iter()
                .copied()
                .zip(solved.chances[index].iter().copied())
                .collect()
        });
        (value, iterations) = (solved.value, iterations + 1);
    }

    let [mut ours, theirs] = mixtures;
    let depth = iterations.max(1).ilog2() as u8;
    if let Some(among) = &question.among {
        let answers = game.answers(
            &menus[0],
            own,
            &theirs,
            Some(among),
            SHORTLIST.max(question.lines),
        );
        return Findings {
            depth,
            ..Findings::new(
                answers
                    .iter()
                    .take(question.lines)
                    .map(|answer| answer.0)
                    .collect(),
            )
        };
    }
    ours.retain(|turn| turn.1 > NEGLIGIBLE);
    rank(&mut ours, |turn| turn.1);
    let mean = |lanes| {
        theirs
            .iter()
            .map(|&(other, chance)| chance * f64::from(game.stakes.total(own, lanes, other)))
            .sum::<f64>()
    };
    let lines = ours
        .iter()
        .map(|&(lanes, _)| Candidate {
            lanes,
            value: mean(lanes).round() as i32,
        })
        .collect();
    Findings {
        depth,
        chances: ours.iter().map(|turn| turn.1).collect(),
        ..Findings::new(lines)
    }
}

/// A turn from the mixed strategy after `2^depth` iterations, at the value of the whole strategy.
pub(crate) fn sample(model: &Model, node: &Node, depth: u8, rng: &mut dyn Rng) -> Candidate {
    let found = mix(
        model,
        &Question::plain(*node),
        Some(depth),
        &Budget::unlimited(),
    )
    .draw(rng);
    let value: f64 = found
        .lines
        .iter()
        .zip(&found.chances)
        .map(|(line, chance)| f64::from(line.value) * chance)
        .sum();
    Candidate {
        value: value.round() as i32,
        ..found.lines[0]
    }
}

fn thinned(mixture: &Mixture) -> Vec<Lanes> {
    let mut spare = mixture.len().saturating_sub(REMEMBERED);
    let kept = mixture.iter().filter(|turn| {
        let forgotten = spare > 0 && turn.1 <= NEGLIGIBLE;
        spare -= usize::from(forgotten);
        !forgotten
    });
    kept.map(|turn| turn.0).collect()
}

impl MatrixGame<'_> {
    fn utility(&self, side: Side, own: Lanes, enemy: Lanes) -> f64 {
        let lead = if side == self.node.side {
            self.lead
        } else {
            -self.lead
        };
        utility(
            lead + self.stakes.total(side, own, enemy),
            self.node.later_rounds(),
        )
    }

    /// `side`'s best turns against `mixture`: each at its mean value, with its mean utility, by
    /// which they are sorted.
    fn answers(
        &self,
        menu: &Menu,
        side: Side,
        mixture: &Mixture,
        among: Option<&[Lanes]>,
        count: usize,
    ) -> Vec<(Candidate, f64)> {
        let played = || mixture.iter().filter(|turn| turn.1 > NEGLIGIBLE);
        let mean_values = |row: usize| -> Values {
            let mut sums = [0.0f32; 256];
            for &(enemy, chance) in played() {
                let values = self.stakes.row(side, row, enemy[row]);
                sums.iter_mut()
                    .zip(values)
                    .for_each(|(sum, value)| *sum += chance as f32 * f32::from(value));
            }
            sums.map(|sum| sum.round() as i16)
        };
        let likeness = if among.is_some_and(|among| among.len() <= count) {
            Likeness::none()
        } else {
            Likeness::queues_in_place()
        };
        let mean_utility = |lanes| {
            played()
                .map(|&(enemy, chance)| chance * self.utility(side, lanes, enemy))
                .sum::<f64>()
        };
        let shortlist = menu.top(among, likeness, Beam::new(count), mean_values);
        let mut answers: Vec<_> = shortlist
            .into_iter()
            .map(|turn| (turn, mean_utility(turn.lanes)))
            .collect();
        rank(&mut answers, |answer| answer.1);
        answers
    }
}

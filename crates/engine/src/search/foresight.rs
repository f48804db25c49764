//! Playing against the classic opponent, whose turns can be foreseen but for its drawn ties.
//!
//! Every turn is tried against one of its replies. The best part is kept and tried against more,
//! and so on, until a few are left. What time remains goes into playing the next round out for
//! those.

use rand::Rng;

use super::budget::{Halted, Meter};
use super::{Findings, Question};
use crate::classic::{Lookups, Quick};
use crate::eval::{Model, Stakes, utility};
use crate::node::{Lanes, Node};
use crate::turns::{Beam, Candidate, Likeness};

const FINALISTS: usize = 6;

/// Each heat keeps one turn in this many, and tries those [`MORE_SAMPLES`] times as often.
const THINNING: usize = 4;
const MORE_SAMPLES: u32 = 3;
const MOST_SAMPLES: u32 = 200;

/// How many turns are tried in a round that is played out, and how often each finalist's is played
/// out at most.
const PLAYOUT_WIDTH: usize = 600;
const MOST_PLAYOUTS: u32 = 128;

/// A playout is noisy, so the evaluation counts as this many of them.
const PRIOR_PLAYOUTS: f64 = 6.0;

/// A turn, and what its samples have come to.
#[derive(Clone, Copy, Default)]
struct Arm {
    lanes: Lanes,
    samples: u32,
    value: f64,
    utility: f64,
    playouts: u32,
    /// By how much the playouts together beat the evaluation.
    surprise: [f64; 2],
}

impl Arm {
    fn mean(&self, sum: f64, surprise: f64) -> f64 {
        sum / f64::from(self.samples.max(1))
            + surprise / (f64::from(self.playouts) + PRIOR_PLAYOUTS)
    }

    fn candidate(&self) -> Candidate {
        Candidate {
            lanes: self.lanes,
            value: self.mean(self.value, self.surprise[0]).round() as i32,
        }
    }
}

fn rank(arms: &mut [Arm]) {
    crate::ranking::rank(arms, |arm| arm.mean(arm.utility, arm.surprise[1]));
}

pub(crate) struct Foresight<'a> {
    model: &'a Model,
    node: Node,
    stakes: Stakes<'a>,
    classic: Quick<'a>,
    /// How far the side to play is ahead.
    lead: i32,
}

impl<'a> Foresight<'a> {
    pub(crate) fn new(
        model: &'a Model,
        lookups: &'a Lookups,
        node: &Node,
        lead: i32,
    ) -> Foresight<'a> {
        Foresight {
            model,
            node: *node,
            stakes: Stakes::against_classic(model, node),
            classic: Quick::new(lookups, &node.passed()),
            lead,
        }
    }

    /// The best lines that there was time to find.
    pub(super) fn search(
        &mut self,
        question: &Question,
        last: Option<u8>,
        meter: &mut Meter<'_>,
        rng: &mut dyn Rng,
    ) -> Findings {
        let finalists = FINALISTS.max(question.lines);
        // With the last word of the game there is nothing to foresee, and the best as things stand
        // are the best.
        let is_settled = self.node.later_rounds() == 0 && self.node.has_last_word();
        let mut arms = self.arms(
            question.among.as_deref(),
            if is_settled {
                finalists
            } else {
                usize::MAX / 2
            },
        );
        let samples = match self.node.later_rounds() {
            _ if arms.len() <= finalists => MOST_SAMPLES,
            0 => 6,
            _ => 2,
        };
        let mut depth = 0;
        let finished = self
            .heats(&mut arms, finalists, samples, meter, rng)
            .is_ok();
        if finished && self.node.later_rounds() > 0 {
            let playouts = MOST_PLAYOUTS.min(last.map_or(u32::MAX, |last| (1 << last.min(16)) - 1));
            let played = (0..playouts).take_while(|_| {
                arms.iter_mut()
                    .all(|arm| self.play_out(arm, meter, rng).is_ok())
            });
            depth = (played.count() + 1).ilog2() as u8;
            rank(&mut arms);
        }
        let exact = finished && is_settled;
        Findings {
            depth,
            exact,
            ..Findings::new(
                arms.iter()
                    .take(question.lines)
                    .map(Arm::candidate)
                    .collect(),
            )
        }
    }

    /// The best of `width` turns, by this round alone.
    pub(crate) fn estimate(
        &mut self,
        width: usize,
        meter: &mut Meter<'_>,
        rng: &mut dyn Rng,
    ) -> Option<Candidate> {
        let mut arms = self.arms(None, width);
        self.heats(&mut arms, FINALISTS, 1, meter, rng).ok()?;
        arms.first().map(Arm::candidate)
    }

    /// One turn for each set of queues, as only those matter to the classic opponent; the best as
    /// things stand first.
    fn arms(&self, among: Option<&[Lanes]>, width: usize) -> Vec<Arm> {
        let likeness = if among.is_some_and(|among| among.len() <= FINALISTS) {
            Likeness::none()
        } else {
            Likeness::queues_in_place()
        };
        let turns = self.stakes.top(among, likeness, Beam::new(width));
        turns
            .into_iter()
            .map(|turn| Arm {
                lanes: turn.lanes,
                ..Arm::default()
            })
            .collect()
    }

    /// Thins `arms` out to the finalists. If it is halted, the best so far are still in front.
    fn heats(
        &mut self,
        arms: &mut Vec<Arm>,
        finalists: usize,
        mut samples: u32,
        meter: &mut Meter<'_>,
        rng: &mut dyn Rng,
    ) -> Result<(), Halted> {
        loop {
            let mut tried = 0;
            let result = arms.iter_mut().try_for_each(|arm| {
                let samples = if self.node.has_last_word() {
                    1
                } else {
                    samples
                };
                (0..samples).for_each(|_| self.sample(arm, rng));
                tried += 1;
                meter.count(u64::from(samples).div_ceil(3))
            });
            rank(&mut arms[..tried]);
            if result.is_err() || arms.len() <= finalists {
                return result;
            }
            arms.truncate(finalists.max(arms.len() / THINNING));
            samples = (samples * MORE_SAMPLES).min(MOST_SAMPLES);
        }
    }

    /// The classic opponent's formation in this round's campaign.
    fn reply(&mut self, lanes: Lanes, rng: &mut dyn Rng) -> Lanes {
        match self.node {
            node if node.has_last_word() => node.enemy(),
            node if node.is_hidden() => self.classic.turn(node.own(), rng),
            _ => self.classic.turn(lanes, rng),
        }
    }

    fn utility(&self, value: i32) -> f64 {
        utility(self.lead + value, self.node.later_rounds())
    }

    fn sample(&mut self, arm: &mut Arm, rng: &mut dyn Rng) {
        let reply = self.reply(arm.lanes, rng);
        let value = self.stakes.total(self.node.side, arm.lanes, reply);
        arm.samples += 1;
        arm.value += f64::from(value);
        arm.utility += self.utility(value);
    }

    fn play_out(
        &mut self,
        arm: &mut Arm,
        meter: &mut Meter<'_>,
        rng: &mut dyn Rng,
    ) -> Result<(), Halted> {
        let (side, reply) = (self.node.side, self.reply(arm.lanes, rng));
        let marched = self
            .node
            .with_own(arm.lanes)
            .passed()
            .with_own(reply)
            .passed()
            .march();
        let mut next = marched.node;
        if next.is_hidden() {
            next.side = side;
        } else if next.side != side {
            next = next
                .after(Quick::new(self.classic.lookups, &next).turn(next.enemy(), rng))
                .node;
        }
        let width = if next.has_last_word() {
            1
        } else {
            PLAYOUT_WIDTH
        };
        meter.count(width as u64 / 2 + 8)?;
        let best = Foresight::new(
            self.model,
            self.classic.lookups,
            &next,
            self.lead + marched.gain,
        )
        .estimate(width, meter, rng)
        .ok_or(Halted)?;
        let (played, expected) = (
            marched.gain + best.value,
            self.stakes.total(side, arm.lanes, reply),
        );
        arm.playouts += 1;
        arm.surprise[0] += f64::from(played - expected);
        arm.surprise[1] += self.utility(played) - self.utility(expected);
        Ok(())
    }
}

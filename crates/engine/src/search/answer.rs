//! Turns a search's findings into an [`Analysis`].

use feldzug_rules::{Lane, Position, Turn};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::tree::Worker;
use super::{Findings, Question};
use crate::node::{Lanes, Node, POINT, lanes_of, rotate};
use crate::turns::{Candidate, turn_to};
use crate::{Analysis, Error, Line, Query};

/// A line shows at most this many turns after its first.
const REPLIES: usize = 4;

/// Exchanges rows and rotates the elements in a way that leaves a node as it is. The search tries
/// only one of the turns that this makes of each other, and would otherwise always open in the same
/// row with the same element.
pub(super) struct Symmetry {
    rows: Lanes,
    rotations: u8,
}

impl Symmetry {
    pub(super) fn draw(question: &Question, rng: &mut dyn Rng) -> Symmetry {
        let (node, mut symmetry) = (
            &question.node,
            Symmetry {
                rows: [0, 1, 2, 3, 4, 5],
                rotations: 0,
            },
        );
        if question.among.is_some() || !node.is_empty() {
            return symmetry;
        }
        if (0..node.rows()).all(|row| node.breach(node.side, row) == 0) {
            symmetry.rows[..node.rows()].shuffle(rng);
        }
        Symmetry {
            rotations: rng.random_range(0..3),
            ..symmetry
        }
    }

    fn apply(&self, lanes: Lanes) -> Lanes {
        self.rows.map(|row| {
            (0..self.rotations)
                .fold(Lane::from_bits(lanes[usize::from(row)]), |lane, _| {
                    rotate(lane)
                })
                .bits()
        })
    }
}

pub(super) struct Writer<'a> {
    pub(super) query: &'a Query,
    pub(super) symmetry: Symmetry,
}

impl Writer<'_> {
    /// With a `worker`, the lines get their replies from its cache.
    pub(super) fn analysis(
        &self,
        findings: &Findings,
        nodes: u64,
        worker: Option<&Worker<'_>>,
    ) -> Result<Analysis, Error> {
        let line = |(index, &Candidate { lanes, value }): (usize, &Candidate)| {
            let (position, turn) = (&self.query.position, self.turn(lanes)?);
            Ok(Line {
                turn,
                replies: worker.map_or_else(Vec::new, |worker| self.replies(worker, lanes, turn)),
                margin: f64::from(position.margin())
                    + f64::from(turn.side().sign() * value) / f64::from(POINT),
                chance: findings.chances.get(index).copied(),
            })
        };
        let lines: Vec<Line> = findings
            .lines
            .iter()
            .enumerate()
            .take(self.query.lines)
            .map(line)
            .collect::<Result<_, Error>>()?;
        if lines.is_empty() {
            return Err(Error::NoTurn);
        }
        Ok(Analysis {
            lines,
            exact: findings.exact,
            depth: findings.depth,
            nodes,
        })
    }

    fn turn(&self, lanes: Lanes) -> Result<Turn, Error> {
        let Query {
            position,
            steps,
            among,
            ..
        } = self.query;
        let named = among.iter().flatten().find(|&&turn| {
            position
                .check(turn)
                .is_ok_and(|made| lanes_of(made) == lanes)
        });
        named.map_or_else(
            || {
                super::turn(
                    position.draft()?.with_steps(steps)?,
                    self.symmetry.apply(lanes),
                )
            },
            |&turn| Ok(turn),
        )
    }

    fn replies(&self, worker: &Worker<'_>, lanes: Lanes, turn: Turn) -> Vec<Turn> {
        let Ok(mut position) = self.query.position.play(turn) else {
            return Vec::new();
        };
        if let Some(ratings) = self.query.against {
            return ratings
                .first_turn(&position)
                .into_iter()
                .filter(|reply| reply.side() != turn.side())
                .collect();
        }
        let mut node = Node::new(&self.query.position, turn.side())
            .after(lanes)
            .node;
        let next = |position: &mut Position, node: &mut Node| {
            let draft = position.draft().ok()?;
            let known = worker.cache.get(node).and_then(|finding| finding.best);
            let lanes =
                known.or_else(|| node.has_last_word().then(|| worker.glance(node).lanes))?;
            let reply = turn_to(draft, self.symmetry.apply(lanes))?;
            (*position, *node) = (position.play(reply).ok()?, node.after(lanes).node);
            Some(reply)
        };
        std::iter::from_fn(|| next(&mut position, &mut node))
            .take(REPLIES)
            .collect()
    }
}

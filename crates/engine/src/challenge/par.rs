//! Par: the best game that can be found in a challenge. With the lots known, this is a search for
//! one player. It keeps a beam of the most promising games, and tries each with its best-looking
//! turns against the opponent's real reply.

use std::collections::{HashMap, HashSet};

use feldzug_rules::{Game, Lane, Position};

use super::Challenge;
use crate::Error;
use crate::classic::{Lookups, Quick};
use crate::eval::{Model, Stakes};
use crate::node::{Child, Lanes, Node, POINT, mix};
use crate::ranking::rank;
use crate::turns::{Beam, Likeness, turn_to};

/// The whole search takes so many nodes. A turn that is tried is one, and listing a game's turns is
/// [`LISTING_NODES`].
const NODES: usize = 1_000_000;
const LISTING_NODES: usize = 100;
/// So many turns are tried in each game, and so many of all that come of them are looked at again.
const TURNS: usize = 1200;
const SHORTLIST: usize = 20_000;
/// The evaluation is tuned for an opponent whose lots are not known, so only this many sixteenths
/// of it count.
const TRUST: i32 = 11;
/// A game loses this for each better one in which the opponent has the same queues. Such games tend
/// to end alike.
const SAMENESS: i32 = POINT / 4;

/// One of the given games, and how it has gone on.
#[derive(Clone)]
struct Path {
    game: usize,
    node: Node,
    /// The person's margin, in [`POINT`]s.
    lead: i32,
    /// Their formation after each further turn.
    turns: Vec<Lanes>,
}

/// A turn on a path, with the opponent's formation in that round's campaign.
struct Branch {
    path: usize,
    lanes: [Lanes; 2],
    promise: i32,
}

impl Branch {
    fn marched(&self, paths: &[Path]) -> Child {
        paths[self.path]
            .node
            .with_own(self.lanes[0])
            .passed()
            .with_own(self.lanes[1])
            .passed()
            .march()
    }
}

impl Challenge {
    /// [`towards_par`](Self::towards_par) gives at most so many games.
    pub const BEAM: usize = 100;

    /// The best game that the engine finds. Its work is counted in nodes, so it is the same on
    /// every machine.
    pub fn par(&self) -> Result<Game, Error> {
        let mut games = vec![Game::new(self.start)];
        while games[0].position().to_play().is_some() {
            games = self.towards_par(&games)?;
        }
        Ok(games.swap_remove(0))
    }

    /// One stage of [`par`](Self::par): takes `games` that are equally far on by a round or more,
    /// and gives the most promising first.
    pub fn towards_par(&self, games: &[Game]) -> Result<Vec<Game>, Error> {
        let stage = |game: &Game| (game.start(), game.turns().len());
        let first = games.first().filter(|first| {
            games
                .iter()
                .all(|game| stage(game) == (self.start, stage(first).1))
        });
        let side = first.ok_or(Error::NoTurn)?.position().draft()?.side();
        self.start.last_word().ok_or(Error::HiddenOrder)?;
        let path = |(game, position): (usize, Position)| {
            let lead = -position.margin() * self.classic.sign() * POINT;
            Path {
                game,
                node: Node::new(&position, side),
                lead,
                turns: Vec::new(),
            }
        };
        let mut paths = Vec::from_iter(games.iter().map(Game::position).enumerate().map(path));
        let share = NODES / usize::from(self.start.turns_left().div_ceil(2).max(1));
        Lookups::with(self.ratings, |lookups| {
            let mut spent = 0;
            while !paths[0].node.is_over() && spent < share / 2 {
                if paths[0].node.side == self.classic {
                    paths
                        .iter_mut()
                        .for_each(|path| self.let_classic_play(lookups, path));
                } else {
                    let (branches, nodes) = self.branches(lookups, &paths, share);
                    (paths, spent) = (best_of(branches, &paths), spent + nodes);
                }
            }
        });
        paths
            .iter()
            .take(Self::BEAM)
            .map(|path| self.played(games[path.game].clone(), path))
            .collect()
    }

    fn let_classic_play(&self, lookups: &Lookups, path: &mut Path) {
        let node = path.node;
        let child =
            node.after(Quick::new(lookups, &node).turn_by(node.enemy(), self.lots(node.round)));
        (path.node, path.lead) = (child.node, path.lead - child.gain);
    }

    /// The turns of as many paths as `nodes` allow, and the nodes that they took.
    fn branches(&self, lookups: &Lookups, paths: &[Path], nodes: usize) -> (Vec<Branch>, usize) {
        let (mut branches, mut spent) = (Vec::new(), 0);
        for (path, Path { node, lead, .. }) in paths.iter().enumerate() {
            let (stakes, lots) = (
                Stakes::against_classic(Model::tuned(), node),
                self.lots(node.round),
            );
            let mut classic = Quick::new(lookups, &node.passed());
            let turns = stakes.top(None, Likeness::queues_in_place(), Beam::new(TURNS));
            spent += LISTING_NODES + turns.len();
            branches.extend(turns.into_iter().map(|turn| {
                let own = turn.lanes;
                let enemy = if node.has_last_word() {
                    node.enemy()
                } else {
                    classic.turn_by(own, &lots)
                };
                let doubt = stakes.outlook(node.side, own, enemy) * (16 - TRUST) / 16;
                Branch {
                    path,
                    lanes: [own, enemy],
                    promise: lead + stakes.total(node.side, own, enemy) - doubt,
                }
            }));
            if spent >= nodes {
                break;
            }
        }
        (branches, spent)
    }

    fn played(&self, mut game: Game, path: &Path) -> Result<Game, Error> {
        let mut turns = path.turns.iter();
        while let Some(draft) = game
            .position()
            .draft()
            .ok()
            .filter(|_| game.position().round() < path.node.round)
        {
            game.play(if draft.side() == self.classic {
                self.reply(&game.position())?
            } else {
                turns
                    .next()
                    .and_then(|&lanes| turn_to(draft, lanes))
                    .ok_or(Error::NoTurn)?
            })?;
        }
        Ok(game)
    }
}

/// The paths that go on, the most promising first.
fn best_of(mut branches: Vec<Branch>, paths: &[Path]) -> Vec<Path> {
    rank(&mut branches, |branch| branch.promise.into());
    branches.truncate(SHORTLIST);
    let (mut reached, mut alike) = (HashSet::new(), HashMap::<u64, usize>::new());
    branches.retain(|branch| reached.insert(branch.marched(paths).node.key()));
    for branch in &mut branches {
        let queues =
            branch.lanes[1].map(|lane| mix(u64::from(Lane::from_bits(lane).queue().bits()) + 1));
        let better = alike
            .entry(queues.into_iter().fold(0, u64::wrapping_add))
            .or_default();
        branch.promise -= *better as i32 * SAMENESS;
        *better += 1;
    }
    rank(&mut branches, |branch| branch.promise.into());
    let go_on = |branch: &Branch| {
        let (path, child) = (&paths[branch.path], branch.marched(paths));
        let turns = [&path.turns[..], &branch.lanes[..1]].concat();
        Path {
            game: path.game,
            node: child.node,
            lead: path.lead + child.gain,
            turns,
        }
    };
    branches
        .iter()
        .take(10 * Challenge::BEAM)
        .map(go_on)
        .collect()
}

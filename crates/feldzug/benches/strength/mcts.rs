//! The `treant` crate's tree search as a player. It has time for far fewer playouts than there are
//! turns, so it gets priors from the evaluation, and widens its choice as a node is visited.

use std::time::Instant;

use feldzug_engine::Error;
use feldzug_rules::{Position, Side, Turn};
use rand_chacha::ChaCha8Rng;
use treant::tree_policy::AlphaGoPolicy;
use treant::{Evaluator, GameState, MCTS, MCTSManager, MoveInfo, SearchHandle};

use crate::games::MOVETIME;
use crate::matches::Player;
use crate::strict_turns::{Move, State};

/// Both are in hundredths of a point.
const EXPLORATION: f64 = 400.0;
const TEMPERATURE: f64 = 100.0;

pub(crate) struct Mcts;

impl Player for Mcts {
    fn turn(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Turn, Error> {
        let start = Instant::now();
        let mut search = MCTSManager::new(
            State::new(position),
            Mcts,
            Mcts,
            AlphaGoPolicy::new(EXPLORATION),
            (),
        );
        search.playout();
        search.playout_until(|| start.elapsed() >= MOVETIME);
        search.best_move().flatten().ok_or(Error::NoTurn)
    }
}

impl MCTS for Mcts {
    type State = State;
    type Eval = Mcts;
    type TreePolicy = AlphaGoPolicy;
    type NodeData = ();
    type TranspositionTable = ();
    type ExtraThreadData = ();

    /// The most visited turn; among equals, which are common with so few playouts, the one that did
    /// best.
    fn select_child_after_search<'a>(&self, children: &'a [MoveInfo<Mcts>]) -> &'a MoveInfo<Mcts> {
        children
            .iter()
            .rev()
            .max_by_key(|child| (child.visits(), child.sum_rewards()))
            .expect("there is a turn")
    }
}

impl GameState for State {
    type Move = Move;
    type Player = Side;
    type MoveList = Vec<Move>;

    fn current_player(&self) -> Side {
        self.mover
    }

    fn available_moves(&self) -> Vec<Move> {
        self.moves()
    }

    fn make_move(&mut self, turn: &Move) {
        *self = self.after(*turn);
    }

    fn max_children(&self, visits: u64) -> usize {
        1 + visits.isqrt() as usize
    }
}

impl Evaluator<Mcts> for Mcts {
    /// Left's value. The priors have looked one turn ahead, so it is that of the best move.
    type StateEvaluation = i64;

    fn evaluate_new_state(
        &self,
        state: &State,
        moves: &Vec<Move>,
        _: Option<SearchHandle<Mcts>>,
    ) -> (Vec<f64>, i64) {
        let values: Vec<f64> = moves
            .iter()
            .map(|&turn| state.after(turn).value(state.mover))
            .collect();
        let best = values
            .iter()
            .copied()
            .reduce(f64::max)
            .unwrap_or_else(|| state.value(state.mover));
        let weights: Vec<f64> = values
            .iter()
            .map(|value| ((value - best) / TEMPERATURE).exp())
            .collect();
        let total: f64 = weights.iter().sum();
        (
            weights.iter().map(|weight| weight / total).collect(),
            best as i64 * i64::from(state.mover.sign()),
        )
    }

    fn evaluate_existing_state(&self, _: &State, value: &i64, _: SearchHandle<Mcts>) -> i64 {
        *value
    }

    fn interpret_evaluation_for_player(&self, value: &i64, side: &Side) -> i64 {
        value * i64::from(side.sign())
    }
}
